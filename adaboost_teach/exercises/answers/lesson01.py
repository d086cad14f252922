"""Checks for lesson 1."""

import math
from fractions import Fraction

import numpy as np

from ...boosting import say
from ...datasets import ten_points
from ...hand import by_hand
from ...language import later
from ..checks import Check, Function, Value
from . import usual

X, y = ten_points()
first, second, third, fourth = by_hand(X, y, rounds=4)
missed = np.where(X[:, 0] <= 4.5, 1, -1) != y


def weight_of(points: np.ndarray) -> Fraction:
    return sum(np.array(first.weights)[points], Fraction(0))


def grown(w: np.ndarray, y: np.ndarray, G: np.ndarray, alpha: float) -> np.ndarray:
    return w * np.exp(-alpha * y * G)


def new_weights(w: np.ndarray, y: np.ndarray, G: np.ndarray, alpha: float) -> np.ndarray:
    return grown(w, y, G, alpha) / grown(w, y, G, alpha).sum()


votes = [int(step.stump.predict(np.array([[4.2]]))[0]) for step in (first, second, third)]
f = first.alpha * votes[0] + second.alpha * votes[1] + third.alpha * votes[2]

CHECKS: dict[str, Check] = {
    "1.1": Value(
        weight_of(missed),
        {
            usual.COUNTED: Fraction(int(missed.sum()), 10),
            later("That is the number of mistakes. Add up their weights."): int(missed.sum()),
            usual.WEIGHED_THE_RIGHT: weight_of(~missed),
        },
        later("Worse than a coin, so the search would turn this stump round."),
    ),
    "1.2": Value(
        say(0.1),
        {sentence: alpha(0.1) for sentence, alpha in usual.WRONG_ALPHAS.items()}
        | {later("The logarithm is missing: take ln of the odds before halving."): 0.9 / 0.1 / 2},
        later(
            "That is ln 3, so its mistakes are multiplied by {factor:.0f}.",
            factor=math.exp(say(0.1)),
        ),
    ),
    # Each α is the stump's true coefficient, so the lesson's short cut passes too.
    "1.3": Function(
        new_weights,
        [
            (np.array(step.weights_before, dtype=float), y, step.stump.predict(X), step.alpha)
            for step in (first, second, third)
        ]
        + [(np.array([0.5, 0.3, 0.2]), np.array([1, -1, -1]), np.array([1, -1, 1]), say(0.2))],
        {
            later(
                "The normalising is missing, or uses the old sum. Z is the sum after multiplying."
            ): (grown),
            usual.FLIPPED_UPDATE: lambda w, y, G, alpha: new_weights(w, y, G, -alpha),
            usual.TIMES_Z: lambda *args: grown(*args) * grown(*args).sum(),
            later("The old weights are missing: the factor multiplies w."): (
                lambda w, y, G, alpha: new_weights(np.ones(len(w)), y, G, alpha)
            ),
            later("Only the mistakes change. The right points must also shrink, by exp(−α)."): (
                lambda w, y, G, alpha: new_weights(w, y, G, alpha / 2)
            ),
        },
    ),
    "1.4": Value(
        f,
        {
            later("That is the class, sign f(x). Give f(x) itself: each vote times its α."): sum(
                votes
            ),
            later("The sign is flipped. Check which side of each threshold 4.2 is on."): -f,
            later("That is f₂, after two rounds. Add the third stump's vote."): f + third.alpha,
            later("G₃ votes −1 on its left, unlike the other two."): f + 2 * third.alpha,
        },
        later("It is negative, so the ensemble says −1."),
    ),
    "1.5": Value(
        (fourth.stump.threshold, fourth.error),
        {
            usual.COUNTED: (fourth.stump.threshold, Fraction(len(fourth.missed), 10)),
            later("That is the right cut. Give its threshold as a midpoint, between two points."): (
                2,
                fourth.error,
            ),
            later("That is round 3 again. Use the weights after round 3."): (5.5, third.error),
            later("That is the error at 8.5, but another threshold misses lighter points."): (
                8.5,
                sum(third.weights[i] for i in second.missed),
            ),
        },
        later("It is round 1's stump again. Its second vote adds to its first."),
    ),
}
