"""The record of a calculation by hand."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

import numpy as np

from ..document import Block, Document, Shown, as_html, as_text
from ..language import current, later, tr
from ..learners.stump import Rule
from . import working
from .problem import Problem
from .search import Candidate, Weights

MOST_CANDIDATES = 3000  # in all rounds. Even folded, more would weigh a notebook down.
LEFT_OUT = later("Long tables are left out. print(steps[0]) shows all of round 1.")


@dataclass(frozen=True, repr=False, eq=False)
class Step(Shown):
    """Round m. It shows itself whole, or in halves as `search()` and `update()`.

    Points are counted from 0. `table` is the user's `problem` itself, until a draw replaces it.
    """

    m: int
    table: Problem
    weights_before: Weights
    criterion: str
    candidates: tuple[Candidate, ...]  # every threshold and category, then the constant vote
    chosen: Candidate
    given: bool  # whether the user chose it
    missed: tuple[int, ...]  # the points of `table` that the stump gets wrong
    error_without_draw: Fraction | None  # its error on the weighted table before the draw, if any
    alpha: float
    Z: float
    weights: Weights  # after the round
    places: tuple[int | None, int | None]  # decimals of the weights before and after, if rounded
    draw: tuple[int, ...] | None  # the points of `table` that make the next round's table
    problem: Problem
    scores: tuple[float, ...]  # f(x) at each point of `problem`
    mistakes: tuple[int, ...]  # the points of `problem` that the ensemble gets wrong

    @property
    def X(self) -> np.ndarray:
        return self.table.X

    @property
    def y(self) -> np.ndarray:
        return self.table.y

    @property
    def stump(self) -> Rule:
        """It votes ±1. `table.words(stump)` puts it in the user's words."""
        return self.chosen.stump

    @property
    def error(self) -> Fraction:
        return self.chosen.error

    def search(self) -> Document:
        """Every candidate with its error, and the one chosen."""
        return Document(working.search({"": self}))

    def update(self) -> Document:
        """α, Z, the new weights and the vote so far."""
        return Document(working.update({"": self}))

    def blocks(self) -> list[Block]:
        return working.whole_round({"": self})


@dataclass(frozen=True, repr=False, eq=False)
class Calculation(Shown, Sequence[Step]):
    """The steps in order, and why there are no more."""

    steps: tuple[Step, ...]
    reason: str  # made with `later`
    _written: dict[str, list[Block]] = field(default_factory=dict, init=False)  # by language

    def __len__(self) -> int:
        return len(self.steps)

    def __getitem__(self, index: Any) -> Any:
        return self.steps[index]

    @property
    def problem(self) -> Problem:
        return self.steps[0].problem

    @property
    def stop_reason(self) -> str:
        return tr(self.reason)

    def summary(self) -> Document:
        """One line for each round, and the final classifier."""
        return Document(working.summary({"": self.steps}))

    def blocks(self) -> list[Block]:
        if current() not in self._written:  # a notebook asks twice, for text and for HTML
            self._written[current()] = [*working.all_rounds({"": self.steps}), self.stop_reason]
        return list(self._written[current()])

    def outline(self, advice: str = LEFT_OUT) -> list[Block]:
        """The blocks without the long tables. If there were any, `advice` says how to see them."""
        blocks = working.outline(self.steps, self.blocks())
        return blocks if blocks == self.blocks() else [*blocks, tr(advice)]

    def __repr__(self) -> str:
        return as_text(self.outline())

    def _repr_html_(self) -> str:
        huge = sum(len(step.candidates) for step in self.steps) > MOST_CANDIDATES
        return as_html(self.outline() if huge else self.blocks())
