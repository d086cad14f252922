"""No score may be flattered, and what the report says of the model must be true."""

import numpy as np
import pandas as pd
import pytest
from sklearn import ensemble, metrics, model_selection

from adaboost_teach import Stump, boost
from adaboost_teach.study import study
from adaboost_teach.study.evaluation import best_rounds
from adaboost_teach.tables import load
from tests.study import made


def quick(X, rounds=5, **options):
    return study(X, "y", rounds=rounds, **options)


def said(result):
    return " ".join(result.verdict)


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", made.KINDS)
def test_noise_is_hardly_ever_called_a_pattern(kind):
    assert sum("beats" in str(study(kind(seed), "y")) for seed in range(20)) <= 1


@pytest.mark.exhaustive
@pytest.mark.parametrize("kind", made.KINDS)
def test_a_strong_signal_is_nearly_always_found(kind):
    size = {"visits": [5] * 80} if kind is made.grouped else {}  # 30 patients often cannot show it
    assert sum("beats" in str(study(kind(seed, 5, **size), "y")) for seed in range(10)) >= 9


@pytest.mark.usefixtures("every_deal")
@pytest.mark.parametrize("kind", made.KINDS)
def test_noise_is_not_found_and_a_signal_is_scored_as_scikit_learn_would(kind):
    assert "beats" not in str(quick(kind(0), 15))
    X = kind(0, signal=2)
    result, model, cv = quick(X, 15), ensemble.AdaBoostClassifier(n_estimators=15), 5
    assert "beats" in said(result)
    if kind is made.grouped:
        cv = list(model_selection.GroupKFold().split(X, groups=X.patient_id))
    if kind is made.in_time:
        model = ensemble.AdaBoostRegressor(n_estimators=15, random_state=0)
        cv = model_selection.TimeSeriesSplit()
    plain = model_selection.cross_val_score(model, X[list("abcd")], X.y, cv=cv)
    assert result.score == pytest.approx(plain.mean(), abs=max(0.01, plain.std(ddof=1)))


@pytest.mark.parametrize(
    ("X", "options"),
    [
        (made.grouped(1), {"drop": "patient_id"}),
        (made.grouped(1).drop(columns="patient_id"), {}),
        (made.grouped(1, visits=[200] + [5] * 29, name="animal"), {}),
        (made.grouped(1, name="animal", jitter=1.5), {"drop": "animal"}),
        (made.grouped(1, name="animal", jitter=9), {"group": "Animal"}),
        (pd.concat([made.plain(1)] * 3).assign(row=range(360)), {}),
        (made.plain(1).sort_values("y").assign(n=range(500, 620)), {}),
    ],
    ids=["dropped", "unnamed", "frequent", "loosely alike", "asked", "copies", "numbered"],
)
def test_coin_tosses_stay_near_a_half(X, options):
    result = quick(X, 3, depth=6, **options)
    assert result.score < 0.68
    assert "beats" not in said(result)


LIKE_ROWS = {
    "a counter": made.shuffled(made.counted(1)),
    "two visits": made.shuffled(made.counted(1, patients=150, visits=2)),
    "left or right": made.shuffled(made.counted(1).assign(visit=["left", "right"] * 150)),
    "two free columns": made.shuffled(made.counted(1).assign(wait=made.plain(2, n=300).a)),
    "loosely alike": made.counted(3, jitter=0.5),
    "dates": made.dated(1, jitter=0.05).sort_values("date"),
    "dates, loosely alike": made.dated(2, jitter=0.4),
    "a survey sent four times": made.shuffled(pd.concat([made.survey(1, n=100)] * 4)),
}


@pytest.mark.parametrize("kind", LIKE_ROWS)
def test_like_rows_that_no_column_names_stay_near_a_half(kind):
    result = quick(LIKE_ROWS[kind], 3, depth=6)
    assert result.score < 0.62 and "beats" not in said(result)


@pytest.mark.exhaustive
@pytest.mark.parametrize("order", [pd.DataFrame, made.shuffled])
@pytest.mark.parametrize("jitter", [0.05, 0.2, 0.5])
def test_unnamed_patients_are_hardly_ever_called_a_pattern(jitter, order):
    tables = (order(made.counted(seed, jitter=jitter)) for seed in range(20))
    # Scattered and this loose, 30 tosses can make a broad shape that looks like a pattern.
    most = 3 if (jitter, order) == (0.5, made.shuffled) else 1
    assert sum("beats" in said(quick(X, 30)) for X in tables) <= most


