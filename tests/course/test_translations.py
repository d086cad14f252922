"""The other languages: complete, up to date, and with the same facts as the English."""

import ast
import io
import re
from collections import Counter

import nbformat
import pytest
from babel.messages.mofile import read_mo
from markdown_it import MarkdownIt

import adaboost_teach
from adaboost_teach import boosting, language
from adaboost_teach.exercises import check, explanation, show_source
from adaboost_teach.words import listed, sentences
from tools import catalogues, translating
from tools.assembling import cells_of
from tools.build_notebooks import built, sources

each_language = pytest.mark.parametrize("code", catalogues.OTHERS)
each_source = pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
CATALOGUES = [(code, path) for code in catalogues.OTHERS for path in catalogues.paths(code)]


@pytest.mark.parametrize(("code", "path"), CATALOGUES, ids=lambda x: getattr(x, "stem", x))
def test_each_message_has_a_faithful_translation_of_todays_english(code, path):
    catalogue = catalogues.updated(path, code, guess=False)
    faults = catalogues.faults(catalogue, is_lesson=path != catalogues.package_path(code))
    assert [(message.id, reason) for message, reason in faults] == [], "run tools/catalogues.py"
    assert list(catalogue.obsolete) == []


@each_language
def test_what_is_compiled_is_up_to_date(code):
    def entries(data):  # less the header, which names Babel's version
        return [(m.context, m.id, m.string) for m in read_mo(io.BytesIO(data)) if m.id]

    for path, data in catalogues.compiled(code).items():
        read = entries if path.suffix == ".mo" else bytes
        assert read(path.read_bytes()) == read(data), "run tools/catalogues.py"


def test_a_changed_sentence_and_a_new_one_are_both_found(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "SOURCES", tmp_path)
    source, path = tmp_path / "01_a.py", tmp_path / "zh" / "01_a.po"
    source.write_text("# %% [markdown]\n# The weights sum to one.\n")
    catalogue = catalogues.updated(path, "zh")
    catalogue["The weights sum to one."].string = "权值之和为一。"
    assert list(catalogues.faults(catalogue, True)) == []
    catalogues.save(catalogue, path)
    source.write_text("# %% [markdown]\n# The weights sum to two.\n#\n# Quite new.\n")
    found = catalogues.faults(catalogues.updated(path, "zh"), True)
    assert [why for _, why in found] == ["its English has changed", "it is not translated"]


ENGLISH = r"In [lesson 6](06.ipynb#Z), `fit` gives $e = 1/2 \text{ if so}$ on 1,000 rows."
CHINESE = r"[第 6 课](06.ipynb#Z)中，`fit` 在 1000 行上得到 $e=1/2 \text{ 若如此}$。"


@pytest.mark.parametrize(
    ("old", "new", "kind"),
    [
        ("1/2", "1/3", "formulas"),
        ("1000", "100", "numbers"),
        ("#Z", "", "links"),
        ("fit", "f", "code"),
    ],
)
def test_a_lost_fact_is_found(old, new, kind):
    assert translating.differences(ENGLISH, CHINESE, None) == []
    (found,) = translating.differences(ENGLISH, CHINESE.replace(old, new), None)
    assert found.startswith(kind)


def test_a_placeholder_may_be_padded_differently_but_not_rounded_differently():
    assert translating.differences("{name:<9}{e:8.4f}", "{name:　<4}{e:.4f}", "string") == []
    assert translating.differences("{e:.4f}", "{e:.3f}", "string")
    assert translating.differences("{n} rows", "{m} 行", "string")


def test_only_comments_and_strings_of_code_are_translated():
    code = '''def f():
    """One.

    Two.
    """
    # so
    # on
    return f"is {d['key']}"  # end'''
    found = translating.code(code, lambda words, *_: re.sub(r"(?<![{\['])\b\w+|^key", "字", words))
    expected = re.sub(r"\b(One|Two|so|on|is|key|end)\b", "字", code)
    assert found == expected


def skeleton(code):
    """The code with no words in it, and without the call that sets the language."""
    tree = ast.parse(re.sub(r"(?m)^(from \w+ import )?set_language.*|, set_language", "", code))
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            parts = (v.value for v in node.values if isinstance(v, ast.FormattedValue))
            node.values = [
                ast.Name(name) for name in sorted({skeleton(f"({ast.unparse(p)})") for p in parts})
            ]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            node.value = ""
    return ast.dump(tree)


def numbers(cell):
    """Those of its printed text, in any order, less timings."""
    texts = (o.get("text") or o.get("data", {}).get("text/plain", "") for o in cell.outputs)
    text = re.sub(r"\S+ ms( on this machine|（本机）)", "", "\n".join(texts))
    return Counter(re.findall(r"-?\d+(?:[.,/]\d+)*", text.replace("−", "-")))


@each_source
@each_language
def test_both_editions_run_the_same_code_and_print_the_same_numbers(source, code):
    ours, theirs = (nbformat.read(built(source, c), 4).cells for c in ("en", code))
    for english, other in zip(ours, theirs, strict=True):
        assert (english.id, english.metadata.get("tags")) == (other.id, other.metadata.get("tags"))
        if english.cell_type == "code":
            assert skeleton(english.source) == skeleton(other.source)
            assert set(numbers(english)) == set(numbers(other)), other.source


@each_source
def test_chinese_prose_has_its_own_punctuation_and_no_stray_asterisk(source):
    for cell in (cell for cell in cells_of(source, "zh") if cell.cell_type == "markdown"):
        html = MarkdownIt("gfm-like", {"linkify": False}).render(
            translating.FORMULA.sub("@0@", cell.source)
        )
        seen = re.sub(r"(?s)<code.*?</code>|<.*?>", "x", html)
        assert re.findall(r".{0,9}(?:\*|[一-鿿][,;:?!(]|[一-鿿]\.(?!\w)).{0,9}", seen) == []


def test_bold_is_spelt_out_only_where_markdown_would_miss_it():
    assert (
        translating.firmly_bold("**先猜。**再看 `a**b。**c`")
        == "<strong>先猜。</strong>再看 `a**b。**c`"
    )
    assert translating.firmly_bold("叫作**权值**（weight）") == "叫作**权值**（weight）"


def test_the_language_can_change_after_a_check_was_made_and_a_mistake_keeps_its_name():
    english = check("1.2", 2.197)
    adaboost_teach.set_language("zh")
    chinese = check("1.2", 2.197)
    assert chinese.mistake == english.mistake == english.message != chinese.message
    assert explanation("1.2", english.mistake) == chinese.message
    assert (listed([1, 2]), sentences("对。", "", "好。")) == ("1、2", "对。好。")


@pytest.mark.parametrize("code", ["fr", "../zh", None, ["zh"]])
def test_an_unknown_language_is_refused(code):
    with pytest.raises(ValueError, match="There is no language"):
        adaboost_teach.set_language(code)
    assert language.current() == "en"


def test_the_packages_code_is_shown_with_its_comments_translated():
    english = show_source(boosting.boost, "grown = ")
    adaboost_teach.set_language("zh")
    chinese = show_source(boosting.boost, "grown = ")
    assert chinese != english and ast.dump(ast.parse(chinese)) == ast.dump(ast.parse(english))
