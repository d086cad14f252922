"""The ROC curve, for the chart and for the threshold lab."""

from typing import Any

import numpy as np

from ..language import tr


def roc_points(is_positive: np.ndarray, scores: Any) -> np.ndarray:
    """The false and the true positive rate, as the threshold falls past each distinct score."""
    scores = np.asarray(scores, dtype=float)
    if scores.shape != is_positive.shape or not np.isfinite(scores).all():
        raise ValueError(tr("The scores must be one finite number for each label."))
    thresholds = np.r_[np.unique(scores)[::-1], -np.inf]
    groups = [np.sort(scores[is_positive == k]) for k in (False, True)]
    return np.array([1 - np.searchsorted(g, thresholds, "right") / len(g) for g in groups])


def area_under(false: np.ndarray, true: np.ndarray) -> float:
    """Tied scores make a slanting piece, so they count half."""
    return float(np.diff(false) @ (true[1:] + true[:-1]) / 2)
