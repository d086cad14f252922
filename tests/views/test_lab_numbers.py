"""The labs' callbacks, called directly: a widget would swallow their exceptions."""

import subprocess
import sys

import numpy as np
import pytest
from sklearn import ensemble
from sklearn.metrics import roc_auc_score

from adaboost_teach import AdaBoostClassifier, BaggingClassifier, Tree, datasets, labs
from adaboost_teach.views.scene import SHADES, retimed
from tests.views.gallery import mark

X, y = datasets.moons(60)
MODEL = AdaBoostClassifier(Tree(2), 6).fit(X, y)
SMALL = {
    "playground": lambda: labs.playground(rounds=3),
    "line": labs.weak_learner,
    "plane": lambda: labs.weak_learner(X, y),
    "bagging": lambda: labs.bagging_vs_boosting((X, y), rounds=3),
    "race": lambda: labs.race((X, y), rounds=3),
    "alpha": labs.alpha,
    "margins": lambda: labs.margins(MODEL, X, y, X[:9], y[:9]),
    "regression": lambda: labs.regression(rounds=2),
    "threshold": lambda: labs.threshold(y, X[:, 0]),
    "trees": lambda: labs.trees(MODEL, X, y),
}


def panel(view, name, frame=-1):
    return retimed(next(p for p in view.scene.panels if p.name == name), frame)


def click(view, tool, index=None, x=0.0, y=0.0):
    view.controls["tool"].value = tool
    view.edit("click", index, len(view.y), x, y)


@pytest.mark.parametrize("name", SMALL)
def test_every_lab_has_a_small_still_and_survives_its_controls(name):
    view = SMALL[name]()
    assert 5000 < len(view._repr_mimebundle_()[0]["image/png"]) < 90_000
    for key, control in view.controls.items():
        if key != "rounds" and hasattr(control, "options"):
            for index in (len(control.options) - 1, 0):
                control.index = index
                view.compose()  # raises what `refresh` would turn into a sentence


def test_the_playground_fits_what_it_shows():
    view = labs.playground("blobs", 2, 8, 0.5, noise=0.1, resample=True, classes=3)
    clean = datasets.blobs(classes=3)[1]
    assert (view.y != clean).sum() == 20
    model = AdaBoostClassifier(Tree(2), 8, 0.5, True, random_state=0).fit(view.X, view.y)
    assert view.model.alphas_ == pytest.approx(model.alphas_)
    error = 1 - model.score(*datasets.blobs(1000, seed=1, classes=3))
    assert panel(view, "error").key[1][0] == f"test {error:.1%}"


@pytest.mark.parametrize("algorithm", ["real", "gentle", "logit"])
@pytest.mark.parametrize("depth, resample", [(1, False), (2, True)])
def test_the_playground_switches_algorithm(algorithm, depth, resample):
    view = labs.playground((X, y), depth, 6, 0.5, resample=resample)
    view.controls["algorithm"].value = algorithm
    learner = Tree(depth) if depth > 1 else None
    model = AdaBoostClassifier(learner, 6, 0.5, resample, random_state=0, algorithm=algorithm)
    assert view.model.decision_function(X) == pytest.approx(model.fit(X, y).decision_function(X))
    points, field = (mark(view, "plane", name, -1) for name in ("points", "ensemble"))
    assert points["tip"]["margin"] == pytest.approx(model.margins(X, y))
    assert points["weight"] == pytest.approx(list(model.rounds(X, y))[-1].w)
    i, j = np.searchsorted(field["ys"], X[:, 1]) - 1, np.searchsorted(field["xs"], X[:, 0]) - 1
    under = field["cells"].reshape(len(field["ys"]) - 1, -1)[i, j] // SHADES
    assert (2 * under.astype(int) - 1 == model.predict(X)).all()


def test_three_classes_keep_their_points_under_an_algorithm_for_two():
    view = labs.playground("blobs", classes=3, algorithm="logit")
    assert "LogitBoost needs two classes" in view.scene.captions[0] and len(view.y) == 200


def test_the_race_shows_each_models_loss_weight_and_error():
    view, (X, clean) = labs.race("circles", 0.2, 12), datasets.circles()
    y = datasets.flip_labels(clean, 0.2)
    for k, algorithm in enumerate(["discrete", "real", "gentle", "logit"]):
        model = AdaBoostClassifier(n_estimators=12, algorithm=algorithm).fit(X, y)
        *_, before, yf = (y * f for f in model.staged_decision_function(X))
        p = 1 / (1 + np.exp(-2 * before))
        w, loss = (
            (p * (1 - p), np.log2(1 + np.exp(-2 * yf)))
            if k == 3
            else (np.exp(-before), np.exp(-yf))
        )
        error = 1 - model.score(*datasets.circles(1000, seed=1))
        assert [panel(view, name).key[k][0] for name in ("loss", "weight", "error")] == [
            f"{loss.mean():.2f}",
            f"{w[y != clean].sum() / w.sum():.0%}",
            f"{error:.1%}",
        ]


