"""The page's Python, run here: cells, boxes, labs and pasted tables."""

import json
import re

import pytest

from adaboost_teach import by_hand, datasets, labs
from adaboost_teach.exercises.blanks import filled, pieces
from adaboost_teach.site.live import pasted, showing
from adaboost_teach.site.live.kernel import Kernel

CHECK = "from adaboost_teach.exercises import check"


def run(*cells, kernel=None, exercise="", **more):
    request = {"place": 0, "origin": {"cells": cells, "exercise": exercise}, **more}
    return json.loads((kernel or Kernel()).ask(json.dumps(request)))


def said(*cells, **more):
    return [output.get("text") or output["message"] for output in run(*cells, **more)]


def test_a_cell_gets_what_it_needs_from_cells_that_cannot_run_whole():
    above = [
        "import math, no_such_library\nprint('unseen')\nr = 2\nno_such_library.draw(r)",
        "while True: pass",
        "rows = [1]\nrows.append(2)",
        "def broken(:",
    ]
    assert said(*above, "print(rows)\nmath.sqrt(r * 8)") == ["[1, 2]", "4.0"]


def test_a_cell_that_fails_leaves_no_older_value_in_its_place():
    (words,) = said("X = 1", "X = 2\nX = 1 / 0", "X")
    assert "'X' is not defined" in words and "ZeroDivisionError" in words and "X = 1 / 0" in words


def test_a_result_follows_the_page_and_not_the_order_of_running():
    kernel = Kernel()
    cells = ["a = 1", "def f():\n    return a", "b = [f()]", "a = 5\nc = f()"]
    assert said(*cells, "b, c", kernel=kernel) == ["([1], 5)"]
    assert said(*cells[:3], "b, f()", kernel=kernel) == ["([1], 1)"]
    assert said("a = 2", *cells[1:], "b, c", kernel=kernel) == ["([2], 5)"]


def test_an_object_lasts_between_checks_as_a_practice_problem_must():
    kernel = Kernel()
    run("seen = []", "seen.append(1)", kernel=kernel)
    assert said("seen = []", "seen", kernel=kernel) == ["[1]"]


@pytest.mark.parametrize(
    "code, words",
    [
        ("def f():\n  return (1", "SyntaxError"),
        ("return 1", "outside function"),
        ("def f():\n    return [][0]\nf()", "It happened at `return [][0]`."),
        ("import absent\nabsent.x", "no absent. Use the notebook"),
        ("raise SystemExit(3)", "SystemExit"),
        ("def f(): f()\nf()", "RecursionError"),
    ],
)
def test_an_error_is_a_verdict_on_the_exercise(code, words):
    (verdict,) = run(code, exercise="1.1")
    assert (verdict["status"], verdict["exercise"]) == ("error", "1.1")
    assert words in verdict["message"]


def test_an_exercise_that_has_lost_its_check_says_so():
    assert said("2", exercise="1.1") == [
        "2",
        'For a verdict, the last line must be check("1.1", your_answer).',
    ]


def test_the_kernel_speaks_the_language_of_each_request():
    kernel, cells = Kernel(), [CHECK, 'check("1.1", 0.5)']
    chinese, english = (run(*cells, kernel=kernel, language=code)[0] for code in ("zh", "en"))
    assert "counts the mistakes" in english["message"] and chinese["mistake"] == english["mistake"]
    assert "权值" in chinese["message"] and not re.search("[a-z]{3}", chinese["message"])
    assert "输入法" in said("max(1，2)", language="zh")[0]
    assert "type , instead" in said("a = max(1，2)", "a")[0]


def test_much_printing_is_cut_short():
    assert len(said("for _ in range(10**5): print('again')")[0]) < 21_000


@pytest.mark.parametrize(
    "typed, value",
    [
        ("9 / 14", 9 / 14), ("0,25", 0.25), (" 21 %", 0.21), ("−１．５", -1.5), ("3 × 2", 6),
        ("(B)", "B"), ("“b”", "b"), ("1, 2", (1, 2)), ("1,2,3", (1, 2, 3)), ("max(1, 2)", 2),
        ("[1] * 2 + [3]", [1, 1, 3]), ("(1 + 1) / 4, 2", (0.5, 2)), ("1,000,000", 10**6), ("", ...),
    ],
)  # fmt: skip
def test_a_box_takes_what_people_type(typed, value):
    assert eval(filled("dict(a=..., b=...)", [typed])) == {"a": value, "b": ...}


