"""Checks for lesson 8."""

import math
from collections.abc import Sequence
from functools import partial

import numpy as np

from ...boosting import say
from ...language import later
from ..checks import Check, Function, Value
from . import usual

e = 1 / 101
flipped, measured = 0.15, 0.22


def weight_of_the_mistake(alpha: float) -> float:
    wrong, right = e * math.exp(alpha), (1 - e) * math.exp(-alpha)
    return wrong / (wrong + right)


def stop(errors: Sequence[float], patience: int, ties_win: bool = False) -> tuple[int, int]:
    """The best round so far, and the round at which we give up."""
    best = 1
    for m, error in enumerate(errors, start=1):
        if error < errors[best - 1] or (ties_win and error == errors[best - 1]):
            best = m
        if m - best >= patience:
            break
    return best, m


def best_round(errors: Sequence[float], patience: int) -> int:
    return stop(errors, patience)[0]


def balanced_weights(y: np.ndarray) -> np.ndarray:
    return np.where(y == 1, 0.5 / np.sum(y == 1), 0.5 / np.sum(y == -1))


def class_sizes(y: np.ndarray, normalised: bool) -> np.ndarray:
    sizes = 0.5 / balanced_weights(y)
    return sizes / (sizes.sum() if normalised else len(y))


CHECKS: dict[str, Check] = {
    "8.1": Value(
        weight_of_the_mistake(say(e) / 2),
        {
            later("That is the weight for ν = 1. Use the smaller α in the update too."): (
                weight_of_the_mistake(say(e))
            ),
            later("That is the ratio wrong/right. Turn it into a share of the whole."): (
                math.exp(-say(e))
            ),
            later("ν multiplies α, not the new weight."): weight_of_the_mistake(say(e)) / 2,
            usual.NOT_NORMALISED: e * math.exp(say(e) / 2),
        },
        later("A full step would have given it half of all the weight."),
    ),
    "8.2": Function(
        best_round,
        [
            ([0.3, 0.2, 0.25, 0.2, 0.1], 2),
            ([0.3, 0.2, 0.25, 0.2, 0.1], 3),
            ([0.4, 0.3, 0.2, 0.1], 1),
            ([0.1, 0.3, 0.2, 0.15, 0.05], 3),
            ([0.4, 0.5, 0.3, 0.35, 0.2, 0.3, 0.25, 0.1], 2),
            ([0.3, 0.1, 0.2], 5),
            ([0.2, 0.3, 0.4, 0.3, 0.1], 1),  # tells waiting too long from never giving up
        ],
        {
            later(
                "That never gives up: it finds the best of all the rounds, whatever the patience."
            ): lambda errors, patience: best_round(errors, len(errors)),
            later("That is an index. Rounds count from 1."): lambda *case: best_round(*case) - 1,
            later("That is the round at which we give up. Return the best one before it."): (
                lambda *case: stop(*case)[1]
            ),
            later(
                "That waits one round too long. Give up as soon as `patience` rounds have failed."
            ): lambda errors, patience: best_round(errors, patience + 1),
            later("An equal error is not a lower one: compare with <, not <=."): (
                lambda errors, patience: stop(errors, patience, ties_win=True)[0]
            ),
            later("That is the lowest error. Return its round."): (
                lambda errors, patience: errors[best_round(errors, patience) - 1]
            ),
        },
    ),
    "8.3": Value(
        (measured - flipped) / (1 - 2 * flipped),
        {
            later("Flipped labels also hide some true mistakes, so divide that by 1 − 2p."): (
                measured - flipped
            ),
            later("That divides by 1 − p. A flip also hides mistakes, which makes it 1 − 2p."): (
                (measured - flipped) / (1 - flipped)
            ),
            later("That takes 22% as the true error. It is the noisy one: solve for t."): (
                flipped + (1 - 2 * flipped) * measured
            ),
        },
        later("The model is much better than its validation error suggests."),
    ),
    "8.4": Function(
        balanced_weights,
        [(np.array(y),) for y in ([1, -1, -1, -1, -1], [1, 1, -1, 1], [-1, 1, -1, -1, 1, -1, -1])],
        {
            later("Those sum to 2: each class holds 1. Halve them."): (
                lambda y: 2 * balanced_weights(y)
            ),
            later("The proportions are right, but the mean is 1. Make the sum 1."): (
                lambda y: len(y) * balanced_weights(y)
            ),
            later("That makes the common class heavier still. Divide by each class's size."): (
                partial(class_sizes, normalised=True)
            ),
            later(
                "Those are the classes' shares of the points. A rare point must be the heavier."
            ): partial(class_sizes, normalised=False),
        },
    ),
}
