"""When a learner's result counts as the expected one, and how to show where it does not."""

import math
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from numbers import Integral, Real
from typing import Any

from ..keyboard import as_typed
from ..language import tr

Close = Callable[[float, float], bool]  # is this value near enough to the exact one?
DRIFT = 0.003  # how far rounding on the way can carry a result, as a share of it


def exactly(value: float, exact: float) -> bool:
    return math.isclose(value, exact, rel_tol=1e-7, abs_tol=1e-10)


def computed(value: float, exact: float) -> bool:
    """Code may round its result, or guard a division with 1e-8. What fails shows in four digits."""
    return math.isclose(value, exact, rel_tol=1e-3, abs_tol=1e-4) or value == round(exact, 3)


def rounded(value: float, exact: float, drift: float = 0) -> bool:
    """Written to two significant digits or more. 0.09 is also a fair way to write 1/11."""
    if not (exact and math.isfinite(value) and math.isfinite(exact)):
        return False
    digits = next(n for n in range(2, 18) if float(f"{value:.{n}g}") == value)
    last_place = 10.0 ** (math.floor(math.log10(abs(exact))) + 1 - digits)
    if abs(value - exact) <= last_place / 2 + (drift + 1e-9) * abs(exact):
        return True
    return value == round(exact, 2) and math.isclose(value, exact, rel_tol=0.02)


def drifted(value: float, exact: float) -> bool:
    """Worked out from numbers that were themselves rounded, and then rounded again."""
    return rounded(value, exact, DRIFT)


def same(given: Any, expected: Any, close: Close = computed) -> bool:
    """Compare numbers, words, or sequences of them. A count is never near: it is right or not."""
    given, expected = plain(given), plain(expected)
    if isinstance(expected, list):
        alike = isinstance(given, list) and len(given) == len(expected)
        return alike and all(same(g, e, close) for g, e in zip(given, expected, strict=True))
    if isinstance(expected, str):
        return isinstance(given, str) and _word(given) == _word(expected)
    if expected is None:
        return given is None
    value = None if close is computed and isinstance(given, str) else as_number(given)
    if value is None:
        return False
    if math.isnan(expected):
        return math.isnan(value)
    is_count = isinstance(expected, Integral)
    return exactly(value, expected) or (not is_count and close(value, float(expected)))


def _word(text: str) -> str:
    return as_typed(text).strip().lower()


def as_number(answer: Any) -> float | None:
    """3/14, "3/14", Fraction(3, 14), "0,21" and "21%" are all numbers."""
    try:
        if isinstance(answer, str):
            text = as_typed(answer).replace(",", ".").replace(" ", "")
            return float(Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1))
        return float(answer) if isinstance(answer, Real | Decimal) else None
    except (ValueError, ZeroDivisionError, OverflowError):
        return None


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # NumPy and pandas
        value = value.tolist()
    return list(value) if isinstance(value, tuple | range) else value


def brief(value: Any, digits: int = 4) -> str:
    """A value short enough for a sentence."""
    opening, closing = "()" if isinstance(value, tuple) else "[]"
    value = plain(value)
    if isinstance(value, list):
        shown = [brief(item, digits) for item in value[:10]]
        while len(shown) > 1 and len(", ".join(shown)) > 200:
            shown.pop()
        return opening + ", ".join(shown + ["…"] * (len(shown) < len(value))) + closing
    if isinstance(value, float):
        return f"{value:.{digits}g}"
    return getattr(value, "__name__", None) or repr(value)[:80]


def contrast(given: Any, expected: Any) -> tuple[str, str]:
    """Two unlike values, written so that their difference shows however long or close they are."""
    ours, theirs = plain(expected), plain(given)
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        digits = next((n for n in range(4, 17) if brief(given, n) != brief(expected, n)), 17)
        return brief(given, digits), brief(expected, digits)
    at_a_glance = max(len(ours), len(theirs)) <= 4 and "…" not in brief(ours) + brief(theirs)
    if len(theirs) != len(ours):
        if at_a_glance:
            return brief(given), brief(expected)
        return _with_length(given), _with_length(expected)
    i = next(i for i in range(len(ours)) if not same(theirs[i], ours[i]))
    pair = contrast(theirs[i], ours[i])
    if at_a_glance and pair == (brief(theirs[i]), brief(ours[i])):
        return brief(given), brief(expected)
    return tr("{value} at [{i}]", value=pair[0], i=i), pair[1]


def _with_length(values: Any) -> str:
    return tr("{values} (length {n})", values=brief(values), n=len(values))
