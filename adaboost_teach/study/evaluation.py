"""Cross-validation in which nothing that is learnt or chosen has seen the rows that score it."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.ndimage import uniform_filter1d

from ..boosting import NoBetterThanChance
from ..language import tr
from .folds import splits
from .measures import Measure, measure_for
from .pipeline import Recipe
from .task import Task

SMALL, LARGE = 2_000, 20_000  # rows: the more there are, the fewer splits give a steady answer
DEALT = 1_200  # a small table is dealt again, up to three times, to test about this many rows

Progress = Callable[[float], None]


class Fold(NamedTuple):
    """One split's held-out rows, and each model's answers for them: numbers, or votes by class."""

    test: np.ndarray
    answers: dict[str, np.ndarray]
    rounds: int


def best_rounds(curve: np.ndarray) -> int:
    """The round of least error, once single lucky rounds are smoothed away. Ties go to the last."""
    smooth = uniform_filter1d(curve, 5, mode="nearest")
    return int(np.flatnonzero(smooth <= smooth.min() + 1e-12)[-1]) + 1


def sample(size: int, most: int) -> np.ndarray:
    """At most this many places out of `size`, in their order, and the same ones every time."""
    return np.sort(np.random.default_rng(0).permutation(size)[:most])


class Evaluation:
    """Scores a pipeline on every fold, then fits `model` to all the rows, for use but no score."""

    def __init__(self, task: Task, depth: int, most_rounds: int | None, progress: Progress) -> None:
        self.task, self.y, self.recipe = task, task.y, Recipe(task, depth)
        self.coded, self.measure = self.recipe.coded(task.X), measure_for(task)
        self.most_rounds = most_rounds or (100 if self.recipe.stumps else 50)
        self.curves: list[np.ndarray] = []  # training and validation error, by round
        self.losses: list[np.ndarray] = []  # the score lost by shuffling each column, by fold
        self.folds: list[Fold] = []
        for k, (train, test) in enumerate(made := self._splits()):
            self.folds.append(self._fold(train, test))
            progress((k + 1) / (len(made) + 1))
        self.pipeline = self.recipe.pipeline(self._rounds(self.curves))
        self.X, self.model = self.pipeline[0].fit_transform(self.coded, self.y), self.pipeline[1]
        if _fitted(self.model, self.X, self.y) is None:
            raise ValueError(
                tr(
                    "No learner of depth {depth} does better than chance, so there is nothing to "
                    "boost: if the columns only matter together, try depth {more}.",
                    depth=depth,
                    more=depth + 1,
                )
            )
        self.inputs = list(self.recipe.inputs(self.pipeline[0]))
        progress(1)

    def _splits(self) -> list[tuple[np.ndarray, np.ndarray]]:
        N = len(self.y)
        self.count, repeats = 5 if N <= LARGE else 3, int(np.clip(DEALT // N, 1, 3))
        self.groups, self.times = self.task.groups, self.task.times
        made = splits(self.y, self.groups, self.times, self.count, repeats)
        self.honest = len(made) >= 3
        if not self.honest:  # the report can still describe the model, and the verdict warns
            self.groups, self.times = np.arange(N), None
        return made if self.honest else splits(self.y, self.groups, None, self.count, repeats)

    def _fold(self, train: np.ndarray, test: np.ndarray) -> Fold:
        encoder, y = self.recipe.pipeline(1)[0], self.y[train]
        X, X_test = encoder.fit_transform(self.coded[train], y), encoder.transform(self.coded[test])
        self.curves += (curves := self._curves(X, train))
        model = _fitted(self.recipe.booster(self._rounds(curves)), X, y)
        few = sample(len(y), len(y) if self.recipe.stumps else LARGE)
        single = _fitted(self.recipe.booster(1, alone=True), X[few], y[few])
        # The baseline may see every row. From the training rows alone it would lean away from
        # the test rows, and be too easy to beat.
        truth = self.y if self.task.regression else self.task.Y
        answers = {"baseline": np.repeat([truth.mean(axis=0)], len(test), axis=0)}
        if self.times is not None:
            last = train[self.times[train] == self.times[train].max()]
            answers["latest"] = np.repeat([truth[last].mean(axis=0)], len(test), axis=0)
        chance = np.repeat([truth[train].mean(axis=0)], len(test), axis=0)
        for name, fitted in (("single", single), ("boosted", model)):
            answers[name] = self.answers(fitted, X_test) if fitted else chance
        if model and len(self.folds) < self.count:
            self.losses.append(self._losses(encoder, model, test[sample(len(test), 1000)]))
        return Fold(test, answers, len(model.alphas_) if model else 0)

    def _rounds(self, curves: list[np.ndarray]) -> int:
        return best_rounds(np.mean(curves, axis=0)[1]) if curves else self.most_rounds

    def _curves(self, X: np.ndarray, train: np.ndarray) -> list[np.ndarray]:
        """Training and validation error by round, from splits of the training rows alone."""
        y, times, curves = self.y[train], None if self.times is None else self.times[train], []
        enough = 4 if self.recipe.stumps and len(self.y) <= SMALL else 1
        for split in splits(y, self.groups[train], times, 4)[-enough:]:
            if model := _fitted(self.recipe.booster(self.most_rounds), X[split[0]], y[split[0]]):
                watched = (rows[sample(len(rows), SMALL)] for rows in split)
                both = [self.measure.of(y[r], self.answers(model, X[r], True)) for r in watched]
                stopped = self.most_rounds - len(model.alphas_)
                curves.append(1 - np.pad(both, ((0, 0), (0, stopped)), mode="edge"))
        return [curve for curve in curves if np.isfinite(curve).all()]

    def answers(self, model: Any, X: np.ndarray, staged: bool = False) -> np.ndarray:
        """Numbers, or a vote for every class: at the end, or after each round."""
        if self.task.regression:
            return np.array(list(model.staged_predict(X))) if staged else model.predict(X)
        known = np.eye(self.task.Y.shape[1])[model.classes_]  # training may have lacked a class
        if staged:
            return np.array([votes @ known for votes in model.staged_votes(X)])
        return deque(model.staged_votes(X), maxlen=1).pop() @ known

    def _losses(self, encoder: Any, model: Any, rows: np.ndarray) -> np.ndarray:
        """Permutation importance, since shares of α overrate a rule that keeps recurring."""
        X, y = encoder.transform(self.coded[rows]), self.y[rows]
        sources = np.array([source.column for source in self.recipe.inputs(encoder)])
        shuffled = X[np.random.default_rng(0).permutation(len(y))]
        used = dict.fromkeys(sources[np.argsort(-model.feature_importances_, kind="stable")])
        intact, losses = self.measure.of(y, self.answers(model, X)), dict.fromkeys(used, 0.0)
        for name in list(used)[:20]:
            answers = self.answers(model, np.where(sources == name, shuffled, X))
            losses[name] = intact - self.measure.of(y, answers)
        return np.array([losses[name] for name in self.recipe.names])

    def ranking(self) -> pd.DataFrame:
        """Each column's loss of score when shuffled and share of α, the most important first."""
        losses = pd.DataFrame(self.losses, columns=self.recipe.names, dtype=float).mean().fillna(0)
        shares = pd.Series(self.model.feature_importances_, [each.column for each in self.inputs])
        both = pd.DataFrame({"loss": losses, "share": shares.groupby(level=0).sum()}).round(12)
        return both.sort_values(["loss", "share"], ascending=False)

    def held_out(self) -> tuple[np.ndarray, np.ndarray]:
        """The rows that were ever held out, and boosting's answer for each the first time."""
        rows, first = np.unique(np.concatenate([f.test for f in self.folds]), return_index=True)
        return rows, np.concatenate([fold.answers["boosted"] for fold in self.folds])[first]

    def scores(self, model: str, measure: Measure | None = None) -> np.ndarray:
        """A model's score on each fold."""
        of = (measure or self.measure).of
        return np.array([of(self.y[fold.test], fold.answers[model]) for fold in self.folds])


def _fitted(model: Any, X: np.ndarray, y: np.ndarray) -> Any:
    """None if there is nothing to boost."""
    with suppress(NoBetterThanChance):
        return model.fit(X, y)
