"""What every chart shares: its figure, its look, and names written beside its lines."""

import io
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..language import tr
from ..views import parts
from ..views.fonts import literal
from ..views.palette import LIGHT, style

WIDE = (8.4, 3.8)  # inches, at 100 pixels each
INK, MUTED, GRID = (LIGHT[name] for name in ("ink", "muted", "grid"))
DASHES = ["-", "--", "-.", ":"]


class Chart(Figure):
    """A figure that pyplot does not know of, so a notebook shows it once and then frees it."""

    def draw(self, renderer: Any) -> None:
        with style():  # ticks are made as late as this
            super().draw(renderer)

    def _repr_png_(self) -> bytes:
        file = io.BytesIO()
        self.savefig(file, format="png", dpi=100, metadata={"Software": None})
        return file.getvalue()

    def __repr__(self) -> str:
        return "<Chart>"


Drawn = Chart | Axes


@contextmanager
def sheet(size: tuple[float, float]) -> Iterator[Chart]:
    """A new figure, in the course's look."""
    with style():
        yield Chart(figsize=size, dpi=100, layout="constrained")


@contextmanager
def plot(ax: Axes | None, size: tuple[float, float] = WIDE) -> Iterator[Axes]:
    """The caller's axes, or new ones."""
    with panels(ax, 1, size) as (only,):
        yield only


@contextmanager
def panels(ax: Axes | None, count: int, size: tuple[float, float]) -> Iterator[list[Axes]]:
    """`count` plots side by side, each of `size` if there is room."""
    if count == 0:
        raise ValueError(tr("There is nothing to draw."))
    if ax is None:
        with sheet((min(size[0] * count, 11.5), size[1])) as figure:
            yield list(figure.subplots(1, count, squeeze=False)[0])
    elif count == 1:
        with style():
            yield [ax]
    else:
        raise ValueError(
            tr("One ax cannot hold {count} plots. Leave ax out, or draw each in turn.", count=count)
        )


def shown(ax: Axes) -> Drawn:
    """What a chart returns. Not a caller's own figure, which pyplot would then show twice."""
    return ax.figure if isinstance(ax.figure, Chart) else ax


def named(things: Any) -> Mapping[Any, Any]:
    """Charts take one thing or {name: thing}. A lone thing has the empty name."""
    return things if isinstance(things, Mapping) else {"": things}


def colour(k: int) -> str:
    """The colour of the k-th line."""
    blue_first = [LIGHT["classes"][1], LIGHT["classes"][0], *LIGHT["classes"][2:]]
    return blue_first[k % len(blue_first)]


def brief(text: object, most: int = 32) -> str:
    """A user's name for something, on one line and short enough to leave room for the plot."""
    return literal(parts.brief([str(text)], most)[0])


def as_percent(share: float, _: object = None) -> str:
    """A tick label: 5% for 0.05."""
    return f"{round(100 * share, 9):g}%"


def label_axes(ax: Axes, x: object = "", y: object = "", title: object = "") -> None:
    ax.set_xlabel(brief(x, 70))
    ax.set_ylabel(brief(y, 40))
    ax.set_title(literal(title))


def label_ends(ax: Axes, ends: Sequence[tuple[object, float, str]]) -> None:
    """Write each (name, height, colour) right of the plot, moved apart where names would touch."""
    low, high = ax.yaxis.get_transform().transform(ax.get_ylim())
    ends = sorted((end for end in reversed(ends) if end[0] != ""), key=lambda end: end[1])
    scaled = ax.yaxis.get_transform().transform([level for _, level, _ in ends])
    gaps = np.arange(len(ends)) * min(0.08, 1 / (len(ends) or 1))
    wanted = np.nan_to_num((scaled - low) / (high - low)).clip(0.02, 0.98) - gaps
    upward, downward = np.maximum.accumulate(wanted), np.minimum.accumulate(wanted[::-1])[::-1]
    heights = ((upward + downward) / 2).clip(0.02, 0.98 - gaps.max(initial=0)) + gaps
    for (name, _, ink), height in zip(ends, heights, strict=True):
        ax.text(1.01, height, brief(name), color=ink, va="center", transform=ax.transAxes)


def key(ax: Axes, marks: Mapping[Any, Any], **place: Any) -> None:
    """A legend of {name: mark}, for when names on the lines would collide."""
    if marks := {name: mark for name, mark in marks.items() if name != ""}:
        ax.legend(list(marks.values()), [brief(name, 44) for name in marks], **place)
