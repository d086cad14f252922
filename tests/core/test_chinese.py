"""by_hand, verdicts, worksheets and models in Chinese: no English left, and the same numbers."""

import html
import pickle
import re

import mistune
import pytest

from adaboost_teach import (
    AdaBoostClassifier,
    BaggingClassifier,
    Tree,
    by_hand,
    datasets,
    labs,
    worked_example,
)
from adaboost_teach.cli import main
from adaboost_teach.document import Strong, Table, as_markdown, as_page, as_text, width, wrap
from adaboost_teach.exercises import Choice, Function, Value
from adaboost_teach.exercises.answers import usual
from adaboost_teach.exercises.verdict import MIME
from adaboost_teach.language import speaking
from adaboost_teach.worksheets import Practice, documents

NOTATION = {"AdaBoost", "ln", "exp", "sign", "np", "log", "print", "steps", "n_estimators"}
ARGUMENTS = {"stump", "alpha", "weights", "rounds", "places"}
X, y = datasets.ten_points()
MELONS = datasets.watermelons(chinese=True)
EIGHT = (
    {"发热": list("是是否是否是否否"), "咳嗽": list("是否是是是否否是")},
    list("有有有有无无无无"),
)


def seen(page):
    page = re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL)
    labels = re.findall(r'(?:alt|aria-label)="(.*?)"', page)
    return html.unescape(" ".join([re.sub(r"<[^>]*>", " ", page), *labels]))


def whole(shown):
    return as_text(shown.blocks(), None) + seen(shown._repr_html_())


def verdicts():
    problem = Practice.of(X, y)
    stumps = ["x", ("x", 8.5, 1), ("x", 2.5, -1), ("x", 4.5, 1)]
    found = [problem.check(1, stump=stump) for stump in stumps]
    found += [problem.check(1, e=e) for e in (..., 0.3, 0.31, 0.7, 3, 30, 0.9, "?")]
    found += [problem.check(1, alpha=0.8473), problem.check(1, Z=1)]
    found += [problem.check(1, weights=w) for w in ([0.1] * 10, [0.1], [0.5] * 10)]
    found += [problem.check_scores(f) for f in (y, problem.solution()[-1].scores)]
    double = Function(lambda x: [x, 2 * x], [(1,), (2,)])
    found += map(double, [1, lambda x: [x, 2 * x], lambda x: [x, x], lambda x: [x] * 9])
    return " ".join(f"{verdict!r} {seen(verdict._repr_html_())}" for verdict in found)


OUTPUTS = {
    "example": lambda: (
        whole(worked_example()) + re.sub(r"\$.*", "", worked_example().to_markdown())
    ),
    "entropy": lambda: whole(by_hand(*MELONS, 2, criterion="entropy")),
    "outline": lambda: "\n".join(repr(by_hand(*MELONS, 2)).split()),
    "draws": lambda: whole(by_hand(*EIGHT, criterion="gini", draws=[[2, 0, 5, 2, 5, 3, 6, 1]])),
    "own stumps": lambda: whole(by_hand(X, y, 4, 3, stumps=[("x", 0.5), ("x", 8.5), ("x", 8.5)])),
    "perfect": lambda: whole(by_hand([1, 2], [1, -1])),
    "practice": lambda: whole(Practice(3)) + whole(Practice.of([1, 2, 3], list("是否是"))),
    "verdicts": verdicts,
    "worksheets": lambda: " ".join(map(seen, documents(2, seed=1).values())),
    "stumps": lambda: str(AdaBoostClassifier(n_estimators=3).fit(X, y)),
    "trees": lambda: str(AdaBoostClassifier(Tree(max_depth=2), 2).fit(*MELONS)),
}


@pytest.mark.parametrize("name", OUTPUTS)
def test_no_english_is_left_and_the_numbers_are_the_same(name):
    english = OUTPUTS[name]()
    with speaking("zh"):
        chinese = OUTPUTS[name]()
    assert set(re.findall("[A-Za-z_]{2,}", chinese.replace("____", ""))) <= NOTATION | ARGUMENTS
    ours, theirs = (sorted(re.findall(r"[−+]?\d[\d./]*\d|[−+]?\d", t)) for t in (english, chinese))
    assert ours == theirs != []


