"""Release 0.1's manual and lessons, as users still have them: stored whole, but for outputs."""

import json
import re
import zipfile
from pathlib import Path

import pytest

from adaboost_teach import course
from adaboost_teach.classroom.work import State, results, with_exercises
from adaboost_teach.cli import main
from tests.manual import run_commands, run_examples

RELEASED = zipfile.ZipFile(Path(__file__).parent / "released" / "course_0.1.0.zip")
PAGES = [name for name in RELEASED.namelist() if name.endswith(".md")]
LESSONS = [name for name in RELEASED.namelist() if re.match(r"(?!00)\d\d_", name)]


def page(name):
    return RELEASED.read(name).decode()


@pytest.mark.parametrize("name", [name for name in PAGES if "```python" in page(name)])
def test_its_python_examples_run_and_print_the_same(name, desk):
    run_examples(page(name))


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", ["README.md", "command-line.md", "teaching.md"])
def test_its_commands_run(name, desk, monkeypatch):
    run_commands(page(name), monkeypatch)


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [name for name in LESSONS if "faces" not in name])
def test_its_lessons_run(name, desk):
    """Lesson 14 needs scikit-image, as the changelog says."""
    names = {"display": repr}
    for cell in json.loads(page(name))["cells"]:
        if cell["cell_type"] == "code":
            exec(course.text(cell), names)
    assert names["check"](f"{int(name[:2])}.1", ...).status == "not attempted"


@pytest.mark.exhaustive
@pytest.mark.parametrize("options", [["--update"], ["--lang", "zh"]], ids=" ".join)
def test_every_answer_of_every_lesson_is_carried_to_its_exercise(options, tmp_path):
    for name in LESSONS:
        lesson = json.loads(page(name))
        for cell, exercise in with_exercises(lesson):
            if "stub" in course.tags(cell):
                cell["source"] = course.text(cell).replace("...", f"'my answer to {exercise}'")
                cell["source"] += f"  # my answer to {exercise}"
        (tmp_path / name).write_text(json.dumps(lesson), encoding="utf-8")
    before = {name: (tmp_path / name).read_bytes() for name in LESSONS}
    assert main(["lab", str(tmp_path), "--copy-only", *options]) == 0

    for name, data in before.items():
        new = course.read(tmp_path / ("zh" if "zh" in options else "") / name)
        assert data in [path.read_bytes() for path in tmp_path.glob(f"{Path(name).stem}*")]
        tried = {n for n, result in results(json.loads(data)).items() if result.state}
        assert len(tried) > 3
        assert tried == {n for n, r in results(new).items() if r.state == State.UNCHECKED}
        for cell in new["cells"]:
            if "stub" in course.tags(cell) and (number := cell["metadata"]["exercise"]) in tried:
                assert course.text(cell).endswith(f"my answer to {number}")
