"""Which cells work with NumPy alone: found by trying each, where nothing else can be imported."""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ...course import Notebook, tags, text
from ...language import tr
from ...scripts import solution_code


def live_cells(notebooks: Mapping[str, Notebook]) -> dict[str, list[str]]:
    """For each notebook, which must have its solutions, the ids of the cells that work."""
    jobs = {name: job(notebook) for name, notebook in notebooks.items()}
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        input=json.dumps(jobs),
        capture_output=True,
        cwd=Path(__file__).parents[3],  # so that it finds this very package
        text=True,
        check=False,
    )
    if done.returncode:
        raise ValueError(
            tr("The lessons could not be tried: {why}", why=done.stderr.strip()[-300:])
        )
    found = json.loads(done.stdout)
    return {name: [notebooks[name]["cells"][k]["id"] for k in found[name]] for name in found}


def job(notebook: Notebook) -> dict[str, Any]:
    """The code as it is shown, the same with each stub solved, and which cells are stubs."""
    cells = notebook["cells"]
    solutions = {
        cell["metadata"].get("exercise"): solution_code(text(cell))
        for cell in cells
        if "solution" in tags(cell)
    }
    shown = [text(cell) if cell["cell_type"] == "code" else "" for cell in cells]
    solved, stubs = list(shown), [k for k, cell in enumerate(cells) if "stub" in tags(cell)]
    for k in stubs:
        start, _, check = shown[k].rpartition("\ncheck(")
        solved[k] = f"{start}\n{solutions.get(cells[k]['metadata']['exercise'], '')}\ncheck({check}"
    return {"shown": shown, "solved": solved, "stubs": stubs}


class OnlyNumPy:
    """First among the finders of modules, it refuses those that a browser lacks."""

    def find_spec(self, name: str, *_: Any) -> None:
        top = name.partition(".")[0]
        if top not in {*sys.stdlib_module_names, "numpy", "adaboost_teach"} and top[0] != "_":
            raise ModuleNotFoundError(f"No module named {top!r}", name=top)


def working(shown: list[str], solved: list[str], stubs: list[int]) -> list[int]:
    """An exercise works if its solution passes, and any other cell if it raises no error."""
    from ...exercises.blanks import pieces  # only now, with the other libraries out of reach
    from .kernel import Kernel

    kernel, forms = Kernel(), {k for k, code in enumerate(shown) if pieces(code)}

    def works(k: int) -> bool:
        *above, cell = (solved if k in stubs else shown)[: k + 1]
        origin = {"cells": [*("" if j in forms else code for j, code in enumerate(above)), cell]}
        statuses = [shows.get("status") for shows in kernel.answer({"place": k, "origin": origin})]
        return "correct" in statuses if k in stubs else "error" not in statuses

    return [k for k, code in enumerate(shown) if _does_something(code) and works(k)]


def _does_something(code: str) -> bool:
    """Imports alone do not, and the package's own source is there to be read."""
    lines = [line for line in code.splitlines() if line and not re.match("(from|import) ", line)]
    return bool(lines) and not lines[-1].startswith("show_source(")


if __name__ == "__main__":
    sys.meta_path.insert(0, OnlyNumPy())
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(scratch):  # a cell may write
        print(json.dumps({name: working(**code) for name, code in json.load(sys.stdin).items()}))
