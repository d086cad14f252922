"""Pages and the command, without running the whole course: tests/browser/test_site.py does that."""

import json
import re
import zipfile
from html import unescape
from pathlib import Path

import nbformat.v4 as nb
import pytest
from fontTools.ttLib import TTFont

from adaboost_teach import course
from adaboost_teach.cli import main
from adaboost_teach.scripts import Script
from adaboost_teach.site import animations, prose, search
from adaboost_teach.site.live import runtime, trying
from adaboost_teach.site.pages import Page
from adaboost_teach.views.lab import WIDGET_MARK
from tests.site.english import english_in

TOY = "from adaboost_teach.language import tr\nclass Toy(str):\n    to_html = str.upper\n"


@pytest.fixture
def small_course(tmp_path, monkeypatch):
    """One lesson in each language, and a Python for the live site that takes no time to get."""
    still = nb.new_output("display_data", {"text/plain": "<Toy>"}, metadata=WIDGET_MARK)
    for code, words in [("en", "the secret"), ("zh", "秘密")]:
        stub = {"tags": ["stub"], "exercise": "1.1"}
        cells = [
            nb.new_markdown_cell("# 1 · 第一\n\n**$x < y$？**\n\n## 小节", id="a"),
            nb.new_code_cell(f"{TOY}Toy(tr('Check'))  # {code}", outputs=[still], id="b"),
            nb.new_code_cell("x = ...", metadata=stub, id="stub-1-1"),
            nb.new_markdown_cell("", metadata=stub | {"tags": ["reply"]}, id="reply-1-1"),
            nb.new_markdown_cell("提示", metadata={"tags": ["hint"]}, id="c"),
            nb.new_markdown_cell(words, metadata={"tags": ["solution"]}, id="d"),
        ]
        notebook = nb.new_notebook(cells=cells, metadata={course.OURS: {"language": code}})
        (tmp_path / code).mkdir()
        (tmp_path / code / "01_small.ipynb").write_text(json.dumps(notebook), encoding="utf-8")
    started = []

    def in_this_process(jobs):
        started.append(jobs)
        return [(name, animations.run(*j) if "small" in name else {}) for name, j in jobs.items()]

    monkeypatch.setattr(course, "shipped", lambda code="en": [tmp_path / code / "01_small.ipynb"])
    monkeypatch.setattr(animations, "run_all", in_this_process)
    monkeypatch.setattr(runtime, "fetched", lambda wanted: b"")
    monkeypatch.setattr(runtime, "files", lambda *_: {"a.wasm": b"\0", "b.zip": b"PK"})
    monkeypatch.setattr(trying, "live_cells", lambda books: dict.fromkeys(books, ["b", "stub-1-1"]))
    return started


