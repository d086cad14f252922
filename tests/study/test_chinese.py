"""A Chinese table gets a report with no English in it, and with the English report's numbers."""

import re
from html import unescape

import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text

from adaboost_teach import labs
from adaboost_teach.cli import main
from adaboost_teach.language import speaking
from adaboost_teach.study import study
from adaboost_teach.tables import load
from tests.study import made

WIDE = str.maketrans("0123456789.", "０１２３４５６７８９．")
NAMES = {"a": "甲", "b": "乙", "c": "丙", "d": "丁", "y": "结果", "visit": "次数"}
# Names that Chinese keeps in Latin letters, and the options that a user would type.
KEPT = {"AdaBoost", "AUC", "GB", "UTF", "MB", "CSV", "PDF", "JSON", "Excel", "DataFrame", "Python"}
KEPT |= {"csv", "xlsx", "keep", "drop", "group", "time", "task", "encoding", "missing", "decimal"}
KEPT |= {"separator", "space", "no", "header", "False", "regression"}


def english(text):
    return set(re.findall("[A-Za-z]{2,}", text)) - KEPT


def numbers(text):
    return sorted(re.findall(r"\d+(?:[.,]\d+)*", text))


def chinese(X):
    return X.replace({"yes": "是", "no": "否"}).rename(columns=NAMES)


def clinic():
    """Rows as a Chinese keyboard types them, and the same as clean values."""
    X = chinese(made.plain(0, signal=3, n=60).round(2))
    clean = X.assign(甲=X.甲 + 50, 城市=["北京", "上海", "广州"] * 20)
    days = pd.date_range("2024-03-01", periods=60)
    typed = clean.assign(
        甲=[f"{x:.2f}岁".translate(WIDE) for x in clean.甲],
        乙=clean.乙.astype(str).mask(X.index % 8 == 1, "无"),
        结果=X.结果.mask(X.index == 5, ""),
        日期=[f"{day.year}年{day.month}月{day.day}日".translate(WIDE) for day in days],
        病历号=X.index**2,
    )
    return typed, clean


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_fit_as_a_chinese_student_runs_it(tmp_path, monkeypatch, capsys, suffix):
    monkeypatch.chdir(tmp_path)
    (typed, clean), file = clinic(), tmp_path / f"体检{suffix}"
    if suffix == ".csv":
        file.write_text(f"体检记录\n{typed.to_csv(index=False)}注：仅供教学\n", encoding="gbk")
    else:
        typed.to_excel(file, index=False, sheet_name="体检")
    assert list(load(file).frame["甲"]) == pytest.approx(list(clean.甲))
    said = {}
    for lang, out in (("en", "甲.csv"), ("zh", "乙.csv")):
        options = ["--target", "结果", "--rounds", "4", "--out", out, "--lang", lang]
        assert main(["fit", file.name, *options]) == 0
        said[lang] = capsys.readouterr().out
    assert re.search("时间 +日期。", said["zh"]) and english(said["zh"]) == set()
    assert numbers(said["zh"]) == numbers(said["en"])
    assert (tmp_path / "甲.csv").read_bytes() == (tmp_path / "乙.csv").read_bytes()


TABLES = {
    "a number": made.in_time(0, n=60).drop(columns="day"),
    "a rare class": made.imbalanced(0, 2, 200).assign(b=lambda X: X.b.where(X.y == "no")),
    "copies": made.counted(0, patients=8, visits=4).assign(同=1),
    "three classes": made.plain(0, n=90).assign(
        地=[chr(0x4E00 + k % 15) for k in range(90)], y=[*"上中下"] * 30
    ),
}


@pytest.mark.parametrize("kind", TABLES)
def test_each_kind_of_report_and_its_charts(kind):
    said = {}
    for lang in ("en", "zh"):
        with speaking(lang):
            result = study(chinese(TABLES[kind]), "结果", rounds=3)
            caption = unescape(re.sub("<[^>]*>", "", result.animated[1]))
            said[lang] = "\n".join([result.title, result.headline, str(result), caption])
    with speaking("zh"):
        labels = [text.get_text() for chart in result.figures() for text in chart.findobj(Text)]
    assert english(" ".join([said["zh"], *labels])) == set()
    assert numbers(said["zh"]) == numbers(said["en"])


@pytest.mark.parametrize(
    "text",
    ["", "%PDF-", "甲,甲\n1,2\n", "1,是\n2,否\n" * 5, "甲 乙\n1 2\n", '甲,乙\n1,"是\n2,否\n']
    + ["甲,乙\n" + "1,是\n2,否\n" * 12 + last for last in ("约三,是\n", "1,2,3\n1,是\n", "1,或\n")]
    + ["甲;乙\n1.234;是\n5;否\n", "甲,乙\n1,是\n2,否\n", "甲,丙\n1,是\n2,否\n"],
)
def test_refusals(text):
    said = {}
    for lang in ("en", "zh"):
        with speaking(lang), pytest.raises(ValueError) as caught:
            study(load("表.csv", text.encode()), "乙")
        said[lang] = str(caught.value)
    assert english(said["zh"]) == set() and numbers(said["zh"]) == numbers(said["en"])


def test_the_lab_stays_in_its_language_and_takes_a_full_width_semicolon(tmp_path):
    X = chinese(made.plain(0, signal=3, n=30)).assign(丁=np.arange(30) % 3)
    X.to_csv(tmp_path / "表.csv", index=False)
    with speaking("zh"):
        lab = labs.your_data(tmp_path / "表.csv")
    lab.controls["drop"].value = "丙；丁"
    assert list(lab.table.dropped) == ["丙", "丁"]
    shown = [lab.message, lab.upload.label, *lab.children[-1].titles]
    for control in lab.controls.values():
        shown += [control.description, *(label for label, _ in getattr(control, "options", ()))]
    assert english(" ".join(shown)) == set()
