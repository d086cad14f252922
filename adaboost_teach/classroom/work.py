"""What a learner has done in a saved notebook. Nothing is run."""

import json
import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache
from itertools import islice, takewhile
from pathlib import Path
from typing import Any, NamedTuple

from .. import course
from ..course import Cell, Notebook, fingerprint, tags, text
from ..exercises.verdict import MIME
from ..language import LANGUAGES

CHECK = re.compile(r"""\bcheck\(\s*["']([^"'\n]+)["']""")
OWN_CHECK = re.compile(r"""\b(check|define)\(\s*["']""")
BLANK = re.compile(r"^[^#\n]*(=|return) *[\[(]?\.\.\.", re.MULTILINE)
NUMBERED = re.compile(r"### \w+ \w+\.\d+")
PARTS = {"exercise", "stub", "reply", "hint", "solution"}
SIGNS = {"✓": "correct", "✗": "wrong", "!": "error", "○": "not attempted"}  # as 0.1 printed them


class State(IntEnum):
    """In order: of two results for one exercise, the greater counts."""

    UNTOUCHED = 0
    UNCHECKED = 1  # changed, but saved without a verdict
    WRONG = 2
    WRITTEN = 3  # for a person to read
    RIGHT = 4


class Result(NamedTuple):
    state: State
    mistake: str = ""  # the known mistake that it was
    words: str = ""  # a written answer


STATES = {"correct": State.RIGHT, "wrong": State.WRONG, "error": State.WRONG}


@cache
def _first_release() -> dict[str, list[str]]:
    """Copies made by version 0.1 do not list their cells' fingerprints, so we keep those."""
    stored = json.loads(Path(__file__).with_name("first_release.json").read_bytes())
    return {name: marks.split() for name, marks in stored.items()}


def originals(notebook: Notebook, name: str) -> dict[str, str]:
    """The fingerprint of each cell as it was handed out, by the cell's id."""
    first = {f"cell-{k}": mark for k, mark in enumerate(_first_release().get(name, []))}
    return course.ours(notebook).get("cells", first)


def own_cells(notebook: Notebook) -> list[bool]:
    """For each cell, whether the learner has written or changed it."""
    given = _given(notebook)
    return [bool(text(c).strip()) and fingerprint(c) not in given for c in notebook["cells"]]


def _given(notebook: Notebook) -> set[str]:
    return set(course.ours(notebook).get("cells", {}).values()) or _ever_shipped()


@cache
def _ever_shipped() -> set[str]:
    paths = [path for code in LANGUAGES for path in course.shipped(code)]
    now = {fingerprint(cell) for path in paths for cell in course.read(path)["cells"]}
    return now.union(*_first_release().values())


def with_exercises(notebook: Notebook) -> Iterator[tuple[Cell, str | None]]:
    """Each cell, and the exercise that it lies under: up to the first heading past its parts."""
    cells, exercise, end = notebook["cells"], None, 0
    for k, cell in enumerate(cells):
        if _is_question(cell) and (number := re.search(r"\w+\.\d+", text(cell))):
            exercise, end = cell["metadata"].get("exercise", number[0]), _last_part(cells, k)
        elif k > end and cell["cell_type"] == "markdown" and text(cell).startswith("#"):
            exercise = None
        yield cell, cell["metadata"].get("exercise", exercise)


def _is_question(cell: Cell) -> bool:
    """By its tag or, if an editor has dropped the tags, by its numbered heading."""
    looks_so = NUMBERED.match(text(cell)) is not None
    return "exercise" in tags(cell) or (looks_so and fingerprint(cell) in _ever_shipped())


def _last_part(cells: list[Cell], start: int) -> int:
    """A heading of the learner's own may stand between a question and its blank or its hint."""
    under = takewhile(lambda k: "exercise" not in tags(cells[k]), range(start + 1, len(cells)))
    return max((k for k in under if PARTS & set(tags(cells[k]))), default=start)


def results(notebook: Notebook) -> dict[str, Result]:
    """Each exercise that the notebook holds, in its order."""
    found: dict[str, Result] = {}
    written: dict[str, list[str]] = {}
    checked, given = set[str | None](), _given(notebook)
    for (cell, exercise), own in zip(with_exercises(notebook), own_cells(notebook), strict=True):
        if exercise:
            found.setdefault(exercise, Result(State.UNTOUCHED))
        if exercise and own and (words := _typed(cell, given)):
            written.setdefault(exercise, []).append(words)
        if "stub" in tags(cell):
            checked.add(exercise)
        for name, result in _judged(cell, own):
            checked.add(name)
            found[name] = max(result, found.get(name, result))
    for name, parts in written.items():
        if name in checked:  # perhaps an answer, typed where no check saw it
            found[name] = max(found[name], Result(State.UNCHECKED))
        else:
            found[name] = Result(State.WRITTEN, words="\n\n".join(parts))
    return found


def _typed(cell: Cell, given: set[str]) -> str:
    """What the learner wrote in a cell, without the question, hint or invitation that it held."""
    words = text(cell)
    if cell["cell_type"] == "code" and "stub" not in tags(cell) and OWN_CHECK.search(words):
        return ""  # it speaks for itself, and may be an exercise that the lecturer put here
    if {"exercise", "hint", "solution"} & set(tags(cell)):
        ends = (line.start() for line in islice(re.finditer("\n", words), 100))
        ours = (k for k in ends if fingerprint({"source": words[:k]}) in given)
        return words[next(ours, len(words)) :].strip()
    return words.replace(str(cell["metadata"].get("invitation", "")), "").strip()


def _judged(cell: Cell, own: bool) -> Iterator[tuple[str, Result]]:
    if cell["cell_type"] != "code":
        return
    names, outputs = CHECK.findall(text(cell)), cell.get("outputs", [])
    verdicts = [v for output in outputs if (v := _verdict(output, names)) and v.get("exercise")]
    # An answer typed after Run All still has "not attempted" under it, which judges nothing.
    tried = own and not BLANK.search(text(cell))
    unjudged = State.UNCHECKED if tried else State.UNTOUCHED
    for verdict in verdicts:
        state = STATES.get(verdict["status"], unjudged)
        yield str(verdict["exercise"]), Result(state, str(verdict.get("mistake") or ""))
    # A cell that failed before it reached its check is wrong.
    failed = tried and any(output["output_type"] == "error" for output in outputs)
    judged = {verdict["exercise"] for verdict in verdicts}
    yield from ((n, Result(State.WRONG if failed else unjudged)) for n in names if n not in judged)


def _verdict(output: dict[str, Any], names: list[str]) -> dict[str, Any] | None:
    """As data; or from its sign, if it was printed or was saved by version 0.1."""
    data = output.get("data", {})
    if MIME in data:
        return data[MIME]
    sign = "".join(data.get("text/plain") or output.get("text", ""))[:2]
    if len(names) == 1 and sign.endswith(" ") and sign[0] in SIGNS:
        return {"exercise": names[0], "status": SIGNS[sign[0]]}
    return None