def files(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def holding(folder, words):
    return {name for name, data in files(folder).items() if words.encode() in data}


def test_a_rebuild_drops_the_solutions_and_refuses_to_lose_an_edit(small_course, tmp_path, capsys):
    out = tmp_path / "my 课程"
    page = out / "01_small.html"
    assert main(["site", "--out", str(out)]) == 0
    assert all(words in page.read_text("utf-8") for words in ("第一", "CHECK", "the secret"))
    assert main(["site", "--out", str(out), "--no-solutions"]) == 0
    assert "提示" in page.read_text("utf-8")
    assert not holding(out, "the secret") | holding(out, "秘密")

    page.write_bytes(b"Welcome. " + page.read_bytes())
    before = files(out)
    capsys.readouterr()
    assert main(["site", "--out", str(out)]) == 1
    assert "01_small.html was edited" in capsys.readouterr().err
    assert files(out) == before
    assert len(small_course) == 2  # it refused before running any lesson


@pytest.mark.parametrize("path", course.shipped(), ids=lambda path: path.stem)
def test_no_solution_is_left_in_a_page_for_a_class(path):
    cells = course.read(path)["cells"]
    solutions = ["".join(c["source"]) for c in cells if "solution" in c["metadata"].get("tags", ())]
    page = Page(path.stem, course.read(path), solutions=False).body({})
    assert "<summary>Solution" not in page
    assert page.count("<summary>Hint") == sum("hint" in course.tags(cell) for cell in cells)
    for solution in solutions:
        assert prose.markdown(solution.split("\n\n")[1]) not in page


def test_only_the_cells_that_a_widget_needs_are_run():
    cells = [
        TOY,
        "word = 'a'",
        "slow = 1 / 0",
        "def longer():\n    slow = 'b'\n    return word + slow",
        "print(slow)",
        "Toy(longer())",
        "word = 1 / 0",
    ]
    assert animations.needed(Script(cells, [5])) == [0, 1, 3, 5]
    assert animations.run(Script(cells, [5])) == {5: {"kind": "html", "html": "AB"}}


def test_markdown_keeps_formulas_code_and_links_apart():
    html = prose.markdown(
        "$a_i * b_j * c$, `$x$`, [on](02_b.ipynb#Ties), [out](https://example.org/c.ipynb)\n\n"
        "$$e < 1 \\tag{7}$$"
    )
    assert html.count('<span class="math inline">') == 1 and "<em>" not in html and "(7)" in html
    assert "<code>$x$</code>" in html
    assert re.findall('href="(.*?)"', html) == ["02_b.html#Ties", "https://example.org/c.ipynb"]


def test_printed_text_stays_text_and_equal_headings_get_their_own_anchors():
    printed = nb.new_output("stream", text="10%\r100%\n<script>$x$\n")
    cells = [
        nb.new_markdown_cell("# T\n\n## Your turn\n\n## Your turn"),
        nb.new_code_cell("'<b>'", outputs=[printed]),
    ]
    html = Page("t.html", {"cells": cells}).body({})
    assert ">100%\n&lt;script&gt;$x$</pre>" in html and "<b>" not in html
    assert re.findall('<h2 id="(.*?)"', html) == ["Your-turn", "Your-turn-2"]


def test_the_shipped_font_has_every_sign_of_every_formula():
    pages = "".join(Page(path.stem, course.read(path)).body({}) for path in course.shipped())
    formulas = "".join(re.findall(r"<math.*?</math>", pages, re.DOTALL))
    signs = set(unescape(re.sub("<.*?>", "", formulas))) - set("\n\ufe00")
    assert "∑" in signs and signs <= set(map(chr, TTFont(prose.FONT).getBestCmap()))


def test_one_fold_hides_the_code_the_output_and_the_prose_of_an_answer():
    answer = {"tags": ["answer"]}
    cells = [
        nb.new_markdown_cell("# T\n\n> **Predict.** Which?"),
        nb.new_code_cell("f()", outputs=[nb.new_output("stream", text="42")], metadata=answer),
        nb.new_markdown_cell(
            "<details><summary>Answer</summary>\n\nSo.\n\n</details>", metadata=answer
        ),
        nb.new_markdown_cell("Onward."),
    ]
    html = Page("t.html", {"cells": cells}).body({})
    (fold,) = re.findall("<details.*?</details>", html, re.DOTALL)
    assert "42" in fold and "So." in fold and "Onward" not in fold and "Which" not in fold


@pytest.mark.parametrize("options", [[], ["--live", "--lang", "zh"]], ids=" ".join)
def test_a_folder_that_release_0_1_wrote_updates_and_loses_nothing(small_course, tmp_path, options):
    """That site was built with one page, which the course no longer has here."""
    out = tmp_path / "site"
    with zipfile.ZipFile(Path(__file__).parents[1] / "released" / "site_0.1.0.zip") as old:
        old.extractall(out)
    (out / "syllabus.html").write_text("mine")
    before = files(out)
    assert main(["site", "--out", str(out), *options]) == 0
    after = files(out)
    assert {name for name in before if before[name] != after[name]} == {"index.html", "style.css"}


def test_the_language_of_the_command_changes_only_where_a_visitor_lands(small_course, tmp_path):
    for code in ("en", "zh"):
        assert (
            main(["site", "--live", "--out", str(tmp_path / f"site-{code}"), "--lang", code]) == 0
        )
    english, chinese = files(tmp_path / "site-en"), files(tmp_path / "site-zh")
    assert {name for name in english | chinese if english[name] != chinese[name]} == {"index.html"}
    assert b"Start lesson 1" in english["index.html"]
    assert "开始第 1 课".encode() in chinese["index.html"]
    keys = [re.findall(rb'data-key="(.*?)"', english[f"{f}01_small.html"]) for f in ("", "zh/")]
    assert keys[0] == keys[1] and len(keys[0]) == 2  # though the cell's comment differs


def test_no_english_is_left_around_a_chinese_lesson(small_course, tmp_path):
    assert main(["site", "--live", "--out", str(out := tmp_path / "site")]) == 0
    assert len(pages := list(out.glob("zh/*.html"))) == 6
    for path in pages:
        assert not english_in(html := path.read_text("utf-8")), path.name
        assert '<html lang="zh-CN">' in html
    assert {"Contents", "Reset", "Scroll"} <= english_in((out / "01_small.html").read_text("utf-8"))


def test_every_sentence_of_the_scripts_goes_through_the_catalogue():
    for path in (Path(prose.__file__).parent / "scripts").glob("*.js"):
        code = re.sub(r'//.*|\btr\(\s*"[^"\\]+"', "", path.read_text("utf-8"))
        assert not re.findall(r"""["'`][A-Z][a-z]+[ .…].*""", code), path.name


def test_a_live_site_rebuilt_as_plain_leaves_only_what_was_edited(small_course, tmp_path, capsys):
    command = ["site", "--out", str(out := tmp_path / "site")]
    assert main([*command, "--live"]) == 0
    assert holding(out, "the secret") == {"01_small.html", "notebooks/01_small.ipynb"}
    assert holding(out, "秘密") == {"zh/01_small.html", "zh/notebooks/01_small.ipynb"}
    assert main([*command, "--live", "--no-solutions"]) == 0
    assert not holding(out, "the secret") | holding(out, "秘密")

    assert main([*command, "--live"]) == 0
    (edited := next(out.rglob("b.zip"))).write_bytes(b"mine")
    assert main([*command, "--live", "--no-solutions"]) == 1
    assert "b.zip was edited" in capsys.readouterr().err and holding(out, "the secret")
    assert main([*command, "--no-solutions"]) == 0
    each = {"index.html", "home.html", "01_small.html", "search.js"}
    shared = {"style.css", "site.js", edited.relative_to(out).as_posix()}
    assert set(files(out)) == each | {f"zh/{name}" for name in each} | shared
    assert not list(out.rglob("notebooks"))


def test_chinese_in_a_formula_is_text_and_its_full_stop_stays_with_it():
    html = prose.markdown(r"即 $e_{\text{训练}}$。")
    assert re.search(r'<span class="unbroken">.*<mtext>训练</mtext>.*。</span>', html)


def test_a_formula_is_cut_only_outside_brackets_and_loses_no_sign():
    html = prose.markdown(r"$$P(y = 1) = -a + \ln(b - c), \qquad d < 2$$")
    pieces = re.findall("<math.*?</math>", html)
    signs = [unescape(re.sub("<.*?>|\u2061", "", piece)) for piece in pieces]
    assert signs == ["P(y=1)", "=−a", "+ln(b−c),", "d", "<2"]


def test_search_has_each_section_and_term_but_no_hint_or_solution():
    cells = [
        nb.new_markdown_cell("# T\n\nOpening.\n\n## Small steps\n\n*Rate* $x<1$, or $10^2$."),
        nb.new_markdown_cell("| Term | Meaning |\n|--|--|\n| **edge** | A lead. |"),
        nb.new_markdown_cell("the secret", metadata={"tags": ["solution"]}),
    ]
    (page := Page("t.html", {"cells": cells})).body({})
    found = json.loads(search.index([page]).partition("= ")[2][:-1])
    assert [(section["anchor"], section["heading"], section["text"]) for section in found] == [
        ("", "T", "Opening."),
        ("Small-steps", "edge", "A lead."),
        ("Small-steps", "Small steps", "Rate x<1, or …. Term Meaning"),
    ]
