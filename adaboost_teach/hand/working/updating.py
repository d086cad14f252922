"""The second half of a round: e, α and Z, the new weights, the vote so far, and any draw."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import TYPE_CHECKING

from ...document import Block, Fold, Formula, Table
from ...language import plural, tr, tr_in
from ...words import listed, minus, sentences, sub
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
    marks = [tr("The marked points are the stump's mistakes.")] if step.missed else []
    if fold and len(step.y) > MOST_IN_THE_OPEN:
        points = [Fold(tr("Each point's weight and score"), [*points, *marks])]
    else:
        said = marks + said
    return [
        *formulas({name: _formula(s) for name, s in versions.items()}),
        *_remarks(step),
        *points,
        sentences(*said),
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
        said.append(
            tr(
                "So α{m} would be infinite; {alpha:.4f} stands in for it.",
                m=sub(step.m),
                alpha=step.alpha,
            )
        )
    if step.error == Fraction(1, 2):
        said.append(
            tr("This stump is no better than a coin, so it changes no weight and no score.")
        )
    if step.error_without_draw is not None:
        said.append(
            tr(
                "That error is measured on the drawn table. With the weights that the draw "
                "replaced, the same stump's error would be {e}.",
                e=numeral(step.error_without_draw),
            )
        )
    return said


def _points(versions: Versions) -> Table:
    def scores(step: Step) -> list[str]:
        return [minus(step.scores[i], "+.3f") for i in step.table.origin]

    step = first(versions)
    table, m, d = step.table, sub(step.m), len(step.table.names)
    lines = [numbered(len(step.y))] if _is_numbered(step) else []
    if table is not step.problem:
        lines.append([tr("copy of point"), *_numbers(table.origin)])
    shown = [j for j in range(d) if d <= 2 or j == step.stump.feature]
    lines += [[table.names[j], *table.cells(j)] for j in shown]
    lines.append([table.target, *map(table.label, step.y)])
    lines.append([f"G{m}(x)", *map(table.label, step.stump.predict(step.X))])
    lines += rows(versions, tr("w before"), lambda s: numerals(s.weights_before, s.places[0]))
    lines += rows(versions, tr("w after"), lambda s: numerals(s.weights, s.places[1]))
    return Table(lines + rows(versions, f"f{m}(x)", scores), step.missed)


def _draw(step: Step, draw: Sequence[int]) -> list[Block]:
    N = len(draw)
    ends = [Fraction(0), *accumulate(step.weights)]
    lines = [
        numbered(N),
        [tr_in("by hand", "from"), *numerals(ends[:-1], 4)],
        [tr_in("by hand", "to"), *numerals(ends[1:], 4)],
        [tr("times expected"), *numerals((N * w for w in step.weights), 2)],
        [tr("times drawn"), *(str(draw.count(i)) for i in range(N))],
    ]
    said = [
        tr(
            "The draws picked no. {points}. These make the next table, each with weight 1/{N}.",
            points=_listed(draw),
            N=N,
        ),
        tr(
            "Reweighting would keep every point with its exact weight. A draw matches the "
            "weights only on average, so another draw could lead to other stumps."
        ),
    ]
    if lost := [i for i in range(N) if i not in draw]:
        said.append(
            plural(
                len(lost),
                "No. {points} was not drawn, so no later round learns from it.",
                "No. {points} were not drawn, so no later round learns from them.",
                points=_listed(lost),
            )
        )
    laid = tr("With the new weights laid end to end, each random number from 0 to 1 picks a point.")
    return [laid, Table(lines), sentences(*said)]


def stump_misses(step: Step) -> str:
    if not step.missed:
        return tr("It misses no point.")
    n, points = len(step.missed), _named(step, step.table, step.missed)
    return plural(
        n, "It misses {n} point: {points}.", "It misses {n} points: {points}.", points=points
    )


def _ensemble_misses(step: Step) -> str:
    f, points = f"f{sub(step.m)}(x)", _named(step, step.problem, step.mistakes)
    if step.table is step.problem:
        if not step.mistakes:
            return tr("The ensemble, sign {f}, misses no point.", f=f)
        return plural(
            len(step.mistakes),
            "The ensemble, sign {f}, misses {n} point: {points}.",
            "The ensemble, sign {f}, misses {n} points: {points}.",
            f=f,
            points=points,
        )
    if not step.mistakes:
        return tr("The ensemble, sign {f}, misses no point of the first table.", f=f)
    return plural(
        len(step.mistakes),
        "The ensemble, sign {f}, misses {n} point of the first table: {points}.",
        "The ensemble, sign {f}, misses {n} points of the first table: {points}.",
        f=f,
        points=points,
    )


def _is_numbered(step: Step) -> bool:
    """Draws are followed by number, even where x would tell the points apart."""
    return not step.table.goes_by_x or bool(step.draw) or step.table is not step.problem


def _named(step: Step, table: Problem, points: Sequence[int]) -> str:
    if _is_numbered(step):
        return tr("no. {points}", points=_listed(points))
    cells = table.cells(0)
    return f"{table.names[0]} = {listed(cells[i] for i in points)}"


def numbered(N: int) -> list[str]:
    """The row, or the column, that numbers N points."""
    return [tr_in("by hand", "point"), *_numbers(range(N))]


def _numbers(points: Iterable[int]) -> list[str]:
    """Python counts from 0, and books from 1."""
    return [str(i + 1) for i in points]


def _listed(points: Iterable[int]) -> str:
    return listed(_numbers(points))
