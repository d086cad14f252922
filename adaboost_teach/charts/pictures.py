"""Rows of small pictures: images, and the rounds of an animation."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from ..language import tr
from ..views.fonts import literal
from .canvas import Chart, colour, sheet

MOST_IMAGES = 60


def rounds(animation: Any, rounds: Sequence[int] | None = None) -> Figure:
    """Chosen rounds of an animation side by side, fit for a handout."""
    return animation.figure(rounds)


def images(images: Any, titles: Any = None, boxes: Any = None, *, cmap: str = "gray") -> Chart:
    """Grey images in rows. Each is a 2-D array, or the flat pixels of a square one.

    boxes: for each image, a list of rectangles (top, left, height, width) in pixels. A fifth
    entry, +1 or −1, shades the rectangle blue or red and marks it with that sign.
    cmap: "gray" draws high values light, as in a photograph; "gray_r" draws them as ink.
    """
    pictures = [_square(p) for p in (images.to_numpy() if hasattr(images, "to_numpy") else images)]
    n = len(pictures)
    if not 1 <= n <= MOST_IMAGES:
        raise ValueError(tr("Give from 1 to {most} images, not {n}.", most=MOST_IMAGES, n=n))
    titles = [""] * n if titles is None else [literal(title) for title in titles]
    boxes = [[]] * n if boxes is None else list(boxes)
    if not n == len(titles) == len(boxes):
        raise ValueError(tr("Give one title, and one list of boxes, for each image."))
    rows = -(-n // (10 if n <= 30 else 15))
    columns = -(-n // rows)
    heading = 0.25 * max(len(title.splitlines()) for title in titles)
    side = min(2.6, 11 / columns, max(4 / rows - heading, 0.6))
    with sheet((side * columns, (side + heading) * rows)) as figure:
        for i, picture in enumerate(pictures):
            ax = figure.add_subplot(rows, columns, i + 1, xticks=[], yticks=[])
            ax.imshow(picture, cmap=cmap, interpolation="nearest")
            ax.spines[:].set_visible(True)
            ax.set_title(titles[i], size=12)
            for box in boxes[i]:
                _box(ax, *box)
        return figure


def _square(picture: Any) -> np.ndarray:
    picture = np.asarray(picture, dtype=float)
    return picture if picture.ndim > 1 else picture.reshape(round(len(picture) ** 0.5), -1)


def _box(ax: Any, top: float, left: float, height: float, width: float, sign: int = 0) -> None:
    ink = "#f0e442" if sign == 0 else colour(sign < 0)
    x, y = left - 0.5, top - 0.5  # a pixel's centre is at whole numbers
    fill = (ink, 0.45 * abs(sign))
    ax.add_patch(Rectangle((x, y), width, height, facecolor=fill, edgecolor=ink, linewidth=2))
    if sign:
        look = {"color": "white", "weight": "bold", "ha": "center", "va": "center"}
        ax.text(x + width / 2, y + height / 2, "+" if sign > 0 else "−", **look)
