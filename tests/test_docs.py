"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tests.manual import blocks, commands, run_commands, run_examples

ROOT = Path(__file__).parent.parent
PATHS = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
PAGES = {path: path.read_text(encoding="utf-8") for path in PATHS}


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@each([path for path in PATHS if blocks(PAGES[path], "python")])
def test_python_examples(path, desk):
    run_examples(PAGES[path])


@each([path for path in PATHS if commands(PAGES[path])])
def test_commands(path, desk, monkeypatch):
    run_commands(PAGES[path], monkeypatch)


@each(PATHS)
def test_links(path):
    links = re.findall(r"\]\((?!http|#)([^)#]+)", PAGES[path])
    assert [link for link in links if not (path.parent / link).exists()] == []
