"""What every ensemble has: learners with their α, importances, and a table to print."""

import sys
from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

import numpy as np
from sklearn.base import BaseEstimator, is_classifier, is_regressor
from sklearn.utils.validation import check_is_fitted, has_fit_parameter
from tqdm import tqdm

from .. import learners
from ..boosting import Learner
from ..inputs import Data
from ..language import tr
from ..learners.adapter import Adapter
from ..learners.names import Names
from ..settings import is_count, require
from .validation import training_data

T = TypeVar("T")
ROWS_SHOWN = 10


class Printed(BaseEstimator):
    """An estimator that a notebook shows as `print` would."""

    def _repr_mimebundle_(self, **kwargs: Any) -> dict[str, str]:
        return {"text/plain": str(self)}

    def _repr_html_(self) -> None:
        """None, so that a notebook shows the text and not scikit-learn's diagram."""


class Ensemble(Printed):
    """The base of the boosted and the bagged models."""

    estimator: Any
    n_estimators: int
    verbose: bool
    _names: Names
    _sizes: np.ndarray | None = None  # of real-valued learners: each one's mean and largest |G|

    def _start(self, X: Any, y: Any, sample_weight: Any) -> Data:
        """Check the data, and forget an earlier fit so that a failure cannot leave half of it."""
        for name in [name for name in vars(self) if name.endswith("_")]:
            delattr(self, name)
        require(is_count(self.n_estimators), "n_estimators", tr("at least 1"), self.n_estimators)
        is_tree = isinstance(self.estimator, learners.Tree)
        categorical = self.estimator.categorical if is_tree else None
        return training_data(self, X, y, sample_weight, is_regressor(self), categorical)

    def _learner(self, default: Any, rng: np.random.Generator, needs_weights: bool) -> Learner:
        estimator = default if self.estimator is None else self.estimator
        if isinstance(estimator, learners.Stump | learners.Tree):
            return estimator.learner(self._names, rng)
        self._check_kind(estimator)
        if needs_weights and not has_fit_parameter(estimator, "sample_weight"):
            raise ValueError(
                tr(
                    "{name} takes no sample_weight. Boost it with resample=True.",
                    name=type(estimator).__name__,
                )
            )
        return Adapter(estimator, rng, self._names.classes)

    def _check_kind(self, estimator: Any) -> None:
        fits, wanted = is_classifier, tr("a learner such as Stump(), or a scikit-learn classifier")
        if is_regressor(self):
            fits = is_regressor
            wanted = tr("a learner such as Stump(), or a scikit-learn regressor")
        suits = isinstance(estimator, BaseEstimator) and fits(estimator)
        require(suits, "estimator", wanted, estimator)

    def _progress(self, rounds: Iterable[T]) -> Iterator[T]:
        if not self.verbose:
            return iter(rounds)
        layout = "{percentage:3.0f}% |{bar:30}| " + tr("{n}/{total} rounds, {remaining} to go")
        stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr  # Jupyter's stderr is red
        return iter(tqdm(rounds, total=self.n_estimators, bar_format=layout, file=stream))

    def _keep(self, learners: list[Any], alphas: list[float], sizes: Any = None) -> None:
        self._learners = learners  # these answer in class numbers, estimators_ in the user's labels
        names = self._names if sizes is None else self._names._replace(classes=None)
        self.estimators_ = [G.named(names) for G in learners]
        self.alphas_, self._sizes = np.array(alphas), sizes

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "alphas_")

    @property
    def feature_importances_(self) -> np.ndarray:
        """Each feature's share of α. A tree divides its α among the features that it uses."""
        check_is_fitted(self)
        total = np.zeros(self.n_features_in_)
        votes = self.alphas_ if self._sizes is None else self.alphas_ * self._sizes[:, 0]
        for G, alpha in zip(self._learners, votes, strict=True):
            total += (alpha or 1) * G.importances(len(total))  # α is 0 only for a lone learner
        return total / (total.sum() or 1)

    def table(self, rows: int | None = None) -> str:
        """The rounds as text: all of them, or the first `rows`."""
        check_is_fitted(self)
        errors = getattr(self, "errors_", None)
        columns = "" if errors is None else "       e       α"
        lines = [tr("round{columns}  learner", columns=columns)]
        for m, G in enumerate(self.estimators_[:rows]):
            numbers = "" if errors is None else f"{errors[m]:8.4f}{self.alphas_[m]:8.4f}"
            start = f"{m + 1:5}{numbers}  "
            lines.append(start + _describe(G).replace("\n", "\n" + " " * len(start)))
        if hidden := len(self.estimators_) - (len(lines) - 1):
            rest = tr("… and {hidden} more: print(model.table()) shows them all", hidden=hidden)
            lines.append("    " + rest)
        return "\n".join(lines)

    def _ending(self) -> str:
        """A last line for the printed model."""
        raise NotImplementedError

    def __str__(self) -> str:
        if not self.__sklearn_is_fitted__():
            return repr(self)
        return f"{self.table(ROWS_SHOWN)}\n{self._ending()}"


def _describe(G: Any) -> str:
    if isinstance(G, BaseEstimator):
        return type(G).__name__
    lines = repr(G).splitlines()
    if len(lines) > 15:
        return tr("{root} … ({n} nodes)", root=lines[0], n=len(lines))
    return "\n".join(lines)
