"""From a file to a DataFrame, with a note of everything that was not taken as it stood."""

from collections.abc import Collection, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd

from ..language import tr
from ..settings import require
from . import limits
from .columns import GAPS, Column, Habits
from .delimited import HEAD, read_text
from .layout import Grid, find_grid
from .numerals import possible_marks, split_unit
from .words import folded, listed, quoted
from .workbook import OLD_EXCEL, ZIP, read_sheet, unpadded, written

Readable: TypeAlias = str | PathLike[str] | pd.DataFrame


class Options(NamedTuple):
    """How to read a file. None leaves it to the file."""

    encoding: str | None = None
    sheet: str | None = None  # of a workbook
    separator: str | None = None  # "comma", "semicolon", "tab", "bar" or "space"
    header: bool = True  # False if no row holds the columns' names
    decimal: str | None = None  # "." or ",", for when nothing tells what 1,234 means
    missing: Collection[str] = ()  # more cells to read as gaps, such as "unknown" or "-999"
    drop: Collection[str] = ()  # columns to leave out


class Table(NamedTuple):
    """`frame` is indexed by each row's line in the file, or its row number in Excel."""

    name: str
    form: str
    frame: pd.DataFrame
    notes: list[str]
    dropped: pd.DataFrame  # the columns that the drop option kept out of `frame`
    grid: Grid  # every cell as it was written
    options: Options
    habits: Habits
    units: dict[str, str | None]  # "" for bare numbers, and None for text


def read_table(path: Readable, encoding: str | None = None, **options: Any) -> pd.DataFrame:
    """A CSV, TSV or Excel file as a DataFrame of numbers and text, with NaN for what is missing.

    `attrs["notes"]` says how the file was read and what was changed. Where a file could be read in
    two ways, a ValueError names the line. `tables.Options` lists the options.
    """
    table = load(path, encoding=encoding, **options)
    frame = table.frame.reset_index(drop=True)
    frame.attrs["notes"] = [table.form, *table.notes]
    return frame


def load(path: Readable, data: bytes | None = None, like: Table | None = None, **how: Any) -> Table:
    """As `read_table`, but with line numbers. An upload gives its name and its `data`.

    With `like`, the file must have that table's columns, and they are read as they were there.
    """
    options = like.options._replace(sheet=None, drop=()) if like else Options(**how)
    decimal, expected, notes = options.decimal, list(like.frame) if like else [], list[str]()
    require(decimal in (None, ".", ","), "decimal", listed(map(quoted, ".,"), either=True), decimal)
    name = tr("the DataFrame") if isinstance(path, pd.DataFrame) else Path(path).name
    # A name that the locale cannot decode arrives as escaped bytes, which no page can hold.
    name = name.encode(errors="surrogateescape").decode(errors="replace")
    try:
        if isinstance(path, pd.DataFrame):
            grid, form = _as_text(path), tr("Lines are counted from 0.")
            separator, decimal = None, "."
        else:
            data = _bytes(Path(path).expanduser()) if data is None else data
            grid, form, separator = _grid(data, options, expected, notes)
        marks = _decimal_marks(grid) or (like.habits.marks if like else set())
        habits = Habits(separator, marks, decimal, several(options.missing))
        dropped = list({find_column(grid.names, each): 0 for each in several(options.drop)})
        needed = {find_column(grid.names, n): like.units[n] for n in expected} if like else {}
        spare = [n for n in grid.names if n not in needed] if like else dropped
        frame, units = _columns(grid, habits, needed, spare, notes)
    except ValueError as problem:
        raise ValueError(tr("Cannot read {name}. {problem}", name=name, problem=problem)) from None
    frame = frame if like else _without_sums(frame, notes)
    kept = frame.drop(columns=dropped)
    return Table(name, form, kept, notes, frame[dropped], grid, options, habits, units)


def _grid(
    data: bytes, how: Options, expected: list[str], notes: list[str]
) -> tuple[Grid, str, Any]:
    if not data or data.isspace():
        raise ValueError(tr("It is empty."))
    excel, alone = data.startswith((ZIP, OLD_EXCEL)), len(expected) == 1
    if excel:
        source = read_sheet(data, how.sheet, alone)
    else:
        source = read_text(data, how.encoding, how.separator, alone, notes)
    grid = find_grid(source.records, how.header, expected, notes)
    names = list(map(unpadded, grid.names)) if excel else grid.names
    return grid._replace(names=names), source.form, source.separator


