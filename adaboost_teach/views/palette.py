"""One colour and one shape for each thing, in every chart and animation."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .fonts import drawable, with_chinese

# After Okabe and Ito, whose colours stay apart under every common kind of colour blindness.
# With two classes, the first is −1 and the second +1.
LIGHT: dict[str, Any] = {
    "classes": ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"],
    "ink": "#1f2328",
    "muted": "#5f6873",
    "grid": "#dfe3e8",
    "paper": "#ffffff",
    "accent": "#7b3fbf",  # the newest learner, and its α
    "mistake": "#1f2328",
    "train": "#5f6873",
    "test": "#00805d",
    "bound": "#b27800",
}
DARK: dict[str, Any] = {
    "classes": ["#ff9147", "#56b4e9", "#2fd0a2", "#e79cc6", "#f0e442", "#a9d8f5"],
    "ink": "#e8eaed",
    "muted": "#a6afba",
    "grid": "#383d44",
    "paper": "#111111",
    "accent": "#c9a2ff",
    "mistake": "#e8eaed",
    "train": "#a6afba",
    "test": "#2fd0a2",
    "bound": "#f0c04a",
}
LOSS_COLOURS = {"0/1": "ink", "exponential": "accent", "logistic": "test", "hinge": "bound"}
MARKERS = ["s", "o", "^", "D", "v", "P"]  # matplotlib's names: square, circle, triangle, …
GLYPHS = "■●▲◆▼✚"  # the same shapes as text, for a key
# Their corners, scaled so that each has the area of a circle of radius 1: area stands for weight.
OUTLINES = {
    "s": [(-0.886, -0.886), (0.886, -0.886), (0.886, 0.886), (-0.886, 0.886)],
    "^": [(-1.347, -0.778), (1.347, -0.778), (0, 1.555)],
    "D": [(-1.253, 0), (0, -1.253), (1.253, 0), (0, 1.253)],
    "v": [(-1.347, 0.778), (0, -1.555), (1.347, 0.778)],
    "P": [
        (x * u + y * v, x * v - y * u)
        for x, y in [(1, 0), (0, 1), (-1, 0), (0, -1)]  # one arm, turned four ways
        for u, v in [(0.4, 0.4), (1.19, 0.4), (1.19, -0.4)]
    ],
}
TINTS = [0.07, 0.11, 0.15, 0.19, 0.23, 0.27, 0.31, 0.36]  # a region's opacity, as its lead grows


@contextmanager
def style() -> Iterator[None]:
    """Draw inside `with style():` to get the course's look and leave the user's settings alone."""
    from matplotlib import rc_context

    with (
        drawable(),
        rc_context(
            {
                "font.family": with_chinese(["DejaVu Sans"]),
                "font.size": 13,
                "axes.titlesize": 14,
                "axes.spines.top": False,
                "axes.spines.right": False,
                "axes.edgecolor": LIGHT["muted"],
                "text.color": LIGHT["ink"],
                "lines.linewidth": 2.2,
                "legend.frameon": False,
                "figure.facecolor": LIGHT["paper"],
                "svg.hashsalt": "adaboost",  # or an SVG's ids would differ at each save
            }
        ),
    ):
        yield
