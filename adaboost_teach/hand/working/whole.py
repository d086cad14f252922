"""A whole calculation: the problem, its rounds, and the final classifier."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...document import Block, Fold, Formula, Heading, Table
from ...language import tr, tr_in
from ...words import sub
from ..numerals import numerals
from ..problem import Problem
from .searching import search
from .updating import MOST_IN_THE_OPEN, numbered, update
from .versions import Runs, Versions, first, formulas, labelled

if TYPE_CHECKING:
    from ..steps import Step

MOST_ROWS_IN_THE_OPEN = 20


def whole_round(versions: Versions) -> list[Block]:
    return [
        Heading(tr("Round {m}", m=first(versions).m)),
        *search(versions),
        *update(versions, fold=True),
    ]


def all_rounds(runs: Runs) -> list[Block]:
    steps = first(runs)
    blocks = _problem(steps[0].problem)
    for versions in zip(*runs.values(), strict=True):
        blocks += whole_round(dict(zip(runs, versions, strict=True)))
    return [*blocks, Heading(tr("The final classifier")), *summary(runs)]


def outline(steps: Sequence[Step], whole: Sequence[Block]) -> list[Block]:
    """Without the folds. One table of the weights makes up for those of the rounds."""
    blocks: list[Block] = [b for b in whole if not isinstance(b, Fold)]
    if (N := len(steps[0].y)) > MOST_IN_THE_OPEN:
        lines = [numbered(N)]
        lines += [[tr("after round {m}", m=s.m), *numerals(s.weights, s.places[1])] for s in steps]
        end = blocks.index(Heading(tr("The final classifier")))
        blocks[end:end] = [Heading(tr("The weights")), Table(lines)]
    return blocks


def summary(runs: Runs) -> list[Block]:
    """One line for each round, then the final classifier."""
    steps = first(runs)
    problem = steps[0].problem
    columns = [
        [tr_in("by hand", "round"), *(str(s.m) for s in steps)],
        [tr_in("by hand", "stump"), *(problem.words(s.stump) for s in steps)],
    ]
    for name, run in runs.items():
        rounded = any(s.places[0] for s in run)
        errors = numerals((s.error for s in run), 4 if rounded else None)
        columns.append([labelled("e", name), *errors])
        columns.append([labelled("α", name), *numerals((s.alpha for s in run), 4)])
    columns.append([tr("ensemble's mistakes"), *(str(len(s.mistakes)) for s in steps)])
    blocks: list[Block] = [Table(list(zip(*columns, strict=True)), align="llr")]
    blocks += formulas({name: _classifier(run) for name, run in runs.items()})
    if not problem.is_signed:
        blocks.append(_signs(problem))
    if 0 in steps[-1].scores:
        blocks.append(
            tr("Where the votes cancel exactly, the answer is {label}.", label=problem.label(-1))
        )
    return blocks


def _classifier(steps: Sequence[Step]) -> Formula:
    text = " + ".join(f"{s.alpha:z.4f} G{sub(s.m)}(x)" for s in steps)
    tex = " + ".join(f"{s.alpha:z.4f}~G_{{{s.m}}}(x)" for s in steps)
    return Formula(f"G(x) = sign[{text}]", rf"G(x) = \mathrm{{sign}}[{tex}]")


def _problem(problem: Problem) -> list[Block]:
    """The table as a book prints it, unless each round shows all of it anyway."""
    N, d = problem.X.shape
    signs: list[Block] = [] if problem.is_signed else [_signs(problem)]
    if d <= 2 and N <= MOST_IN_THE_OPEN:
        return signs
    columns = [numbered(N)]
    columns += [[name, *problem.cells(j)] for j, name in enumerate(problem.names)]
    columns.append([problem.target, *map(problem.label, problem.y)])
    table = Table(list(zip(*columns, strict=True)))
    return [
        table if N <= MOST_ROWS_IN_THE_OPEN else Fold(tr("The {N} points", N=N), [table]),
        *signs,
    ]


def _signs(problem: Problem) -> str:
    return tr(
        "“{plus}” counts as +1, and “{minus}” as −1.",
        plus=problem.label(+1),
        minus=problem.label(-1),
    )
