"""A new edition of a lesson, with the learner's work carried into it."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from .. import course, output
from ..course import Cell, Notebook, fingerprint, tags, text
from ..language import later, speaking, tr
from .work import PARTS, originals, own_cells, with_exercises

PROBLEM = re.compile(r"^problem = Practice\(", re.MULTILINE)
IMPORTS = later("Your own code uses these, and this edition no longer imports them.")
CHANGED = later("*Your version of a cell that this edition has changed:*")


def update(folder: Path, names: list[str]) -> dict[str, str]:
    """Renew these lessons, and say under what name each old file is kept."""
    copies = course.copies(folder)
    solutions = course.wants_solutions(copies.values())
    kept = {name: _free_name(folder / name) for name in names}
    new = {
        folder / name: _renewed(old, course.original(name, old), solutions)
        for name in names
        if (old := copies[name])
    }
    # The old files are safe under their new names before any of them is replaced.
    output.put({path: (folder / name).read_bytes() for name, path in kept.items()} | new)
    return {name: path.name for name, path in kept.items()}


def translate(folder: Path, target: Path, code: str, solutions: bool = True) -> list[str]:
    """Make `target`: the lessons in another language, with a copy of the work in `folder`."""
    copies = course.copies(folder)
    solutions = solutions and course.wants_solutions(copies.values())
    lessons = course.shipped(code)
    worked = {p: old for p in lessons if (old := copies.get(p.name)) and any(own_cells(old))}
    fresh = {p: course.as_bytes(course.fresh_copy(p, solutions)) for p in lessons}
    new = fresh | {path: _renewed(old, path, solutions) for path, old in worked.items()}
    target.mkdir()
    output.put({target / path.name: data for path, data in new.items()})
    return [path.name for path in worked]


def _renewed(old: Notebook, lesson: Path, solutions: bool) -> bytes:
    new = course.fresh_copy(lesson, solutions)
    with speaking(course.language_of(new)):
        return course.as_bytes(carry(old, new, lesson.name))


def _free_name(path: Path) -> Path:
    names = (f"{path.stem}{course.SUPERSEDED}{k if k > 1 else ''}.ipynb" for k in count(1))
    return next(path.with_name(name) for name in names if not path.with_name(name).exists())


def carry(old: Notebook, new: Notebook, name: str) -> Notebook:
    """An answer replaces its blank. Any other cell of theirs follows the one that it followed."""
    places = _places(new) | _landmarks(old, new, name)
    given, own = originals(old, name), own_cells(old)
    after: dict[int, list[Cell]] = defaultdict(list)
    theirs = [cell for cell, is_own in zip(old["cells"], own, strict=True) if is_own]
    stubs = [(k, c, name) for k, (c, name) in enumerate(with_exercises(old)) if "stub" in tags(c)]
    filled, last, missing = set(), 0, _names(theirs) - _names(new["cells"])
    for k, (cell, keys, is_own) in enumerate(zip(old["cells"], _keys(old), own, strict=True)):
        was = given.get(cell.get("id", ""))  # None, if the learner added the cell
        place = next((places[key] for key in (*keys, was) if key in places), None)
        last = last if place is None else place
        if not is_own and not ("problem" in keys and any(own)):  # answers keep their problem
            after[last] += _imports(cell, missing)
            continue
        is_blank = bool({"stub", "reply"} & set(tags(cell))) or "problem" in keys
        if (
            place is not None
            and place not in filled
            and (is_blank or places.get(was or "") == place)
        ):
            filled.add(place)
            new["cells"][place] = _in_place_of(new["cells"][place], cell)
        elif was and (blank := places.get(_answer_that_uses(cell, stubs, k))):
            after[blank - 1].append(_added(cell))  # past the new edition's own version of it
        else:
            after[last].append(_aside(cell) if was else _added(cell))
    cells = [part for k, cell in enumerate(new["cells"]) for part in (cell, *after[k])]
    return new | {"cells": _with_distinct_ids(cells)}


def _places(notebook: Notebook) -> dict[str, int]:
    return {key: k for k, keys in reversed(list(enumerate(_keys(notebook)))) for key in keys}


def _landmarks(old: Notebook, new: Notebook, name: str) -> dict[str, int]:
    """A lesson has the same cells in every language, so each is known by its twin's words too."""
    if course.language_of(old) == course.language_of(new):
        return {}
    return _places(course.read(course.original(name, old), course.ours(new)["solutions"]))


