"""Many numbers at a glance: bars, histograms, scores over repeated splits, and margins."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..language import tr, tr_in
from ..learners.names import default_names
from ..views.fonts import drawable
from .canvas import (
    DASHES,
    GRID,
    INK,
    WIDE,
    Drawn,
    as_percent,
    brief,
    colour,
    key,
    label_axes,
    named,
    plot,
    shown,
)


def bars(
    values: Any,
    xlabel: str = "",
    *,
    percent: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """{name: value}, or a Series, as bars from the top down, each with its value written on."""
    values = dict(values)
    with plot(ax, _size(len(values), 0.3)) as ax:
        drawn = ax.barh(range(len(values)), list(values.values()), color=colour(0), height=0.7)
        ax.bar_label(drawn, [_written(value, percent) for value in values.values()], padding=4)
        ax.margins(x=0.14)
        _rows(ax, values)
        ax.set_xticks([])
        ax.spines["bottom"].set_visible(False)
        label_axes(ax, xlabel, title=title)
        return shown(ax)


def importances(model: Any, top: int = 10, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """The `top` features of a fitted model, by `feature_importances_`."""
    shares = np.asarray(model.feature_importances_)
    names = getattr(model, "feature_names_in_", default_names(len(shares)))
    best = {names[j]: shares[j] for j in np.argsort(-shares, kind="stable")[:top]}
    with drawable():
        return bars(best, tr_in("in a picture", "importance"), percent=True, title=title, ax=ax)


def spread(
    scores: Mapping[Any, Any],
    xlabel: str = "",
    *,
    percent: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """{name: scores over repeated splits}: a dot for each score, and mean ± standard deviation."""
    largest = max((np.abs(values).max() for values in scores.values()), default=0) or 1
    form = ".1%" if percent else f",.{max(0, 2 - int(np.floor(np.log10(largest))))}f"  # 3 digits
    with plot(ax, _size(len(scores), 0.6)) as ax:
        for k, values in enumerate(np.asarray(v, dtype=float) for v in scores.values()):
            apart = np.random.default_rng(0).uniform(-0.25, 0.25, len(values))  # equal scores
            ax.scatter(values, k + apart, s=36, color=colour(k), alpha=0.55, linewidths=0)
            ax.plot([values.mean()] * 2, [k - 0.35, k + 0.35], color=INK)
            text = format(values.mean(), form)
            if len(values) > 1:
                text += f" ± {values.std(ddof=1):{form}}"
            ax.text(1.02, k, text, va="center", transform=ax.get_yaxis_transform())
        _rows(ax, scores)
        if percent:
            ax.xaxis.set_major_formatter(as_percent)
        ax.grid(axis="x", color=GRID)
        ax.set_axisbelow(True)
        label_axes(ax, xlabel, title=title)
        return shown(ax)


def histogram(
    values: Any,
    xlabel: str = "",
    bins: Any = 30,
    logx: bool = False,
    reference: Mapping[str, float] | None = None,
    *,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """A histogram, or {name: values} overlaid on the same bins. reference: {name: place on x}."""
    groups = {name: np.asarray(v, dtype=float).ravel() for name, v in named(values).items()}
    everything = np.concatenate(list(groups.values()))
    if logx and np.isscalar(bins):
        if everything.min() <= 0:
            raise ValueError(tr("A log scale cannot show values of 0 or less."))
        bins = 10 ** np.histogram_bin_edges(np.log10(everything), bins)
        bins[[0, -1]] *= [1 - 1e-9, 1 + 1e-9]  # rounding must not lose the extremes
    edges = np.histogram_bin_edges(everything, bins)
    with plot(ax) as ax:
        marks = {}
        for k, (name, group) in enumerate(groups.items()):
            look: Any = {"facecolor": (colour(k), 0.35), "edgecolor": colour(k), "linewidth": 2}
            counts = np.histogram(group, edges)[0]
            marks[name] = ax.stairs(counts, edges, fill=True, linestyle=DASHES[k % 4], **look)
        for name, place in (reference or {}).items():
            ax.axvline(place, color=INK, linestyle=":", linewidth=1.5)
            ax.text(place, 1.01, brief(name), ha="center", transform=ax.get_xaxis_transform())
        ax.set_xscale("log" if logx else "linear")
        key(ax, marks)
        label_axes(ax, xlabel, tr_in("in a picture", "count"), title)
        return shown(ax)


def margins(values: Any, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """Margins, or {name: margins}, as the share of points at or below each margin."""
    with plot(ax) as ax:
        marks = {}
        for k, (name, group) in enumerate(named(values).items()):
            levels, counts = np.unique(group, return_counts=True)
            x = [min(-1, levels[0]), *levels, max(1, levels[-1])]
            share = [0, *counts.cumsum() / counts.sum(), 1]
            (marks[name],) = ax.step(x, share, DASHES[k % 4], where="post", color=colour(k))
        ax.axvline(0, color=INK, linewidth=0.8, zorder=0)
        ax.margins(x=0.01)
        ax.yaxis.set_major_formatter(as_percent)
        key(ax, marks, loc="upper left")
        label_axes(
            ax, tr("margin, which is negative for a mistake"), tr("points at or below"), title
        )
        return shown(ax)


def _size(rows: int, each: float) -> tuple[float, float]:
    return WIDE[0], max(min(1 + each * rows, 4), 0.24 * rows)


def _rows(ax: Axes, names: Mapping[Any, Any]) -> None:
    ax.set_yticks(range(len(names)), [brief(name) for name in names])
    ax.set_ylim(len(names) - 0.5, -0.5)
    ax.tick_params(axis="y", length=0)


def _written(value: float, percent: bool) -> str:
    if percent:
        return f"{value:.1%}"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.3g}"
