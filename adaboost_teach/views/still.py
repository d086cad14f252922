"""A scene in matplotlib: the still of a notebook that has not been run, a handout, or a GIF.

Everything is placed by arithmetic, in pixels: matplotlib's layout engines would triple the time.
"""

import io
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from ..document import width as text_width
from ..document import wrap
from ..language import tr
from ..settings import is_count, require
from .fonts import literal
from .palette import LIGHT, style
from .scene import Axis, Each, Panel, Scene, retimed
from .settings import require_between
from .still_marks import POINT, breadth, draw, paint, write_words

WIDTH = 1100
MOST_GIF_FRAMES = 210
CAPTION, NOTE = 15.5, 12  # sizes of type


class Box(NamedTuple):
    left: float
    right: float
    top: float
    bottom: float


@style()
def summary(scene: Scene, now: int, rounds: int | Iterable[int] | None) -> Figure:
    """These rounds or, without any, what best stands for a scene that is at round `now`."""
    if rounds is None and scene.moments:
        return strip(scene, scene.moments) if scene.strip else whole(scene, scene.moments[-1][1])
    if rounds is None and not scene.strip:
        return whole(scene, scene.frame(now - 1) + 1 + scene.step)
    chosen = _telling_rounds(scene.rounds) if rounds is None else rounds
    chosen = list(chosen) if isinstance(chosen, Iterable) else [chosen]
    known = chosen and all(is_count(m) and m <= scene.rounds for m in chosen)
    require(known, "rounds", tr("whole numbers from 1 to {most}", most=scene.rounds), rounds)
    if not scene.strip:
        return whole(scene, scene.frame(chosen[-1]))
    headings = [scene.labels[m - 1] if scene.labels else tr("Round {m}", m=m) for m in chosen]
    return strip(scene, list(zip(headings, map(scene.frame, chosen), strict=True)))


def _telling_rounds(last: int) -> Sequence[int]:
    """Early rounds change most, so they get more of the strip."""
    return range(1, last + 1) if last <= 4 else [1, 2, max(3, round(last**0.6)), last]


@style()
def whole(scene: Scene, frame: int, figure: Figure | None = None) -> Figure:
    """One frame as the player lays it out, with its caption. Every frame has the same size.

    Pass the figure of another frame to draw over it: making axes takes half the time.
    """
    grid = np.array([row.split() for row in scene.layout])
    xs = 8 + (WIDTH - 8) * np.cumsum([0, *scene.widths]) / sum(scene.widths)
    ys = 6 + np.cumsum([0, *scene.heights])
    boxes = []
    for panel in scene.panels:
        rows, columns = np.nonzero(grid == panel.name)
        boxes.append(Box(xs[columns[0]], xs[columns[-1] + 1] - 8, ys[rows[0]], ys[rows[-1] + 1]))
    longest = sorted(scene.captions, key=text_width)[-3:]
    below = ys[-1] + 34 + 22 * max(len(_wrap(text, CAPTION, WIDTH - 24)) for text in longest)
    if figure is None or any(isinstance(panel.y, Each) for panel in scene.panels):
        figure = _figure(WIDTH, below + 6, scene.note)
    _wipe(figure)
    _panels(figure, scene.panels, frame, boxes, 1, figure.axes)
    m, step = divmod(frame, len(scene.steps) or 1)
    label = scene.label(m + 1)
    if scene.steps:
        label = tr("{round}: {step}", round=label, step=scene.step_words[step])
    _write(figure, 12, ys[-1] + 8, label, 16, "accent", bold=True)
    for k, line in enumerate(_wrap(scene.captions[frame], CAPTION, WIDTH - 24)):
        _write(figure, 12, ys[-1] + 33 + 22 * k, line, CAPTION)
    return figure


