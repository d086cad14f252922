"""A lecturer's own points. Unlike dealt ones they may tie, need a constant vote, or never end."""

from typing import Any

from ..hand import Calculation, by_hand
from ..hand.plan import check_rounds
from ..hand.problem import checked_problem
from ..hand.search import winners
from ..language import later, tr

MOST_POINTS, MOST_ROUNDS = 20, 6
TIE_RULE = later("If stumps tie, take the first feature, then the lowest threshold.")


def worked(X: Any, y: Any, rounds: int | None, positive: Any) -> Calculation:
    """The calculation, or a ValueError that says why these points make no problem to set."""
    table = checked_problem(X, y, positive)
    if table.categories or len(table.names) > 2 or len(table.y) > MOST_POINTS:
        raise ValueError(
            tr(
                "A problem to set has at most {most_points} points, in one or two columns of "
                "numbers. by_hand(X, y) works larger tables, and those with words.",
                most_points=MOST_POINTS,
            )
        )
    check_rounds(rounds, MOST_ROUNDS)
    steps = by_hand(X, y, rounds, positive=positive)
    if steps[0].error == 0:
        raise ValueError(
            tr(
                "The stump “{rule}” gets every point right, so there is nothing to boost. "
                "Move a point, or change a label.",
                rule=table.words(steps[0].stump),
            )
        )
    if len(steps) > MOST_ROUNDS:
        raise ValueError(
            tr(
                "Some points are still wrong after {most_rounds} rounds. Say how many rounds "
                "to work, such as rounds=3.",
                most_rounds=MOST_ROUNDS,
            )
        )
    if rounds and len(steps) < rounds:
        raise ValueError(
            tr(
                "No stump beats chance in round {m}, so give rounds={n}.",
                m=len(steps) + 1,
                n=len(steps),
            )
        )
    return steps


def needs_constant(steps: Calculation) -> bool:
    return any(step.stump.feature is None for step in steps)


def conventions(steps: Calculation) -> list[str]:
    """What a student must be told for this problem to have one answer. Dealt ones need nothing."""
    table, said = steps.problem, []
    if not table.is_signed:
        said.append(
            tr(
                "y is +1 for “{plus}”, and −1 for “{minus}”.",
                plus=table.label(+1),
                minus=table.label(-1),
            )
        )
    if any(len(winners(step.candidates)) > 1 for step in steps):
        said.append(tr(TIE_RULE))
    if needs_constant(steps):
        said.append(
            tr(
                "Also try the constant vote, which is the same for every point, and take it "
                "only if it beats every threshold."
            )
        )
    if 0 in steps[-1].scores:
        said.append(tr("A score of exactly 0 counts as −1."))
    return said
