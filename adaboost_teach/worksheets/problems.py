"""Problems for pen and paper, each solved in exactly three rounds.

Three stumps get every point right only if no two of them miss the same point. If they miss a, b
and c of N points, those four numbers fix every e and every α, and without ties a < b < c. So we
start from such a recipe, scatter points to fit it, and keep the result if AdaBoost agrees.
"""

import random
from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import combinations, islice, product, takewhile
from typing import NamedTuple

import numpy as np

from ..boosting import NoBetterThanChance, boost
from ..hand import Calculation, Step, by_hand
from ..hand.calculation import steps
from ..hand.plan import Plan
from ..hand.problem import checked_problem
from ..learners import Stump
from ..learners.stump import Rule

ROUNDS = 3
SIZES = range(8, 13)
LEAST_THRESHOLDS = 7  # as many as eight points on a line have
MOST_DENOMINATOR = 200
LEAST_SCORE = 0.05  # so that no rounding of an α can change the sign of f
PATIENCE = 150  # tries in a row before a recipe counts as used up
SHAPES = {"line": 1, "plane": 2}  # and their numbers of features
# By the number of features. Few values in the plane keep its thresholds as few as a line's.
GRIDS = {1: np.arange(16.0)[:, None], 2: np.array(list(product(range(1, 7), repeat=2)), float)}


class Recipe(NamedTuple):
    """How many points each stump misses, and how many none of them does."""

    a: int
    b: int
    c: int
    easy: int


class Layout(NamedTuple):
    """The label that three stumps vote for at each place of a grid, and the places in groups."""

    labels: np.ndarray
    groups: list[list[int]]  # where each stump is outvoted, smallest first; then where none is


def problems(seed: int | str, shape: str | None = None) -> Iterator[Calculation]:
    """Worked problems, no two alike. Every recipe has its turn before any has another."""
    rng = random.Random(str(seed))  # as a number, -1 would be the same seed as 1
    seen: set[Hashable] = set()
    turns = [
        Recipe(a, b, c, N - a - b - c)
        for N in SIZES
        for a, b, c in combinations(range(1, N), ROUNDS)
        if a + b + c <= N
    ]
    rng.shuffle(turns)
    while turns:
        recipe = turns.pop(0)
        if problem := _follow(recipe, [SHAPES[shape]] if shape else GRIDS, rng, seen):
            turns.append(recipe)
            yield problem


def _follow(
    recipe: Recipe, grids: Iterable[int], rng: random.Random, seen: set[Hashable]
) -> Calculation | None:
    """A new problem: on a line if there is one, since the plane has so many more."""
    for features in grids:
        layouts = _roomy_layouts(features, recipe)
        for _ in range(PATIENCE if layouts else 0):
            labels, groups = rng.choice(layouts)
            places = sorted(
                i for g, n in zip(groups, recipe, strict=True) for i in rng.sample(g, n)
            )
            X, y = GRIDS[features][places], labels[places]
            if (shape := _shape(X, y)) in seen or not _is_fair(X, y, recipe):
                continue
            problem = by_hand(X, y)
            answers = tuple((step.stump, step.error) for step in problem)
            if answers not in seen:
                seen.update([shape, answers])
                return problem
    return None


@cache
def _roomy_layouts(features: int, recipe: Recipe) -> list[Layout]:
    return [
        layout
        for layout in _layouts(features)
        if all(len(group) >= n for group, n in zip(layout.groups, recipe, strict=True))
    ]


@cache
def _layouts(features: int) -> list[Layout]:
    grid = GRIDS[features]
    cuts = [(j, t) for j in range(features) for t in np.unique(grid[:, j])[:-1]]
    stumps = [Rule(j, t, left, -left).predict(grid) for j, t in cuts for left in (-1, 1)]
    votes = np.array(list(combinations(stumps, ROUNDS)))
    labels = np.sign(votes.sum(axis=1))
    outvoted = votes != labels[:, None]
    layouts = []
    for k in np.flatnonzero(outvoted.any(axis=2).all(axis=1)):  # all three stumps are needed
        masks = [*sorted(outvoted[k], key=np.count_nonzero), ~outvoted[k].any(axis=0)]
        layouts.append(Layout(labels[k], [np.flatnonzero(mask).tolist() for mask in masks]))
    return layouts


def _is_fair(X: np.ndarray, y: np.ndarray, recipe: Recipe) -> bool:
    """Does AdaBoost follow the recipe, with one right answer and small numbers at every step?"""
    if len(set(y)) == 1 or sum(len(set(x)) - 1 for x in X.T.tolist()) < LEAST_THRESHOLDS:
        return False
    try:  # most tries fail, and floats find that out much sooner than fractions
        for misses, r in zip(recipe[:ROUNDS], boost(X, y, Stump(), ROUNDS, K=2), strict=False):
            if r.loss.sum() != misses:
                return False
    except NoBetterThanChance:
        return False
    worked = list(islice(takewhile(_is_clear, steps(checked_problem(X, y), Plan())), ROUNDS))
    return len(worked) == ROUNDS and not worked[-1].mistakes


def _is_clear(step: Step) -> bool:
    errors = [candidate.error for candidate in step.candidates]
    return (
        errors.count(step.error) == 1
        and step.stump.feature is not None
        and max(number.denominator for number in (*errors, *step.weights)) <= MOST_DENOMINATOR
        and min(map(abs, step.scores)) >= LEAST_SCORE
    )


def _shape(X: np.ndarray, y: np.ndarray) -> Hashable:
    """The same for two problems if one is the other stretched, mirrored, turned or relabelled."""
    ranks = [np.unique(x, return_inverse=True)[1] for x in X.T]
    mirrors = product(*[(r.tolist(), (r.max() - r).tolist()) for r in ranks])
    return min(
        tuple(sorted(zip(*turned, labels, strict=True)))
        for axes in mirrors
        for turned in (axes, axes[::-1])
        for labels in (y.tolist(), (-y).tolist())
    )
