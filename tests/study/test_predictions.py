"""New rows come back whole, with the answers that the same rows would always get."""

import io

import numpy as np
import pandas as pd
import pytest

from adaboost_teach.study import study
from adaboost_teach.tables import load
from tests.study import made


@pytest.fixture(scope="module")
def result():
    """The class is 1 for heavy things and for size 3+. Two rows have none."""
    rng = np.random.default_rng(0)
    mass, size = rng.integers(500, 1500, 200), rng.choice(["1", "2", "3+"], 200)
    y = ((mass > 1000) | (size == "3+")).astype(int).astype(str)
    rows = "".join(f"{m},5 g;{s};{c}\n" for m, s, c in zip(mass, size, y, strict=True))
    text = f"mass;size;y\n{rows}600,5 g;1;\n1.400,5 g;2;?\n"
    return study(load("t.csv", text.encode()), "y", rounds=10)


def saved(result, text):
    return result.predictions("new.csv", text.encode()).csv().decode("utf-8-sig").splitlines()


def test_rows_without_a_target_are_predicted(result):
    assert result.predict()["predicted y"].to_dict() == {202: 0, 203: 1}
    lines = result.predictions().csv().decode("utf-8-sig").splitlines()
    assert lines[0] == "mass;size;y;predicted y;probability"
    assert lines[2].startswith("1.400,5 g;2;?;1;0,9")


def test_new_columns_are_matched_by_name_and_read_as_the_old_ones_were(result):
    lines = saved(result, "who;SIZE;Mass\n007;1;1.200\n008;2;700\n009;3+;\n")
    assert [line.rpartition(";")[0] for line in lines] == [
        "who;SIZE;Mass;predicted y",
        "007;1;1.200;1",
        "008;2;700;0",
        "009;3+;;1",
    ]


def test_a_dataframe_comes_back_with_its_own_index_and_columns(result):
    new = pd.DataFrame({"size": [1.0, 2.0], "probability": "mine", "mass": [1400, 600]}, ["p", "p"])
    answer = result.predict(new)
    pd.testing.assert_frame_equal(answer.iloc[:, :3], new)
    assert list(answer["predicted y"]) == [1, 0] and answer["probability′"].min() > 0.9
    assert answer.attrs["notes"] == []


def test_a_new_category_is_named(result):
    answer = result.predict(pd.DataFrame({"size": ["huge"], "mass": [1400]}))
    assert answer.attrs["notes"] == ['Training met no "huge" in "size".']
    assert list(answer["predicted y"]) == [1]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mass,other\n700,1\n", 'no column "size"'),
        ("mass,size\n700,1\nheavy,1\n", '"heavy", first in line 3'),
        ("mass,size\n1.2 kg,1\n", 'new unit, "kg"'),
    ],
)
def test_rows_that_do_not_fit_are_refused(result, text, words):
    with pytest.raises(ValueError, match=words):
        saved(result, text)


def test_formulas_stay_text_and_negative_numbers_stay_numbers(result):
    lines = saved(result, "mass,size,=head\n-5,1,=1+1\n700,1,@SUM(A1)\n700,1,-2+3\n")
    cells = pd.read_csv(io.StringIO("\n".join(lines)))
    assert list(cells["'=head"]) == ["'=1+1", "'@SUM(A1)", "'-2+3"]
    assert cells["mass"][0] == -5


def test_one_feature_and_a_number(tmp_path):
    result = study(pd.DataFrame({"x": range(40), "y": np.arange(40) * 2.5}), "y", rounds=3, depth=6)
    (tmp_path / "new.csv").write_text("x\n10\n30\n", encoding="utf-8")
    answer = result.predict(tmp_path / "new.csv")
    assert list(answer) == ["x", "predicted y"]
    assert list(answer["predicted y"]) == pytest.approx([25, 75], abs=6)


@pytest.mark.parametrize("signal", [0, 1.5])
def test_probabilities_are_borne_out_on_new_rows(signal):
    new = made.plain(1, signal, 2000)
    answer = study(made.plain(0, signal, 700), "y", depth=4, rounds=10).predict(new)
    right = answer["predicted y"] == new.y
    assert answer["probability"].mean() == pytest.approx(right.mean(), abs=0.04)
