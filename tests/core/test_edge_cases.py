import numpy as np
import pandas as pd
import pytest
from scipy.sparse import csr_array
from sklearn import ensemble
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from adaboost_teach import (
    AdaBoostClassifier,
    AdaBoostRegressor,
    BaggingClassifier,
    Stump,
    Tree,
    boost,
    datasets,
)
from adaboost_teach.boosting import FLOOR, say
from adaboost_teach.learners.stump import Rule

X10, Y10 = datasets.ten_points()
XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


def column(x):
    return np.array(x, dtype=float).reshape(-1, 1)


def fit(x, y, *args, **settings):
    return AdaBoostClassifier(*args, **settings).fit(column(x), y)


def accuracy(x, y, *args):
    return fit(x, y, *args).score(column(x), y)


class Scripted:
    """A learner that answers with the given rules in turn."""

    def __init__(self, *rules):
        self.rules = iter(rules)

    def prepare(self, X, y, regression):
        return lambda w: next(self.rules)


def test_a_perfect_first_learner():
    model = fit([0, 1, 2, 3], [0, 0, 1, 1])
    assert len(model.estimators_) == len(model.alphas_) == len(model.errors_) == 1
    assert np.isfinite(model.alphas_[0]) and "perfect" in model.stop_reason_
    assert model.predict(column([0, 1, 2, 3])).tolist() == [0, 0, 1, 1]


def test_a_later_perfect_learner_decides():
    x, y = range(9), [0, 0, 0, 1, 1, 1, 0, 0, 0]
    model = fit(x, y, Tree(2, splitter="random"), n_estimators=200, random_state=0)
    assert len(model.alphas_) > 1 and "perfect" in model.stop_reason_
    assert model.alphas_[-1] == pytest.approx(model.alphas_[:-1].sum() + say(FLOOR))
    assert model.predict_proba(column(x))[x, y].min() > 0.999999


def test_an_error_that_only_underflowed_gets_the_floor_alone():
    learner = Scripted(Rule(0, 0.5, 0, 1), Rule(0, 1.5, 0, 1), Rule(0, 1.5, 0, 1))
    w = np.array([1.0, 1, 1, 0])
    rounds = list(boost(column(range(4)), np.array([0, 0, 1, 0]), learner, 3, w=w))
    assert len(rounds) == 3 and rounds[1].e == 0 and rounds[1].alpha == say(FLOOR)


def test_xor_defeats_stumps_but_not_trees_of_depth_two():
    with pytest.raises(ValueError, match="beats chance.*Tree"):
        AdaBoostClassifier().fit(*XOR)
    assert AdaBoostClassifier(Tree(2)).fit(*XOR).score(*XOR) == 1


def test_a_constant_feature():
    model = fit([5, 5, 5], [0, 0, 1])
    assert [G.feature for G in model.estimators_] == [None] and "chance" in model.stop_reason_
    assert fit([5] * 5, [1, 1, 1, 0, 0]).predict_proba([[5]])[0] == pytest.approx([0.4, 0.6])


@pytest.mark.parametrize("learner", [Stump(), Tree()])
def test_equal_points_with_different_labels(learner):
    assert accuracy([0, 1, 1, 2], [0, 0, 1, 1], learner) == 0.75


def test_chance_is_lower_with_more_classes():
    model = fit(range(8), [0, 1, 2, 3] * 2)
    assert model.errors_[0] == 0.625 and len(model.errors_) > 1


def test_an_outlier_blinds_the_grid_only():
    problem = [0, 1, 2, 3, 1000], [0, 0, 1, 1, 1]
    assert (accuracy(*problem), accuracy(*problem, Stump(grid=10))) == (1, 0.8)


def test_the_stump_minimises_error_and_not_gini():
    problem = range(9), [0, 0, 0, 1, 0, 0, 1, 0, 1]
    assert fit(*problem).errors_[0] == pytest.approx(2 / 9)
    assert fit(*problem, DecisionTreeClassifier(max_depth=1)).errors_[0] == pytest.approx(3 / 9)


@pytest.mark.parametrize("learner", [Stump(), Tree(1)])
@pytest.mark.parametrize(
    "x",
    [
        [1e-8, 2e-8, 3e-8, 4e-8],
        1 + np.arange(4) * 2.0**-52,
        np.arange(4) * 5e-324,
        np.arange(1, 5) * 5e-324,
        np.arange(-3, 1) * 5e-324,
        [1e308, 1.5e308, 1.6e308, 1.7e308],
        [-1.7e308, -1.6e308, 1.6e308, 1.7e308],
    ],
)
def test_neighbours_of_any_size_are_separated(x, learner):
    assert accuracy(x, [0, 0, 1, 1], learner) == 1


