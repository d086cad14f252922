"""The mistakes that come up in lesson after lesson, and what to say about each."""

import math
from collections.abc import Callable

from ...language import later

NO_HALF = later("That is ln((1 − e)/e), twice α: the ½ in front is missing.")
FLIPPED_ALPHA = later(
    "The sign is flipped: α = ½ ln((1 − e)/e) has 1 − e on top, so a good G gets α > 0."
)
LOG10 = later("That uses log₁₀. The formula needs the natural logarithm: ln, which is np.log.")
LOG2 = later("That uses log₂. The formula needs the natural logarithm: ln, which is np.log.")
NOT_NORMALISED = later("The normalising is missing: divide by Z, so that the weights sum to 1.")
TIMES_Z = later("That multiplies by Z. Divide by it, so that the weights sum to 1.")
FLIPPED_UPDATE = later(
    "The sign in the exponent is flipped: mistakes must gain weight, not lose it."
)
COUNTED = later(
    "That counts the mistakes. Weigh them: add up the weights of the points that are wrong."
)
WEIGHED_THE_RIGHT = later(
    "That is the weight of the points that are right. e adds up the wrong ones."
)
BY_ENSEMBLE = later(
    "That reweights by the ensemble's mistakes. Use those of the newest learner alone."
)
ZERO_ONE_LABELS = later("That treats the labels as 0 and 1. The product y·G(x) needs −1 and +1.")

WRONG_ALPHAS: dict[str, Callable[[float], float]] = {
    NO_HALF: lambda e: math.log((1 - e) / e),
    FLIPPED_ALPHA: lambda e: math.log(e / (1 - e)) / 2,
    LOG10: lambda e: math.log10((1 - e) / e) / 2,
    LOG2: lambda e: math.log2((1 - e) / e) / 2,
}
