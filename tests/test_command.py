import errno
import json
import os
import re
import subprocess
import sys

import nbformat
import pytest
from jupyter_server.services.config import ConfigManager

from adaboost_teach import course
from adaboost_teach.cli import main

LESSON = course.FIRST_LESSON


@pytest.fixture
def jupyter(monkeypatch):
    """The options that JupyterLab would have been started with."""
    options = []
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")  # so that it is put back afterwards
    monkeypatch.setattr("jupyterlab.labapp.main", options.extend)
    return options


def test_example_prints_in_any_locale_without_the_heavy_libraries():
    script = (
        "import sys; from adaboost_teach.cli import main; main(['example']);"
        "assert not {'sklearn', 'scipy', 'pandas', 'matplotlib'} & set(sys.modules)"
    )
    env = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    done = subprocess.run([sys.executable, "-c", script], env=env, capture_output=True, check=True)
    assert "0.4236 G₁(x) + 0.6496 G₂(x) + 0.7514 G₃(x)" in done.stdout.decode()


@pytest.mark.parametrize(
    "argv",
    [
        [],
        ["boost"],
        ["example", "--loud"],
        ["lab", "a", "b"],
        ["lab", "--copy-only", "--no-solution"],
        ["lab", "--no-solution"],
        ["lab", "--out", "X"],
        ["lab", "--copy-only", "--port", "8890"],
    ],
)
def test_a_mistaken_command_gets_one_line(argv, capsys):
    with pytest.raises(SystemExit) as stop:
        main(argv)
    assert stop.value.code == 2 and len(capsys.readouterr().err.splitlines()) == 1


def test_lab_copies_the_lessons_and_opens_the_first(tmp_path, jupyter):
    folder = tmp_path / "我的 lessons"
    assert main(["lab", str(folder)]) == 0
    assert sorted(p.name for p in folder.iterdir()) == [p.name for p in course.shipped()]
    copy, lesson = course.read(folder / LESSON), course.read(course.shipped()[0].with_name(LESSON))
    assert [c["source"] for c in copy["cells"]] == [c["source"] for c in lesson["cells"]]
    assert f"--ServerApp.root_dir={folder}" in jupyter and LESSON in jupyter[1]
    assert not any("token" in option or ".ip=" in option for option in jupyter)


