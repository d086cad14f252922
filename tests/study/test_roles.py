"""Each column's role, by default and when asked for."""

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import make_blobs

from adaboost_teach import datasets
from adaboost_teach.study import study
from adaboost_teach.study.likeness import only_nearest_agree
from adaboost_teach.study.roles import Role, times
from adaboost_teach.study.task import Task
from adaboost_teach.tables import load
from tests.study import made

RNG = np.random.default_rng(0)
NOISE = made.plain(0)


def task(X, kind=None, keep=(), drop=(), group=None, time=None):
    task = Task(load(X), "y", kind)
    task.assign(keep, drop, group, time)
    return task


def role(X, name, **options):
    return task(X, **options).roles.get(name, ["feature"])[0]


@pytest.mark.parametrize(
    "X",
    [
        made.plain(0, n=60).assign(age=range(18, 78), y=lambda X: X.age > 45),
        NOISE.assign(key=RNG.integers(12, size=120), y=lambda X: X.key % 5 == 0),
        NOISE.assign(**{"city name": [f"c{k % 20}" for k in range(120)]}, y=[*"ab"] * 60),
        NOISE.assign(dose=RNG.uniform(0, 4, 120), y=lambda X: X.dose // 1 * 2.5),
        NOISE.assign(dose=RNG.integers(40, size=120), y=lambda X: X.dose // 10 * 2.5),
        pd.DataFrame({"y": [*"abbb"] * 250, "department": [f"d{k % 20}" for k in range(1000)]}),
        NOISE.assign(**{"Age of patient": np.arange(120) ** 2}),
        NOISE.assign(band=["10-19", "20-29", "1990s"] * 40),
        pd.DataFrame({"y": range(0, 60, 2), "x": range(30)}),
    ],
    ids=lambda X: X.columns[-1],
)
def test_ordinary_columns_are_features(X):
    result = task(X)
    assert list(result.X) == [name for name in X if name != "y"]
    assert len(set(result.groups)) == len(X) and result.times is None


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("n", range(1, 121), Role.UNUSED),
        ("Student No.", np.arange(120) ** 2, Role.UNUSED),
        ("患者ID", np.arange(120) ** 2, Role.UNUSED),
        ("病历号", np.arange(120) // 4 * 7, Role.GROUP),
        ("said", [f"a {i} b" for i in range(120)], Role.UNUSED),
        ("same", 1, Role.UNUSED),
        ("code", NOISE.y.map({"no": 7, "yes": 3}), Role.UNUSED),
        ("born", RNG.permutation(pd.date_range("1950", periods=120, freq="90D")), Role.UNUSED),
        ("Sample", [f"S{i // 4}" for i in range(120)], Role.GROUP),
        ("year", np.repeat(np.arange(2000, 2020), 6), Role.TIME),
        ("when", pd.date_range("2020", periods=120, freq="h"), Role.TIME),
    ],
)
def test_other_columns_are_not(name, values, expected):
    assert role(NOISE.assign(**{name: values}), name) == expected


@pytest.mark.parametrize(
    "form",
    [
        "%d/%m/%Y",
        "%m/%d/%Y",
        "%Y年%m月%d号",
        "%Y 年 %m 月 %d 日（星期五）",
        "%Y年%m月%d日 09时30分",
    ],
)
def test_dates_that_could_be_read_either_way_run_smoothly(form):
    days = pd.to_datetime([f"2024-{month}-{day}" for month in (3, 4, 5) for day in (1, 7, 12)])
    wide = str.maketrans("0123456789", "０１２３４５６７８９")
    texts = pd.Series(days.strftime(form))
    assert (
        list(times(texts)) == list(times(texts.str.translate(wide))) == list((days - days[0]).days)
    )


def test_a_target_in_other_units_is_unused():
    assert role(NOISE.assign(y=NOISE.a.round(2), f=lambda X: X.y * 1.8 + 32), "f") == Role.UNUSED


def test_the_user_overrules():
    X = made.grouped(0).assign(day=made.in_time(0).day, n=range(300))
    assert role(X, "patient_id", keep=["Patient ID"]) == "feature"
    assert role(X, "day", drop=["day"]) == Role.TIME
    assert role(X, "n", time="n") == Role.TIME
    free = task(X, group="none", time="none")
    assert len(set(free.groups)) == 300 and free.times is None


def test_the_report_opens_with_every_columns_role():
    X = made.grouped(0).assign(day=made.in_time(0).day, same=1)
    rows = study(X, "y", rounds=2, drop="b").blocks()[1].rows[1:]
    assert [(role, words.split(".")[0]) for role, words in rows] == [
        ("target", "y"),
        ("feature (number)", "a, c and d"),
        ("group", "patient_id"),
        ("time", "day"),
        ("unused", "b"),
        ("unused", "same"),
    ]


def test_chance_matches_among_few_categories_are_not_copies():
    X = pd.DataFrame(np.random.default_rng(0).integers(3, size=(300, 4)), columns=list("abcy"))
    assert len(set(task(X).groups)) == 300


@pytest.mark.parametrize(
    "table",
    [datasets.penguins, datasets.breast_cancer, lambda: make_blobs(300, 4, random_state=0)],
    ids=["penguins", "breast cancer", "blobs"],
)
def test_rows_of_a_kind_are_not_copies(table):
    X, y = table()
    result = task(pd.DataFrame(X).assign(y=y))
    assert len(set(result.groups)) == len(y)
    assert not only_nearest_agree(result.X, result.Y, result.groups)


def test_classes_are_told_from_numbers():
    grades = NOISE.assign(y=[1, 2, 3, 10] * 30)
    assert list(task(grades).classes) == [1, 2, 3, 10]
    assert task(grades, "regression").classes is None
    assert task(NOISE.assign(y=[1.5, 2, 3, 10] * 30)).classes is None


@pytest.mark.parametrize(
    ("X", "options", "words"),
    [
        (NOISE[:18], {}, "too few rows"),
        (NOISE.assign(y="yes"), {}, "only one class"),
        (NOISE.assign(y=["odd", "a", *"ab" * 59]), {}, r'"odd" has only one row \(line 0\)'),
        (made.plain(0, n=300).assign(y=[f"c{i % 150}" for i in range(300)]), {}, "150 classes"),
        (NOISE.assign(a=1, b=2, c=3, d=4), {}, "No column is left"),
        (NOISE.assign(a=[*"pq"] * 60), {"time": "a"}, "neither numbers nor dates"),
        (NOISE, {"group": "y"}, "is the target"),
        (NOISE, {"group": "a", "time": "a"}, "both the group and the time"),
    ],
)
def test_what_cannot_be_studied_gets_a_sentence(X, options, words):
    with pytest.raises(ValueError, match=words):
        task(X, **options)
