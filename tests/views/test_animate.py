import io
import json
import warnings
import zlib
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from PIL import Image
from sklearn.linear_model import LogisticRegression

from adaboost_teach import AdaBoostClassifier, Tree, animate, by_hand, datasets
from adaboost_teach.views import fonts, palette
from adaboost_teach.views.scene import SHADES, pack
from tests.views.gallery import TEN, mark


@pytest.mark.parametrize("seed", range(6))
def test_the_line_shows_the_fractions_of_the_calculation_by_hand(seed):
    x, y = np.arange(8), np.random.default_rng(seed).permutation([1, 1, 1, 1, 1, -1, -1, -1])
    view = animate(x, y, rounds=2)
    for step in by_hand(x, y, rounds=2):
        last = view.scene.frame(step.m)
        weights = mark(view, "weights", "weight-labels", last)["text"]
        errors = mark(view, "errors", "error-labels", last)["text"]
        assert tuple(map(Fraction, weights)) == step.weights
        assert list(map(Fraction, errors)) == [c.error for c in step.candidates[:-1]]
        assert mark(view, "vote", "votes", last)["y"] == pytest.approx(step.scores)


def test_no_line_of_the_vote_can_cross_a_minus_sign():
    view = animate(*TEN)
    labels, staircase = (mark(view, "vote", name, 13) for name in ("score-labels", "f"))
    assert "−1.0733" in labels["text"] and labels["y"] > 1.5 * staircase["y"].max()


def test_the_books_rounding_and_the_exact_numbers():
    view = animate(*TEN, places=(5, 4))
    assert "0.4236 G₁(x) + 0.6496 G₂(x) + 0.7514 G₃(x)" in view.scene.captions[-1]
    assert mark(view, "weights", "weight-labels", 7)["text"][0] == "0.07143"
    view.controls["numbers"].value = False
    assert "0.7520 G₃(x)" in view.scene.captions[-1]
    assert "ties with 8.5" in view.scene.captions[2]


