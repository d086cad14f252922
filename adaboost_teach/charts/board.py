"""The game between the points and the learners, as one table with its averages."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from ..language import tr, tr_in
from ..views.fonts import literal
from ..views.parts import term
from ..words import minus
from .canvas import GRID, INK, MUTED, Drawn, plot, shown

MOST_LEARNERS, MOST_POINTS = 8, 12


def game(
    answers: Mapping[Any, Any],
    y: Any,
    alphas: Any,
    w: Any,
    *,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """y G(x) for each of {learner: its ±1 answers}, with each point's margin and each learner's 2γ.

    alphas and w are divided by their sums. The smallest margin and the largest 2γ are framed.
    """
    table, shares, w = _checked(answers, y, alphas, w)
    K, N = table.shape
    with plot(ax, (8.4, 1.7 + 0.5 * K)) as ax:
        for (k, i), value in np.ndenumerate(table):
            fill, ink = (GRID, INK) if value > 0 else (INK, "white")
            ax.add_patch(Rectangle((i - 0.46, k - 0.44), 0.92, 0.88, color=fill, linewidth=0))
            _write(ax, i, k, minus(value, "+.0f"), color=ink)
        for k, (name, share) in enumerate(zip(answers, shares, strict=True)):
            _write(ax, -2.2, k, literal(name))
            _write(ax, -1.2, k, f"{share:.2f}")
        for i in range(N):
            _write(ax, i, -1.7, str(i), color=MUTED)
            _write(ax, i, -1, f"{w[i]:.2f}")
        margins, twice_edges = shares @ table, table @ w
        for i, margin in enumerate(margins):
            _write(ax, i, K, minus(margin, ".2f"), framed=np.isclose(margin, margins.min()))
        for k, value in enumerate(twice_edges):
            _write(ax, N + 0.2, k, minus(value, ".2f"), framed=np.isclose(value, twice_edges.max()))
        for row, name in [(-1.7, tr_in("in a picture", "point")), (-1, "w →"), (K, term("margin"))]:
            _write(ax, -1.2, row, name, color=MUTED)
        _write(ax, N + 0.2, -1, "2γ", color=MUTED)
        ax.text(
            -2.9, (K - 1) / 2, tr("share of α"), color=MUTED, rotation=90, ha="center", va="center"
        )
        ax.set(xlim=(-3.2, N + 0.8), ylim=(K + 0.6, -2.1), title=literal(title))
        ax.set_axis_off()
        return shown(ax)


def _checked(answers: Mapping[Any, Any], y: Any, alphas: Any, w: Any) -> list[np.ndarray]:
    y, alphas, w = (np.asarray(values, dtype=float) for values in (y, alphas, w))
    if not (1 <= len(answers) <= MOST_LEARNERS and 1 <= y.size <= MOST_POINTS):
        raise ValueError(
            tr(
                "Give 1 to {learners} learners and 1 to {points} points.",
                learners=MOST_LEARNERS,
                points=MOST_POINTS,
            )
        )
    rows = [np.asarray(row, dtype=float) for row in answers.values()]
    if alphas.shape != (len(rows),) or any(row.shape != (y.size,) for row in [y, w, *rows]):
        raise ValueError(
            tr("Give one α for each learner, and one answer and weight for each point.")
        )
    if not np.isin([y, *rows], [-1, 1]).all():
        raise ValueError(tr("Every label and every answer must be −1 or +1."))
    if not all(values.min() >= 0 and 0 < values.sum() < np.inf for values in (alphas, w)):
        raise ValueError(
            tr("The coefficients and the weights must be 0 or more, with a positive sum.")
        )
    return [y * np.array(rows), alphas / alphas.sum(), w / w.sum()]


def _write(
    ax: Axes, x: float, row: float, text: str, color: str = INK, framed: Any = False
) -> None:
    frame = {"boxstyle": "round,pad=0.2", "fill": False, "color": INK} if framed else None
    ax.text(x, row, text, color=color, ha="center", va="center", bbox=frame)
