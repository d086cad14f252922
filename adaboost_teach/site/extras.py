"""The site's own small notebooks: the front page's animation, and the labs with every control."""

from ..course import OURS, Cell, Notebook
from ..language import current, later, tr
from ..views.lab import WIDGET_MARK

STILL = {"metadata": WIDGET_MARK}
LABS = {
    "labs.playground()": later("The playground"),
    "animate(*datasets.toy_plane())": later("Round by round"),
    "labs.weak_learner()": later("Be the weak learner"),
    "labs.alpha()": later("Choose α"),
    "labs.bagging_vs_boosting()": later("Bagging beside boosting"),
    "labs.regression()": later("Regression"),
    "labs.race()": later("The family's race"),
}
OPENING = [
    later("A lesson shows only the controls that its text needs. Here each lab has them all."),
    later(
        "With the keyboard, Tab to a picture: ← and → step, and ↑ and ↓ visit its points. In the "
        "playground, Enter then clicks the point, and Shift with an arrow moves it."
    ),
]
IMPORTS = "from adaboost_teach import animate, datasets, labs\n\n"


def front() -> Notebook:
    return _notebook([_widget(f"{IMPORTS}animate(*datasets.ten_points())")])


def labs() -> Notebook:
    cells = [_prose("\n\n".join(["# " + tr("The labs"), *map(tr, OPENING)]))]
    for k, (code, title) in enumerate(LABS.items()):
        cells += [_prose(f"## {tr(title)}"), _widget(code if k else IMPORTS + code)]
    return _notebook(cells)


def _notebook(cells: list[Cell]) -> Notebook:
    numbered = [cell | {"id": f"cell-{k}", "metadata": {}} for k, cell in enumerate(cells)]
    return {"cells": numbered, "metadata": {OURS: {"language": current()}}}


def _prose(text: str) -> Cell:
    return {"cell_type": "markdown", "source": text}


def _widget(code: str) -> Cell:
    return {"cell_type": "code", "source": code, "outputs": [STILL]}
