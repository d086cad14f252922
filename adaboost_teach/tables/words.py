"""Small pieces of the sentences that tell users what happened to their table."""

import re
import unicodedata
from collections.abc import Iterable

from ..language import plural

UNSEEN = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff]")


def tidy(cell: str) -> str:
    """A cell as it looks: on one line, with single spaces, and nothing invisible."""
    return " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", cell)).split())


def folded(text: str) -> str:
    """What is left of a name when letter case, letter width and a full stop are ignored."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold().removesuffix(".")


def quoted(text: object) -> str:
    text = tidy(str(text))
    return f'"{text}"' if len(text) <= 50 else f'"{text[:49]}…"'


def listed(things: Iterable[object], most: int = 6, last: str = "and") -> str:
    """a, b and c; or a, b, c and 4 more."""
    words = [str(thing) for thing in things]
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1:,} more"]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def at(lines: Iterable[int]) -> str:
    """line 4; or lines 4, 9 and 12."""
    lines = list(lines)
    return plural(len(lines), "line {lines}", "lines {lines}", lines=listed(lines, 5))
