"""The records of a text file, each with the line on which it starts."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, tee
from typing import NamedTuple

import chardet

from ..language import later, tr, tr_in
from .words import listed, quoted

# In order of preference: a decimal comma is common in a cell, a tab hardly ever.
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "space": " "}
SEPARATORS["full-width comma"] = "，"  # what a Chinese keyboard types
HEAD = 200  # the separator, the header and the decimal mark are found from this many records
OTHER_FILES = {  # by how they begin
    rb"%PDF-": later("It is a PDF, not a table: export the table as CSV or Excel."),
    rb"\x1f\x8b": later("It is compressed: unpack it first."),
    rb'[\s\[]*\{\s*"|\s*\[\s*\[': later("It is JSON, not a table: save it as CSV."),
    rb"(?i)(\s|%.*)*+@relation\s": later("It is ARFF, Weka's format: save it as CSV."),
}

Record = tuple[int, list[str]]


class Source(NamedTuple):
    """Records that are not blank, a sentence on their form, and the separator if there is one."""

    records: Iterator[Record]
    form: str
    separator: str | None


def separator_words() -> dict[str, str]:
    """What to call each of `SEPARATORS`."""
    return {
        "tab": tr_in("separator", "tab"),
        "semicolon": tr_in("separator", "semicolon"),
        "comma": tr_in("separator", "comma"),
        "bar": tr_in("separator", "bar"),
        "space": tr_in("separator", "space"),
        "full-width comma": tr_in("separator", "full-width comma"),
    }


def read_text(
    data: bytes, encoding: str | None, separator: str | None, alone: bool, notes: list[str]
) -> Source:
    """`alone` allows a file of one column."""
    for start, problem in OTHER_FILES.items():
        if re.match(start, data[: 10**5].removeprefix(b"\xef\xbb\xbf")):
            raise ValueError(tr(problem))
    if separator not in (None, *SEPARATORS):
        raise ValueError(
            tr(
                "The separator must be one of {known}, not {given!r}.",
                known=listed(SEPARATORS),
                given=separator,
            )
        )
    if not encoding:
        era = chardet.EncodingEra.MODERN_WEB
        encoding = chardet.detect(data, encoding_era=era, max_bytes=len(data))["encoding"]
        notes += _doubt(data, encoding)
    lines = _lines(data, encoding)
    head = list(islice(lines, HEAD))
    separator = separator or _separator(head, alone)
    shown = re.sub("^(ascii|utf.*)$", lambda name: name[0].upper(), str(encoding))
    form = tr(
        "The file is text in the {encoding} encoding, with a {separator} between cells.",
        encoding=shown,
        separator=separator_words()[separator],
    )
    return Source(_records(chain(head, lines), SEPARATORS[separator]), form, SEPARATORS[separator])


def _doubt(data: bytes, encoding: str | None) -> Iterator[str]:
    """A few letters can be words in several old encodings, so let the user see them."""
    if encoding is None:
        raise ValueError(
            tr("It is not a table: it holds binary data, or needs the encoding option.")
        )
    if not encoding.lower().startswith("utf") and not data.isascii():
        words = re.findall(r"\w{0,20}[^\0-\x7f]\w*", data[: 10**6].decode(encoding, "ignore"))
        sample = listed(map(quoted, islice(dict.fromkeys(words), 3))) or tr("nothing unusual")
        yield tr(
            "The encoding was guessed, and gives {sample}. If wrong, set the encoding option.",
            sample=sample,
        )


def _lines(data: bytes, encoding: str | None) -> Iterator[str]:
    try:
        file = io.TextIOWrapper(io.BytesIO(data), encoding, newline="")
        yield file.readline().removeprefix("\ufeff")
        yield from file
    except LookupError:
        raise ValueError(tr("There is no text encoding called {name!r}.", name=encoding)) from None
    except UnicodeError:
        raise ValueError(
            tr("It is not {name} text: set the encoding option.", name=encoding)
        ) from None


def _separator(head: list[str], alone: bool) -> str:
    """The one that cuts most records into the same number of cells. Prose has spaces too."""

    def regularity(name: str) -> int:
        cells = csv.reader(head, delimiter=SEPARATORS[name], skipinitialspace=True)
        try:
            widths = Counter(map(len, cells))
        except csv.Error:  # a cell of more than 128 kB
            return 0
        most = max((count for width, count in widths.items() if width > 1), default=0)
        return most if most > 0.4 * (widths.total() - widths[0]) and name != "space" else 0

    best = max(SEPARATORS, key=regularity)
    if alone and not any(SEPARATORS[best] in line for line in head[:1]):
        return "tab"
    if not regularity(best):
        raise ValueError(
            tr(
                "It is not a table: no commas, semicolons or tabs divide its lines into columns. "
                'If spaces do, set the separator option to "space".'
            )
        )
    return best


def _records(lines: Iterable[str], separator: str) -> Iterator[Record]:
    if separator == " ":  # columns that are lined up may mix spaces with tabs
        lines = (line.expandtabs().strip(" \r\n") + "\n" for line in lines)
    lines, again = tee(lines)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            text = list(islice(again, reader.line_num + 1 - line))
            if len(text) > 1:  # be strict here, or a quote left open would swallow the next rows
                list(csv.reader(text, delimiter=separator, skipinitialspace=True, strict=True))
            if any(map(str.strip, cells)):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise ValueError(
            tr("A quotation mark on line {n} is not closed in its cell.", n=line)
        ) from None
