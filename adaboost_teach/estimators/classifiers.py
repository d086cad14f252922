"""AdaBoost and bagging for classes. They are fitted differently, but vote alike."""

from collections import deque
from collections.abc import Iterator
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClassifierMixin, is_classifier, is_regressor
from sklearn.utils import check_consistent_length
from sklearn.utils.validation import check_is_fitted

from .. import voting
from ..bagging import bag
from ..inputs import class_numbers
from ..language import tr
from ..settings import generator, require
from .boosted import Boosted
from .ensemble import Ensemble
from .validation import new_data
from .weak import Stump, Tree


class Voters(ClassifierMixin, Ensemble):
    """Every answer comes from one running tally. A `staged_` method gives it after each round."""

    @property
    def n_classes_(self) -> int:
        return len(self.classes_)

    def _running_votes(self, X: Any) -> Iterator[np.ndarray]:
        X = new_data(self, X)
        predictions = (G.predict(X) for G in self._learners)
        return voting.running_votes(predictions, self.alphas_, len(self.classes_))

    def _votes(self, X: Any) -> np.ndarray:
        return deque(self._running_votes(X), maxlen=1).pop()

    def staged_votes(self, X: Any) -> Iterator[np.ndarray]:
        """After each round, the α that each class has won at each point."""
        return (votes.copy() for votes in self._running_votes(X))

    def _probabilities(self, votes: np.ndarray) -> np.ndarray:
        return voting.probabilities(votes)

    def _totals(self) -> np.ndarray:
        """The most vote that a point can have won after each round."""
        return np.cumsum(self.alphas_ * (1 if self._sizes is None else self._sizes[:, 1]))

    def _true_classes(self, X: Any, y: Any) -> np.ndarray:
        check_is_fitted(self)
        check_consistent_length(X, y)
        return class_numbers(self.classes_, y)

    def predict(self, X: Any) -> np.ndarray:
        """The label with most α. A tie goes to the first of `classes_`."""
        winners = voting.winners(self._votes(X))
        return self.classes_.take(winners)

    def decision_function(self, X: Any) -> np.ndarray:
        """f(x) = Σ α G(x), positive for classes_[1]. With more classes, each one's total α."""
        return voting.scores(self._votes(X))

    def predict_proba(self, X: Any) -> np.ndarray:
        """One column of probabilities for each of `classes_`."""
        return self._probabilities(self._votes(X))

    def predict_log_proba(self, X: Any) -> np.ndarray:
        """The logarithm of `predict_proba`."""
        with np.errstate(divide="ignore"):  # a class that no learner voted for gets −∞
            return np.log(self.predict_proba(X))

    def margins(self, X: Any, y: Any) -> np.ndarray:
        """The true class's lead over its best rival as a share of all α, from −1 to 1."""
        return voting.margins(self._votes(X), self._true_classes(X, y), self._totals()[-1])

    def staged_predict(self, X: Any) -> Iterator[np.ndarray]:
        return (self.classes_.take(voting.winners(votes)) for votes in self._running_votes(X))

    def staged_decision_function(self, X: Any) -> Iterator[np.ndarray]:
        return (voting.scores(votes) for votes in self._running_votes(X))

    def staged_predict_proba(self, X: Any) -> Iterator[np.ndarray]:
        return (self._probabilities(votes) for votes in self._running_votes(X))

    def staged_margins(self, X: Any, y: Any) -> Iterator[np.ndarray]:
        y = self._true_classes(X, y)
        stages = zip(self._running_votes(X), self._totals(), strict=True)
        return (voting.margins(votes, y, total) for votes, total in stages)

    def staged_score(self, X: Any, y: Any, sample_weight: Any = None) -> Iterator[float]:
        check_consistent_length(X, y, sample_weight)
        y = class_numbers(self.classes_, y, unseen_ok=True)  # an unseen label is simply missed
        for votes in self._running_votes(X):
            yield float(np.average(voting.winners(votes) == y, weights=sample_weight))


class AdaBoostClassifier(Voters, Boosted):
    """AdaBoost for two classes, and SAMME for more.

    estimator: Stump() by default; or a Tree, or any scikit-learn classifier.
    learning_rate: multiplies every α. Above 0 and below 2.
    resample: False hands the learner the weights; True or a number of draws, a weighted sample.
    target_error: stop once at most this share of the training set is wrong.
    algorithm: "discrete"; or, for two classes, "real", "gentle" or "logit" (LogitBoost).

    After `fit`: estimators_, alphas_, errors_, stop_reason_, classes_, feature_importances_.
    """

    def __init__(
        self,
        estimator: Any = None,
        n_estimators: int = 50,
        learning_rate: float = 1.0,
        resample: bool | int = False,
        target_error: float | None = None,
        random_state: Any = None,
        verbose: bool = False,
        algorithm: str = "discrete",
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.resample = resample
        self.target_error = target_error
        self.random_state = random_state
        self.verbose = verbose
        self.algorithm = algorithm

    def predict_log_proba(self, X: Any) -> np.ndarray:
        """The logarithm of `predict_proba`, finite even where that rounds to 0."""
        return voting.log_probabilities(self._votes(X))

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        self._boost(self._start(X, y, sample_weight), Stump())
        return self

    def _check_kind(self, estimator: Any) -> None:
        known = isinstance(estimator, BaseEstimator)
        if self.algorithm == "real":
            suits = known and is_classifier(estimator) and hasattr(estimator, "predict_proba")
            wanted = tr("Stump(), a Tree or a classifier with predict_proba for Real AdaBoost")
            require(suits, "estimator", wanted, estimator)
        elif self.algorithm in ("gentle", "logit"):
            wanted = tr("Stump(), a Tree or a regressor for Gentle AdaBoost and LogitBoost")
            require(known and is_regressor(estimator), "estimator", wanted, estimator)
        else:
            super()._check_kind(estimator)

    def _ending(self) -> str:
        if self._sizes is None:
            return self.stop_reason_
        meaning = tr("a score above 0 means {label}", label=self.classes_.item(1))
        return f"{meaning}\n{self.stop_reason_}"

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = self.algorithm == "discrete"
        return tags


class BaggingClassifier(Voters):
    """An equal vote of learners, each trained on its own bootstrap sample.

    estimator: a fully grown Tree() by default, since bagging calms learners that vary a lot.

    After `fit`: estimators_, alphas_ (all 1), classes_, feature_importances_, and oob_error_: the
    training error when each row is judged only by learners that never saw it.
    """

    def __init__(
        self,
        estimator: Any = None,
        n_estimators: int = 50,
        random_state: Any = None,
        verbose: bool = False,
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.random_state = random_state
        self.verbose = verbose

    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        X, y, w, _ = self._start(X, y, sample_weight)
        rng = generator(self.random_state)
        learner = self._learner(Tree(), rng, needs_weights=False)
        learners, votes = [], np.zeros((len(y), len(self.classes_)))
        for G, counts in self._progress(bag(X, y, learner, self.n_estimators, rng, w)):
            learners.append(G)
            if len(unseen := np.flatnonzero(counts == 0)):
                votes[unseen, G.predict(X[unseen])] += 1
        self._keep(learners, [1.0] * len(learners))
        judged = votes.any(axis=1)
        wrong = (votes.argmax(axis=1) != y)[judged]
        self.oob_error_ = float(np.average(wrong, weights=w[judged])) if judged.any() else np.nan
        return self

    def _probabilities(self, votes: np.ndarray) -> np.ndarray:
        return votes / votes.sum(axis=1, keepdims=True)

    def _ending(self) -> str:
        return tr("out-of-bag error: {error:.4f}", error=self.oob_error_)
