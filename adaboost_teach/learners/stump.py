"""The stump, one question about one feature, and the search for the best one.

The features are sorted once. A round then takes a running sum of the weights along each feature,
which gives the error of every threshold at once. Among equal errors the first feature wins, then
the first threshold, then the first class on the left. A constant vote must be strictly better.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ..boosting import ROUNDING
from ..language import tr
from .names import Label, Names, Question, asking, short, shown
from .thresholds import Cuts, rank_all

WHOLE = 2**52  # floats hold every whole number up to twice this


class Rule(NamedTuple):
    """`left` where x[feature] ≤ threshold, `right` elsewhere. A constant vote has no feature."""

    feature: int | None
    threshold: Any
    left: Any
    right: Any
    name: str | None = None
    equality: bool = False  # for a category: `left` where x[feature] == threshold

    def predict(self, X: np.ndarray) -> np.ndarray:
        if self.feature is None:
            return np.full(len(X), self.left)
        x = np.asarray(X)[:, self.feature]
        goes_left = x == self.threshold if self.equality else x <= self.threshold
        return np.array((self.right, self.left)).take(goes_left)  # np.where, but without branches

    def importances(self, d: int) -> np.ndarray:
        return (np.arange(d) == self.feature).astype(float)

    def named(self, names: Names) -> "Rule":
        """The same rule with the user's feature name and labels."""
        name = None if self.feature is None else names.features[self.feature]
        left, right = self.left, self.right
        if names.classes is not None:
            left, right = names.classes.item(left), names.classes.item(right)
        threshold = self.threshold
        if self.feature is not None and self.equality:
            threshold = names.categories[self.feature][int(threshold)]
        return Rule(self.feature, threshold, left, right, name, self.equality)

    def describe(self, label: Label = shown, question: Question | None = None) -> str:
        """The stump in words. Pass `names.label` and `names.question`, or functions of your own."""
        if self.feature is None:
            return tr("always {answer}", answer=label(self.left))
        asked = self._question(shown)
        if question:
            asked = question(self.feature, self.threshold, self.equality)
        left, right = label(self.left), label(self.right)
        return tr("{left} if {asked}, else {right}", left=left, asked=asked, right=right)

    def _question(self, show: Label) -> str:
        name = self.name or f"x{(self.feature or 0) + 1}"
        return asking(name, self.threshold, self.equality, show)

    def __repr__(self) -> str:
        """As Python would put it."""
        if self.feature is None:
            return self.describe(short)
        left, asked, right = short(self.left), self._question(short), short(self.right)
        return tr("{left} if {asked} else {right}", left=left, asked=asked, right=right)


Search = Callable[[np.ndarray], Rule]  # from weights that sum to 1


def exact(v: np.ndarray) -> np.ndarray:
    """v in whole multiples of 1 / WHOLE. Sums up to 1 then have no rounding, in whatever order."""
    return np.rint(v * WHOLE) * (1 / WHOLE)


def constant(answer: Any) -> Rule:
    return Rule(None, None, answer, answer)


def search_two(X: np.ndarray, y: np.ndarray, grid: int | None = None) -> Search:
    """For labels ±1: sort once, and return a function from weights to the best stump."""
    cuts, ranks = rank_all(X, grid)

    def search(w: np.ndarray) -> Rule:
        return best_of_two(cuts, left_sums(ranks, w * y), w @ y)

    return search


def left_sums(ranks: list[np.ndarray], v: np.ndarray) -> np.ndarray:
    """For each threshold of each feature, the sum of v over the points to its left."""
    sums = []
    for r in ranks:
        at_each_value = np.bincount(r, v)  # lowest value first
        sums.append(at_each_value.cumsum()[:-1])  # no threshold follows the last value
    return np.concatenate(sums)


def best_of_two(cuts: Cuts, L: np.ndarray, T: float) -> Rule:
    """The stump with the least error. L is Σ w y to the left of each cut, and T is all of it."""
    lead = 2 * L - T  # of "+1 on the left": the weight right, less the weight wrong
    size = abs(lead)  # a negative lead is as good, with the stump turned round
    largest = size.max(initial=abs(T))  # T is the lead of "always +1"
    best = size >= largest - 2 * ROUNDING  # a lead moves twice as far as an error
    if not best.any():
        return constant(1 if T > ROUNDING else -1)
    first = best.argmax()
    left = 1 if lead[first] > ROUNDING else -1
    return Rule(cuts.features.item(first), cuts.thresholds.item(first), left, -left)


def search_many(X: np.ndarray, y: np.ndarray, grid: int | None = None) -> Search:
    """`search_two` for classes 0 … K − 1, with one running sum for each class."""
    cuts, ranks = rank_all(X, grid)
    K, widths = y.max() + 1, [r.max() + 1 for r in ranks]
    cells = [y * width + r for r, width in zip(ranks, widths, strict=True)]  # (class, value)

    def search(w: np.ndarray) -> Rule:
        tables = (np.bincount(c, w, K * width) for c, width in zip(cells, widths, strict=True))
        left = [table.reshape(K, -1).cumsum(axis=1)[:, :-1] for table in tables]
        return best_of_many(cuts, np.concatenate(left, axis=1), np.bincount(y, w))

    return search


def best_of_many(cuts: Cuts, left: np.ndarray, total: np.ndarray) -> Rule:
    """left[k, t] is the weight of class k to the left of cut t, and total[k] its whole weight."""
    right = total[:, None] - left
    correct = left.max(axis=0) + right.max(axis=0)  # each side votes for its heaviest class
    if correct.max(initial=0) <= total.max() + 2 * ROUNDING:  # that may be one class on both sides
        correct = best_pair(left, right)
    enough = max(correct.max(initial=0), total.max()) - ROUNDING
    if not (best := correct >= enough).any():
        return constant(int((total >= enough).argmax()))
    t = best.argmax()
    pairs = left[:, t, None] + right[:, t] >= enough  # class a on the left, b on the right
    np.fill_diagonal(pairs, False)
    a, b = divmod(int(pairs.argmax()), len(total))
    return Rule(cuts.features.item(t), cuts.thresholds.item(t), a, b)


def best_pair(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The most weight that each cut can get right, when its sides vote for different classes."""
    second, first = np.sort(right, axis=0)[-2:]
    heaviest_other = np.where(right == first, second, first)
    return (left + heaviest_other).max(axis=0)
