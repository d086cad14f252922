"""The first half of a round: every candidate, and why one was chosen."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...document import Block, Fold, Table
from ...language import tr, tr_in
from ...learners.names import shown
from ...words import listed, sentences, sub
from ..numerals import numeral, numerals
from ..search import IMPURITIES, Candidate, goes_left, winners
from .updating import stump_misses
from .versions import Versions, first, rows

if TYPE_CHECKING:
    from ..steps import Step

MOST_IN_THE_OPEN, MOST_TIES = 20, 3


def search(versions: Versions) -> list[Block]:
    step = first(versions)
    groups = _groups(step)
    tables: list[Block] = [_table(versions, group) for group in groups]
    if (tried := len(step.candidates) - 1) > MOST_IN_THE_OPEN:
        best = _table(versions, _best_of_each_feature(step), each_side=False)
        tables = [
            Fold(tr("All {tried} candidates", tried=tried), tables),
            tr("The best in each column:"),
            best,
        ]
    said = [_to_beat(step), _choice(step), stump_misses(step), *_rivals(step), *_least_error(step)]
    return [*tables, sentences(*said)]


def _groups(step: Step) -> list[list[int]]:
    """The candidates' places, a table at a time. Columns with few questions share one."""
    stumps = [candidate.stump for candidate in step.candidates[:-1]]
    counts = Counter(G.feature for G in stumps)
    groups = defaultdict(list)
    for k, G in enumerate(stumps):
        groups[G.feature if counts[G.feature] > 2 and not G.equality else "shared"].append(k)
    return list(groups.values())


def _best_of_each_feature(step: Step) -> list[int]:
    columns = defaultdict(list)
    for candidate in step.candidates[:-1]:
        columns[candidate.stump.feature].append(candidate)
    best = {winners(column)[0].stump for column in columns.values()}
    return [k for k, candidate in enumerate(step.candidates) if candidate.stump in best]


def _table(versions: Versions, group: Sequence[int], each_side: bool = True) -> Table:
    def errors(step: Step) -> list[str]:
        return numerals((step.candidates[k].error for k in group), step.places[0])

    step = first(versions)
    tried = [step.candidates[k] for k in group]
    stumps = [candidate.stump for candidate in tried]
    if len({G.feature for G in stumps}) == 1 and not stumps[0].equality:
        lines = [[f"{stumps[0].name} ≤", *(shown(G.threshold) for G in stumps)]]
    else:
        lines = [[tr("left if"), *map(step.table.question, stumps)]]
    if step.criterion in IMPURITIES:
        lines += (_sides(step, tried) if each_side else []) + _impurities(step, tried)
    lines.append([tr("left side votes"), *(step.table.label(G.left) for G in stumps)])
    if step.criterion in IMPURITIES:
        lines.append([tr("right side votes"), *(step.table.label(G.right) for G in stumps)])
    lines += rows(versions, tr_in("by hand", "error"), errors)
    return Table(lines, [k for k, candidate in enumerate(tried) if _is_chosen(step, candidate)])


def _sides(step: Step, tried: Sequence[Candidate]) -> list[list[str]]:
    lines, label = [], step.table.label
    for k, side in enumerate((tr_in("side of a stump", "left"), tr_in("side of a stump", "right"))):
        sides = [candidate.sides[k] for candidate in tried]
        for sign, weights in zip((+1, -1), zip(*sides, strict=True), strict=True):
            name = tr("{side}: w of {label}", side=side, label=label(sign))
            lines.append([name, *numerals(weights, step.places[0])])
        name = tr("{side}: {measure}", side=side, measure=_measure(step))
        lines.append([name, *numerals(map(IMPURITIES[step.criterion], sides), 4)])
    return lines


def _impurities(step: Step, tried: Sequence[Candidate]) -> list[list[str]]:
    name = tr("weighted {measure}", measure=_measure(step))
    lines = [[name, *numerals((c.cost for c in tried), 4)]]
    if step.criterion == "entropy":
        before = step.candidates[-1].cost
        lines.append([tr("information gain"), *numerals((before - c.cost for c in tried), 4)])
    return lines


def _is_chosen(step: Step, candidate: Candidate) -> bool:
    """A user's own threshold need not be halfway: it is enough that it parts the points alike."""
    G, H = candidate.stump, step.stump
    if G.feature != H.feature:
        return False
    return len(set(goes_left(G, step.X) == goes_left(H, step.X))) == 1


def _measure(step: Step) -> str:
    return {
        "error": tr_in("by hand", "error"),
        "gini": tr_in("by hand", "Gini"),
        "entropy": tr_in("by hand", "entropy"),
    }[step.criterion]


def _cost(step: Step, candidate: Candidate) -> str:
    return numeral(candidate.cost, 4 if step.criterion in IMPURITIES else step.places[0])


def _to_beat(step: Step) -> str:
    constant = step.candidates[-1]
    cost = _cost(step, constant)
    if step.criterion in IMPURITIES:
        return tr("With no question, the {measure} is {cost}.", measure=_measure(step), cost=cost)
    return tr(
        "With no threshold, “{rule}” has error {cost}.",
        rule=step.table.words(constant.stump),
        cost=cost,
    )


def _choice(step: Step) -> str:
    G, rule = f"G{sub(step.m)}(x)", step.table.words(step.stump)
    if step.given:
        return tr("You chose {G} = {rule}.", G=G, rule=rule)
    return tr("The best stump is {G} = {rule}.", G=G, rule=rule)


def _rivals(step: Step) -> list[str]:
    """The stumps that are as good as the chosen one, or better."""
    best = winners([*step.candidates, step.chosen])
    others = [f"“{step.table.words(c.stump)}”" for c in best if not _is_chosen(step, c)]
    equals = listed([*others[:MOST_TIES], *["…"] * (len(others) > MOST_TIES)])
    if step.chosen not in best:
        return [
            tr(
                "A better stump exists: {rule} has {measure} {least}, and yours {yours}.",
                rule=others[0],
                measure=_measure(step),
                least=_cost(step, best[0]),
                yours=_cost(step, step.chosen),
            )
        ]
    if step.given and not others:
        return [tr("No stump is better.")]
    if step.given:
        return [tr("It ties with {equals}, so it is as good.", equals=equals)]
    return [tr("It ties with {equals}; the first wins.", equals=equals)] if others else []


def _least_error(step: Step) -> list[str]:
    """Impurity and error can disagree, which is why two courses' answers may."""
    if step.criterion not in IMPURITIES:
        return []
    least = min(step.candidates, key=lambda candidate: candidate.error)
    if least.error >= step.error:
        return []
    theirs, ours = numerals([least.error, step.error], step.places[0])
    return [
        tr(
            "By error, “{rule}” would win, with {theirs} against {ours}.",
            rule=step.table.words(least.stump),
            theirs=theirs,
            ours=ours,
        )
    ]
