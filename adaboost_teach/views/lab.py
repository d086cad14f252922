"""What every animation and lab is: settings in, scene out. It needs only NumPy.

widget.py puts one in a notebook. Pictures on paper are drawn by matplotlib, when asked for.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import output
from ..document import as_page
from ..language import current, speaking, tr
from ..settings import require
from ..words import listed, sentences
from . import page
from .fonts import drawable
from .scene import Scene, blank
from .settings import Setting, require_one_of

if TYPE_CHECKING:
    from matplotlib.figure import Figure

IN_A_PAGE = ContextVar("in_a_page", default=False)  # there a lab gets no widget around it

WIDGET_MARK = {"adaboost_teach_widget": True}  # in an output's metadata: the picture is a still


def in_its_language(method: Callable[..., Any]) -> Callable[..., Any]:
    """A lab keeps the language that it was made in, which its controls are labelled in."""

    @wraps(method)
    def speak(lab: "Lab", *args: Any, **kwargs: Any) -> Any:
        with speaking(lab.language):
            return method(lab, *args, **kwargs)

    return speak


class Lab:
    """A front calls `set`, `press` and perhaps `edit`, keeps `round` in step, and shows `scene`."""

    title = "AdaBoost"
    hint = ""  # how to use it while Python is there
    scene: Scene

    def __init__(self, start: int | None = 1, **settings: Setting) -> None:
        """Open at round `start`, or at the last if that is None."""
        self.settings, self._opens_at_end = settings, start is None
        self.language, self.title, self.hint = current(), tr(self.title), tr(self.hint)
        self.listener: Callable[[], None] = lambda: None  # a front's, to hear of a new scene
        self.scene = self.compose()
        self.round = start or self.scene.rounds

    def compose(self) -> Scene:
        """The scene for the settings as they stand."""
        raise NotImplementedError

    def setting(self, name: str) -> Any:
        return self.settings[name].value

    def set(self, name: str, value: Any) -> None:
        require_one_of(self.settings[name].values, name, value)
        self.settings[name].value = value
        self.changed(name)

    def keep_controls(self, names: Collection[str]) -> None:
        for name, setting in self.settings.items():
            setting.shown = name in names

    def press(self, name: str) -> None:
        if not self.settings[name].disabled:
            getattr(self, name)()

    def edit(self, action: str, index: int | None, among: int, x: float, y: float) -> None:
        """Act on a click or a drop in an editable panel, on the index-th of `among` points."""

    def changed(self, name: str) -> None:
        self.refresh()

    @in_its_language
    def refresh(self, m: int | None = None) -> None:
        """Compose again and go to round m. Without one, stay put, or at the end if there."""
        at_end = self.round == self.scene.rounds and (self.round > 1 or self._opens_at_end)
        at_end = at_end and not self.scene.steps
        self.scene = self._composed()
        self.round = min(m or (self.scene.rounds if at_end else self.round), self.scene.rounds)
        self.listener()

    def _composed(self) -> Scene:
        try:
            return self.compose()
        except ValueError as problem:  # a widget's callback would swallow it
            was, empty = self.scene, [blank(panel.name) for panel in self.scene.panels]
            return Scene(empty, was.layout, [str(problem)], was.widths, was.heights, labels=[""])

    def _on_paper(self) -> Scene:
        """The scene, made afresh if matplotlib cannot draw its language."""
        with drawable():
            return self.scene if current() == self.language else self._composed()

    @in_its_language
    def figure(self, rounds: int | Iterable[int] | None = None) -> "Figure":
        """A matplotlib figure: a strip of these rounds, or the whole picture if it has no strip."""
        from . import still

        return still.summary(self._on_paper(), self.round, rounds)

    @in_its_language
    def to_html(self) -> str:
        """The present run as a fragment of HTML that needs no kernel and no network."""
        live = any(setting.shown for setting in self.settings.values())
        more = tr("To change its settings, run it in a notebook.") * live
        return page.fragment(replace(self.scene, note=sentences(self.scene.note, more)), self.round)

    @in_its_language
    def save_html(self, path: str | Path, *, replace: bool = False) -> None:
        """Write one file that plays in any browser, offline. With scripts off, it is the still."""
        from . import still

        file = _named(path, ".html", ".htm")
        without = page.without_scripts(still.png(self.figure()), self.title)
        _save(file, as_page(self.title, self.to_html() + without).encode(), replace)

    @in_its_language
    def save_gif(
        self,
        path: str | Path,
        seconds: float | None = None,
        width: int = 1100,
        *,
        replace: bool = False,
    ) -> None:
        """Write a looping GIF for slides, `width` pixels wide, with `seconds` for each frame."""
        from . import still

        _save(_named(path, ".gif"), still.gif(self._on_paper(), seconds, width), replace)

    @in_its_language
    def save_frame(
        self,
        path: str | Path,
        round: int | None = None,
        step: str | None = None,
        *,
        replace: bool = False,
    ) -> None:
        """Write one frame as .png, .svg or .pdf: by default, how the round now shown ends."""
        from . import still

        file = _named(path, ".png", ".svg", ".pdf")
        frame = self.scene.find(self.round if round is None else round, step)
        figure = still.whole(self._on_paper(), frame)
        _save(file, still.picture(figure, file.suffix[1:].lower()), replace)

    @in_its_language
    def __repr__(self) -> str:
        return tr("<{title}: run the cell to use it>", title=self.title)


def in_a_notebook(make: Callable[..., Lab]) -> Callable[..., Any]:
    """Makes a function take `controls`, and return its lab as a widget.

    The function's `plain` returns the lab itself, for a front other than a notebook.
    """

    def plain(*args: Any, controls: bool | Sequence[str] = True, **kwargs: Any) -> Lab:
        lab = make(*args, **kwargs)
        names = list(lab.settings)
        kept = names * controls if isinstance(controls, bool) else controls
        wanted = tr("True, False or a list from {names}", names=names)
        require(
            isinstance(kept, Iterable) and set(kept) <= set(names), "controls", wanted, controls
        )
        lab.keep_controls(kept)
        return lab

    @wraps(make)
    def widget(*args: Any, **kwargs: Any) -> Any:
        if IN_A_PAGE.get():
            return plain(*args, **kwargs)
        from .widget import View

        return View(plain(*args, **kwargs))

    parameters = [*signature(make).parameters.values(), signature(plain).parameters["controls"]]
    vars(widget).update(plain=plain, __signature__=Signature(parameters))
    return widget


def _named(name: str | Path, *suffixes: str) -> Path:
    path = Path(name).expanduser()
    wanted = tr("a name that ends in one of {endings}", endings=listed(suffixes))
    require(path.suffix.lower() in suffixes, "path", wanted, str(name))
    return path


def _save(path: Path, data: bytes, replace: bool) -> None:
    if path.is_file() and not replace and path.read_bytes() != data:
        raise ValueError(
            tr("{path} exists and was left alone. To write over it, add replace=True.", path=path)
        )
    output.save(path, data, replace)
