"""A lab's settings as plain data. A front shows them: controls.py, as ipywidgets."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from ..language import later, tr, tr_in
from ..settings import is_count, is_number, require
from ..words import listed


@dataclass
class Setting:
    kind: Literal["menu", "slider", "switch", "button", "main button"]
    label: str
    options: tuple[tuple[str, Any], ...] = ()  # the words for each value
    value: Any = None
    disabled: bool = False
    shown: bool = True

    @property
    def values(self) -> list[Any]:
        return [value for _, value in self.options]


def require_one_of(values: Sequence[Any], name: str, value: Any) -> None:
    require(value in values, name, tr("one of {choices}", choices=listed(map(repr, values))), value)


def require_between(low: float, high: float, name: str, value: Any) -> None:
    wanted = tr("from {low} to {high}", low=low, high=high)
    require(is_number(value) and low <= value <= high, name, wanted, value)


def menu(label: str, options: Iterable[Any] | Mapping[str, Any], value: Any) -> Setting:
    """A dropdown. A mapping gives the words for each value.

    Its label, as a slider's, comes from `later`: in English it is the argument that an error names.
    """
    pairs = options.items() if isinstance(options, Mapping) else [(o, o) for o in options]
    setting = Setting("menu", tr(label), tuple((str(words), v) for words, v in pairs), value)
    require_one_of(setting.values, label.lower(), value)
    return setting


def slider(label: str, stops: Iterable[float], value: float, form: str = "g") -> Setting:
    """A slider over a few telling values, and the one that the caller asked for."""
    require(is_number(value), label.lower(), tr("a number"), value)
    options = tuple((f"{v:{form}}", v) for v in sorted({*stops, value}))
    return Setting("slider", tr(label), options, value)


def switch(options: Mapping[str, Any], value: Any) -> Setting:
    return Setting("switch", "", tuple(options.items()), value)


def button(label: str, main: bool = False) -> Setting:
    """Pressing it calls the lab's method of the setting's name."""
    return Setting("main button" if main else "button", label)


def rounds(value: int, most: int = 500) -> Setting:
    stops = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500]
    return slider(later("Rounds"), [stop for stop in stops if stop <= most], value)


def depth(value: int | None) -> Setting:
    require(value is None or is_count(value), "depth", tr("None or at least 1"), value)
    depths = {str(d): d for d in sorted({1, 2, 3, 4, 6, value or 1})}
    return menu(later("Depth"), depths | {tr_in("of a tree's depth", "no limit"): 0}, value or 0)


def learning_rate(value: float) -> Setting:
    require(is_number(value) and 0 < value < 2, "learning_rate", tr("above 0 and below 2"), value)
    return slider(later("Learning rate"), [0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 1.9], value)


def noise(value: float) -> Setting:
    require(is_number(value) and 0 <= value <= 1, "noise", tr("a share from 0 to 1"), value)
    return slider(later("Label noise"), [0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4], value, ".0%")
