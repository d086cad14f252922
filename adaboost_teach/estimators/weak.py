"""`Stump` and `Tree`: our weak learners, as estimators that can also be fitted alone."""

from typing import Any, Self

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.utils import RegressorTags

from .. import learners
from ..boosting import Learner
from ..learners.names import Names
from ..settings import generator
from .ensemble import Printed
from .validation import new_data, r_squared, training_data


class WeakLearner(ClassifierMixin, Printed):
    """What Stump and Tree share. After `fit`, `rule_` is what was learnt, and prints as such."""

    _names: Names
    _G: Any

    def learner(self, names: Names, rng: np.random.Generator) -> Learner:
        """The learner for the loop, once the data's columns are known."""
        raise NotImplementedError

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        settings = self.get_params()
        regression = settings.get("regression", False)
        data = training_data(self, X, y, sample_weight, regression, settings.get("categorical"))
        learner = self.learner(data.names, generator(None))
        self._G = learner.prepare(data.X, data.y, regression)(data.w / data.w.mean())
        self.rule_ = self._G.named(data.names)
        self.feature_importances_ = self._G.importances(data.X.shape[1])
        return self

    def predict(self, X: Any) -> np.ndarray:
        X = new_data(self, X)
        prediction = self._G.predict(X)
        return prediction if self._names.classes is None else self._names.classes[prediction]

    def __str__(self) -> str:
        return repr(getattr(self, "rule_", self))


class Stump(learners.Stump, WeakLearner):
    """The one-question rule with the least weighted error.

    grid: try only this many evenly spaced thresholds per feature, in place of every midpoint.
    regression: fitted alone, predict a number by least squares. An ensemble sets this itself.
    """

    def __init__(self, grid: int | None = None, regression: bool = False) -> None:
        self.grid = grid
        self.regression = regression

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """Accuracy, or R² in regression."""
        if self.regression:
            return r_squared(y, self.predict(X), sample_weight)
        return super().score(X, y, sample_weight)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # one question cannot tell three classes apart
        if self.regression:
            tags.estimator_type, tags.classifier_tags = "regressor", None
            tags.regressor_tags = RegressorTags(poor_score=True)
        return tags


class Tree(learners.Tree, WeakLearner):
    __doc__ = learners.Tree.__doc__