def _as_text(frame: pd.DataFrame) -> Grid:
    """A DataFrame has no layout to find, but its cells are read as a file's are."""
    names = [str(name) for name in frame.columns]
    if frame.empty or len(set(names)) < len(names):
        raise ValueError(tr("It needs at least one row, and a different name for each column."))
    cells = frame.astype(object).where(frame.notna(), "").map(written)
    return Grid(names, np.arange(len(frame)), cells.to_numpy())


def several(texts: Any) -> list[str]:
    """An option that takes a list also takes one value, which must not be split into letters."""
    return [str(texts)] if np.isscalar(texts) else [str(text) for text in texts]


def find_column(names: Iterable[str], wanted: str) -> str:
    """The column that a user means, whatever its letter case, spaces and underscores."""
    names = list(names)
    if wanted in names:
        return wanted
    key = folded(wanted).replace("_", " ")
    close = [name for name in names if folded(name).replace("_", " ") in (key, f"column {key}")]
    if not close and (bare := wanted.strip("“”‘’'")) != wanted:  # quotes that a shell leaves on
        return find_column(names, bare)
    if len(close) != 1:
        known = listed((quoted(name, whole=True) for name in close or names), 60)  # to be copied
        raise ValueError(
            tr("There is no column {name} among {known}.", name=quoted(wanted), known=known)
        )
    return close[0]


def _bytes(path: Path) -> bytes:
    if path.is_dir():
        raise ValueError(tr("It is a folder, not a file."))
    if not path.exists():
        raise FileNotFoundError(tr("There is no file {path}.", path=path))
    if path.stat().st_size > limits.MOST_BYTES:
        raise ValueError(
            tr("It is larger than the limit of {n:,} MB.", n=limits.MOST_BYTES // 10**6)
        )
    return path.read_bytes()


def _decimal_marks(grid: Grid) -> set[str]:
    """The marks that some column of numbers leaves in no doubt."""
    columns = ([split_unit(cell) for cell in cells] for cells in grid.cells[:HEAD].T)
    return {possible_marks([two[0] for two in column if two]) for column in columns} & {".", ","}


def _columns(
    grid: Grid, habits: Habits, needed: Mapping[str, Any], spare: list[str], notes: list[str]
) -> tuple[pd.DataFrame, dict[str, str | None]]:
    """Each column's values and unit. A needed one has its unit given; a spare one never fails."""
    values, units, met = {}, {}, set()
    for name, cells in zip(grid.names, grid.cells.T, strict=True):
        column = Column(name, cells, grid.lines, habits)
        try:
            values[name] = column.values(needed[name] is not None if name in needed else None)
        except ValueError:
            if name not in spare:
                raise
            values[name] = column.values(numeric=False)
        units[name] = column.unit if column.numeric else None
        if units[name] and needed.get(name, units[name]) != units[name]:
            named = {"column": quoted(name), "unit": quoted(units[name])}
            raise ValueError(tr("Column {column} has a new unit, {unit}.", **named))
        met |= column.matched
        notes += [] if name in spare else column.notes
    if habits.marks == {","} and not needed:
        notes.append(tr("Read commas as decimal marks."))
    if gaps := sorted(met & GAPS - {""}):
        notes.append(tr("Read {cells} as missing.", cells=listed(map(quoted, gaps))))
    if (unmatched := listed(map(quoted, sorted(set(habits.missing) - met)))) and not needed:
        notes.append(tr("No cell matches {cells}, named as missing.", cells=unmatched))
    return pd.DataFrame(values, pd.Index(grid.lines, name="line")), units


def _without_sums(frame: pd.DataFrame, notes: list[str]) -> pd.DataFrame:
    """Drop a last row that has no label to say so, but holds the sums of the rows above."""
    numbers = frame.select_dtypes("number")
    above, last = numbers.iloc[:-1], numbers.iloc[-1]
    telling = last.notna() & (last.abs() > 2 * above.abs().max())
    is_sum = telling & np.isclose(above.sum(), last, rtol=1e-4, atol=0)
    if not is_sum.any() or is_sum.sum() < last.notna().sum() / 2:
        return frame
    line = frame.index[-1]
    notes.append(tr("Skipped line {n}, a row of totals: it holds the columns' sums.", n=line))
    return frame.iloc[:-1]
