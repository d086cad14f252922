"""`adaboost-teach grade` on 120 answered copies of lesson 1: as saved, and run again.

uv run python benchmarks/marking.py
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from adaboost_teach import course
from adaboost_teach.scripts import solution_code

STUDENTS = 120


def answered():
    """With its pictures, and each solution's code in its stub."""
    notebook = course.read(course.shipped()[0].with_name(course.FIRST_LESSON))
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    for name in (name for name in cells if name.startswith("stub-")):
        solution = course.text(cells[name.replace("stub", "solution")])
        code = solution_code(solution)
        cells[name]["source"] = code + cells[name]["source"][-1]
    return json.dumps(notebook)


def seconds(*command):
    start = time.perf_counter()
    subprocess.run([sys.executable, *command], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "in")).mkdir()
        for k in range(STUDENTS):
            (folder / f"学生_{k}_{course.FIRST_LESSON}").write_text(answered(), encoding="utf-8")
        bare = seconds("-c", "import ipykernel.kernelapp, numpy")
        for options in ([], ["--rerun"]):
            out = Path(scratch, "marks.csv")
            took = seconds("-m", "adaboost_teach", "grade", folder, "--out", out, *options)
            print(
                f"grade {' '.join(options):8} {took:6.1f} s, {took / bare:.1f} × a kernel's imports"
            )
        assert out.read_text("utf-8-sig").count(",1,1,1,1,1,") == STUDENTS