@pytest.mark.parametrize(
    "labels", [(0, 1), (-1.0, 1.0), (False, True), ("yes", "no"), ("猫", "<b>")]
)
def test_any_two_labels_give_the_same_model(labels):
    y = [labels[int(label > 0)] for label in Y10]
    model = AdaBoostClassifier(n_estimators=3).fit(X10, y)
    assert model.alphas_.round(4).tolist() == [0.4236, 0.6496, 0.7520]
    assert model.predict(X10).tolist() == y and model.predict(X10).dtype == np.array(y).dtype
    assert model.estimators_[0].predict(X10)[0] == y[0]


def test_a_tied_vote_goes_to_the_first_class():
    model = fit(range(8), list("aaabbaaa"), n_estimators=2)
    model.alphas_[:] = 0.5
    tied = model.decision_function(column(range(8))) == 0
    assert tied.any() and set(model.predict(column(range(8)))[tied]) == {"a"}
    assert not model.predict_proba(column(range(8)))[tied].argmax(axis=1).any()


def test_a_weight_of_zero_deletes_the_row():
    keep = X10[:, 0] != 3
    weighted, deleted = AdaBoostClassifier(), AdaBoostClassifier().fit(X10[keep], Y10[keep])
    assert weighted.fit(X10, Y10, keep).estimators_ == deleted.estimators_


@pytest.mark.parametrize(
    ("X", "y", "w", "cause"),
    [
        ([[0], [1]], [0, 1], [1, -1], "negative in row 1"),
        ([[0], [1]], [0, 1], [0, 0], "zero"),
        ([[0], [1]], [1, 1], None, "one class"),
        ([[0], [1], [2]], ["a", None, "b"], None, "missing label.*row 1"),
        ([[0], [1], [2]], ["a", "b", np.nan], None, "missing label.*row 2"),
        ([[0], [1], [2]], pd.Series(["a", "b", pd.NA], dtype="string"), None, "row 2"),
        ([[0], [1], [2]], pd.Series(["a", 1, "b"]), None, "mixes text and numbers"),
        ([[0], [1]], [0.5, 1.7], None, "continuous"),
        ([[0, 1], [1, np.nan]], [0, 1], None, "NaN.*row 1, column 1"),
        ([[0, 1], [None, 2]], [0, 1], None, "NaN.*row 1, column 0"),
        (pd.DataFrame({"age": [np.inf, 1]}), [0, 1], None, "infinity in row 0.*age"),
        (pd.DataFrame({"age": pd.array([1, None], "Int64")}), [0, 1], None, "row 1.*age"),
        (pd.DataFrame({"age": ["3", "old"]}), [0, 1], None, "'old' in row 1, column age"),
        (pd.DataFrame({"day": pd.to_datetime(["2020", "2021"])}), [0, 1], None, "day"),
        ([[0], [1]], [0, 1, 1], None, "inconsistent numbers"),
        ([0, 1], [0, 1], None, "reshape"),
    ],
)
def test_bad_data_is_refused_with_its_cause(X, y, w, cause):
    with pytest.raises(ValueError, match=cause):
        AdaBoostClassifier().fit(X, y, w)


def test_sparse_data_is_refused():
    with pytest.raises(TypeError, match="toarray"):
        AdaBoostClassifier().fit(csr_array(X10), Y10)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        *[({"learning_rate": rate}, "above 0 and below 2") for rate in (0, -1, 2, np.nan, "1")],
        ({"n_estimators": 0}, "n_estimators"),
        ({"resample": 0.5}, "resample"),
        ({"target_error": 5}, "target_error"),
        ({"estimator": Stump(grid=0)}, "grid"),
        ({"estimator": Tree(0)}, "max_depth"),
        ({"estimator": Tree(1, categorical=["colour"])}, "colour"),
        ({"estimator": LinearRegression()}, "classifier"),
        ({"estimator": Stump}, "estimator must be"),
    ],
)
def test_bad_settings_are_refused(settings, cause):
    with pytest.raises(ValueError, match=cause):
        AdaBoostClassifier(**settings).fit(X10, Y10)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("noise", [0, 0.2])
