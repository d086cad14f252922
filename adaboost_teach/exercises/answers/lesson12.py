"""Checks for lesson 12."""

import math

import numpy as np

from ...language import later
from ..checks import Check, Function, Value

p = 14 / 67
ill, healthy = 20, 1980
TP, FP = 0.9 * ill, 0.05 * healthy
t = -1


def auc(positives: np.ndarray, negatives: np.ndarray, tie: float = 0.5) -> float:
    lead = positives[:, None] - negatives
    return float((lead > 0).mean() + tie * (lead == 0).mean())


CHECKS: dict[str, Check] = {
    "12.1": Value(
        math.sqrt(p * (1 - p) / 67),
        {
            later("That is the variance. Take its square root."): p * (1 - p) / 67,
            later("n is the number of test horses, 67, on which the rate was measured."): (
                math.sqrt(p * (1 - p) / 299)
            ),
            later("That is the spread for a single horse. Divide by n under the root."): (
                math.sqrt(p * (1 - p))
            ),
            later("n belongs under the square root too."): math.sqrt(p * (1 - p)) / 67,
            later("That is in percentage points. Give it as a share."): 100
            * math.sqrt(p * (1 - p) / 67),
            later("That is the error rate itself. Put it into the formula as p."): p,
        },
        later("That is five percentage points. One stump and 50 stumps differ by only six."),
    ),
    "12.2": Value(
        TP / (TP + FP),
        {
            later("That is the recall. Precision divides by everyone who is flagged."): TP / ill,
            later("That is the accuracy. Precision looks only at those who are flagged."): (
                (TP + healthy - FP) / (ill + healthy)
            ),
            later("That is the share of the flags that are wrong."): FP / (TP + FP),
            later("That is a percentage. Give it as a share."): 100 * TP / (TP + FP),
            later("Divide by all the flags: the true positives as well as the false ones."): TP
            / FP,
            later("The 5% is a share of the 1,980 healthy people, not of all 2,000."): (
                TP / (TP + 0.05 * (ill + healthy))
            ),
        },
        later("When an illness is rare, most alarms are false, even from a good test."),
    ),
    "12.3": Function(
        auc,
        [
            (np.array([5.0, 4.0, 2.0]), np.array([3.0, 1.0])),
            (np.array([0.5, 0.2]), np.array([0.2, -0.4, 0.7])),
            (np.array([1.0, 1.0, -1.0, 0.0]), np.array([1.0, 0.0, -2.0, -1.0])),
            (np.array([-0.3]), np.array([0.1, 0.6])),
        ],
        {
            later("Ties count as lost here. A tied pair is worth a half."): lambda a, b: auc(
                a, b, 0
            ),
            later("Ties count as won here. A tied pair is worth a half."): lambda a, b: auc(
                a, b, 1
            ),
            later("That is 1 − AUC. A pair is in order when the positive scores higher."): (
                lambda a, b: auc(b, a)
            ),
            later("That is a count. Divide by the number of pairs."): (
                lambda a, b: auc(a, b) * len(a) * len(b)
            ),
        },
        later("Try it on risk_test[fate_test == 'died'] and risk_test[fate_test == 'lived']."),
    ),
    "12.4": Value(
        math.exp(-2 * t),
        {
            later("The ½ is missing: the score is half the log-odds."): math.exp(-t),
            later(
                "That is upside down. A threshold below 0 makes a miss the more costly mistake."
            ): (math.exp(2 * t)),
            later("That is ln c. Undo the logarithm."): -2 * t,
            later("The logarithm is the natural one, so undo it with exp."): 10 ** (-2 * t),
            later("To undo the ½, multiply by 2."): math.exp(-t / 2),
        },
        later(
            "It flags any horse whose chance of dying is above {p:.0%}.",
            p=1 / (1 + math.exp(-2 * t)),
        ),
    ),
}
