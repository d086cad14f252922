"""Checks for lesson 17."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from ...language import later
from ..checks import Check, Function, Value
from . import usual

NOT_A_MEAN = later("That is W₊ − W₋. Divide it by the leaf's whole weight, W₊ + W₋.")

Leaf = Callable[[np.ndarray, np.ndarray], float]  # from a leaf's weights and labels, its c

plus, minus = 0.06, 0.34
gentle = (plus - minus) / (plus + minus)
a, b, f = 0.5, -0.3, 3


def probability(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


def response(y_star: int, p: float) -> float:
    return (y_star - p) / (p * (1 - p))


def mean(w: np.ndarray, y: np.ndarray) -> float:
    return w @ y / w.sum()


def grown(w: np.ndarray, y: np.ndarray, left: np.ndarray, c: Leaf = mean) -> np.ndarray:
    return w * np.exp(-y * np.where(left, c(w[left], y[left]), c(w[~left], y[~left])))


def updated(w: np.ndarray, y: np.ndarray, left: np.ndarray, c: Leaf) -> np.ndarray:
    return grown(w, y, left, c) / grown(w, y, left, c).sum()


def gentle_weights(w: np.ndarray, y: np.ndarray, left: np.ndarray) -> np.ndarray:
    return updated(w, y, left, mean)


p = probability(2 * 0.3)

CHECKS: dict[str, Check] = {
    "17.1": Value(
        gentle,
        {
            later(
                "That is Real AdaBoost's number. Gentle takes the weighted mean of the labels."
            ): (0.5 * math.log(plus / minus)),
            NOT_A_MEAN: plus - minus,
            later("The sign is flipped: a leaf that is mostly −1 gets c < 0."): -gentle,
            usual.ZERO_ONE_LABELS: plus / (plus + minus),
            later("Only LogitBoost halves its weighted mean."): gentle / 2,
        },
    ),
    "17.2": Value(
        response(0, p),
        {
            later("In p = 1/(1 + exp(−2f)), the 2 is missing."): response(0, probability(0.3)),
            later("That uses y = −1. For this class, y* is 0."): response(-1, p),
            later("This z needs no clipping. Did you use y = −1, where y* is 0?"): -4.0,
            later("That is z for a point of the class +1. Here y* = 0."): response(1, p),
            later("That is half of z, the step that it asks for. Give z itself."): response(0, p)
            / 2,
            later("That is y* − p. Divide it by p(1 − p)."): -p,
            later("That is the weight, p(1 − p). Give the target z."): p * (1 - p),
            later("The sign is flipped: z has y* − p on top."): -response(0, p),
        },
        later("It is larger than 2 in size because the point is on the wrong side."),
    ),
    "17.3": Function(
        gentle_weights,
        [
            (np.array([0.1, 0.2, 0.3, 0.4]), np.array([1, -1, 1, -1]), np.arange(4) < 2),
            (np.full(5, 0.2), np.array([1, 1, -1, 1, -1]), np.arange(5) < 2),
            (np.array([0.5, 0.3, 0.2]), np.array([-1, 1, 1]), np.array([True, False, True])),
        ],
        {
            usual.NOT_NORMALISED: grown,
            later("That takes the plain mean of a leaf's labels. Weigh each by its w."): (
                partial(updated, c=lambda w, y: y.mean())
            ),
            later("Look at your c. {advice}", advice=NOT_A_MEAN): partial(
                updated, c=lambda w, y: float(w @ y)
            ),
            usual.FLIPPED_UPDATE: partial(updated, c=lambda w, y: -mean(w, y)),
        },
    ),
    "17.4": Value(
        probability(a * f + b),
        {
            later("That is the probability before the repair. Use a f + b."): probability(2 * f),
            later("a replaces the 2, so do not double a f + b."): probability(2 * (a * f + b)),
            later("a replaces the 2, so use a f and not 2 a f."): probability(2 * a * f + b),
            later("That leaves out the shift b."): probability(a * f),
            later("That is the other class's probability. Check the minus sign in exp."): (
                probability(-(a * f + b))
            ),
            later("That is a f + b, the log-odds. Turn it into a probability."): a * f + b,
        },
    ),
}