def test_ten_thousand_rounds(noise):
    X, y = datasets.diagonal(60)
    *_, last = boost(X, datasets.flip_labels(y, noise), Stump(), 10_000)
    assert last.m == 10_000 and np.isfinite(last.w_next).all()
    assert last.w_next.sum() == pytest.approx(1)


def test_an_svms_first_round_is_the_svm_alone():
    X, y = datasets.moons(80)
    first = AdaBoostClassifier(SVC(), 1).fit(X, y).estimators_[0]
    assert first.decision_function(X) == pytest.approx(SVC().fit(X, y).decision_function(X))


def test_a_learner_without_weights_needs_resampling():
    X, y = datasets.moons(80)
    with pytest.raises(ValueError, match="resample=True"):
        AdaBoostClassifier(KNeighborsClassifier()).fit(X, y)
    model = AdaBoostClassifier(KNeighborsClassifier(), 5, resample=30, random_state=0).fit(X, y)
    assert model.score(X, y) > 0.9 and model.estimators_[0].n_samples_fit_ == 30


@pytest.mark.parametrize("seed", range(5))
def test_unlucky_draws_are_drawn_again_and_judged_on_all_rows(seed):
    model = AdaBoostClassifier(n_estimators=8, resample=3, random_state=seed).fit(X10, Y10)
    assert len(model.alphas_) == 8
    w = np.ones(10)
    for G, e, alpha in zip(model.estimators_, model.errors_, model.alphas_, strict=True):
        assert e == pytest.approx(np.average(G.predict(X10) != Y10, weights=w)) and e < 0.5
        w *= np.exp(-alpha * Y10 * G.predict(X10))


def test_redrawing_gives_up():
    with pytest.raises(ValueError, match="chance"):
        AdaBoostClassifier(resample=True, random_state=0).fit(*XOR)


def test_a_rare_class_does_not_break_a_learner_that_needs_two():
    X, y = column(range(50)), [0] * 49 + [1]
    model = AdaBoostClassifier(LogisticRegression(), 2, resample=2, random_state=0).fit(X, y)
    assert model.errors_[0] < 0.5


@pytest.mark.parametrize("learner", [None, Stump()])
@pytest.mark.parametrize("N", [10, 5000])
def test_r2_on_a_constant_target(learner, N):
    model = AdaBoostRegressor(learner, random_state=0).fit(column(range(N)), [3.3] * N)
    assert model.predict(X10) == pytest.approx(3.3) and "perfect" in model.stop_reason_
    assert model.feature_importances_.tolist() == [0]


def test_r2_keeps_a_first_learner_at_chance():
    model = AdaBoostRegressor(DummyRegressor(), resample=False).fit(X10, [0, 2] * 5)
    assert model.alphas_.tolist() == [0] and "chance" in model.stop_reason_
    assert model.predict(X10) == pytest.approx(1) == next(model.staged_predict(X10))
    assert [r.alpha for r in model.rounds(X10, [0, 2] * 5)] == [0]


def test_weights_reach_every_level_of_a_tree():
    rng = np.random.default_rng(0)
    X, y, w = rng.integers(0, 5, (60, 3)), rng.integers(0, 3, 60), rng.integers(1, 6, 60)
    repeated = Tree(4).fit(X.repeat(w, axis=0), y.repeat(w))
    assert str(Tree(4).fit(X, y, w)) == str(repeated) != str(Tree(4).fit(X, y))


@pytest.mark.parametrize("ensemble", [AdaBoostClassifier, BaggingClassifier])
def test_an_unseen_category_gets_a_prediction(ensemble):
    X, y = pd.DataFrame({"cap": ["red", "tan", "grey"] * 5}), ["bad", "good", "good"] * 5
    model = ensemble(Tree(1, categorical=["cap"]), 3, random_state=0).fit(X, y)
    assert model.predict(pd.DataFrame({"cap": ["blue", "red"]})).tolist() == ["good", "bad"]


@pytest.mark.parametrize(
    "loss_of", [lambda y, p: (y != p) * 1.0, lambda y, p: (1 - y * p) / 2], ids=["≠", "product"]
)
def test_somebodys_own_count_of_mistakes_is_not_taken_for_regression(loss_of):
    rounds = boost(X10, Y10, Stump(), 3, loss_of=loss_of)
    assert [round(r.alpha, 4) for r in rounds] == [0.4236, 0.6496, 0.7520]


