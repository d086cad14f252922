"""On columns of few values, many points are alike, and can be summed as one."""

import numpy as np


class Merged:
    """The N points, and after them the kinds of point that each group of columns tells apart.

    Three columns of ten values make at most 1,000 kinds in a class. So one pass over the weights,
    which adds up each kind's, serves all three.
    """

    def __init__(self, X: np.ndarray, y: np.ndarray, K: int) -> None:
        sample = np.sort(X[:: 1 + len(X) // 32], axis=0)
        self.usual = sample[len(sample) // 2]  # a median: if most points share a value, that one
        self.columns = {j: (x, 0) for j, x in enumerate(X.T)}  # values, from this point or kind on
        self.y, self.groups = y, list[np.ndarray]()  # a group holds the number of each point's kind
        # It pays with many points, where values besides the usual one are common and repeat.
        others, rises = (sample != self.usual).sum(axis=0), (sample[1:] > sample[:-1]).sum(axis=0)
        group, code, codes = list[int](), y, K
        for j in np.flatnonzero(others > 2 + 1.2 * rises).tolist() if len(X) >= 2000 else []:
            if len(values := np.unique(X[:, j])) <= 50:
                if codes * len(values) > len(X) // 3:
                    self._add(X, group, code)
                    group, code, codes = [], y, K
                ranks = (X[:, j] > values[:-1, None]).sum(axis=0, dtype=np.uint8)  # with no sort
                group, code, codes = [*group, j], code * len(values) + ranks, codes * len(values)
        self._add(X, group, code)

    def _add(self, X: np.ndarray, group: list[int], code: np.ndarray) -> None:
        if len(group) > 1:
            kind = (np.bincount(code) > 0).cumsum().take(code) - 1
            example = np.empty(kind.max() + 1, dtype=np.intp)
            example[kind] = np.arange(len(X))  # any one point of each kind
            for j in group:
                self.columns[j] = X[example, j], len(self.y)
            self.groups.append(len(self.y) + kind)
            self.y = np.append(self.y, self.y[example])

    def sums(self, v: np.ndarray) -> np.ndarray:
        """Each row of v, followed by its sum over each kind."""
        if not self.groups:
            return v
        longer = np.hstack([v, np.zeros((len(v), len(self.y) - v.shape[1]), dtype=v.dtype)])
        for kinds in self.groups:
            for sums, row in zip(longer, v, strict=True):
                np.add.at(sums, kinds, row)
        return longer
