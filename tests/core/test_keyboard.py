"""Whatever a Chinese input method types is read, or explained."""

import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest

from adaboost_teach import by_hand, datasets
from adaboost_teach.exercises import Choice, Function, Value
from adaboost_teach.exercises.blanks import filled
from adaboost_teach.keyboard import advice
from adaboost_teach.language import speaking
from adaboost_teach.worksheets import Practice


@pytest.mark.parametrize(
    ("typed", "right"),
    [("３／１４", 3 / 14), ("－０．５", -0.5), ("0。5", 0.5), ("３０％", 0.3), ("　－1　", -1)],
)
def test_a_number_is_read_by_a_check_and_in_a_box(typed, right):
    assert Value(right)(typed) and not Value(right + 1)(typed)
    assert eval(filled("...", [typed])) == pytest.approx(right)


def test_letters_words_and_lists_are_read():
    choice = Choice("b", {"a": "", "b": ""})
    assert choice("Ｂ") and choice("（ｂ）") and choice("b。") and not choice("Ａ")
    assert Value("x1")("ｘ１")
    assert eval(filled("[..., ...]", ["【１，２】", "３、４、５"])) == [[1, 2], (3, 4, 5)]


def test_practice_and_by_hand_read_them():
    X, y = datasets.ten_points()
    answers = {"e": "３／１０", "alpha": "０。４２３６", "Z": "９１．６５％"}
    weights = ["１／１４"] * 6 + ["１／６"] * 3 + ["１／１４"]
    assert Practice.of(X, y).check(1, ("ｘ", "２．５", "＋１"), weights=weights, **answers)
    typed = ["－０．５", "0。5", "１", "−2"]
    (step,) = by_hand(typed, [1, 1, -1, -1], 1, stumps=[("x", "０．７５")])
    assert step.X.ravel().tolist() == [-0.5, 0.5, 1, -2]
    assert (step.stump.threshold, step.error) == (0.75, Fraction(1, 4))


def refusal(code):
    with pytest.raises(SyntaxError) as caught:
        compile(code, "cell", "exec")
    return caught.value


@pytest.mark.parametrize(
    ("code", "sign", "wanted"),
    [
        ("f(1，2)", "，", ","),
        ("f（x)", "（", "("),
        ("f(x）", "）", ")"),
        ("if x：\n    pass", "：", ":"),
        ("x = “b”", "“", '"'),
        ('x = "b”', "”", '"'),
        ("x = 【1】", "【", "["),
        ("x = 0。5", "。", "."),
        ("x = −1", "−", "-"),
        ("x = ３", "３", "3"),
    ],
)
def test_a_sign_in_code_is_named_with_the_one_to_type(code, sign, wanted):
    assert f"cannot read {sign} in code: type {wanted} instead" in advice(refusal(code))
    with speaking("zh"):
        assert "输入法" in advice(refusal(code))


def test_a_full_width_space_is_named():
    assert "space" in advice(refusal("x =\u30001"))


@pytest.mark.parametrize("code", ["f(1,, '，')", "x = 'open", "x²", "x ≤ 1", "x = ½"])
def test_other_slips_get_no_advice(code):
    assert advice(refusal(code)) == "" == advice(ValueError("invalid character U+FF0C"))


@pytest.mark.parametrize(
    ("code", "wanted"),
    [
        ("0.5 * ln(9)", "ln x as np.log(x)"),
        ("ln3", "ln x as np.log(x)"),
        ("2 * sqrt(0.21)", "np.sqrt(x)"),
        ("0.3 ^ 2", "x**2"),
        ("np.e ^ np.ones(2)", "x**2"),
        ("64%", "0.25"),
    ],
)
def test_a_formula_as_on_paper_is_told_its_python(code, wanted):
    verdict = Function(lambda: 1, [()])(lambda: eval(code, {"np": np}))
    assert verdict.status == "error" and wanted in verdict.message.splitlines()[-1]


def test_other_unknown_names_get_no_advice():
    assert advice(NameError(name="log10")) == "" == advice(NameError("no name"))


def test_ipython_adds_the_advice_once_and_only_under_such_a_traceback():
    script = """
from IPython import InteractiveShell
run = InteractiveShell.instance(colors="nocolor").run_cell
run("import adaboost_teach.exercises; adaboost_teach.keyboard.watch()")
for cell in ["1 / 0", "f(1,, 2)", "f(1\\uff0c2)", "ln(9)"]:
    run(cell)
"""
    command = [sys.executable, "-X", "utf8", "-c", script]
    shown = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    assert shown.count("input method") == 1 and shown.count("SyntaxError") == 2
    assert shown.count("np.log(x)") == 1
    assert shown.index("ZeroDivisionError") < shown.index("U+FF0C") < shown.index("input method")
