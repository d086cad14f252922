"""The scikit-learn pipeline from a user's columns to a boosted model, and back to their words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import KFold
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, TargetEncoder
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from ..estimators import AdaBoostClassifier, AdaBoostRegressor, Stump
from ..language import tr, tr_in
from ..tables.words import listed
from .likeness import is_text
from .task import Task

BLANK = "missing"
FEW = 12  # up to this many categories get a yes-or-no column each
WIDE = 25  # with more columns, a deep tree tries a random third of them for each question
DRAWS = 2_000  # a boosted tree is grown on a weighted sample of at most this many rows


class Input(NamedTuple):
    """One of the numbers that the learners see, and where it comes from."""

    column: str
    values: dict[str, float] | None = None  # each category's number, if it stands for categories
    marks_gaps: bool = False

    def question(self, threshold: float) -> str:
        """Whether this input is at most the threshold, in the user's own words and units."""
        if self.marks_gaps:
            return tr("{column} is filled in", column=self.column)
        if self.values is None:
            return f"{self.column} ≤ {threshold:.{7 if abs(threshold) < 1e6 else 12}g}"
        words = {BLANK: tr_in("a category for gaps", "missing")}
        low = [words.get(name, name) for name, x in self.values.items() if x <= threshold]
        high = [words.get(name, name) for name, x in self.values.items() if x > threshold]
        if low and len(low) <= len(high):
            return tr("{column} is {values}", column=self.column, values=listed(low, either=True))
        return tr("{column} is not {values}", column=self.column, values=listed(high, either=True))


class Recipe:
    """Makes a task's pipelines. They take `coded` rows, since numbers are far quicker than text."""

    def __init__(self, task: Task, depth: int) -> None:
        self.task, self.depth, self.names = task, depth, list(task.X)
        self.stumps = depth == 1 and not task.regression
        self.sampled = not self.stumps and len(task.y) > DRAWS
        text = {name: x.fillna(BLANK) for name, x in task.X.items() if is_text(x)}
        self.categories = {name: pd.Index(x.unique()).sort_values() for name, x in text.items()}

    def coded(self, X: pd.DataFrame) -> np.ndarray:
        """Each category as its place in a list, or −1 if it is new. The target plays no part."""
        codes = {n: known.get_indexer(X[n].fillna(BLANK)) for n, known in self.categories.items()}
        return X[self.names].assign(**codes).to_numpy(float)

    def pipeline(self, rounds: int) -> Pipeline:
        sizes = np.array([len(self.categories.get(name, ())) for name in self.names])
        few, many = (sizes > 0) & (sizes <= FEW), sizes > FEW
        filler = SimpleImputer(strategy="median", add_indicator=True, keep_empty_features=True)
        flags = OneHotEncoder(categories=_codes(sizes[few]), handle_unknown="ignore")
        # Cross-fitting: a row's category is scored by other rows, or noise would look like a sign.
        kind = "continuous" if self.task.regression else "auto"
        cv = KFold(shuffle=True, random_state=0)
        means = TargetEncoder(_codes(sizes[many]), kind, smooth=5, cv=cv)
        steps = (filler, sizes == 0), (flags, few), (means, many)
        encoder = make_column_transformer(*steps, sparse_threshold=0)
        return make_pipeline(encoder, self.booster(rounds))

    def booster(self, rounds: int, alone: bool = False) -> Any:
        """Our stumps, or scikit-learn's quicker trees. One learner `alone` sees all the data."""
        draws = DRAWS if self.sampled and not alone else False
        if self.task.regression:
            tree = DecisionTreeRegressor(max_depth=self.depth)
            return AdaBoostRegressor(tree, rounds, resample=draws or not alone, random_state=0)
        share = 1 / 3 if len(self.names) > WIDE and self.depth > 2 and not alone else None
        tree = DecisionTreeClassifier(max_depth=self.depth, max_features=share)
        learner = Stump() if self.stumps else tree
        return AdaBoostClassifier(learner, rounds, resample=draws, random_state=0)

    def inputs(self, encoder: Any) -> Iterator[Input]:
        """What each column that a fitted encoder makes stands for."""
        (_, filler, numbers), (_, _, few), (_, means, many) = encoder.transformers_[:3]
        names = np.array(self.names, dtype=object)
        yield from map(Input, names[numbers])
        for name in names[numbers][filler.indicator_.features_] if numbers.any() else ():
            yield Input(name, marks_gaps=True)
        for name in names[few]:
            known = self.categories[name]
            yield from (Input(name, dict(zip(known, known == word, strict=True))) for word in known)
        for j, values in enumerate(getattr(means, "encodings_", [])):  # each class has its own
            name = names[many][j * many.sum() // len(means.encodings_)]
            yield Input(name, dict(zip(self.categories[name], values, strict=True)))


def _codes(sizes: np.ndarray) -> list[np.ndarray]:
    return [np.arange(float(size)) for size in sizes]
