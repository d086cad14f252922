"""A scene says what to draw in every frame. The player draws it live, and still.py on paper.

Any attribute of a mark is one value, an array with a value for each item, or `Each` of those.
A colour is a name from the palette or a class number. Sizes are pixels in a picture 1100 wide.
"""

import json
import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field, is_dataclass, replace
from typing import Any

import numpy as np

from ..language import TAGS, current, speaking, tr, tr_in
from ..settings import is_count, require
from .settings import require_one_of

SHADES = 8  # a cell of a field holds class × SHADES + how strongly that class leads
Mark = dict[str, Any]


@dataclass
class Each:
    """One value for each frame."""

    values: Any


def retimed(thing: Any, frames: Any) -> Any:
    """A panel or a mark that plays these of its frames, or stands still at one."""
    if isinstance(thing, Each):
        return Each([thing.values[k] for k in frames]) if np.ndim(frames) else thing.values[frames]
    if isinstance(thing, Panel):
        return Panel(**retimed(vars(thing), frames))
    if isinstance(thing, dict):
        return {name: retimed(value, frames) for name, value in thing.items()}
    return [retimed(part, frames) for part in thing] if isinstance(thing, list | tuple) else thing


def points(name: str, x: Any, y: Any, colour: Any, **more: Any) -> Mark:
    """Markers of radius size × √weight, shaped by class, with a `ring` round some.

    `tip` maps a word to each point's value, to show on hovering. `crowd` is for a scene with
    so many points in all that the player should paint them on a canvas.
    """
    usual = {"size": 6, "weight": 1, "ring": 0, "tip": {}, "crowd": False}
    return _mark("points", name, colour, x=x, y=y, **usual | more)


def boxes(name: str, x: Any, x2: Any, y: Any, y2: Any, colour: Any, **more: Any) -> Mark:
    return _mark("boxes", name, colour, x=x, x2=x2, y=y, y2=y2, **more)


def rules(name: str, x: Any, x2: Any, y: Any, y2: Any, colour: Any, **more: Any) -> Mark:
    """Straight lines, each from (x, y) to (x2, y2)."""
    return _mark("rules", name, colour, x=x, x2=x2, y=y, y2=y2, **{"width": 2, "dash": 0} | more)


def curve(name: str, x: Any, y: Any, colour: Any, **more: Any) -> Mark:
    """One line through the points. With `upto`, it is faint after that many of them."""
    return _mark("curve", name, colour, x=x, y=y, **{"width": 2.5, "dash": 0, "upto": None} | more)


def words(name: str, x: Any, y: Any, text: Any, colour: Any = "ink", **more: Any) -> Mark:
    """Text, `lift` pixels above its place, and moved in from the panel's edge if need be.

    One that would run into another is left out, unless it may `dodge` to a free line nearby.
    """
    usual = {"size": 15, "lift": 0, "anchor": "middle", "bold": False, "dodge": False}
    return _mark("words", name, colour, x=x, y=y, text=text, **usual | more)


def regions(name: str, xs: Any, ys: Any, cells: Any, colour: str, **more: Any) -> Mark:
    """A field of cells, row by row between the edges xs and ys, outlined where classes meet."""
    usual = {"fill": True, "width": 2, "dash": 0}
    return _mark("regions", name, colour, xs=xs, ys=ys, cells=cells, **usual | more)


def _mark(kind: str, name: str, colour: Any, **attributes: Any) -> Mark:
    return {"kind": kind, "name": name, "colour": colour, "opacity": 1} | attributes


@dataclass
class Axis:
    low: float
    high: float
    label: str = ""
    ticks: Sequence[tuple[float, str]] = ()


