"""Curves: any that you like, error by round, and the four losses."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter

from ..boosting import normaliser
from ..language import tr, tr_in
from ..losses import SCORE_LOSSES
from ..views.palette import LIGHT, LOSS_COLOURS
from ..views.parts import term
from .canvas import (
    GRID,
    INK,
    MUTED,
    Drawn,
    as_percent,
    colour,
    label_axes,
    label_ends,
    named,
    plot,
    shown,
)

Pair = tuple[Any, Any]


def curves(
    lines: Any,
    x: Any = None,
    xlabel: str | None = None,
    ylabel: str = "",
    logx: bool = False,
    logy: bool = False,
    reference: Mapping[str, float] | None = None,
    *,
    percent: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """{name: values} against x, which is 1, 2, 3, … by default, and is labelled "round".

    A repeats × points array is drawn as its mean, in a band of ± one standard deviation.
    reference: {name: level}, drawn as dotted lines. percent: write 0.25 as 25%.
    """
    with plot(ax) as ax:
        ends, inks = [], _usual_inks()
        for k, (name, values) in enumerate(named(lines).items()):
            ink = inks.get(name) or colour(k)
            ends.append((name, _line(ax, x, values, ink), ink))
        for name, level in (reference or {}).items():
            ax.axhline(level, color=INK, linestyle=":", linewidth=1.5)
            ends.append((name, level, INK))
        _scales(ax, logx, logy, percent, whole_x=x is None or np.asarray(x).dtype.kind in "iu")
        label_axes(ax, term("round") if xlabel is None else xlabel, ylabel, title)
        label_ends(ax, ends)
        return shown(ax)


def errors(
    models: Any,
    train: Pair | None = None,
    test: Pair | None = None,
    bound: bool = False,
    log: bool = False,
    *,
    logy: bool = False,
    title: str = "",
    ax: Axes | None = None,
) -> Drawn:
    """The error of a model, or of {name: model}, after each round. train and test are (X, y).

    It is the share of mistakes, or in regression the root mean squared error. A model without
    `staged_predict` is drawn as a level line. bound: add ∏Z, which the training error never passes.
    log: put the rounds on a log scale. logy: put the error on one.
    """
    parts = {part: rows for part, rows in (("train", train), ("test", test)) if rows is not None}
    if not parts:
        raise ValueError(tr("Give the rows to measure on: train=(X, y), test=(X, y), or both."))
    models = named(models)
    regression = any(map(_predicts_numbers, models.values()))
    with plot(ax) as ax:
        ends = []
        for k, (name, model) in enumerate(models.items()):
            lines = {part: _staged_errors(model, *rows) for part, rows in parts.items()}
            for part, values in (lines | ({"bound": _bound(model)} if bound else {})).items():
                ink = LIGHT[part] if len(models) == 1 else colour(k)
                dash = {"bound": ":", "train": "--" if test else "-", "test": "-"}[part]
                if hasattr(model, "staged_predict"):
                    _line(ax, None, values, ink, dash)
                else:
                    ax.axhline(values[0], color=ink, linestyle=dash, linewidth=1.5)
                label = _curve_name(name, term(part), alone=len(parts) == 1 and not bound)
                ends.append((label, values[-1], ink))
        _scales(ax, log, logy, percent=not regression, whole_x=True)
        if not logy:
            top = 1.04 * ax.get_ylim()[1]
            ax.set_ylim(-0.02 * top, top)  # so that an error of 0 clears the axis
        only = next(iter(parts)) if len(parts) == 1 and not bound else None
        label_axes(ax, term("round"), _error_label(only, regression), title)
        label_ends(ax, ends)
        return shown(ax)


def losses(*, ax: Axes | None = None) -> Drawn:
    """The 0/1, exponential, logistic and hinge losses against y f(x). All are 1 at y f(x) = 0."""
    yf = np.union1d(np.linspace(-2, 2, 401), [0, 1e-9])  # so that the step is upright
    named_at = {"0/1": -1.95, "exponential": -1.45, "logistic": 1.2, "hinge": -1.95}
    with plot(ax) as ax:
        for name, loss in SCORE_LOSSES.items():
            ink, at = LIGHT[LOSS_COLOURS[name]], named_at[name]
            ax.plot(yf, loss(yf), color=ink, label=name)
            ax.text(at + 0.05, np.interp(at, yf, loss(yf)) + 0.15, term(name), color=ink)
        ax.axvline(0, color=MUTED, linewidth=0.8, zorder=0)
        ax.set(xlim=(-2, 2), ylim=(-0.1, 5))
        label_axes(ax, tr("y f(x), which is negative for a mistake"), tr_in("in a picture", "loss"))
        return shown(ax)


def _usual_inks() -> dict[str, str]:
    """Three curves have one colour throughout the course, by their name in either language."""
    roles = {"train": "train", "test": "test", "bound": "bound"}
    roles |= {term("train"): "train", term("test"): "test", tr_in("in a picture", "bound"): "bound"}
    return {name: LIGHT[role] for name, role in roles.items()}


def _curve_name(model: object, part: str, alone: bool) -> str:
    if model == "":
        return part
    return str(model) if alone else tr("{model}, {part}", model=model, part=part)


def _error_label(part: str | None, regression: bool) -> str:
    """`part` is the rows that every curve is measured on, if they all share them."""
    labels = {
        None: (tr_in("an axis", "error"), tr("RMS error")),
        "train": (tr("train error"), tr("train RMS error")),
        "test": (tr("test error"), tr("test RMS error")),
    }
    return labels[part][regression]


def _line(ax: Axes, x: Any, values: Any, ink: str, dash: str = "-") -> float:
    """Draw one line or band, and return the height at which it ends."""
    runs = np.atleast_2d(np.asarray(values, dtype=float))
    mean = runs.mean(axis=0)
    x = np.arange(1, len(mean) + 1) if x is None else np.asarray(x)
    if len(x) < len(mean) or not len(mean):
        raise ValueError(
            tr("A curve has {values} values, but x has {x}.", values=len(mean), x=len(x))
        )
    x = x[: len(mean)]  # boosting may stop early
    ax.plot(x, mean, color=ink, linestyle=dash, marker="o" if len(mean) <= 12 else "")
    if len(runs) > 1:
        sd = runs.std(axis=0, ddof=1)
        ax.fill_between(x, mean - sd, mean + sd, color=ink, alpha=0.15, linewidth=0)
    return float(mean[-1])


def _scales(ax: Axes, logx: bool, logy: bool, percent: bool, whole_x: bool) -> None:
    if logx:
        ax.set_xscale("log")
        if np.ptp(np.log10(ax.get_xlim())) < 3:
            ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
        ax.xaxis.set_major_formatter("{x:,.10g}")
        ax.xaxis.set_minor_formatter(NullFormatter())
    elif whole_x:
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    if logy:
        ax.set_yscale("log")
    elif percent:
        ax.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
        ax.yaxis.set_major_formatter(as_percent)
    ax.margins(x=0.01)
    ax.grid(axis="y", color=GRID)


def _predicts_numbers(model: Any) -> bool:
    return (
        hasattr(model, "__sklearn_tags__")
        and model.__sklearn_tags__().estimator_type == "regressor"
    )


def _staged_errors(model: Any, X: Any, y: Any) -> list[float]:
    y = np.asarray(y)
    stages = model.staged_predict(X) if hasattr(model, "staged_predict") else [model.predict(X)]
    if _predicts_numbers(model):
        return [float(np.sqrt(np.mean((y - predicted) ** 2))) for predicted in stages]
    return [float(np.mean(y != predicted)) for predicted in stages]


def _bound(model: Any) -> list[float]:
    if getattr(model, "algorithm", None) != "discrete":
        raise ValueError(tr("Only this package's discrete AdaBoostClassifier has the ∏Z bound."))
    alpha = model.alphas_.clip(max=700)  # a perfect learner's α may be huge, and its Z is then 0
    return np.cumprod(normaliser(model.errors_, alpha)).tolist()
