"""What the build finds to be live, and how it gets the runtime."""

import hashlib
import json
import sys

import nbformat.v4 as nb
import pytest

from adaboost_teach import course
from adaboost_teach.classroom import browser
from adaboost_teach.cli import main
from adaboost_teach.site.live import runtime, trying

WHOLE = ("01_", "02_", "03_", "06_", "15_", "revision")


def test_a_cell_is_live_if_it_or_its_solution_needs_only_numpy():
    def exercise(number, solution):
        stub, solved = ({"tags": [tag], "exercise": number} for tag in ("stub", "solution"))
        yield nb.new_code_cell(f'mine = ...\ncheck("{number}", mine)', metadata=stub)
        yield nb.new_markdown_cell(f"```python\nmine = {solution}\n```", metadata=solved)

    cells = [
        nb.new_code_cell("import pandas, numpy\nfrom adaboost_teach.exercises import check"),
        nb.new_code_cell("column = pandas.Series([9 / 14])"),
        nb.new_code_cell("numpy.ones(3)"),
        *exercise("1.1", "column[0]"),
        *exercise("1.2", "numpy.log(3)"),
    ]
    assert trying.live_cells({"page": {"cells": cells}}) == {
        "page": [cells[2]["id"], cells[5]["id"]]
    }


@pytest.mark.exhaustive
def test_the_first_lessons_and_nearly_all_exercises_are_live():
    notebooks = {path.stem: course.read(path) for path in course.shipped()}
    live = trying.live_cells(notebooks)
    stubs = [
        (name, cell["id"] in live[name])
        for name, notebook in notebooks.items()
        for cell in notebook["cells"]
        if "stub" in course.tags(cell) or "problem.check" in course.text(cell)[:13]
    ]
    assert all(works for name, works in stubs if name.startswith((*WHOLE, "practice")))
    assert sum(works for name, works in stubs if name[0].isdigit()) >= 60


@pytest.fixture
def client(tmp_path, monkeypatch):
    """An empty cache, and in place of npm a program that runs the code that it is given."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return lambda code: monkeypatch.setattr(
        runtime, "_client", lambda _: [sys.executable, "-c", code]
    )


WANTED = runtime.Download("a.tgz", hashlib.sha256(b"right").hexdigest(), "npm", "pack a")


def test_a_download_is_checked_and_then_kept(client):
    client("open('a.tgz', 'w').write('wrong')")
    with pytest.raises(ValueError, match="wrong checksum"):
        runtime.fetched(WANTED)
    client("open('a.tgz', 'w').write('right')")
    assert runtime.fetched(WANTED) == b"right"
    client("exit(1)")
    assert runtime.fetched(WANTED) == b"right"
    (runtime.cache() / "a.tgz").write_bytes(b"rotten")
    with pytest.raises(ValueError, match="needs the network once.*npm pack a"):
        runtime.fetched(WANTED)


def test_python_is_compiled_again_only_when_the_library_changes(tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "cache", lambda: tmp_path)
    library, runs = tmp_path / "library.zip", []

    def node(*_, **__):
        runs.append(library.read_bytes())
        library.write_bytes(runs[-1].upper())

    def compiled(source):
        for name in runtime.ZIPS:
            (tmp_path / name).write_bytes(source)
        runtime._compile(tmp_path)
        return library.read_bytes()

    monkeypatch.setattr(runtime.subprocess, "run", node)
    assert [compiled(source) for source in (b"a", b"a", b"b")] == [b"A", b"A", b"B"]
    (tmp_path / "compiled.zip").write_bytes(b"rotten")
    assert compiled(b"b") == b"B" and runs == [b"a", b"b", b"b"]


def test_without_npm_the_command_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", "--live", "--out", str(tmp_path / "site")]) == 1
    assert "Install Node.js" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.mark.parametrize("code, words", [("zh", "十个点"), ("en", "Ten points"), (None, "Ten")])
def test_answers_are_marked_in_the_lesson_that_they_were_typed_in(code, words):
    english = course.read(course.shipped()[1])
    k = [cell["cell_type"] for cell in english["cells"]].index("code")
    pages = {"01_ten_points": {browser.keys(english)[k]: {"text": "mine", "language": code}}}
    saved = {"format": browser.FORMAT, "version": 1, "pages": pages}
    (lesson,) = browser.notebooks(json.dumps(saved).encode())
    assert words in course.text(lesson["cells"][0]) and course.text(lesson["cells"][k]) == "mine"
