"""A small table that has a column for each point, as books print one."""

import csv
import io
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

from .delimited import read_text
from .reading import Options, Table, load
from .words import folded
from .workbook import OLD_EXCEL, ZIP, read_sheet

MOST_ROWS = 20  # more than a table to work by hand has features


def load_sideways(path: Path, target: str, **how: Any) -> Table | None:
    """The table turned upright, if it is short and `target` begins one of its rows."""
    options, data = Options(**how), path.read_bytes()
    if data.startswith((ZIP, OLD_EXCEL)):
        source = read_sheet(data, options.sheet, False)
    else:
        source = read_text(data, options.encoding, options.separator, False, [])
    rows = [cells for _, cells in islice(source.records, MOST_ROWS + 1)]
    if len(rows) > MOST_ROWS:
        return None
    rows = [row for row in rows if sum(map(bool, row)) > 1]  # a title has one cell
    columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    if not columns or folded(target) not in map(folded, columns[0]):
        return None
    csv.writer(text := io.StringIO(), delimiter="\t").writerows(columns)
    how |= {"encoding": "utf-8", "sheet": None, "separator": "tab"}
    return load(path, text.getvalue().encode(), **how)
