"""What stands on a sheet, a key and the answer list, whichever format prints them."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from ..document import Block, Fold, Formula, Heading, Table, width
from ..hand import Calculation
from ..hand.numerals import numeral
from ..language import later, plural, tr, tr_in
from ..words import sentences, sub
from .own import conventions, needs_constant
from .picture import Mark, drawing, given

GAP = "____"  # to write on
TALL = " "  # an empty cell with room for a fraction; "" has room for a sign
MOST_COLUMNS, MOST_LETTERS = 12, 96  # across a table, after its labels
MOST_ANSWERS = 60  # down a page, which has room for two such lists

FORMULAS = Formula(
    "α = ½ ln((1 − e)/e)\u2003Z = 2√(e(1 − e))\u2003f(x) = Σ α G(x)",
    r"\alpha = \frac12 \ln \frac{1 - e}{e} \qquad Z = 2\sqrt{e(1 - e)} \qquad "
    r"f(x) = \sum \alpha\,G(x)",
)


@dataclass(frozen=True)
class Page:
    header: Sequence[str]  # the title, then notes
    body: Sequence[Block]
    opening: Sequence[Block] = ()  # beside a drawing of the plane, or above one of a line
    marks: Sequence[Mark] = ()
    shape: str = ""  # "line" or "plane"; for the answer list, "narrow" if it has two columns


def sheet(steps: Calculation, header: Sequence[str]) -> Page:
    table, M = steps.problem, len(steps)
    points, N = given(table), len(table.y)
    task = plural(
        M,
        "Run 1 round of AdaBoost on these {N} points, starting from equal weights.",
        "Run {n} rounds of AdaBoost on these {N} points, starting from equal weights.",
        N=N,
    )
    method = tr(
        "Try every threshold halfway between neighbouring values of a feature, facing "
        "either way. Choose the stump G with the least error e, the total weight of the "
        "points that it misses. Keep fractions, or four decimals."
    )
    body: list[Block] = [*_panels(Table([*points, [tr("w at the start"), *[TALL] * N]]))]
    body += _panels(_thresholds(steps))
    for step in steps:
        m, feature = sub(step.m), table.names[0] if len(table.names) == 1 else GAP
        numbers = "\u2003".join(f"{letter}{m} = {GAP * 2}" for letter in "eαZ")
        stump = tr(
            "Round {m}:\u2003G{k} = {gap} if {feature} ≤ {gap}, else {gap}",
            m=step.m,
            k=sub(step.m),
            gap=GAP,
            feature=feature,
        )
        body.append(f"{stump}\u2003{numbers}")
        rows = [[f"G{m}(x)", *[""] * N], [tr("w after"), *[TALL] * N]]
        # The points' names and labels again, near the work. A table in panels needs them each time.
        named = [points[0], points[-1]] if step.m == 1 or len(_panels(Table(points))) > 1 else []
        if step.m == M:
            rows += [[tr("score f{m}(x)", m=m), *[TALL] * N], [tr("its sign, G(x)"), *[""] * N]]
        body += _panels(Table([*named, *rows]))
    vote = " + ".join(f"{GAP * 2} G{sub(step.m)}(x)" for step in steps)
    body.append(
        tr("The final classifier is G(x) = sign[{vote}].\u2003Mistakes: {gap}", vote=vote, gap=GAP)
    )
    opening: list[Block] = [sentences(task, method, *conventions(steps)), FORMULAS, _update()]
    return Page(
        [*header, tr("Name {gap}", gap=GAP * 7)], body, opening, drawing(table), _shape(steps)
    )


def _update() -> Formula:
    words = later("New weight: {new}. Short cut: {wrong} if wrong, {right} if right.")
    text = tr(words, new="w exp(−α y G(x)) / Z", wrong="w/(2e)", right="w/(2(1 − e))")
    tex = tr(
        words,
        new=r"$w \exp(-\alpha y G(x)) / Z$",
        wrong=r"$\frac{w}{2e}$",
        right=r"$\frac{w}{2(1 - e)}$",
    )
    return Formula(text, rf"\mbox{{{tex}}}")


def _thresholds(steps: Calculation) -> Table:
    asked = [steps.problem.question(candidate.stump) for candidate in steps[0].candidates[:-1]]
    asked += [tr("constant vote")] * needs_constant(steps)
    rows = [[tr_in("by hand", "threshold"), *asked]]
    for step in steps:
        rows.append([tr("round {m}: left votes", m=step.m), *[""] * len(asked)])
        rows.append([tr("round {m}: error", m=step.m), *[TALL] * len(asked)])
    return Table(rows)


def key(steps: Calculation, header: Sequence[str]) -> Page:
    body: list[Block] = []
    for step in steps:
        body.append(Heading(tr("Round {m}", m=step.m)))
        body += _for_paper(step.search().blocks() + step.update().blocks())
    marks = drawing(steps.problem, steps)
    return Page(header, body, steps.summary().blocks(), marks, _shape(steps))


def _for_paper(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Fold):
            yield from _for_paper(block.blocks)
        elif isinstance(block, Table):
            yield from _panels(replace(block, rows=list(_with_decimals(block.rows))))
        else:
            yield block


def _with_decimals(rows: Sequence[Sequence[str]]) -> Iterator[Sequence[str]]:
    """Students work in fractions or in decimals, so the key has both."""
    for row in rows:
        yield row
        if all(re.fullmatch(r"\d+/[1-9]\d*", cell) for cell in row[1:]):
            yield [tr("in decimals"), *(numeral(Fraction(cell), 4) for cell in row[1:])]


def answer_list(problems: Sequence[Calculation], header: Sequence[str]) -> Iterator[Page]:
    """A row for each sheet, to mark from."""
    legend = tr("A stump is given by its question and its vote where the answer is yes.")
    head = [
        tr_in("worksheet", "sheet"),
        *(f"{letter}{sub(step.m)}" for step in problems[0] for letter in "Geα"),
    ]
    rows = [[str(number), *_answers(steps)] for number, steps in enumerate(problems, start=1)]
    lists = [Table([head, *rows[k : k + MOST_ANSWERS]]) for k in range(0, len(rows), MOST_ANSWERS)]
    for k in range(0, len(lists), 2):
        yield Page(header, [legend, *lists[k : k + 2]], shape="narrow" * (len(lists) > 1))


def _answers(steps: Calculation) -> Iterator[str]:
    for step in steps:
        G = step.stump
        question = (
            tr_in("worksheet", "always")
            if G.feature is None
            else step.table.question(G).replace(" ≤ ", "≤")
        )
        yield f"{question}: {'+' if G.left > 0 else '−'}"
        yield from (numeral(step.error), numeral(step.alpha, 3))


def _shape(steps: Calculation) -> str:
    return "line" if len(steps.problem.names) == 1 else "plane"


def _panels(table: Table) -> list[Table]:
    """A table too wide for the page goes on below, in parts of equal width."""
    longest = max(
        (width(word) for row in table.rows for cell in row[1:] for word in cell.split()), default=1
    )
    N, most = len(table.rows[0]) - 1, max(1, min(MOST_COLUMNS, MOST_LETTERS // (longest + 1)))
    size = math.ceil(N / math.ceil(N / most))
    return [
        Table(
            [[row[0], *row[1 + k : 1 + k + size]] for row in table.rows],
            [j - k for j in table.marked_columns if k <= j < k + size],
        )
        for k in range(0, N, size)
    ]
