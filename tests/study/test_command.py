"""`adaboost-teach fit` and `labs.your_data`, from the file to the report."""

import base64
import gzip
import subprocess
import sys

import pytest

from adaboost_teach import datasets, labs, output
from adaboost_teach.cli import main
from adaboost_teach.study import study
from adaboost_teach.tables import load
from tests.study import made

ODD = "<script>$\\x$=1+1"


@pytest.fixture
def file(tmp_path):
    rows = (f"{i * 7 % 40 / 3},{i % 3},{ODD if i * 7 % 40 > 20 else 'b'}\n" for i in range(40))
    path = tmp_path / "数据 1.csv"
    path.write_text(f"{ODD},z,Kind\n{''.join(rows)}", encoding="utf-8")
    return path


def fit(*arguments):
    return main(["fit", *map(str, arguments)])


@pytest.mark.parametrize(
    ("name", "target", "low", "high"),
    [
        ("penguins", "species", 0.94, 1),
        ("horse_colic", "outcome", 0.65, 0.8),
        ("mushroom", "class", 0.95, 1),
        ("concrete", "strength_mpa", 0.65, 0.85),
    ],
)
def test_the_real_tables_as_they_are(name, target, low, high):
    data = gzip.decompress((datasets.real.FOLDER / f"{name}.csv.gz").read_bytes())
    result = study(load(name, data), target, rounds=10)
    assert low <= result.score <= high and "beats" in result.verdict[0]
    assert (result.trial.task.group, result.trial.task.times) == (None, None)
    animation, words = result.animated
    assert list(animation.problem.names.features) == list(result.trial.ranking().index[:2])
    assert "separate model" in words and ("is over" in words) == (name == "concrete")


def test_a_report_in_the_terminal_needs_no_matplotlib(file):
    run = "import sys; sys.modules['matplotlib'] = None; import adaboost_teach.__main__"
    arguments = ["fit", file, "--target", "kind", "--rounds", "2"]
    done = subprocess.run([sys.executable, "-c", run, *arguments], capture_output=True, check=True)
    assert b"Held-out performance" in done.stdout


def test_files_are_written_again_unless_the_user_has_changed_them(file, capsys):
    report, out = file.with_suffix(".html"), file.with_name("out.csv")
    arguments = [file, "--target", "kind", "--rounds", 2, "--predict", file, "--out", out]
    assert fit(*arguments) == fit(*arguments, "--html", report) == 0
    assert out.read_text(encoding="utf-8-sig").splitlines()[1].startswith("0.0,0,b,b,0.9")
    for path in (out, report):
        path.write_bytes(edited := path.read_bytes() + b"mine")
        capsys.readouterr()
        assert fit(*arguments, "--html", report) == 1
        assert path.read_bytes() == edited
    assert capsys.readouterr().out == ""  # the report was refused before any work


def test_an_interrupted_report_leaves_the_old_one(file, monkeypatch):
    def half(path, data):
        with path.open("wb") as draft:
            draft.write(data[:100])
        raise KeyboardInterrupt

    output.write(file.parent, {"report.html": "old"})
    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    monkeypatch.setattr(type(file), "write_bytes", half)
    assert fit(file, "--target", "kind", "--html", file.with_name("report.html")) == 130
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == before


def test_a_tiny_table_is_sent_to_solve(file, capsys):
    file.write_text("x,y\n1,a\n2,b\n", encoding="utf-8")
    assert fit(file, "--target", "y") == 1
    assert f"adaboost-teach solve '{file}' --target y" in capsys.readouterr().err
    assert fit(file, "--target", "y", "--lang", "zh") == 1
    assert capsys.readouterr().err.endswith("--target y --lang zh\n")


