"""A stub as a form: each `...` is a box, and what is typed there becomes Python."""

import ast
import re
from collections.abc import Sequence

from ..keyboard import as_typed
from ..language import tr
from .comparing import as_number

BLANK = "..."


def pieces(code: str) -> list[str]:
    """The code around the boxes. There are none if it has no blank, or asks for a function."""
    nodes = list(ast.walk(ast.parse(code)))
    blanks = sum(isinstance(node, ast.Constant) and node.value is ... for node in nodes)
    is_form = not any(isinstance(node, ast.FunctionDef) for node in nodes)
    return code.split(BLANK) if is_form and 0 < blanks == code.count(BLANK) else []


def filled(code: str, typed: Sequence[str]) -> str:
    """The code with these answers in its blanks. An empty box stays a blank."""
    answers = map(_as_python, typed)
    return re.sub(re.escape(BLANK), lambda _: next(answers, BLANK), code)


def _as_python(typed: str) -> str:
    """Python as it is, and also what people type in a box: b, 21%, 0,25, −1, or a bare list."""
    text = as_typed(typed).strip()
    if letter := re.fullmatch(r"\(?([a-zA-Z])[).]?", text):
        return repr(letter[1])
    if re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3}){2,}", text):
        return text.replace(",", "")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise ValueError(
            tr(
                "{text} can be read in two ways: write {whole} or {decimal}.",
                text=text,
                whole=text.replace(",", ""),
                decimal=text.replace(",", "."),
            )
        )
    if re.fullmatch(r"[-+]?(\d*,\d+|[\d.,]+ ?%)", text) and as_number(text) is not None:
        return repr(as_number(text))
    return f"({text})" if "," in text else text or BLANK  # a bare list stays one argument
