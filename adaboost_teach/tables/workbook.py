"""The records of an Excel sheet, as text, so that they are read just as a CSV file's are."""

import datetime
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import ParseError, fromstring

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ..language import tr
from ..words import sentences
from .delimited import Record, Source
from .limits import MOST_UNPACKED, check_shape
from .words import folded, listed, quoted

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how workbooks begin, whatever their names
FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d+)"[^>/]*><(?!/)')
DAMAGED = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ParseError,
    KeyError,
)


def read_sheet(data: bytes, name: str | None, alone: bool) -> Source:
    """The sheet of this name, or else the first visible one that has columns (or one `alone`)."""
    try:
        archive = _archive(data) if data.startswith(ZIP) else None
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in _titles(book, name):
            if archive:
                _check_extent(archive, title)
            if (sheet := book.get_sheet_by_name(title, load_merged_cells=True)).width > (not alone):
                return Source(_records(sheet), _form(title, book.sheet_names), None)
    except DAMAGED:
        raise ValueError(
            tr("It cannot be opened: is it damaged, or locked with a password?")
        ) from None
    raise ValueError(tr("It is not a table: no sheet that was tried has two columns."))


def _form(title: str, titles: list[str]) -> str:
    others = listed((quoted(other) for other in titles if other != title), either=True)
    return sentences(
        tr("The file is a workbook, and the sheet is {sheet}.", sheet=quoted(title)),
        others and tr("The sheet option can choose {others}.", others=others),
    )


def _archive(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if (size := sum(part.file_size for part in archive.infolist())) > MOST_UNPACKED:
        raise ValueError(
            tr(
                "It unpacks to {size:,} MB, and the limit for a workbook is {most} MB: "
                "save the sheet as CSV.",
                size=size // 10**6,
                most=MOST_UNPACKED // 10**6,
            )
        )
    if "xl/workbook.xml" not in archive.namelist() or archive.testzip():  # a part belies its size
        raise ValueError(tr("It is not a table that can be read: save it as .xlsx or as CSV."))
    return archive


def _titles(book: CalamineWorkbook, name: str | None) -> list[str]:
    sheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    if name is None:
        return [about.name for about in sheets if about.visible == SheetVisibleEnum.Visible]
    if titles := [about.name for about in sheets if folded(about.name) == folded(name)]:
        return titles
    known = listed((quoted(about.name) for about in sheets), 20)
    raise ValueError(tr("It has no sheet {sheet}, only {known}.", sheet=quoted(name), known=known))


def _check_extent(archive: zipfile.ZipFile, title: str) -> None:
    """Before calamine makes room for every cell up to a far, stray one."""
    sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
    keys = [v for s in sheets if s.get("name") == title for k, v in s.items() if k.endswith("}id")]
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    for target in (link.get("Target", "") for link in links if link.get("Id") in keys):
        xml = archive.read("xl/" + re.sub("^/?xl/", "", target))
        rows, names = 0, set()
        for name, row in map(re.Match.groups, FILLED_CELL.finditer(xml)):
            rows = max(rows, int(row))
            names.add(name)
        places = (sum((c - 64) * 26**k for k, c in enumerate(name[::-1])) for name in names)
        check_shape(rows, max(places, default=0))


def written(cell: Any) -> str:
    """Durations in seconds, and 1.234 as 1.2340, which no one could take for 1,234."""
    if isinstance(cell, float):
        text = str(cell).removesuffix(".0")
        return f"{text}0" if text[-4:-3] == "." and text[-3:].isdigit() else text
    if isinstance(cell, datetime.time):
        cell = datetime.datetime.combine(datetime.date.min, cell) - datetime.datetime.min
    if isinstance(cell, datetime.timedelta):
        return f"{written(cell.total_seconds())} s"
    return str(cell)


def unpadded(name: str) -> str:
    """A number in the header, without the zero that `written` added."""
    return re.sub(r"^(-?\d+\.\d{3})0$", r"\1", name)


def _records(sheet: Any) -> Iterator[Record]:
    rows = sheet.to_python(skip_empty_area=False)  # so that rows keep Excel's numbers
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        if left == right < len(rows[0]):  # a cell merged downwards speaks for each of its rows
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    for line, row in enumerate(rows, 1):
        if any(map(str.strip, cells := list(map(written, row)))):
            yield line, cells
