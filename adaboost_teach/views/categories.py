"""Stumps on a table that has categories."""

from typing import Any, NamedTuple

import numpy as np

from ..boosting import Train
from ..language import tr
from ..learners import Stump
from ..learners.names import Names
from ..learners.stump import Rule

MOST_CELLS = 20_000_000


def questions(X: np.ndarray, names: Names) -> tuple[list[tuple[int, int | None]], np.ndarray]:
    """Each (feature, category) to ask about, and a column of its answers. Numbers stay whole."""
    asked: list[tuple[int, int | None]] = []
    for j in range(X.shape[1]):
        count = len(names.categories.get(j, ()))
        first = int(count == 2)  # "Is it no?" and "Is it yes?" are one question
        asked += [(j, k) for k in range(first, count)] or [(j, None)]
    if len(X) * len(asked) > MOST_CELLS:
        j = max(names.categories, key=lambda j: len(names.categories[j]))
        raise ValueError(
            tr("Column {name!r} has too many categories. Leave it out.", name=names.features[j])
        )
    columns = [X[:, j] if k is None else X[:, j] == k for j, k in asked]
    return asked, np.array(columns, dtype=float).T


class CategoryStump(NamedTuple):
    """The usual search, on a column of 0 and 1 for each category."""

    stump: Stump
    names: Names

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        asked, answers = questions(X, self.names)
        search: Any = self.stump.prepare(answers, y, regression)

        def train(w: np.ndarray) -> Rule:
            G: Rule = search(w)
            if G.feature is None:
                return G
            j, k = asked[G.feature]
            return G._replace(feature=j) if k is None else Rule(j, k, G.right, G.left, None, True)

        return train
