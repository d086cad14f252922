"""One notebook as the body of a page.

A live page is the plain one with more in it. What is for only one of the two has the class `live`
or `plain`, so a live page whose Python does not start can go back to being plain.
"""

import base64
import re
from collections.abc import Collection, Mapping
from html import escape, unescape
from itertools import count, groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from ..classroom.browser import keys
from ..course import Cell, Notebook, language_of, tags, text
from ..exercises.blanks import pieces
from ..language import tr, tr_in
from ..scripts import Script
from ..views.lab import WIDGET_MARK
from ..words import listed
from . import prose
from .addresses import address
from .live.showing import Output

TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined
)
TEMPLATES.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
TEMPLATES.globals |= {"tr": tr, "tr_in": tr_in}
TEMPLATES.filters |= {
    "inline": prose.inline,
    "controls": lambda controls: listed(map(_name, controls)),
}
ANSWER = '<details class="answer"><summary>{}</summary>{}</details>'


class Page:
    """`title` is the notebook's heading, and `question` the bold line that follows it.

    On a live site, `live` holds the ids of the cells that run in the browser. What a reader types
    is kept under the keys of the `english` notebook, so that it is there in every language.
    """

    def __init__(
        self, name: str, notebook: Notebook, solutions: bool = True, english: Notebook | None = None
    ) -> None:
        self.name, self.stem = name, name.removesuffix(".html")
        self.language = language_of(notebook)
        self.address = address(name, self.language)
        self.live: Collection[str] | None = None
        self.cells = [c for c in notebook["cells"] if solutions or "solution" not in tags(c)]
        ids = (cell["id"] for cell in notebook["cells"])
        self._keys = dict(zip(ids, keys(english or notebook), strict=True))
        opening = text(self.cells[0])
        self.title = opening.partition("\n")[0].lstrip("# ")
        question = re.search(r"^\*\*([^*]+)\*\*$", opening, re.MULTILINE)
        self.question = prose.markdown(question[1]) if question else ""
        self.sections: dict[str, str] = {}  # heading by anchor, once `body` has been made
        self.passages: list[str] = []  # and the prose, less hints and solutions

    def script(self) -> Script:
        code = [text(cell) if cell["cell_type"] == "code" else "" for cell in self.cells]
        outputs = [cell.get("outputs", []) for cell in self.cells]
        return Script(code, [k for k, some in enumerate(outputs) if any(map(is_widget, some))])

    def exercises(self) -> list[dict[str, Any]]:
        """Each one's number, where its answer is kept, and whether it can be done here."""
        return [
            {
                "number": cell["metadata"]["exercise"],
                "key": self._keys[cell["id"]],
                "here": "reply" in tags(cell) or cell["id"] in (self.live or ()),
            }
            for cell in self.cells
            if {"stub", "reply"} & set(tags(cell))
        ]

    def body(self, widgets: Mapping[int, Output]) -> str:
        """`widgets` holds what replaces each still, by the number of its cell."""
        self.sections.clear()
        self.passages.clear()
        parts = []
        for is_answer, run in groupby(enumerate(self.cells), lambda kc: "answer" in tags(kc[1])):
            html = "\n".join(self._cell(k, cell, widgets.get(k)) for k, cell in run)
            parts.append(ANSWER.format(tr("Answer"), html) if is_answer else html)
        return "\n".join(parts)

    def _cell(self, k: int, cell: Cell, widget: Output | None) -> str:
        if "notebook-only" in tags(cell):
            return ""
        if "reply" in tags(cell):
            return "" if self.live is None else self._part("reply", k)
        if cell["cell_type"] == "markdown":
            return self._prose(cell)
        stub, runs = "stub" in tags(cell), cell["id"] in (self.live or ())
        boxes = pieces(text(cell)) if runs else []
        # A stub's output only says that nothing has been filled in.
        outputs = [] if stub or boxes else cell["outputs"]
        return self._part(
            "code",
            k,
            runs=runs,
            stub=stub,
            code=prose.python(text(cell)),
            form=boxes and prose.form(boxes),
            outputs=[_output(output) for output in outputs if not is_widget(output)],
            widget=widget,
        )

    def _part(self, kind: str, k: int, **values: Any) -> str:
        name, exercise = self.cells[k]["id"], self.cells[k]["metadata"].get("exercise", "")
        return TEMPLATES.get_template(f"{kind}.html").render(
            page=self, number=k, id=name, key=self._keys[name], exercise=exercise, **values
        )

    def _prose(self, cell: Cell) -> str:
        source = text(cell)
        if "answer" in tags(cell):  # one fold holds the code, its output and the prose
            source = re.sub(r"\A<details>.*|</details>\Z", "", source)
        html = re.sub(r"<h([23])>(.*?)</h\1>", self._anchored, prose.markdown(source))
        if not {"hint", "solution"} & set(tags(cell)):
            self.passages.append(html)
        return f'<div class="{" ".join(["prose", *tags(cell)])}" id="{cell["id"]}">{html}</div>'

    def _anchored(self, heading: re.Match[str]) -> str:
        """Jupyter's own anchors, so that a link to a section works in both."""
        level, html = heading.groups()
        words = unescape(re.sub("<.*?>", "", html)).replace(" ", "-")
        anchors = (f"{words}-{k}" if k > 1 else words for k in count(1))
        anchor = next(anchor for anchor in anchors if anchor not in self.sections)
        self.sections[anchor] = re.sub("</?a( .*?)?>", "", html) if level == "2" else ""
        return f'<h{level} id="{escape(anchor)}">{html}</h{level}>'


def _name(control: Mapping[str, Any]) -> str:
    return control["label"] or " / ".join(control["options"])


def is_widget(output: dict[str, Any]) -> bool:
    return WIDGET_MARK.items() <= output.get("metadata", {}).items()


def _output(output: dict[str, Any]) -> str:
    data = {kind: "".join(lines) for kind, lines in output.get("data", {}).items()}
    if "image/png" in data:
        return _chart(data["image/png"].strip())
    if "text/html" in data:
        return f'<div class="output">{data["text/html"]}</div>'
    if "text/markdown" in data:
        return prose.markdown(data["text/markdown"])
    text = data.get("text/plain") or "".join(output["text"])
    shown = re.sub(r"[^\n]*\r(?!\n)", "", text).rstrip()  # a progress bar overwrites its line
    return f'<pre class="output">{escape(shown)}</pre>'


def _chart(png: str) -> str:
    """Its width lets the style sheet stop shrinking it while its labels can still be read."""
    width = int.from_bytes(base64.b64decode(png[:32])[16:20])
    words = escape(tr("The chart that the code above draws"))
    return (
        f'<figure style="--width:{width}px"><img src="data:image/png;base64,{png}" '
        f'alt="{words}"></figure>'
    )
