"""A notebook's code: which cells must run for some of them to work, and what a solution holds."""

import re
import symtable
from collections.abc import Collection, Sequence
from typing import NamedTuple


class Script(NamedTuple):
    """A notebook's code, cell by cell, and the numbers of the cells that are wanted."""

    cells: Sequence[str]
    wanted: Collection[int]


def needed(script: Script) -> list[int]:
    """The wanted cells, and those that give a value to a name that a needed cell uses.

    That is enough because no cell of a lesson changes an object that another cell made.
    """
    numbers: list[int] = []
    used: set[str] = set()
    for number, code in reversed(list(enumerate(script.cells))):
        try:
            cell = symtable.symtable(code, "cell", "exec")
        except (SyntaxError, ValueError):  # a learner's slip, or IPython's %magic
            if number in script.wanted:  # there is no telling what it uses
                return [k for k in range(number + 1) if script.cells[k]] + numbers[::-1]
            continue
        bound = {s.get_name() for s in cell.get_symbols() if s.is_assigned() or s.is_imported()}
        if number in script.wanted or bound & used:
            numbers.append(number)
            used |= _globals(cell)
    return numbers[::-1]


def solution_code(markdown: str) -> str:
    """The first block of Python in a worked solution. One in words alone has none."""
    block = re.search(r"```python\n(.*?)```", markdown, re.DOTALL)
    return block[1] if block else ""


def _globals(scope: symtable.SymbolTable) -> set[str]:
    """The lesson's names that this code uses, in its functions too."""
    names = {s.get_name() for s in scope.get_symbols() if s.is_global() and s.is_referenced()}
    return names.union(*map(_globals, scope.get_children()))
