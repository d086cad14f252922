from fractions import Fraction

import numpy as np
import pytest

from adaboost_teach.exercises import check, show_source
from adaboost_teach.exercises.checks import Choice, Function, Value

THREE_FOURTEENTHS = Value(Fraction(3, 14), {"You counted.": 0.3})
DOUBLE = Function(lambda w: 2 * w, [(np.array([1.0, 2]),), (np.array([3.0]),)])


@pytest.mark.parametrize(
    "answer",
    [3 / 14, Fraction(3, 14), "3/14", " 3 / 14", 0.21, 0.214, 0.2143, 0.21429, "0,214", "21.4%"],
)
def test_a_fraction_or_a_sensible_rounding_passes(answer):
    assert THREE_FOURTEENTHS(answer)


@pytest.mark.parametrize(
    "answer", [0.2, 0.22, 0.216, -3 / 14, "a", "1/0", [3 / 14], np.nan, 10**999]
)
def test_anything_else_does_not(answer):
    assert THREE_FOURTEENTHS(answer).status == "wrong"


def test_a_known_mistake_is_named():
    assert THREE_FOURTEENTHS("3/10").message == "You counted."


def test_a_count_must_be_exact():
    assert Value(1234)(1234.0) and not Value(1234)(1233) and not Value(1234)(1230)


def test_a_choice():
    choice = Choice("b", {"a": "No.", "b": "Yes."})
    assert choice("(B)") and choice("a").message == "No." and "one of" in choice("z").message


def test_a_function_must_pass_every_trial():
    verdict = DOUBLE(lambda w: np.array([2.0, 4]))
    assert verdict.message == "With w = [3] it gives [2, 4], not [6]."


def test_a_function_that_changes_its_input_harms_no_later_check():
    def in_place(w):
        w *= 2
        return w

    assert DOUBLE(in_place) and DOUBLE(in_place)
    assert DOUBLE.cases[0][0].tolist() == [1, 2]


def test_an_exception_is_shown_as_the_learners():
    def mine(w):
        return w.dubble()

    verdict = DOUBLE(mine)
    assert verdict.status == "error" and "AttributeError" in verdict.message
    assert "in mine, at `return w.dubble()`" in verdict.message


def test_unfinished_is_not_wrong():
    assert {DOUBLE(f).status for f in (lambda w: ..., lambda w: w * ...)} == {"not attempted"}
    assert "return" in DOUBLE(lambda w: None).message


def test_a_learners_text_stays_text():
    assert "<script>" not in Value("yes")("<script>")._repr_html_()


def test_an_unknown_exercise():
    with pytest.raises(ValueError, match="no exercise"):
        check("99.1", 0)


def test_show_source_gives_the_real_lines():
    assert show_source(check, "if not", "if not") == "if not judge:"


def test_two_decimals_pass_where_they_are_close_and_a_percentage_is_recognised():
    assert Value(Fraction(1, 11))(0.09) and not Value(0.014)(0.01)
    assert "share: 0.214" in THREE_FOURTEENTHS(21.4).message


@pytest.mark.parametrize(
    "answer", [["有毒", "可食", "可食"], ["poisonous", "eatable", 1], [1, 0, 0]]
)
def test_an_unknown_word_is_told_which_words_to_use(answer):
    assert check("13.3", answer).message.endswith("spelt as here: 'edible', 'poisonous'.")


def test_a_known_word_in_the_wrong_place_is_just_wrong():
    assert "value 1 of your 3" in Value(["yes", "no", "no"])(["No", "yes", "no"]).message


def test_the_words_of_mistakes_are_named_but_never_a_lone_right_word():
    assert Value("up", {"No.": "down"})("上").message.endswith("'down', 'up'.")
    assert Value("up")("上").message == "Answer in English."
    assert Value("up")("down").message == "It is not 'down'. The hint may help."
    assert "It is not '下'" in Value("上")("下").message


@pytest.mark.parametrize(
    "exercise, first", [("3.6", "stump"), *((f"15.{k}", "G") for k in range(1, 7))]
)
def test_a_history_is_asked_for_in_its_own_lessons_names(exercise, first):
    assert f"({first}, alpha, w_next)" in check(exercise, lambda X, y, M: [1, 2]).message
