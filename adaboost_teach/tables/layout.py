"""Where the table is among a file's records: below any title, and above any totals."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ..language import later, tr
from .columns import ERRORS, GAPS
from .delimited import HEAD, Record
from .limits import check_shape
from .numerals import possible_marks, split_unit, to_floats
from .words import at, folded, listed, quoted, tidy

BLANKS = GAPS | ERRORS | {"-", "–", "—"}
TOTAL = re.compile(
    r"(grand |sub-?)?totals?\b.{0,20}|(summary|sum|summe|gesamt|mean|average|median|count|sd|std"
    r"|min(imum)?|max(imum)?|[合总小共] ?计|汇总|总和|平 ?均[值分数]?|均值|最[大小高低][值分]):?"
)
SUBTOTALS = ["Subtotal", "subtotal", "SUBTOTAL", "Sub-total", "Total", "TOTAL", "小计", "合计"]
# What Orange writes under the names: a row of types, then a row of roles.
KINDS = {"c", "d", "s", "continuous", "discrete", "string", "time", "class", "meta", "ignore"}
TEXT = np.dtypes.StringDType()  # a quarter of the memory of as many Python strings


class Grid(NamedTuple):
    """A table's cells, still as text: one row for each of `lines`."""

    names: list[str]
    lines: np.ndarray
    cells: np.ndarray


class Look:
    """What the first rows say of each column, by which to tell data from the rows around it."""

    def __init__(self, rows: list[list[str]]) -> None:
        self.numeric: list[int] = []
        self.repeated: dict[int, Counter[str]] = {}
        self.used = 0
        for j in range(max(map(len, rows))):
            cells = [row[j] for row in rows if j < len(row) and row[j] not in BLANKS]
            self.used += len(cells) > len(rows) / 2
            if sum(split_unit(cell) is not None for cell in cells) >= max(1, len(cells) / 2):
                self.numeric.append(j)
            elif len(counts := Counter(map(folded, cells))) <= len(cells) / 3:
                self.repeated[j] = counts

    def is_wide(self, row: list[str]) -> bool:
        return sum(map(bool, row)) >= max(2, self.used / 2)

    def numbers(self, row: list[str]) -> list[bool]:
        """For each filled cell in a column of numbers, whether it is one."""
        cells = [row[j] for j in self.numeric if j < len(row) and row[j] not in BLANKS]
        return [split_unit(cell) is not None for cell in cells]

    def familiar(self, row: list[str]) -> list[bool]:
        """For each filled cell in a column of categories, whether other rows have it too."""
        filled = [j for j in self.repeated if j < len(row) and row[j] not in BLANKS]
        often = 2 if self.numeric else 3  # with no numbers to go by, a header may pass as data
        return [self.repeated[j][folded(row[j])] >= often for j in filled]

    def is_data(self, row: list[str]) -> bool:
        numbers, familiar = self.numbers(row), self.familiar(row)
        if not self.is_wide(row) or not (numbers or familiar):
            return False
        if numbers:
            return all(numbers) and not self.is_numbered(row)
        return sum(familiar) >= len(familiar) * 2 / 3

    def is_numbered(self, row: list[str]) -> bool:
        """Whether these are names that happen to be numbers: years, wavelengths, or 0, 1, 2."""
        cells = [row[j] for j in self.numeric if j < len(row) and row[j]]
        if len(cells) < 2 or "." not in possible_marks(cells) or any(self.familiar(row)):
            return False
        x = to_floats(cells, ".")
        years = set(x) <= set(range(1900, 2100)) and (np.diff(np.unique(x)) == 1).all()
        counting = len(x) >= 3 and (np.diff(x) == 1).all()
        return bool((years and np.ptp(x)) or counting or (len(x) >= 8 and (np.diff(x) > 0).all()))

    def is_subheader(self, row: list[str], names: list[str]) -> bool:
        """Units or types under the names, or years under a name that spans several columns."""
        numbers = self.numbers(row)
        wordy = (numbers and not any(numbers)) or set(row) <= KINDS | {"", "-", "–"}
        spanned = "" in names[1:] and self.is_numbered([c if c not in names else "" for c in row])
        return bool(spanned or (wordy and not any(self.familiar(row))))


