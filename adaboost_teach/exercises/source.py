"""The package's real code, shown in a lesson."""

import inspect
import textwrap
from typing import Any

from ..language import tr
from .wording import reworded


class Source(str):
    """Python that a notebook shows with colours."""

    def __repr__(self) -> str:
        return str(self)

    def _repr_markdown_(self) -> str:
        return f"```python\n{self}\n```"


def show_source(thing: Any, start: str = "", end: str | None = None) -> Source:
    """A function's or class's code: all, or from the line with `start` to that with `end`."""
    code = inspect.getsource(thing)
    lines = code.splitlines()
    first = _find(start, lines)
    last = len(lines) if end is None else first + _find(end, lines[first:]) + 1
    # A translation has as many lines as its English, so the same ones are cut out.
    shown = reworded(code, _translated).splitlines()
    return Source(textwrap.dedent("\n".join(shown[first:last])))


def _translated(words: str, line: str) -> str:
    return tr(words)


def _find(text: str, lines: list[str]) -> int:
    for number, line in enumerate(lines):
        if text in line:
            return number
    raise ValueError(tr("No line of that code holds {text!r}.", text=text))
