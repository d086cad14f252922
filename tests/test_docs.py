"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from adaboost_teach.course import fingerprint
from tests.manual import blocks, commands, run_commands, run_examples
from tools.translating import facts

ROOT = Path(__file__).parent.parent
PATHS = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
PAGES = {path: path.read_text(encoding="utf-8") for path in PATHS}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each([path for path in PATHS if blocks(PAGES[path], "python")])
def test_python_examples(path, desk):
    run_examples(PAGES[path])


@pytest.mark.exhaustive
@each([path for path in PATHS if commands(PAGES[path])])
def test_commands(path, desk, monkeypatch):
    run_commands(PAGES[path], monkeypatch)


@each(PATHS)
def test_links(path):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", PAGES[path])
    assert [link for link in links if not (path.parent / link).exists()] == []


@each([path for path in PATHS if path.name.endswith(".zh.md")])
def test_a_translated_page_is_of_todays_english_and_has_its_numbers_and_links(path):
    english, chinese = PAGES[path.with_name(path.name.replace(".zh", ""))], PAGES[path]
    note = f"<!-- English: {fingerprint({'source': english})} -->\n"
    assert chinese.endswith(note), "bring the translation up to date, and end it with this line"
    ours, theirs = facts(english, None), facts(chinese.removesuffix(note), None)
    assert ours["numbers"] == theirs["numbers"]
    targets = [
        {re.sub(r"zh/|\.zh|#.*", "", link) for link in each["links"]} for each in (ours, theirs)
    ]
    assert targets[0] == targets[1]
