"""A table for pen and paper, as the user wrote it: named columns, words, and any two labels."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..keyboard import as_typed
from ..language import tr
from ..learners.names import asking, default_names
from ..learners.stump import Rule
from ..words import listed, minus

MOST_POINTS, MOST_FEATURES = 100, 10


@dataclass(frozen=True, eq=False)
class Problem:
    """X holds floats, or objects if there are words in it. y is ±1, and stands for `labels`."""

    X: np.ndarray
    y: np.ndarray
    names: tuple[str, ...]
    categories: Mapping[int, Sequence[Any]]  # for each column of words, its values in order
    labels: tuple[Any, Any]  # the user's own, for −1 and for +1
    target: str
    origin: tuple[int, ...]  # each row's place in the user's table, which a draw changes

    def drawn(self, rows: Sequence[int]) -> "Problem":
        """The new table that these rows make."""
        origin = tuple(self.origin[i] for i in rows)
        return replace(self, X=self.X[list(rows)], y=self.y[list(rows)], origin=origin)

    @property
    def is_signed(self) -> bool:
        """Whether the user's labels are ±1 already."""
        return self.labels == (-1, 1)

    @property
    def goes_by_x(self) -> bool:
        """Whether the points need no numbers, since they lie on a line and no two have one x."""
        return len(self.names) == 1 and len(set(self.cells(0))) == len(self.y)

    def label(self, sign: int) -> str:
        """+1 or −1 in the user's words."""
        return minus(sign, "+") if self.is_signed else cell_text(self.labels[int(sign > 0)])

    def cells(self, j: int) -> list[str]:
        """Column j as text. Its numbers have equally many decimals, as a book prints them."""
        values = self.X[:, j].tolist()
        if j not in self.categories:
            for places in range(5):
                if all(round(value, places) == value and abs(value) < 1e15 for value in values):
                    return [minus(value, f"z.{places}f") for value in values]
        return [cell_text(value) for value in values]

    def question(self, G: Rule) -> str:
        return asking(str(G.name), G.threshold, G.equality)

    def words(self, G: Rule) -> str:
        """A stump in the user's words."""
        return G.describe(self.label)


def cell_text(value: Any) -> str:
    """A word as it is, and a number with no needless digits."""
    return minus(value, ".10g") if isinstance(value, float) else str(value)


def names_the_rows(name: str, values: list[Any]) -> bool:
    """Books number their rows, and often list one class first. A stump must not learn from that."""
    N = len(values)
    if all(isinstance(value, str) for value in values):
        return len(set(values)) == N
    is_a_feature = re.fullmatch(r"[xX][\W_]*\d*\W*", name)
    return not is_a_feature and values in (list(range(N)), list(range(1, N + 1)))


def checked_problem(X: Any, y: Any, positive: Any = None) -> Problem:
    """Copies of X and y that nothing can change, or a ValueError that says what is amiss."""
    cells, target = _cells(X), getattr(y, "name", None)
    y = np.array(list(y) if isinstance(y, str) else y, dtype=object)
    y = y[:, 0] if y.shape[1:] == (1,) else y
    if not cells.size or y.shape != cells.shape[:1]:
        raise ValueError(
            tr("X needs one row for each label: X has shape {X}, y {y}.", X=cells.shape, y=y.shape)
        )
    if len(cells) > MOST_POINTS or cells.shape[1] > MOST_FEATURES:
        raise ValueError(
            tr(
                "By hand, the limit is {most_points} points and {most_features} features. Use "
                "AdaBoostClassifier for more.",
                most_points=MOST_POINTS,
                most_features=MOST_FEATURES,
            )
        )
    names = _names(X, cells.shape[1])
    declared = [str(kind) == "category" for kind in np.ravel(getattr(X, "dtypes", []))]
    categories = {}
    for j, name in enumerate(names):
        column = _filled(cells[:, j], name)
        numbers = None if declared and declared[j] else _numbers(column, name)
        cells[:, j] = numbers or column
        if numbers is None:
            categories[j] = _in_order(column)
    target = "y" if target is None else str(target)
    labels = _two_labels(given := _filled(y, target), positive)
    X = cells if categories else cells.astype(float)
    y = np.array([1 if label == labels[1] else -1 for label in given])
    X.flags.writeable = y.flags.writeable = False
    return Problem(X, y, names, categories, labels, target, tuple(range(len(y))))