def find_grid(
    records: Iterator[Record], header: bool, expected: list[str], notes: list[str]
) -> Grid:
    """The columns' names and the rows of data. What is passed over is added to `notes`."""
    body = [(line, list(map(tidy, row))) for line, row in islice(records, HEAD)]
    if not body:
        raise ValueError(tr("It is empty."))
    check_shape(0, max(len(row) for _, row in body))
    look = Look([row for _, row in body])
    names = _take_names(body, look, expected, notes) if header else [""] * len(body[0][1])
    usual = Counter(len(row) for _, row in body).most_common(1)[0][0]
    rows = _checked(_without_foot(chain(body, records), look, notes), names, usual)
    return _named(_without_interruptions(_gather(names, rows), notes), notes if header else [])


def _take_names(head: list[Record], look: Look, expected: list[str], notes: list[str]) -> list[str]:
    """Take the header, and all that goes with it, off the top of these records."""
    sure = (i for i, (_, row) in enumerate(head) if expected and set(expected) <= set(row))
    if (top := next(sure, None)) is None:
        top = _header(head, look)
    if top:
        titles, text = at(line for line, _ in head[:top]), _shown(head[0][1])
        notes.append(tr("Skipped {lines}, above the header: {text}.", lines=titles, text=text))
    line, names = head[top]
    del head[: top + 1]
    for name, count in Counter(filter(None, names)).items():
        if count > 1:
            places = listed(j + 1 for j, other in enumerate(names) if other == name)
            problem = later("On line {line}, columns {places} have the same name, {name}.")
            raise ValueError(tr(problem, line=line, places=places, name=quoted(name)))
    if look.is_numbered(names):
        notes.append(
            _about(later("Took the numbers on line {line} as column names: {text}."), (line, names))
        )
    while head and head[0][0] <= line + 2 and look.is_subheader(head[0][1], names):
        note = later("Skipped line {line}, which belongs to the header: {text}.")
        notes.append(_about(note, head.pop(0)))
    if not head:
        raise ValueError(tr("It has a header on line {line}, but no rows below it.", line=line))
    return names


def _header(head: list[Record], look: Look) -> int:
    """Of the records above the first row of data, the one that is most like a row of names."""
    data = [look.is_data(row) for _, row in head] + [True]
    # Two in a row, since an export detail such as "Rows, 30" can look like data too.
    first = next((i for i in range(len(head)) if data[i] and data[i + 1]), min(len(head), 20))
    wide = [i for i in range(first) if look.is_wide(head[i][1]) and not data[i]]
    if not wide and (first := data.index(True)) < len(head):
        problem = later(
            "It has no header: line {line} already holds data ({text}). Put a row of names above "
            "it, or use --no-header (header=False in Python)."
        )
        raise ValueError(_about(problem, head[first]))
    if not wide:
        raise ValueError(tr("It is not a table: no line near its top names two or more columns."))

    def likeness(i: int) -> tuple[bool, int, bool]:
        line, row = head[i]
        words = [c for c in row if c and not c.endswith(":") and split_unit(c) is None]
        # Group names repeat, but one name used twice must not make a row of data the header.
        count = len(words) if len(set(words)) >= len(words) - 1 else len(set(words))
        new = i == wide[0] or sum(look.familiar(row)) <= len(look.repeated) / 4
        after_a_blank = bool(look.numeric) and i > 0 and line > head[i - 1][0] + 1
        return new, count, after_a_blank

    return max(wide, key=likeness)