def test_stores_are_tested_on_later_weeks_and_are_not_recognised():
    result = quick(made.stores(0), 3, depth=6)
    assert result.trial.task.time == "week"
    assert result.score < 0.1 and "beats" not in said(result)


@pytest.mark.parametrize(
    "X",
    [
        made.counted(1, 3, patients=80, visits=5),
        made.survey(0, signal=2),
        made.plain(1, signal=6, n=300).sort_values("a"),
        made.plain(0, n=300).assign(y=lambda X: X.a**2 + X.b**2 > 1.4),
        made.plain(0, n=300).assign(y=lambda X: np.sin(3 * X.a) > 0),
        made.plain(0, n=300).assign(kind=[*"pqrstuvwxy"] * 30, y=lambda X: X.kind < "s"),
    ],
    ids=["counted visits", "survey", "sorted by a feature", "ring", "wave", "categories"],
)
def test_a_real_pattern_is_not_taken_for_like_rows(X):
    result = quick(X, 10)
    assert result.score > 0.75 and "beats" in said(result)


def test_a_real_interaction_is_not_taken_for_like_rows():
    X = made.plain(100, n=300).assign(y=lambda X: X.b * X.c > 0)
    assert "beats" in said(quick(X, 10, depth=3))


@pytest.mark.parametrize("idle", [0, 8])
def test_loosely_alike_visits_are_doubted_even_among_idle_columns(idle):
    noise = pd.DataFrame(np.random.default_rng(0).normal(size=(300, idle))).add_prefix("n")
    result = quick(made.shuffled(made.counted(2, jitter=0.3).join(noise)), 5, depth=4)
    assert "cannot be trusted" in said(result) and "their nearest few" in said(result)


@pytest.mark.parametrize(
    ("X", "why"),
    [
        (made.grouped(1, visits=[10] * 8, name="animal"), "only 8 groups"),
        (made.plain(0).assign(day=np.repeat([1, 2], 60)), "too few groups or times"),
        (made.plain(0, n=20).assign(y=["rare"] * 2 + ["usual"] * 18), "too few cases"),
    ],
)
def test_a_score_that_cannot_be_trusted_says_why(X, why):
    verdict = said(quick(X, time="day" if "day" in X else None))
    assert "cannot be trusted" in verdict and why in verdict and "beats" not in verdict


@pytest.mark.parametrize(
    "X",
    [
        made.in_time(1, form="%b %d %Y"),
        made.in_time(1, form="%d/%m/%y").sample(frac=1, random_state=0),
        made.in_time(1, form="%Y年%m月%d日").iloc[::-1],
        made.in_time(1).drop(columns="day"),
    ],
    ids=["Jan 01 2000", "shuffled", "newest first", "no dates"],
)
def test_random_walks_are_tested_on_later_rows(X):
    result = quick(X)
    assert result.score < 0.1
    tested = [X.index[fold.test].to_list() for fold in result.trial.folds]
    assert [sorted(rows) for rows in tested] == np.arange(50, 300).reshape(5, 50).tolist()


def test_a_patient_is_on_one_side_of_a_split_in_time_too():
    X = made.grouped(2).assign(day=np.tile(np.arange(10), 30))
    result = quick(X, 3, depth=6, time="day")
    assert result.trial.task.group == "patient_id" and result.score < 0.68


def test_a_column_of_random_towns_costs_next_to_nothing():
    X = made.many_categories(3, signal=1)
    assert study(X, "y").score == pytest.approx(study(X, "y", drop="town").score, abs=0.025)


def test_categories_that_matter_are_found_and_put_into_words():
    X = made.plain(0, n=700).assign(town=[f"t{k % 14}" for k in range(700)])
    X["y"] = np.where(X.town.isin(["t1", "t8"]) != (X.a > 1.8), "yes", "no")
    assert "no if town is not t1 or t8, else yes" in str(quick(X).rules)
    X = X.assign(town=X.town.str[:2].where(X.y == "no", "far"), a=X.a.where(X.y == "no"))
    assert "no if a is filled in, else yes" in str(quick(X.drop(columns="town")).rules)
    assert "no if town is not far, else yes" in str(quick(X.drop(columns="a")).rules)


