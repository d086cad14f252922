"""The data of a picture, checked, with its names cut to fit."""

from typing import Any, NamedTuple

import numpy as np

from .. import inputs
from ..hand.problem import checked_problem
from ..language import tr
from ..learners.names import Names, asking, shown
from ..settings import is_count, require
from .parts import brief

MOST_POINTS, MOST_ROUNDS, MOST_WEIGHTS, MOST_CLASSES = 100_000, 1000, 5_000_000, 6
LONGEST_LABEL, LONGEST_FEATURE = 20, 28  # letters, so that a caption holds two labels and a feature


class Problem(NamedTuple):
    """Features as floats, with each category as its number, and classes numbered from 0."""

    X: np.ndarray
    y: np.ndarray
    names: Names

    @property
    def classes(self) -> np.ndarray:
        return np.asarray(self.names.classes)

    @property
    def labels(self) -> list[str]:
        return brief([self.names.label(k) for k in range(len(self.classes))], LONGEST_LABEL)

    @property
    def features(self) -> list[str]:
        return brief([str(name) for name in self.names.features], LONGEST_FEATURE)

    def categories(self, j: int) -> list[str]:
        return brief([shown(value) for value in self.names.categories[j]], LONGEST_LABEL)

    def question(self, j: int, value: Any, equality: bool = False) -> str:
        value = self.categories(j)[int(value)] if equality else value
        return asking(self.features[j], value, equality)


def as_table(X: Any) -> Any:
    """A flat list or a Series as one column."""
    if np.ndim(X) != 1:
        return X
    return X.to_frame(X.name or "x") if hasattr(X, "to_frame") else np.reshape(X, (-1, 1))


def checked(X: Any, y: Any, regression: bool = False, categorical: Any = None) -> Problem:
    X = as_table(X)
    if np.ndim(X) and len(X) > MOST_POINTS:
        raise ValueError(
            tr(
                "The limit is {most:,} points, not {N:,}. Pass a sample.",
                most=MOST_POINTS,
                N=len(X),
            )
        )
    data = inputs.checked(X, y, regression=regression, categorical=categorical)
    if not regression and (K := data.y.max() + 1) > MOST_CLASSES:
        raise ValueError(
            tr(
                "A picture can tell {most} classes apart, and y has {K}. Keep fewer, or fit a "
                "model and use labs.margins.",
                most=MOST_CLASSES,
                K=K,
            )
        )
    return Problem(data.X.copy(), data.y, data.names)


def category_columns(X: Any) -> list[int]:
    """Those of words, and those that a DataFrame declares to be categories."""
    X = as_table(X)
    kinds = [str(kind) for kind in getattr(X, "dtypes", [])]
    return sorted({*inputs.word_columns(X), *(j for j, k in enumerate(kinds) if k == "category")})


def with_positive(problem: Problem, positive: Any) -> Problem:
    """With the class that `by_hand` would call +1 as the second."""
    if len(problem.classes) > 2 and positive is None:
        return problem
    labels = checked_problem(range(len(problem.classes)), problem.classes, positive).labels
    if labels[1] != problem.classes[0]:
        return problem
    return Problem(problem.X, 1 - problem.y, problem.names._replace(classes=problem.classes[::-1]))


def as_by_hand(X: Any, y: Any, positive: Any) -> Problem:
    """The table as `by_hand` reads it."""
    table = checked_problem(X, y, positive)
    names = Names(table.names, np.array(table.labels), table.categories)
    return Problem(
        inputs.numbers(table.X, table.names, table.categories), (table.y + 1) // 2, names
    )


def in_the_plane(X: Any, y: Any, regression: bool = False) -> Problem:
    """For a lab that draws the points where they lie."""
    X = as_table(X)
    if np.ndim(X) == 2 and (np.shape(X)[1] > 2 or inputs.word_columns(X)):
        raise ValueError(
            tr(
                "This lab has room for one or two columns of numbers. Choose them from X, or use "
                "animate, which shows any table."
            )
        )
    return checked(X, y, regression)


def given_together(X: Any, y: Any) -> bool:
    """Whether the user gave data to a lab that has some of its own."""
    if (X is None) != (y is None):
        raise ValueError(tr("Give both X and y, or neither."))
    return X is not None


def check_points(problem: Problem, most: int) -> None:
    if len(problem.y) > most:
        raise ValueError(tr("This lab takes {most:,} points at most. Pass a sample.", most=most))


def check_two_classes(problem: Problem) -> None:
    if (K := len(problem.classes)) > 2:
        raise ValueError(tr("This lab takes two classes, and y has {K}.", K=K))


def check_size(N: int, rounds: int, most: int = MOST_ROUNDS) -> None:
    most = min(most, MOST_WEIGHTS // max(N, 1))
    wanted = tr("from 1 to {most:,} for a picture of these {N:,} points", most=most, N=N)
    require(is_count(rounds) and rounds <= most, "rounds", wanted, rounds)
