"""Every kind of picture, on the inputs that leave its labels least room."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

from adaboost_teach import AdaBoostClassifier, BaggingClassifier, Tree, animate, datasets, labs
from adaboost_teach.language import speaking
from adaboost_teach.views.scene import retimed

TEN = datasets.ten_points()
DRAW = [2, 0, 5, 2, 5, 3, 6, 1]
X, y = datasets.moons(60)


def survey():
    """Long names, six classes, and ticks of many digits."""
    questions = [f"To what extent do you agree that the course was {w}?" for w in ("fair", "fun")]
    answers = np.array([f"{k}: I would recommend it to some of my friends" for k in range(6)])
    values = np.random.default_rng(0).normal(size=(60, 2)) * [1e6, 1e-4]
    return pd.DataFrame(values, columns=questions), answers[np.arange(60) % 6]


def census():
    """More rows and columns than fit, three classes, and long words."""
    rng = np.random.default_rng(0)
    jobs = ["senior account manager", "senior account executive", "MEMBER OF PARLIAMENT"]
    table = {f"income in the year {2000 + k}": rng.normal(size=40) * 10.0**k for k in range(9)}
    return pd.DataFrame(table | {"job": rng.choice(jobs, 40)}), rng.choice(jobs, 40)


def questionnaire():
    """Names of double width, too long to show whole."""
    rng = np.random.default_rng(0)
    jobs = ["华东地区高级客户经理（含试用期）", "华东地区高级客户主管（含试用期）", "自由职业"]
    table = {
        f"您认为本课程的讲解在多大程度上{word}？": rng.normal(size=12) for word in ("清楚", "有趣")
    }
    return pd.DataFrame(table | {"职业": rng.choice(jobs, 12)}), rng.choice(jobs[:2], 12)


def mushroom_trees():
    X, y = datasets.mushroom()
    X = X.drop(columns="stalk_root")
    model = BaggingClassifier(Tree(3, categorical=list(X)), 3, random_state=0).fit(X, y)
    return labs.trees(model, X, y)


def played(view):
    view.round = 4
    view.commit()
    return view


GALLERY = {
    "line": lambda: animate(*TEN),
    "book": lambda: animate(*TEN, places=(5, 4)),
    "one round": lambda: animate(*TEN, only=3, panels=["weights"]),
    "plane": lambda: animate(*datasets.toy_plane()),
    "survey": lambda: animate(*survey(), 3),
    "table": lambda: animate(*datasets.job_applicants(named=True), 3),
    "draws": lambda: animate(*datasets.patients(), criterion="gini", draws=[DRAW]),
    "resample": lambda: animate(*datasets.watermelons(), 2, resample=True),
    "wide table": lambda: animate(*census(), 2, Tree(2)),
    "Chinese table": lambda: animate(*questionnaire(), 2),
    "Chinese plane": lambda: animate(questionnaire()[0].iloc[:, :2], questionnaire()[1], 2),
    "race": lambda: labs.race(rounds=3),
    "playground": lambda: labs.playground(rounds=12, classes=3),
    "weak line": lambda: played(labs.weak_learner()),
    "weak plane": lambda: played(labs.weak_learner(*datasets.toy_plane())),
    "bagging": lambda: labs.bagging_vs_boosting(rounds=3),
    "alpha": lambda: labs.alpha(0.01),
    "alpha above half": lambda: labs.alpha(0.7),
    "margins": lambda: labs.margins(AdaBoostClassifier(Tree(2), 6).fit(X, y), X, y, X[:9], y[:9]),
    "regression": lambda: labs.regression(rounds=3),
    "residuals": lambda: labs.regression(*datasets.regression_points(), method="residuals"),
    "threshold": lambda: labs.threshold(np.where(y > 0, "malignant", "benign"), X[:, 0]),
    "mushroom trees": mushroom_trees,
    "trees": lambda: labs.trees(BaggingClassifier(None, 3, random_state=0).fit(X, y), X, y),
}

QUICK = {"en": {"line", "survey", "draws", "alpha"}, "zh": {"line", "Chinese table"}}
CASES = [
    pytest.param(name, code, marks=[] if name in quick else pytest.mark.exhaustive)
    for code, quick in QUICK.items()
    for name in GALLERY
]


def mark(view, panel, name, frame):
    found = next(p for p in view.scene.panels if p.name == panel)
    return next(m for m in retimed(found, frame).marks if m["name"] == name)


@cache
def shown(name, code="en"):
    with speaking(code):
        return GALLERY[name]()