@pytest.mark.parametrize(
    "leak",
    [
        lambda X: X.assign(z=X.a.where(X.y == "yes")),
        lambda X: X.assign(z=X.a.where((X.y == "yes") & (X.b > 0))),
        lambda X: X.assign(z=X.a, y=pd.qcut(X.a, 3, labels=list("pqr"))).drop(columns="a"),
        lambda X: X.assign(z=list("ABCDEF") * 20, y=list("pqr") * 40),
        lambda X: X.assign(y=X.a, z=X.a + X.b / 50).drop(columns="a"),
    ],
    ids=["filled for a class", "for half of it", "three ranges", "six codes", "a number"],
)
def test_a_column_that_gives_the_answer_is_named(leak):
    assert 'Check "z":' in said(quick(leak(made.plain(0)), 2))


def test_a_column_that_only_helps_is_not_named():
    assert "Check" not in said(quick(made.plain(0, signal=2)))


def test_a_rare_class_is_judged_by_auc_as_scikit_learn_measures_it():
    result = quick(made.imbalanced(0, signal=2))
    y, folds = result.trial.y, result.trial.folds
    aucs = [metrics.roc_auc_score(y[f.test], f.answers["boosted"][:, 1].round(9)) for f in folds]
    assert list(result.scores["AUC"]) == pytest.approx(aucs)
    assert "goes by AUC" in str(result.performance) and result.score > 0.96


def test_r_squared_of_small_folds_averages_to_that_of_all_rows():
    result = quick(made.plain(0, n=20).assign(y=lambda X: X.a + X.b), 3)
    expected = metrics.r2_score(result.trial.y, result.trial.held_out()[1])
    assert result.scores["R²"][:5].mean() == pytest.approx(expected)


@pytest.mark.parametrize(
    "change",
    [{"y": lambda X: X.y * 1e-8}, {"y": lambda X: X.y + 1e9}, {"y": lambda X: X.y * 1e160}]
    + [{"a": lambda X: X.a * 1e-8}],
)
def test_units_do_not_change_the_score(change):
    X = made.plain(0, n=700).assign(y=lambda X: X.a + X.b / 9)
    result = quick(X.assign(**change))
    assert result.score == pytest.approx(quick(X).score, abs=0.01)
    assert "inf" not in str(result) and "nan" not in str(result)
    asked = float(str(result.rules).split("a ≤ ")[1].split("?")[0])
    assert abs(asked) < X.assign(**change).a.std()
    assert len(result.figures()) == 2


def test_held_out_rows_touch_neither_the_rounds_nor_the_encoding():
    X = made.plain(0).assign(y=lambda X: X.a + X.b, kind=list("abcdefghijklmno") * 8)
    X.loc[::7, "a"] = np.nan
    before = quick(X, 3).trial.folds[0]
    changed, kept = np.array_split(before.test, 2)
    X.loc[changed, "a"], X.loc[changed, "y"] = changed + 0.5, -changed / 50
    after = quick(X, 3, group="none").trial.folds[0]
    assert after.rounds == before.rounds
    for model in ("single", "boosted"):
        assert list(after.answers[model][-len(kept) :]) == list(before.answers[model][-len(kept) :])


def test_a_small_table_is_dealt_three_times(every_deal):
    tests = [fold.test for fold in quick(made.plain(0), 1).trial.folds]
    assert list(np.bincount(np.concatenate(tests))) == [3] * 120
    assert len({tuple(test) for test in tests}) == 15


def test_one_lucky_round_is_not_chosen():
    assert best_rounds(np.array([9, 9, 0, 9, 9, 9, 3, 3, 3, 3, 3, 8, 8.0])) == 9


def test_the_hardest_row_is_the_mislabelled_one_by_its_line():
    X = made.plain(0).assign(y=lambda X: np.where(X.a > 0, "high", "low"))
    X.loc[X.a.idxmax(), "y"] = "low"
    text = "A title\n\n" + X.to_csv(index=False).replace("\n", "\n\n")
    result = quick(load("t.csv", text.encode()), 8)
    line, weight, label, guess, _ = result.hardest.blocks()[-1].rows[1]
    assert text.splitlines()[int(line) - 1].startswith(str(X.a.max()))
    assert (label, guess) == ("low", "high")
    rounds = boost(result.trial.X, result.trial.y, Stump(), len(result.trial.model.alphas_))
    assert weight == f"{120 * np.mean([r.w_next for r in rounds], axis=0).max():.1f}"


def test_shuffling_the_one_telling_column_leaves_a_coin():
    X = made.plain(0, n=700).assign(y=lambda X: np.where(X.b > 0, "high", "low"))
    losses = quick(X, 3).trial.ranking().loss
    assert losses.to_dict() == pytest.approx({"b": 0.5, "a": 0, "c": 0, "d": 0}, abs=0.08)
