"""Growing a tree: at each node, ask the question that leaves the least weighted entropy."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ..boosting import ROUNDING, Train
from ..language import tr
from ..settings import generator, is_count, require
from .arrays import arrays
from .names import Names
from .scores import Criterion, Fit, LeastSquares
from .stump import exact
from .thresholds import midpoints
from .tree import GrownTree, Node


def entropy(class_weights: np.ndarray) -> np.ndarray:
    """−Σ p log₂ p in bits, where p is each class's share of the weight along the first axis."""
    p = class_weights / np.maximum(class_weights.sum(axis=0), np.finfo(float).tiny)
    log_p = np.log2(np.where(p > 0, p, 1))  # 0 log 0 counts as 0
    return 0 - (p * log_p).sum(axis=0)


def information_gain(yes: np.ndarray, no: np.ndarray) -> np.ndarray:
    """The entropy before a question, less the weighted mean of the entropies after it."""
    share = yes.sum(axis=0) / (yes + no).sum(axis=0)
    return entropy((yes + no)[:, :1]) - share * entropy(yes) - (1 - share) * entropy(no)


class Grower:
    """Numbers every (feature, value) pair once, so that a node needs only one count of weights."""

    def __init__(
        self,
        X: np.ndarray,
        y: np.ndarray,
        max_depth: int | None,
        categorical: Collection[int] = (),
        rng: np.random.Generator | None = None,  # given: thresholds are drawn, not searched
    ) -> None:
        self.X, self.max_depth, self.rng = X, max_depth, rng
        self.classes, self.y = np.unique(y, return_inverse=True)
        values = [np.unique(x) for x in X.T]
        sizes = [len(v) for v in values]
        ranks = [np.searchsorted(v, x) for v, x in zip(values, X.T, strict=True)]
        self.pairs = np.column_stack(ranks) + (np.cumsum(sizes) - sizes)
        self.value = np.concatenate(values)
        self.feature = np.repeat(np.arange(len(values)), sizes)
        self.is_category = np.isin(self.feature, list(categorical))

    def grow(self, w: np.ndarray) -> GrownTree:
        w = w / w.sum()
        rows = np.flatnonzero(w)
        nodes = [self._leaf(rows, w)]
        waiting = [(nodes[0], rows, 0)]
        while waiting:
            node, rows, depth = waiting.pop()
            if node.entropy > 0 and depth != self.max_depth and self._split(node, rows, w):
                yes = node.ask(self.X[rows, node.feature])
                node.yes, node.no = len(nodes), len(nodes) + 1
                for side in (rows[yes], rows[~yes]):
                    nodes.append(self._leaf(side, w))  # the same w, at every level
                    waiting.append((nodes[-1], side, depth + 1))
        return GrownTree(nodes)

    def _leaf(self, rows: np.ndarray, w: np.ndarray) -> Node:
        weights = np.bincount(self.y[rows], w[rows])
        heaviest = np.argmax(weights >= weights.max() * (1 - ROUNDING))
        return Node(self.classes.item(heaviest), float(weights.sum()), float(entropy(weights)))

    def _weigh(self, rows: np.ndarray, w: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The pairs that occur in these rows, and each class's share of the weight at each."""
        cells, pairs = self.pairs[rows], np.arange(len(self.value))
        if cells.size < len(pairs):  # a small node must not pay for the whole table
            pairs, cells = np.unique(cells, return_inverse=True)
            cells = cells.reshape(len(rows), -1)
        table = self._table(cells, len(pairs), rows, w[rows] / w[rows].sum())
        present = table.any(axis=0)
        return pairs[present], table[:, present]

    def _table(self, cells: np.ndarray, size: int, rows: np.ndarray, w: np.ndarray) -> np.ndarray:
        cells = (cells + size * self.y[rows, None]).ravel()
        table = np.bincount(cells, w.repeat(self.X.shape[1]), len(self.classes) * size)
        return table.reshape(-1, size)

    def _gain(self, yes: np.ndarray, total: np.ndarray) -> np.ndarray:
        yes = yes.clip(0)  # rounding can leave a weight just below 0
        return information_gain(yes, (total - yes).clip(0))

    def _split(self, node: Node, rows: np.ndarray, w: np.ndarray) -> bool:
        """Give the node its best question, even one without gain (XOR). False if there is none."""
        pairs, table = self._weigh(rows, w)
        feature, value = self.feature[pairs], self.value[pairs]
        is_category = self.is_category[pairs]
        last = np.flatnonzero(np.append(feature[1:] != feature[:-1], True))
        first = np.append(0, last[:-1] + 1)
        total = table[:, : last[0] + 1].sum(axis=1, keepdims=True)
        steps = table.copy()
        steps[:, first[1:]] -= total  # so the running sum starts afresh with each feature
        yes = np.where(is_category, table, steps.cumsum(axis=1))

        following = value[np.minimum(np.arange(1, len(pairs) + 1), last[feature])]
        cut = np.where(is_category, value, midpoints(value, following))
        allowed = np.where(is_category, (first < last)[feature], value < following)
        if self.rng:
            drawn = self.rng.uniform(value[first], value[last])[feature]
            cut = np.where(is_category, value, drawn)
            allowed &= is_category | ((value <= drawn) & (drawn < following))
        if not allowed.any():
            return False
        gain = self._gain(yes[:, allowed], total)
        best = np.flatnonzero(allowed)[np.argmax(gain >= gain.max() - ROUNDING)]
        node.feature, node.value = int(feature[best]), float(cut[best])
        node.equality, node.gain = bool(is_category[best]), max(float(gain.max()), 0.0)
        return True


class ScoreGrower(Grower):
    """Grows trees whose leaves answer with numbers, by a criterion of scores.py."""

    def fit(self, criterion: Criterion, z: np.ndarray, w: np.ndarray) -> GrownTree:
        self.criterion, self.z = criterion, z
        tree, unit = self.grow(w), np.ptp(z)
        for node in tree.nodes:
            if node.feature is not None:  # for importances: how far the question moves the answer
                sides = tree.nodes[node.yes], tree.nodes[node.no]
                moved = sum(side.weight * ((side.label - node.label) / unit) ** 2 for side in sides)
                node.gain = float(moved / node.weight)
        return tree

    def _leaf(self, rows: np.ndarray, w: np.ndarray) -> Node:
        z, w = self.z[rows], w[rows]  # the range of z stands in for the entropy: 0 when pure
        return Node(self.criterion.answer(z, w), float(w.sum()), float(np.ptp(z)))

    def _table(self, cells: np.ndarray, size: int, rows: np.ndarray, w: np.ndarray) -> np.ndarray:
        terms = exact(self.criterion.terms(self.z[rows], w)).repeat(self.X.shape[1], axis=1)
        return np.array([np.bincount(cells.ravel(), v, size) for v in terms])

    def _gain(self, yes: np.ndarray, total: np.ndarray) -> np.ndarray:
        return self.criterion.gain(yes, total)


class Tree:
    """A tree that chooses each question by weighted entropy, or for numbers by least squares.

    max_depth: the most questions on a path, or None for no limit.
    splitter: "best" tries every threshold; "random" draws one per feature and keeps the best.
    categorical: the columns, by name or position, to split by x == value and not by x ≤ t.
    """

    counts_rows = False  # a row of weight 3 gives what three copies would

    def __init__(
        self,
        max_depth: int | None = None,
        splitter: str = "best",
        categorical: Any = None,
        random_state: Any = None,
    ) -> None:
        self.max_depth = max_depth
        self.splitter = splitter
        self.categorical = categorical
        self.random_state = random_state

    def learner(self, names: Names, rng: np.random.Generator) -> "_Planter":
        """The learner for one fit, once it is known which columns hold categories."""
        return self._planter(names.categories, rng)

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        return self._by_position().prepare(*arrays(X, y), regression)

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit:
        """`prepare` for targets that are numbers, and change from round to round."""
        return self._by_position().prepare_scores(X, criterion)

    def _by_position(self) -> "_Planter":
        categorical = () if self.categorical is None else np.atleast_1d(self.categorical).tolist()
        by_position = all(isinstance(j, int) for j in categorical)
        require(
            by_position, "categorical", tr("column positions when X is a bare array"), categorical
        )
        return self._planter(categorical, generator(None))

    def _planter(self, categorical: Collection[int], rng: np.random.Generator) -> "_Planter":
        depth, splitter = self.max_depth, self.splitter
        require(depth is None or is_count(depth), "max_depth", tr("None or at least 1"), depth)
        require(splitter in ("best", "random"), "splitter", tr('"best" or "random"'), splitter)
        rng = rng if self.random_state is None else generator(self.random_state)
        return _Planter(depth, categorical, rng if splitter == "random" else None)


@dataclass(frozen=True)
class _Planter:
    """A Tree's settings, with one stream of random numbers for all the trees of a fit."""

    max_depth: int | None
    categorical: Collection[int]
    rng: np.random.Generator | None
    counts_rows = False

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        if regression:
            return partial(self.prepare_scores(X, LeastSquares()), y.astype(float))
        return Grower(X, y, self.max_depth, self.categorical, self.rng).grow

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit:
        grower = ScoreGrower(X, np.zeros(len(X)), self.max_depth, self.categorical, self.rng)
        return partial(grower.fit, criterion)
