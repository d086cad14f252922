"""Two-class AdaBoost in exact fractions.

It shares no search and no update with `boost`, so each can be tested against the other.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import count
from typing import Any

import numpy as np

from ..boosting import ROUNDING, NoBetterThanChance, normaliser, say
from ..language import later, tr
from ..learners.stump import Rule
from .numerals import rounded
from .plan import MOST_ROUNDS, Plan, checked_plan
from .problem import Problem, checked_problem
from .search import Weights, candidates, questions, winners
from .steps import Calculation, Step

MOST_DIGITS = 1000  # a denominator can double its length in every round


def reweight(w: Weights, wrong: np.ndarray, e: Fraction) -> Weights:
    """w exp(−α y G) / Z, in which the exponentials cancel: w / 2e if wrong, else w / 2(1 − e)."""
    if e == 0:
        return w
    if_wrong, if_right = 2 * e, 2 * (1 - e)
    return tuple(wi / (if_wrong if miss else if_right) for wi, miss in zip(w, wrong, strict=True))


def write_down(w: Weights, places: int | None) -> Weights:
    """Round as a person does. The sum may then be a little off 1."""
    return w if places is None else tuple(rounded(wi, places) for wi in w)


def weighted_error(G: Rule, table: Problem, w: Weights) -> Fraction:
    return sum(np.array(w)[G.predict(table.X) != table.y], Fraction(0))


def steps(problem: Problem, plan: Plan) -> Iterator[Step]:
    """Yield round after round, until a stump is perfect or none beats chance."""
    equal: Weights = (Fraction(1, len(problem.y)),) * len(problem.y)
    table, w, places = problem, equal, None
    f, total_alpha = np.zeros(len(w)), 0.0
    undrawn = None  # the table and weights that the last draw replaced
    for m in count(1):
        tried = tuple(candidates(table, w, plan.criterion, list(questions(table))))
        if given := plan.stump_in(m):
            (chosen,) = candidates(table, w, plan.criterion, [given])
        else:
            chosen = winners(tried)[0]
        G, e = chosen.stump, chosen.error
        if e >= min(sum(w), 1) / Fraction(2) and not given:
            if m == 1:
                raise NoBetterThanChance(G, float(e))
            return
        wrong = G.predict(table.X) != table.y
        if e == 0 and wrong.any():
            raise ValueError(
                tr("Rounding left weights of 0 before round {m}. Keep more places.", m=m)
            )
        alpha = say(float(e)) + (total_alpha if e == 0 else 0)
        f = f + alpha * G.predict(problem.X)
        f[np.abs(f) < ROUNDING] = 0  # equal votes cancel, whatever the floats' last bit says
        step = Step(
            m=m,
            table=table,
            weights_before=w,
            criterion=plan.criterion,
            candidates=tried,
            chosen=chosen,
            given=bool(given),
            missed=tuple(np.flatnonzero(wrong).tolist()),
            error_without_draw=weighted_error(G, *undrawn) if undrawn else None,
            alpha=alpha,
            Z=float(normaliser(float(e), alpha)),
            weights=write_down(reweight(w, wrong, e), plan.places_after(m)),
            places=(places, plan.places_after(m)),
            draw=plan.draw_after(m) if e else None,
            problem=problem,
            scores=tuple(f.tolist()),
            mistakes=tuple(np.flatnonzero(np.where(f > 0, 1, -1) != problem.y).tolist()),
        )
        if not any(step.weights):
            raise ValueError(
                tr("Rounding left weights of 0 after round {m}. Keep more places.", m=m)
            )
        yield step
        if e == 0:
            return
        total_alpha += alpha
        if step.draw:
            undrawn = table, step.weights
            table, w, places = table.drawn(step.draw), equal, None
        else:
            undrawn, w, places = None, step.weights, step.places[1]


def by_hand(
    X: Any,
    y: Any,
    rounds: int | None = None,
    places: int | Sequence[int] | None = None,
    *,
    positive: Any = None,
    stumps: Sequence[tuple[Any, Any]] | None = None,
    criterion: str = "error",
    draws: Sequence[Sequence[int] | None] | None = None,
) -> Calculation:
    """Work a small problem with two classes, showing every step.

    X: a flat list, a list of rows, a dict of columns or a DataFrame. A column may hold words.
    rounds: None goes on until no point is wrong, for 30 rounds at most.
    places: write the weights down to this many decimals after each round. (5, 4) means 5 after
        round 1 and 4 from then on. None keeps fractions, and stops when they pass 1,000 digits.
    positive: the label that counts as +1. By default, the one that sorts last.
    stumps: your own choice for each of the first rounds, as (column, threshold or category).
        A column is a name, or a position from 0. (None, None) is the constant vote.
    criterion: choose each stump by "error", "gini" or "entropy".
    draws: for each of the first rounds, the rows drawn from its table to make the next round's,
        counting from 0. With rounds=None, the work ends with the last of your draws and stumps.
    """
    problem = checked_problem(X, y, positive)
    plan = checked_plan(problem, rounds, places, stumps, criterion, draws)
    done: list[Step] = []
    for step in steps(problem, plan):
        done.append(step)
        if reason := _reason_to_stop(step, plan):
            return Calculation(tuple(done), reason)
    return Calculation(
        tuple(done), later("Stopped: no stump beats chance in round {m}.", m=len(done) + 1)
    )


def _reason_to_stop(step: Step, plan: Plan) -> str | None:
    if step.error == 0 and step.table is not step.problem:
        return later("Stopped: this stump is perfect on the drawn table, so it decides alone.")
    if step.error == 0:
        return later("Stopped: this stump is perfect, so it decides alone.")
    if plan.rounds is None and step.m >= plan.rounds_given:
        if not step.mistakes:
            return later("Stopped: no training point is wrong.")
        if plan.draws:
            return later("Stopped at round {m}, since no more draws were given.", m=step.m)
    if step.m == plan.rounds:
        return later("Stopped at round {m}, as asked.", m=step.m)
    if step.m == MOST_ROUNDS:
        return later("Stopped at round {m}, the limit by hand.", m=step.m)
    if max(wi.denominator for wi in step.weights) > 10**MOST_DIGITS:
        if plan.rounds:
            raise ValueError(
                tr(
                    "Cannot work {rounds} rounds exactly: the fractions pass {most_digits:,} "
                    "digits in round {m}. Try places=6.",
                    rounds=plan.rounds,
                    most_digits=MOST_DIGITS,
                    m=step.m,
                )
            )
        return later(
            "Stopped: the fractions have passed {most_digits:,} digits. Try places=6.",
            most_digits=MOST_DIGITS,
        )
    return None
