"""Upload or name a table, pick the column to predict, read the report, and predict new rows."""

import base64
import re
from collections.abc import Callable
from html import escape
from itertools import islice
from os import PathLike
from typing import Any

import ipywidgets

from .. import charts, document
from ..charts.canvas import Chart, sheet
from ..document import Block, as_html
from ..language import current, tr, tr_in
from ..learners.names import shown
from ..study import Study, study
from ..study.measures import ACCURACY
from ..study.predictions import Predictions
from ..study.sections import contestants
from ..study.verdict import scores
from ..tables import EXAMPLE, Table, find_column, load
from ..tables.delimited import separator_words
from ..views import still
from ..views.fonts import literal
from ..views.lab import WIDGET_MARK, in_its_language
from ..views.upload import MOST_BYTES, Upload
from ..words import sentences

MOST_TICKS = 60  # columns past these are used or left out as `adaboost-teach fit` would
READING = ("sheet", "encoding", "missing", "drop", "separator", "decimal", "header")
ROW = {"flex_flow": "row wrap", "align_items": "center"}
NO_FILE: tuple[str, bytes | None, bool] = ("", None, False)  # name, bytes, whether uploaded


class YourData(ipywidgets.VBox):
    """`table` is what was read and `study` the result. `controls` holds the ipywidgets by name."""

    def __init__(self, path: str, target: str | None) -> None:
        self.table: Table | None = None
        self.study: Study | None = None
        self.ticks: dict[str, Any] = {}
        self._source: tuple[str, bytes | None] | None = (path, None)
        self._new = NO_FILE  # the rows to predict, which outlast a change of settings
        self._asked: dict[str, bool] = {}  # the columns that the user has ticked or unticked
        self._busy, self.language = False, current()
        self.controls = _controls("" if path == str(EXAMPLE) else path)
        super().__init__(self._parts())
        self.add_class("ab-your-data")
        actions = {"path": self._open, "new": self._open_new} | dict.fromkeys(READING, self._read)
        for name, control in self.controls.items():
            action = actions.get(name, self._fit)
            control.add_class(f"ab-{name}")
            control.observe(lambda _, action=action: self._attempt(action), "value")
        self._attempt(lambda: self._read(target))

    def _parts(self) -> list[Any]:
        def row(*parts: Any) -> Any:
            return ipywidgets.Box([self.controls.get(part, part) for part in parts], layout=ROW)

        self.upload = Upload(
            tr("Upload a table"), lambda *f: self._attempt(lambda: self._switch(*f))
        )
        new = Upload(tr("Upload new rows"), lambda *f: self._attempt(lambda: self._take_new(*f)))
        self._ticks, self._film = row(), ipywidgets.VBox()
        self._bar = ipywidgets.FloatProgress(max=1, layout={"display": "none"})
        self._message, self._report, self._caption, self._answers = (
            ipywidgets.HTML(layout={"min_width": "0"}) for _ in range(4)
        )
        self._report.layout = {"width": "100%", "overflow": "auto"}
        tabs = {
            tr("Report"): ipywidgets.Box([self._report], layout={"max_height": "380px"}),
            tr("Animation"): self._film,
            tr("Predictions"): ipywidgets.VBox(
                [row(new.add_class("ab-more"), "new"), self._answers]
            ),
            tr("Reading options"): row(*READING),
        }
        return [
            row(self.upload.add_class("ab-upload"), "path"),
            row("target", "task", "group", "time", "depth"),
            self._ticks,
            row(self._message, self._bar),
            ipywidgets.Tab(list(tabs.values()), titles=list(tabs)),
        ]

    @in_its_language
    def _attempt(self, action: Callable[[], None]) -> None:
        """Act on one change by the user, and not on the changes that the action itself makes."""
        if self._busy:
            return
        self._busy = True
        try:
            action()
        except (ValueError, OSError) as problem:  # a widget's callback would swallow it
            self._say(str(problem))
        finally:
            self._busy, self._bar.layout.display = False, "none"

    def _say(self, message: str, link: str = "") -> None:
        self.message = message
        self._message.value = (
            f'<b role="status" class="mathjax_ignore">{escape(message)}</b> {link}'
        )

    def _open(self) -> None:
        if path := _typed_path(self.controls["path"]):
            self._switch(path, None, uploaded=False)

    def _switch(self, name: str, data: bytes | None, uploaded: bool = True) -> None:
        """Another file, even of the same name, starts with nothing of the last one."""
        self._asked, self._source, self._new = {}, None, NO_FILE
        for option, control in self.controls.items():
            if isinstance(control, ipywidgets.Dropdown):
                control.index = 0
            elif uploaded or option != "path":
                control.value = ""
        self._forget("")
        self._source = name, _arrived(name, data) if uploaded else None
        self._read()

    def _read(self, target: str | None = None) -> None:
        if self._source is None:
            return
        before = {name: self.controls[name].value for name in ("target", "group", "time")}
        self._forget(tr("Reading …"))
        self.table = load(*self._source, **self._reading())
        names = [*self.table.frame, *self.table.dropped]
        self.ticks = {name: self._tick(name) for name in self.table.frame.columns[:MOST_TICKS]}
        self._ticks.children = [ipywidgets.Label(tr("Learn from:")), *self.ticks.values()]
        self._offer(names)
        before["target"] = find_column(names, target) if target else before["target"]
        for name, value in before.items():
            if value in names or (value == "none" and name != "target"):
                self.controls[name].value = value
        self._fit()

    def _reading(self) -> dict[str, Any]:
        options = {name: self.controls[name].value for name in READING}
        for name in ("missing", "drop"):
            options[name] = list(filter(None, map(str.strip, re.split("[;；]", options[name]))))
        return {name: value for name, value in options.items() if value != ""}

    def _offer(self, columns: list[str]) -> None:
        for name in ("target", "group", "time"):
            self.controls[name].options = [*_menus()[name][1].items(), *((c, c) for c in columns)]
            self.controls[name].index = 0

    def _tick(self, name: str) -> Any:
        look = {"indent": False, "layout": {"width": "auto", "margin": "0 8px"}}
        tick = ipywidgets.Checkbox(self._asked.get(name, True), description=name, **look)

        def changed() -> None:
            self._asked[name] = tick.value
            self._fit()

        tick.observe(lambda _: self._attempt(changed), "value")
        return tick

    def _forget(self, message: str) -> None:
        """The last table's columns must not pass for those of a file that was not read."""
        self._offer([])
        self.table, self.ticks, self._ticks.children = None, {}, []
        self._clear(message)

    def _clear(self, message: str) -> None:
        """No result of earlier settings may stay on show."""
        for animation in self._film.children[1:]:
            animation.close()
        self.study, self._report.value, self._film.children = None, "", []
        self._answers.value = ""
        self._say(message)

    def _fit(self) -> None:
        target = self.controls["target"].value
        if self.table is None:
            return
        if not target:
            named = {"name": self.table.name, "n": len(self.table.frame)}
            self._clear(tr("{name} has {n:,} rows. Choose what to predict.", **named))
            return
        self._clear(tr("Boosting …"))
        for name, tick in self.ticks.items():
            tick.disabled = name == target
        self._bar.value, self._bar.layout.display = 0, None
        asked = {n: used for n, used in self._asked.items() if n != target and n in self.ticks}
        result = study(
            self.table,
            target,
            keep=[name for name, used in asked.items() if used],
            drop=[name for name, used in asked.items() if not used],
            progress=lambda share: setattr(self._bar, "value", share),
            **{n: self.controls[n].value or None for n in ("group", "time", "task", "depth")},
        )
        for name, tick in self.ticks.items():
            tick.value = name in result.trial.task.X
        self._show(result)

    def _show(self, result: Study) -> None:
        animation, self._caption.value = result.animated
        self.study, self._report.value = result, result.written
        if animation and "data" in animation.controls:  # other data would belie the caption
            animation.controls["data"].layout.display = "none"
        self._film.children = [self._caption, *filter(None, [animation])]
        link = _link(tr("Save the report"), "report.html", result.document().encode())
        self._say(sentences(result.headline, *result.verdict), link)
        self._predict()

    def _open_new(self) -> None:
        self._new = _typed_path(self.controls["new"]), None, False
        self._predict()

    def _take_new(self, name: str, data: bytes | None) -> None:
        self._new, self.controls["new"].value = (name, data, True), ""
        self._predict()

    def _predict(self) -> None:
        """Offer predictions for a file of new rows, or else for the rows that lack the target."""
        name, data, uploaded = self._new
        try:
            if self.study is None:
                raise ValueError(tr("First choose a table and what to predict."))
            data = _arrived(name, data) if name and uploaded else None
            made = self.study.predictions(name or None, data)
            link = _link(tr("Save the predictions"), "predictions.csv", made.csv())
            self._answers.value = link + as_html([*made.notes, _first_rows(made)])
        except (ValueError, OSError) as problem:
            self._answers.value = as_html([str(problem)])

    @in_its_language
    def to_html(self) -> str:
        """The present report as a fragment of HTML that needs no kernel and no network."""
        live = "<p>" + tr("To try a table of your own, run this lesson in a notebook.") + "</p>"
        return live + (self.study.to_html() if self.study else f"<p>{escape(self.message)}</p>")

    def __repr__(self) -> str:
        return tr("<Your data: run the cell to use it>")

    @in_its_language
    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        picture = _scores(self.study) if self.study else _notice(self.message)
        fixed = {"text/plain": repr(self), "image/png": still.png(picture)}
        return super()._repr_mimebundle_(**kwargs) | fixed, WIDGET_MARK


