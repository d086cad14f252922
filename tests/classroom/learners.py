"""Notebooks as learners save them."""

import gzip
import json
from pathlib import Path

from adaboost_teach import course
from adaboost_teach.exercises import check
from adaboost_teach.language import speaking

LESSON = course.FIRST_LESSON


def released(name=LESSON):
    """Answered and run with version 0.1, and saved with its pictures cut to one pixel."""
    return gzip.decompress((Path(__file__).parent.parent / "released" / f"{name}.gz").read_bytes())


def cell(notebook, name):
    return next(cell for cell in notebook["cells"] if cell["id"] == name)


def answered(answers, written=None, saved=True, code="en"):
    """Lesson 1, with this code in place of each exercise's `...`."""
    notebook = course.fresh_copy(course.shipped(code)[0].with_name(LESSON))
    for exercise, answer in answers.items():
        stub = cell(notebook, f"stub-{exercise.replace('.', '-')}")
        stub["source"] = course.text(stub).replace("...", answer)
        if saved:
            with speaking(code):
                verdict = check(exercise, eval(answer))
                data = {"text/plain": repr(verdict), **verdict._repr_mimebundle_()}
            stub["outputs"] = [{"output_type": "display_data", "data": data, "metadata": {}}]
    if written:
        cell(notebook, "reply-1-6")["source"].append(f"\n\n{written}")
    return json.dumps(notebook).encode()
