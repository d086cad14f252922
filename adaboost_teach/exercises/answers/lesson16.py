"""Checks for lesson 16."""

import numpy as np

from ...language import later
from ..checks import Choice, Function, Value

right, rows = np.array([940, 10]), np.array([950, 50])  # sound parts, then faulty ones


def filled(train: np.ndarray, test: np.ndarray) -> np.ndarray:
    return _fill(test, np.nanmedian(train))


def _fill(test: np.ndarray, value: float | np.floating) -> np.ndarray:
    return np.where(np.isnan(test), value, test)


def honest_error(validation: np.ndarray, test: np.ndarray) -> float:
    return test[validation.argmin()]


CHECKS = {
    "16.1": Value(
        float((right / rows).mean()),
        {
            later(
                "That is the plain accuracy, in which the 950 sound parts hide the 50 faulty ones."
            ): (float(right.sum() / rows.sum())),
            later(
                "That is the faulty parts alone. Average it with the share for the sound parts."
            ): (float(right[1] / rows[1])),
            later("That is the sum of the two shares. Halve it."): float((right / rows).sum()),
            later("Give it as a share from 0 to 1, not in per cent."): float(
                100 * (right / rows).mean()
            ),
        },
        later("Better than the baseline's 0.5, but far from what 95% suggests."),
    ),
    "16.2": Function(
        filled,
        [
            (np.array([1.0, 2, 9]), np.array([np.nan, 50, 70])),
            (np.array([4.0, np.nan, 6, 20]), np.array([1, np.nan, np.nan, 2])),
            (np.array([3.0, 5]), np.array([7.0, 8])),
        ],
        {
            later(
                "That is the median of the test rows. Only the training rows may be learnt from."
            ): (lambda train, test: _fill(test, np.nanmedian(test))),
            later("That is the median of all the rows, so the test rows leak into it."): (
                lambda train, test: _fill(test, np.nanmedian(np.append(train, test)))
            ),
            later("That is the mean. Use the median, which one wild value cannot move far."): (
                lambda train, test: _fill(test, np.nanmean(train))
            ),
            later(
                "The training rows have gaps too, and np.median then gives NaN. Use np.nanmedian."
            ): (lambda train, test: _fill(test, np.median(train))),
            later(
                "Nothing was filled. NaN equals nothing, not even NaN, so find it with np.isnan."
            ): (lambda train, test: test),
        },
    ),
    "16.3": Function(
        honest_error,
        [
            (np.array([0.3, 0.2, 0.1, 0.15]), np.array([0.32, 0.12, 0.18, 0.2])),
            (np.array([0.4, 0.25, 0.3]), np.array([0.38, 0.33, 0.29])),
        ],
        {
            later("That lets the test rows choose the round, and reports their luckiest one."): (
                lambda validation, test: test.min()
            ),
            later("That is the validation error, which is too low because it made the choice."): (
                lambda validation, test: validation.min()
            ),
            later("That is the round's place. Return the test error there."): (
                lambda validation, test: validation.argmin()
            ),
            later("These are errors, so the best round has the least."): (
                lambda validation, test: test[validation.argmax()]
            ),
        },
        later("One set of rows chooses, and another scores."),
    ),
    "16.4": Choice(
        "c",
        {
            "a": later("Age is known on arrival, so it is fair, however much it helps."),
            "b": later("The first blood pressure is measured on arrival, so it is fair."),
            "c": later(
                "The bill is written when the stay is over, and grows with every night of it."
            ),
            "d": later(
                "Earlier stays are in the records before this one begins, so they are fair."
            ),
        },
    ),
    "16.6": Choice(
        "c",
        {
            "a": later(
                "Then the model could look up each speaker's accent, and a new speaker has none."
            ),
            "b": later(
                "With random folds, the model could still recognise the voice of a test speaker."
            ),
            "c": later("Each speaker's recordings stay in one fold, so the test speakers are new."),
            "d": later(
                "The speakers come in no order. What matters is to keep each one's rows together."
            ),
        },
    ),
}