@style()
def strip(scene: Scene, moments: Sequence[tuple[str, int]]) -> Figure:
    """The panels of the scene's strip at each (heading, frame).

    Wide panels get a row for each moment, and square ones a column, four to a row.
    """
    panels = [panel for panel in scene.panels if panel.name in scene.strip]
    if len(scene.widths) == 1:
        across, width, tall, unit = 1, float(WIDTH), 172, 1 if len(panels) == 1 else 0.9
        xs = [0, WIDTH] if len(panels) == 1 else [0, 0.6 * WIDTH, WIDTH]
        boxes = [Box(xs[k] + 6, xs[k + 1] - 6, 26, 26 + tall) for k in range(len(panels))]
    else:
        across, tall, unit = min(len(moments), 4), 250, 0.78
        width = WIDTH / max(across, 3)
        boxes = [Box(6, width - 6, 26 + k * tall, 26 + (k + 1) * tall) for k in range(len(panels))]
    block = boxes[-1].bottom + 2
    figure = _figure(round(width * across), block * -(-len(moments) // across), scene.note)
    for k, (heading, frame) in enumerate(moments):
        x, y = width * (k % across), block * (k // across)
        _write(figure, x + 6, y + 4, heading, 16, "accent", bold=True)
        _panels(figure, panels, frame, [Box(*np.add(box, [x, x, y, y])) for box in boxes], unit)
    return figure


def _figure(width: float, height: float, note: str) -> Figure:
    """A figure with this much room above its small print."""
    lines = _wrap(note, NOTE, width - 24)
    figure = Figure(figsize=(width / 100, (height + 17 * len(lines)) / 100), dpi=100)
    figure.set_layout_engine("none")  # whatever the user's settings say
    FigureCanvasAgg(figure)
    for k, line in enumerate(lines):
        _write(figure, 12, height - 2 + 17 * k, line, NOTE, "muted")
    for text in figure.texts:
        text.set_gid("note")
    return figure


def _wipe(figure: Figure) -> None:
    """Leave only the axes and the small print."""
    marks = [mark for ax in figure.axes for mark in (*ax.collections, *ax.texts)]
    for artist in [*marks, *(text for text in figure.texts if text.get_gid() != "note")]:
        artist.remove()
    figure.set_dpi(100)


def _write(
    figure: Figure, x: float, y: float, text: str, size: float, ink: Any = "ink", bold: bool = False
) -> None:
    """A line of text that starts x pixels from the left and y from the top."""
    if text:
        place = x / figure.bbox.width, 1 - (y + 0.85 * size) / figure.bbox.height
        weight = "bold" if bold else "normal"
        figure.text(*place, literal(text), size=size * POINT, c=paint(ink)[0], weight=weight)


def _wrap(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    lines: list[str] = []
    for paragraph in text.splitlines():
        fits = breadth(paragraph, size, bold) <= room  # as most do, and measuring is slow
        lines += [paragraph] if fits else wrap(paragraph, room, lambda s: breadth(s, size, bold))
    return lines


def _heading(panel: Panel, room: float, unit: float) -> list[tuple[float, int, str, Any]]:
    """Each (x, line, text, colour) of a title and its key. The title's colour is None."""
    title = _wrap(panel.title, 15 * unit, room, bold=True) or [""]
    placed: list[tuple[float, int, str, Any]] = [(0, k, text, None) for k, text in enumerate(title)]
    x, line = breadth(title[-1], 15 * unit, True) + 14 * unit, len(title) - 1
    x = x if room >= 580 else room  # in a narrow panel, the key starts a line
    for entry, colour in panel.key:
        for text in _wrap(entry, 13.5 * unit, room):
            if x + (width := breadth(text, 13.5 * unit)) > room:
                x, line = 0, line + 1
            placed.append((x, line, text, colour))
            x += width + 11 * unit
    return placed


def _headroom(panel: Panel, box: Box, unit: float) -> int:
    """The lines that the heading needs with its longest texts, so that no frame moves the plot."""

    def longest(text: Any) -> str:
        return max(text.values, key=text_width) if isinstance(text, Each) else text

    key = [(longest(text), colour) for text, colour in panel.key]
    full = Panel("", longest(panel.title), panel.x, panel.y, [], key)
    return _heading(full, box.right - box.left, unit)[-1][1] + 1


def _panels(
    figure: Figure,
    panels: list[Panel],
    frame: int,
    boxes: list[Box],
    unit: float,
    ready: Sequence[Axes] = (),
) -> None:
    needs = [(box.top, _headroom(p, box, unit)) for p, box in zip(panels, boxes, strict=True)]
    for k, (panel, box) in enumerate(zip(retimed(panels, frame), boxes, strict=True)):
        for x, line, text, colour in _heading(panel, box.right - box.left, unit):
            look = (15 * unit, panel.ink, True) if colour is None else (13.5 * unit, colour, False)
            y = box.top + (19 * line + 0.85 * 15) * unit - 0.85 * look[0]
            _write(figure, box.left + x, y, text, *look)
        lines = max(need for top, need in needs if top == box.top)  # neighbours stay level
        plot = box._replace(top=box.top + (19 * lines + 8) * unit)
        ax = ready[k] if ready else _axes(figure, panel, plot, unit)
        for mark in panel.marks:
            draw(ax, mark, unit)
        write_words(ax, [mark for mark in panel.marks if mark["kind"] == "words"], unit)


def _axes(figure: Figure, panel: Panel, box: Box, unit: float) -> Axes:
    size, (W, H) = 13 * unit, figure.bbox.size
    widest = max((breadth(text, size) + 9 for _, text in panel.y.ticks), default=0)
    left = box.left + max(panel.left * unit, widest) + 18 * unit * bool(panel.y.label)
    bottom = box.bottom - ((28 if panel.x.ticks else 6) + 18 * bool(panel.x.label)) * unit
    width, height = box.right - 6 - left, bottom - box.top
    ax = figure.add_axes((left / W, 1 - bottom / H, width / W, height / H))
    ax.set(xlim=(panel.x.low, panel.x.high), ylim=(panel.y.low, panel.y.high), axisbelow=True)
    ax.spines["left"].set_visible(False)
    ax.spines["bottom"].set_visible(bool(panel.x.ticks))
    ax.tick_params(labelsize=size * POINT, colors=LIGHT["muted"], left=False, pad=2)
    sides = [
        (ax.xaxis, panel.x, width, partial(breadth, size=size)),
        (ax.yaxis, panel.y, height, lambda text: 0.8 * size),
    ]
    for side, spec, length, extent in sides:
        ticks = _apart(spec, length, extent)
        side.set_ticks([v for v, _ in ticks], [literal(text) for _, text in ticks])
        fitted = size * min(1, length / (breadth(spec.label, size) or 1))
        side.set_label_text(literal(spec.label), size=fitted * POINT, color=LIGHT["muted"])
        side.labelpad = 1
    if panel.grid:
        ax.grid(axis="y", color=LIGHT["grid"])
    return ax


def _apart(axis: Axis, length: float, extent: Any) -> Sequence[tuple[float, str]]:
    """The ticks whose words end near the axis: all, or every second or third, so none touch."""
    spans = [
        (length * (v - axis.low) / (axis.high - axis.low), extent(text) / 2 + 3, (v, text))
        for v, text in axis.ticks
    ]
    spans = [span for span in spans if span[1] - 16 <= span[0] <= length + 16 - span[1]]
    for stride in range(1, len(spans) + 1):
        some = spans[::stride]
        if all(b[0] - a[0] > a[1] + b[1] for a, b in zip(some, some[1:], strict=False)):
            return [tick for _, _, tick in some]
    return []


@style()
def _image(figure: Figure, width: int = WIDTH) -> Image.Image:
    figure.set_dpi(100 * width / WIDTH)
    canvas = figure.canvas  # kept if it can be, since it remembers the sizes of texts
    canvas = canvas if isinstance(canvas, FigureCanvasAgg) else FigureCanvasAgg(figure)
    canvas.draw()
    return Image.fromarray(np.asarray(canvas.buffer_rgba())).convert("RGB")


def _few_colours(image: Image.Image) -> Image.Image:
    """A third of the bytes, and to the eye the same."""
    small = image.quantize(255, Image.Quantize.FASTOCTREE)
    colours = np.reshape(small.getpalette() or [], (-1, 3))
    colours[colours.min(axis=1) > 250] = 255  # the paper was averaged with its near neighbours
    small.putpalette(colours.ravel().tolist())
    return small


def png(figure: Figure) -> bytes:
    file = io.BytesIO()
    _few_colours(_image(figure)).save(file, "png")
    return file.getvalue()


@style()
def picture(figure: Figure, kind: str) -> bytes:
    """A "png", "svg" or "pdf" for a slide. It has no date, so the same picture is the same file."""
    file, undated = io.BytesIO(), {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
    figure.savefig(file, format=kind, dpi=200, metadata=undated.get(kind))
    return file.getvalue()


def gif(scene: Scene, seconds: float | None, width: int) -> bytes:
    count = len(scene.captions)
    if count > MOST_GIF_FRAMES:
        most = MOST_GIF_FRAMES // (len(scene.steps) or 1)
        raise ValueError(
            tr("A GIF holds {most} rounds at most. Ask for fewer, or use save_html.", most=most)
        )
    if seconds is None:
        seconds = 2.2 if scene.steps else min(1.4, 15 / count)
    require_between(0.02, 60, "seconds", seconds)
    require_between(200, 4000, "width", width)
    figure, images = None, []
    for frame in range(count):
        figure = whole(scene, frame, figure)
        images.append(_few_colours(_image(figure, width)))
    first, *rest = images
    pauses, file = [1000 * seconds] * len(rest) + [1000 * seconds + 2000], io.BytesIO()
    first.save(file, "gif", save_all=True, append_images=rest, duration=pauses, loop=0)
    return file.getvalue()