def test_latex_has_no_english_but_its_commands():
    with speaking("zh"):
        texts = [worked_example().to_latex(), *documents(2, seed=1, format="latex").values()]
    for text in texts:
        assert not re.search(r"\b(round|Round|if|else|error|weight|point|exact|book)\b[ :]", text)
        assert "ctex" in text
        formulas = re.findall(r"\$.*?\$", re.sub(r"\\(mbox|textrm)\{.*?[：。]\}", "", text))
        assert all(map(str.isascii, formulas))  # TeX would drop a Chinese character there


def test_what_was_made_in_one_language_is_shown_in_the_other():
    steps, problem, model = by_hand(X, y), Practice(3), AdaBoostClassifier().fit(X, y)
    english = [str(steps), str(problem), str(model)]
    with speaking("zh"):
        assert "最终分类器" in str(steps) and steps.stop_reason.startswith("停止")
        assert problem.title == "第 3 题" and "轮数上限" in model.stop_reason_
        saved = pickle.dumps(AdaBoostClassifier().fit(X, y))
    assert [str(steps), str(problem), str(pickle.loads(saved))] == english


def test_a_mistake_keeps_its_english_name_and_a_lecturers_words_stay_theirs():
    with speaking("zh"):
        verdict = Value(0.5, {usual.NO_HALF: 1.0})(1.0)
        own = Choice("a", {"a": "Round {m}", "b": "w before"})
        assert [own(letter).message for letter in "ab"] == ["Round {m}", "w before"]
    saved = verdict._repr_mimebundle_()[MIME]["mistake"]
    assert "两倍" in verdict.message and type(saved) is str and saved.startswith("That is ln")


def test_both_editions_of_a_worksheet_share_a_folder(tmp_path):
    command = ["worksheet", "--students", "1", "--out", str(tmp_path)]
    assert main(command) == 0
    english = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert main([*command, "--lang", "zh"]) == 0
    assert all(path.read_bytes() == data for path, data in english.items())
    assert '<html lang="zh-CN">' in (tmp_path / "key.zh.html").read_text("utf-8")


def test_a_terminal_table_lines_up_and_a_page_says_its_language():
    with speaking("zh"):
        table = str(by_hand(*MELONS, 3).summary()).split("\n\n")[0].splitlines()
        assert '<html lang="zh-CN">' in as_page("", "")
    assert len(table) == 4 and len(set(map(width, table))) == 1


@pytest.mark.parametrize("most", range(12, 50))
def test_chinese_breaks_between_characters_but_not_before_punctuation_or_in_a_word(most):
    text = "用AdaBoost算法（见第 12 课），误差率为0.2143。它与“恒为 +1”并列最优，取第一个……好吗？"
    lines = wrap(text, most)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(width, lines)) <= most < min(map(width, lines[:-1])) + 12
    assert not any(line[0] in "，。）”？… " or line[-1] in "（“" for line in lines)
    assert all(any(word in line for line in lines) for word in ("AdaBoost", "0.2143", "第 12"))


def test_bold_beside_chinese_punctuation_renders():
    blocks = [Strong("“结论”如下。"), Table([["标记", "（是）"], ["票数", "三。"]], [0])]
    page = mistune.html(as_markdown(blocks))
    assert page.count("<strong>") == 3 and "*" not in page


def test_only_a_word_longer_than_a_line_is_cut():
    assert wrap("ab cdefghij k-l m", 4) == ["ab c", "defg", "hij", "k-l", "m"]
    assert wrap("ab cd", 50, lambda text: 20 * len(text)) == ["ab", "cd"]


def test_a_bagged_vote_is_not_called_weighted():
    model = BaggingClassifier(n_estimators=2, random_state=0).fit(X, y)
    with speaking("zh"):
        scene = repr(labs.trees(model, X, y).scene)
    assert "表决" in scene and "加权表决" not in scene and "一起" not in scene
