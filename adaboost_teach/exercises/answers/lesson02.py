"""Checks for lesson 2."""

import numpy as np

from ...language import later
from ...learners.search import threshold_errors
from ..checks import Check, Function, Value
from . import usual

x, y = np.arange(1.0, 7), np.array([1, -1, -1, 1, -1, 1])
t, e = threshold_errors(x, y, np.array([0.10, 0.25, 0.20, 0.05, 0.10, 0.30]))
best = np.minimum(e, 1 - e).argmin()
_, share = threshold_errors(x, y, np.full(6, 1 / 6))

N, J, M = 10_000.0, 20, 100  # a float, so that a rounded answer is taken

sides = np.array([[0.3, 0.1], [0.1, 0.5]])
W = sides.sum(axis=1)
gini = 2 * sides.prod(axis=1) / W**2


def leads(x: np.ndarray, y: np.ndarray, w: np.ndarray) -> np.ndarray:
    return 1 - 2 * threshold_errors(x, y, w)[1]


def point_by_point(wy: np.ndarray) -> np.ndarray:
    return 2 * wy.cumsum()[:-1] - wy.sum()


CHECKS: dict[str, Check] = {
    "2.1": Value(
        (t[best], 1 - e[best]),
        {
            later("That is the best with +1 on the left. A stump can face either way."): (
                t[e.argmin()],
                e.min(),
            ),
            later("The threshold is right. Now turn the stump round."): (t[best], e[best]),
            later("That is the right cut. Give its threshold as a midpoint."): (5, 1 - e[best]),
            later("That stump is turned round correctly, but another is better."): (t[2], 1 - e[2]),
            usual.COUNTED: (t[best], 1 - share[best]),
            later("That stump makes few mistakes, but heavy ones. Use w."): (t[0], share[0]),
        },
        later("The worst stump, turned round, is the best."),
    ),
    "2.2": Value(
        (M * 2 * J * N**2, M * J * N),
        {
            later("That is one round. There are {M}.", M=M): (2 * J * N**2, J * N),
            later("Our brute force tries each threshold facing both ways."): (
                M * J * N**2,
                M * J * N,
            ),
            later("One running sum serves both ways of facing."): (M * 2 * J * N**2, M * 2 * J * N),
            later("That is one feature. There are {J}.", J=J): (M * 2 * N**2, M * N),
        },
        later("Brute force does {times:,.0f} times the work.", times=2 * N),
    ),
    "2.3": Value(
        W @ gini,
        {
            later("Multiply each side's impurity by that side's weight before adding."): gini.sum(),
            later(
                "The sides are not equally heavy. Multiply each by that side's weight."
            ): gini.mean(),
            later("That is the cut's error. Gini uses 2p(1 − p)."): sides.min(axis=1).sum(),
            later("The 2 in 2p(1 − p) is missing."): W @ gini / 2,
        },
    ),
    "2.4": Function(
        leads,
        [
            (np.array([3.0, 1, 2]), np.array([-1, 1, 1]), np.array([0.5, 0.3, 0.2])),
            (np.array([2.0, 1, 2, 5]), np.array([1, -1, 1, -1]), np.array([0.1, 0.2, 0.3, 0.4])),
            (np.array([0.5, -1, 7, 7, -3]), np.array([1, -1, 1, 1, 1]), np.arange(1, 6) / 15),
        ],
        {
            later("There is no threshold between repeated values: give one lead for each gap."): (
                lambda x, y, w: point_by_point((w * y)[x.argsort()])
            ),
            later("Sort the points by x first, and carry y and w along."): (
                lambda x, y, w: point_by_point(w * y)
            ),
            later(
                "That is one too many: the last has every point on its left, so it is no midpoint."
            ): (lambda x, y, w: np.append(leads(x, y, w), w @ y)),
            later("Those are the errors. The lead is 1 − 2e."): lambda *case: (
                (1 - leads(*case)) / 2
            ),
            later("The sign is flipped: that is the lead of −1 on the left."): lambda *case: (
                -leads(*case)
            ),
            later("Keep the sign: it says which way the stump faces."): lambda *case: abs(
                leads(*case)
            ),
            later("That is L. The lead is 2L − T."): lambda x, y, w: (leads(x, y, w) + w @ y) / 2,
            later("The weights are missing: sum w·y, not y."): (
                lambda x, y, w: 2 * y @ (x[:, None] <= np.unique(x)[:-1]) - y.sum()
            ),
        },
    ),
}
