"""The last model's answers for new rows, handed back beside those rows."""

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, softmax

from ..language import tr
from ..output import inert
from ..tables import Table, find_column
from ..tables.numerals import split_unit
from ..tables.words import folded, listed, quoted
from .evaluation import Evaluation


class Predictions:
    """`added` holds the new columns for some `rows` of a table, and `notes` any doubts."""

    def __init__(
        self, trial: Evaluation, table: Table, rows: pd.DataFrame, notes: list[str]
    ) -> None:
        self.table, self.rows, self.notes, task = table, rows, notes, trial.task
        X = pd.DataFrame({name: rows[find_column(rows, name)] for name in task.X})
        for name, known in trial.recipe.categories.items():
            spelt, words = {folded(word): word for word in known}, X[name].dropna().unique()
            X[name] = X[name].map({w: w if w in known else spelt.get(folded(w), w) for w in words})
            if new := [quoted(word) for word in X[name].dropna().unique() if word not in known]:
                named = {"values": listed(new, either=True), "column": quoted(name)}
                notes.append(tr("Training met no {values} in {column}.", **named))
        answers = trial.answers(trial.model, trial.pipeline[0].transform(trial.recipe.coded(X)))
        labels = answers if task.classes is None else task.classes[answers.argmax(axis=1)]
        # Programs read these headers, so they are the same in every language.
        self.added = {self._unused(f"predicted {task.target}"): labels}
        if task.classes is not None:
            sure = softmax(_sharpness(trial) * answers, axis=1).max(axis=1)
            self.added[self._unused("probability")] = sure.round(3).clip(max=0.999)

    def _unused(self, name: str) -> str:
        return self._unused(f"{name}′") if name in self.rows else name

    def csv(self) -> bytes:
        """The rows as the user wrote them, with the added columns, in a form that Excel opens."""
        (names, lines, cells), (separator, marks, *_) = self.table.grid, self.table.habits
        sheet = pd.DataFrame(cells[np.isin(lines, self.rows.index)].astype(object), columns=names)
        sheet = sheet.assign(**self.added).map(_inert).rename(columns=_inert)
        sep, mark = separator if separator in (";", "\t") else ",", "," if marks == {","} else "."
        return sheet.to_csv(index=False, sep=sep, decimal=mark).encode("utf-8-sig")


def _sharpness(trial: Evaluation) -> float:
    """The factor that best turns held-out votes into probabilities. Theory's 2 may be too sure."""
    rows, votes = trial.held_out()
    N, K = votes.shape
    truth = (N * trial.task.Y[rows].astype(float) + 1) / (N + K)  # N rows cannot prove certainty

    def log_loss(factor: float) -> float:
        return -(truth * log_softmax(factor * votes, axis=1)).sum()

    return minimize_scalar(log_loss, bounds=(0, 10), method="bounded").x


def _inert(cell: object) -> object:
    if not isinstance(cell, str) or (safe := inert(cell)) == cell:
        return cell
    return cell if split_unit(cell) else safe  # -5 is a number
