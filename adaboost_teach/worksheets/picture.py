"""A problem's points: as a table, and as a drawing in one colour, which survives a photocopier."""

import base64
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from typing import NamedTuple

import numpy as np

from ..document import width
from ..hand import Problem, Step
from ..hand.problem import cell_text
from ..hand.working.updating import numbered
from ..language import later, tr
from ..words import minus, sub

# In pixels, from the top left corner of the axes.
STEP = 36  # from one tick to the next
MARGIN = 25  # from the first tick to the edge
POINT = 20  # the room that a point takes
LETTER = 7

DESCRIPTION = later("The points of the table")


class Line(NamedTuple):
    u: float
    v: float
    to_u: float
    to_v: float
    look: str  # "axis", "grid" or "cut"


class Words(NamedTuple):
    """Text, by its middle."""

    u: float
    v: float
    text: str


class Point(NamedTuple):
    u: float
    v: float
    label: int


Mark = Line | Words | Point


def given(table: Problem) -> list[list[str]]:
    """Rows that start with their label. Points are numbered, unless x alone tells them apart."""
    N = len(table.y)
    numbers = [] if table.goes_by_x else [numbered(N)]
    features = [[name, *table.cells(j)] for j, name in enumerate(table.names)]
    return [*numbers, *features, ["y", *(minus(label, "+") for label in table.y)]]


def drawing(table: Problem, cuts: Sequence[Step] = ()) -> list[Mark]:
    """The axes and the points, with a dashed line for the stump of each of `cuts`."""
    on_a_line = len(table.names) == 1
    ticks = [_ticks(x, 16 if on_a_line else 8) for x in table.X.T]

    def place(j: int, value: float) -> float:
        along = np.arange(len(ticks[j])) * STEP + MARGIN
        return float(np.interp(value, ticks[j], along[::-1] if j else along))

    us = [place(0, x) for x in table.X[:, 0]]
    vs = _stacked(us) if on_a_line else [place(1, x) for x in table.X[:, 1]]
    right = place(0, ticks[0][-1]) + MARGIN
    bottom = (max(vs) if on_a_line else place(1, ticks[1][0])) + MARGIN

    def across(j: int, value: float, look: str) -> Line:
        at = place(j, value)
        return Line(0, at, right, at, look) if j else Line(at, 0, at, bottom, look)

    marks: list[Mark] = [Line(0, bottom, right, bottom, "axis")]
    marks.append(_beside(right, bottom, table.names[0], +1))
    if not on_a_line:
        marks += [Line(0, 0, 0, bottom, "axis"), _beside(0, -9, table.names[1], -1)]
    for j, values in enumerate(ticks):
        for k, value in enumerate(values):
            line, text = across(j, value, "grid"), cell_text(value)
            marks.append(line)
            if j:
                marks.append(_beside(0, line.v, text, -1))
            elif k % math.ceil(max(len(cell_text(t)) for t in values) * LETTER / STEP) == 0:
                marks.append(Words(line.u, bottom + 11, text))
    names: defaultdict[Line, str] = defaultdict(str)  # a threshold may serve in several rounds
    for step in cuts:
        G = step.stump
        if G.feature is not None and G.threshold is not None:
            names[across(G.feature, G.threshold, "cut")] += f"G{sub(step.m)}"
    for line, name in names.items():
        marks += [line, _beside(right, line.v, name, +1) if line.v else Words(line.u, -9, name)]
    marks += map(Point, us, vs, table.y.tolist())
    return marks if on_a_line else [*marks, *_numbers(us, vs)]


def _ticks(x: np.ndarray, most: int) -> list[float]:
    """About `most` round numbers or fewer, which take in all of x. Whole x gets whole ticks."""
    least = (x.max() - x.min()) / (most - 1) or 1
    if (x == x.round()).all():
        least = max(least, 1)
    power = 10.0 ** math.floor(math.log10(least))
    step = next(k * power for k in (1, 2, 5, 10) if k * power >= least)
    first, last = math.floor(x.min() / step + 1e-9), math.ceil(x.max() / step - 1e-9)
    return [k * step for k in range(first, last + 1)]


def _stacked(us: Sequence[float]) -> list[float]:
    """On a line, a point that would cover another goes above it."""
    levels: list[int] = []
    for u in us:
        taken = {level for other, level in zip(us, levels, strict=False) if abs(u - other) < POINT}
        levels.append(min(set(range(len(us))) - taken))
    return [MARGIN + POINT * (max(levels) - level) for level in levels]


def _numbers(us: Sequence[float], vs: Sequence[float]) -> Iterator[Words]:
    here = defaultdict(list)
    for number, spot in enumerate(zip(us, vs, strict=True), start=1):
        here[spot].append(str(number))
    return (_beside(u + 3, v - 11, ",".join(numbers), +1) for (u, v), numbers in here.items())


def _beside(u: float, v: float, text: str, side: int) -> Words:
    return Words(u + side * (6 + width(text) * LETTER / 2), v, text)


def as_svg(marks: Sequence[Mark]) -> str:
    """Full circles for +1 and open squares for −1."""
    words = [mark for mark in marks if isinstance(mark, Words)]
    left = min(0, *(w.u - width(w.text) * LETTER * 0.7 for w in words)) - 4
    across = max(w.u + width(w.text) * LETTER * 0.7 for w in words) + 4 - left
    box = f"{left:.0f} -20 {across:.0f} {max(w.v for w in words) + 29:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" width="{across:.0f}" '
        f'style="max-width:100%" role="img" aria-label="{tr(DESCRIPTION)}" font-size="13" '
        f'fill="currentColor" text-anchor="middle">{"".join(map(_svg, marks))}</svg>'
    )


def _svg(mark: Mark) -> str:
    at, ink = f"{mark.u:.0f} {mark.v:.0f}", 'fill="none" stroke="currentColor"'
    if isinstance(mark, Words):
        return f'<text x="{mark.u:.0f}" y="{mark.v + 4:.0f}">{escape(mark.text)}</text>'
    if isinstance(mark, Line):
        look = {"axis": "", "grid": 'stroke-opacity=".2"', "cut": 'stroke-dasharray="6 4"'}
        return f'<path d="M{at}L{mark.to_u:.0f} {mark.to_v:.0f}" {ink} {look[mark.look]}/>'
    plus = "M-5-1h4v-4h2v4h4v2h-4v4h-2v-4h-4z"  # a hole, so it takes the colour of the page
    disc = f'<path fill-rule="evenodd" d="M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0{plus}"/>'
    square = f'<path d="M-8-8H8V8H-8zM-4.5 0h9" {ink} stroke-width="1.6"/>'
    return f'<g transform="translate({at})">{disc if mark.label > 0 else square}</g>'


def as_image(svg: str) -> str:
    """JupyterLab strips SVG from an untrusted notebook, but leaves an <img> alone."""
    # An image cannot see the page's colours or fonts, so it brings its own.
    inked = svg.replace("<svg ", '<svg font-family="sans-serif" ', 1)
    source = "data:image/svg+xml;base64," + base64.b64encode(inked.encode()).decode()
    look = "background-color:white;padding:6px;max-width:100%"
    return f'<img src="{source}" alt="{tr(DESCRIPTION)}" style="{look}">'
