import csv
import json
import tracemalloc
import zipfile

import pytest

from adaboost_teach import course
from adaboost_teach.classroom import submissions
from adaboost_teach.classroom.marking import mark
from adaboost_teach.cli import main
from tests.classroom.learners import LESSON, answered, cell, released

GOOD = answered({"1.1": "9/14", "1.2": "1.0986"}, "<script>No</script>")
HALF = answered({"1.1": "0.5", "1.2": "2.197"})
HEADER = ["student", "1.1", "1.2", "1.3", "1.4", "1.5", "1.6"]
ROWS = [["张三_2027001", "1", "1", "", "", "", ""], ["李四_2027002", "0", "0", "", "", "", ""]]
LAYOUTS = {
    "folders": [f"张三_2027001/{LESSON}", "李四_2027002/work/my answers.ipynb"],
    "names": ["张三_2027001_01_ten_points (1).ipynb", f"李四_2027002_{LESSON}"],
    "one more folder": [f"week 1/张三_2027001_{LESSON}", f"week 1/李四_2027002-{LESSON}"],
    "the lecturer's name": ["张三_2027001_week 1.ipynb", "李四_2027002_week 1 (2).IPYNB"],
}


def folder_of(files, tmp_path):
    for name, data in files.items():
        (path := tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "in"


def zip_of(files, tmp_path):
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        for name, data in (files | {"__MACOSX/._x.ipynb": b"\0"}).items():
            archive.writestr(name, data)
    return tmp_path / "in.zip"


def windows_zip_of(files, tmp_path):
    """Its names are in GBK, and nothing says so."""
    masks = {name.encode("gbk"): f"{k}" * len(name.encode("gbk")) for k, name in enumerate(files)}
    path = zip_of(dict(zip(masks.values(), files.values(), strict=True)), tmp_path)
    for name, mask in masks.items():
        path.write_bytes(path.read_bytes().replace(mask.encode(), name))
    return path


def graded(source, *options):
    out = source.with_name("marks.csv")
    assert main(["grade", str(source), "--out", str(out), *options]) == 0
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(out.read_text("utf-8-sig").splitlines()))
    return rows, out.with_suffix(".html").read_text("utf-8")


@pytest.mark.parametrize("pack", [folder_of, zip_of, windows_zip_of])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_way_of_handing_in_gives_the_same_marks(layout, pack, tmp_path, capsys):
    source = pack(dict(zip(LAYOUTS[layout], [GOOD, HALF], strict=True)), tmp_path)
    rows, page = graded(source, *["--encoding", "gbk"] * (pack is windows_zip_of))
    assert rows == [HEADER, *ROWS]
    assert "as saved" in capsys.readouterr().out and "as saved" in page
    assert "the ½ in front is missing" in page and "counts the mistakes" in page
    assert "&lt;script&gt;No" in page and "double-click" not in page and "Files to" not in page


def test_the_names_in_a_classs_zip_are_detected_and_the_guess_is_said(tmp_path):
    names = ["张伟", "王芳", "李娜", "刘洋", "陈静", "杨帆", "赵敏", "黄磊", "周杰", "吴昊"]
    rows, page = graded(windows_zip_of({f"{name}_{LESSON}": GOOD for name in names}, tmp_path))
    assert [row[0] for row in rows[1:]] == sorted(names) and "--encoding" in page


def test_odd_files_are_listed_and_never_marked_0(tmp_path, capsys):
    files = {
        f"=cmd_{LESSON}": HALF,
        "=cmd_01_ten_points (1).ipynb": GOOD,
        f"cut_{LESSON}": GOOD[:5000],
        f"old_{LESSON}": released(),
        f"unrun_{LESSON}": answered({"1.1": "9/14"}, saved=False),
        "essay.docx": b"PK",
        "blank/Untitled.ipynb": b'{"cells": []}',
        LESSON: GOOD,
    }
    rows, page = graded(zip_of(files, tmp_path))
    assert {row[0]: "".join(point or "-" for point in row[1:]) for row in rows[1:]} == {
        "'=cmd": "11----", "blank": "------", "cut": "------", "old": "101---", "unrun": "------"
    }  # fmt: skip
    said = capsys.readouterr().out
    for words in ["duplicate", "damaged", "no verdict", "not a notebook", "no exercise", "whose"]:
        assert said.count(words) == 1 and words in page


def test_a_whole_folder_is_marked_quietly_and_by_its_newer_copy(tmp_path, capsys):
    course.copy_lessons(lessons := tmp_path / "in" / "Ada" / course.FOLDER)
    (lessons / LESSON).write_bytes(HALF)
    (lessons / "01_ten_points.before-update.ipynb").write_bytes(GOOD)
    rows, page = graded(tmp_path / "in")
    assert rows == [HEADER, ["Ada", "0", "0", "", "", "", ""]]
    assert ".ipynb" not in capsys.readouterr().out and "glossary.ipynb" in page


