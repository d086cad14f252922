"""What people type that Python cannot read: full-width signs, and formulas as on paper."""

import re
import sys
import unicodedata
from typing import Any

from .language import tr

# The signs that Unicode does not know to be forms of Python's own
TWINS = str.maketrans("。、【】《》“”‘’−–—×÷⁄", ".,[]<>\"\"''---*//")
ON_PAPER = {"ln": "np.log", "log": "np.log", "exp": "np.exp", "sqrt": "np.sqrt"}


def as_typed(text: str) -> str:
    """－０．５, 0。5 and （ｂ） are -0.5, 0.5 and (b)."""
    return unicodedata.normalize("NFKC", text).translate(TWINS)


def advice(error: BaseException | None) -> str:
    """What to type instead, if the error comes of one of those habits. Else ""."""
    if isinstance(error, SyntaxError):
        return _about_a_sign(error)
    unknown = error.name if isinstance(error, NameError) else None
    if (name := re.sub(r"^ln\d+$", "ln", unknown or "")) in ON_PAPER:  # ln3 is ln 3
        return tr(
            "In Python, write {name} x as {function}(x), after `import numpy as np`.",
            name=name,
            function=ON_PAPER[name],
        )
    if isinstance(error, TypeError) and re.search(r"for \^|'bitwise_xor'", str(error)):
        return tr("In Python, ^ is not a power. Write x**2 for x², and np.exp(x) for exp(x).")
    return ""


def _about_a_sign(error: SyntaxError) -> str:
    if code := re.match(r"invalid .*character .*U\+([0-9A-F]+)", str(error.msg)):
        sign = chr(int(code[1], 16))
    elif str(error.msg).startswith("unterminated string"):  # as in "yes”
        sign = next((quote for quote in "”“’‘" if quote in (error.text or "")), "")
    elif re.search(r"\d *% *$", error.text or ""):
        return tr("In Python, % is not a percentage. Write 25% as 0.25.")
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
    if result and (sentence := advice(result.error_before_exec or result.error_in_exec)):
        print(sentence)
