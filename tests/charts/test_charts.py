"""Each chart must draw the right numbers, so these tests read them back from the figure."""

import io
import math

import numpy as np
import pandas as pd
import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib import rcParams
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image
from sklearn.metrics import confusion_matrix, roc_auc_score

from adaboost_teach import (
    AdaBoostClassifier,
    AdaBoostRegressor,
    Stump,
    Tree,
    boost,
    charts,
    datasets,
)

X, y = datasets.moons(60)
MODEL = AdaBoostClassifier(n_estimators=15).fit(X, y)


def heights(chart):
    return [np.asarray(line.get_ydata()) for line in chart.axes[0].lines]


def texts(chart):
    return [text.get_text() for text in chart.findobj(Text)]


def test_a_notebook_gets_one_small_png_and_fixed_text():
    before = dict(rcParams)
    shown, _ = DisplayFormatter().format(charts.losses())
    assert set(shown) == {"text/plain", "image/png"}
    assert shown["text/plain"] == "<Chart>"
    assert Image.open(io.BytesIO(shown["image/png"])).height <= 400
    assert {**rcParams, "backend": 0} == {**before, "backend": 0}


def test_a_chart_draws_on_the_callers_axes():
    ax = Figure().subplots()
    assert charts.margins([0.5], ax=ax) is ax
    assert list(ax.lines[0].get_xdata()) == [-1, 0.5, 1]


def test_errors_and_bound_match_the_loop():
    X_test, y_test = datasets.moons(60, seed=1)
    train, test, bound = heights(charts.errors(MODEL, (X, y), (X_test, y_test), bound=True))
    assert train == pytest.approx([1 - s for s in MODEL.staged_score(X, y)])
    assert test == pytest.approx([1 - s for s in MODEL.staged_score(X_test, y_test)])
    assert bound == pytest.approx(np.cumprod([r.Z for r in boost(X, y, Stump(), 15)]))


def test_errors_of_a_regressor_and_of_a_single_learner():
    x, target = datasets.wave(30)
    model = AdaBoostRegressor(n_estimators=3, random_state=0).fit(x, target)
    rms = math.dist(model.predict(x), target) / math.sqrt(30)
    assert heights(charts.errors(model, (x, target)))[0][-1] == pytest.approx(rms)
    level = heights(charts.errors(Stump().fit(X, y), test=(X, y)))[0]
    assert level == pytest.approx([MODEL.errors_[0]] * 2)


def test_repeats_are_drawn_as_mean_and_standard_deviation():
    chart = charts.curves({"a": [[0, 2], [2, 6]]}, reference={"chance": 0.5})
    assert [list(line) for line in heights(chart)] == [[1, 4], [0.5, 0.5]]
    band = chart.axes[0].collections[0].get_paths()[0].vertices[:, 1]
    assert band.max() == pytest.approx(4 + math.sqrt(8))


def test_names_of_lines_that_end_together_do_not_overlap():
    ax = charts.curves({name: [1, 0] for name in "abcd"}).axes[0]
    places = sorted(text.get_position()[1] for text in ax.texts)
    assert np.diff(places).min() > 0.07 and places[0] >= 0 and places[-1] <= 1


def test_margins_are_cumulative():
    assert list(heights(charts.margins([0.2, -0.5, 0.2, 1]))[0]) == [0, 0.25, 0.75, 1, 1]


def test_a_log_histogram_loses_no_value():
    values = np.random.default_rng(0).random(50) ** 9
    assert charts.histogram(values, logx=True).axes[0].patches[0].get_data().values.sum() == 50


def test_spread_and_importances_write_their_numbers():
    assert "90.0% ± 10.0%" in texts(charts.spread({"a": [0.8, 0.9, 1]}, percent=True))
    (bar,) = charts.importances(MODEL, top=1).axes[0].patches
    assert bar.get_width() == MODEL.feature_importances_.max()


def test_confusion_and_roc_agree_with_scikit_learn():
    truth, guess = list("aabbbc"), list("abbbca")
    cells = [int(text.get_text()) for text in charts.confusion(truth, guess).axes[0].texts]
    assert cells == confusion_matrix(truth, guess).ravel().tolist()
    assert f"AUC {roc_auc_score(y == -1, X[:, 1]):.3f}" in texts(charts.roc(y, X[:, 1], -1))


def test_regions_take_the_colour_of_the_points_that_they_hold():
    table = pd.DataFrame({"across": [0, 1, 0, 1], "up": [0, 0, 1, 1]})
    labels = ["low", "low", "high", "high"]
    ax = charts.boundary(Stump().fit(table, labels), table, labels, [1, 1, 1, 3]).axes[0]
    high, low = ax.collections[-2:]
    picture = ax.images[0].get_array()
    assert ax.images[0].origin == "lower"
    assert list(picture[0, 0]) == pytest.approx(0.8 + 0.2 * low.get_facecolor()[0, :3])
    assert high.get_sizes()[1] == pytest.approx(3 * high.get_sizes()[0])
    assert len(high.get_paths()[0]) != len(low.get_paths()[0])  # shapes differ too
    assert (ax.get_xlabel(), ax.get_ylabel()) == ("across", "up")


def test_fit_and_residuals():
    line = charts.fit([0, 1], [0, 1], {"square": np.square}).axes[0].lines[0]
    assert line.get_ydata() == pytest.approx(line.get_xdata() ** 2)
    assert charts.residuals([5], [3]).axes[0].collections[0].get_offsets().tolist() == [[3, 2]]


def test_a_tree_puts_yes_above_no():
    ax = charts.tree(Tree().fit([[0], [1], [2], [3]], list("abbb"))).axes[0]
    place = {text.get_text(): getattr(text, "xy", text.get_position()) for text in ax.texts}
    assert place["x ≤ 0.5?"] == (0, 0.5)
    assert place["a (25.0%)"][1] == place["yes"][1] == 0
    assert place["b (75.0%)"][1] == place["no"][1] == 1


def test_boxes_cover_whole_pixels():
    (box,) = charts.images([np.arange(16)], boxes=[[(1, 2, 3, 1)]]).axes[0].patches
    assert box.get_bbox().bounds == (1.5, 0.5, 1, 3)


@pytest.mark.parametrize(
    "draw",
    [
        lambda name: charts.curves({name: [1, 2]}, xlabel=name, ylabel=name, title=name),
        lambda name: charts.bars({name: 1}),
        lambda name: charts.margins({name: [0]}),
        lambda name: charts.points(pd.DataFrame({name: [0, 1]}), [name, "b"]),
        lambda name: charts.confusion([name], {name: [name]}),
        lambda name: charts.tree(Tree().fit(pd.DataFrame({name: [0, 1]}), [name, "b"])),
        lambda name: charts.images([np.eye(2)], [name]),
    ],
)
def test_users_text_stays_text(draw):
    chart = draw(r"_$\oops$")  # as mathematics, this would fail to draw
    chart.draw_without_rendering()
    assert any(r"_\$\oops\$" in text for text in texts(chart))


@pytest.mark.parametrize(
    ("draw", "words"),
    [
        (lambda: charts.errors(MODEL), "train=\\(X, y\\)"),
        (lambda: charts.boundary(MODEL, np.eye(3), [0, 1, 1]), "two features"),
        (lambda: charts.roc(y, X[:, 0], "yes"), "'yes'"),
        (lambda: charts.confusion(range(31), range(31)), "up to 30"),
        (lambda: charts.tree(MODEL), "fitted Tree"),
    ],
)
def test_bad_input_is_named(draw, words):
    with pytest.raises(ValueError, match=words):
        draw()
