"""Many features in one sorted line, so that one running sum serves them all."""

import numpy as np

from ..thresholds import Cuts, midpoints
from .merging import Merged

MOST_FEATURES = 1000  # in a batch: each adds up to WHOLE to a running sum, which must fit 63 bits


class Batch:
    """The points of some features in one line: feature after feature, each in rising order.

    A feature's cuts form two stretches. Those below its usual value count from the feature's start,
    and those above it count back from its end, so neither needs the points in between.
    """

    def __init__(
        self,
        features: list[int],
        rows: list[np.ndarray],
        x: list[np.ndarray],
        usual: np.ndarray,
        scratch: np.ndarray,
    ) -> None:
        # Any point may go first, as the sum of no points: only differences of sums are used.
        self.scratch, self.rows, values = scratch, np.concatenate([[0], *rows]), np.concatenate(x)
        edges = np.cumsum([0, *map(len, rows)])
        rises = values[:-1] < values[1:]
        rises[edges[1:-1] - 1] = False  # a step from one feature to the next is no cut
        self.places = rises.nonzero()[0] + 1  # how many of the line's points come before each cut
        self.thresholds = midpoints(values.take(self.places - 1), values.take(self.places))
        past_usual = (values == usual.repeat(np.diff(edges))).nonzero()[0] + 1
        self.anchors = np.column_stack([edges[:-1], edges[1:]]).ravel()  # one for each stretch
        self.features = np.repeat(features, 2)
        self.ends = self.places.searchsorted(np.column_stack([past_usual, edges[1:]]).ravel())
        self.sizes = np.diff(self.ends, prepend=0)  # how many cuts each stretch has

    def stretch(self, t: np.ndarray) -> np.ndarray:
        return self.ends.searchsorted(t, side="right")

    def cuts(self, t: np.ndarray) -> Cuts:
        return Cuts(self.features[self.stretch(t)], self.thresholds[t])

    def running_sums(self, v: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The running sums of each row of v over these points, good until the next call."""
        sums = self.scratch[: len(v) * len(rows)].reshape(len(v), -1)
        return v.take(rows, 1, sums, "clip").cumsum(1, out=sums)  # the default mode makes a copy

    def blocks(self, length: int, *more: np.ndarray) -> np.ndarray:
        """Where blocks of cuts start and end: every `length` points, and with each stretch."""
        regular = self.places.searchsorted(np.arange(0, len(self.rows), length))
        is_edge = np.zeros(len(self.places) + 2, dtype=bool)
        is_edge[np.concatenate([regular, self.ends, *more])] = True
        return is_edge[:-1].nonzero()[0]


def batches(merged: Merged, points: int) -> list[Batch]:
    """Sort the features into batches of about this many points, so that arrays stay small."""
    usual, done, features, rows, values, size = merged.usual, [], [], [], [], 0
    longest = min(points + len(merged.y), len(merged.y) * len(merged.columns) + 1)
    scratch = np.empty(2 * longest, dtype=np.int64)  # shared, since new memory is slow
    for count, (j, (x, start)) in enumerate(merged.columns.items(), 1):
        wanted = x != usual[j]
        wanted[wanted.argmin()] = True  # one point stays, to give the cuts on either side of it
        kept = wanted.nonzero()[0]
        order = kept.take(x.take(kept).argsort())
        features.append(j)
        rows.append(start + order)
        values.append(x.take(order))
        size += len(kept)
        if size >= points or len(rows) == MOST_FEATURES or count == len(merged.columns):
            done.append(Batch(features, rows, values, usual[features], scratch))
            features, rows, values, size = [], [], [], 0
    return done
