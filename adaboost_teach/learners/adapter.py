"""Any scikit-learn estimator as a weak learner."""

from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from sklearn.base import clone
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from sklearn.utils.validation import has_fit_parameter

from ..boosting import Train
from .names import Names
from .scores import Confidence, Criterion, Fit

TREES = (DecisionTreeClassifier, DecisionTreeRegressor)  # these work in float32


@dataclass(frozen=True)
class Fitted:
    """A fitted estimator that answers in class numbers, as our own learners do."""

    model: Any
    classes: np.ndarray | None
    x_zero: np.ndarray | None = field(default=None, kw_only=True)  # where its features start from

    def shifted(self, X: np.ndarray) -> np.ndarray:
        return X if self.x_zero is None else X - self.x_zero

    def predict(self, X: np.ndarray) -> np.ndarray:
        X = self.shifted(X)
        if type(self.model) in TREES:  # X is already checked, and checking is most of their time
            prediction = self.model.predict(X.astype(np.float32), check_input=False)
        else:
            prediction = self.model.predict(X)
        return prediction if self.classes is None else np.searchsorted(self.classes, prediction)

    def importances(self, d: int) -> np.ndarray:
        if isinstance(self.model, DummyClassifier | DummyRegressor):
            return np.zeros(d)
        return np.nan_to_num(self.model.feature_importances_)

    def named(self, names: Names) -> Any:
        """The estimator, with its thresholds in the user's own numbers."""
        if self.x_zero is None:
            return self.model
        nodes = (tree := deepcopy(self.model)).tree_
        asks = nodes.feature >= 0
        nodes.threshold[asks] += self.x_zero[nodes.feature[asks]]
        return tree


@dataclass(frozen=True)
class HalfLogOdds(Fitted):
    """A fitted classifier that answers ½ ln(p / (1 − p)), for Real AdaBoost."""

    smoothing: float

    def predict(self, X: np.ndarray) -> np.ndarray:
        assert self.classes is not None
        p = self.model.predict_proba(self.shifted(X)) @ (self.model.classes_ == self.classes[1])
        return 0.5 * np.log((p + self.smoothing) / (1 - p + self.smoothing))


@dataclass(frozen=True)
class Adapter:
    """Fits a fresh copy of `estimator` each round.

    With `classes`, y holds class numbers and the estimator still sees the user's labels, which
    settings such as class_weight refer to.
    """

    estimator: Any
    rng: np.random.Generator
    classes: np.ndarray | None = None

    @property
    def counts_rows(self) -> bool:
        """Three copies of a row may differ from one of weight 3: think of a least leaf size."""
        tree = self.estimator
        return type(tree) not in TREES or (tree.min_samples_leaf, tree.min_samples_split) != (1, 2)

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        labels = y if self.classes is None else self.classes[y]
        if (y == y[0]).all():  # estimators refuse one class, and split on a constant's rounding
            constant = DummyRegressor(strategy="median") if regression else DummyClassifier()
            return lambda w: Fitted(constant.fit(X, labels), self.classes)
        if type(self.estimator) in TREES:
            tree = InSafeUnits(self.estimator, X, labels)
            return lambda w: Fitted(tree.fit(self._copy(), w), self.classes, x_zero=tree.x_zero)
        if has_fit_parameter(self.estimator, "sample_weight"):
            return lambda w: Fitted(self._copy().fit(X, labels, sample_weight=w), self.classes)
        return lambda w: Fitted(self._copy().fit(X, labels), self.classes)  # a sample: all w are 1

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit:
        """A classifier's probabilities for Real AdaBoost, and a regressor for the others."""
        if not isinstance(criterion, Confidence):
            regressor = replace(self, classes=None)
            return lambda z, w: regressor.prepare(X, z, True)(len(w) * w)
        classes = np.arange(2) if self.classes is None else self.classes
        classifier, smoothing = replace(self, classes=classes), criterion.smoothing

        def fit(z: np.ndarray, w: np.ndarray) -> HalfLogOdds:
            G: Any = classifier.prepare(X, (z > 0).astype(int), False)(len(w) * w)
            return HalfLogOdds(G.model, classes, smoothing, x_zero=G.x_zero)

        return fit

    def _copy(self) -> Any:
        """A copy with new seeds: with the same ones, a random learner would repeat itself."""
        model = clone(self.estimator)
        keys = [key for key in model.get_params() if key.split("__")[-1] == "random_state"]
        return model.set_params(**{key: int(self.rng.integers(2**31 - 1)) for key in keys})


class InSafeUnits:
    """Fits scikit-learn's trees in units that suit them, and turns the result back.

    They keep seven digits of a feature, take values within 1e-7 of each other for equal, and square
    the targets as they are. So a column that is tiny, huge or far from 0 would be lost on them.
    """

    def __init__(self, tree: Any, X: np.ndarray, y: np.ndarray) -> None:
        self.x_unit, self.y_unit, self.y_zero = _unit(np.ptp(X, axis=0)), 1.0, 0.0
        self.x_zero = zero if (zero := _zero(X)).any() else None
        self.X, self.y = ((X - zero) / self.x_unit).astype(np.float32), y
        if type(tree) is DecisionTreeRegressor and not _minds_units(tree):
            self.y_unit = float(_unit(np.ptp(y)))
            self.y_zero = float(_zero(y))
            self.y = (y - self.y_zero) / self.y_unit

    def fit(self, tree: Any, w: np.ndarray) -> Any:
        nodes = tree.fit(self.X, self.y, sample_weight=w).tree_
        asks = nodes.feature >= 0
        nodes.threshold[asks] *= self.x_unit[nodes.feature[asks]]
        nodes.value[:] = nodes.value * self.y_unit + self.y_zero
        return tree


def _zero(values: np.ndarray) -> np.ndarray:
    """0 for an ordinary column. For one such as a timestamp, far from 0, its least value."""
    least, spread = values.min(axis=0), np.ptp(values, axis=0)
    return np.where((abs(least) / 1000 > spread) & (spread > 0), least, 0.0)


def _unit(spread: Any) -> Any:
    """1 for an ordinary spread. For any other a power of two, which divides without rounding."""
    exponent = np.frexp(spread)[1]
    return np.where((exponent < -4) | (exponent > 64), np.ldexp(0.5, exponent), 1.0)


def _minds_units(tree: DecisionTreeRegressor) -> bool:
    """Whether the user's settings are in the target's own units."""
    return bool(tree.min_impurity_decrease or tree.ccp_alpha or tree.criterion == "poisson")
