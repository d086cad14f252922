"""One problem at a time for a learner on their own, with every number checked."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any, Self

import numpy as np

from .. import output
from ..document import Block, Heading, Shown, Table, as_html
from ..exercises.answers import usual
from ..exercises.checks import Value
from ..exercises.comparing import as_number, plain, same
from ..exercises.verdict import Verdict, not_attempted, said
from ..hand import Calculation, Step
from ..hand.calculation import weighted_error
from ..language import later, plural, tr, tr_in
from ..learners.stump import Rule
from ..words import listed, sentences, sub
from . import own
from .carrying import Numbers, bounds
from .picture import as_image, as_svg, drawing, given
from .printing import TITLE, printed
from .problems import problems


class Practice(Shown):
    """Any number gives a problem, and the same number gives the same one again."""

    def __init__(self, number: int) -> None:
        self.number = number
        dealt = next(problems(f"practice {number}"))  # so not a class's first sheet
        self._set(dealt, later("Problem {number}", number=number))

    @classmethod
    def of(
        cls, X: Any, y: Any, rounds: int | None = None, *, positive: Any = None, title: str = TITLE
    ) -> Self:
        """A problem from your own points: up to 20, in one or two columns of numbers.

        rounds: up to 6. None goes on until no point is wrong.
        positive: the label that counts as +1. By default, the one that sorts last.
        """
        problem = cls.__new__(cls)
        problem._set(own.worked(X, y, rounds, positive), title if title is TITLE else str(title))
        return problem

    def _set(self, steps: Calculation, title: str) -> None:
        self._steps, self._title, self.rounds = steps, title, len(steps)
        self.X, self.y = steps[0].X, steps[0].y
        self._accepted: list[Numbers] = [{} for _ in steps]  # as the learner wrote them

    @property
    def title(self) -> str:
        return said(self._title)

    @title.setter
    def title(self, title: str) -> None:
        self._title = title

    def blocks(self) -> list[Block]:
        task = [plural(self.rounds, "Work 1 round.", "Work {n} rounds.")]
        task += own.conventions(self._steps)
        if own.needs_constant(self._steps):
            task.append(tr("Write a constant vote as stump=+1 or stump=-1."))
        return [Heading(self.title), Table(given(self._steps.problem)), sentences(*task)]

    def _repr_html_(self) -> str:
        heading, *rest = self.blocks()
        return as_html([heading]) + as_image(as_svg(drawing(self._steps.problem))) + as_html(rest)

    def save_worksheet(self, folder: str | Path, format: str = "html") -> list[Path]:
        """Write this problem's sheet, key and answers, as "html" or "latex". Returns the files."""
        folder, files = Path(folder).expanduser(), printed([self._steps], self.title, format)
        output.write(folder, files)
        return [folder / name for name in files]

    def check(
        self,
        m: int,
        stump: Any = ...,
        e: Any = ...,
        alpha: Any = ...,
        Z: Any = ...,
        weights: Any = ...,
    ) -> Verdict:
        """Judge what is filled in of round m. ("x", 2.5, +1) is “+1 if x ≤ 2.5, else −1”."""
        if m not in range(1, self.rounds + 1):
            raise ValueError(
                tr("The round must be from 1 to {rounds}, not {m!r}.", rounds=self.rounds, m=m)
            )
        step, where = self._steps[int(m) - 1], tr("{title}, round {m}", title=self.title, m=m)
        answers = {"stump": stump, "e": e, "alpha": alpha, "Z": Z, "weights": weights}
        right: list[str] = []
        missing: list[str] = []
        for name, answer in answers.items():
            verdict = not_attempted() if answer is ... else self._judge(step, name, answer)
            if verdict.status == "wrong":  # later numbers depend on this one
                look = tr("{where}: look at {name}.", where=where, name=name)
                return Verdict("wrong", sentences(look, verdict.message))
            (right if verdict else missing).append(name)
        if not right:
            return not_attempted()
        if missing:
            progress = tr(
                "{where}. Right so far: {right}. Still to do: {missing}.",
                where=where,
                right=listed(right),
                missing=listed(missing),
            )
            return Verdict("not attempted", progress)
        return Verdict("correct", tr("{where}: every number is right.", where=where))

    def _judge(self, step: Step, name: str, answer: Any) -> Verdict:
        if name == "stump":
            return _judge_stump(answer, step)
        low, high = bounds(self._steps, self._accepted, step.m, name)
        verdict = _allowing(_values(step)[name], low, high, answer)
        if verdict:
            self._accepted[step.m - 1][name] = _floats(answer)
        return verdict

    def check_scores(self, f: Any) -> Verdict:
        """Judge f(x) at each point after the last round."""
        last, M = self._steps[-1], sub(self.rounds)
        scores = np.array(last.scores)
        signs = np.where(scores > 0, 1, -1)
        votes = np.sum([step.stump.predict(self.X) for step in self._steps], axis=0)
        mistakes = {
            later("That is the class, sign f(x). Give f(x) itself: each vote times its α."): signs,
            later("That counts the votes. Multiply each by its stump's α before adding."): votes,
            later("Those are twice f(x). Is the ½ missing from each α?"): 2 * scores,
            later("The signs are flipped. Check which way each stump faces."): -scores,
        }
        if self.rounds > 1:
            early = later("That is the score before the last round. Add α{M}G{M}(x).", M=M)
            mistakes[early] = self._steps[-2].scores
        praise = tr("Every sign matches its label, so the ensemble makes no mistake.")
        if last.mistakes:
            praise = plural(
                len(last.mistakes),
                "The ensemble still misses 1 point.",
                "The ensemble still misses {n} points.",
            )
        low, high = bounds(self._steps, self._accepted, self.rounds, "f")
        verdict = _allowing(Value(scores, mistakes, praise), low, high, f)
        if verdict.status == "not attempted":
            return verdict
        where = tr("{title}, the vote.", title=self.title)
        return Verdict(verdict.status, sentences(where, verdict.message))

    def solution(self) -> Calculation:
        """Every step, worked out."""
        return self._steps