def test_answers_in_either_language_of_one_folder_count_and_are_no_duplicates(tmp_path):
    files = {
        f"Ada/{LESSON}": answered({"1.1": "9/14", "1.2": "2.197"}, "First thought."),
        f"Ada/zh/{LESSON}": answered({"1.2": "1.0986", "1.4": "-1"}, "后来的想法。", code="zh"),
        f"Ada/handed out/{LESSON}": answered({}),
        f"Bo/{LESSON}": HALF,
    }
    rows, page = graded(folder_of(files, tmp_path))
    assert rows[1] == ["Ada", "1", "1", "", "0", "", ""] and "Files to" not in page
    assert "First thought." in page and "后来的想法。" in page


def test_checkpoints_do_not_count_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(submissions, "MOST_FILES", 1)
    source = folder_of({f"a/{LESSON}": GOOD, f"a/.ipynb_checkpoints/{LESSON}": GOOD}, tmp_path)
    assert len(submissions.files(source)) == 1
    with pytest.raises(ValueError, match="limit"):
        submissions.files(folder_of({f"b/{LESSON}": GOOD}, tmp_path))


def test_the_students_zips_are_not_all_held_in_memory(tmp_path):
    inner = zip_of({LESSON: GOOD}, tmp_path).read_bytes()
    source = zip_of({f"{k}.zip": inner for k in range(100)}, tmp_path)
    submissions.files(source)  # which loads chardet's tables
    tracemalloc.start()
    same = [file.read() == GOOD for file in submissions.files(source)]
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert same == [True] * 100 and peak < 30 * len(inner)


def test_a_notebook_with_nothing_to_mark_is_not_kept_in_memory(tmp_path):
    idle = json.dumps({"cells": [], "picture": "x" * 10**5}).encode()
    work = {f"{student}/{LESSON}": GOOD for student in "ab"}
    source = folder_of({f"a/{k}.ipynb": idle for k in range(100)} | work, tmp_path)
    mark(files := submissions.files(source))  # which loads the shipped lessons' fingerprints
    tracemalloc.start()
    extras, peak = mark(files).extras, tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert len(extras) == 100 and peak < 50 * len(idle)


def test_a_students_zip_inside_the_platforms_and_a_notebook_saved_as_text(tmp_path):
    inner = zip_of({LESSON: GOOD}, tmp_path).read_bytes()
    outer = zip_of({"work.zip": inner}, tmp_path).read_bytes()
    files = {"张三_2027001.zip": outer, f"李四_2027002_{LESSON}.txt": HALF}
    assert graded(zip_of(files, tmp_path))[0] == [HEADER, *ROWS]


def test_when_nothing_can_be_marked_the_cause_is_named(tmp_path, capsys):
    source = folder_of({f"a_{LESSON}": GOOD[:5000]}, tmp_path)
    assert main(["grade", str(source), "--out", str(tmp_path / "marks.csv")]) == 1
    assert f"a_{LESSON}: It was not marked, since it is damaged." in capsys.readouterr().err


def test_marks_are_replaced_only_while_nobody_has_edited_them(tmp_path, capsys):
    source = folder_of({f"a_{LESSON}": GOOD}, tmp_path)
    graded(source)
    assert len(graded(folder_of({f"late_{LESSON}": HALF}, tmp_path))[0]) == 3
    (tmp_path / "marks.csv").write_text("my own column")
    assert main(["grade", str(source), "--out", str(tmp_path / "marks.csv")]) == 1
    assert (tmp_path / "marks.csv").read_text() == "my own column"


def test_a_rerun_ignores_what_was_saved_and_changes_no_submission(tmp_path):
    forged = json.loads(GOOD)
    cell(forged, "stub-1-1")["source"] = 'open("marks", "w")\nprint(check("1.1", 0.5));'
    source = folder_of({f"a_{LESSON}": json.dumps(forged).encode()}, tmp_path)
    before = {path: path.read_bytes() for path in source.iterdir()}
    assert graded(source, "--rerun")[0][1][:4] == ["a", "0", "1", ""]
    assert {path: path.read_bytes() for path in source.iterdir()} == before


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "accident",
    [
        "0\nwhile True: print('again')",
        "__import__('os')._exit(1)",
        "np.ones(10**9).sum()",
        "9 / 0",
        "(9 / 14",
        "input()",
    ],
)
def test_an_accident_costs_only_its_own_answer(accident, tmp_path):
    work = answered({"1.1": "9/14", "1.2": accident, "1.4": "-0.526"}, saved=False)
    rows, _ = graded(folder_of({f"a_{LESSON}": work}, tmp_path), "--rerun", "--seconds", "8")
    assert rows[1][:5] == ["a", "1", "0", "", "1"]
