"""A saved notebook holds only a still of each widget, so the site runs the code that makes it."""

import ast
import contextlib
import io
import os
import tempfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from multiprocessing import get_context
from typing import Any

from ..language import speaking
from ..scripts import Script, needed
from ..views.lab import Lab
from .live import showing
from .live.showing import Output

MOST_WORKERS = 4  # each pays for its own imports


def run_all(jobs: Mapping[str, tuple[Script, str]]) -> Iterator[tuple[str, dict[int, Output]]]:
    """A job is a script and its language. Each one's name and widgets, as they become ready."""
    workers = min(os.cpu_count() or 1, MOST_WORKERS, len(jobs))
    pool = ProcessPoolExecutor(workers, mp_context=get_context("spawn"))
    try:
        names = {pool.submit(run, *job): name for name, job in jobs.items()}
        for done in as_completed(names):
            yield names[done], done.result()
    finally:
        pool.shutdown(cancel_futures=True)


def run(script: Script, language: str = "en") -> dict[int, Output]:
    """Each wanted cell's widget, by the number of the cell."""
    namespace: dict[str, Any] = {"__name__": "__main__"}
    widgets = {}
    with (
        speaking(language),  # the cell that sets it may not be among those needed
        tempfile.TemporaryDirectory() as scratch,
        contextlib.chdir(scratch),  # a lesson may write files
        contextlib.redirect_stdout(io.StringIO()),
        contextlib.redirect_stderr(io.StringIO()),
    ):
        for number in needed(script):
            cell = ast.parse(script.cells[number])
            last = cell.body.pop() if number in script.wanted else None
            exec(compile(cell, f"cell {number}", "exec"), namespace)
            if last:
                widgets[number] = _shown(eval(ast.unparse(last), namespace))
    return widgets


def _shown(widget: Any) -> Output:
    lab = getattr(widget, "lab", None)
    return showing.lab(lab) if isinstance(lab, Lab) else {"kind": "html", "html": widget.to_html()}
