"""The held-out scores, and what may be concluded from them."""

from collections.abc import Iterator

import numpy as np
import pandas as pd
from scipy.stats import t

from ..language import later, tr
from ..tables.words import listed, quoted
from .evaluation import Evaluation
from .likeness import only_nearest_agree
from .measures import ACCURACY, AUC, spread
from .roles import giveaways
from .task import FEWEST_ROWS

LEVEL = 0.01  # the chance of a claim to beat a rival that is just as good


def scores(trial: Evaluation, model: str) -> pd.DataFrame:
    """A row for each fold, and a column for each measure. Errors are in units of y's spread."""
    pairs = [(trial.y[fold.test], fold.answers[model]) for fold in trial.folds]
    if trial.task.regression:
        unit, unexplained = spread(trial.y), 1 - trial.scores(model)
        absolute = [np.abs(y - predicted).mean() / unit for y, predicted in pairs]
        # A forecast gets no credit for knowing which era it is in.
        own = [1 if trial.times is None else (spread(y) / unit) ** 2 or np.nan for y, _ in pairs]
        columns = {later("RMS error"): np.sqrt(unexplained), later("mean absolute error"): absolute}
        return pd.DataFrame({"R²": 1 - unexplained / own, **columns})
    recalls = pd.DataFrame([pd.Series(v.argmax(1) == y).groupby(y).mean() for y, v in pairs])
    # A fold with no row of a rare class takes that class's recall from the others. To leave the
    # class out would reward a model that never finds it.
    balanced = recalls.fillna(recalls.mean()).mean(axis=1)
    table = pd.DataFrame(
        {ACCURACY.name: trial.scores(model, ACCURACY), later("balanced accuracy"): balanced}
    )
    return table.assign(AUC=trial.scores(model)) if trial.measure is AUC else table


def beats(trial: Evaluation, *rivals: str) -> bool:
    """Whether boosting leads the best of these rivals, fold by fold, by more than chance would.

    Folds share training rows, so the standard error has Nadeau and Bengio's correction.
    """
    best = np.max([trial.scores(name) for name in rivals if name in trial.folds[0].answers], axis=0)
    gains = pd.Series(trial.scores("boosted") - best).dropna()
    if len(gains) < 3:
        return False
    error = gains.std() * np.sqrt(1 / len(gains) + 1 / (trial.count - 1))
    return gains.mean() > t.ppf(1 - LEVEL, len(gains) - 1) * error + 1e-9


def _relied_on(trial: Evaluation) -> pd.DataFrame:
    """The columns that earn the score. Idle ones would make a real pattern seem to end sooner."""
    loss = trial.ranking().loss
    return trial.task.X[loss.index[loss >= loss.max() / 10]]


def verdict(trial: Evaluation, learner: str) -> Iterator[str]:
    task = trial.task
    cases = np.unique(trial.groups, return_index=True)[1]  # one row of each group
    others = len(cases) - (0 if task.regression else np.bincount(task.y[cases]).max())
    if not trial.honest:
        yield tr(
            "This score cannot be trusted: there are too few groups or times to test on new ones, "
            "so the rows were split at random."
        )
    elif len(cases) < FEWEST_ROWS:
        yield tr(
            "This score cannot be trusted: it rests on only {n} groups of like rows.", n=len(cases)
        )
    elif others < FEWEST_ROWS / 4:
        yield tr(
            "This score cannot be trusted: the rarer classes have too few cases ({n}).", n=others
        )
    elif not beats(trial, "baseline", "latest"):
        yield tr(
            "Boosting is not clearly better than the baseline. There may be too few rows to tell, "
            "or no pattern that learners of this depth can find."
        )
    elif task.group is None and only_nearest_agree(_relied_on(trial), task.Y, cases):
        yield tr(
            "This score cannot be trusted: rows share their target with their nearest few and "
            "hardly with others, as one patient's visits would. If rows belong together, make "
            "the column that says so the group, or add one."
        )
    elif not beats(trial, "single"):
        yield tr("Boosting beats the baseline, but is not clearly better than {one}.", one=learner)
    else:
        yield tr("Boosting beats both the baseline and {one}.", one=learner)
    if len(cases) >= FEWEST_ROWS and (names := giveaways(task.X, task.Y, cases)):
        yield tr(
            "Check {columns}: one column alone, or its gaps, all but gives the answer. Drop it if "
            "it is not known before the target is. Make it the group if it names a patient or the "
            "like.",
            columns=listed(map(quoted, names)),
        )