def test_the_report_is_one_offline_file_in_which_text_stays_text(file, capsys):
    before, report = file.read_bytes(), file.with_suffix(".html")
    output.write(file.parent, {report.name: "an earlier report"})
    assert fit(file, "--target", "kind", "--html", report) == 0
    assert f"b if {ODD} ≤ 6.833333, else {ODD}" in capsys.readouterr().out
    html = report.read_text(encoding="utf-8")
    assert ODD not in html and "&lt;script&gt;$\\x$=1+1" in html
    assert html.count('src="data:image/png') == html.count(" src=") == 2
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (lambda f: [f.with_name("absent.csv"), "--target", "y"], "There is no file"),
        (lambda f: [f.parent, "--target", "y"], "a folder"),
        (lambda f: [f, "--target", "y"], '"z" and "Kind"'),
        (lambda f: [f, "--target", "kind", "--task", "regression"], "needs numbers"),
        (lambda f: [f, "--target", "kind", "--rounds", "0"], "from 1 to 2,000"),
        (lambda f: [f, "--target", "kind", "--encoding", "klingon"], "no text encoding"),
        (lambda f: [f, "--target", "kind", "--html", f], "must end in .html"),
        (lambda f: [f, "--target", "kind", "--predict", f], "needs --out"),
        (lambda f: [f, "--target", "kind", "--predict", f, "--out", f], "left alone"),
        (lambda f: [f, "--target", "kind", "--out", f.with_name("o.csv")], "No row lacks"),
    ],
)
def test_a_mistake_gets_one_line_and_harms_nothing(file, capsys, arguments, words):
    before = file.read_bytes()
    assert fit(*arguments(file)) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert file.read_bytes() == before


def test_the_lab_follows_its_controls_and_shows_no_stale_result(file):
    lab = labs.your_data(file)
    assert "Choose what to predict" in lab.message
    lab.controls["target"].value = "Kind"
    assert list(lab.study.trial.task.X) == [ODD, "z"]
    lab.ticks["z"].value = False
    assert list(lab.study.trial.task.X) == [ODD]
    shown, metadata = lab._repr_mimebundle_()
    assert metadata == {"adaboost_teach_widget": True}
    assert shown["text/plain"] == "<Your data: run the cell to use it>"
    assert shown["image/png"].startswith(b"\x89PNG")
    lab.controls["path"].value = "<absent>.csv"
    assert lab.study is None
    assert "There is no file &lt;absent&gt;.csv" in lab.to_html()


def test_the_labs_menus_set_roles_and_an_unticked_column_still_groups(tmp_path):
    made.grouped(1, name="animal").assign(n=range(300)).to_csv(tmp_path / "t.csv", index=False)
    lab = labs.your_data(tmp_path / "t.csv", "y")
    lab.ticks["animal"].value = True
    assert lab.study.trial.task.group is None
    lab.ticks["animal"].value = False
    assert lab.study.trial.task.group == "animal" and lab.study.score < 0.68
    lab.controls["time"].value = "n"
    assert lab.study.trial.task.time == "n"


def test_nothing_of_an_earlier_upload_comes_back(file):
    lab = labs.your_data(file, "kind")
    lab.upload.receive("big.csv", None)
    lab.controls["missing"].value = "unknown"
    assert lab.table is None and "big.csv was not uploaded" in lab.message
    lab.upload.receive("t.csv", file.read_bytes())
    lab.controls["drop"].value = "z"
    lab.upload.receive("t.csv", b"p,q\n1,a\n2,b\n")
    assert list(lab.table.frame) == ["p", "q"]
    assert lab.controls["missing"].value == lab.controls["drop"].value == ""


def test_new_rows_outlast_a_change_of_settings_but_not_of_table(file):
    lab = labs.your_data(file)
    form, answers = lab.children[-1].children[2].children
    form.children[0].receive("new.csv", file.read_bytes())  # before there is a target
    for name, value in [("target", "Kind"), ("depth", 2)]:
        lab.controls[name].value = value
        assert "Save the predictions" in answers.value
    lab.upload.receive("t.csv", file.read_bytes())
    lab.controls["target"].value = "Kind"
    assert "give a file of new rows" in answers.value


def test_the_lab_offers_the_rows_without_a_target_and_names_every_choice(file):
    with file.open("a", encoding="utf-8") as table:
        table.write("0.5,1,\n")
    lab = labs.your_data(file, "kind")
    assert all(c.label for c in lab.controls.values() if hasattr(c, "label"))
    shown = lab.children[-1].children[2].children[-1].value
    saved = base64.b64decode(shown.split("base64,")[1].split('"')[0])
    assert saved.decode().splitlines()[1].startswith("0.5,1,,b,")
