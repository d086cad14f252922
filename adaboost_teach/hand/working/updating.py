"""The second half of a round: e, α and Z, the new weights, the vote so far, and any draw."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

from ...document import Block, Fold, Formula, Table
from ...language import plural
from ...words import minus, sub
from ..numerals import numeral, numerals
from ..problem import Problem
from .versions import Versions, first, formulas, rows

if TYPE_CHECKING:
    from ..steps import Step

MOST_IN_THE_OPEN = 12  # points


def update(versions: Versions, fold: bool = False) -> list[Block]:
    step = first(versions)
    points: list[Block] = [_points(versions)]
    said = [_ensemble_misses(step)]
    marks = ["The marked points are the stump's mistakes."] if step.missed else []
    if fold and len(step.y) > MOST_IN_THE_OPEN:
        points = [Fold("Each point's weight and score", [*points, *marks])]
    else:
        said = marks + said
    return [
        *formulas({name: _formula(s) for name, s in versions.items()}),
        *_remarks(step),
        *points,
        " ".join(said),
        *(_draw(step, step.draw) if step.draw else []),
    ]


def _formula(step: Step) -> Formula:
    k, m, e = step.m, sub(step.m), numeral(step.error, step.places[0])
    alpha, Z = minus(step.alpha, "z.4f"), f"{step.Z:.4f}"
    if step.error == 0:
        return Formula(f"e{m} = 0", f"e_{{{k}}} = 0")
    odds = numeral((1 - step.error) / step.error, step.places[0] and 4)
    return Formula(
        f"e{m} = {e},\u2003α{m} = ½ ln((1 − e)/e) = ½ ln({odds}) = {alpha},\u2003"
        f"Z{m} = 2√(e(1 − e)) = {Z}",
        rf"e_{{{k}}} = {_tex(e)},\quad \alpha_{{{k}}} = \frac12 \ln \frac{{1 - e}}{{e}} = "
        rf"\frac12 \ln {_tex(odds)} = {step.alpha:z.4f},\quad Z_{{{k}}} = 2\sqrt{{e(1 - e)}} = {Z}",
    )


def _tex(number: str) -> str:
    return re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", number)


def _remarks(step: Step) -> list[str]:
    said = []
    if step.error == 0:
        said.append(f"So α{sub(step.m)} would be infinite; {step.alpha:.4f} stands in for it.")
    if step.error == Fraction(1, 2):
        said.append("This stump is no better than a coin, so it changes no weight and no score.")
    if step.error_without_draw is not None:
        said.append(
            "That error is measured on the drawn table. With the weights that the draw replaced, "
            f"the same stump's error would be {numeral(step.error_without_draw)}."
        )
    return said


def _points(versions: Versions) -> Table:
    def scores(step: Step) -> list[str]:
        return [minus(step.scores[i], "+.3f") for i in step.table.origin]

    step = first(versions)
    table, m, d = step.table, sub(step.m), len(step.table.names)
    lines = [["point", *_numbers(range(len(step.y)))]] if _is_numbered(step) else []
    if table is not step.problem:
        lines.append(["copy of point", *_numbers(table.origin)])
    shown = [j for j in range(d) if d <= 2 or j == step.stump.feature]
    lines += [[table.names[j], *table.cells(j)] for j in shown]
    lines.append([table.target, *map(table.label, step.y)])
    lines.append([f"G{m}(x)", *map(table.label, step.stump.predict(step.X))])
    lines += rows(versions, "w before", lambda s: numerals(s.weights_before, s.places[0]))
    lines += rows(versions, "w after", lambda s: numerals(s.weights, s.places[1]))
    return Table(lines + rows(versions, f"f{m}(x)", scores), step.missed)


def _draw(step: Step, draw: Sequence[int]) -> list[Block]:
    N = len(draw)
    ends = [Fraction(0), *accumulate(step.weights)]
    lines = [
        ["point", *_numbers(range(N))],
        ["from", *numerals(ends[:-1], 4)],
        ["to", *numerals(ends[1:], 4)],
        ["times expected", *numerals((N * w for w in step.weights), 2)],
        ["times drawn", *(str(draw.count(i)) for i in range(N))],
    ]
    said = [
        f"The draws picked no. {_listed(draw)}. These make the next table, each with weight 1/{N}.",
        "Reweighting would keep every point with its exact weight. A draw matches the weights "
        "only on average, so another draw could lead to other stumps.",
    ]
    if lost := [i for i in range(N) if i not in draw]:
        one = "No. {points} was not drawn, so no later round learns from it."
        many = "No. {points} were not drawn, so no later round learns from them."
        said.append(plural(len(lost), one, many, points=_listed(lost)))
    laid = "With the new weights laid end to end, each random number from 0 to 1 picks a point."
    return [laid, Table(lines), " ".join(said)]


def stump_misses(step: Step) -> str:
    if not step.missed:
        return "It misses no point."
    one, many = "It misses {n} point: {points}.", "It misses {n} points: {points}."
    return plural(len(step.missed), one, many, points=_named(step, step.table, step.missed))


def _ensemble_misses(step: Step) -> str:
    f, points = f"f{sub(step.m)}(x)", _named(step, step.problem, step.mistakes)
    if step.table is step.problem:
        none = f"The ensemble, sign {f}, misses no point."
        one = "The ensemble, sign {f}, misses {n} point: {points}."
        many = "The ensemble, sign {f}, misses {n} points: {points}."
    else:
        none = f"The ensemble, sign {f}, misses no point of the first table."
        one = "The ensemble, sign {f}, misses {n} point of the first table: {points}."
        many = "The ensemble, sign {f}, misses {n} points of the first table: {points}."
    return plural(len(step.mistakes), one, many, f=f, points=points) if step.mistakes else none


def _is_numbered(step: Step) -> bool:
    """On a line, a point goes by its x, unless two have the same or there are draws to follow."""
    table = step.table
    distinct = len(table.names) == 1 and len(set(table.cells(0))) == len(table.y)
    return not distinct or bool(step.draw) or table is not step.problem


def _named(step: Step, table: Problem, points: Sequence[int]) -> str:
    if _is_numbered(step):
        return f"no. {_listed(points)}"
    return f"{table.names[0]} = {', '.join(table.cells(0)[i] for i in points)}"


def _numbers(points: Iterable[int]) -> list[str]:
    """Python counts from 0, and books from 1."""
    return [str(i + 1) for i in points]


def _listed(points: Iterable[int]) -> str:
    return ", ".join(_numbers(points))
