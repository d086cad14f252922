"""Each kind of mark in matplotlib, as player/marks.js draws it in the browser."""

from functools import lru_cache
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.collections import LineCollection, PathCollection, PolyCollection
from matplotlib.colors import to_rgba_array
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.patheffects import withStroke
from matplotlib.transforms import IdentityTransform

from .fonts import literal
from .palette import LIGHT, MARKERS, OUTLINES, TINTS
from .scene import SHADES, Mark

POINT = 0.72  # a pixel, in matplotlib's points
SHAPES = [
    Path([*OUTLINES[m], (0, 0)], closed=True) if m in OUTLINES else Path.unit_circle()
    for m in MARKERS
]
Spot = tuple[float, float, float, float]  # a text's middle, its width and its size
HALO = withStroke(linewidth=3, foreground=LIGHT["paper"], alpha=0.85)
RULER = RendererAgg(1, 1, 100)


@lru_cache(4096)
def breadth(text: str, size: float, bold: bool = False) -> float:
    """A text's width in pixels. Call it inside `style()`, which chooses the font."""
    font = FontProperties(size=size * POINT, weight="bold" if bold else "normal")
    drawn = literal(text).replace(r"\$", "$")
    return RULER.get_text_width_height_descent(drawn, font, ismath=False)[0]


def paint(colour: Any, opacity: Any = 1) -> np.ndarray:
    """RGBA rows for palette names or class numbers."""
    classes = LIGHT["classes"]
    names = np.atleast_1d(colour).tolist()
    rgba = to_rgba_array([LIGHT.get(c) or classes[int(c) % len(classes)] for c in names])
    rgba, opacity = np.broadcast_arrays(rgba, np.reshape(opacity, (-1, 1)))
    return np.hstack([rgba[:, :3], opacity[:, :1]])


def draw(ax: Axes, mark: Mark, unit: float) -> None:
    if mark["kind"] in KINDS and np.any(mark["opacity"]) and np.size(mark.get("x", 1)):
        order = {"zorder": 2 + len(ax.get_children()) / 100}  # as listed, whatever their kind
        KINDS[mark["kind"]](ax, mark, unit, order)


def _columns(mark: Mark, names: str) -> Any:
    return np.broadcast_arrays(*(np.atleast_1d(mark[name]) for name in names.split()))


def _lines(ax: Axes, lines: Any, mark: Mark, unit: float, order: Any, fade: float = 1) -> None:
    look = {
        "colors": paint(mark["colour"], fade * np.asarray(mark["opacity"])),
        "linewidths": np.multiply(mark["width"], unit * POINT),
        "linestyles": "--" if mark["dash"] else "-",
    }
    ax.add_collection(LineCollection(lines, capstyle="round", **look, **order), autolim=False)


def _points(ax: Axes, mark: Mark, unit: float, order: Any) -> None:
    x, y, size, weight, ring, colour = _columns(mark, "x y size weight ring colour")
    r, ring, xy = np.maximum(2, unit * size * np.sqrt(weight)), ring > 0, np.column_stack([x, y])
    shapes = [SHAPES[1 if isinstance(c, str) else int(c) % len(SHAPES)] for c in colour.tolist()]
    wide, pen = (1.3 * r + np.minimum(2, r / 3))[ring], POINT * np.clip(r / 3, 0.6, 2)[ring]
    layers = [
        (shapes, r, xy, paint(colour, mark["opacity"]), LIGHT["paper"], 0.5),
        (SHAPES[1:2], wide, xy[ring], "none", LIGHT["mistake"], pen),
    ]
    for paths, radii, places, face, edge, width in layers[: 1 + int(ring.any())]:
        look = {"facecolors": face, "edgecolors": edge, "linewidths": width, "clip_on": False}
        place = {"offsets": places, "offset_transform": ax.transData}
        dots = PathCollection(paths, (radii * POINT) ** 2, **place, **look, **order)
        dots.set_transform(IdentityTransform())
        ax.add_collection(dots, autolim=False)


