"""The report's charts, and its animation of a separate, smaller model."""

from typing import Any

import numpy as np
import pandas as pd

from .. import charts
from ..charts.scores import MOST_CLASSES as MOST_IN_MATRIX
from ..estimators import Tree
from ..language import tr
from ..tables.words import listed, quoted
from ..views.animation import animate
from ..views.parts import term
from ..views.problem import MOST_CLASSES
from ..words import sentences
from .evaluation import Evaluation, sample
from .measures import ACCURACY

POINTS, ROUNDS = 600, 30  # of the animation


def figures(trial: Evaluation) -> dict[str, Any]:
    """{caption: chart}: the error curves, then the confusion matrix or the residuals."""
    drawn, plain = {}, trial.measure is ACCURACY
    if trial.curves:
        train, validation = np.swapaxes(trial.curves, 0, 1)
        curves = {term("train"): train, tr("validation"): validation}
        caption = tr(
            "Error by round inside the folds' training rows, as mean ± standard deviation."
        )
        ylabel = tr("error") if plain else f"1 − {trial.measure.name}"
        drawn[caption] = charts.curves(curves, ylabel=ylabel, percent=plain)
    rows, answers = trial.held_out()
    y, classes = trial.y[rows], trial.task.classes
    if classes is None:
        few = sample(len(y), 5_000)
        caption = tr("Residuals of {n:,} rows, each predicted while it was held out.", n=len(few))
        drawn[caption] = charts.residuals(y[few], answers[few])
    elif len(classes) <= MOST_IN_MATRIX:
        caption = tr(
            "The confusion matrix of {n:,} rows, each predicted while it was held out.", n=len(y)
        )
        drawn[caption] = charts.confusion(classes[y], classes[answers.argmax(axis=1)])
    return drawn


def two_features(trial: Evaluation) -> tuple[Any, str]:
    """An animation on the two most important columns, and the words that must go with it."""
    task, names, axes, words = trial.task, list(trial.ranking().index[:2]), {}, []
    for name in names:
        axes[name] = x = task.X[name]
        if name in trial.recipe.categories:  # ordered by the target, so that a threshold can help
            order = pd.Series(task.y, x.index).groupby(x).mean().sort_values().index
            axes[name] = x.map(pd.Series(range(len(order)), order))
            key = listed((f"{k} = {word}" for k, word in enumerate(order)), 15)
            words.append(tr("In {column}, {key}.", column=quoted(name), key=key))
    if task.classes is None:
        cut = min(np.median(task.y), task.y[task.y < task.y.max()].max())
        named = {"target": quoted(task.target), "cut": task.label(cut)}
        labels = np.where(task.y > cut, tr("over {cut}", **named), tr("at most {cut}", **named))
        words.append(tr("It only tells whether {target} is over {cut}.", **named))
    else:
        labels = task.classes[task.y]
        if len(task.classes) > MOST_CLASSES:
            words.append(tr("It has only the {n} commonest classes.", n=MOST_CLASSES))
    X, y = pd.DataFrame(axes), pd.Series(labels, task.X.index)
    rows = X.index[X.notna().all(axis=1) & y.isin(y.value_counts().index[:MOST_CLASSES])]
    rows, shown = rows[sample(len(rows), POINTS)], listed(map(quoted, names))
    learner = None if trial.recipe.stumps or task.regression else Tree(min(trial.recipe.depth, 3))
    about = tr(
        "This is a separate model that sees only {columns}. It is fitted to the {n:,} rows "
        "shown, so its error is a training error, and no score above belongs to it.",
        columns=shown,
        n=len(rows),
    )
    try:
        return animate(X.loc[rows], y[rows], ROUNDS, learner), sentences(about, *words)
    except ValueError as problem:  # two columns may hold too little, and the rest still stands
        return None, sentences(
            tr("There is nothing to animate on {columns}.", columns=shown), str(problem)
        )