def _scores(result: Study) -> Any:
    """Each model's score on each fold."""
    trial, name = result.trial, result.trial.measure.name
    dots = {words: scores(trial, m)[name].dropna() for m, words in contestants(trial).items()}
    percent = trial.measure is ACCURACY
    label = tr("held-out {measure}", measure=tr(name))
    return charts.spread(dots, label, percent=percent, title=result.title)


def _notice(message: str) -> Chart:
    with sheet((8.4, 1)) as figure:
        lines = document.as_text([message], 80).splitlines()[:4]
        figure.text(0.02, 0.5, literal("\n".join(lines)), va="center")
        return figure


def _first_rows(made: Predictions) -> Block:
    rows = list(islice(zip(made.rows.index, *made.added.values(), strict=True), 8))
    header = [tr_in("of a file", "line"), *made.added]
    return document.Table([header, *([shown(v) for v in row] for row in rows)], align="l")


def _link(words: str, name: str, data: bytes) -> str:
    address = f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"
    return f'<a download="{name}" href="{address}"><u>{words}</u></a>'


def _arrived(name: str, data: bytes | None) -> bytes:
    if data is None:
        raise ValueError(
            tr(
                "{name} was not uploaded: the browser can only send a readable file of up to "
                "{n} MB. Type its path instead.",
                name=name,
                n=MOST_BYTES // 10**6,
            )
        )
    return data