def _without_foot(records: Iterator[Record], look: Look, notes: list[str]) -> Iterator[Record]:
    """All but the totals and remarks with which the records end."""
    last = list(islice(records, 20))
    for record in records:
        last.append(record)
        yield last.pop(0)
    foot: list[Record] = []
    while len(last) > 1 and _is_foot(list(map(tidy, last[-1][1])), look):
        foot.insert(0, last.pop())
    if len(foot) == 1 and folded(foot[0][1][0]) in ("max", "min"):  # alone, that may be a person
        last.append(foot.pop())
    notes += [_about(later("Skipped line {line}, a total or a remark: {text}."), r) for r in foot]
    yield from last


def _is_foot(row: list[str], look: Look) -> bool:
    filled = [(j, folded(cell)) for j, cell in enumerate(row) if cell not in BLANKS]
    j, first = filled[0] if filled else (0, "0")
    if look.repeated.get(j, Counter())[first] > 1 and first != "summary":
        return False  # "average" may be an ordinary category
    # A film called Total Recall has a genre, as other rows do. A row of totals has none.
    total = TOTAL.fullmatch(first) and not any(look.familiar([*row[:j], "", *row[j + 1 :]]))
    return bool(total or (len(filled) == 1 < look.used and split_unit(first) is None))


def _checked(records: Iterator[Record], names: list[str], usual: int) -> Iterator[Record]:
    """Records cut to the header's width. A cell too many or too few would shift the others."""
    width = len(names)
    named = max((j + 1 for j, name in enumerate(names) if name), default=usual)
    for line, row in records:
        if len(row) != width:
            if len(row) not in (named, max(usual, named)) or any(map(str.strip, row[width:])):
                problem = later(
                    "The table has {width} columns, but line {line} has {n}: "
                    "look for a stray or missing separator in {text}."
                )
                raise ValueError(_about(problem, (line, row), width=width, n=len(row)))
            row = (row + [""] * width)[:width]
        yield line, row


def _gather(names: list[str], records: Iterator[Record]) -> Grid:
    lines: list[int] = []
    blocks = []
    while block := list(islice(records, 1000)):
        lines += [line for line, _ in block]
        check_shape(len(lines), len(names))
        blocks.append(np.array([row for _, row in block], dtype=TEXT))
    return Grid(names, np.array(lines), np.concatenate(blocks))


def _without_interruptions(grid: Grid, notes: list[str]) -> Grid:
    names, lines, cells = grid
    again = np.flatnonzero(cells[:, 0] == names[0])
    again = again[(np.strings.strip(cells[again]) == np.array(names, dtype=TEXT)).all(axis=1)]
    subtotals = np.flatnonzero(np.isin(cells[:, 0], np.array(SUBTOTALS, dtype=TEXT)))
    if len(subtotals) > len(lines) / 10:  # so many are a category
        subtotals = subtotals[:0]
    if len(again) == len(lines):
        raise ValueError(tr("It is not a table: every line is the same."))
    if not len(skip := np.union1d(again, subtotals)):
        return grid
    notes.append(tr("Skipped {lines}: subtotals, or the header again.", lines=at(lines[skip])))
    return Grid(names, np.delete(lines, skip), np.delete(cells, skip, axis=0))


def _named(grid: Grid, notes: list[str]) -> Grid:
    """A column without a name is called by its place, or is left out if it is empty too."""
    names = {}
    for j, name in enumerate(grid.names):
        if not name and (np.strings.strip(grid.cells[:, j]) != "").any():
            name = f"column {j + 1}" + "′" * (f"column {j + 1}" in grid.names)
            notes.append(
                tr("Column {n} has no name, so it is called {name}.", n=j + 1, name=quoted(name))
            )
        if name:
            names[name] = j
    cells = grid.cells if len(names) == len(grid.names) else grid.cells[:, list(names.values())]
    return Grid(list(names), grid.lines, cells)


def _about(message: str, record: Record, **values: int) -> str:
    """Fill in a record's {line} and {text}."""
    return tr(message, line=record[0], text=_shown(record[1]), **values)


def _shown(row: list[str]) -> str:
    return quoted(" | ".join(filter(str.strip, row)))
