"""The built notebooks: in step with their sources, and fit to be opened before they are run."""

import re
import subprocess
import sys

import nbformat
import pytest

from adaboost_teach.exercises.verdict import MIME
from adaboost_teach.language import LANGUAGES
from adaboost_teach.site.pages import is_widget
from tools.assembling import tags
from tools.build_notebooks import NOTEBOOKS, WIDGET_VIEW, assemble, built, sources

each_source = pytest.mark.parametrize("source", sources(), ids=lambda source: source.stem)
each_language = pytest.mark.parametrize("code", LANGUAGES)


@each_source
@each_language
def test_a_notebook_is_in_step_with_its_source(source, code):
    def content(notebook):
        return [(cell.cell_type, cell.source, tags(cell)) for cell in notebook.cells]

    saved = nbformat.read(built(source, code), as_version=4)
    assert content(saved) == content(assemble(source, code)), "run tools/build_notebooks.py"


@each_source
@each_language
def test_a_saved_notebook_is_small_clean_and_has_its_stills(source, code):
    text = built(source, code).read_text(encoding="utf-8")
    notebook = nbformat.reads(text, as_version=4)
    assert len(text.encode()) < 1_000_000
    assert WIDGET_VIEW not in text and "widgets" not in notebook.metadata
    assert "nbval-" not in text.lower() and "NBVAL_" not in text and "site-packages" not in text
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        assert cell.execution_count
        for output in cell.outputs:
            assert output.output_type != "error" and output.get("name") != "stderr"
            assert not is_widget(output) or "image/png" in output.data
        if "stub" in tags(cell):
            assert cell.outputs[-1].data[MIME]["status"] == "not attempted"


@each_source
def test_links_between_notebooks_lead_somewhere(source):
    links = re.findall(r"\]\((?!http|#)([^)#\s]+\.\w+)", source.read_text(encoding="utf-8"))
    assert [link for link in links if not (NOTEBOOKS / link).exists()] == []


def test_no_released_exercise_is_lost_or_loses_its_check():
    """Learners' saved work and their marks refer to these numbers."""
    counts = [6, 5, 8, 5, 5, 6, 5, 5, 5, 5, 5, 5, 5, 5, 7, 5]
    explained = [
        "1.6",
        "2.5",
        "3.8",
        "4.5",
        "5.5",
        "6.6",
        "7.5",
        "8.5",
        "9.5",
        "10.5",
        "11.5",
        "12.5",
        "13.5",
        "14.5",
        "15.7",
        "16.5",
    ]
    cells = [cell for source in sources() for cell in assemble(source).cells]
    for lesson, count in enumerate(counts, 1):
        for name in (f"{lesson}.{k}" for k in range(1, count + 1)):
            parts = {tag for c in cells if c.metadata.get("exercise") == name for tag in tags(c)}
            assert {"exercise", "reply" if name in explained else "stub"} <= parts, name


def test_nbval_as_configured_fails_on_a_changed_digit(tmp_path):
    output = nbformat.v4.new_output("stream", text="0.4237\n")
    cell = nbformat.v4.new_code_cell("print(0.4236)", outputs=[output], execution_count=1)
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), tmp_path / "changed.ipynb")
    command = ["-m", "pytest", "-c", "pyproject.toml", "-n0", str(tmp_path / "changed.ipynb")]
    done = subprocess.run([sys.executable, *command], cwd=NOTEBOOKS.parent, capture_output=True)
    assert done.returncode == 1 and b"Cell outputs differ" in done.stdout