def _values(step: Step) -> dict[str, Value]:
    e, N = step.error, len(step.y)
    errors = {
        usual.COUNTED: Fraction(len(step.missed), N),
        later("That is the number of mistakes. Add up their weights."): len(step.missed),
        usual.WEIGHED_THE_RIGHT: 1 - e,
    }
    sums = {
        later("The 2 is missing: the right and the wrong points each add √(e(1 − e))."): step.Z / 2,
        later("That is the sum after normalising. Z is the sum before."): 1,
    }
    return {
        "e": Value(e, errors),
        "alpha": Value(step.alpha, {why: f(float(e)) for why, f in usual.WRONG_ALPHAS.items()}),
        "Z": Value(step.Z, sums),
        "weights": Value(step.weights, _wrong_weights(step)),
    }


def _wrong_weights(step: Step) -> dict[str, np.ndarray]:
    def normalised(w: np.ndarray) -> np.ndarray:
        return w / w.sum()

    w = np.array(step.weights_before, dtype=float)
    factor = np.exp(-step.alpha * step.y * step.stump.predict(step.X))
    ensemble = np.exp(-step.alpha * step.y * np.sign(step.scores))
    return {
        later("Those are the weights before the round. Give those after it."): w,
        usual.NOT_NORMALISED: w * factor,
        usual.TIMES_Z: w * factor * step.Z,
        usual.FLIPPED_UPDATE: normalised(w / factor),
        usual.BY_ENSEMBLE: normalised(w * ensemble),
        later("The old weights are missing: the factor multiplies w."): normalised(factor),
        later(
            "Only the mistakes changed. The right points must also shrink, by exp(−α)."
        ): normalised(w * np.maximum(factor, 1)),
    }


def _allowing(value: Value, low: np.ndarray, high: np.ndarray, answer: Any) -> Verdict:
    """As `value` judges, except that any number from low to high is as good as the right one."""
    value = replace(value, hinted=False)
    verdict, numbers = value(answer), _floats(answer)
    if verdict.status != "wrong" or verdict.mistake or numbers.shape != low.shape:
        return verdict
    fair = (low <= numbers) & (numbers <= high)
    if np.isnan(numbers).any() or not fair.any():
        return verdict
    return value(np.where(fair, _floats(value.right), numbers))


def _floats(answer: Any) -> np.ndarray:
    """NaN for whatever is no number."""
    cells = np.array(plain(answer), dtype=object)
    return np.array([as_number(plain(cell)) for cell in cells.flat], dtype=float)


def _read_stump(answer: Any, names: Sequence[str]) -> Rule | None:
    """("x", 2.5, +1), or ±1 alone for a constant vote. None if it is neither."""
    if (vote := as_number(answer)) in (-1, 1):
        return Rule(None, None, vote, vote)
    name, t, left = answer if isinstance(answer, list) and len(answer) == 3 else (None, None, None)
    name, t, left = str(name).strip(), as_number(t), as_number(left)
    alike = [j for j, known in enumerate(names) if same(name, known)]
    if not alike or t is None or left not in (-1, 1):
        return None
    return Rule(names.index(name) if name in names else alike[0], t, left, -left)


def _judge_stump(answer: Any, step: Step) -> Verdict:
    """Any stump that votes as the chosen one does, at every point, is the same stump."""
    answer, names = plain(answer), step.table.names
    if isinstance(answer, list) and any(part is ... for part in answer):
        return not_attempted()
    if not (G := _read_stump(answer, names)):
        features = tr_in("between two choices", " or ").join(map(repr, names))
        return Verdict(
            "wrong",
            tr(
                "Give the feature ({features}), the threshold and the vote on its left. "
                "({name!r}, 2.5, +1) means +1 if {name} ≤ 2.5, else −1.",
                features=features,
                name=names[0],
            ),
        )
    agrees = G.predict(step.X) == step.stump.predict(step.X)
    wrong = G.predict(step.X) != step.y
    e = weighted_error(G, step.table, step.weights_before)
    if agrees.all():
        return Verdict("correct")
    if e == step.error:
        ties = tr("It ties for the least error, but another is first.")
        return Verdict("wrong", sentences(ties, tr(own.TIE_RULE)))
    if not agrees.any():
        return Verdict("wrong", tr("It parts the points rightly, but faces the wrong way."))
    if wrong.sum() < len(step.missed):
        return Verdict(
            "wrong",
            tr(
                "Its error is {e}, which is not the least. It makes fewer mistakes than the best "
                "stump, but they are heavier: weigh them.",
                e=e,
            ),
        )
    return Verdict("wrong", tr("Its error is {e}, and another stump's is lower.", e=e))