def test_the_race_goes_on_when_all_are_perfect_at_once():
    view = labs.race(([0, 1, 2, 3], [0, 0, 1, 1]), noise=0, rounds=5)
    assert view.scene.rounds == 5 and "No label is flipped" in view.scene.captions[-1]


@pytest.mark.parametrize("depth", [1, 3])
def test_the_regression_lab_draws_its_models_prediction(depth):
    view = labs.regression(loss="square", rounds=6, depth=depth)
    curve = mark(view, "ensemble", "ensemble", -1)
    middles = curve["x"].reshape(-1, 2).mean(axis=1, keepdims=True)
    assert curve["y"][::2] == pytest.approx(view.model.predict(middles))


def test_any_lab_keeps_only_the_controls_named():
    assert list(labs.playground(rounds=2, controls=["depth"])._inputs) == ["depth"]
    assert list(labs.playground(rounds=2, controls=["data"])._inputs) == ["data", "undo"]
    assert labs.alpha(controls=False)._inputs == {}


def test_edits_leave_the_noise_and_the_callers_data_alone():
    mine = X.copy()
    view = labs.playground((mine, y), noise=0.2, rounds=3)
    before = view.y
    click(view, 1)
    view.edit("move", 0, 61, 0.5, 0.5)
    assert view.y.tolist() == [*before, 1]
    assert view.X[0].tolist() == [0.5, 0.5]
    assert (mine == X).all()


def draw_eight(view, classes=2):
    for k in range(8):
        click(view, k % classes, x=k / 10, y=k % classes / 4)
    return view.X.tolist(), view.y.tolist()


def test_a_drawing_stays_when_a_class_is_added():
    view = labs.playground("empty", rounds=3)
    points, labels = draw_eight(view)
    view.controls["classes"].value = 3
    assert (view.X.tolist(), view.y.tolist()) == (points, [int(k > 0) for k in labels])
    click(view, 2)
    assert view.model.classes_.tolist() == [0, 1, 2]


@pytest.mark.parametrize("data", ["empty", "moons"])
def test_whatever_a_control_does_to_a_drawing_undo_brings_it_back(data):
    view = labs.playground(data, rounds=2, classes=3)
    drawing = draw_eight(view, 3)
    for name, control in view.controls.items():
        if name not in ("rounds", "undo"):
            control.index = 0 if control.index else len(control.options) - 1
            if (view.X.tolist(), view.y.tolist()) != drawing:
                view.controls["undo"].click()
            assert (view.X.tolist(), view.y.tolist()) == drawing, name
    assert (view.controls["data"].value, view.controls["classes"].value) == (data, 3)
    view.controls["data"].value = "xor"
    assert "Undo brings your own points back" in view.scene.note


def test_a_second_click_on_a_removed_point_removes_no_other():
    view = labs.playground((X, y), rounds=3)
    click(view, "remove", 5)
    view.edit("click", 5, 60, 0, 0)
    assert len(view.y) == 59


def test_a_followed_point_shows_its_weight():
    view = labs.playground(datasets.toy_plane(), rounds=2)
    click(view, "follow", 2)
    assert panel(view, "weights").key[1][0] == f"▼ {1 / 6:.3g}"


def test_the_playground_says_what_is_wrong():
    view = labs.playground("empty")
    assert "no points" in view.scene.captions[0]
    click(view, 0, x=-0.5, y=-0.5)
    assert "same class" in view.scene.captions[0]
    for k, a, b in [(1, -0.5, 0.5), (1, 0.5, -0.5), (0, 0.5, 0.5)]:
        click(view, k, x=a, y=b)
    assert "beats chance" in view.scene.captions[0] and view.model is None
    view.controls["depth"].value = 2
    assert view.model.score(view.X, view.y) == 1
    assert "needs depth 2" in labs.playground("xor").scene.captions[-1]


def test_classes_keep_their_colours_when_one_is_absent():
    view = labs.playground("empty", classes=3)
    click(view, 1, x=-0.5)
    click(view, 2, x=0.5)
    assert "1 if x1 ≤ 0, else 2" in view.scene.captions[0]


def test_a_stump_no_better_than_chance_is_not_committed():
    view = labs.weak_learner()
    view.round = 4
    view.commit()
    view.commit()  # the same stump again now has e = ½
    assert len(view.stumps) == 1
    assert "That does not beat chance" in view.scene.captions[6]


def test_a_commit_says_what_it_gained_and_the_stumps_vote_as_y_does():
    view, (x, labels) = labs.weak_learner(), datasets.ten_points()
    for place in (4, 10):  # the thresholds 2.5 and 8.5
        view.round = place
        view.commit()
    caption = view.scene.captions[view.round - 1]
    assert "e = 3/14 earned α₂ = 0.6496, and cut the loss by 17.9%" in caption
    assert "So far α₁ = 0.4236, α₂ = 0.6496." in caption and "not beat" not in caption
    assert [(G.predict(x) != labels).sum() for G in view.stumps] == [3, 3]


def test_a_perfect_stump_ends_the_game():
    view = labs.weak_learner([0, 1, 2], [1, 0, 0])
    view.commit()
    view.commit()
    assert len(view.stumps) == 1 and "perfect" in view.scene.captions[0]


