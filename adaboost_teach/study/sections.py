"""What the report says. The terminal, the HTML file and the lab all show these same sections."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd

from .. import tables
from ..document import Block, Heading, Lines, Strong, Table
from ..language import plural
from ..learners.tree import from_sklearn
from ..tables.words import at, listed, quoted
from ..words import minus
from . import verdict
from .evaluation import Evaluation
from .measures import AUC, spread
from .pipeline import DRAWS

RULES, LEVELS, COLUMNS, ROWS = 5, 3, 10, 8  # how many of each are shown


def roles(trial: Evaluation) -> Iterator[Block]:
    task, categories = trial.task, trial.recipe.categories
    if task.classes is None:
        kind = f"A number, from {task.label(task.y.min())} to {task.label(task.y.max())}."
    else:
        sizes = (f"{task.label(k)} ({n:,})" for k, n in enumerate(np.bincount(task.y)))
        kind = f"Classes: {listed(sizes, 12)}."
    rows = [["role", "columns"], ["target", f"{task.target}. {kind}"]]
    for about, text in (("feature (number)", False), ("feature (category)", True)):
        if names := [name for name in task.X if (name in categories) == text]:
            rows.append([about, listed(names, 30)])
    for role, why in sorted(set(task.roles.values()), key=lambda two: (two[0].value, two[1].name)):
        names = [name for name, its in task.roles.items() if its == (role, why)]
        rows.append([role.name.lower(), f"{listed(names, 30)}. {why.value}"])
    yield Heading("The columns' roles")
    yield Table(rows, align="l")
    yield (
        "The target is predicted from the features. Rows of one group stay in one fold, and with a "
        "time, later rows are the test. The options keep, drop, group, time and task change this."
    )


def read(table: tables.Table, trial: Evaluation) -> Iterator[Block]:
    yield Heading("What was read and changed")
    yield f"There are {len(table.frame):,} rows in {table.name}. {table.form}"
    yield from [*table.notes, *trial.task.notes]
    if (gaps := trial.task.X.isna()).any(axis=None):
        counts = listed(f"{quoted(name)} ({n:,})" for name, n in gaps.sum().items() if n)
        yield (
            f"There are gaps in {counts}, on {at(gaps.index[gaps.any(axis=1)])}. The model is "
            "told where they are, and those among numbers get the training rows' median."
        )


def contestants(trial: Evaluation) -> dict[str, str]:
    """What the report calls each model."""
    regression, recipe = trial.task.regression, trial.recipe
    names = {
        "baseline": "always the mean" if regression else "always the commonest class",
        "latest": "always the latest answer",
        "single": "one stump" if recipe.stumps else f"one tree of depth {recipe.depth}",
        "boosted": "AdaBoost.R2" if regression else "AdaBoost",
    }
    return {model: names[model] for model in trial.folds[0].answers}


def performance(trial: Evaluation, conclusions: list[str]) -> Iterator[Block]:
    names, measure = contestants(trial), trial.measure
    scores = {name: verdict.scores(trial, model) for model, name in names.items()}
    rows = [[name, *(written(trial, s[m]) for m in s)] for name, s in scores.items()]
    rounds, n = [fold.rounds for fold in trial.folds], len(trial.folds)
    yield Heading("Held-out performance")
    if trial.times is None:
        once = "Mean ± standard deviation in {k}-fold cross-validation."
        again = "Mean ± standard deviation in {k}-fold cross-validation, done {n} times."
        yield plural(round(n / trial.count), once, again, k=trial.count)
    else:
        yield f"Mean ± standard deviation over {n} splits, each tested on later rows."
    span = " to ".join(map(str, sorted({min(rounds), max(rounds)})))
    yield f"The number of rounds ({span}) was chosen each time on the training rows alone."
    if trial.recipe.sampled:
        yield f"Each boosted tree is grown on {DRAWS:,} rows, drawn by weight."
    yield Table([["", *scores[names["boosted"]]], *rows])
    if measure is AUC:
        yield "A class is rare, so the verdict goes by AUC: 0.5 is chance, and 1 a perfect ranking."
    yield from map(Strong, conclusions)


def written(trial: Evaluation, values: pd.Series) -> str:
    """A measure's mean ± standard deviation over the folds."""
    if values.count() < 2:  # AUC and R² need a fold whose targets differ
        return "unknown"
    if not trial.task.regression or values.name == "R²":
        unit, form = 1.0, "z.2f" if values.name in ("R²", "AUC") else "z.1%"
    else:
        unit = spread(trial.y)
        form = ",.0f" if 100 <= unit < 1e12 else ".3g"
    return f"{minus(unit * values.mean(), form)} ± {unit * values.std():{form}}"


def rules(trial: Evaluation) -> Iterator[Block]:
    def question(j: int, threshold: Any, _: bool) -> str:
        return trial.inputs[j].question(threshold)

    model, label = trial.model, trial.task.label
    e, alpha, n = model.errors_, model.alphas_, len(model.alphas_)
    yield Heading("The first rules")
    one = "A last model of {n} round was fitted to all the rows."
    yield plural(n, one, "A last model of {n} rounds was fitted to all the rows.")
    if trial.recipe.stumps:
        stumps = (G.describe(label, question) for G in model.estimators_[:RULES])
        rows = [[str(m + 1), f"{e[m]:.3f}", f"{alpha[m]:.3f}", G] for m, G in enumerate(stumps)]
        yield Table([["round", "e", "α", "rule"], *rows], align="l")
    else:
        yield f"Round 1 has e = {e[0]:.3f} and α = {alpha[0]:.3f}:"
        yield Lines(list(from_sklearn(model.estimators_[0]).lines(label, question, LEVELS)))


def ranking(trial: Evaluation) -> pd.DataFrame:
    """Each column's loss of score when shuffled and its share of α, the most important first."""
    losses = pd.DataFrame(trial.losses, columns=trial.recipe.names, dtype=float).mean().fillna(0)
    shares = pd.Series(trial.model.feature_importances_, [each.column for each in trial.inputs])
    both = pd.DataFrame({"loss": losses, "share": shares.groupby(level=0).sum()}).round(12)
    return both.sort_values(["loss", "share"], ascending=False)


def importances(trial: Evaluation) -> Iterator[Block]:
    ranked = ranking(trial)
    used = ranked[ranked.any(axis=1)].head(COLUMNS).itertuples()
    rows = [[name, minus(loss, trial.measure.form), f"{share:.1%}"] for name, loss, share in used]
    yield Heading("Importances")
    yield "Boosting leans on these columns, but they need not cause the target."
    header = ["column", f"held-out {trial.measure.name} lost by shuffling it", "share of α"]
    yield Table([header, *rows])


def hardest(trial: Evaluation) -> Iterator[Block]:
    task, (tested, answers) = trial.task, trial.held_out()
    total: Any = sum(r.w_next for r in trial.model.rounds(trial.X, trial.y))
    w = total / total.mean()
    guesses = pd.Series(answers if task.regression else answers.argmax(axis=1), tested)
    rows = [
        [str(task.X.index[i]), f"{w[i]:.1f}", task.label(task.y[i])]
        + [task.label(guesses[i]) if i in guesses else "", str(task.X.iloc[i].isna().sum() or "")]
        for i in np.argsort(-w.round(9), kind="stable")[:ROWS]
        if w[i] > 1 + 1e-9
    ]
    yield Heading("The hardest rows")
    if not rows:
        yield "No row gained weight."
        return
    yield "These had the most weight, averaged over the rounds (all start at 1). Check for errors."
    header = ["line", "weight", task.target, "predicted when held out", "gaps"]
    yield Table([header, *rows], align="l")
