"""Stumps that answer with a number: for regression, and for Real, Gentle and LogitBoost.

Two sums over the points to the left of a cut say how good it is. So the search is the running sum
of stump.py, done twice. A criterion says what to sum, and what to make of the sums.
"""

import math
from collections.abc import Callable
from typing import NamedTuple, Protocol

import numpy as np

from ..boosting import ROUNDING, Predictor
from .stump import Rule, constant, exact, left_sums
from .thresholds import Cuts, rank_all

Pair = np.ndarray | list[np.ndarray]  # two rows
Gain = Callable[[Pair], np.ndarray]  # from the left sums of some cuts, how good each is
Sums = Callable[[np.ndarray, Gain], tuple[Cuts, np.ndarray]]
Fit = Callable[[np.ndarray, np.ndarray], Predictor]  # from targets z and weights w, a trained G


class Criterion(Protocol):
    """What a learner of numbers aims at, given targets z and weights w that sum to 1."""

    def terms(self, z: np.ndarray, w: np.ndarray) -> np.ndarray:
        """Two rows to sum. In each, the sizes of the terms add up to at most 1."""

    def gain(self, left: Pair, total: np.ndarray) -> np.ndarray:
        """How much each cut lowers the loss, from those two sums to its left and in all.

        As either sum grows it must never rise and then fall: speed/ relies on that.
        """

    def answer(self, z: np.ndarray, w: np.ndarray) -> float:
        """What a leaf answers, given its own points."""


class LeastSquares:
    """A leaf answers its weighted mean.

    Measure z from its overall mean. If the left side has W = Σ w and S = Σ w z, then the right has
    1 − W and −S, and the squared error falls by S² / W + S² / (1 − W) = S² / (W (1 − W)).
    """

    def terms(self, z: np.ndarray, w: np.ndarray) -> np.ndarray:
        centred = z - z[w.argmax()]  # in two steps, so that equal targets give exactly 0
        centred -= w @ centred
        wz = w * centred
        return np.array([w, wz / (abs(wz).sum() or 1)])  # whatever the units of z

    def gain(self, left: Pair, total: np.ndarray) -> np.ndarray:
        W, S = left
        return S * S / np.maximum(W * (total[0] - W), ROUNDING)  # a weightless side gains nothing

    def answer(self, z: np.ndarray, w: np.ndarray) -> float:
        return float(z[0] + w @ (z - z[0]) / w.sum())


class Confidence(NamedTuple):
    """For targets ±1. A leaf answers ½ ln(W₊ / W₋), which leaves it a loss of 2√(W₊ W₋)."""

    smoothing: float  # added to both weights in the logarithm, so that a pure leaf stays finite

    def terms(self, z: np.ndarray, w: np.ndarray) -> np.ndarray:
        plus = w * (z > 0)
        return np.array([plus, w - plus])

    def gain(self, left: Pair, total: np.ndarray) -> np.ndarray:
        plus, minus = left
        half_Z = np.sqrt(plus * minus) + np.sqrt((total[0] - plus) * (total[1] - minus))
        return np.sqrt(total[0] * total[1]) - half_Z

    def answer(self, z: np.ndarray, w: np.ndarray) -> float:
        return math.log((w @ (z > 0) + self.smoothing) / (w @ (z < 0) + self.smoothing)) / 2


def all_sums(X: np.ndarray, grid: int | None = None) -> Sums:
    """Sort once, and return a function that sums each row of v to the left of every cut."""
    cuts, ranks = rank_all(X, grid)
    return lambda v, gain: (cuts, np.array([left_sums(ranks, row) for row in v]))


def best_score_stump(
    X: np.ndarray, z: np.ndarray, w: np.ndarray, criterion: Criterion, sums: Sums
) -> Rule:
    """The first of the best cuts, or a constant if none gains anything."""
    v = exact(criterion.terms(z, w))
    total = v.sum(axis=1)
    cuts, left = sums(v, lambda left: criterion.gain(left, total))
    gain = criterion.gain(left, total)
    if (best := gain.max(initial=0)) <= ROUNDING:
        return constant(criterion.answer(z, w))
    t = (gain >= best - ROUNDING * (1 + best)).argmax()
    j, threshold = cuts.features.item(t), cuts.thresholds.item(t)
    goes_left = X[:, j] <= threshold
    sides = goes_left.nonzero()[0], (~goes_left).nonzero()[0]
    on_left, on_right = (criterion.answer(z.take(side), w.take(side)) for side in sides)
    return Rule(j, threshold, on_left, on_right)
