"""A small table pasted into a page: worked by hand, and animated."""

import csv
import re
from typing import Any

from ...document import Document
from ...exercises.comparing import as_number
from ...exercises.verdict import Verdict
from ...hand import by_hand
from ...hand.problem import MOST_FEATURES, MOST_POINTS, cell_text, names_the_rows
from ...language import later, tr
from ...learners.names import default_names
from ...views.animation import animate
from ...words import listed

MOST_LETTERS = 100_000
PLAIN = str.maketrans("，；｜\u3000\u00a0", ",;|  ", "\ufeff`")  # whatever parts the cells


def worked(text: str, **choices: str) -> list[Any]:
    """How the table was read, its animation and its working. Or what to mend."""
    try:
        return _worked(text, **choices)
    except (ValueError, csv.Error) as problem:
        return [Verdict("not attempted", str(problem))]


def _worked(
    text: str,
    across: str = "",
    keep: str = "",
    target: str = "",
    positive: str = "",
    rounds: str = "",
    criterion: str = "error",
) -> list[Any]:
    X = columns(text, bool(across))
    name = _named(target, list(X), later('The table has no column "{wanted}". It has {choices}.'))
    y, notes = X.pop(name), []
    if len(X) > 1 and not keep and names_the_rows(first := next(iter(X)), X[first]):
        del X[first]
        notes.append(
            tr(
                'Left out "{name}", which seems only to name the points. A box above keeps it.',
                name=first,
            )
        )
    labels = {cell_text(label): label for label in y}
    if len(labels) != 2:
        raise ValueError(
            tr(
                'The labels must take two values, and "{name}" takes {n}. Say which column '
                "holds them, or tick the box if each point is a column.",
                name=name,
                n=len(labels),
            )
        )
    unknown = later('No label is "{wanted}". They are {choices}.')
    plus = positive.strip() and labels[_named(cell_text(_value(positive)), list(labels), unknown)]
    options: dict[str, Any] = {"positive": None if plus == "" else plus, "criterion": criterion}
    steps = by_hand(X, y, int(rounds) if rounds else None, **options)
    read = tr(
        "Read {n} points. Labels: {name}. Features: {features}.",
        n=len(y),
        name=name,
        features=listed(X),
    )
    lab = vars(animate)["plain"](X, y, len(steps) if rounds else None, controls=False, **options)
    return [Document([read, *notes]), lab, steps]


def _named(wanted: str, choices: list[str], unknown: str) -> str:
    """The choice with this name in any case. With no name, the last."""
    if (wanted := wanted.strip()) in choices or not wanted:
        return wanted or choices[-1]
    if alike := [choice for choice in choices if choice.casefold() == wanted.casefold()]:
        return alike[0]
    raise ValueError(tr(unknown, wanted=wanted, choices=listed(choices)))


def columns(text: str, across: bool = False) -> dict[str, list[Any]]:
    """Each column by name. `across` is for a table with a column for each point, as in books."""
    rows = _rows(text)
    rows = list(map(list, zip(*rows, strict=True))) if across else rows
    if len(rows) < 2 or len(rows[0]) < 2:
        raise ValueError(tr("A table needs at least two points, a feature and the labels."))
    if len(rows) > MOST_POINTS + 1 or len(rows[0]) > MOST_FEATURES + 2:
        raise ValueError(
            tr(
                "By hand, the limit is {points} points and {features} features, and this table is "
                "{rows:,} × {columns:,}. If each point is a column, tick the box.",
                points=MOST_POINTS,
                features=MOST_FEATURES,
                rows=len(rows),
                columns=len(rows[0]),
            )
        )
    head, *body = rows
    if not _has_names(rows):
        head, body = [*default_names(len(head) - 1), "y"], rows
    head = [name or tr("column {j}", j=j + 1) for j, name in enumerate(head)]
    if twice := [name for name in head if head.count(name) > 1]:
        raise ValueError(tr('Two columns are called "{name}". Rename one of them.', name=twice[0]))
    return {name: _column(name, [row[j] for row in body]) for j, name in enumerate(head)}


def _has_names(rows: list[list[str]]) -> bool:
    """A word over a number is a name. Failing that, a name is a word that does not come again."""
    if any(_is_number(below) > _is_number(top) for top, below in zip(*rows[:2], strict=True)):
        return True
    return not any(_is_number(top) or top in rest for top, *rest in zip(*rows, strict=True))


def _rows(text: str) -> list[list[str]]:
    """Cells from a spreadsheet, a CSV file, a Markdown table or a page of a book."""
    if len(text) > MOST_LETTERS:
        raise ValueError(
            tr("By hand, the limit is {n} points. Paste a part of the table.", n=MOST_POINTS)
        )
    lines = text.translate(PLAIN).splitlines()
    lines = [line for line in lines if re.search(r"[^\s|:,;-]", line)]  # not a rule or a gap
    separator = next((s for s in "\t|;," if lines and s in lines[0]), " ")
    if separator in "| ":
        lines = [line.strip().strip("|") for line in lines]
    cells = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows = [[cell.strip() for cell in row] for row in cells]
    for number, row in enumerate(rows, start=1):
        if len(row) != len(rows[0]):
            raise ValueError(
                tr(
                    "Rows 1 and {row} differ in their number of cells: {first} and {other}. "
                    "Paste only the table, with a value in every cell.",
                    row=number,
                    first=len(rows[0]),
                    other=len(row),
                )
            )
    kept = [j for j, column in enumerate(zip(*rows, strict=True)) if any(column)]
    return [[row[j] for j in kept] for row in rows]


def _column(name: str, cells: list[str]) -> list[Any]:
    """All numbers, or all words."""
    if "" in cells:
        raise ValueError(
            tr('"{name}" has no value at point {i}. Fill it in.', name=name, i=cells.index("") + 1)
        )
    words = [cell for cell in cells if not _is_number(cell)]
    if words and len(words) < len(cells):
        raise ValueError(
            tr('"{name}" holds numbers, but also "{word}". Correct that.', name=name, word=words[0])
        )
    if unclear := [cell for cell in cells if re.fullmatch(r"[-+−]?[1-9]\d{0,2},\d{3}", cell)]:
        raise ValueError(
            tr('"{cell}" can be read in two ways. Write it without a comma.', cell=unclear[0])
        )
    spelling = {word.casefold(): word for word in reversed(words)}  # Yes and yes are one
    return [spelling.get(cell.casefold()) or _value(cell) for cell in cells]


def _is_number(cell: str) -> bool:
    return not isinstance(_value(cell), str)


def _value(cell: str) -> Any:
    number = None if re.search(r"[eE][-+]?\d{4}|\d \d", cell) else as_number(cell.replace("–", "-"))
    return cell.strip() if number is None else int(number) if number.is_integer() else number
