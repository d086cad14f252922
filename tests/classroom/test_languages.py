"""A learner who works in Chinese, or changes language half way."""

import csv
import json
import os

import pytest

from adaboost_teach import course
from adaboost_teach.classroom.languages import WORKSPACES
from adaboost_teach.classroom.work import State, results
from adaboost_teach.cli import COMMANDS, main
from tests.classroom.learners import LESSON, answered, cell


def lab(folder, *options):
    assert main(["lab", str(folder), "--copy-only", *options]) == 0


def languages(folder):
    return {course.language_of(copy) for copy in course.copies(folder).values()}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_subcommand_has_its_help_in_chinese(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help", "--lang", "zh"])
    said = capsys.readouterr().out
    assert said.startswith("用法：") and not {"the", "a", "of", "default:"} & set(said.split())


def test_a_chinese_folder_stays_chinese(tmp_path, capsys):
    lab(tmp_path, "--lang", "zh_CN")
    (tmp_path / "02_stumps.ipynb").unlink()
    lab(tmp_path)
    assert languages(tmp_path) == {"zh"} and len(course.copies(tmp_path)) == len(course.shipped())
    assert "lessons are" not in capsys.readouterr().out


def test_a_second_language_gets_a_copy_of_the_work_and_the_first_is_untouched(tmp_path, capsys):
    lesson = json.loads(answered({"1.1": "9/14"}, "No."))
    note = {"cell_type": "markdown", "id": "note", "metadata": {}, "source": "Ask about this."}
    lesson["cells"].insert(10, note)
    (tmp_path / LESSON).write_text(before := json.dumps(lesson))
    os.utime(tmp_path / LESSON, (0, 1e9))
    lab(tmp_path, "--lang", "zh")
    assert (tmp_path / LESSON).read_text() == before and languages(tmp_path / "zh") == {"zh"}
    new = course.read(tmp_path / "zh" / LESSON)
    assert results(new) == results(lesson) and results(new)["1.1"].state == State.RIGHT
    assert [c["id"] for c in new["cells"]] == [c["id"] for c in lesson["cells"]]

    capsys.readouterr()
    main(["progress", str(tmp_path)])  # with no language, the one that was used last
    assert "已完成 2 道" in capsys.readouterr().out
    main(["progress", str(tmp_path), "--lang", "en"])
    assert "done 2 of" in capsys.readouterr().out


def test_work_in_the_other_language_is_named_and_so_is_the_way_back(tmp_path, capsys):
    (tmp_path / LESSON).write_bytes(answered({"1.1": "9/14"}))
    lab(tmp_path, "--lang", "zh")
    said = capsys.readouterr().out
    assert said.endswith("add --lang en\n") and "1.1" not in said
    (tmp_path / "zh" / LESSON).write_bytes(answered({"1.1": "9/14", "1.2": "1.0986"}, code="zh"))
    for command in (["lab", "--copy-only"], ["progress"]):
        main([*command, str(tmp_path), "--lang", "en"])
        assert capsys.readouterr().out.endswith("--lang zh shows them: 1.2\n")


def test_going_back_to_the_first_language_holds_although_nothing_was_saved(tmp_path, capsys):
    lab(tmp_path)
    lab(tmp_path, "--lang", "zh")
    (place := tmp_path / WORKSPACES / "default.jupyterlab-workspace").parent.mkdir()
    place.write_text("{}")
    os.utime(place, (0, place.stat().st_mtime + 60))
    capsys.readouterr()
    lab(tmp_path)
    assert capsys.readouterr().out == f"Your lessons are in {tmp_path}\n"


def test_a_class_folder_has_no_solutions_in_any_language(tmp_path):
    lab(tmp_path, "--no-solutions")
    lab(tmp_path, "--lang", "zh")
    copies = course.copies(tmp_path / "zh").values()
    assert "solution" not in {
        tag for copy in copies for c in copy["cells"] for tag in course.tags(c)
    }


def test_an_update_keeps_the_language(tmp_path):
    old = json.loads(answered({"1.1": "9/14"}, "不会。", code="zh"))
    old["metadata"][course.OURS]["edition"] = "older"
    (tmp_path / LESSON).write_text(json.dumps(old))
    lab(tmp_path, "--update")
    new = course.read(tmp_path / LESSON)
    assert languages(tmp_path) == {"zh"} and results(new) == results(old)
    assert results(new)["1.6"].words == "不会。" and "练习" in course.text(
        cell(new, "exercise-1-1")
    )


def test_a_class_of_both_languages_is_marked_together(tmp_path):
    (handed_in := tmp_path / "in").mkdir()
    for name, code in [("Ada", "en"), ("李华", "zh")]:
        data = answered({"1.1": "9/14", "1.2": "2.197"}, code=code)
        (handed_in / f"{name}_{LESSON}").write_bytes(data)
    assert main(["grade", str(handed_in), "--out", str(tmp_path / "m.csv"), "--lang", "zh"]) == 0
    rows = list(csv.reader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:3] for row in rows] == [
        ["student", "1.1", "1.2"],
        ["Ada", "1", "0"],
        ["李华", "1", "0"],
    ]
    page = (tmp_path / "m.html").read_text("utf-8")
    assert page.count("½") == 1 and "missing" not in page and "全班答题情况" in page
