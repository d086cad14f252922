"""How a classifier's answers compare with the truth."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap

from ..document import width
from ..language import tr, tr_in
from ..views.roc import area_under, roc_points
from .canvas import (
    DASHES,
    MUTED,
    Drawn,
    as_percent,
    brief,
    colour,
    key,
    label_axes,
    named,
    panels,
    plot,
    shown,
)

MOST_CLASSES = 30


def confusion(y: Any, predicted: Any, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """Counts of true against predicted classes, or of each of {name: predicted} side by side.

    Right answers are blue and wrong ones red, each shaded on its own scale.
    """
    guesses = {name: np.asarray(guess) for name, guess in named(predicted).items()}
    if any(len(guess) != len(y) for guess in guesses.values()):
        raise ValueError(tr("y and the predictions must have one entry for each point."))
    labels = np.concatenate([np.asarray(y), *guesses.values()])
    classes, numbers = np.unique(labels, return_inverse=True)
    K = len(classes)
    if K > MOST_CLASSES:
        raise ValueError(
            tr("A confusion matrix shows up to {most} classes, not {K}.", most=MOST_CLASSES, K=K)
        )
    truth, *answers = numbers.reshape(-1, len(y))
    tables = np.array([np.bincount(truth * K + a, minlength=K * K).reshape(K, K) for a in answers])
    right = np.eye(K, dtype=bool)
    shades = np.where(right, tables, -tables) / np.where(
        right, tables.max(), max(np.where(right, 0, tables).max(), tables.max() / 10)
    )
    size = (4.4, 3.2) if K <= 3 else (5.2, 4.0) if K <= 12 else (9.5, 4.6)
    with panels(ax, len(tables), size) as axes:
        for ax, name, table, shade in zip(axes, guesses, tables, shades, strict=True):
            _matrix(ax, table, shade, [brief(label, 16) for label in classes])
            label_axes(
                ax,
                tr_in("a class", "predicted"),
                tr_in("a class", "true") if ax is axes[0] else "",
                name or title,
            )
            ax.tick_params(labelleft=ax is axes[0])
        return shown(axes[0])


def _matrix(ax: Axes, table: np.ndarray, shade: np.ndarray, names: list[str]) -> None:
    K = len(names)
    tints = LinearSegmentedColormap.from_list("", ["#f0a673", "white", "#7fb8d8"])
    ax.imshow(shade, cmap=tints, vmin=-1, vmax=1, aspect="auto")
    size = 15 if K <= 5 else 11 if K <= 12 else 8.5
    for (i, j), count in np.ndenumerate(table):
        if count or K <= 5:
            ax.text(j, i, f"{count:,}", ha="center", va="center", size=size, in_layout=False)
    slant: Any = {"rotation": 35, "ha": "right", "rotation_mode": "anchor"}
    crowded = max(map(width, names)) > max(2, 27 // K)
    ax.set_xticks(range(K), names, **(slant if crowded else {}))
    ax.set_yticks(range(K), names)
    ax.tick_params(length=0, labelsize=min(13, size + 1))
    ax.spines[:].set_visible(True)


def roc(y: Any, scores: Any, positive: Any, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """The ROC curve of scores, or of {name: scores}, where high means the class `positive`."""
    is_positive = np.asarray(y) == positive
    if is_positive.all() or not is_positive.any():
        raise ValueError(
            tr("An ROC curve needs both {positive!r} and another label in y.", positive=positive)
        )
    with plot(ax, (7.4, 4.0)) as ax:
        marks = {}
        for k, (name, values) in enumerate(named(scores).items()):
            false, true = roc_points(is_positive, values)
            area = f"AUC {area_under(false, true):.3f}"
            label = area if name == "" else tr("{name}: {area}", name=name, area=area)
            (marks[label],) = ax.plot(false, true, DASHES[k % 4], color=colour(k), clip_on=False)
        (marks[tr_in("in a picture", "guessing")],) = ax.plot(
            [0, 1], [0, 1], ":", color=MUTED, linewidth=1.5
        )
        ax.set(xlim=(0, 1), ylim=(0, 1), aspect="equal", anchor="W")
        for axis in (ax.xaxis, ax.yaxis):
            axis.set_major_formatter(as_percent)
        key(ax, marks, loc="lower left", bbox_to_anchor=(1, 0))
        label_axes(ax, tr("false positive rate"), tr("true positive rate"), title)
        return shown(ax)
