"""Checks for lesson 13."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ...datasets import mushroom
from ...language import later
from ...learners.growing import entropy
from ..checks import Check, Function, Value

# The group with no smell, in fourteenths: three light edible mushrooms and the heavy poisonous one.
group = np.array([3, 7])
bits = float(entropy(group))


def H(w: np.ndarray, y: np.ndarray) -> float:
    return float(entropy(np.array([w[y == 1].sum(), w[y == -1].sum()])))


def left_over(w: np.ndarray, y: np.ndarray, yes: np.ndarray, s: float, rest: float) -> float:
    return s * H(w[yes], y[yes]) + rest * H(w[~yes], y[~yes])


def gain(w: np.ndarray, y: np.ndarray, yes: np.ndarray, s: float | None = None) -> float:
    s = w[yes].sum() / w.sum() if s is None else s
    return H(w, y) - left_over(w, y, yes, s, 1 - s)


@cache
def split() -> list[Any]:
    from sklearn.model_selection import train_test_split  # here, so that 13.1 and 13.2 do without

    X, y = mushroom()
    return train_test_split(X.drop(columns="stalk_root"), y, stratify=y, random_state=0)


@cache
def reading_the_tree() -> Value:
    from ...estimators import Tree

    X, _, y, _ = split()
    asked = X.head(3).assign(  # the tree looks at no other column
        odor=["none", "pungent", "almond"],
        bruises=["no", "bruises", "bruises"],
        spore_print_color=["brown", "black", "green"],
        stalk_surface_below_ring=["scaly", "smooth", "scaly"],
    )
    first, second, third = Tree(3, categorical=list(X)).fit(X, y).predict(asked)
    return Value(
        [first, second, third],
        {
            later("The first has no smell and brown spores. Its path has one more question."): (
                ["edible", second, third]
            ),
            later(
                "A pungent mushroom is poisonous, but does this tree ever ask about that smell?"
            ): ([first, "poisonous", third]),
            later(
                "Keep to the third mushroom's own path: it has a smell, so the root answers no."
            ): ([first, second, "poisonous"]),
        },
        later("Now look up the second one's smell in the table of counts."),
    )


@cache
def the_foragers_basket() -> Value:
    from ...estimators import AdaBoostClassifier, Tree

    X, X_test, y, y_test = split()
    model = AdaBoostClassifier(Tree(1, categorical=list(X)), n_estimators=10).fit(X, y)
    kept, bad = model.predict(X_test) == "edible", np.asarray(y_test) == "poisonous"
    return Value(
        bad[kept].mean(),
        {
            later("That divides by a row, the poisonous ones. The basket is a column."): kept[
                bad
            ].mean(),
            later("That is the error, which counts both kinds of mistake."): (kept == bad).mean(),
            later("That divides by all the test mushrooms, not just those kept."): (
                kept & bad
            ).mean(),
            later("The basket holds the poisonous ones too: add them below the line."): (
                (kept & bad).sum() / (kept & ~bad).sum()
            ),
            later("That is a percentage. Give it as a share."): 100 * bad[kept].mean(),
            later("That is the number of them. Divide by the size of the basket."): (
                kept & bad
            ).sum(),
        },
        later("That is from a model with an accuracy above 97%."),
    )


def when_asked(build: Callable[[], Value]) -> Check:
    """Fit a check's model only once somebody answers it."""
    return lambda answer: build()(answer)


CHECKS: dict[str, Check] = {
    "13.1": Value(
        bits,
        {
            later("That counts the mushrooms. Add up their weights."): float(
                entropy(np.array([3, 1]))
            ),
            later("That uses the natural logarithm. Bits need log₂."): bits * math.log(2),
            later("That uses log₁₀. Bits need log₂."): bits * math.log10(2),
            later("The minus sign is missing: entropy is never negative."): -bits,
            later("The shares must sum to 1: divide by the weight of the group."): (
                -(group / 14) @ np.log2(group / 14)
            ),
            later("That is the whole basket. Take only 2, 3, 4 and 8."): float(
                entropy(np.array([4, 10]))
            ),
        },
        later("Three of the four are edible, yet by weight the group is mostly poisonous."),
    ),
    "13.2": Function(
        gain,
        [
            (np.array(w), np.array(y), np.array(yes, dtype=bool))
            for w, y, yes in [
                ([0.25, 0.25, 0.25, 0.25], [1, 1, -1, -1], [1, 0, 0, 0]),
                ([0.1, 0.2, 0.3, 0.4], [1, -1, 1, -1], [1, 1, 1, 0]),
                ([0.1, 0.05, 0.2, 0.05, 0.1], [1, -1, -1, 1, 1], [1, 1, 0, 0, 0]),
            ]
        ],
        {
            later("Your s counts the rows. It is the share of the weight that answers yes."): (
                lambda w, y, yes: gain(w, y, yes, yes.mean())
            ),
            later("Divide by the group's weight to get s: below the root, w does not sum to 1."): (
                lambda w, y, yes: gain(w, y, yes, w[yes].sum())
            ),
            later(
                "Divide each side's weight by the group's: below the root, w does not sum to 1."
            ): (lambda w, y, yes: H(w, y) - left_over(w, y, yes, w[yes].sum(), w[~yes].sum())),
            later("The two sides count equally here. Weigh them by s and 1 − s."): (
                lambda w, y, yes: gain(w, y, yes, 0.5)
            ),
            later("That is the doubt left. Subtract it from the entropy before the question."): (
                lambda w, y, yes: H(w, y) - gain(w, y, yes)
            ),
        },
    ),
    "13.3": when_asked(reading_the_tree),
    "13.4": when_asked(the_foragers_basket),
}