def test_boxes_are_checked_as_the_notebook_would_and_apart_from_each_other():
    def form(typed):
        return {"code": 'mine = ...\ncheck("1.1", mine)', "blanks": [typed]}

    assert run(CHECK, form("9**9**99"), form("9/14"))[0]["status"] == "correct"
    assert "counts the mistakes" in run(CHECK, form("0,5"))[0]["mistake"]
    assert "1250 or 1.250" in said(CHECK, form("1,250"))[0]
    assert pieces("f(..., 1)") == ["f(", ", 1)"]
    assert not pieces("def f():\n    return ...") and not pieces("print('wait...', ...)")


def test_a_new_kernel_makes_a_lab_again_from_its_actions():
    cell = "from adaboost_teach import labs\nlabs.playground(rounds=3)"
    click = {"action": "click", "index": None, "among": 200, "x": 0.1, "y": 0.2}
    actions = [{"name": "tool", "index": 1}, {"edit": click}, {"name": "depth", "index": 1}]
    actions = [action | {"round": 3} for action in actions]
    lab = labs.playground.plain(rounds=3)
    lab.set("tool", 0)
    lab.edit(**click)
    lab.set("depth", 2)
    kernel = Kernel()
    one_by_one = [run(cell, kernel=kernel, actions=actions[:n]) for n in (0, 1, 2, 2, 3)]
    assert len(lab.y) == 201
    assert one_by_one[-1] == run(cell, actions=actions) == [showing.lab(lab)]


ROWS = [["x", "colour", "y"], ["0.5", "red", "-1"], ["2", "blue", "1"], ["-3", "red", "1"]]


@pytest.mark.parametrize(
    "text",
    [
        *("\n".join(gap.join(row) for row in ROWS) for gap in ["\t", ",", ", ", "   ", "，"]),
        "\ufeffx;colour;y;\r\n0,5;red;−1;\r\n2;blue;+1;\r\n-3;Red;1;\r\n;;;\r\n",
        "```\n| x | colour | y |\n|--:|:--|---|\n| 1/2 | red | –1 |\n|2|blue|1|\n|-3|red|1|",
    ],
)
def test_a_table_is_the_same_however_it_is_pasted(text):
    assert pasted.columns(text) == {
        "x": [0.5, 2, -3],
        "colour": ["red", "blue", "red"],
        "y": [-1, 1, 1],
    }


def test_the_books_table_as_the_book_prints_it():
    text = "序号 1 2 3 4 5 6 7 8 9 10\nx 0 1 2 3 4 5 6 7 8 9\ny 1 1 1 -1 -1 -1 1 1 1 -1"
    reading, lab, steps = pasted.worked(text, across="on")
    assert "序号" in str(reading) and lab.scene.rounds == 3
    assert str(steps) == str(by_hand(*datasets.ten_points()))
    assert "序号" in pasted.worked(text, across="on", keep="on")[2].problem.names
    assert "tick the box" in pasted.worked(text)[0].message


def test_names_are_told_from_points_and_any_label_may_be_plus():
    assert pasted.columns("1,a\n2,b") == {"x": [1, 2], "y": ["a", "b"]}
    assert pasted.columns("x₁,y\n1,y\n2,n") == {"x₁": [1, 2], "y": ["y", "n"]}
    steps = pasted.worked("Ill,t\n0,36\n1,39\n1,38", target="ill", positive="0")[2]
    assert steps.problem.y.tolist() == [1, -1, -1]


@pytest.mark.parametrize(
    "text, words",
    [
        ("", "at least two points"),
        ("x,y\n1,a\n2", "Rows 1 and 3 differ"),
        ("x,y\n1,a\n,b", '"x" has no value at point 2'),
        ("x,y\n1,a\n2o,b", 'also "2o"'),
        ("x,x\n1,a\n2,b", "Two columns"),
        ("x,y\n1,a\n2,b\n3,c", "takes 3"),
        ("x;y\n1,250;a\n2;b", "two ways"),
        ("x,y\n" + "1,a\n2,b\n" * 60, "limit is 100"),
        ("x,y\n" + "1,a\n" * 10**5, "limit is 100"),
    ],
    ids=range(9),
)
def test_a_faulty_table_gets_its_cause(text, words):
    (verdict,) = pasted.worked(text)
    assert words in verdict.message
