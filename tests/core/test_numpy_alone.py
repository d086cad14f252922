import subprocess
import sys

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from adaboost_teach import Tree, datasets, inputs, language, words
from adaboost_teach.learners.names import Names
from adaboost_teach.learners.stump import Rule
from adaboost_teach.learners.tree import from_sklearn

PROGRAM = """
import sys
sys.modules.update(dict.fromkeys(["scipy", "pandas", "sklearn", "matplotlib", "tqdm"]))
from adaboost_teach import Stump, Tree, boost, datasets
from adaboost_teach.bagging import bag
from adaboost_teach.inputs import checked
from adaboost_teach.settings import generator
from adaboost_teach.training import ALGORITHMS, Training

print(*(f"{r.alpha:.4f}" for r in boost(*datasets.ten_points(), Stump(), 3)))
X, y, _, _ = checked(*datasets.moons(2000))
for algorithm in ALGORITHMS:
    settings = dict(algorithm=algorithm, resample=True, target_error=0.1, random_state=0)
    run = Training(X, y, Stump(), **settings)
    print(len(list(run)) > 1, run.stop.name, run.counts.sum())
X, y, _, names = checked([["red", 1], ["tan", 1], ["red", 2]], list("aba"), categorical=[0])
print(next(bag(X, y, Tree(categorical=[0]), 1, generator(0))).G.named(names))
"""


def test_the_algorithm_needs_only_numpy():
    run = subprocess.run([sys.executable, "-X", "utf8", "-c", PROGRAM], capture_output=True)
    expected = ["0.4236 0.6496 0.7520", *["True TARGET_ERROR 2000"] * 4]
    expected += ["x1 = red?", "├─ yes: a", "└─ no: b"]
    assert run.stdout.decode().splitlines() == expected, run.stderr.decode()


def test_words():
    phrases = "{n} point is {how}.", "{n} points are {how}."
    assert language.plural(1, *phrases, how="{n}") == "1 point is {n}."
    assert language.plural(1200, *phrases, how="wrong") == "1,200 points are wrong."
    assert (words.sub(12), words.minus(-0.5, "+.2f")) == ("₁₂", "−0.50")


def test_a_stump_in_anybodys_words():
    names = Names(["t-max", "sky"], np.array(["no-go", "go"]), {1: ["dull", "fair"]})
    assert Rule(0, -2.5, 1, 0).describe(names.label, names.question) == (
        "go if t-max ≤ −2.5, else no-go"
    )
    sky = Rule(1, 1.0, 1, 0, equality=True)
    assert sky.predict(np.array([[0, 1], [0, 0]])).tolist() == [1, 0]
    assert sky.describe(names.label, names.question) == "go if sky = fair, else no-go"
    assert sky.named(names).describe() == "go if sky = fair, else no-go"
    signs = names._replace(classes=np.array([-1, 1]))
    assert Rule(None, None, 1, 1).describe(signs.label) == "always +1"


def test_one_printer_and_one_layout_for_our_trees_and_scikit_learns():
    X, y = np.c_[:8], np.array(list("aabbbccc"))
    theirs = from_sklearn(DecisionTreeClassifier(criterion="entropy").fit(X, y))
    assert str(theirs).replace("x1", "x") == str(Tree().fit(X, y))
    lines = theirs.lines(str.upper, lambda j, value, equality: f"under {value}", levels=1)
    assert list(lines) == ["under 4.5?", "├─ yes: …", "└─ no: C"]
    assert sorted(theirs.layout().values()) == [(0, 1.25), (1, 0.5), (1, 2), (2, 0), (2, 1)]
    assert sorted(theirs.layout({0}).values()) == [(0, 0.5), (1, 0), (1, 1)]
    X, y = datasets.wave()
    tree = DecisionTreeRegressor(max_depth=3).fit(X, y)
    assert np.array_equal(from_sklearn(tree).predict(X), tree.predict(X))


def test_columns_of_words_are_found_and_named():
    rows = [[1, "red", "2"], [2, "tan", "3"]]
    assert inputs.word_columns(rows) == [1]
    data = inputs.checked(rows, ["b", "a"], categorical=[1])
    assert data.X.tolist() == [[1, 0, 2], [2, 1, 3]] and data.y.tolist() == [1, 0]
    with pytest.raises(ValueError, match="'red' in row 0, column x2"):
        inputs.checked(rows, ["b", "a"])
