"""How the user wants a problem worked: for how long, how rounded, and with which choices made."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any

import numpy as np

from ..language import tr
from ..learners.stump import Rule
from .problem import Problem, number
from .search import CONSTANT, CRITERIA

MOST_ROUNDS, MOST_PLACES = 30, 15


@dataclass(frozen=True)
class Plan:
    """Each sequence has an entry for each of the first rounds."""

    rounds: int | None = None
    places: Sequence[int] = ()  # the last one holds for the rest
    stumps: Sequence[Rule] = ()  # only their questions count
    criterion: str = "error"
    draws: Sequence[tuple[int, ...] | None] = ()

    def places_after(self, m: int) -> int | None:
        return self.places[min(m, len(self.places)) - 1] if self.places else None

    def stump_in(self, m: int) -> Rule | None:
        return self.stumps[m - 1] if m <= len(self.stumps) else None

    def draw_after(self, m: int) -> tuple[int, ...] | None:
        return self.draws[m - 1] if m <= len(self.draws) else None

    @property
    def rounds_given(self) -> int:
        """How many rounds the user's own stumps and draws reach."""
        return max(len(self.stumps), len(self.draws) + bool(self.draws))


def checked_plan(
    problem: Problem, rounds: Any, places: Any, stumps: Any, criterion: Any, draws: Any
) -> Plan:
    check_rounds(rounds, MOST_ROUNDS)
    decimals = [] if places is None else np.atleast_1d(places).tolist()
    if places is not None and not (decimals and all(_whole(p, 1, MOST_PLACES) for p in decimals)):
        raise ValueError(
            tr(
                "places must be whole numbers from 1 to {most_places}, not {places!r}.",
                most_places=MOST_PLACES,
                places=places,
            )
        )
    if criterion not in tuple(CRITERIA):
        raise ValueError(
            tr(
                'criterion must be "error", "gini" or "entropy", not {criterion!r}.',
                criterion=criterion,
            )
        )
    return Plan(
        rounds,
        decimals,
        [_question(problem, stump) for stump in _listed(stumps)],
        criterion,
        [_draw(rows, len(problem.y)) for rows in _listed(draws)],
    )


def check_rounds(rounds: Any, most: int) -> None:
    if rounds is not None and not _whole(rounds, 1, most):
        raise ValueError(
            tr("rounds must be None or from 1 to {most}, not {rounds!r}.", most=most, rounds=rounds)
        )


def _question(problem: Problem, stump: Any) -> Rule:
    if not isinstance(stump, tuple | list) or len(stump) != 2:
        raise ValueError(
            tr(
                "stumps must list a pair (column, threshold or category) for each round, such "
                "as [({name!r}, 2.5)], but it holds {stump!r}.",
                name=problem.names[0],
                stump=stump,
            )
        )
    column, value = stump
    if column is None:
        return CONSTANT
    j = _column(problem.names, column)
    name = problem.names[j]
    if j in problem.categories:
        if value not in (known := problem.categories[j]):
            raise ValueError(
                tr(
                    "Column {name!r} has no category {value!r}: it has {known}.",
                    name=name,
                    value=value,
                    known=known,
                )
            )
        return Rule(j, known[known.index(value)], +1, -1, name, equality=True)
    if not math.isfinite(threshold := number(value)):
        raise ValueError(
            tr(
                "Column {name!r} holds numbers, so {value!r} is no threshold for it.",
                name=name,
                value=value,
            )
        )
    return Rule(j, threshold, +1, -1, name)


def _column(names: Sequence[str], column: Any) -> int:
    if str(column) in names:
        return names.index(str(column))
    if _whole(column, 0, len(names) - 1):
        return int(column)
    raise ValueError(
        tr(
            "There is no column {column!r}. Give one of {names}, or its position from 0.",
            column=column,
            names=list(names),
        )
    )


def _draw(rows: Any, N: int) -> tuple[int, ...] | None:
    if rows is None:
        return None
    rows = _listed(rows)
    if len(rows) != N or not all(_whole(i, 0, N - 1) for i in rows):
        raise ValueError(
            tr(
                "draws must hold a list for each round, of {N} row numbers from 0 to {last}, "
                "but it holds {rows}.",
                N=N,
                last=N - 1,
                rows=rows,
            )
        )
    return tuple(map(int, rows))


def _listed(values: Any) -> list[Any]:
    if values is None:
        return []
    return list(values) if np.iterable(values) and not isinstance(values, str) else [values]


def _whole(value: Any, least: int, most: int) -> bool:
    return isinstance(value, Integral) and least <= int(value) <= most
