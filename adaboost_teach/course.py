"""The shipped lessons, and a learner's copy of them."""

import hashlib
import json
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from . import output
from .language import LANGUAGES, tr

FOLDER = "adaboost-lessons"
SUPERSEDED = ".before-update"  # in the name of a copy that a new edition has replaced
DAMAGE = (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError)
FIRST_LESSON = "01_ten_points.ipynb"
THEIRS_TO_RUN = {"answer", "stub", "notebook-only"}  # the last is the start page's progress
OURS = "adaboost_teach"  # our key in a notebook's metadata

Notebook = dict[str, Any]
Cell = dict[str, Any]


class Kept(NamedTuple):
    """The names of files that were left as they are, and that a learner should hear about."""

    outdated: list[str]
    unreadable: list[str]


def shipped(code: str = "en") -> list[Path]:
    """Every notebook of the course: from inside a wheel, or from beside the package."""
    package = Path(__file__).parent
    folder = package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"
    return sorted((folder if code == "en" else folder / code).glob("*.ipynb"))


def read(path: Path, solutions: bool = True) -> Notebook:
    """A notebook as JSON, with or without its worked solutions."""
    notebook = json.loads(path.read_bytes())
    if not solutions:
        notebook["cells"] = [cell for cell in notebook["cells"] if "solution" not in tags(cell)]
    return notebook


def tags(cell: Cell) -> list[str]:
    return cell["metadata"].get("tags", [])


def text(cell: Cell) -> str:
    return "".join(cell["source"])


def anchor(heading: str) -> str:
    """As Jupyter makes one: the visible text, with a hyphen for each space."""
    return re.sub(r"\[(.*?)\]\(.*?\)|[*`]", r"\1", heading).replace(" ", "-")


def language_of(notebook: Notebook) -> str:
    code = ours(notebook).get("language")
    return code if code in list(LANGUAGES) else "en"


def fingerprint(cell: Cell) -> str:
    return hashlib.sha256(text(cell).strip().encode(errors="replace")).hexdigest()[:8]


@cache
def edition(path: Path) -> str:
    """A fingerprint of a shipped lesson's text. A copy carries it, whatever is then typed there."""
    return fingerprint({"source": map(fingerprint, read(path)["cells"])})


def fresh_copy(path: Path, solutions: bool = True) -> Notebook:
    """A lesson for a learner: nothing looks as if it had been run, or answers a prediction."""
    lesson = read(path, solutions)
    given = {cell["id"]: fingerprint(cell) for cell in lesson["cells"]}  # to tell theirs from ours
    notes = {"edition": edition(path), "solutions": solutions, "cells": given}
    lesson["metadata"][OURS] = ours(lesson) | notes
    for cell in lesson["cells"]:
        if cell["cell_type"] == "code":
            cell["outputs"] = [] if THEIRS_TO_RUN & set(tags(cell)) else cell["outputs"]
            for part in (cell, *cell["outputs"]):
                if "execution_count" in part:
                    part["execution_count"] = None
    return lesson


def as_bytes(notebook: Notebook) -> bytes:
    return f"{json.dumps(notebook, indent=1, ensure_ascii=False)}\n".encode()


def copies(folder: Path) -> dict[str, Notebook | None]:
    """The lessons in a folder by name, with None for one that is not a notebook any more."""
    paths = (folder / lesson.name for lesson in shipped())
    return {p.name: opened(p) for p in paths if p.exists() and p.stat().st_size}


def original(name: str, notebook: Notebook) -> Path:
    """The shipped lesson that this is a copy of, in the copy's language."""
    return next(path for path in shipped(language_of(notebook)) if path.name == name)


def copy_lessons(folder: Path, solutions: bool = True, code: str = "en") -> Kept:
    """Add the lessons that `folder` lacks. If it was handed out without solutions, it stays so."""
    if folder.is_file():
        raise ValueError(tr("{folder} is a file. Name a folder for the lessons.", folder=folder))
    found = copies(folder)
    theirs = {name: notebook for name, notebook in found.items() if notebook}
    solved = [name for name, notebook in theirs.items() if _has(notebook, "solution")]
    if solved and not solutions:
        raise ValueError(
            tr(
                "{path} already has its solutions, and no lesson is ever overwritten: "
                "name a new folder for a copy without them.",
                path=folder / solved[0],
            )
        )
    solutions = solutions and wants_solutions(theirs.values())
    folder.mkdir(parents=True, exist_ok=True)
    missing = [path for path in shipped(code) if path.name not in found]
    output.put({folder / path.name: as_bytes(fresh_copy(path, solutions)) for path in missing})
    outdated = [n for n, c in theirs.items() if ours(c).get("edition") != edition(original(n, c))]
    return Kept(outdated, [name for name in found if name not in theirs])


def wants_solutions(copies: Iterable[Notebook | None]) -> bool:
    found = list(filter(None, copies))
    return any(_has(copy, "solution") for copy in found) or not any(map(_handed_out, found))


def parsed(data: bytes) -> Notebook:
    """Somebody's notebook. One that lacks what we read raises one of DAMAGE here, and not later."""
    notebook = json.loads(data)
    for cell in notebook["cells"]:
        cell["cell_type"], text(cell), list(tags(cell))  # noqa: B018
    return notebook


def opened(path: Path) -> Notebook | None:
    try:
        return parsed(path.read_bytes())
    except DAMAGE:
        return None


def ours(notebook: Notebook) -> dict[str, Any]:
    return notebook.get("metadata", {}).get(OURS, {})


def _has(notebook: Notebook, tag: str) -> bool:
    return any(tag in tags(cell) for cell in notebook["cells"])


def _handed_out(notebook: Notebook) -> bool:
    """A copy from version 0.1 has no note of it, only hints that no solution follows."""
    return not ours(notebook).get("solutions", not _has(notebook, "hint"))
