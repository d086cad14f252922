"""Running the loop for an estimator, and running it again to get the rounds back."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from .. import inputs
from ..boosting import NoBetterThanChance, Round
from ..language import later, tr
from ..losses import Loss, mistakes
from ..settings import generator
from ..stagewise import Stage
from ..training import Replay, Stop, Training
from .ensemble import Ensemble
from .validation import new_data

OTHER_DATA = later(
    "rounds needs the X, y and sample_weight that the model was fitted to, and the "
    "settings that it had then. For other data, use the staged_ methods."
)


class Boosted(Ensemble):
    """The base of AdaBoostClassifier and AdaBoostRegressor."""

    learning_rate: float
    resample: bool | int
    target_error: float | None
    random_state: Any
    algorithm = "discrete"

    def _loss_of(self) -> Loss:
        return mistakes

    def _boost(self, data: inputs.Data, default: Any) -> None:
        """Fit, keeping only each round's learner, e and α, so that memory stays flat."""
        rng = generator(self.random_state)
        training = Training(
            data.X,
            data.y,
            self._learner(default, rng, needs_weights=not self.resample),
            self.n_estimators,
            algorithm=self.algorithm,
            learning_rate=self.learning_rate,
            loss_of=self._loss_of(),
            w=data.w,
            resample=self.resample,
            target_error=self.target_error,
            random_state=rng,
        )
        kept = [(r.G, r.alpha, r.e, _sizes(r)) for r in self._progress(training)]
        learners, alphas, errors, sizes = map(list, zip(*kept, strict=True))
        self._keep(learners, alphas, None if self.algorithm == "discrete" else np.array(sizes))
        self.errors_ = np.array(errors)
        self.stop_, self._reason_ = training.stop, training.reason

    def rounds(self, X: Any, y: Any, sample_weight: Any = None) -> Iterator[Round | Stage]:
        """Each round of the fit again, weights and all, given the data that `fit` was given."""
        X, y, w = inputs.weighted_rows(new_data(self, X), inputs.targets(y), sample_weight)
        classes = self._names.classes
        y = inputs.measurements(y) if classes is None else inputs.class_numbers(classes, y)
        settings: Any = {"learning_rate": self.learning_rate, "loss_of": self._loss_of(), "w": w}
        learner, M = Replay(self._learners), len(self._learners)
        again = iter(Training(X, y, learner, M, algorithm=self.algorithm, **settings))
        for G, e in zip(self.estimators_, self.errors_, strict=True):
            try:
                r = next(again)
            except (StopIteration, NoBetterThanChance):
                raise ValueError(tr(OTHER_DATA)) from None
            if abs(r.e - e) > 1e-6:
                raise ValueError(tr(OTHER_DATA))
            if classes is not None and isinstance(r, Round):
                r = r._replace(prediction=classes[r.prediction])
            yield r._replace(G=G)

    @property
    def stop_reason_(self) -> str:
        """`stop_` in words."""
        return tr(self._reason_)

    @property
    def estimator_weights_(self) -> np.ndarray:
        """The coefficients as scikit-learn writes them: 2α."""
        return 2 * self.alphas_

    @property
    def estimator_errors_(self) -> np.ndarray:
        """scikit-learn's name for `errors_`."""
        return self.errors_

    def _ending(self) -> str:
        return self.stop_reason_

    def __setstate__(self, state: dict[str, Any]) -> None:
        """A model saved by version 0.1.0 has its reason to stop only in words."""
        if "stop_reason_" in state:
            state["_reason_"] = state.pop("stop_reason_")
            reasons = {"round": Stop.ROUND_LIMIT, "target": Stop.TARGET_ERROR, "no": Stop.CHANCE}
            state["stop_"] = reasons.get(state["_reason_"].split()[0], Stop.PERFECT)
        super().__setstate__(state)


def _sizes(r: Round | Stage) -> tuple[float, float]:
    """The mean and the largest |G(x)| on the training points."""
    if isinstance(r, Round):
        return 1, 1
    size = abs(r.prediction)
    return size.mean(), size.max()
