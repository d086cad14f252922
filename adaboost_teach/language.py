"""The language that the package speaks. English is written in the code; locale/ has the others."""

import gettext
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = {"en": "English", "zh": "中文"}
TAGS = {"en": "en", "zh": "zh-CN"}  # as HTML and JupyterLab name them
LOCALE = Path(__file__).parent / "locale"

_current = "en"


def set_language(code: str) -> None:
    """Give captions, tables, verdicts and errors in English ("en") or Chinese ("zh")."""
    global _current
    if not isinstance(code, str) or code not in LANGUAGES:
        raise ValueError(
            tr(
                "There is no language {code!r}: choose one of {codes}.",
                code=code,
                codes=[*LANGUAGES],
            )
        )
    _current = code


def current() -> str:
    return _current


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = _current
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("messages", LOCALE, [code], fallback=code == "en")


class Message(str):
    """English that remembers its parts, so that `tr` can translate it when it is shown."""

    template: str
    values: dict[str, Any]


def later(message: str, /, **values: Any) -> str:
    """For a constant: the language may change between making it and showing it with `tr`."""
    made = Message(_filled(message, values))
    made.template, made.values = message, values
    return made


def tr(message: str, /, **values: Any) -> str:
    """A message in the current language, with its named values filled in."""
    if isinstance(message, Message):
        values = message.values | values
        message = message.template
    return _filled(message and _catalogue(_current).gettext(message), values)


def tr_in(context: str, message: str, /, **values: Any) -> str:
    """`tr` for a word whose translation depends on where it stands, such as "right"."""
    return _filled(_catalogue(_current).pgettext(context, message), values)


def plural(n: int, one: str, many: str, /, **values: Any) -> str:
    """The whole phrase that suits a count, with {n} and any other named values filled in.

    plural(3, "{n} point is wrong.", "{n} points are wrong.") is "3 points are wrong."
    """
    return _filled(_catalogue(_current).ngettext(one, many, int(n)), values | {"n": f"{n:,}"})


def used_in(script: str) -> dict[str, str]:
    """The translation of each tr("…") in some JavaScript, to send to the page along with it."""
    return {message: tr(message) for message in re.findall(r'\btr\(\s*"([^"\\]+)"', script)}


def _filled(message: str, values: dict[str, Any]) -> str:
    shown = {k: tr(v) if isinstance(v, Message) else v for k, v in values.items()}
    return message.format(**shown) if values else str(message)
