"""Checks for lesson 15. A program that is still broken is told its symptom, never its fault."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from ... import datasets
from ...language import later, tr
from ...words import sentences
from ..checks import Check, Function
from ..verdict import Verdict
from . import usual
from .lesson03 import WRONG_UPDATES, Rounds, adaboost, best_stump, predict, unsigned, zero_one

Program = Callable[[np.ndarray, np.ndarray, int], Any]
SHAPE = later("Return a list with one (G, alpha, w_next) for each round, where G is a function.")
LATE = later(
    "A lambda or def inside the loop reads G or k only when it is called, and by then the loop "
    "has changed them. Make the function with partial."
)


def effects(history: Any, X: np.ndarray, answers: Callable[..., Any] = predict) -> Any:
    """What each round adds to the vote, and its weights. Any fix that gets these right will do."""
    return [(alpha * np.where(answers(G, X) > 0, 1, -1), w) for G, alpha, w in history]


def ask(G: Callable[[np.ndarray], Any], X: np.ndarray) -> Any:
    return G(X)


def observed(program: Program, X: np.ndarray, y: np.ndarray, M: int) -> Any:
    history = program(X, y, M)
    shaped = isinstance(history, list | tuple) and all(
        isinstance(r, list | tuple) and len(r) == 3 and callable(r[0]) for r in history
    )
    if not shaped:  # as text, it cannot be taken for rounds
        return None if history is None else str(history)
    return effects(history, X, ask)


def watching(judge: Function, observe: Callable[..., Any] = observed) -> Check:
    return lambda program: judge(partial(observe, program) if callable(program) else program)


def with_stumps(X: np.ndarray, y: np.ndarray, M: int, **fault: Any) -> Any:
    return effects(adaboost(X, np.where(y > 0, 1, -1), M, **fault), X)


def grow(X: np.ndarray, y: np.ndarray, w: np.ndarray, weighted: bool) -> Callable[..., Any]:
    """A tree of depth 2, which only has to answer at the training points."""
    root = best_stump(X, y, w)
    answers, left = predict(root, X), X[:, root[0]] <= root[1]
    for side in [] if left.all() else [left, ~left]:
        below = w[side] if weighted else np.ones(side.sum())
        answers[side] = predict(best_stump(X[side], y[side], below), X[side])
    return lambda X: answers


def with_trees(X: np.ndarray, y: np.ndarray, M: int, weighted: bool = True) -> Any:
    return effects(adaboost(X, y, M, partial(grow, weighted=weighted), predict=ask), X, ask)


def repair(right: Program, cases: list[Any], symptom: str, broken: Program, praise: str) -> Check:
    parts = (later("α·G(x) at the training points"), "w_next")
    return watching(Rounds(right, cases, {symptom: broken}, praise, parts, SHAPE))


def with_either_labels(on_0_and_1: Check, on_signs: Check) -> Check:
    """A fix for labels of 0 and 1 must not spoil the labels of ±1 that worked before."""

    def judge(program: Any) -> Verdict:
        if (verdict := on_0_and_1(program)) and not on_signs(program):
            return Verdict(
                "wrong",
                later(
                    "It now works on labels of 0 and 1, but not on labels of −1 and +1, which were "
                    "right before. What does your fix make of y = −1?"
                ),
            )
        return verdict

    return judge


def with_late_lookup(check: Check) -> Check:
    """The right idea fails if the turned stump is a lambda that reads the loop's variables."""

    def judge(program: Any) -> Verdict:
        verdict = check(program)
        if verdict.status == "wrong" and reads_late(program):
            return replace(verdict, message=sentences(verdict.message, tr(LATE)))
        return verdict

    return judge


def reads_late(program: Any) -> bool:
    shared = getattr(getattr(program, "__code__", None), "co_cellvars", ())
    return bool({"G", "k"} & set(shared))


class Complaints(Function):
    """For an observer that answers in words: nothing, or what it saw go wrong."""

    def _diagnose(self, results: list[Any]) -> str | None:
        return next(filter(None, results))


def complaint(program: Program, X: np.ndarray, y: np.ndarray, M: int) -> str:
    """A perfect stump has no one right coefficient, so that case is judged by its outcome."""
    right = with_stumps(X, y, 1)
    easy = (np.sign(right[0][0]) == y).all()
    # One round first: a second would only crash on what the first had left.
    for rounds in (1, M):
        seen = observed(program, X, y, rounds)
        if not isinstance(seen, list):
            return SHAPE
        if not seen:
            return later("It no longer crashes, but it returns no rounds, so it has no classifier.")
        if not np.isfinite(np.array(seen, dtype=float)).all():
            return later(
                "The symptom is still there: on well separated classes, the program's numbers "
                "stop being finite."
            )
    if easy:
        perfect = (np.sign(sum(r[0] for r in seen)) == y).all()
        return "" if perfect else later("It no longer crashes, but it gets the easy data wrong.")
    alike = len(seen) == M and np.allclose(seen, with_stumps(X, y, M), rtol=0.01, atol=0)
    return (
        ""
        if alike
        else later("The fix changes the rounds on ordinary data, which were right before.")
    )


RUNS = [(*datasets.ten_points(), 4), (*datasets.toy_plane(), 4), (*datasets.moons(40, seed=1), 4)]

CHECKS: dict[str, Check] = {
    "15.1": repair(
        with_stumps,
        RUNS,
        later("The symptom is still there: the total weight shrinks from round to round."),
        partial(with_stumps, reweight=WRONG_UPDATES[usual.TIMES_Z]),
        later("The weights sum to 1 again, so e is a share of the whole."),
    ),
    "15.2": with_late_lookup(
        repair(
            with_stumps,
            RUNS,
            later(
                "The symptom is still there: training seems to go well, but the classifier that "
                "comes out is poor."
            ),
            lambda X, y, M: effects(unsigned(X, y, M, left=(1,)), X),
            later("What is stored now votes as the stump did in training."),
        )
    ),
    "15.3": with_either_labels(
        repair(
            with_stumps,
            [(X, (y + 1) // 2, M) for X, y, M in RUNS],
            later(
                "The symptom is still there: the ensemble's mistakes go up and down, and stop "
                "falling."
            ),
            partial(with_stumps, reweight=zero_one),
            later("Every mistake gains weight, whatever its class."),
        ),
        watching(Function(with_stumps, RUNS)),
    ),
    "15.4": repair(
        with_stumps,
        RUNS,
        later(
            "The symptom is still there: round 1 is right, and later rounds differ from the book's."
        ),
        partial(with_stumps, by_ensemble=True),
        later("The update now follows the newest stump's own mistakes."),
    ),
    "15.5": repair(
        with_trees,
        [(*datasets.moons(60), 4), (*datasets.circles(60), 4)],
        later(
            "The symptom is still there: after the first rounds, the trees' errors are higher"
            " than they should be."
        ),
        partial(with_trees, weighted=False),
        later("The weights reach every level of the tree."),
    ),
    "15.6": watching(
        Complaints(
            lambda X, y, M: "",
            [(*datasets.blobs(20, noise=0.1), 5), (*datasets.blobs(9, noise=0.2), 2), *RUNS],
            praise=later("A perfect stump is kept, with a finite coefficient."),
        ),
        complaint,
    ),
}
