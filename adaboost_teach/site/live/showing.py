"""Values and errors as plain data, for the page to draw."""

import base64
import traceback
from collections.abc import Sequence
from typing import Any

from ...exercises.verdict import Verdict
from ...keyboard import advice
from ...language import tr
from ...views.lab import Lab
from ...views.scene import pack
from .cells import FILE, MOST_LETTERS

Output = dict[str, Any]


def lab(lab: Lab) -> Output:
    """Its scene and its controls. A control speaks of a value by its place among the options."""
    controls = [
        {
            "name": name,
            "kind": setting.kind,
            "label": setting.label,
            "options": [words for words, _ in setting.options],
            "index": setting.values.index(setting.value) if setting.options else None,
            "disabled": bool(setting.disabled),
        }
        for name, setting in lab.settings.items()
        if setting.shown
    ]
    return {
        "kind": "lab",
        "scene": base64.b64encode(pack(lab.scene)).decode(),
        "round": int(lab.round),
        "hint": lab.hint,
        "controls": controls,
    }


def value(value: Any) -> Output:
    if isinstance(value, Lab):
        return lab(value)
    if isinstance(value, Verdict):
        return verdict(value)
    if not isinstance(value, type) and hasattr(value, "_repr_html_"):
        return {"kind": "html", "html": value._repr_html_()}
    return text(repr(value))


def verdict(verdict: Verdict) -> Output:
    return {"kind": "verdict", **vars(verdict), "message": verdict.message[:MOST_LETTERS]}


def text(words: str) -> Output:
    return {"kind": "text", "text": words[:MOST_LETTERS] + " …" * (len(words) > MOST_LETTERS)}


def error(problem: BaseException, above: Sequence[BaseException] = ()) -> Verdict:
    """The error and the reader's own line. A missing name may come of an error further up."""
    lines = [_described(problem)]
    if above and type(problem) is NameError:
        lines += ["", tr("That may be because a cell above fails:"), _described(above[-1])]
    return Verdict("error", "\n".join(lines))


def _described(problem: BaseException) -> str:
    if isinstance(problem, ModuleNotFoundError):
        return tr(
            "This page has Python and NumPy, but no {name}. Use the notebook for that.",
            name=problem.name,
        )
    if isinstance(problem, SyntaxError):
        what, line = f"{type(problem).__name__}: {problem.msg}", problem.text
    else:
        frames = traceback.extract_tb(problem.__traceback__)
        theirs = [frame for frame in frames if frame.filename.startswith(FILE.partition("{")[0])]
        what, line = f"{type(problem).__name__}: {problem}", theirs[-1].line if theirs else ""
    where = line and tr("It happened at `{line}`.", line=line.strip())
    return "\n".join(filter(None, [what, where, advice(problem)]))
