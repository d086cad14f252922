"""The stump learner: it picks the search that suits the data."""

import numpy as np

from ..boosting import Train
from ..language import tr
from ..settings import is_count, require
from . import speed
from .arrays import arrays
from .names import Names
from .scores import Criterion, Fit, LeastSquares, all_sums, best_score_stump
from .stump import Rule, Search, best_of_two, constant, exact, left_sums, search_many, search_two
from .thresholds import rank

__all__ = ["Stump", "best_of_two", "threshold_errors"]

SMALL = 3000  # up to this many sums in a round, the plain search is the quickest


class Stump:
    """The learner of the one-question rule with the least weighted error.

    grid: try only this many evenly spaced thresholds per feature, in place of every midpoint.
    """

    counts_rows = False  # a row of weight 3 gives what three copies would

    def __init__(self, grid: int | None = None) -> None:
        self.grid = grid

    def learner(self, names: Names, rng: np.random.Generator) -> "Stump":
        """The learner for one fit. A stump needs neither the names nor chance."""
        return self

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        X, y = arrays(X, y)
        if regression:
            fit, z = self.prepare_scores(X, LeastSquares()), y.astype(float)
            return lambda w: fit(z, w / w.sum())
        classes = np.unique(y)
        k, labels = np.searchsorted(classes, y), classes.tolist()
        if len(labels) == 1:
            return lambda w: constant(labels[0])
        search = self._search(X, k, len(labels))
        if len(labels) == 2:
            labels = {-1: labels[0], 1: labels[1]}

        def train(w: np.ndarray) -> Rule:
            G = search(w)
            return Rule(G.feature, G.threshold, labels[G.left], labels[G.right])

        return train

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit:
        """`prepare` for targets that change from round to round."""
        sums = all_sums(X, self.grid) if self._plain(X, 2) else speed.best_sums(X)
        return lambda z, w: best_score_stump(X, z, w, criterion, sums)

    def _search(self, X: np.ndarray, y: np.ndarray, K: int) -> Search:
        if not self._plain(X, 1 if K == 2 else K):
            return speed.search_two(X, 2 * y - 1) if K == 2 else speed.search_many(X, y, K)
        search = search_two(X, 2.0 * y - 1, self.grid) if K == 2 else search_many(X, y, self.grid)
        return lambda w: search(exact(w / w.sum()))

    def _plain(self, X: np.ndarray, sums: int) -> bool:
        require(
            self.grid is None or is_count(self.grid), "grid", tr("None or at least 1"), self.grid
        )
        return self.grid is not None or X.size * sums <= SMALL


def threshold_errors(x: np.ndarray, y: np.ndarray, w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """One feature's thresholds, and at each the error of "+1 on the left". Labels are ±1."""
    thresholds, ranks = rank(x)
    return thresholds, w[y > 0].sum() - left_sums([ranks], w * y)
