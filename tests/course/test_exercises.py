"""Every exercise: untouched, with its solution as printed, and with its sample wrong answers."""

import ast
import re
from collections import Counter
from importlib import import_module

import numpy as np
import pytest

from adaboost_teach.exercises import check
from adaboost_teach.exercises.answers import revision
from adaboost_teach.exercises.checks import Choice
from adaboost_teach.scripts import Script, needed, solution_code
from tools.assembling import source_cells, tags
from tools.build_notebooks import sources

LESSONS = [source for source in sources() if "01" <= source.stem[:2] <= "99"]


def exercises(cells):
    """For each exercise, its cells by tag."""
    found = []
    for cell in cells:
        if "exercise" in tags(cell):
            found.append({})
        for tag in set(tags(cell)) & {"exercise", "stub", "hint", "solution", "wrong"}:
            found[-1].setdefault(tag, []).append(cell)
    return found


def solved(exercise):
    return solution_code(exercise["solution"][0].source)


def cells_needed(cells, checked):
    """The stubs, and the lesson's cells that they or their answers draw on. nbval runs the rest."""
    cells = [c for c in cells if c.cell_type == "code" and not {"wrong", "claim"} & set(tags(c))]

    def with_answers(cell):
        exercise = checked[cell.id]
        return "\n".join([cell.source, solved(exercise), *(c.source for c in exercise["wrong"])])

    codes = [with_answers(cell) if cell.id in checked else cell.source for cell in cells]
    stubs = [number for number, cell in enumerate(cells) if cell.id in checked]
    return [cells[number] for number in needed(Script(codes, stubs))]


def verdict(code, stub, namespace):
    exec(code, namespace)
    return eval(ast.unparse(ast.parse(stub.source).body[-1]), namespace)


@pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.stem)
def test_checks_tell_untouched_wrong_and_right_apart(source):
    cells = source_cells(source)
    checked = {e["stub"][0].id: e for e in exercises(cells) if "stub" in e}
    namespace = {}
    for cell in cells_needed(cells, checked):
        if cell.id not in checked:
            exec(cell.source, namespace)
            continue
        assert verdict(cell.source, cell, namespace).status == "not attempted", cell.source
        for wrong in checked[cell.id]["wrong"]:
            said = verdict(wrong.source, cell, namespace)
            assert said.status in ("wrong", "error"), wrong.source
            assert wrong.metadata["says"] in said.message, wrong.source
        assert verdict(solved(checked[cell.id]), cell, namespace), cell.source


@pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.stem)
def test_exercises_are_complete_and_numbered_in_order(source):
    found, lesson = exercises(source_cells(source)), int(source.stem[:2])
    assert len(found) >= 3
    names = []
    for k, exercise in enumerate(found, start=1):
        assert f"Exercise {lesson}.{k}" in exercise["exercise"][0].source
        assert "hint" in exercise and "solution" in exercise
        if "stub" in exercise:
            names.append(f"{lesson}.{k}")
            assert f'check("{names[-1]}"' in exercise["stub"][0].source
    checks = import_module(f"adaboost_teach.exercises.answers.lesson{lesson:02}").CHECKS
    assert list(checks) == names


@pytest.fixture(scope="module")
def questions():
    (source,) = sources(["revision"])
    return dict(zip(revision.CHECKS, exercises(source_cells(source)), strict=True))


def options(question):
    return dict(re.findall(r"^- \*\*(\w)\.\*\* (.*)", question["exercise"][0].source, re.MULTILINE))


def test_each_revision_question_is_checked_and_links_to_its_section(questions):
    for k, (name, question) in enumerate(questions.items(), start=1):
        assert question["exercise"][0].source.startswith(f"### Question R.{k}\n")
        assert ".ipynb#" in question["hint"][0].source
        (stub,) = question["stub"]
        assert verdict(stub.source, stub, {"check": check}).status == "not attempted"
        said = verdict(solved(question), stub, {"check": check, "np": np})
        assert said and said.exercise == name == f"R.{k}"


def test_each_wrong_answer_in_revision_has_a_reason_of_its_own(questions):
    for name, judge in revision.CHECKS.items():
        if isinstance(judge, Choice):
            wrong = [letter for letter in options(questions[name]) if letter != judge.right]
            assert len(wrong) == 3 == len(judge.replies) - 1
        else:
            wrong = [round(result, 4) for result in judge.mistakes.values()]
        assert len({check(name, answer).mistake for answer in wrong} - {""}) == len(wrong) > 1, name


def test_neither_letter_nor_length_gives_a_revision_answer_away(questions):
    rights = {n: judge.right for n, judge in revision.CHECKS.items() if isinstance(judge, Choice)}
    letters = Counter(rights.values())
    assert len(letters) == 4 and max(letters.values()) - min(letters.values()) <= 1
    for pick in (max, min):
        texts = {name: options(questions[name]) for name in rights}
        hits = [texts[n][right] == pick(texts[n].values(), key=len) for n, right in rights.items()]
        assert sum(hits) <= len(hits) / 3
