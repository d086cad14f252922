"""The packing rules. tests/browser/test_lessons.py sees whether the slides really fit."""

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools import assembling, slides


def kinds(*cells):
    notebook = new_notebook(cells=list(cells))
    slides.mark(notebook)
    return [cell.metadata.slideshow.slide_type for cell in notebook.cells]


def test_a_heading_starts_a_slide_even_inside_a_cell():
    cells = [new_markdown_cell("a\n\n## B\n\n### C\n\nc\n\n## D"), new_markdown_cell("### E\n\ne")]
    cells = list(assembling.split(cells))
    assert [cell.source for cell in cells] == ["a", "## B\n\n### C\n\nc", "## D", "### E\n\ne"]
    assert kinds(*cells, new_code_cell("# a comment")) == ["slide"] * 3 + ["fragment"] * 2


def test_a_full_slide_and_a_solution_both_end_one():
    half = [new_code_cell("x\n" * 12) for _ in range(3)]
    assert kinds(*half) == ["slide", "fragment", "slide"]
    solution = new_markdown_cell("so", metadata={"tags": ["solution"]})
    assert kinds(half[0], solution, new_markdown_cell("on")) == ["slide", "-", "slide"]


def test_an_output_moves_to_the_slide_of_the_prose_about_it():
    shown = new_code_cell("x", outputs=[new_output("stream", text="x\n" * 10)])
    cells = new_code_cell("x\n" * 16), shown, new_markdown_cell("See.\n\nAnd see.")
    assert kinds(*cells) == ["slide", "slide", "fragment"]


def test_a_predict_on_a_new_slide_recalls_the_output_that_it_asks_about():
    table = new_code_cell("x", outputs=[new_output("stream", text="x\n" * 10)])
    predict = new_markdown_cell("### Next\n\nSo.\n\n> **Predict.** Which?")
    cells = [table, *assembling.split([predict])]
    cells[2].metadata.tags = ["predict"]
    assert kinds(*cells) == ["slide", "slide", "fragment"]
    assert cells[2].metadata.slideshow.recall == table.id


def hidden(*cells):
    cells = [new_markdown_cell("> **Predict.** Which?"), *cells]
    assembling.mark_answers(cells)
    return [cell.source for cell in cells if "answer" in assembling.tags(cell)]


def test_an_answer_is_the_code_and_the_first_prose_but_no_widget():
    code, prose = new_code_cell, new_markdown_cell
    assert hidden(code("a"), code("labs.alpha()"), prose("b"), code("c"), prose("d")) == ["a", "b"]
    assert hidden(code("a"), prose("b"), code("c", metadata={"tags": ["answer"]})) == ["c"]
    with pytest.raises(ValueError, match="Tag the cells"):
        hidden(prose("## Onward"))
