"""Pictures in Chinese: no English is left, the numbers are the same, and the font is found."""

import json
import re
import warnings
import zlib

import matplotlib
import numpy as np
import pandas as pd
import pytest
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

import adaboost_teach
from adaboost_teach import AdaBoostClassifier, Tree, animate, charts, datasets, labs
from adaboost_teach.language import set_language, speaking
from adaboost_teach.views import fonts, still, still_marks
from adaboost_teach.views.lab import WIDGET_MARK
from adaboost_teach.views.scene import pack
from tests.views.gallery import GALLERY, TEN, X, shown, y

NAMES = {"AdaBoost", "LogitBoost", "Gentle", "Bagging", "Boosting", "Python", "ROC", "AUC"}
FORMULAS = {"exp", "ln", "log", "yf"}
ENGLISH_DATA = {"survey", "table", "draws", "resample", "wide table"}
OWN_WORDS = {"threshold": "malignant benign"}
has_font = pytest.mark.skipif(not fonts.chinese_font(), reason="no Chinese font is installed")


def strings(thing):
    if isinstance(thing, dict):
        thing = list(thing.values())
    if isinstance(thing, list | tuple):
        return [text for part in thing for text in strings(part)]
    return [thing] if isinstance(thing, str) else []


def said(view):
    """All that a reader of the widget can see or hear, taken from what the browser is sent."""
    data = zlib.decompress(pack(view.scene))
    scene = json.loads(data[4 : 4 + int.from_bytes(data[:4], "little")])["scene"]
    parts = [scene[k] for k in ("captions", "labels", "scrubs", "note", "step_words", "words")]
    parts += [scene["moments"], view.hint, repr(view)]
    for panel in scene["panels"]:
        parts += [panel["title"], panel["x"], panel["y"], [text for text, _ in panel["key"]]]
        parts += [(mark.get("text"), list(mark.get("tip", ()))) for mark in panel["marks"]]
    parts += [(s.label, [words for words, _ in s.options]) for s in view.settings.values()]
    return strings(parts)


def english(texts):
    return set(re.findall("[A-Za-z]{2,}", " ".join(texts))) - NAMES - FORMULAS


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.exhaustive] * ("mushroom" in n)) for n in GALLERY]
)
def test_no_english_is_left_and_no_number_differs(name):
    view = shown(name, "zh")
    own = OWN_WORDS.get(name, "")
    if name in ENGLISH_DATA:
        own = str(view.problem.names)
    elif name == "mushroom trees":
        own = str([tree.nodes for tree in view.model.estimators_])
    assert {word for word in english(said(view)) if word not in own} == set()
    for ours, theirs in zip(shown(name).scene.captions, view.scene.captions, strict=True):
        assert set(re.findall(r"\d+", ours)) == set(re.findall(r"\d+", theirs)), theirs


def test_the_check_sees_english():
    assert {"Play", "weights", "Rounds", "margin", "threshold"} <= english(said(shown("line")))


def test_a_widget_keeps_the_language_that_it_was_made_in():
    with speaking("zh"):
        view = labs.playground(rounds=2)
    for name, value in [("classes", 3), ("algorithm", "real"), ("data", "empty")]:
        view.controls[name].value = value
        assert english(said(view)) == set()
    view.undo()
    assert english(said(view)) == set()
    data, metadata = view._repr_mimebundle_()
    assert WIDGET_MARK.items() <= metadata.items() and "运行" in data["text/plain"]


def test_a_saved_page_names_its_language_and_steps_keep_their_english_names(tmp_path):
    with speaking("zh"):
        view = animate(*TEN, start=(2, "stump"), panels=["weights"])
    view.save_html(tmp_path / "a.html")
    assert '<html lang="zh-CN">' in (tmp_path / "a.html").read_text(encoding="utf-8")
    assert view.scene.step_words[view.scene.step] == "选树桩"


def written(figure):
    """Its texts. Matplotlib warns of a character that it draws as an empty box."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        still.png(figure)
    return [text.get_text() for text in figure.findobj(Text)]


MODEL = AdaBoostClassifier(Tree(2), 3).fit(X, y)
CHARTS = {
    "errors": lambda: charts.errors({"甲": MODEL}, (X, y), (X, y), bound=True),
    "test error": lambda: charts.errors(MODEL, test=(X, y)),
    "curves": lambda: charts.curves({"训练": [1, 2]}),
    "losses": charts.losses,
    "importances": lambda: charts.importances(MODEL),
    "histogram": lambda: charts.histogram(X[:, 0]),
    "margins": lambda: charts.margins([0.5]),
    "residuals": lambda: charts.residuals([1], [2]),
    "confusion": lambda: charts.confusion(y, y),
    "roc": lambda: charts.roc(y, {"甲": X[:, 0]}, 1),
    "tree": lambda: charts.tree(MODEL.estimators_[0]),
    "game": lambda: charts.game({"甲": [1, -1]}, [1, 1], [1], [1, 1]),
}


@has_font
@pytest.mark.parametrize("name", CHARTS)
def test_a_chart_is_in_chinese(name):
    set_language("zh")
    assert english(written(CHARTS[name]())) == set()


@has_font
def test_a_learners_own_figure_and_table_can_show_chinese():
    with matplotlib.rc_context(), pd.option_context("display.unicode.east_asian_width", False):
        adaboost_teach.set_language("zh")
        figure = Figure()
        figure.suptitle("权值分布")
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            figure.draw_without_rendering()
        assert str(pd.DataFrame({"权值": [1]})).splitlines() == ["   权值", "0     1"]


@pytest.fixture
def forgetful(monkeypatch):
    """Matplotlib's list of fonts, as it was before any Chinese one was installed."""
    manager, caches = font_manager.fontManager, [fonts.chinese_font, fonts._ask_for_a_font]
    gone = {font.fname for font in manager.ttflist if font.name in fonts.CHINESE_FONTS}
    monkeypatch.setattr(manager, "ttflist", [f for f in manager.ttflist if f.fname not in gone])
    for cache in caches:
        cache.cache_clear()
    yield
    for cache in [*caches, still_marks.breadth]:
        cache.cache_clear()


@has_font
def test_a_font_installed_since_matplotlib_made_its_list_is_found(forgetful):
    assert fonts.chinese_font() in fonts.CHINESE_FONTS


def test_without_a_font_stills_are_in_english_and_say_so_once(forgetful, monkeypatch, caplog):
    monkeypatch.setattr(font_manager, "findSystemFonts", list)
    set_language("zh")
    view = animate(TEN[0], np.where(TEN[1] > 0, "好瓜", "坏瓜"), 1)
    assert {"Round 1", "New weights w", "● ?"} <= set(written(view.figure()))
    assert "train error" in written(charts.errors(MODEL, datasets.moons(9)))
    assert english(said(view)) == set()  # the browser has fonts of its own
    (message,) = caplog.messages
    assert "fonts-noto-cjk" in message and "中文字体" in message
