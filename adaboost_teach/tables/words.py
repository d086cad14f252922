"""Small pieces of the sentences that tell users what happened to their table."""

import re
import unicodedata
from collections.abc import Iterable

from .. import words
from ..language import plural, tr, tr_in

UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")


def tidy(cell: str) -> str:
    """A cell as it looks: on one line, with single spaces, and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", cell)).split())


def folded(text: str) -> str:
    """What is left of a name when letter case, letter width and a full stop are ignored."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().removesuffix(".")


def quoted(text: object, whole: bool = False) -> str:
    text = str(text) if whole else tidy(str(text))
    text = text if whole or len(text) <= 50 else f"{text[:49]}…"
    return tr_in("a column's name, or a cell", '"{text}"', text=text)


def listed(things: Iterable[object], most: int = 6, either: bool = False) -> str:
    """a, b and c; or a, b, c and 4 more. With `either`, a, b or c."""
    items = [str(thing) for thing in things]
    if len(items) > most:
        cut = {"some": words.listed(items[: most - 1]), "n": f"{len(items) - most + 1:,}"}
        return tr("{some} or {n} more", **cut) if either else tr("{some} and {n} more", **cut)
    if len(items) < 2:
        return "".join(items)
    parts = {"some": words.listed(items[:-1]), "last": items[-1]}
    return tr("{some} or {last}", **parts) if either else tr("{some} and {last}", **parts)


def at(lines: Iterable[int]) -> str:
    """line 4; or lines 4, 9 and 12."""
    if len(lines := list(lines)) > 5:
        return tr("lines {some} and {n:,} more", some=words.listed(lines[:4]), n=len(lines) - 4)
    return plural(len(lines), "line {lines}", "lines {lines}", lines=listed(lines))
