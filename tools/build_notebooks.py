"""Rebuild notebooks/*.ipynb from notebooks/source/*.py: all, or those that start as named.

python tools/build_notebooks.py
python tools/build_notebooks.py 01 07
python tools/build_notebooks.py 01 --zh     (one language; every one is built unless you choose)
python tools/build_notebooks.py --slides    (only redo the slide metadata; nothing is run)
"""

import sys
import time
from argparse import ArgumentParser
from itertools import product
from pathlib import Path

import nbformat
from nbclient import NotebookClient

sys.path.insert(0, str(Path(__file__).parent.parent))  # so that it runs as a script too

from adaboost_teach.course import OURS
from adaboost_teach.language import LANGUAGES
from tools import slides
from tools.assembling import cells_of

NOTEBOOKS = Path(__file__).parent.parent / "notebooks"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def sources(prefixes=("",)):
    return [p for p in sorted(NOTEBOOKS.glob("source/*.py")) if p.name.startswith(tuple(prefixes))]


def built(source, code="en"):
    return NOTEBOOKS / ("" if code == "en" else code) / f"{source.stem}.ipynb"


def assemble(source, code="en"):
    """The notebook before it is run."""
    metadata = METADATA | ({} if code == "en" else {OURS: {"language": code}})
    return nbformat.v4.new_notebook(cells=cells_of(source, code), metadata=metadata)


def run(notebook, folder=NOTEBOOKS):
    """Fill in the outputs. Widgets keep their still: a saved view would show 'model not found'."""
    metadata = dict(notebook.metadata)
    NotebookClient(
        notebook,
        timeout=300,
        record_timing=False,
        store_widget_state=False,
        coalesce_streams=True,
        resources={"metadata": {"path": str(folder)}},
    ).execute()
    notebook.metadata = metadata
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)


def save(notebook, target):
    slides.mark(notebook)
    target.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def arguments():
    parser = ArgumentParser(usage=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""])
    parser.add_argument("--slides", action="store_true")
    for code in LANGUAGES:
        parser.add_argument(f"--{code}", action="append_const", const=code, dest="codes")
    return parser.parse_args()


def main(args):
    chosen, codes = sources(args.prefixes), args.codes or LANGUAGES
    if not chosen:
        sys.exit(f"No lesson starts with {' or '.join(args.prefixes)}.")
    chosen.sort(key=lambda source: source.name.startswith("00"))  # it counts the others' exercises
    for code, source in product(codes, chosen):
        target = built(source, code)
        target.parent.mkdir(exist_ok=True)
        if args.slides:
            save(nbformat.read(target, as_version=4), target)
            continue
        start, notebook = time.perf_counter(), assemble(source, code)
        run(notebook, target.parent)
        save(notebook, target)
        seconds, size = time.perf_counter() - start, target.stat().st_size
        print(f"{target.relative_to(NOTEBOOKS)}: {seconds:.1f} s, {size // 1000} kB")


if __name__ == "__main__":
    main(arguments())
