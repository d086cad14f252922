"""Numbers, lists and sentences as people write them."""

from collections.abc import Iterable
from typing import Any

from .language import tr_in

SUBSCRIPTS = str.maketrans("0123456789-", "₀₁₂₃₄₅₆₇₈₉₋")
FULL_STOPS = tuple("。！？：；）”")  # each brings its own space


def sub(m: int) -> str:
    """A number as a subscript, for names such as α₁₂."""
    return str(m).translate(SUBSCRIPTS)


def minus(value: Any, form: str = "") -> str:
    """A formatted number with a true minus sign. The form "+.2f" also writes the plus."""
    return format(value, form).replace("-", "−")


def listed(items: Iterable[Any]) -> str:
    return tr_in("between the items of a list", ", ").join(map(str, items))


def sentences(*parts: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    return "".join(p if p.endswith(FULL_STOPS) else f"{p} " for p in parts if p).rstrip()