@pytest.mark.parametrize("estimator", [None, Tree(2)])
@pytest.mark.parametrize("classes", [2, 3])
def test_the_cell_under_each_point_is_the_models_prediction(estimator, classes):
    X, y = datasets.blobs(90, noise=0.9, classes=classes)
    view, model = animate(X, y, 12, estimator), AdaBoostClassifier(estimator, 12).fit(X, y)
    staged = zip(model.staged_predict(X), model.staged_margins(X, y), strict=True)
    for m, (predicted, margins) in enumerate(staged):
        field = mark(view, "ensemble", "ensemble", m)
        i, j = np.searchsorted(field["ys"], X[:, 1]) - 1, np.searchsorted(field["xs"], X[:, 0]) - 1
        cells = field["cells"].reshape(len(field["ys"]) - 1, -1)
        assert (model.classes_[cells[i, j] // SHADES] == predicted).all()
        assert mark(view, "learner", "points", m)["tip"]["margin"] == pytest.approx(margins)


def test_history_is_shown_as_it_is_even_when_wrong():
    w = np.linspace(1, 2, 10)  # not normalised
    view = animate(*TEN, history=[(lambda X: np.where(X[:, 0] < 2.5, 1, -1), -0.8473, w)])
    assert "Your α₁ = −0.8473" in view.scene.captions[3]
    assert "gives 0.4236" in view.scene.captions[3]
    assert "sum to 15.0000" in view.scene.captions[5]
    assert mark(view, "weights", "weights", 6)["y2"] == pytest.approx(w)


@pytest.mark.parametrize(
    "X, y, settings",
    [
        ([0, 1, 2, 3], list("aabb"), {}),  # perfect at once
        ([1, 1, 1], [0, 0, 1], {}),  # no threshold
        ([1e-8, 2e-8, 3e-8, 4e-8], [True, False, True, False], {}),
        (pd.Series(range(9), name="age"), [0, 1, 2] * 3, {"rounds": 4}),
        (*TEN, {"estimator": Tree(2), "learning_rate": 0.5}),
        (*datasets.moons(30), {"estimator": LogisticRegression(), "rounds": 3}),
        (*datasets.five_points(), {"places": 3}),
    ],
)
def test_awkward_problems_give_the_models_rounds(X, y, settings):
    view = animate(X, y, **settings)
    rate, M = settings.get("learning_rate", 1), view.scene.rounds
    model = AdaBoostClassifier(settings.get("estimator"), M, rate)
    alphas = model.fit(np.reshape(np.array(X), (len(y), -1)), y).alphas_
    assert view.run.alpha == pytest.approx(alphas, abs=0.01 if "places" in settings else 1e-9)


@pytest.mark.parametrize(
    "X, y, settings, message",
    [
        (np.zeros(100_001), np.zeros(100_001), {}, "Pass a sample"),
        (*TEN, {"rounds": 201}, "from 1 to 200"),
        (*TEN, {"only": 4}, "from 1 to 3"),
        (*TEN, {"start": 4}, "from 1 to 3"),
        (*TEN, {"start": (1, "stumps")}, "one of 'weights'"),
        (*TEN, {"panels": "weights"}, "a list from"),
        (*TEN, {"controls": ["depth"]}, "a list from"),
        (*TEN, {"rounds": 0}, "rounds must be"),
        (*TEN, {"learning_rate": 2}, "below 2"),
        (*TEN, {"places": 4, "estimator": Tree(2)}, "by hand"),
        (*TEN, {"history": [(1, 2, 3)]}, "G is a function"),
        (*TEN, {"history": [(lambda X: X[:, 0], 1, np.ones(10))]}, r"\+1 or -1"),
        (*TEN, {"history": [(np.sign, np.inf, np.ones(10))]}, "alpha is inf"),
        ([[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0], {}, "beats chance"),
        (range(14), list(range(7)) * 2, {}, "6 classes"),
        ([0, np.nan], [0, 1], {}, "missing value"),
    ],
)
def test_bad_input_is_told_what_to_do(X, y, settings, message):
    with pytest.raises(ValueError, match=message):
        animate(X, y, **settings)


def test_a_refit_that_fails_says_why_and_recovers():
    view = animate(*TEN, places=(5, 4))
    view.controls["rounds"].value = 50
    assert "from 1 to 30" in view.scene.captions[0]
    view.controls["rounds"].value = 2
    assert view.scene.rounds == 2


def test_large_input_is_thinned_for_drawing_only():
    X, y = datasets.moons(3000)
    view = animate(X, y, rounds=3)
    wrong = (AdaBoostClassifier(n_estimators=3).fit(X, y).predict(X) != y).sum()
    assert len(mark(view, "learner", "points", 0)["x"]) == 600
    assert "600 of 3,000" in view.scene.note
    assert f"{wrong} of 3,000" in view.scene.captions[-1]


def test_500_points_and_200_rounds_save_under_2_mb():
    assert len(animate(*datasets.moons(500, noise=0.4), rounds=200).to_html().encode()) < 2e6


def test_one_output_holds_the_view_a_still_and_fixed_text():
    X, y = datasets.toy_plane()
    view = animate(pd.DataFrame(X, columns=[r"$\bad$", "<b>"]), np.where(y > 0, "=1+1", r"$\no$"))
    data, _ = view._repr_mimebundle_()
    assert set(data) == {"application/vnd.jupyter.widget-view+json", "image/png", "text/plain"}
    assert data["text/plain"] == repr(animate(*TEN))
    assert len(data["image/png"]) < 90_000
    assert Image.open(io.BytesIO(data["image/png"])).width == 1100
    raw = zlib.decompress(pack(view.scene))
    header = json.loads(raw[4 : 4 + int.from_bytes(raw[:4], "little")])
    assert header["scene"]["panels"][0]["y"]["label"] == "<b>"


@pytest.mark.skipif(not fonts.chinese_font(), reason="no font for Chinese here")
def test_chinese_has_no_missing_glyph():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        animate([0, 1, 2], list("好坏好")).figure([1]).savefig(io.BytesIO())


def test_the_strip_and_the_gif(tmp_path):
    view = animate(*datasets.toy_plane())
    assert len(view.figure([1, 3]).axes) == 4
    with pytest.raises(ValueError, match="from 1 to 3"):
        view.figure([4])
    view.save_gif(tmp_path / "a b.gif", seconds=0.5, width=550)
    with Image.open(tmp_path / "a b.gif") as gif:
        assert (gif.n_frames, gif.width, gif.info["duration"]) == (3, 550, 500)


def test_one_round_may_be_named_without_a_list():
    texts = [text.get_text() for text in animate(*TEN).figure(rounds=2).texts]
    assert [text for text in texts if text.startswith("Round")] == ["Round 2"]


@pytest.mark.parametrize(
    "save, name",
    [
        ("save_html", "mine.ipynb"),
        ("save_gif", "a.mp4"),
        ("save_frame", "a.jpg"),
        ("save_gif", "a"),
    ],
)
def test_a_name_of_the_wrong_kind_is_refused(tmp_path, save, name):
    with pytest.raises(ValueError, match="a name that ends in"):
        getattr(animate(*TEN), save)(tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "save, name", [("save_html", "a.html"), ("save_gif", "a.gif"), ("save_frame", "a.svg")]
)
def test_saving_replaces_a_different_file_only_when_told(tmp_path, save, name):
    save = getattr(animate([0, 1], [0, 1], panels=["weights"]), save)
    (path := tmp_path / name).write_bytes(b"work")
    with pytest.raises(ValueError, match="replace=True"):
        save(path)
    assert path.read_bytes() == b"work"
    save(path, replace=True)
    assert path.read_bytes() != b"work"


@pytest.mark.parametrize("kind, start", [("png", b"\x89PNG"), ("svg", b"<?xml"), ("pdf", b"%PDF")])
def test_a_frame_is_saved_as_the_kind_named_and_again_the_same(tmp_path, kind, start):
    view, path = animate(*datasets.toy_plane()), tmp_path / f"轮 2.{kind}"
    for _ in range(2):  # as when its cell is run again
        view.save_frame(path, 2)
    assert path.read_bytes().startswith(start)


def test_the_frame_saved_is_the_one_asked_for(tmp_path):
    view = animate(*TEN)
    view.save_frame(tmp_path / "a.svg", 2, "normalise")
    view.round = 3
    view.save_frame(tmp_path / "b.svg")
    a, b = ((tmp_path / name).read_text("utf-8") for name in ("a.svg", "b.svg"))
    assert "Round 2 of 3: normalise" in a and "Z₂ = 0.8207" in a and "Round 3 of 3: vote" in b
    for where, message in [((4,), "from 1 to 3"), ((1, "norm"), "one of 'weights'")]:
        with pytest.raises(ValueError, match=message):
            view.save_frame(tmp_path / "c.svg", *where)


def test_one_round_alone_and_its_still():
    view = animate(*TEN, only=2, controls=False)
    assert view.scene.captions == animate(*TEN).scene.captions[7:14]
    before, after = ([text.get_text() for text in ax.texts] for ax in view.figure().axes)
    assert (before[3], after[3]) == ("1/14", "1/6")
    assert view._inputs == {}


def test_an_opening_frame_some_panels_and_some_controls():
    view = animate(*TEN, start=(2, "stump"), panels=["weights"], controls=["numbers"])
    assert (view.round, view.scene.step, view.scene.layout) == (2, 2, ["weights"])
    assert list(view._inputs) == ["numbers"]
    assert "Round 2 of 3: stump" in [text.get_text() for text in view.figure().texts]


@pytest.mark.parametrize("corners", palette.OUTLINES.values())
def test_every_shape_has_the_area_of_the_circle(corners):
    x, y = np.transpose(corners)
    assert abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2 == pytest.approx(np.pi, rel=0.01)
