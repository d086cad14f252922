"""Checks for lesson 10."""

import numpy as np

from ...boosting import say
from ...language import later
from ...losses import linear, square
from ...voting import weighted_median
from ..checks import Check, Function, Value
from . import usual

NOT_SCALED = later("That is in the units of y. Divide each miss by the largest miss first.")

w, y, G = np.array([0.4, 0.3, 0.2, 0.1]), np.array([10, 20, 30, 40]), np.array([11, 18, 30, 48])
answers, alphas = np.array([41, 30, 70, 33, 36]), np.array([0.6, 0.2, 0.8, 0.3, 0.1])


def grown(w: np.ndarray, loss: np.ndarray, steps: float = 1) -> np.ndarray:
    return w * np.exp(steps * say(w @ loss) * (2 * loss - 1))


def updated(w: np.ndarray, loss: np.ndarray, steps: float = 1) -> np.ndarray:
    return grown(w, loss, steps) / grown(w, loss, steps).sum()


def r2_weights(w: np.ndarray, y: np.ndarray, G: np.ndarray) -> np.ndarray:
    return updated(w, square(y, G))


CHECKS: dict[str, Check] = {
    "10.1": Value(
        w @ linear(y, G),
        {
            NOT_SCALED: w @ abs(y - G),
            later("That is the plain mean of the losses. Weigh each by its w."): linear(
                y, G
            ).mean(),
            later("That counts every miss as fully wrong. Grade each by its size."): w @ (y != G),
            later("That is the square loss. The linear loss is r itself."): w @ square(y, G),
            later("Misses from above and below have cancelled. Take absolute values."): (
                w @ (G - y) / abs(y - G).max()
            ),
        },
        later("It is below ½, so boosting goes on."),
    ),
    "10.2": Value(
        int(weighted_median(answers[None], alphas)[0]),
        {
            later("That is the plain median. Count α, not learners."): int(np.median(answers)),
            later("That is the weighted mean. A median is always one of the answers."): (
                np.average(answers, weights=alphas)
            ),
            later("Sort the answers from low to high, then add up α until it reaches half."): int(
                answers[alphas.argmax()]
            ),
        },
        later("The answer 70 has the largest α, but less than half of the total."),
    ),
    "10.3": Function(
        r2_weights,
        [
            (np.full(6, 1 / 6), np.array([1.0, 4, 5, 5, 5, 9]), np.array([4.0, 4, 4, 4, 4, 9])),
            (w, y.astype(float), G.astype(float)),
            (np.array([0.5, 0.3, 0.2]), np.array([-1, 0.5, 2]), np.array([-0.9, 0.3, 1.5])),
        ],
        {
            later("That is the linear loss. Square r."): lambda w, y, G: updated(w, linear(y, G)),
            usual.NOT_NORMALISED: lambda w, y, G: grown(w, square(y, G)),
            later(
                "That is Drucker's β form, which is fine. {advice}", advice=usual.NOT_NORMALISED
            ): (lambda w, y, G: grown(w, square(y, G)) * np.exp(-say(w @ square(y, G)))),
            usual.FLIPPED_UPDATE: lambda w, y, G: updated(w, square(y, G), -1),
            later("The step is twice too large: is the ½ in α missing?"): (
                lambda w, y, G: updated(w, square(y, G), 2)
            ),
            later("The step is half as large as it should be. The exponent is α(2ℓ − 1)."): (
                lambda w, y, G: updated(w, square(y, G), 0.5)
            ),
        },
    ),
    "10.4": Value(
        linear(np.zeros(2), np.array([0.001, -0.001])).mean(),
        {
            NOT_SCALED: 0.001,
            later("A loss is 0 only for an exact hit. Compare each miss with the largest."): 0,
        },
        later("R2 sees only how the misses compare with each other."),
    ),
}
