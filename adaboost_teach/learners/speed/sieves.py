"""Three ways to drop whole blocks of cuts that cannot hold the best one."""

from typing import Any

import numpy as np

from ...boosting import ROUNDING
from ..scores import Gain
from ..stump import WHOLE, best_pair
from ..thresholds import Cuts, midpoints
from .batches import Batch

FEW_CUTS = 20_000  # up to this many sums in a batch, it is quicker to look at them all
SLACK = 4 * ROUNDING  # wider than a tie, so that all of the best cuts survive

Shortlist = tuple[Cuts, np.ndarray]  # some cuts, and the sums to their left
Narrowed = tuple[Shortlist, Any]  # and the best so far


def near(gains: np.ndarray, best: float) -> np.ndarray:
    """The places of the gains that may tie with `best`, or beat it."""
    return (gains >= best - SLACK * (1 + best)).nonzero()[0]


def inside(edges: np.ndarray, blocks: np.ndarray) -> np.ndarray:
    """The cuts in these blocks."""
    ends = edges.take(blocks + 1)
    sizes = ends - edges.take(blocks)
    return (ends - sizes.cumsum()).repeat(sizes) + np.arange(sizes.sum())


class Boxes:
    """Rules out cuts whose gain comes from one or two sums, in blocks of `length` points if not 0.

    The lowest and highest sums in a block make a box. A gain has no peak along either sum, so no
    cut in the block can beat the best corner. If that loses to some other cut, the block can go.
    """

    def __init__(self, batch: Batch, sums: int, length: int) -> None:
        self.batch, n = batch, len(batch.places)
        self.few = batch.cuts(np.arange(n)) if sums * n <= FEW_CUTS else None
        self.in_blocks = length and not self.few and 4 * n > len(batch.rows)
        if self.in_blocks:
            self.edges = batch.blocks(length)
            first, last = self.edges[:-1], self.edges[1:] - 1
            self.spans = np.column_stack([batch.places[first], batch.places[last] + 1]).ravel()
            self.stretches = batch.stretch(first)

    def shortlist(self, v: np.ndarray, total: np.ndarray, gain: Gain, best: float) -> Narrowed:
        """The cuts that may gain `best` or more, and the new best to beat."""
        batch = self.batch
        running = batch.running_sums(v, batch.rows)
        zero = running.take(batch.anchors, 1)
        zero[:, 1::2] -= total
        if self.in_blocks:
            t = self._hopeful(running, zero.take(self.stretches, 1), gain, best)
            left = running.take(batch.places.take(t), 1) - zero.take(batch.stretch(t), 1)
        else:
            left = running.take(batch.places, 1) - zero.repeat(batch.sizes, 1)
        left = left * (1 / WHOLE)
        if self.few:
            return (self.few, left), best
        best = (gains := gain(left)).max(initial=best)
        good = near(gains, best)
        return (batch.cuts(t[good] if self.in_blocks else good), left[:, good]), best

    def _hopeful(self, running: np.ndarray, zero: np.ndarray, gain: Gain, best: float) -> Any:
        box = [f.reduceat(running, self.spans, 1)[:, ::2] for f in (np.minimum, np.maximum)]
        sums = (np.array([running.take(self.spans[::2], 1), *box]) - zero) * (1 / WHOLE)
        first, sides = sums[0], sums[1:].swapaxes(0, 1)
        corners = gain([sides[0, :, None], *sides[1:]]).max(axis=(0, 1))  # each with each
        return inside(self.edges, near(corners, gain(first).max(initial=best)))


