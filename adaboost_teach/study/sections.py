"""What the report says. The terminal, the HTML file and the lab all show these same sections."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pandas as pd

from .. import tables
from ..document import Block, Heading, Lines, Strong, Table
from ..language import plural, tr, tr_in
from ..learners.tree import from_sklearn
from ..tables.words import at, listed, quoted
from ..words import minus, sentences
from . import verdict
from .evaluation import Evaluation
from .measures import AUC, spread
from .pipeline import DRAWS
from .roles import Role

RULES, LEVELS, COLUMNS, ROWS = 5, 3, 10, 8  # how many of each are shown


def roles(trial: Evaluation) -> Iterator[Block]:
    task, categories = trial.task, trial.recipe.categories
    if task.classes is None:
        low, high = task.label(task.y.min()), task.label(task.y.max())
        kind = tr("A number, from {low} to {high}.", low=low, high=high)
    else:
        sizes = ((task.label(k), n) for k, n in enumerate(np.bincount(task.y)))
        kind = tr("Classes: {sizes}.", sizes=_counted(sizes, 12))
    rows = [[tr("role"), tr("columns")], [tr("target"), _explained([task.target], kind)]]
    for about, text in ((tr("feature (number)"), False), (tr("feature (category)"), True)):
        if names := [name for name in task.X if (name in categories) == text]:
            rows.append([about, listed(names, 30)])
    called = {Role.GROUP: tr("group"), Role.TIME: tr("time"), Role.UNUSED: tr("unused")}
    for role, why in sorted(set(task.roles.values()), key=lambda two: (two[0].value, two[1].name)):
        names = [name for name, its in task.roles.items() if its == (role, why)]
        rows.append([called[role], _explained(names, tr(why.value))])
    yield Heading(tr("The columns' roles"))
    yield Table(rows, align="l")
    yield tr(
        "The target is predicted from the features. Rows of one group stay in one fold, and with a "
        "time, later rows are the test. The options keep, drop, group, time and task change this."
    )


def _explained(names: list[str], why: str) -> str:
    return tr("{columns}. {why}", columns=listed(names, 30), why=why)


def _counted(counts: Iterable[tuple[str, int]], most: int = 6) -> str:
    return listed((tr("{name} ({rows:,})", name=name, rows=n) for name, n in counts), most)


def read(table: tables.Table, trial: Evaluation) -> Iterator[Block]:
    yield Heading(tr("What was read and changed"))
    size = tr("There are {n:,} rows in {name}.", n=len(table.frame), name=table.name)
    yield sentences(size, table.form)
    yield from [*table.notes, *trial.task.notes]
    if (gaps := trial.task.X.isna()).any(axis=None):
        yield tr(
            "There are gaps in {counts}, on {lines}. The model is told where they are, and those "
            "among numbers get the training rows' median.",
            counts=_counted((quoted(name), n) for name, n in gaps.sum().items() if n),
            lines=at(gaps.index[gaps.any(axis=1)]),
        )


def contestants(trial: Evaluation) -> dict[str, str]:
    """What the report calls each model."""
    regression, recipe = trial.task.regression, trial.recipe
    names = {
        "baseline": tr("always the mean") if regression else tr("always the commonest class"),
        "latest": tr("always the latest answer"),
        "single": tr("one stump") if recipe.stumps else tr("one tree of depth {d}", d=recipe.depth),
        "boosted": "AdaBoost.R2" if regression else "AdaBoost",
    }
    return {model: names[model] for model in trial.folds[0].answers}


def performance(trial: Evaluation, conclusions: list[str]) -> Iterator[Block]:
    names, measure = contestants(trial), trial.measure
    scores = {name: verdict.scores(trial, model) for model, name in names.items()}
    rows = [[name, *(written(trial, s[m]) for m in s)] for name, s in scores.items()]
    rounds, n = [fold.rounds for fold in trial.folds], len(trial.folds)
    yield Heading(tr("Held-out performance"))
    if trial.times is not None:
        yield tr("Mean ± standard deviation over {n} splits, each tested on later rows.", n=n)
    elif (deals := round(n / trial.count)) == 1:
        yield tr("Mean ± standard deviation in {k}-fold cross-validation.", k=trial.count)
    else:
        yield tr(
            "Mean ± standard deviation in {k}-fold cross-validation, done {n} times.",
            k=trial.count,
            n=deals,
        )
    low, high = min(rounds), max(rounds)
    yield tr(
        "The number of rounds ({span}) was chosen each time on the training rows alone.",
        span=tr("{low} to {high}", low=low, high=high) if low < high else low,
    )
    if trial.recipe.sampled:
        yield tr("Each boosted tree is grown on {n:,} rows, drawn by weight.", n=DRAWS)
    yield Table([["", *map(tr, scores[names["boosted"]])], *rows])
    if measure is AUC:
        yield tr(
            "A class is rare, so the verdict goes by AUC: 0.5 is chance, and 1 a perfect ranking."
        )
    yield from map(Strong, conclusions)
    if trial.task.group is None:
        yield tr(
            "No column is the group. If several rows come from one patient or the like, the "
            "score may not hold for new patients: make the column that names them the group."
        )


def written(trial: Evaluation, values: pd.Series) -> str:
    """A measure's mean ± standard deviation over the folds."""
    if values.count() < 2:  # AUC and R² need a fold whose targets differ
        return tr("unknown")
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
    yield Heading(tr("The first rules"))
    yield plural(
        n,
        "A last model of {n} round was fitted to all the rows.",
        "A last model of {n} rounds was fitted to all the rows.",
    )
    if trial.recipe.stumps:
        stumps = (G.describe(label, question) for G in model.estimators_[:RULES])
        rows = [[str(m + 1), f"{e[m]:.3f}", f"{alpha[m]:.3f}", G] for m, G in enumerate(stumps)]
        yield Table([[tr("round"), "e", "α", tr("rule")], *rows], align="l")
    else:
        yield tr("Round 1 has e = {e:.3f} and α = {alpha:.3f}:", e=e[0], alpha=alpha[0])
        yield Lines(list(from_sklearn(model.estimators_[0]).lines(label, question, LEVELS)))


def importances(trial: Evaluation) -> Iterator[Block]:
    ranked = trial.ranking()
    used = ranked[ranked.any(axis=1)].head(COLUMNS).itertuples()
    rows = [[name, minus(loss, trial.measure.form), f"{share:.1%}"] for name, loss, share in used]
    yield Heading(tr("Importances"))
    yield tr("Boosting leans on these columns, but they need not cause the target.")
    lost = tr("held-out {measure} lost by shuffling it", measure=tr(trial.measure.name))
    yield Table([[tr("column"), lost, tr("share of α")], *rows])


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
    yield Heading(tr("The hardest rows"))
    if not rows:
        yield tr("No row gained weight.")
        return
    yield tr(
        "These had the most weight, averaged over the rounds (all start at 1). Check for errors."
    )
    line = tr_in("of a file", "line")
    header = [line, tr("weight"), task.target, tr("predicted when held out"), tr("gaps")]
    yield Table([header, *rows], align="l")
