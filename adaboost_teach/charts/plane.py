"""Labelled points in the plane, and the regions that a classifier gives each class."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.lines import Line2D

from ..inputs import class_numbers
from ..language import tr
from ..learners.names import default_names
from ..views.palette import LIGHT, MARKERS
from .canvas import MUTED, Drawn, key, label_axes, named, panels, plot, shown

CELLS = 200  # a side of the grid on which a classifier is asked
BESIDE = {"loc": "center left", "bbox_to_anchor": (1, 0.5), "handletextpad": 0.1, "borderpad": 0}


def points(
    X: Any, y: Any, weights: Any = None, *, title: str = "", ax: Axes | None = None
) -> Drawn:
    """Points of one or two features, by class. A point's area is in proportion to its weight."""
    values, names = _columns(X, (1, 2))
    with plot(ax, (5.6, 3.9) if len(names) == 2 else (8.4, 1.7)) as ax:
        if len(names) == 1:
            values = np.column_stack([values, np.zeros(len(values))])
            ax.set_yticks([])
            ax.spines["left"].set_visible(False)
        key(ax, _scatter(ax, values, y, weights), **BESIDE)
        label_axes(ax, names[0], names[1] if len(names) == 2 else "", title)
        return shown(ax)


def boundary(
    models: Any, X: Any, y: Any, weights: Any = None, *, title: str = "", ax: Axes | None = None
) -> Drawn:
    """What a classifier predicts all over the plane, or each of {name: classifier} side by side.

    weights: one for each point, or {name: weights} to give each classifier its own.
    """
    values, names = _columns(X, (2,))
    models, classes = named(models), np.unique(y)
    margin = np.where(np.ptp(values, axis=0) > 0, 0.06 * np.ptp(values, axis=0), 1)
    low, high = values.min(axis=0) - margin, values.max(axis=0) + margin
    across, up = np.meshgrid(*np.linspace(low, high, CELLS).T)
    grid = np.column_stack([across.ravel(), up.ravel()])
    # The last tint, white, is for a label that no point has.
    tints = 0.8 + 0.2 * np.array([to_rgb(_look(k)[0]) for k in range(len(classes))] + [(1, 1, 1)])
    size = (5.6, 3.9) if len(models) == 1 else (4.4, 3.9 if len(models) < 4 else 3.1)
    with panels(ax, len(models), size) as axes:
        for ax, (name, model) in zip(axes, models.items(), strict=True):
            k = class_numbers(classes, predictions(model, grid), unseen_ok=True).reshape(
                across.shape
            )
            extent = (low[0], high[0], low[1], high[1])
            ax.imshow(tints[k], extent=extent, origin="lower", aspect="auto")
            for region in np.unique(k)[1:]:
                ax.contour(across, up, k == region, [0.5], colors=MUTED, linewidths=1)
            own = weights.get(name) if isinstance(weights, dict) else weights
            marks = _scatter(ax, values, y, own, 1 / len(models) ** 0.5)
            label_axes(ax, names[0], names[1] if ax is axes[0] else "", name or title)
            ax.tick_params(labelleft=ax is axes[0])
        key(axes[-1], marks, **BESIDE)
        return shown(axes[0])


def predictions(model: Any, X: np.ndarray) -> np.ndarray:
    """Ask a model about bare numbers, under the column names that it was fitted with, if any."""
    if (names := getattr(model, "feature_names_in_", None)) is None:
        return np.asarray(model.predict(X))
    import pandas as pd  # the model was fitted to a DataFrame, so pandas is loaded already

    return np.asarray(model.predict(pd.DataFrame(X, columns=names)))


def _columns(X: Any, allowed: tuple[int, ...]) -> tuple[np.ndarray, list[Any]]:
    values = np.asarray(X, dtype=float).reshape(len(X), -1)
    if values.shape[1] not in allowed:
        raise ValueError(
            tr("The plane shows two features, and X has {d}. Choose two.", d=values.shape[1])
        )
    if not np.isfinite(values).all():
        raise ValueError(tr("X holds NaN or infinity. Fill it in, or drop the row."))
    return values, list(getattr(X, "columns", default_names(values.shape[1])))


def _look(k: int) -> tuple[str, str]:
    """Class k's colour and shape. Past the sixth class, the two are paired in new ways."""
    return LIGHT["classes"][k % 6], MARKERS[(k + k // 6) % 6]


def _scatter(
    ax: Axes, values: np.ndarray, y: Any, weights: Any, scale: float = 1
) -> dict[str, Line2D]:
    classes, y = np.unique(y, return_inverse=True)
    w = np.ones(len(y)) if weights is None else np.asarray(weights, dtype=float)
    if not len(values) == len(y) == len(w):
        raise ValueError(tr("X, y and the weights must have one entry for each point."))
    usual = scale * np.clip(9000 / len(y), 8, 130)
    area = np.maximum(w * min(usual / w.mean(), 900 / w.max()), 4)  # the lightest stay visible
    signed = classes.tolist() == [-1, 1]
    marks = {}
    for k, label in enumerate(["−1", "+1"] if signed else classes):
        ink, shape = _look(k)
        look: Any = {"color": ink, "edgecolors": "white", "linewidths": 0.5, "alpha": 0.9}
        ax.scatter(
            values[y == k, 0], values[y == k, 1], area[y == k], marker=shape, zorder=3, **look
        )
        marks[str(label)] = Line2D([], [], color=ink, marker=shape, linestyle="", markersize=9)
    return marks