def test_own_losses_for_many_classes_and_for_whole_numbers():
    X, y = datasets.blobs(60, classes=3)
    own = boost(X, y, Stump(), 4, loss_of=lambda y, p: (y != p) * 1.0)
    assert [r.G for r in own] == [r.G for r in boost(X, y, Stump(), 4)]
    graded = boost(X10, np.arange(10), Stump(), 1, loss_of=lambda y, p: abs(y - p) / 10)
    assert next(graded).G[1:4] == (4.5, 2, 7)


def sine(N=100):
    rng = np.random.default_rng(0)
    X = rng.uniform(0, 6, (N, 1))
    return X, np.sin(X[:, 0]) + rng.normal(0, 0.1, N)


def test_a_row_drawn_three_times_is_three_rows_to_a_least_leaf_size():
    (X, y), tree, grid = sine(), DecisionTreeRegressor(min_samples_leaf=10), np.c_[0:6:0.02]
    ours, theirs = (
        kind(tree, random_state=0).fit(X, y)
        for kind in (AdaBoostRegressor, ensemble.AdaBoostRegressor)
    )
    assert {G.tree_.n_node_samples[0] for G in ours.estimators_} == {100}
    misses = [np.std(model.predict(grid) - np.sin(grid[:, 0])) for model in (ours, theirs)]
    assert misses[0] < 1.2 * misses[1]


@pytest.mark.parametrize("learner", [None, Stump(), Tree(3)])
@pytest.mark.parametrize(
    ("x_unit", "y_unit", "y_zero"), [(1, 1e-8, 0), (1, 1, 1e9), (1, 1e160, 0), (1e-8, 1, 0)]
)
def test_r2_does_not_mind_units(learner, x_unit, y_unit, y_zero):
    X, y = sine()
    model = AdaBoostRegressor(learner, 10, random_state=0)
    plain, first = model.fit(X, y).score(X, y), model.estimators_[0].predict(X)
    X, y = X * x_unit, y * y_unit + y_zero
    assert model.fit(X, y).score(X, y) == pytest.approx(plain, abs=0.005)
    assert (model.estimators_[0].predict(X) - y_zero) / y_unit == pytest.approx(first, abs=1e-5)
    assert model.feature_importances_.tolist() == [1]


def test_numbered_columns_in_another_order_are_refused():
    X = pd.DataFrame(np.c_[X10, -X10, X10 % 2])
    model = AdaBoostClassifier().fit(X, Y10)
    assert model.score(X, Y10) == model.score(X.to_numpy(), Y10) == 1
    with pytest.raises(ValueError, match="same order"):
        model.predict(X[[2, 0, 1]])


def test_without_a_seed_numpys_global_one_holds():
    def model(seed):
        np.random.seed(seed)
        return str(AdaBoostClassifier(resample=True).fit(*datasets.moons()))

    assert model(0) == model(0) != model(1)


def test_one_number_weighs_every_row():
    assert str(AdaBoostClassifier().fit(X10, Y10, 2.0)) == str(AdaBoostClassifier().fit(X10, Y10))


def test_staged_medians_do_not_sort_again_in_every_round(monkeypatch):
    X, y = sine()
    model = AdaBoostRegressor(n_estimators=20, random_state=0).fit(X, y)
    expected = model.predict(X)
    for module in ("voting", "estimators.regressor"):
        monkeypatch.setattr(f"adaboost_teach.{module}.weighted_median", None)
    assert np.array_equal(list(model.staged_predict(X))[-1], expected)


@pytest.mark.parametrize(
    "model",
    [
        AdaBoostRegressor(n_estimators=5, random_state=0),
        AdaBoostClassifier(DecisionTreeClassifier(max_depth=1), n_estimators=5),
        AdaBoostClassifier(DecisionTreeClassifier(max_depth=1), n_estimators=5, algorithm="real"),
    ],
)
def test_a_timestamp_is_not_lost_on_scikit_learns_trees(model):
    """In float32, these 60 seconds are all one number."""
    seconds, start = np.arange(60.0)[:, None], 1_800_000_000
    y = (abs(seconds[:, 0] - 25) < 12).astype(int)
    expected = model.fit(seconds, y).predict(seconds + 0.25)
    first = model.estimators_[0].tree_.threshold[0]
    assert (expected == y).mean() > 0.9
    assert (
        model.fit(start + seconds, y).predict(start + seconds + 0.25).tolist() == expected.tolist()
    )
    assert model.estimators_[0].tree_.threshold[0] == start + first