def test_bagging_goes_on_after_boosting_has_stopped():
    view = labs.bagging_vs_boosting((X, y), depth=None, rounds=5)
    assert view.scene.rounds == 5 and "perfect" in view.scene.captions[-1]
    error = 1 - BaggingClassifier(n_estimators=5, random_state=0).fit(X, y).score(X, y)
    assert panel(view, "train").key[0][0] == f"bagging {error:.1%}"


@pytest.mark.parametrize("e", [0.001, 0.3, 0.5, 0.9])
def test_the_lowest_point_of_the_loss_is_the_formula(e):
    view = labs.alpha(e)
    Z = next(mark["y"] for mark in panel(view, "total").marks if mark["name"] == "Z")
    view.round = Z.argmin() + 1
    assert view.alpha == pytest.approx(np.log((1 - e) / e) / 2)
    assert Z.min() == pytest.approx(2 * np.sqrt(e * (1 - e)))


def test_margins_of_scikit_learns_model():
    model = ensemble.AdaBoostClassifier(n_estimators=9, random_state=0).fit(X, y)
    least = (y * model.decision_function(X) / 2).min()  # its scores run from −2 to 2
    caption = labs.margins(model, X, y).scene.captions[-1].replace("−", "-")
    assert f"{1 - model.score(X, y):.2%}" in caption and f"margin is {least:.3f}" in caption


@pytest.mark.parametrize("algorithm", ["discrete", "real"])
def test_the_median_margin_of_an_even_number_of_points(algorithm):
    X, y = datasets.moons(200, noise=0.4)
    model = AdaBoostClassifier(Tree(3), 20, algorithm=algorithm).fit(X, y)
    captions = labs.margins(model, X, y).scene.captions
    for caption, margins in zip(captions, model.staged_margins(X, y), strict=True):
        assert f"the median {np.median(margins):.3f}." in caption


def test_your_data_stays_a_function_once_its_module_is_imported():
    code = (
        "from adaboost_teach.labs.your_data import YourData\n"
        "from adaboost_teach import labs\n"
        "assert type(labs.your_data).__name__ == 'function'"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_residual_fitting_gives_the_textbooks_losses():
    view = labs.regression(*datasets.regression_points(), method="residuals", rounds=6)
    losses = [float(caption.split()[-1].rstrip(".")) for caption in view.scene.captions]
    assert losses == pytest.approx([1.93, 0.80, 0.48, 0.31, 0.23, 0.17], abs=0.006)


@pytest.mark.parametrize("targets", [[3.3] * 4, [0, 1, 0, 1]])
def test_regression_that_stops_at_once_says_why(targets):
    view = labs.regression([0, 0, 1, 1], targets, depth=1, resample=False)
    assert view.scene.rounds == 1 and "boosting stops" in view.scene.captions[0]


def test_threshold_counts_ties_and_a_chosen_positive():
    labels, scores = np.array(list("abaabb")), np.array([0.9, 0.5, 0.5, 0.7, 0.1, 0.6])
    view = labs.threshold(labels, scores, positive="a")
    assert view.threshold == 0.5
    assert "finds 2 of 3 “a”, and wrongly flags 1 of 3" in view.scene.captions[view.round - 1]
    assert panel(view, "roc").key[0][0] == f"AUC {roc_auc_score(labels == 'a', scores):.3f}"
    assert "negate" in labs.threshold(labels, scores).scene.note


def test_a_deep_tree_is_folded():
    data = datasets.spirals()
    view = labs.trees(BaggingClassifier(n_estimators=2, random_state=0).fit(*data), *data)
    marks = {mark["name"]: mark for mark in panel(view, "tree").marks}
    assert marks["more"]["text"] and len(marks["more"]["x"] + marks["leaves"]["x"]) <= 8


@pytest.mark.parametrize(
    "call, message",
    [
        (lambda: labs.playground("moon"), "one of 'moons'"),
        (lambda: labs.playground(noise=2), "noise must be"),
        (lambda: labs.playground(rounds=10**6), "from 1 to 1,000"),
        (lambda: labs.playground(depth=0), "depth must be"),
        (lambda: labs.playground(datasets.job_applicants()), "two columns"),
        (lambda: labs.weak_learner(X), "both X and y"),
        (lambda: labs.weak_learner(*datasets.blobs(classes=3)), "two classes"),
        (lambda: labs.alpha(0), "e must be"),
        (lambda: labs.margins(Tree(2), X, y), "need a vote"),
        (lambda: labs.margins(AdaBoostClassifier(), X, y), "not fitted"),
        (lambda: labs.regression(X, y), "one column"),
        (lambda: labs.regression(loss="cubic"), "one of 'linear'"),
        (lambda: labs.threshold(y, X), "one number for each row"),
        (lambda: labs.threshold(y, X[:, 0], positive=0), "one of -1, 1"),
        (lambda: labs.trees(AdaBoostClassifier().fit(X, y), X, y), r"Tree\(2\)"),
    ],
)
def test_bad_input_is_told_what_to_do(call, message):
    with pytest.raises(ValueError, match=message):
        call()
