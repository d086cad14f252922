"""The one loop. Binary AdaBoost, SAMME and AdaBoost.R2 differ only in the loss and in K."""

import math
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, Protocol

import numpy as np

from .language import tr
from .losses import Loss, is_regression, mistakes

ROUNDING = 1e-12  # two errors closer than this are equal, as far as floats can tell
FLOOR = 1e-16  # stands in for e = 0, whose α would be infinite


class Predictor(Protocol):
    """A trained learner: the G of the formulas."""

    def predict(self, X: np.ndarray) -> np.ndarray: ...


Train = Callable[[np.ndarray], Predictor]


class Learner(Protocol):
    """Studies the data once, and returns a function from weights to a trained G.

    A weight of 1 counts as one row, a weight of 3 as three.
    """

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train: ...


class Round(NamedTuple):
    """Everything that happened in round m."""

    m: int
    w: np.ndarray  # the weights that G was trained on
    G: Predictor
    prediction: np.ndarray  # G(x) at each training point
    loss: np.ndarray  # in [0, 1] at each point: for classes, 1 if wrong
    e: float
    alpha: float
    Z: float
    w_next: np.ndarray

    @property
    def perfect(self) -> bool:
        """No mistakes at all. An e of 0 alone may only mean that some weights underflowed."""
        return self.e == 0 and not self.loss.any()


class NoBetterThanChance(ValueError):
    """Even the first learner, G with error e, has nothing to boost."""

    def __init__(self, G: Predictor, e: float) -> None:
        super().__init__(G, e)
        self.G, self.e = G, e

    def __str__(self) -> str:
        return tr(
            "No learner beats chance: the first has error {e:.3g}. Try a stronger one, "
            "such as Tree(max_depth=2), or more telling features.",
            e=self.e,
        )


def beats_chance(e: float, K: int) -> bool:
    """Guessing among K classes is wrong with probability 1 − 1/K."""
    return e < 1 - 1 / K - ROUNDING


def say(e: float, K: int = 2) -> float:
    """α, a learner's coefficient in the vote. For two classes it is ½ ln((1 − e) / e)."""
    return 0.5 * math.log((K - 1) * (1 - e) / max(e, FLOOR))


def normaliser(e: Any, alpha: Any) -> Any:
    """Z for classes, from e and any α. For two classes and the best α it is 2√(e(1 − e))."""
    return (1 - e) * np.exp(-alpha) + e * np.exp(alpha)


def boost(
    X: np.ndarray,
    y: np.ndarray,
    learner: Learner,
    rounds: int = 50,
    *,
    learning_rate: float = 1.0,
    loss_of: Loss = mistakes,
    K: int | None = None,
    w: np.ndarray | None = None,
) -> Iterator[Round]:
    """Yield the rounds of AdaBoost, ending early at a perfect learner or at chance."""
    N, regression = len(y), is_regression(y, loss_of)
    K = K or (2 if regression else len(np.unique(y)))
    w = np.full(N, 1 / N) if w is None else w / w.sum()
    train = learner.prepare(X, y, regression)
    total_alpha = 0.0
    for m in range(1, rounds + 1):
        G = train(N * w)  # mean 1, since learners such as SVMs mind the scale
        prediction = G.predict(X)
        loss = loss_of(y, prediction)
        e = float(w @ loss)
        if not beats_chance(e, K):
            if m == 1:
                raise NoBetterThanChance(G, e)
            return
        if e == 0 and not loss.any():  # perfect: let it outvote all the others together
            alpha = total_alpha + say(e, K)
            yield Round(m, w, G, prediction, loss, e, alpha, math.exp(-alpha), w)
            return
        alpha = learning_rate * say(e, K)
        grown = w * np.exp(2 * alpha * loss - alpha)  # × exp(α) if wrong, × exp(−α) if right
        Z = float(grown.sum())
        w_next = grown / Z
        yield Round(m, w, G, prediction, loss, e, alpha, Z, w_next)
        w, total_alpha = w_next, total_alpha + alpha
