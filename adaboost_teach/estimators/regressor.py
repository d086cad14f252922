"""AdaBoost.R2: the same loop with a graded loss, and a weighted median in place of the vote."""

from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.tree import DecisionTreeRegressor

from ..language import tr
from ..losses import LOSSES, Loss
from ..settings import require
from ..voting import running_medians, weighted_median
from ..words import listed
from .boosted import Boosted
from .validation import new_data, r_squared


class AdaBoostRegressor(RegressorMixin, Boosted):
    """Drucker's AdaBoost.R2. The settings are AdaBoostClassifier's, but for these.

    estimator: scikit-learn's tree of depth 3 by default; or Stump(), a Tree or any regressor.
    resample: True by default, as in Drucker's paper.
    target_error: stop at this mean absolute error on the training set, in the units of y.
    loss: "linear", "square" or "exponential".
    """

    def __init__(
        self,
        estimator: Any = None,
        n_estimators: int = 50,
        learning_rate: float = 1.0,
        resample: bool | int = True,
        target_error: float | None = None,
        random_state: Any = None,
        verbose: bool = False,
        loss: str = "linear",
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.resample = resample
        self.target_error = target_error
        self.random_state = random_state
        self.verbose = verbose
        self.loss = loss

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        wanted = tr("one of {choices}", choices=listed(LOSSES))
        require(self.loss in list(LOSSES), "loss", wanted, self.loss)
        data = self._start(X, y, sample_weight)
        self._boost(data, DecisionTreeRegressor(max_depth=3))
        return self

    def _loss_of(self) -> Loss:
        return LOSSES[self.loss]

    def _predictions(self, X: np.ndarray) -> np.ndarray:
        return np.column_stack([G.predict(X) for G in self._learners])

    def predict(self, X: Any) -> np.ndarray:
        """The α-weighted median of the learners' predictions."""
        X = new_data(self, X)
        # In slices of rows, so that memory does not grow with rows × rounds.
        slices = np.array_split(X, min(len(X), 1 + len(X) * len(self.alphas_) // 2**22))
        return np.concatenate([weighted_median(self._predictions(s), self.alphas_) for s in slices])

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """R²: 1 for perfect predictions, and 0 for those no better than the mean."""
        return r_squared(y, self.predict(X), sample_weight)

    def staged_predict(self, X: Any) -> Iterator[np.ndarray]:
        return running_medians(self._predictions(new_data(self, X)), self.alphas_)

    def staged_score(self, X: Any, y: Any, sample_weight: Any = None) -> Iterator[float]:
        """R² after each round."""
        return (r_squared(y, p, sample_weight) for p in self.staged_predict(X))
