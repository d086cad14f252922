"""Each column's one role. The data suggest it, and the user may overrule."""

import re
from collections.abc import Collection
from enum import Enum

import numpy as np
import pandas as pd

from ..language import later
from .likeness import is_sorted, is_text, points, shared, smoothness

Role = Enum("Role", "GROUP TIME UNUSED")  # of a column that is neither the target nor a feature
FEW = 6  # a column of fewer values can neither name the rows nor deal them into folds
ID_NAME = re.compile(
    r"(?i:(^|[\W_])(id|uuid)$|^id[\W_]|^(index|row|no\.?|nr\.?|#)$|^(patient|subject|participant"
    r"|student|respondent|customer|sample|roll|serial)[\W_]*(no\.?|nr\.?|number|#)?$)"
    r"|[^\W\dA-Z_]I[Dd]$|[\u4e00-\u9fff]id$|编号|序号|(学|工|考|账|卡|单|证|病历|病案|住院|门诊)号"
)
TIME_NAME = re.compile(r"(?i)(^|[\W_])(date|day|week|year|timestamp)$|日期|年份|年度|周次")
DATE = re.compile(r"(?<!\d)(19|20)\d\d(?!\d)|^\d\d?[-/. ](\d\d?|[A-Za-z]{3})[-/. ]\d\d\b")


class Why(Enum):
    """The reason for a role, in the words of the report."""

    ASKED = later("As asked.")
    CONSTANT = later("The same in every row.")
    IDENTIFIER = later("Looks like an identifier or free text.")
    ALIKE = later("Rows with the same value are alike, as one patient's visits would be.")
    ORDERED = later("The rows run through time.")
    DATES = later("Dates are not learnt from: give the month, say, a column of its own.")
    COPY = later("The target in another form.")


def suspicions(X: pd.DataFrame, Y: np.ndarray, y: pd.Series) -> dict[str, Why]:
    """{name: why} for each column that should be no feature. y is the target, and Y its points."""
    found = {}
    for name, x in X.items():
        if x.nunique(dropna=False) == 1:
            found[name] = Why.CONSTANT
        elif X.shape[1] == 1:
            continue  # a table of just x and y means what it says
        elif (when := times(x)) is not None and (why := _why_time(x, when, Y)):
            found[name] = why
        elif _is_label(x) and _identifies(x):
            found[name] = Why.IDENTIFIER
        elif _copies(x, y):
            found[name] = Why.COPY
    rest = X.drop(columns=list(found))
    Z = points(rest)
    for j, (name, x) in enumerate(rest.items()):
        repeats = _is_label(x) and x.nunique() <= x.count() / 2
        if repeats and rest.shape[1] > 1 and (target := shared(x, Y)) > 0.1:
            others = shared(x, np.delete(Z, j, axis=1))
            enough = 0.1 if x.nunique() >= 20 else 0.75  # a few values are more often categories
            if others > enough and (1 - target) * (1 - others) < 0.05:  # one is all but fixed
                found[name] = Why.ALIKE
    return found


def usual_group(X: pd.DataFrame, found: dict[str, Why], Y: np.ndarray) -> str | None:
    """Of the identifiers that repeat, the one whose rows most share their target."""
    names = [name for name, why in found.items() if why in (Why.IDENTIFIER, Why.ALIKE)]
    likeness = {n: shared(X[n], Y) for n in names if X[n].dropna().duplicated().any()}
    telling = [n for n in likeness if likeness[n] > 0.1 or ID_NAME.search(n)]
    return max(telling, key=likeness.__getitem__, default=None)


def drifts(X: pd.DataFrame, Y: np.ndarray, y: pd.Series) -> bool:
    """Whether the target and most numbers wander from row to row, as they do through time."""
    numbers = X.select_dtypes("number")
    Z = points(numbers[[name for name in numbers if not is_sorted(numbers[name])]])
    steps = np.diff(Z, axis=0) ** 2
    # Small steps all along, and not the few leaps between blocks of like rows.
    wanders = (steps.mean(axis=0) < 0.3) & (np.median(steps, axis=0) > steps.mean(axis=0) / 10)
    by_target = is_sorted(pd.Series(pd.factorize(y)[0]) if Y.shape[1] > 1 else y)
    return 2 * wanders.sum() > len(wanders) and smoothness(Y) > 0.5 and not by_target


