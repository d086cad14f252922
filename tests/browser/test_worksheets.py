import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from adaboost_teach.language import speaking
from adaboost_teach.worksheets import Practice, documents

STUDENTS = 6


@pytest.fixture(scope="module")
def files():
    title = "Machine Learning, week 3: boosting with paper and pencil"
    with speaking("zh"):
        chinese = documents(STUDENTS, seed=1, title="机器学习第三周" * 4)
    return documents(STUDENTS, seed=1, title=title) | chinese


@pytest.mark.parametrize(
    "name", ["worksheets.html", "key.html", "worksheets.zh.html", "key.zh.html"]
)
def test_each_student_gets_one_page_on_either_paper(browser, files, name):
    page = browser.new_page()
    page.set_content(files[name])
    assert page.locator("section.line").count() and page.locator("section.plane").count()
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == STUDENTS
    page.close()


@pytest.mark.parametrize("students", [60, 120])
def test_a_large_class_has_its_answers_on_one_page(browser, students):
    page = browser.new_page()
    page.set_content(documents(students, seed=1, shape="plane")["answers.html"])
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 1
    page.close()


def test_practice_shows_its_picture_in_a_notebook_that_is_neither_trusted_nor_run(lab):
    saved = new_output("display_data", {"text/html": Practice(1)._repr_html_()})
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    notebook = new_notebook(cells=[new_code_cell("problem", outputs=[saved])], metadata=kernel)
    nbformat.write(notebook, lab.folder / "untrusted.ipynb")
    lab.open("untrusted.ipynb")
    assert not lab.page.evaluate("jupyterapp.shell.currentWidget.model.cells.get(0).trusted")
    picture = lab.page.get_by_alt_text("The points of the table")
    assert picture.evaluate("async (img) => (await img.decode(), img.naturalWidth)") > 200
