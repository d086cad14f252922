"""Scores of answers: a number for each row, or a vote for each class. Rounds may be stacked."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import rankdata

from ..language import later
from .task import Task


class Measure(NamedTuple):
    """`of(y, answers)` is at most 1, and the higher the better."""

    name: str
    of: Callable[[np.ndarray, np.ndarray], Any]
    form: str = "z.2f"


def _auc(y: np.ndarray, votes: np.ndarray) -> Any:
    """How often a row of a class gets more of its votes than another row, averaged over classes."""
    if len(present := np.unique(y)) < 2:
        return np.full(votes.shape[:-2], np.nan)
    own = y[:, None] == present
    n = own.sum(axis=0)
    ranks = (rankdata(votes[..., present].round(9), axis=-2) * own).sum(axis=-2)
    return ((ranks - n * (n + 1) / 2) / (n * (len(y) - n))).mean(axis=-1)


ACCURACY = Measure(later("accuracy"), lambda y, votes: (votes.argmax(-1) == y).mean(-1), "z.1%")
AUC = Measure("AUC", _auc)


def spread(y: np.ndarray) -> float:
    """The standard deviation, even of numbers whose squares would overflow."""
    return float(np.ptp(y) and np.ptp(y) * np.std(y / np.ptp(y)))


def measure_for(task: Task) -> Measure:
    """Accuracy would reward ignoring a rare class, so then it is AUC."""
    if task.regression:  # against the whole target's variance: a small fold's own is unsteady
        unit = spread(task.y)
        return Measure("R²", lambda y, predicted: 1 - (((y - predicted) / unit) ** 2).mean(-1))
    sizes = np.bincount(task.y)
    return AUC if sizes.min() < sizes.mean() / 2 else ACCURACY