def _boxes(ax: Axes, mark: Mark, unit: float, order: Any) -> None:
    x, x2, y, y2 = _columns(mark, "x x2 y y2")
    corners = np.transpose([(x, y), (x2, y), (x2, y2), (x, y2)], (2, 0, 1))
    faces = paint(mark["colour"], mark["opacity"])
    ax.add_collection(PolyCollection(list(corners), fc=faces, lw=0, **order), autolim=False)


def _rules(ax: Axes, mark: Mark, unit: float, order: Any) -> None:
    _lines(ax, np.transpose(_columns(mark, "x y x2 y2")).reshape(-1, 2, 2), mark, unit, order)


def _curve(ax: Axes, mark: Mark, unit: float, order: Any) -> None:
    corners = np.transpose(_columns(mark, "x y"))
    if mark["upto"] is not None:
        _lines(ax, [corners], mark, unit, order, fade=0.22)
    _lines(ax, [corners[: mark["upto"]]], mark, unit, order)


def write_words(ax: Axes, marks: list[Mark], unit: float) -> None:
    """All of a panel's words, since each must keep clear of the others."""
    taken: list[Spot] = []
    for mark in marks:
        size = 0.92 * mark["size"] * unit  # DejaVu Sans runs wide
        rows = zip(*_columns(mark, "x y text lift colour opacity bold"), strict=True)
        for x, y, text, lift, colour, opacity, bold in sorted(rows, key=lambda row: not row[-1]):
            (u, v), width = ax.transData.transform((x, y)), breadth(str(text), size, bool(bold))
            u += {"start": 0.5, "middle": 0, "end": -0.5}[mark["anchor"]] * width
            lines = np.array([0, 1, 2, -1] if mark["dodge"] else [0]) * (-1 if lift < 0 else 1)
            heights = v + lift * unit + 1.15 * size * lines
            if text and opacity and (place := _settle(ax, u, heights, width, size, taken)):
                look = {"color": paint(colour, opacity)[0], "weight": "bold" if bold else "normal"}
                look |= {"size": size * POINT, "ha": "center", "va": "center_baseline", "zorder": 5}
                look["path_effects"] = [HALO] * mark["dodge"]  # these may stand on a line or a bar
                x, y = ax.transData.inverted().transform(place)
                ax.text(x, y, literal(text), **look)


def _settle(
    ax: Axes, u: float, heights: np.ndarray, width: float, size: float, taken: list[Spot]
) -> tuple[float, float] | None:
    """The middle of a text: inside the axes, and at the first of these heights that is free."""
    left, bottom, right, top = ax.bbox.padded(4).extents
    x = min(max(u, left + width / 2), right - width / 2)
    near = [(y, s) for x2, y, w, s in taken if abs(x - x2) <= (width + w) / 2 + 0.3 * size]
    for y in heights.clip(bottom + 0.6 * size, top - 0.6 * size):
        if all(abs(y - y2) >= 0.55 * (size + s) for y2, s in near) and width <= right - left:
            taken.append((x, y, width, size))
            return x, y
    return None


def _regions(ax: Axes, mark: Mark, unit: float, order: Any) -> None:
    xs, ys = np.asarray(mark["xs"]), np.asarray(mark["ys"])
    kind, shade = np.divmod(np.reshape(mark["cells"], (len(ys) - 1, -1)), SHADES)
    if mark["fill"]:
        tint = np.take(TINTS, shade)[..., None]
        rgb = 1 - tint * (1 - paint(np.arange(kind.max() + 1))[kind, :3])
        ax.pcolormesh(xs, ys, rgb, rasterized=True, **order)
    i, j = np.nonzero(kind[:, 1:] != kind[:, :-1])
    upright = np.column_stack([xs[j + 1], ys[i], xs[j + 1], ys[i + 1]])
    i, j = np.nonzero(kind[1:] != kind[:-1])
    level = np.column_stack([xs[j], ys[i + 1], xs[j + 1], ys[i + 1]])
    _lines(ax, np.vstack([upright, level]).reshape(-1, 2, 2), mark, unit, order)


KINDS = {
    "points": _points,
    "boxes": _boxes,
    "rules": _rules,
    "curve": _curve,
    "regions": _regions,
}