@pytest.mark.parametrize(
    "words",
    [
        ["--port", "8890", "--no-browser", "mine"],
        ["mine", "--port", "8890", "--no-browser"],
        ["--port", "8890", "mine", "--no-browser"],
    ],
)
def test_other_options_go_to_jupyter(words, tmp_path, monkeypatch, jupyter):
    monkeypatch.chdir(tmp_path)
    main(["lab", *words])
    assert jupyter[-3:] == ["--port", "8890", "--no-browser"]
    assert [p.name for p in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("user", [0, 1000])
def test_only_root_gets_allow_root(user, tmp_path, monkeypatch, jupyter):
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    main(["lab", str(tmp_path)])
    assert ("--allow-root" in jupyter) == (user == 0)


@pytest.mark.parametrize("mine", [b'{"cells": [{"source": "my notes"}]}', b"\xff[]", b"[]"])
def test_a_damaged_file_is_kept_and_named(mine, tmp_path, capsys):
    (tmp_path / LESSON).write_bytes(mine)
    main(["lab", str(tmp_path), "--copy-only"])
    assert (tmp_path / LESSON).read_bytes() == mine
    assert f"{LESSON} cannot be read" in capsys.readouterr().out


def test_an_empty_file_holds_no_work_and_is_filled(tmp_path):
    (tmp_path / LESSON).touch()
    course.copy_lessons(tmp_path)
    assert course.read(tmp_path / LESSON)["cells"]


def change(path, how):
    notebook = course.read(path)
    how(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8")


def test_an_answered_lesson_is_not_mentioned_and_an_older_edition_is(tmp_path):
    course.copy_lessons(tmp_path)
    change(tmp_path / LESSON, lambda notebook: notebook["cells"][1].update(source="mine = 1"))
    assert course.copy_lessons(tmp_path) == ([], [])
    change(tmp_path / LESSON, lambda notebook: notebook["metadata"].pop(course.OURS))
    assert course.copy_lessons(tmp_path).outdated == [LESSON]


@pytest.mark.parametrize("path", course.shipped(), ids=lambda path: path.stem)
def test_a_fresh_copy_has_not_been_run_and_gives_no_answer_away(path):
    copy = course.fresh_copy(path)
    nbformat.validate(nbformat.reads(json.dumps(copy), 4))
    assert set(re.findall(r'"execution_count": (\w+)', json.dumps(copy))) <= {"null"}
    for cell in (cell for cell in copy["cells"] if "answer" in course.tags(cell)):
        assert cell.get("outputs") == [] or cell["source"][0].startswith("<details>")


def test_with_no_note_of_a_place_lab_opens_the_lesson_saved_last(tmp_path, jupyter):
    course.copy_lessons(tmp_path)
    for day, name in enumerate(["04_boundaries.ipynb", "03_build_it.ipynb"]):
        change(tmp_path / name, lambda n: n["metadata"]["language_info"].update(version="3.11"))
        os.utime(tmp_path / name, (0, 1e9 + day))
    main(["lab", str(tmp_path)])
    assert "--LabApp.default_url=/lab/tree/03_build_it.ipynb" in jupyter


def test_a_sites_own_shortcuts_survive(tmp_path, monkeypatch, jupyter):
    theirs = {"@jupyterlab/shortcuts-extension:shortcuts": {"shortcuts": [{"keys": ["F9"]}]}}
    (tmp_path / "labconfig").mkdir()
    (tmp_path / "labconfig/default_setting_overrides.json").write_text(json.dumps(theirs))
    monkeypatch.setenv("JUPYTER_CONFIG_DIR", str(tmp_path))
    main(["lab", str(tmp_path / "lessons")])
    found = ConfigManager(config_dir_name="labconfig").get("default_setting_overrides")
    assert found.items() > theirs.items()


def test_no_solutions_fails_on_a_folder_that_has_them(tmp_path, capsys):
    course.copy_lessons(tmp_path)
    assert main(["lab", str(tmp_path), "--no-solutions", "--copy-only"]) == 1
    assert "already has its solutions" in capsys.readouterr().err


@pytest.mark.parametrize("noted", [True, False], ids=["this release", "version 0.1"])
def test_a_class_folder_gets_more_lessons_but_no_solution_and_no_word_of_one(noted, tmp_path):
    course.copy_lessons(tmp_path, solutions=False)
    for path in set(tmp_path.iterdir()) - {tmp_path / LESSON}:
        path.unlink()
    if not noted:
        change(tmp_path / LESSON, lambda notebook: notebook["metadata"].pop(course.OURS))
    main(["lab", str(tmp_path), "--copy-only"])
    for lesson in course.shipped():
        text = "".join(
            line for c in course.read(tmp_path / lesson.name)["cells"] for line in c["source"]
        )
        assert re.findall(r".{0,30}\bsolutions?\b.{0,30}", text, re.IGNORECASE) == []


def test_no_solutions_keeps_the_hints(tmp_path):
    main(["lab", str(tmp_path), "--no-solutions", "--copy-only"])
    text = "".join(path.read_text(encoding="utf-8") for path in tmp_path.iterdir())
    assert "<summary>Hint" in text and "<summary>Solution" not in text
    assert "multiplied / Z" not in (tmp_path / LESSON).read_text(encoding="utf-8")


def test_a_file_is_not_a_folder(tmp_path, capsys):
    (tmp_path / "notes").touch()
    assert main(["lab", str(tmp_path / "notes")]) == 1
    assert "is a file" in capsys.readouterr().err


@pytest.mark.parametrize(("code", "words"), [("en", "another program"), ("zh", "其他程序")])
def test_a_file_that_is_in_use_is_named(code, words, tmp_path, monkeypatch, capsys):
    def refuse(draft, path):
        raise PermissionError(errno.EACCES, "Permission denied", str(draft), None, str(path))

    monkeypatch.setattr("pathlib.Path.replace", refuse)
    assert main(["lab", str(tmp_path), "--copy-only", "--lang", code]) == 1
    said = capsys.readouterr().err
    assert words in said and "00_start_here.ipynb" in said and "Errno" not in said


def test_a_fresh_start_page_shows_no_progress_until_it_is_run():
    assert "You have done" not in json.dumps(course.fresh_copy(course.shipped()[0]))
