"""Predicted numbers beside true ones."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..language import tr, tr_in
from .canvas import INK, MUTED, Drawn, colour, label_axes, label_ends, named, plot, shown
from .plane import predictions


def fit(
    x: Any,
    y: Any,
    models: Any,
    xlabel: str = "x",
    ylabel: str = "y",
    *,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """Points of one feature, and the curve of each of {name: model, or function of a flat x}."""
    x = np.asarray(x, dtype=float).ravel()
    if len(x) != len(y):
        raise ValueError(tr("x must be one feature, with one value for each y."))
    grid = np.linspace(x.min() - 0.03 * np.ptp(x), x.max() + 0.03 * np.ptp(x), 1000)
    with plot(ax) as ax:
        ax.scatter(x, y, s=np.clip(2500 / len(x), 8, 70), color=MUTED, alpha=0.7, linewidths=0)
        ends = []
        for k, (name, model) in enumerate(named(models).items()):
            curve = predictions(model, grid[:, None]) if hasattr(model, "predict") else model(grid)
            curve = np.broadcast_to(np.ravel(curve), grid.shape)
            ax.plot(grid, curve, color=colour(k))
            ends.append((name, curve[-1], colour(k)))
        ax.margins(x=0 if ends else 0.03)  # a curve already reaches past the points
        label_axes(ax, xlabel, ylabel, title)
        label_ends(ax, ends)
        return shown(ax)


def residuals(y: Any, predicted: Any, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """Each true value less its prediction, against the prediction."""
    y, predicted = np.asarray(y, dtype=float), np.asarray(predicted, dtype=float)
    if y.shape != predicted.shape:
        raise ValueError(
            tr(
                "y has shape {y}, but the predictions have {predicted}.",
                y=y.shape,
                predicted=predicted.shape,
            )
        )
    with plot(ax) as ax:
        look = {"color": colour(0), "alpha": np.clip(1000 / len(y), 0.08, 0.6), "linewidths": 0}
        ax.scatter(predicted, y - predicted, s=np.clip(8000 / len(y), 6, 50), **look)
        ax.axhline(0, color=INK, linewidth=1.2)
        label_axes(ax, tr_in("in a picture", "predicted"), tr("true − predicted"), title)
        return shown(ax)