def _keys(notebook: Notebook) -> Iterator[list[str]]:
    """Ways to know each cell again in another edition, the surest first."""
    for cell, exercise in with_exercises(notebook):
        keys = [f"{part} {exercise}" for part in PARTS & set(tags(cell)) if exercise]
        keys += ["problem"] if PROBLEM.search(text(cell)) else []
        heading = cell["cell_type"] == "markdown" and re.match("#+ .*", text(cell))
        yield keys or [fingerprint(cell), *([heading[0]] if heading else [])]


def _answer_that_uses(cell: Cell, stubs: list[tuple[int, Cell, str | None]], k: int) -> str:
    """The key of the next answer after cell k, if it hands in a function that was mended there."""
    defined = set(re.findall(r"^def (\w+)", text(cell), re.MULTILINE))
    following = [(stub, name) for place, stub, name in stubs if place > k][:1]
    return next((f"stub {name}" for stub, name in following if defined & _names([stub])), "")


def _names(cells: list[Cell]) -> set[str]:
    code = "\n".join(text(cell) for cell in cells if cell["cell_type"] == "code")
    return set(re.findall(r"(?<![.\w])\w+", code))


def _imports(cell: Cell, names: set[str]) -> list[Cell]:
    """A cell that imports those of `names` that this one did, if there are any."""
    lines = []
    with suppress(SyntaxError):
        for node in ast.parse(text(cell) if cell["cell_type"] == "code" else "").body:
            if isinstance(node, ast.Import | ast.ImportFrom):
                node.names = [each for each in node.names if (each.asname or each.name) in names]
                lines += [ast.unparse(node)] if node.names else []
    source = "\n".join([f"# {tr(IMPORTS)}", *lines])
    return [_added(cell | {"source": source, "outputs": [], "id": None})] if lines else []


def _in_place_of(blank: Cell, cell: Cell) -> Cell:
    """An invitation to write, if it still stands above the answer, becomes the new edition's."""
    old, new = (each["metadata"].get("invitation") for each in (cell, blank))
    source = text(cell).replace(old, new) if old and new else cell["source"]
    return cell | {"id": blank["id"], "metadata": blank["metadata"], "source": source}


def _added(cell: Cell) -> Cell:
    """It may use a name that the lesson has dropped. The tag lets Run All go on past it."""
    lenient = ["raises-exception"] if cell["cell_type"] == "code" else []
    own_tags = [tag for tag in tags(cell) if tag not in (*PARTS, *lenient)]
    return cell | {"metadata": cell["metadata"] | {"tags": own_tags + lenient}}


def _aside(cell: Cell) -> Cell:
    """As text. Run as code, an older cell could change the numbers that the lesson speaks of."""
    body = f"````python\n{text(cell)}\n````" if cell["cell_type"] == "code" else text(cell)
    pictures = {key: cell[key] for key in ("attachments",) if key in cell}
    source = f"{tr(CHANGED)}\n\n{body}"
    return {"cell_type": "markdown", "metadata": {}, "source": source, **pictures}


def _with_distinct_ids(cells: list[Cell]) -> list[Cell]:
    taken = {cell.get("id") for cell in cells}
    spare, seen = (f"yours-{k}" for k in count() if f"yours-{k}" not in taken), {None}
    for cell in cells:
        cell["id"] = next(spare) if cell.get("id") in seen else cell["id"]
        seen.add(cell["id"])
    return cells
