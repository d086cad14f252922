"""`adaboost-teach solve`, and the LaTeX that it writes."""

import shutil
import subprocess

import pytest

from adaboost_teach import by_hand, datasets
from adaboost_teach.cli import main

TEN = "x,y\n" + "".join(f"{x},{label}\n" for x, label in enumerate("+++---+++-"))


def csv(X, y):
    return X.join(y).to_csv(index=False)


MELONS = datasets.watermelons(chinese=True)
NUMBERED = csv(MELONS[0].assign(编号=range(1, 18))[["编号", "密度", "含糖率"]], MELONS[1])
FLU = csv(*datasets.patients())


@pytest.fixture
def solve(tmp_path, capsys, monkeypatch):
    def run(text, options):
        (tmp_path / "table.csv").write_text(text, encoding="utf-8")
        return main(["solve", "table.csv", *options.split()]), *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


def test_a_column_that_numbers_the_rows_is_left_out_unless_kept(solve):
    status, out, notes = solve(NUMBERED, "--target 好瓜 --format markdown")
    assert (status, out) == (0, by_hand(*MELONS).to_markdown()) and 'Left out "编号"' in notes
    assert "是 if 编号 ≤ 8.5" in solve(NUMBERED, "--target 好瓜 --keep 编号")[1]
    two_features = "x1,x2,y\n1,5,a\n2,3,a\n3,4,b\n"
    assert "a if x1 ≤ 2.5" in solve(two_features, "--target y")[1]


def test_the_books_signs_rounding_and_a_students_tie(solve):
    assert "0.7514 G₃" in solve(TEN, "--target y --places 5 4")[1]
    assert "You chose G₁(x) = + if x ≤ 8.5" in solve(TEN, "--target y --stump X 8.5")[1]
    numbers = TEN.replace("+", "1").replace("-", "0")
    assert "“0” counts as +1" in solve(numbers, "--target y --positive 0")[1]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("above", ["", "Table 8.1\nno.,1,2,3,4,5,6,7,8,9,10\n"])
def test_a_table_copied_as_the_book_prints_it_gives_the_same_working(solve, above, separator):
    text = f"{above}x,0,1,2,3,4,5,6,7,8,9\ny,1,1,1,-1,-1,-1,1,1,1,-1\n".replace(",", separator)
    status, out, notes = solve(text, "--target Y")
    assert (status, out) == (0, f"{by_hand(*datasets.ten_points())}\n") and "sideways" in notes
    assert solve(text, "--target z")[0] == 1


def test_options_give_what_python_gives(solve):
    options = "--criterion gini --positive No --stump aches Yes --draw 3 1 6 3 6 4 7 2 --rounds 3"
    choices = {"stumps": [("aches", "yes")], "draws": [[2, 0, 5, 2, 5, 3, 6, 1]]}
    steps = by_hand(*datasets.patients(), 3, criterion="gini", positive="no", **choices)
    assert solve(FLU, f"--target flu {options}")[1] == f"{steps}\n"


def test_long_tables_are_left_out_until_asked_for(solve):
    short, full = (solve(NUMBERED, f"--target 好瓜 {option}")[1] for option in ("", "--full"))
    assert "--full" in short and "w before" not in short and full.count("Round ") == 7
    assert "w before" in full and "--full" not in full


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (FLU.replace("47", ""), "--target flu", '"age" has no value on line 4'),
        (FLU, "--target age", "two classes"),
        (FLU, "--target flu --draw 0 1 2 3 4 5 6 7", "from 1 to 8"),
        (FLU, "--target flu --stump age old", "no threshold"),
        (FLU, "--target flu --out table.csv", "table.csv"),
        (TEN, "--target y --drop x", "no column to learn from"),
        ("x,y\n" + "1,a\n2,b\n" * 60, "--target y", "adaboost-teach fit"),
    ],
)
def test_a_mistake_gets_one_line_and_costs_no_file(solve, tmp_path, text, options, cause):
    status, out, error = solve(text, options)
    assert (status, out, error.count("\n")) == (1, "", 1) and cause in error
    assert (tmp_path / "table.csv").read_text(encoding="utf-8") == text


@pytest.mark.exhaustive
@pytest.mark.parametrize(("engine", "word"), [("pdflatex", "é"), ("xelatex", "好瓜")])
def test_the_latex_compiles_and_keeps_a_users_words(solve, engine, word):
    if not all(map(shutil.which, (engine, "pdftotext"))):
        pytest.skip(f"{engine} or pdftotext is not installed")
    X, y = datasets.patients()
    X.columns = ["a_b & 50% #1", "$x$ {y} ~^", r"\input{z}", f"[{word}"]
    options = "--target flu --criterion entropy --draw 3 1 6 3 6 4 7 2 --format latex --out a.tex"
    assert solve(csv(X, y), options)[0] == 0
    subprocess.run([engine, "-halt-on-error", "a.tex"], check=True, capture_output=True, input=b"")
    text = subprocess.run(["pdftotext", "a.pdf", "-"], capture_output=True).stdout.decode()
    assert all(part in text for part in ("& 50% #1", "$x$ {y}", r"\input{z}", "0.5493"))


def test_a_sideways_table_loses_its_total_and_explains_its_lines(solve):
    text = "x,0,1,2,3,4,5,6,7,8,9\ny,1,1,1,-1,-1,-1,1,1,1,-1\n"
    status, out, notes = solve(f"{text}Total,1,2,3,2,3,4,7,8,9,8\n", "--target y")
    assert (status, out) == (0, f"{by_hand(*datasets.ten_points())}\n") and '"Total"' in notes
    for cell in ("", "about 2"):
        status, _, said = solve(text.replace(",2,", f",{cell},"), "--target y")
        assert status == 1 and "line 4" in said and "sideways" in said
