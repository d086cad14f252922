"""Pieces that several scenes share: thinning, keys, curves by round, and the cells of a field."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

from ..document import width
from ..language import plural, tr, tr_in
from ..learners.stump import Rule
from ..learners.tree import GrownTree
from .palette import GLYPHS
from .scene import Axis, Each, Mark, Panel, axis, boxes, curve, points, rules

MOST_DRAWN = 600
QUANTILES = np.linspace(0, 1, 201)


def thin(N: int, most: int = MOST_DRAWN) -> tuple[np.ndarray, str]:
    """The rows to draw, and what to say about it."""
    if most >= N:
        return np.arange(N), ""
    rows = np.sort(np.random.default_rng(0).choice(N, most, replace=False))
    return rows, tr("Drawing {most:,} of {N:,} points; the numbers count them all.", most=most, N=N)


def fewer_thresholds(some: int, every: int) -> str:
    note = tr("Offering {some} of {every:,} thresholds.", some=some, every=every)
    return note if some < every else ""


def brief(names: Sequence[str], most: int) -> list[str]:
    """Names cut, at the end or middle, to a width of `most`, or more if they then look alike."""
    names = [" ".join(name.split()) for name in names]  # on one line

    def cut(name: str, most: int, middle: bool) -> str:
        if width(name) <= most:
            return name
        tail = _start_of(name[::-1], most // 2)[::-1] if middle else ""
        return f"{_start_of(name, most - 1 - width(tail))}…{tail}"

    widths = range(most, min(4 * most, max(map(width, names), default=0)), 2)
    tries = ([cut(name, n, middle) for name in names] for n in widths for middle in (False, True))
    return next((short for short in tries if len(set(short)) == len(short)), list(names))


def _start_of(text: str, most: int) -> str:
    return next(text[:n] for n in range(most, -1, -1) if width(text[:n]) <= most)


def class_key(labels: Sequence[str]) -> list[tuple[Any, Any]]:
    key: list[tuple[Any, Any]] = [(f"{GLYPHS[k]} {label}", k) for k, label in enumerate(labels)]
    return key[::-1] if len(key) == 2 else key


def mistakes(counts: Iterable[int]) -> list[str]:
    """The key to the rings, with their number in each frame."""
    return [plural(n, "○ {n} mistake", "○ {n} mistakes") for n in counts]


def term(name: str) -> str:
    """How a curve, a loss or a quantity is labelled in every picture. Code knows it in English."""
    return {
        "train": tr_in("in a picture", "train"),
        "test": tr_in("in a picture", "test"),
        "bound": tr_in("in a picture", "bound ∏Z"),
        "round": tr_in("in a picture", "round"),
        "class": tr_in("in a picture", "class"),
        "weight": tr_in("in a picture", "weight"),
        "margin": tr_in("in a picture", "margin"),
        "residual": tr_in("in a picture", "residual"),
        "linear": tr_in("a loss", "linear"),
        "square": tr_in("a loss", "square"),
        "exponential": tr_in("a loss", "exponential"),
        "logistic": tr_in("a loss", "logistic"),
        "hinge": tr_in("a loss", "hinge"),
    }.get(name, name)


def tips(**values: Any) -> dict[str, Any]:
    """What hovering over a point shows."""
    return {term(name): value for name, value in values.items()}


def upright(name: str, x: Any, y: Axis, colour: str = "accent", **more: Any) -> Mark:
    return rules(name, x, x, y.low, y.high, colour, **more)


def level(name: str, y: Any, x: Axis, colour: str = "muted", **more: Any) -> Mark:
    return rules(name, x.low, x.high, y, y, colour, **{"width": 1} | more)


def staircase(edges: np.ndarray, heights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The corners of a curve that is level between neighbouring edges."""
    return np.repeat(edges, 2)[1:-1], np.repeat(heights, 2, axis=-1)


def by_round(
    name: str,
    title: str,
    series: Mapping[str, tuple[np.ndarray, Any]],
    form: str = ".1%",
    rounds: np.ndarray | None = None,
) -> Panel:
    """Curves, each given as label: (values, colour), with a cursor that can be dragged."""
    count = max(len(values) for values, _ in series.values())
    m = np.arange(1.0, count + 1) if rounds is None else rounds
    top = 1.08 * max(float(values.max()) for values, _ in series.values()) or 0.1
    x = axis(1 - 0.03 * m[-1], 1.03 * m[-1], term("round"), ".0f", 4)
    y = axis(-0.03 * top, top, form=".0%" if "%" in form and top > 0.05 else form)
    marks, key = [upright("cursor", Each(m), y, width=1.5, opacity=0.6)], []
    for label, (values, colour) in series.items():
        values = np.pad(values, (0, count - len(values)), "edge")  # a run that ended early
        dash = colour == "bound"
        marks.append(
            curve(label, m, values, colour, upto=Each(list(range(1, count + 1))), dash=dash)
        )
        marks.append(points(f"{label} now", Each(m), Each(values), colour, size=4.5))
        shown = term(label)
        key.append((Each([f"{shown} {v:{form}}" for v in values.tolist()]), colour))
    return Panel(name, title, x, y, marks, key, seek=("x", m))


def quantiles_of(margins: np.ndarray) -> np.ndarray:
    """The QUANTILES along the last axis. For this many, one sort is quicker than np.quantile."""
    places = np.ceil(QUANTILES * margins.shape[-1] - 1).clip(0).astype(int)
    return np.sort(margins)[..., places]


def margin_curve(name: str, quantiles: np.ndarray, colour: str, **more: Any) -> Mark:
    """The share of points at or below each margin, from each frame's QUANTILES of the margins."""
    ends = np.ones((len(quantiles), 1))
    x = np.hstack([-ends, quantiles, ends])
    return curve(name, Each(x), np.r_[0, QUANTILES, 1], colour, **more)


def margin_panel(title: str, curves: list[Mark], key: Any) -> Panel:
    x, y = axis(-1.03, 1.03, term("margin")), axis(-0.03, 1.03, form=".0%", count=4)
    wrong = boxes("wrong side", -1, 0, 0, 1, "muted", opacity=0.12)
    return Panel("margins", title, x, y, [wrong, *curves], key)


def cuts(learners: Iterable[Any], j: int, span: Axis, x: np.ndarray, most: int) -> np.ndarray:
    """Edges along feature j between which no learner changes its answer, as far as is known."""
    found: list[float] = []
    for G in learners:
        if isinstance(G, Rule):
            found += [G.threshold] if G.feature == j and G.threshold is not None else []
        elif isinstance(G, GrownTree):
            found += [node.value for node in G.nodes if node.feature == j]
        elif hasattr(getattr(G, "model", None), "tree_"):
            tree = G.named(None).tree_
            found += tree.threshold[tree.feature == j].tolist()
        else:  # we cannot see inside it, so try an even grid and the gaps between the points
            values = np.unique(x)
            gaps = (values[1:] + values[:-1]) / 2 if len(values) < most / 2 else []
            found = [*gaps, *np.linspace(span.low, span.high, most - len(gaps))]
            break
    edges = np.unique([span.low, *(t for t in found if span.low < t < span.high), span.high])
    return edges[np.unique(np.linspace(0, len(edges) - 1, most + 1).round().astype(int))]


def middles(edges: np.ndarray) -> np.ndarray:
    return edges[:-1] / 2 + edges[1:] / 2
