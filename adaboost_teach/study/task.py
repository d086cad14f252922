"""What is to be predicted, from which columns, and which rows must stay together."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from ..language import later, plural, tr
from ..learners.names import shown
from ..settings import require
from ..tables import Table, find_column
from ..tables.words import at, listed, quoted
from ..words import sentences
from . import roles
from .likeness import is_sorted, is_text, like_rows, points, runs, together
from .roles import Role, Why

TASKS = ("classification", "regression")
FEWEST_ROWS, MOST_CLASSES = 20, 100
MOST_GRADES = 10  # more different whole numbers than this are a measurement, not classes


class TooFewRows(ValueError):
    """The table is too small to score, though it could be worked by hand."""


class Task:
    """X holds the features, by line. y holds places in `classes`, or numbers if that is None."""

    def __init__(self, table: Table, target: str, kind: str | None) -> None:
        whole = table.frame.join(table.dropped)
        self.target = target = find_column(whole, target)
        self.notes: list[str] = []
        if (blank := whole[target].isna()).any():
            named = {"lines": at(whole.index[blank]), "target": quoted(target)}
            self.notes.append(tr("Set aside {lines}: {target} is missing.", **named))
        self.columns = whole[~blank]
        self.labels = self.columns.pop(target)
        if len(self.labels) < FEWEST_ROWS:
            problem = later(
                "There are too few rows to test on: {n} with a value of {target}, and at least "
                "{fewest} are needed."
            )
            raise TooFewRows(
                tr(problem, n=len(self.labels), target=quoted(target), fewest=FEWEST_ROWS)
            )
        self.regression = _is_regression(self.labels, kind)
        if self.regression:  # Y is the target as points. Ranks keep one wild value from ruling.
            self.y, self.classes = self.labels.to_numpy(float), None
            self.Y = points(self.labels.rank().to_frame())
        else:
            self.y, self.classes = _classes(self.labels)
            self.Y = np.eye(len(self.classes), dtype=np.float32)[self.y]

    def assign(
        self, keep: Collection[str], drop: Collection[str], group: str | None, time: str | None
    ) -> None:
        """Give each column its role. That fixes X, each row's group, and its time if it has one."""
        columns = self.columns
        found = roles.suspicions(columns, self.Y, self.labels)
        for name in (find_column(columns, name) for name in keep):
            if found.get(name) != Why.CONSTANT:
                found.pop(name, None)
        self.roles = {name: (Role.UNUSED, why) for name, why in found.items()}
        self.roles |= {find_column(columns, name): (Role.UNUSED, Why.ASKED) for name in drop}
        dated = next((name for name in found if found[name] == Why.ORDERED), None)
        self.group = self._cast(Role.GROUP, group, roles.usual_group(columns, found, self.Y), found)
        self.time = self._cast(Role.TIME, time, dated, found)
        if self.group and self.group == self.time and group and time:
            raise ValueError(
                tr("{name} cannot be both the group and the time.", name=quoted(self.group))
            )
        self.X = columns.drop(columns=list(self.roles))
        if self.X.empty:
            problem = tr("No column is left to predict {target} from.", target=quoted(self.target))
            causes = (
                tr("{name}: {why}", name=quoted(name), why=why.value)
                for name, (_, why) in self.roles.items()
            )
            raise ValueError(sentences(problem, *causes))
        self.times = self._times(automatic=time is None)
        self.groups = self._groups(automatic=group is None or self.group is not None)

    def _cast(
        self, role: Role, asked: str | None, usual: str | None, found: dict[str, Why]
    ) -> str | None:
        if asked == "none" and asked not in self.columns:
            return None
        name = usual if asked is None else find_column([*self.columns, self.target], asked)
        if name == self.target:
            raise ValueError(
                tr("{name} is the target, so it can have no other role.", name=quoted(name))
            )
        if name is not None:
            self.roles[name] = role, found[name] if asked is None else Why.ASKED
        return name

    def _times(self, automatic: bool) -> np.ndarray | None:
        """Each row's place in time, from 0, or −1 if it is not known."""
        if self.time is not None:
            if (when := roles.times(self.columns[self.time])) is None:
                raise ValueError(
                    tr("{name} holds neither numbers nor dates.", name=quoted(self.time))
                )
            return pd.factorize(when, sort=True)[0]
        if automatic and roles.drifts(self.X, self.Y, self.labels):
            self.notes.append(
                tr("The values drift from row to row, so the file's order is the time.")
            )
            return np.arange(len(self.y))
        return None

    def _groups(self, automatic: bool) -> np.ndarray:
        """A number for each row, shared by rows that must not lie on opposite sides of a split."""
        if not automatic:
            return np.arange(len(self.y))
        groups = like_rows(points(self.X), self.Y)
        if (again := pd.Index(groups).duplicated()).any():
            note = plural(
                again.sum(),
                "{n} row repeats an earlier one, or nearly ({lines}). Copies share a fold.",
                "{n} rows repeat earlier ones, or nearly ({lines}). Copies share a fold.",
                lines=at(self.X.index[again]),
            )
            self.notes.append(note)
        if self.group is not None:
            return together(groups, pd.factorize(self.columns[self.group])[0])
        in_time = self.times is not None and is_sorted(pd.Series(self.times))
        if in_time or again.mean() > 0.5 or (run := runs(self.X, self.Y)) is None:
            return groups
        note = tr(
            "Neighbouring rows are alike, as one patient's visits would be, so each run of one "
            "class shares a fold. A column that names the patient would make a better group."
        )
        self.notes.append(note)
        return together(groups, run)

    def label(self, value: float) -> str:
        """A value of y, or a prediction, in the user's terms."""
        if self.classes is not None:
            label = self.classes[int(value)]
            return label if isinstance(label, str) else f"{label:.15g}"
        # Four digits of the target's range, however far from zero that lies.
        return shown(float(value)) if abs(value) < 100 * np.ptp(self.y) else f"{value:.13g}"


def _is_regression(labels: pd.Series, kind: str | None) -> bool:
    named = {"name": quoted(labels.name), "first": quoted(labels.iloc[0])}
    require(kind in (None, *TASKS), "task", listed(map(quoted, TASKS), either=True), kind)
    if (distinct := labels.nunique()) == 1:
        raise ValueError(
            tr("{name} has only one class or value, {first}: there is nothing to learn.", **named)
        )
    if kind == "regression" and is_text(labels):
        raise ValueError(tr("Regression needs numbers, but {name} has {first}.", **named))
    if kind or is_text(labels):
        return kind == "regression"
    return distinct > MOST_GRADES or (distinct > 2 and not (labels % 1 == 0).all())


def _classes(labels: pd.Series) -> tuple[np.ndarray, np.ndarray]:
    y, classes = pd.factorize(labels.convert_dtypes(), sort=True)  # 1, not 1.0
    hint = "" if is_text(labels) else tr("For a measurement, set the task option to regression.")
    if len(classes) > MOST_CLASSES:
        named = {"name": quoted(labels.name), "n": len(classes), "most": MOST_CLASSES}
        problem = tr("{name} has {n:,} classes, and the limit is {most}.", **named)
        raise ValueError(sentences(problem, hint))
    if len(alone := labels[np.bincount(y)[y] == 1]):
        problem = tr(
            "The class {name} has only one row (line {line}), so it cannot be both learnt and "
            "tested: fix or remove that row.",
            name=quoted(alone.iloc[0]),
            line=alone.index[0],
        )
        raise ValueError(sentences(problem, hint))
    return y, classes.to_numpy()
