"""Checks for lesson 7."""

import numpy as np

from ...language import later
from ..checks import Check, Choice, Function, Value

NOT_A_SHARE = later("Divide by the sum of the coefficients, so that the margin is from −1 to 1.")
NO_LABEL = later("The label is missing: multiply f by y, so that a right answer is positive.")
EQUAL_ALPHAS = later("That gives every learner the same coefficient. Weigh each vote by its α.")
NO_RIVAL = later("That is the true class's share. Take away its strongest rival's.")


def margins(answers: np.ndarray, alphas: np.ndarray, y: np.ndarray) -> np.ndarray:
    return y * (alphas @ answers) / alphas.sum()


WRONG_MARGINS = {
    NOT_A_SHARE: lambda answers, alphas, y: y * (alphas @ answers),
    NO_LABEL: lambda answers, alphas, y: margins(answers, alphas, np.abs(y)),
    EQUAL_ALPHAS: lambda answers, alphas, y: margins(answers, np.ones(len(alphas)), y),
    later("That is the right stumps' share. Take away the wrong stumps' share."): (
        lambda *vote: (1 + margins(*vote)) / 2
    ),
    later("That divides by the number of stumps. Divide by the sum of the coefficients."): (
        lambda answers, alphas, y: y * (alphas @ answers) / len(alphas)
    ),
}

one_point = np.array([-1, 1, -1, -1]), np.array([0.9, 0.6, 0.3, 0.2]), np.array(-1)

tree_alphas, named = np.array([3, 3, 2, 1, 1]), np.array(list("BRREB"))
share = {letter: tree_alphas[named == letter].sum() / tree_alphas.sum() for letter in "BRE"}
lead = share["B"] - max(share["R"], share["E"])

CHECKS: dict[str, Check] = {
    "7.1": Value(
        margins(*one_point),
        {sentence: wrong(*one_point) for sentence, wrong in WRONG_MARGINS.items()},
        later("The vote is 70% to 30%."),
    ),
    "7.2": Function(
        margins,
        [
            (np.array([[1, -1, 1], [1, 1, -1]]), np.array([0.7, 0.2]), np.array([1, -1, -1])),
            (np.array([[1, -1], [-1, -1], [1, 1]]), np.array([0.5, 1.2, 0.3]), np.array([1, -1])),
            (np.array([[-1, 1, 1, -1]]), np.array([0.4]), np.array([-1, 1, -1, 1])),
        ],
        WRONG_MARGINS
        | {
            later("That is never negative, but a mistake's margin is. Use y·f, not |f|."): (
                lambda *vote: np.abs(margins(*vote))
            )
        },
    ),
    "7.3": Value(
        lead,
        {
            later("That takes away all the rivals. Only the strongest counts."): 2 * share["B"] - 1,
            later("Start from the true letter, B, even though it loses."): -lead,
            NOT_A_SHARE: lead * tree_alphas.sum(),
            NO_RIVAL: share["B"],
            EQUAL_ALPHAS: np.mean(named == "B") - np.mean(named == "R"),
        },
        later("R wins, so this is a mistake, but a narrow one."),
    ),
    "7.4": Choice(
        "b",
        {
            "a": later("y·f grows tenfold, but A, the sum of the coefficients, grows tenfold too."),
            "b": later("A lower loss need not mean a better classifier."),
            "c": later(
                "The loss uses y·f itself, without dividing by the sum of the coefficients."
            ),
        },
    ),
    "7.6": Value(
        1 / 2 - 0.3 / 2,
        {
            later("The margin is compared with twice the edge, so halve it first."): 1 / 2 - 0.3,
            later("That is the edge γ. The error is ½ − γ."): 0.3 / 2,
            later("That is the weight that the stump gets right. The error is ½ − γ."): (
                1 / 2 + 0.3 / 2
            ),
        },
        later("A vote with wide margins guarantees a good stump under any weights."),
    ),
}