def axis(low: float, high: float, label: str = "", form: str = ".10g", count: int = 5) -> Axis:
    """An axis with about `count` round ticks, written in the format `form`."""
    rough = max((high - low) / count, 1 if form == ".0f" else 0)
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(k * unit for k in (1, 2, 5, 10) if k * unit >= rough)
    values = [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return Axis(low, high, label, [(v, f"{v:{form}}".replace("-", "−")) for v in values])


def around(values: np.ndarray, label: str = "", room: float = 0.07, count: int = 5) -> Axis:
    """An axis that holds these values with some room to spare."""
    low, high = float(np.min(values)), float(np.max(values))
    spare = room * (high - low) or 0.5 * max(1, abs(low))
    return axis(low - spare, high + spare, label, count=count)


@dataclass
class Panel:
    name: str
    title: Any
    x: Axis
    y: Any  # an Axis, or Each of them
    marks: list[Mark]
    key: Sequence[tuple[Any, Any]] = ()  # (text, colour): names the marks, with live numbers
    seek: tuple[str, Any] | None = None  # dragging along "x", "y" or "xy" finds the nearest frame
    editable: bool = False  # clicks, and drags of the mark named "points", go to Python
    left: int = 46  # room for the ticks of y
    grid: bool = True
    ink: str = "ink"  # of the title
    needs: tuple[float, float] | None = None  # in a smaller plot, type shrinks and then scrolls
    elastic: tuple[float, float] | None = None  # a stretch of x that gives way before it scrolls


def blank(name: str, title: str = "") -> Panel:
    return Panel(name, title, Axis(0, 1), Axis(0, 1), [])


@dataclass
class Scene:
    panels: list[Panel]
    layout: list[str]  # rows of panel names, as in CSS's grid-template-areas
    captions: Sequence[str]  # one for each frame
    widths: Sequence[float] = (1,)
    heights: Sequence[float] = (380,)  # of the rows
    steps: Sequence[str] = ()  # the names of a round's frames, if it has several
    step_words: Sequence[str] = ()  # what their buttons say
    labels: Sequence[str] = ()  # what the scrubber says at each round, if not "Round m of M"
    scrubs: str = field(default_factory=lambda: tr_in("what a scrubber moves over", "Round"))
    note: str = ""
    strip: list[str] = field(default_factory=list)  # the panels that a still repeats by round
    step: int = 0  # the step of its round at which the player opens
    moments: Sequence[tuple[str, int]] = ()  # (heading, frame): a still of these, not of rounds
    language: str = field(default_factory=current)

    @property
    def rounds(self) -> int:
        return len(self.captions) // (len(self.steps) or 1)

    def frame(self, m: int) -> int:
        """The last frame of round m."""
        return m * (len(self.steps) or 1) - 1

    def find(self, m: int, step: str | None) -> int:
        """The frame of this step of round m, or without a step its last."""
        wanted = tr("from 1 to {most}", most=self.rounds)
        require(is_count(m) and m <= self.rounds, "round", wanted, m)
        if step is None:
            return self.frame(m)
        require(self.steps, "step", tr("left out here"), step)
        require_one_of(self.steps, "step", step)
        return self.frame(m - 1) + 1 + self.steps.index(step)

    def label(self, m: int) -> str:
        if self.labels:
            return self.labels[m - 1]
        return tr("Round {m} of {M}", m=m, M=self.rounds)

    def only(self, m: int) -> "Scene":
        """Round m alone."""
        frames = range(self.frame(m - 1) + 1, self.frame(m) + 1)
        captions = [self.captions[k] for k in frames]
        panels = retimed(self.panels, frames)
        return replace(self, panels=panels, captions=captions, labels=[tr("Round {m}", m=m)])

    def keeping(self, names: Sequence[str]) -> "Scene":
        """These panels alone. Rows and columns that hold none of them are dropped."""
        grid = np.array([row.split() for row in self.layout])
        kept = np.isin(grid, names)
        rows, columns = kept.any(axis=1), kept.any(axis=0)
        return replace(
            self,
            panels=[panel for panel in self.panels if panel.name in names],
            layout=[" ".join(row) for row in np.where(kept, grid, ".")[rows][:, columns]],
            widths=np.compress(columns, self.widths).tolist(),
            heights=np.compress(rows, self.heights).tolist(),
            strip=[name for name in self.strip if name in names],
        )


def _each(values: Any) -> dict[str, Any]:
    """A value that several frames share is sent once."""
    distinct = {id(value): value for value in values} if isinstance(values, list) else {}
    if not 0 < len(distinct) < len(values):
        return {"each": values}
    places = {key: k for k, key in enumerate(distinct)}
    return {"each": list(distinct.values()), "order": [places[id(value)] for value in values]}


def _with_words(scene: Scene) -> dict[str, Any]:
    """The scene and all else that the player says, since it has no words of its own."""
    with speaking(scene.language):
        said = {
            "about": tr(
                "Animation. Left and right arrows step, space plays, up and down visit the points."
            ),
            "back": tr("Step back"),
            "play": tr("Play"),
            "pause": tr("Pause"),
            "forward": tr("Step forward"),
            "full": tr("Full screen"),
            "stopped": tr(
                "Python has restarted or stopped. Run this cell again to use the controls."
            ),
        }
        labels = [scene.label(m + 1) for m in range(scene.rounds)]
    return vars(scene) | {"words": said, "labels": labels, "language": TAGS[scene.language]}


def pack(scene: Scene) -> bytes:
    """Deflated: the length of a JSON header, the header, and the arrays that it points to."""
    chunks: list[bytes] = []
    seen: dict[int, dict[str, Any]] = {}

    def plain(value: Any) -> Any:
        if isinstance(value, Each):
            return _each(value.values)
        if is_dataclass(value):
            return vars(value)
        if value.ndim == 0 or value.dtype.kind not in "biuf":
            return value.tolist()
        if id(value) not in seen:  # an array that several marks share is sent once
            kind = "u1" if value.itemsize == 1 else "f4" if value.size > 5000 else "f8"
            seen[id(value)] = {"chunk": len(chunks), "type": kind, "shape": value.shape}
            chunks.append(value.astype(f"<{kind}").tobytes())
        return seen[id(value)]

    text = json.dumps(_with_words(scene), default=plain, ensure_ascii=False, allow_nan=False)
    header = f'{{"sizes":{[len(c) for c in chunks]},"scene":{text}}}'.encode()
    return zlib.compress(b"".join([len(header).to_bytes(4, "little"), header, *chunks]), 1)
