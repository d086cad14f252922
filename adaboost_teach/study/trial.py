"""`study`: from a table and a target to a report, and to predictions."""

import math
from collections.abc import Collection
from functools import cached_property
from typing import Any

import pandas as pd

from ..document import Block, Document, Heading, Picture, Shown, as_html, as_page
from ..language import tr
from ..settings import is_count, require
from ..tables import Table, load
from ..tables.reading import Readable, several
from . import sections, verdict
from .evaluation import Evaluation, Progress
from .predictions import Predictions
from .task import Task

MOST_DEPTH, MOST_ROUNDS = 12, 2_000
STYLED = '<div style="font:15px/1.4 system-ui,sans-serif;padding:0 12px">{}</div>'


class Study(Shown):
    """A finished trial. Print it whole, or show one of the sections that are its attributes."""

    def __init__(self, table: Table, trial: Evaluation) -> None:
        self.table, self.trial = table, trial
        self.title = tr("Predicting {target} in {name}", target=trial.task.target, name=table.name)
        self.scores = verdict.scores(trial, "boosted")
        self.score = float(self.scores.iloc[:, 0].mean())  # held-out accuracy, or R²
        measure = self.scores.columns[0]
        value = sections.written(trial, self.scores[measure])
        self.headline = tr("Held-out {measure}: {value}.", measure=tr(measure), value=value)
        self.verdict = list(verdict.verdict(trial, sections.contestants(trial)["single"]))
        self.roles = Document(sections.roles(trial))
        self.read = Document(sections.read(table, trial))
        self.performance = Document(sections.performance(trial, self.verdict))
        self.rules = Document(sections.rules(trial))
        self.importances = Document(sections.importances(trial))
        self.hardest = Document(sections.hardest(trial))

    def blocks(self, charts: Collection[Block] = ()) -> list[Block]:
        parts = self.roles, self.read, self.performance, Document(charts), self.rules
        return [b for part in (*parts, self.importances, self.hardest) for b in part.blocks()]

    def predict(self, table: Readable | None = None) -> pd.DataFrame:
        """New rows, or else this table's that lack the target, each with its prediction.

        A class comes with its probability. `attrs["notes"]` names any category that is new.
        """
        made = self.predictions(table)
        result = (table if isinstance(table, pd.DataFrame) else made.rows).assign(**made.added)
        result.attrs = {"notes": made.notes}
        return result

    def predictions(self, table: Readable | None = None, data: bytes | None = None) -> Predictions:
        """The same, ready to be saved. An upload gives its name and its `data`."""
        X, known = self.trial.task.X, self.table
        if table is not None:
            new = load(table, data, like=known._replace(frame=X))
            return Predictions(self.trial, new, new.frame, new.notes)
        if (rows := known.frame.join(known.dropped).drop(X.index)).empty:
            raise ValueError(tr("No row lacks its target, so give a file of new rows to predict."))
        return Predictions(self.trial, known, rows, [])

    def figures(self) -> list[Any]:
        """The error curves, then the confusion matrix or the residuals."""
        return list(_pictures().figures(self.trial).values())

    @cached_property
    def animated(self) -> tuple[Any, str]:
        """The two-feature animation, if there can be one, and the HTML that goes above it."""
        animation, words = _pictures().two_features(self.trial)
        heading = Heading(tr("A separate two-feature model"))
        return animation, STYLED.format(as_html([heading, words]))

    @cached_property
    def written(self) -> str:
        """The sections and charts as HTML."""
        from ..views.still import png

        charts = [Picture(png(c), words) for words, c in _pictures().figures(self.trial).items()]
        return STYLED.format(as_html([Heading(self.title, 2), *self.blocks(charts)]))

    def to_html(self) -> str:
        """The report with its charts and animation, as a fragment that needs no network."""
        animation, caption = self.animated
        return self.written + caption + (animation.to_html() if animation else "")

    def document(self) -> str:
        """The same, as a whole page."""
        return as_page(self.title, self.to_html())


def _pictures() -> Any:
    from . import pictures  # only now, since a report in the terminal has no need of matplotlib

    return pictures


def study(
    table: Readable | Table,
    target: str,
    group: str | None = None,
    time: str | None = None,
    *,
    task: str | None = None,
    depth: int | None = None,
    rounds: int | None = None,
    keep: Collection[str] = (),
    drop: Collection[str] = (),
    progress: Progress = lambda share: None,
    **reading: Any,
) -> Study:
    """Try AdaBoost on a file or a DataFrame, and score it on rows that it has not seen.

    group, time: the column whose rows stay together, and the one that puts rows in order; or
        "none". By default the data decide.
    task: "classification" or "regression". By default, the target's values decide.
    depth: of each learner. By default stumps for two classes, and otherwise trees.
    rounds: the most to try: by default 100 stumps or 50 trees.
    keep, drop: columns to learn from, and not to, whatever they look like.
    Other options are those of `read_table`.
    """
    for name, value, most in (("depth", depth, MOST_DEPTH), ("rounds", rounds, MOST_ROUNDS)):
        sound = value is None or (is_count(value) and value <= most)
        require(sound, name, tr("from 1 to {most:,}", most=most), value)
    if not isinstance(table, Table):
        table = load(table, drop=drop, **reading)
    problem = Task(table, target, task)
    problem.assign(several(keep), [*several(drop), *table.dropped], group, time)
    # A stump names only two classes. More get a tree with a leaf for each, and some to spare.
    usual = 3 if problem.classes is None else math.ceil(math.log2(len(problem.classes) - 1)) + 1
    return Study(table, Evaluation(problem, depth or usual, rounds, progress))
