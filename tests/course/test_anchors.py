"""A link to a section of a notebook must name one of its headings, as Jupyter spells them."""

import re
from collections import Counter
from functools import cache

import pytest

from adaboost_teach.course import anchor
from adaboost_teach.language import LANGUAGES
from tools.assembling import cells_of
from tools.build_notebooks import NOTEBOOKS, sources


@cache
def prose(name, code="en"):
    cells = cells_of(NOTEBOOKS / "source" / f"{name}.py", code)
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    return re.sub(r"```.*?```", "", text, flags=re.DOTALL)  # a comment in code is no heading


def anchors(name, code):
    return Counter(map(anchor, re.findall(r"^#+ (.*)", prose(name, code), re.MULTILINE)))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("name", [source.stem for source in sources()])
def test_each_link_to_a_section_finds_exactly_one_heading(name, code):
    links = re.findall(r"\]\((?:(\w+)\.ipynb)?#([^)]*)\)", prose(name, code))
    assert [(to, at) for to, at in links if anchors(to or name, code)[at] != 1] == []


def test_the_glossary_is_in_order_and_links_each_term_to_a_section():
    rows = re.findall(r"^\| \*\*(.*?)\*\*(.*)", prose("glossary"), re.MULTILINE)
    terms = [term.lower().replace("-", " ") for term, _ in rows]
    assert len(terms) > 100 and terms == sorted(set(terms))
    assert [
        term for term, rest in rows if not re.search(r"\[(\d+)\]\(0?\1_\w+\.ipynb#", rest)
    ] == []
