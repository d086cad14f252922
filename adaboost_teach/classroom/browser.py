"""The progress file that the live site downloads, read as the notebooks that it stands for."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from .. import course
from ..course import Cell, Notebook, fingerprint, tags, text
from ..exercises.blanks import filled
from ..exercises.verdict import MIME
from ..language import LANGUAGES, tr

NAME = "adaboost-progress"  # the file is NAME.json, after the student's own name
FORMAT, VERSION = "adaboost-teach progress", 1


class TooNew(ValueError):
    """A progress file of a later version than this."""


def keys(notebook: Notebook) -> list[str]:
    """What each cell's answer is kept under. Any other edit lasts while the cell's code does."""
    seen: Counter[str] = Counter()

    def key(cell: Cell) -> str:
        if {"stub", "reply"} & set(tags(cell)):
            return cell["id"]
        seen[mark := fingerprint(cell)] += 1
        return f"code-{mark}-{seen[mark]}"

    return [key(cell) for cell in notebook["cells"]]


def notebooks(data: bytes) -> list[Notebook]:
    """Each lesson that the student has touched, with their answers and verdicts in it."""
    saved = json.loads(data)
    if not isinstance(saved, dict) or saved.get("format") != FORMAT:
        return []
    if saved["version"] > VERSION:
        raise TooNew(tr("It was not marked, since a newer site made it: update adaboost-teach."))
    pages = saved["pages"]
    return [_answered(path, pages[path.stem]) for path in course.shipped() if pages.get(path.stem)]


@cache
def _lesson(path: Path) -> Notebook:
    return course.fresh_copy(path)


def _answered(path: Path, entries: Mapping[str, Any]) -> Notebook:
    """In the language that most of it was typed in, since an answer may use the lesson's labels."""
    typed = [entry.get("language") for entry in entries.values()]
    code = max(LANGUAGES, key=typed.count)
    lesson = _lesson(next(p for p in course.shipped(code) if p.name == path.name))
    pairs = zip(lesson["cells"], keys(_lesson(path)), strict=True)
    return lesson | {"cells": [_with(c, entries[k]) if k in entries else c for c, k in pairs]}


def _with(cell: Cell, entry: Mapping[str, Any]) -> Cell:
    source, outputs = entry.get("text", text(cell)), []
    if "blanks" in entry:
        with suppress(ValueError):  # the page refused it too, so it is still to be answered
            source = filled(text(cell), entry["blanks"])
    if verdict := entry.get("verdict"):
        outputs.append({"output_type": "display_data", "data": {MIME: verdict}})
    return cell | {"source": source, "outputs": outputs}
