"""Checks for lesson 11."""

import math

import numpy as np

from ...language import later
from ..checks import Check, Function, Value
from . import usual

odds = 0.05 / 0.20
c = 0.5 * math.log(odds)

right_side, so_far, nu = np.array([9.0, 13.0]), 7, 0.5
step = np.mean(right_side - so_far)

residuals = np.array([2.0, 3.0, 7.0])
leaf = residuals.sum() / (len(residuals) + 1)


def poisson_r(y: np.ndarray, f: np.ndarray) -> np.ndarray:
    return y - np.exp(f)


CHECKS: dict[str, Check] = {
    "11.1": Value(
        c,
        {
            later("That is ln(W₊/W₋): the ½ in front is missing."): 2 * c,
            later(
                "The sign is flipped: W₊ goes on top, so a side that is mostly −1 gets c < 0."
            ): -c,
            usual.LOG10: 0.5 * math.log10(odds),
            later("That is a discrete α for e = 0.05. Use the two weights on this side alone."): (
                0.5 * math.log(0.05 / 0.95)
            ),
        },
    ),
    "11.2": Value(
        so_far + nu * step,
        {
            later("That adds the whole stump. Multiply it by the learning rate first."): so_far
            + step,
            later("That fits the stump to y. Fit it to the residuals, y − 7."): (
                so_far + nu * right_side.mean()
            ),
            later("That uses the point's own residual. The stump gives the mean of its side."): (
                so_far + nu * (right_side[-1] - so_far)
            ),
            later("That is the step. Add it to the prediction so far."): nu * step,
            later("That is the stump's answer. Multiply it by ν, and add it to 7."): step,
            later("That is the left side, or the residuals' sign is flipped: r = y − f."): (
                so_far - nu * step
            ),
        },
    ),
    "11.3": Function(
        poisson_r,
        [
            (np.array([0.0, 2.0, 5.0]), np.array([0.0, 1.0, 0.5])),
            (np.array([3.0, 1.0]), np.array([-1.0, 2.0])),
        ],
        {
            later("That is the gradient, which points uphill. Change its sign."): (
                lambda y, f: -poisson_r(y, f)
            ),
            later("That is the squared loss's residual. Here the predicted count is exp(f)."): (
                lambda y, f: y - f
            ),
            later("That is the loss itself. Differentiate it."): lambda y, f: np.exp(f) - y * f,
            later("That differentiates with respect to y. It is f that moves."): lambda y, f: f,
        },
        later("You could hand it to gradient_boost as it is."),
    ),
    "11.4": Value(
        leaf,
        {
            later(
                "That is the plain mean. Add λ to the denominator, the sum of h."
            ): residuals.mean(),
            later("Every point has its own h = 1, so they add up to 3."): residuals.sum() / (1 + 1),
            later("That takes h = 2. With the ½ in the loss, each h is 1."): residuals.sum()
            / (3 * 2 + 1),
            later("λ is added once for the leaf, not once for each point."): residuals.mean()
            / (1 + 1),
            later("The sign is flipped: r is already the negative gradient."): -leaf,
            later("That is how much the loss falls. Give the number c that the leaf adds."): (
                0.5 * residuals.sum() * leaf
            ),
        },
        later("The penalty has pulled the mean towards 0."),
    ),
}
