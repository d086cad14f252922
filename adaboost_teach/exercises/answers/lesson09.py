"""Checks for lesson 9."""

import math
from fractions import Fraction

import numpy as np

from ...boosting import say
from ...language import later
from ..checks import Check, Function, Value
from . import usual

NOT_K = later("That uses K where the formula has K − 1, the number of wrong classes.")


def grown(w: np.ndarray, wrong: np.ndarray, alpha: float) -> np.ndarray:
    return w * np.exp(np.where(wrong, alpha, -alpha))


def updated(w: np.ndarray, wrong: np.ndarray, alpha: float) -> np.ndarray:
    return grown(w, wrong, alpha) / grown(w, wrong, alpha).sum()


def samme_weights(w: np.ndarray, wrong: np.ndarray, K: int) -> np.ndarray:
    return updated(w, wrong, say(w @ wrong, K))


answers, alphas = np.array([3, 8, 9, 3, 8, 3]), np.array([0.4, 0.9, 1.5, 0.5, 0.8, 0.3])

CHECKS: dict[str, Check] = {
    "9.1": Value(
        say(0.8, 10),
        {
            later("That is the two-class α. Add the extra term, ½ ln(K − 1)."): say(0.8),
            NOT_K: say(0.8, 11),
            later("That is twice α: the ½ in front of each logarithm is missing."): (
                2 * say(0.8, 10)
            ),
            later("The extra term has a ½ in front of it too."): say(0.8) + math.log(9),
            later("The odds are upside down: 1 − e goes on top."): say(0.2, 10),
            usual.LOG10: say(0.8, 10) / math.log(10),
            usual.LOG2: say(0.8, 10) / math.log(2),
        },
        later("It is positive, because 0.8 beats the 0.9 of chance."),
    ),
    "9.2": Function(
        samme_weights,
        [
            (np.full(6, 1 / 6), np.arange(6) >= 3, 4),
            (np.array([0.1, 0.2, 0.3, 0.4]), np.array([True, False, True, False]), 3),
            (np.array([0.5, 0.3, 0.2]), np.array([True, True, False]), 10),
            (np.array([0.5, 0.3, 0.2]), np.array([False, False, True]), 2),
        ],
        {
            later(
                "That is the two-class update. The mistakes must end with 1 − 1/K of the weight."
            ): lambda w, wrong, K: samme_weights(w, wrong, 2),
            NOT_K: lambda w, wrong, K: samme_weights(w, wrong, K + 1),
            usual.NOT_NORMALISED: lambda w, wrong, K: grown(w, wrong, say(w @ wrong, K)),
            usual.COUNTED: lambda w, wrong, K: updated(w, wrong, say(wrong.mean(), K)),
            usual.FLIPPED_UPDATE: lambda w, wrong, K: updated(w, wrong, -say(w @ wrong, K)),
            later("The step is twice too large: is the ½ in α missing?"): (
                lambda w, wrong, K: updated(w, wrong, 2 * say(w @ wrong, K))
            ),
            later(
                "That multiplies only the mistakes. Multiply the right points too, by exp(−α)."
            ): lambda w, wrong, K: updated(w, wrong, say(w @ wrong, K) / 2),
        },
    ),
    "9.3": Value(
        int(np.bincount(answers, alphas).argmax()),
        {
            later("That counts the trees. Add up their α."): int(np.bincount(answers).argmax()),
            later("That follows the strongest tree alone. Others can outvote it together."): (
                int(answers[alphas.argmax()])
            ),
            later("That is the winning total. Give the digit that it belongs to."): (
                float(np.bincount(answers, alphas).max())
            ),
            later("That averages the digits. They are only names: keep a total for each."): (
                round(np.average(answers, weights=alphas))
            ),
        },
    ),
    "9.4": Value(
        1 - Fraction(2**3, 26),
        {
            later("That is the error of chance. The tree can do better."): 1 - Fraction(1, 26),
            later("That is the most that it can get right. Give the error."): Fraction(2**3, 26),
            later("That allows six leaves, but each level doubles their number."): (
                1 - Fraction(6, 26)
            ),
            later("That allows three leaves, but each level doubles their number."): (
                1 - Fraction(3, 26)
            ),
        },
    ),
}
