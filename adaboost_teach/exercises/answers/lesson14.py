"""Checks for lesson 14."""

import numpy as np

from ...language import later
from ..checks import Check, Function, Value

picture = np.array([[2, 7, 1, 8], [2, 8, 1, 8], [2, 8, 4, 5]])
stumps, passed = np.array([2, 10, 50]), np.array([0.4, 0.2, 0.1])
before = np.append(1, passed[:-1])  # the share that the stage before lets through


def integral(pixels: np.ndarray) -> np.ndarray:
    return np.pad(pixels.cumsum(axis=0).cumsum(axis=1), (1, 0))


def boxes(S: np.ndarray, top: int, left: int, height: int, width: int) -> np.ndarray:
    """The sums of three boxes side by side."""
    return np.diff((S[top + height] - S[top])[left + width * np.arange(4)])


def stripe(S: np.ndarray, top: int, left: int, height: int, width: int) -> int:
    return int(boxes(S, top, left, height, width) @ [-1, 1, -1])


box, corner = int(picture[1:3, 2:4].sum()), int(picture[:1, :2].sum())
larger = integral(np.random.default_rng(0).integers(0, 10, (9, 12)))

CHECKS: dict[str, Check] = {
    "14.1": Value(
        box,
        {
            later("The top left corner has been taken away twice. Add it back once."): box - corner,
            later("The top left corner is added, not subtracted."): box - 2 * corner,
            later("That includes all that is above and to the left of the box."): int(
                picture.sum()
            ),
            later("That takes away only the corner. Both strips must go."): int(picture.sum())
            - corner,
        },
    ),
    "14.2": Function(
        stripe,
        [(larger, *place) for place in [(0, 0, 1, 1), (1, 2, 3, 2), (4, 1, 2, 3), (3, 0, 6, 4)]],
        {
            later("The signs are the wrong way round: the middle box is the plus."): (
                lambda *place: -stripe(*place)
            ),
            later("That includes the rows above the boxes. Subtract the entries of row `top`."): (
                lambda S, top, left, height, width: stripe(S, 0, left, top + height, width)
            ),
            later("That adds all three boxes. The outer two are subtracted."): (
                lambda *place: boxes(*place).sum()
            ),
        },
    ),
    "14.3": Value(
        stumps @ before.cumprod(),
        {
            later("That runs every stage on every window. Most leave early."): int(stumps.sum()),
            later("To reach stage 3, a window must pass both stage 1 and stage 2."): stumps
            @ before,
            later("A window pays for a stage if it reaches it, even if it then fails."): (
                stumps @ passed.cumprod()
            ),
        },
    ),
    "14.4": Value(
        0.95**38,
        {
            later("That is the share that is lost. Give the share that is found."): 1 - 0.95**38,
            later("That is one stage. A face must pass all 38."): 0.95,
            later("That is a percentage. Give it as a share, between 0 and 1."): 100 * 0.95**38,
            later("The losses do not add up: each stage takes 5% of those that are left."): 1
            - 38 * 0.05,
        },
        later("Six faces in seven are lost."),
    ),
}
