"""Checks for lesson 6."""

import math

import numpy as np

from ...boosting import say
from ...language import later
from ..checks import Check, Function, Value
from . import usual


def losses(y: np.ndarray, f: np.ndarray) -> np.ndarray:
    return np.exp(-y * f)


def weights_from_scores(y: np.ndarray, f: np.ndarray) -> np.ndarray:
    return losses(y, f) / losses(y, f).sum()


def Z(e: float, alpha: float) -> float:
    return (1 - e) * math.exp(-alpha) + e * math.exp(alpha)


def best_Z(errors: np.ndarray) -> np.ndarray:
    return np.array([Z(e, say(e)) for e in errors])


def bound(errors: np.ndarray) -> float:
    return float(best_Z(errors).prod())


def enough_rounds(edge: float) -> float:
    return math.log(1000) / (2 * edge**2)


def probability(f: float) -> float:
    return 1 / (1 + math.exp(-2 * f))


ROUND_UP = later("Round up: M is a whole number, and must be greater than ln N / (2γ²).")

CHECKS: dict[str, Check] = {
    "6.1": Function(
        weights_from_scores,
        [
            (np.array([1, -1, 1]), np.array([0.5, 0.2, -1.0])),
            (np.array([1, 1, -1, -1]), np.zeros(4)),
            (np.array([-1, 1, 1, -1, 1]), np.array([-2.0, 0.3, 1.5, 0.7, -0.1])),
        ],
        {
            later("The normalising is missing: divide by the sum of the losses."): losses,
            later("The normalising is missing: divide by the sum of the losses, not by N."): (
                lambda y, f: losses(y, f) / len(y)
            ),
            later("That divides by L, the mean loss. Divide by N·L, their sum."): (
                lambda y, f: len(y) * weights_from_scores(y, f)
            ),
            usual.FLIPPED_UPDATE: lambda y, f: weights_from_scores(y, -f),
            later("That uses only the sign of f. Its size matters too: the loss is exp(−y f)."): (
                lambda y, f: weights_from_scores(y, np.sign(f))
            ),
            later("The labels are missing: it is y·f that shows whether a point is right."): (
                lambda y, f: weights_from_scores(np.abs(y), f)
            ),
        },
        later("The weights hold nothing that the scores do not."),
    ),
    "6.2": Value(
        Z(0.1, say(0.1) / 2),
        {
            later("Z = 2√(e(1 − e)) holds only at the best α. Use (3)."): Z(0.1, say(0.1)),
            later("Halving α does not halve Z. Put the halved α into (3)."): Z(0.1, say(0.1)) / 2,
            later("That halves exp(α). Halving α takes the square root of exp(α)."): (
                Z(0.1, say(0.1) - math.log(2))
            ),
            later("The terms are swapped: exp(+α) goes with the wrong points, e."): (
                Z(0.9, say(0.1) / 2)
            ),
        },
        later("The loss still falls, though by less than it could."),
    ),
    "6.3": Function(
        bound,
        [(np.array(e),) for e in ([3 / 10, 3 / 14, 2 / 11], [0.1], [0.45, 0.2, 0.4, 0.05])],
        {
            later("That adds the Zs. Each round multiplies the loss."): lambda e: best_Z(e).sum(),
            later("Those are the Zs. Multiply them together."): best_Z,
            later("That is the bound after every round. Return the last."): (
                lambda e: best_Z(e).cumprod()
            ),
            later("Every Z has a 2 in front: 2√(e(1 − e))."): lambda e: bound(e) / 2 ** len(e),
            later("Each round has its own 2: put it inside the product."): (
                lambda e: bound(e) / 2 ** (len(e) - 1)
            ),
            later("That is the looser bound at the end of (7). Give the product of the Zs."): (
                lambda e: np.exp(-2 * np.sum((0.5 - e) ** 2))
            ),
        },
    ),
    "6.4": Value(
        math.ceil(enough_rounds(0.1)),
        {
            ROUND_UP: math.floor(enough_rounds(0.1)),
            later("That is ln N / (2γ²). Round up to a whole number of rounds."): (
                enough_rounds(0.1)
            ),
            later("That has the error where the edge belongs: γ = ½ − e."): (
                math.ceil(enough_rounds(0.4))
            ),
            later("The 2 is missing from 2γ²."): math.ceil(2 * enough_rounds(0.1)),
            usual.LOG10: round(enough_rounds(0.1) / math.log(10)),
        },
        later("That is a guarantee. In practice it usually takes far fewer."),
    ),
    "6.5": Value(
        probability(-0.8),
        {
            later("The 2 is missing: f is half the log-odds, so use exp(−2f)."): probability(-0.4),
            later("That is for the class −1. A negative score makes +1 unlikely."): (
                probability(0.8)
            ),
            later("Those are the odds, p/(1 − p). Turn them into p."): math.exp(2 * -0.8),
        },
    ),
}