def times(x: pd.Series) -> pd.Series | None:
    """Numbers as they are, dates as days, and None for any other text."""
    if not is_text(x):
        return x
    if not all(map(DATE.search, x.dropna().iloc[:20].str.normalize("NFKC"))):
        return None
    codes, distinct = pd.factorize(x)
    texts = distinct.str.normalize("NFKC").str.replace(r" ?[年月] ?", "-", regex=True)
    texts = texts.str.replace(r"[时分](?=\d)", ":", regex=True)
    texts = texts.str.replace(r"(星期|周).|[日号分秒]|-$|[() ]", " ", regex=True)
    texts = texts.str.split().str.join(" ")  # pandas reads 2024-3-1 9:30 far faster than the rest

    def days(day_first: bool) -> pd.Series:
        dates = pd.to_datetime(texts, format="mixed", dayfirst=day_first, errors="coerce", utc=True)
        since = pd.Series((dates - dates.min()) / pd.Timedelta(days=1))
        return since.reindex(codes).set_axis(x.index)

    if texts.str.match(r"(0?\d|1[012])[-/.](0?\d|1[012])[-/.]").all():
        when = min(days(False), days(True), key=lambda d: d.diff().abs().sum())  # no zigzag
    else:
        when = days(texts.str.match(r"(1[3-9]|[23]\d)[-/.]").any())
    return when if when.count() > 0.9 * x.count() else None


def _why_time(x: pd.Series, when: pd.Series, Y: np.ndarray) -> Why | None:
    if not is_text(x) and not TIME_NAME.search(str(x.name)):
        return None
    steps = np.sign(when.diff()).replace(0, np.nan)
    in_order = abs(steps.mean()) > 0.6  # even if the dates start again for each shop
    shuffled = is_text(x) and smoothness(Y[np.argsort(when.to_numpy(), kind="stable")]) > 0.3
    if when.nunique() >= FEW and (in_order or shuffled):
        return Why.ORDERED
    return Why.DATES if is_text(x) else None


def _is_label(x: pd.Series) -> bool:
    return (is_text(x) or (x.dropna() % 1 == 0).all()) and x.nunique() >= FEW


def _identifies(x: pd.Series) -> bool:
    distinct, rows = x.nunique(), x.count()
    if ID_NAME.search(str(x.name)) or is_text(x):
        return bool(ID_NAME.search(str(x.name))) or distinct > rows / 2
    # Row numbers give the class away in a file that is sorted by class. Ages can look like them,
    # but neither start at 1 nor run into the hundreds.
    counts_rows = distinct >= 0.95 * rows and x.max() - x.min() < 1.5 * distinct
    return counts_rows and (x.min() <= 1 or x.max() > 120)


def _copies(x: pd.Series, y: pd.Series) -> bool:
    """Whether each value goes with one value of the target and back, and not just by chance."""
    x, y = x.dropna(), y[x.notna()]
    if x.nunique() != y.nunique() or y.nunique() < 2 or len(x) < 10:
        return False
    if len(x) >= 5 * x.nunique():
        return y.groupby(x).nunique().max() == 1
    return not (is_text(x) or is_text(y)) and abs(x.rank().corr(y.rank())) > 1 - 1e-9


def giveaways(X: pd.DataFrame, Y: np.ndarray, among: Collection[int]) -> list[str]:
    """The columns that alone all but give the answer, by their values or by their gaps."""
    rows, found = np.random.default_rng(0).permutation(list(among))[:5_000], []
    Y, classes = Y[rows], Y.shape[1] > 1
    for name, x in X.iloc[rows].items():
        # Sorted by the column, each row is predicted by its neighbour.
        order = np.argsort(pd.factorize(x, sort=True)[0], kind="stable")
        sides = (x.isna().to_numpy(), x.notna().to_numpy())
        one_class = classes and any(
            ((Y[side].min(axis=0) == 1) & (Y.mean(axis=0) ** side.sum() < 1e-6)).any()
            for side in sides
            if side.any()
        )
        if one_class or smoothness(Y[order]) > (0.85 if classes else 0.95):
            found.append(str(name))
    return found
