"""What a Chinese input method types: full-width digits and signs, which look like ours."""

import re
import sys
import unicodedata
from typing import Any

from .language import tr

# The signs that Unicode does not know to be forms of Python's own
TWINS = str.maketrans("。、【】《》“”‘’−–—×÷⁄", ".,[]<>\"\"''---*//")


def as_typed(text: str) -> str:
    """－０．５, 0。5 and （ｂ） are -0.5, 0.5 and (b)."""
    return unicodedata.normalize("NFKC", text).translate(TWINS)


def advice(error: BaseException | None) -> str:
    """What to type instead, if Python refused a sign that looks like one of its own. Else ""."""
    if not isinstance(error, SyntaxError):
        return ""
    if code := re.match(r"invalid .*character .*U\+([0-9A-F]+)", str(error.msg)):
        sign = chr(int(code[1], 16))
    elif str(error.msg).startswith("unterminated string"):  # as in "yes”
        sign = next((quote for quote in "”“’‘" if quote in (error.text or "")), "")
    else:
        return ""
    wanted = as_typed(sign)
    if wanted == " ":
        return tr(
            "This line holds a space that Python cannot read, such as a full-width one. Switch "
            "your input method to English, and type the line's spaces again."
        )
    if not (wanted and wanted.isascii()) or unicodedata.category(sign) == "No":  # x² is not x2
        return ""
    return tr(
        "Python cannot read {sign} in code: type {wanted} instead. If you use a Chinese input "
        "method, switch it to English first.",
        sign=sign,
        wanted=wanted,
    )


def watch() -> None:
    """In IPython, add the `advice` under any traceback that has one. Elsewhere, do nothing."""
    if (ipython := sys.modules.get("IPython")) and (shell := ipython.get_ipython()):
        shell.events.register("post_run_cell", _advise)  # which keeps no second copy


def _advise(result: Any) -> None:
    if sentence := advice(getattr(result, "error_before_exec", None)):
        print(sentence)
