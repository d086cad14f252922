"""Checks for lesson 5."""

import math
from itertools import combinations, product

import numpy as np

from ...language import later
from ..checks import Check, Choice, Function, Value

errors = (0.1, 0.2, 0.4)
pair_products = sum(a * b for a, b in combinations(errors, 2))


def chance_that_wrong(*how_many: int) -> float:
    """The probability that the number of wrong voters is one of these."""
    return sum(
        math.prod(e if wrong else 1 - e for e, wrong in zip(errors, outcome, strict=True))
        for outcome in product((0, 1), repeat=len(errors))
        if sum(outcome) in how_many
    )


def out_of_bag_vote(G: np.ndarray, counts: np.ndarray) -> np.ndarray:
    return (G * (counts == 0)).sum(axis=0)


def bags(M: int, N: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(M)
    return rng.choice([-1, 1], (M, N)), rng.multinomial(N, np.full(N, 1 / N), M)


CHECKS: dict[str, Check] = {
    "5.1": Value(
        chance_that_wrong(2, 3),
        {
            later("That is exactly two wrong. The majority also fails when all three are wrong."): (
                chance_that_wrong(2)
            ),
            later("That is all three wrong. Two are enough to spoil the vote."): (
                chance_that_wrong(3)
            ),
            later("That is how often the majority is right."): chance_that_wrong(0, 1),
            later("That is the average error of the voters, not of their vote."): sum(errors) / 3,
            later(
                "That counts all three being wrong more than once. "
                "Multiply each pair by the chance that the third is right."
            ): pair_products,
            later(
                "That counts all three being wrong more than once. "
                "Each pair's product already includes it."
            ): pair_products + chance_that_wrong(3),
        },
        later("The best voter would do better alone."),
    ),
    "5.2": Function(
        out_of_bag_vote,
        [bags(3, 4), bags(7, 5), bags(12, 9)],
        {
            later("That asks the learners that did see the point. Keep those with a count of 0."): (
                lambda G, counts: out_of_bag_vote(G, counts == 0)
            ),
            later("That weighs each answer by its count. Keep only those with a count of 0."): (
                lambda G, counts: (G * counts).sum(axis=0)
            ),
            later("That lets every learner vote. Keep those with a count of 0."): (
                lambda G, counts: G.sum(axis=0)
            ),
            later("That gives a sum for each learner. For each point, add with axis=0."): (
                lambda G, counts: out_of_bag_vote(G.T, counts.T)
            ),
            later("That is the sign of the vote. Return the sum itself."): (
                lambda G, counts: np.sign(out_of_bag_vote(G, counts))
            ),
        },
    ),
    "5.3": Value(
        (13 / 14) ** 10,
        {
            later("That is bagging, where every weight is 1/10. This point has 1/14."): 0.9**10,
            later("That is the chance of drawing it at least once."): 1 - (13 / 14) ** 10,
            later("That is for one draw. All ten must miss it."): 13 / 14,
            later("That is how often it is drawn on average, N·w."): 10 / 14,
            later("That makes 14 draws. There are ten."): (13 / 14) ** 14,
        },
        later("A point this light is left out of nearly half of the samples."),
    ),
    "5.4": Choice(
        "b",
        {
            "a": later("Bagging lowers variance, and this learner has little variance to remove."),
            "b": later(
                "Its fault is bias, and reweighting forces it to produce different members."
            ),
            "c": later(
                "Five copies give five equal answers, so the second model has nothing to combine."
            ),
        },
    ),
}