def _cells(X: Any) -> np.ndarray:
    if isinstance(X, Mapping):
        cells = np.array([list(column) for column in X.values()], dtype=object).T
    else:
        cells = np.array(X, dtype=object)
    cells = cells.reshape(-1, 1) if cells.ndim == 1 else cells
    if cells.ndim != 2 or any(np.ndim(cell) for cell in cells[:MOST_POINTS, :MOST_FEATURES].flat):
        raise ValueError(tr("X must be a list of values, or a table whose rows are equally long."))
    return cells


def _names(X: Any, d: int) -> tuple[str, ...]:
    """Those of a dict, a DataFrame or a Series. pandas' own 0, 1, 2 are no names."""
    given = list(X if isinstance(X, Mapping) else getattr(X, "columns", [getattr(X, "name", None)]))
    if given in ([None], list(range(d))):
        return tuple(default_names(d))
    names = tuple(map(str, given))
    if twice := [name for name in names if names.count(name) > 1]:
        raise ValueError(tr("Two columns are called {name!r}. Rename one of them.", name=twice[0]))
    return names


def _filled(column: np.ndarray, name: str) -> list[Any]:
    """Plain Python values, with no space around a word."""
    values = [v.item() if isinstance(v, np.generic) else v for v in column]
    values = [v.strip() if isinstance(v, str) else v for v in values]
    for i, value in enumerate(values):
        if value is None or str(value) in ("", "nan", "inf", "-inf", "<NA>", "NaT"):
            raise ValueError(
                tr(
                    "Column {name!r} has a gap, NaN or infinity in row {i}, counting from 0.",
                    name=name,
                    i=i,
                )
            )
    return values


def _numbers(column: list[Any], name: str) -> list[float] | None:
    """None for a column of words. A mixture is more often a slip than meant."""
    numbers = [number(value) for value in column]
    if all(map(math.isnan, numbers)):
        return None
    for i, value in enumerate(numbers):
        if not math.isfinite(value):
            raise ValueError(
                tr(
                    "Column {name!r} holds numbers, but also {word!r} in row {i}, counting "
                    "from 0. Correct it, or give the column pandas' category type.",
                    name=name,
                    word=column[i],
                    i=i,
                )
            )
    return numbers


def number(value: Any) -> float:
    """NumPy turns the numbers in a table with words into text, so "205" is a number. Else NaN."""
    try:
        value = as_typed(value) if isinstance(value, str) else value
        return math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        return math.nan


def _in_order(values: list[Any]) -> list[Any]:
    """The distinct values, sorted. As text "−" would follow "+", so a minus sign goes first."""
    distinct = set(values)
    if all(isinstance(value, int | float) for value in distinct):
        return sorted(distinct)
    return sorted(distinct, key=lambda value: (str(value)[0] not in "-−–－", str(value)))


def _two_labels(y: list[Any], positive: Any) -> tuple[Any, Any]:
    labels = _in_order(y)
    found = listed([*map(repr, labels[:6]), *["…"] * (len(labels) > 6)])
    if len(labels) != 2:
        raise ValueError(
            tr("By hand there must be two classes, but the labels are: {found}.", found=found)
        )
    if positive is not None and positive not in labels:
        raise ValueError(
            tr(
                "positive is {positive!r}, but the labels are {found}.",
                positive=positive,
                found=found,
            )
        )
    return (labels[1], labels[0]) if positive == labels[0] else (labels[0], labels[1])
