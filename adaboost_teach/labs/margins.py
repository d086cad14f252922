"""Margins by round, beside the training and the test error."""

from collections.abc import Iterator
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from .. import voting
from ..inputs import class_numbers
from ..language import later, plural, tr, tr_in
from ..stagewise import METHODS
from ..views.lab import Lab, in_a_notebook
from ..views.parts import by_round, margin_curve, margin_panel, quantiles_of, term
from ..views.scene import Scene, retimed
from ..words import minus

MOST_FRAMES = 200


class Staged(NamedTuple):
    """A row for each round on the scrubber."""

    errors: np.ndarray
    medians: np.ndarray  # of the margins
    quantiles: np.ndarray


class Margins(Lab):
    """`rounds` lists the rounds on the scrubber: all of them, up to 200."""

    title = later("Margins by round")

    def __init__(self, model: Any, sets: dict[str, tuple[Any, Any]]) -> None:
        M = len(model.estimators_)
        # Early rounds change most, so a long run keeps more of them.
        spread = np.unique(np.geomspace(1, M, MOST_FRAMES).round())
        self.rounds = np.arange(1.0, M + 1) if M <= MOST_FRAMES else spread
        self._found = {name: _staged(model, *pair, self.rounds) for name, pair in sets.items()}
        super().__init__(None)

    def compose(self) -> Scene:
        rounds, found = self.rounds.astype(int).tolist(), self._found
        series = {name: (staged.errors, name) for name, staged in found.items()}
        quantiles = found["train"].quantiles
        curves = [margin_curve(name, s.quantiles, name, width=3) for name, s in found.items()]
        early = min(4, len(rounds) - 1)
        ghost = retimed(margin_curve("early", quantiles, "train", dash=1, width=1.5), early)
        key = [(term(name), name) for name in found]
        key.append((tr("- - train, round {m}", m=rounds[early]), "muted"))
        captions = [self._caption(k, m) for k, m in enumerate(rounds)]
        panels = [
            by_round("error", tr_in("title of a plot", "Error"), series, ".2%", rounds=self.rounds),
            margin_panel(tr("Share of points with at most this margin"), [ghost, *curves], key),
        ]
        note = tr("Showing {some} of {M:,} rounds.", some=len(rounds), M=rounds[-1])
        note *= len(rounds) < rounds[-1]
        labels = [tr("Round {m} of {M}", m=m, M=rounds[-1]) for m in rounds]
        return Scene(panels, ["error margins"], captions, [1, 1], [400], labels=labels, note=note)

    def _caption(self, k: int, m: int) -> str:
        errors = {name: staged.errors[k] for name, staged in self._found.items()}
        train = self._found["train"]
        least, median = minus(train.quantiles[k, 0], ".3f"), minus(train.medians[k], ".3f")
        spread = tr(
            "The smallest training margin is {least}, and the median {median}. Below 0, a point is "
            "wrong.",
            least=least,
            median=median,
        )
        return f"{_errors_after(m, errors)}\n{spread}"


def _errors_after(m: int, errors: dict[str, float]) -> str:
    if "test" in errors:
        return plural(
            m,
            "After {n} round the error is {train:.2%} on the training set and {test:.2%} on the "
            "test set.",
            "After {n} rounds the error is {train:.2%} on the training set and {test:.2%} on the "
            "test set.",
            **errors,
        )
    return plural(
        m,
        "After {n} round the training error is {train:.2%}.",
        "After {n} rounds the training error is {train:.2%}.",
        **errors,
    )


def _votes(model: Any, X: Any) -> Iterator[np.ndarray]:
    if hasattr(model, "staged_votes"):
        return model.staged_votes(X)
    from sklearn.utils.validation import validate_data

    X = validate_data(model, X, reset=False, accept_sparse=True)
    said = (np.searchsorted(model.classes_, G.predict(X)) for G in model.estimators_)
    alphas = model.estimator_weights_[: len(model.estimators_)]
    return voting.running_votes(said, alphas, len(model.classes_))


def _staged(model: Any, X: Any, y: Any, rounds: np.ndarray) -> Staged:
    k, rows = class_numbers(model.classes_, y), []
    # Only the model knows how much a real-valued learner can vote, which its margins divide by.
    real = getattr(model, "algorithm", "") in METHODS
    own: Any = model.staged_margins(X, y) if real else repeat(None)
    for m, (votes, found) in enumerate(zip(_votes(model, X), own, strict=False), 1):
        if m in rounds:
            found = found if real else voting.margins(votes, k)
            error = np.mean(voting.winners(votes) != k)
            rows.append((error, np.median(found), quantiles_of(found)))
    return Staged(*map(np.array, zip(*rows, strict=True)))


@in_a_notebook
def margins(
    model: Any, X_train: Any, y_train: Any, X_test: Any = None, y_test: Any = None
) -> Margins:
    """For a fitted AdaBoostClassifier, ours or scikit-learn's, or our BaggingClassifier."""
    from sklearn import ensemble  # whoever has a fitted model has scikit-learn
    from sklearn.utils.validation import check_consistent_length, check_is_fitted

    if not hasattr(model, "staged_votes") and not isinstance(model, ensemble.AdaBoostClassifier):
        raise ValueError(
            tr(
                "Margins need a vote: pass an AdaBoostClassifier or this package's "
                "BaggingClassifier, not {kind}.",
                kind=type(model).__name__,
            )
        )
    check_is_fitted(model)
    if (X_test is None) != (y_test is None):
        raise ValueError(tr("Give both X_test and y_test, or neither."))
    check_consistent_length(X_train, y_train)
    check_consistent_length(X_test, y_test)
    tested = {} if X_test is None else {"test": (X_test, y_test)}
    return Margins(model, {"train": (X_train, y_train)} | tested)
