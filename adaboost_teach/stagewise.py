"""The second loop: each round fits a learner of numbers, and adds it to the score f.

Fitting residuals, Real AdaBoost, Gentle AdaBoost and LogitBoost differ only in what they ask of
the learner. The last three take labels ±1.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from .boosting import Predictor
from .language import tr
from .learners.arrays import arrays
from .learners.scores import Confidence, Criterion, Fit, LeastSquares

Aim = tuple[np.ndarray, np.ndarray]  # each point's target, and its weight up to a common factor


class ScoreLearner(Protocol):
    """Studies X once, and returns a function from targets and weights to a trained G."""

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit: ...


class Method(NamedTuple):
    """One member of the family. Both functions take y and f."""

    aim: Callable[[np.ndarray, np.ndarray], Aim]
    loss: Callable[[np.ndarray, np.ndarray], np.ndarray]  # at each point: what it aims to lower
    confident: bool = False  # leaves answer ½ ln(W₊ / W₋), and not their mean


class Stage(NamedTuple):
    """Everything that happened in round m."""

    m: int
    w: np.ndarray  # the weights that G was trained on
    target: np.ndarray  # what G was trained to answer
    G: Predictor
    prediction: np.ndarray  # G(x) at each training point
    alpha: float  # f grew by α G(x). G carries its own confidence, so α is the learning rate.
    f: np.ndarray  # the score after this round
    w_next: np.ndarray

    @property
    def missed(self) -> np.ndarray:
        """Where G(x) has the wrong sign."""
        return (self.prediction > 0) != (self.target > 0)

    @property
    def e(self) -> float:
        return float(self.w @ self.missed)


def residuals(y: np.ndarray, f: np.ndarray) -> Aim:
    """What is left to explain, with equal weights."""
    return y - f, np.ones(len(y))


def reweighted(y: np.ndarray, f: np.ndarray) -> Aim:
    """The labels, with AdaBoost's weights exp(−y f)."""
    yf = y * f
    return y, np.exp(yf.min() - yf)  # divided by the largest, so that they cannot all vanish


def newton(y: np.ndarray, f: np.ndarray) -> Aim:
    """Half of z = (y* − p) / (p (1 − p)), with weights p (1 − p). Here p = 1 / (1 + exp(−2f))."""
    # The same z, clipped to ±4. A very wrong point's pull w z then fades, so it is given up.
    z = y * (1 + np.exp(np.minimum(-2 * y * f, np.log(3))))
    size = 2 * abs(f)
    w = np.exp(size.min() - size) / (1 + np.exp(-size)) ** 2  # scaled up, as in `reweighted`
    return z / 2, w


RESIDUALS = Method(residuals, lambda y, f: (y - f) ** 2)
METHODS = {
    "real": Method(reweighted, lambda y, f: np.exp(-y * f), confident=True),
    "gentle": Method(reweighted, lambda y, f: np.exp(-y * f)),
    "logit": Method(newton, lambda y, f: np.logaddexp(0, -2 * y * f)),
}


def stagewise(
    X: np.ndarray,
    y: np.ndarray,
    learner: ScoreLearner,
    rounds: int = 50,
    *,
    method: Method = RESIDUALS,
    learning_rate: float = 1.0,
    w: np.ndarray | None = None,
) -> Iterator[Stage]:
    """Yield the rounds of a sum that starts at f = 0, and never revises an earlier learner."""
    X, y = arrays(X, np.asarray(y, dtype=float))
    if method in METHODS.values() and (abs(y) != 1).any():
        raise ValueError(
            tr("This method needs the labels −1 and +1. AdaBoostClassifier takes any two.")
        )
    start = np.full(len(y), 1 / len(y)) if w is None else w / w.sum()
    criterion = Confidence(smoothing(start)) if method.confident else LeastSquares()
    fit = learner.prepare_scores(X, criterion)
    f = np.zeros(len(y))
    target, w = method.aim(y, f)[0], start
    for m in range(1, rounds + 1):
        G = fit(target, w)
        prediction = G.predict(X)
        f = f + learning_rate * prediction
        target_next, factor = method.aim(y, f)
        w_next = start * factor / (start @ factor)
        yield Stage(m, w, target, G, prediction, learning_rate, f, w_next)
        target, w = target_next, w_next


def smoothing(w: np.ndarray) -> float:
    """Half a row's starting weight, 1 / (2N). Among unequal rows, the lightest, within reason."""
    return max(w.min(), w.mean() / 100) / 2
