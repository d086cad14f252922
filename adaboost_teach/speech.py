"""`set_language` for a notebook: our messages, and what Jupyter's libraries need to show them."""

import sys
from contextlib import suppress

from . import keyboard, language
from .views.fonts import with_chinese


def set_language(code: str) -> None:
    """Give captions, tables, verdicts and errors in English ("en") or Chinese ("zh").

    With Chinese, your own matplotlib figures and printed DataFrames can show Chinese too.
    """
    language.set_language(code)
    if code != "zh":
        return
    keyboard.watch()
    if pandas := sys.modules.get("pandas"):  # not worth importing for a lesson that has no table
        pandas.set_option("display.unicode.east_asian_width", True)
    with suppress(ImportError):  # a web page has only NumPy
        from matplotlib import rcParams

        rcParams["font.family"] = with_chinese(rcParams["font.family"])
