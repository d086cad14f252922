"""A small table that has a column for each point, as books print one."""

import csv
import io
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from ..language import later, tr
from ..words import sentences
from .delimited import read_text
from .layout import TOTAL
from .reading import Options, Table, load
from .words import folded, quoted
from .workbook import OLD_EXCEL, ZIP, read_sheet

MOST_ROWS = 20  # more than a table to work by hand has features
SIDEWAYS = later("The table was read sideways, so its columns count as lines, one for each point.")


def load_sideways(path: Path, target: str, **how: Any) -> Table | None:
    """The table turned upright, if it is short and `target` begins one of its rows."""
    rows = _first_rows(path, Options(**how))
    if len(rows) > MOST_ROWS:
        return None
    rows = [row for row in rows if sum(map(bool, row)) > 1]  # a title has one cell
    if folded(target) not in map(folded, names := [next(filter(None, row)) for row in rows]):
        return None
    notes = [tr(SIDEWAYS)]
    while TOTAL.fullmatch(last := folded(names[-1])) and last != folded(target):
        notes.append(tr("Skipped the row {name}, which is a total.", name=quoted(names.pop())))
    columns = [column for column in zip_longest(*rows[: len(names)], fillvalue="") if any(column)]
    csv.writer(text := io.StringIO(), delimiter="\t").writerows(columns)
    how |= {"encoding": "utf-8", "sheet": None, "separator": "tab"}
    try:
        table = load(path, text.getvalue().encode(), **how)
    except ValueError as problem:
        raise ValueError(sentences(str(problem), tr(SIDEWAYS))) from None
    return table._replace(notes=[*notes, *table.notes])


def _first_rows(path: Path, options: Options) -> list[Any]:
    """None at all, if the file cannot be read: the upright reading has said why."""
    try:
        data = path.read_bytes()
        if data.startswith((ZIP, OLD_EXCEL)):
            source = read_sheet(data, options.sheet, False)
        else:
            source = read_text(data, options.encoding, options.separator, False, [])
        return [cells for _, cells in islice(source.records, MOST_ROWS + 1)]
    except (ValueError, OSError):
        return []
