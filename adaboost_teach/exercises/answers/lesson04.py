"""Checks for lesson 4."""

import math
from typing import Any

import numpy as np

from ...datasets import xor
from ...language import later, plural, tr
from ...learners import Stump
from ...words import sentences
from ..checks import Check, Choice, Value
from ..verdict import Verdict

X, y = xor(200, seed=0)
f_A, f_B = -2, 0.5
start, across, up = 0.8, -0.5, 1.9  # f(1, 2), f(4, 2) and f(1, 7)


def one_stump_is_enough(feature: Any) -> Verdict:
    """Many features would do, so try the learner's and compare it with none."""
    x3 = np.asarray(feature)
    if x3.size != len(y) or x3.dtype.kind not in "biuf" or not np.isfinite(x3).all():
        return Verdict(
            "wrong", tr("x3 needs one finite number for each of the {N} points.", N=len(y))
        )
    column = x3.reshape(-1, 1).astype(float)
    best = Stump().prepare(column, y, regression=False)(np.ones(len(y)))
    missed = int((best.predict(column) != y).sum())
    if missed == 0:
        return Verdict(
            "correct", tr("One stump on your feature gets all {N} points right.", N=len(y))
        )
    advice = tr("Its value must tell whether the two signs differ.")
    if _is_additive(column):
        advice = tr("A term in x1 plus a term in x2 is still additive, so the proof applies to it.")
    count = plural(
        missed,
        "The best stump on your feature makes {n} mistake.",
        "The best stump on your feature makes {n} mistakes.",
    )
    return Verdict("wrong", sentences(count, advice))


def _is_additive(column: np.ndarray) -> bool:
    """Whether it is a sum of the simple terms in one feature that learners try first."""
    terms = np.column_stack([np.ones(len(y)), X, X**2, np.abs(X), np.sign(X)])
    return bool(np.allclose(terms @ np.linalg.lstsq(terms, column, rcond=None)[0], column))


CHECKS: dict[str, Check] = {
    "4.1": Value(
        math.exp(f_B) / math.exp(f_A),
        {
            later("That is upside down. With y = −1, B is the mistake, and so the heavier."): (
                math.exp(f_A - f_B)
            ),
            later(
                "The two scores are on opposite sides of 0, so the gap between them is 2 + 0.5."
            ): (math.exp(abs(f_A) - f_B)),
            later("That is the gap in y·f(x). The weights hold its exponential."): f_B - f_A,
            later("That is exp(−y·f) for B alone. Divide it by the same for A."): math.exp(f_B),
        },
        later("Each unit of y·f(x) that a point loses multiplies its weight by 2.718."),
    ),
    "4.2": Value(
        across + up - start,
        {
            later("That sum holds u(1) and v(2) as well. Take f(1, 2) away from it."): across + up,
            later("That goes the wrong way: moving up adds 1.9 − 0.8."): across - (up - start),
            later("That is what moving up adds. Add it to f(4, 2)."): up - start,
            later("That adds all three. f(1, 2) must be taken away."): across + up + start,
        },
        later("You needed to know nothing about the 10,000 stumps."),
    ),
    "4.3": Choice(
        "c",
        {
            "a": later("That one is additive: −sin 5x₁ + x₂ > 0. Each part can be any curve."),
            "b": later("Two stumps and a constant vote do it: sign x₁ + sign x₂ − 1 > 0."),
            "c": later("The points (0, 0), (2, 2), (0, 2) and (2, 0) are labelled like XOR."),
            "d": later(
                "That one is additive: (1 − |x₁|) + (−|x₂|) > 0, two hills with straight sides."
            ),
        },
    ),
    "4.4": one_stump_is_enough,
}
