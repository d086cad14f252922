"""The same round in one or more versions by name, such as "exact" and "book", side by side."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from ...document import Formula
from ...language import tr

if TYPE_CHECKING:
    from ..steps import Step

T = TypeVar("T")
Versions = Mapping[str, "Step"]
Runs = Mapping[str, Sequence["Step"]]


def first(versions: Mapping[str, T]) -> T:
    return next(iter(versions.values()))


def rows(versions: Versions, label: str, of: Callable[["Step"], Iterable[str]]) -> list[list[str]]:
    """A row of a table for each version that differs."""
    found = _merged({name: tuple(of(step)) for name, step in versions.items()})
    return [[labelled(label, name), *row] for name, row in found.items()]


def formulas(versions: Mapping[str, Formula]) -> list[Formula]:
    """A line for each version that differs."""
    return [
        _named(line, tr("{version}: ", version=name)) if name else line
        for name, line in _merged(versions).items()
    ]


def _named(line: Formula, name: str) -> Formula:
    return Formula(name + line.text, rf"\textrm{{{name}}}{line.tex}")


def labelled(label: str, version: str) -> str:
    return tr("{label}, {version}", label=label, version=version) if version else label


def _merged(versions: Mapping[str, T]) -> Mapping[str, T]:
    """Where all versions agree, say it once."""
    distinct = set(versions.values())
    return {"": distinct.pop()} if len(distinct) == 1 else versions