def _typed_path(control: Any) -> str:
    return control.value.strip().strip('"')  # "Copy as path" in Windows adds quotation marks


def _menus() -> dict[str, tuple[str, dict[str, Any]]]:
    """{option: (label, choices)}. ipywidgets would show a choice of None as a blank."""
    automatic, none = {tr("automatic"): ""}, {tr_in("no column", "none"): "none"}
    tasks = {tr_in("task", "classes"): "classification", tr_in("task", "a number"): "regression"}
    marks = {tr_in("decimal mark", "point"): ".", tr_in("decimal mark", "comma"): ","}
    separators = {words: name for name, words in separator_words().items()}
    return {
        "target": (tr_in("target", "Predict"), {tr("choose …"): ""}),
        "task": (tr_in("task", "As"), automatic | tasks),
        "depth": (tr("Depth"), automatic | {str(d): d for d in (1, 2, 3, 4, 6)}),
        "group": (tr("Group"), automatic | none),
        "time": (tr("Time"), automatic | none),
        "separator": (tr_in("option", "separator"), automatic | separators),
        "decimal": (tr_in("option", "decimal"), automatic | marks),
        "header": (
            tr_in("option", "header"),
            {tr("names the columns"): True, tr("there is none"): False},
        ),
    }


def _controls(path: str) -> dict[str, Any]:
    def text(label: str, example: str, **more: Any) -> Any:
        return ipywidgets.Text(
            description=label, placeholder=example, continuous_update=False, **more
        )

    def menu(option: str, label: str, choices: dict[str, Any]) -> Any:
        look = {
            "layout": {"width": "auto", "min_width": "176px", "max_width": "260px"},
            "style": {"description_width": "80px" if option in READING else "56px"},
        }
        return ipywidgets.Dropdown(description=label, options=list(choices.items()), **look)

    wide, how = {"flex": "1 1 260px", "max_width": "620px"}, tr("type it, and press Enter")
    return {
        "path": text(tr("or path"), how, value=path, layout=wide),
        "new": text(tr("or path"), how, layout=wide),
        **{option: menu(option, *about) for option, about in _menus().items()},
        "sheet": text(tr_in("option", "sheet"), "Sheet2"),
        "encoding": text(tr_in("option", "encoding"), tr("cp1251 or gbk")),
        "missing": text(tr_in("option", "missing"), tr("unknown; -999")),
        "drop": text(tr_in("option", "drop"), tr("notes; date")),
    }


def your_data(path: str | PathLike[str] | None = None, target: str | None = None) -> YourData:
    """What `adaboost-teach fit` does, from an upload button or a path. It opens on an example."""
    return (
        YourData(str(EXAMPLE), target or "Species") if path is None else YourData(str(path), target)
    )
