"""Trying every stump one by one, in fractions, and judging it by error or by impurity."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from ..boosting import ROUNDING
from ..learners.stump import Rule
from ..learners.thresholds import rank
from .problem import Problem

Weights = tuple[Fraction, ...]
CONSTANT = Rule(None, None, +1, +1)  # asks nothing, so every point is on its left


class Side(NamedTuple):
    """The weight of each class on one side of a question."""

    plus: Fraction
    minus: Fraction


class Candidate(NamedTuple):
    """A question with the votes that suit it best. The least `cost` wins."""

    stump: Rule
    error: Fraction
    cost: Fraction | float  # the error again, or the impurity left after the question
    sides: tuple[Side, ...] = ()  # left and right, where impurity is wanted


def gini(side: Side) -> Fraction:
    """1 − p² − (1 − p)², where p is the share of the side's weight that is +1."""
    p = side.plus / (side.plus + side.minus or 1)
    return 2 * p * (1 - p)


def entropy(side: Side) -> float:
    """−Σ p log₂ p, in bits."""
    shares = [float(weight / (side.plus + side.minus)) for weight in side if weight]
    return sum((-p * math.log2(p) for p in shares if 0 < p < 1), 0.0)


IMPURITIES: dict[str, Callable[[Side], Fraction | float]] = {"gini": gini, "entropy": entropy}
CRITERIA = ("error", *IMPURITIES)


def questions(problem: Problem) -> Iterator[Rule]:
    """Each threshold or category of each feature, and last the constant vote."""
    for j, name in enumerate(problem.names):
        x = problem.X[:, j]
        if j in problem.categories:
            present = [value for value in problem.categories[j] if value in x.tolist()]
            # "Is it no?" and "Is it yes?" are one question.
            asked = present if len(present) > 2 else present[1:]
            yield from (Rule(j, value, +1, -1, name, equality=True) for value in asked)
        else:
            yield from (Rule(j, t, +1, -1, name) for t in rank(x.astype(float))[0].tolist())
    yield CONSTANT


def candidates(
    problem: Problem, w: Weights, criterion: str, asked: Sequence[Rule]
) -> Iterator[Candidate]:
    """Weigh the two classes on each side of each question, and let the sides vote."""
    unit = math.lcm(*(wi.denominator for wi in w))  # whole numbers add much faster
    counts = np.array([int(wi * unit) for wi in w], dtype=object)
    plus, minus = counts * (problem.y > 0), counts * (problem.y < 0)
    all_plus, all_minus = plus.sum(), minus.sum()
    for question in asked:
        left = goes_left(question, problem.X)
        a, b = plus[left].sum(), minus[left].sum()
        c, d = all_plus - a, all_minus - b
        if criterion == "error":  # the sides vote differently, whichever way misses less
            votes = (+1, -1) if b + c < a + d else (-1, +1)
        else:  # each side votes for its heavier class, as a tree's leaves do
            votes = (+1 if a > b else -1, +1 if c > d else -1)
        wrong = (b if votes[0] > 0 else a) + (d if votes[1] > 0 else c)
        e = Fraction(wrong, unit)
        G = question._replace(left=votes[0], right=votes[question.feature is not None])
        if criterion == "error":
            yield Candidate(G, e, e)
        else:
            sides = tuple(Side(Fraction(p, unit), Fraction(n, unit)) for p, n in ((a, b), (c, d)))
            impurity = sum(sum(side) * IMPURITIES[criterion](side) for side in sides)
            yield Candidate(G, e, impurity / Fraction(all_plus + all_minus, unit), sides)


def goes_left(G: Rule, X: np.ndarray) -> np.ndarray:
    return G._replace(left=True, right=False).predict(X)


def winners(tried: Sequence[Candidate]) -> list[Candidate]:
    """All those of least cost, in order. Entropies are floats, and equal within rounding."""
    least = min(candidate.cost for candidate in tried)
    if isinstance(least, float):
        return [candidate for candidate in tried if candidate.cost <= least + ROUNDING]
    return [candidate for candidate in tried if candidate.cost == least]