class Bins:
    """Rules out blocks of cuts for labels ±1, with one pass over the weights in their own order.

    That gives each block's sum of w y for either label. Within the block, the running sum is
    highest if all of its +1s come first, and lowest if its −1s do.
    """

    def __init__(self, X: np.ndarray, y: np.ndarray, features: np.ndarray, length: int) -> None:
        self.X, self.features, starts = X, features, []
        self.rows, self.bins = np.empty((2, len(features), len(X)), dtype=np.intp)
        for i, j in enumerate(features):
            self.rows[i] = order = X[:, j].argsort()
            x = X[order, j]
            first = x.searchsorted(x[::length])  # equal values share a block, so it ends at a cut
            self.bins[i, order] = np.arange(len(first)).repeat(np.diff(first, append=len(X)))
            self.bins[i] += len(first) * (y > 0)  # a bin is one label's part of a block
            starts.append(i * len(X) + first)
        self.edges, self.shape = np.append(starts, self.rows.size), (len(features), 2, len(first))

    def shortlist(self, v: np.ndarray, total: np.ndarray, gain: Gain, best: float) -> Narrowed:
        """The cuts that may gain `best` or more, and the new best to beat."""
        tables = np.zeros(self.shape, dtype=np.int64)
        for table, bins in zip(tables, self.bins, strict=True):
            np.add.at(table.ravel(), bins, v[0, : len(bins)])
        down, up = tables.swapaxes(0, 1)
        end = (down + up).cumsum(axis=1)  # the running sum at each block's end
        gains = [gain(left.reshape(1, -1) * (1 / WHOLE)) for left in (end, end - up, end - down)]
        alive = near(np.maximum(*gains[1:]), best := gains[0].max(initial=best))
        t, sizes = inside(self.edges, alive), self.edges[alive + 1] - self.edges[alive]
        running = np.append(0, v.take(self.rows.take(t))).cumsum()
        left = (running[1:] + (end.take(alive) - running[sizes.cumsum()]).repeat(sizes)) / WHOLE
        good = near(gain(left[None]), best)
        t, j = t[good], self.features[t[good] // len(self.X)]
        x, after = self.X[self.rows.take([t, t + 1], mode="clip"), j]
        cut = x < after  # never so at a feature's last point, whichever row comes next
        return (Cuts(j[cut], midpoints(x[cut], after[cut])), left[None, good[cut]]), best


def seldom_tied(X: np.ndarray, length: int) -> np.ndarray:
    """The features that suit Bins. Many equal values would make a long block, which survives."""
    sample = np.sort(X[::length], axis=0)
    return np.flatnonzero((sample[2:] == sample[:-2]).sum(axis=0) <= len(sample) / 20)


class Sieve:
    """Rules out blocks of cuts for many classes, knowing the sums only at each block's last cut.

    No cut in a block can do better than if the block's points counted on both sides at once. If
    even that loses to the end of some other block, the whole block can go.
    """

    def __init__(self, batch: Batch, y: np.ndarray, K: int, length: int) -> None:
        # Put the line's points class after class, so that one running sum serves every class.
        classes = y.astype(np.min_scalar_type(K)).take(batch.rows[1:])
        order = classes.argsort(kind="stable")
        self.starts = np.arange(K, dtype=np.int64)[:, None] * (len(order) + 1)
        self.batch, self.rows = batch, np.append(0, batch.rows[1:].take(order))
        self.keys = self.starts.take(classes.take(order)) + order
        self.anchors = self._by_class(batch.anchors)
        self.edges = batch.blocks(length, batch.ends - batch.sizes + 1)  # a first cut goes alone
        self.is_long = np.diff(self.edges) > 1
        self.before = np.arange(len(self.is_long)) - self.is_long  # a lone cut is its own bound
        self.places, self.stretches = self._find(self.edges[1:] - 1)

    def _by_class(self, places: np.ndarray) -> np.ndarray:
        """Where these places of the batch's line lie among each class's points."""
        return self.keys.searchsorted(self.starts + places)

    def _find(self, t: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return self._by_class(self.batch.places[t]), self.batch.stretch(t)

    def shortlist(self, w: np.ndarray, total: np.ndarray, best: int) -> Narrowed:
        """The cuts that may get `best` or more of the weight right, and the new best to beat."""
        (running,) = self.batch.running_sums(w, self.rows)
        zero = running.take(self.anchors)
        zero[:, 1::2] -= total
        left = running.take(self.places) - zero.take(self.stretches, axis=1)
        alive, best = self._hopeful(left, total - left, best)
        if not self.is_long[alive].any():  # as on columns of few values: the sums are in hand
            return (self.batch.cuts(self.edges[alive]), left[:, alive] / WHOLE), best
        t = inside(self.edges, alive)
        places, stretches = self._find(t)
        left = running.take(places) - zero.take(stretches, axis=1)
        return (self.batch.cuts(t), left / WHOLE), best

    def _hopeful(self, left: np.ndarray, right: np.ndarray, best: int) -> tuple[np.ndarray, int]:
        top_left, top_right = left.max(axis=0), right.max(axis=0)
        best = (top_left + top_right).max(initial=best)  # a stump or a constant gets this right
        enough = best - int(SLACK * WHOLE)
        alive = (top_left + top_right.take(self.before) >= enough).nonzero()[0]
        if len(alive) > 50:  # perhaps only by giving both sides to one class, which no stump does
            alive = alive[best_pair(left[:, alive], right[:, self.before[alive]]) >= enough]
        return alive, best
