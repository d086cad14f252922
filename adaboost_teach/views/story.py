"""A round in steps that a lecturer can talk over: what the line and the table both tell."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ..boosting import say
from ..language import plural
from ..learners.stump import Rule
from ..words import minus, sub
from .run import Boosted


class Step(IntEnum):
    """Rows are drawn either for the learner, at SAMPLE, or as the next table, at DRAW."""

    WEIGHTS, SAMPLE, ERRORS, STUMP, ALPHA, REWEIGHT, NORMALISE, VOTE, DRAW = range(9)


NAMES = ["weights", "draw", "errors", "stump", "α", "reweight", "normalise", "vote", "draw"]


def steps(run: Boosted, searched: bool) -> list[Step]:
    """Those of this run. ERRORS is there if the picture can show the search."""
    drawn, by_hand = run.counts is not None, bool(run.steps)
    optional = {
        Step.SAMPLE: drawn and not by_hand,
        Step.ERRORS: searched,
        Step.DRAW: drawn and by_hand,
    }
    return [step for step in Step if optional.get(step, True)]


def names(run: Boosted, steps: list[Step]) -> list[str]:
    stumps = run.is_own or isinstance(run.G[0], Rule)
    return ["learner" if step == Step.STUMP and not stumps else NAMES[step] for step in steps]


def is_given(run: Boosted, m: int) -> bool:
    """Whether the user chose the stump of round m + 1."""
    return bool(run.steps) and run.steps[m].given


class Frames(NamedTuple):
    """For each frame, its round, from 0, and its step."""

    m: np.ndarray
    step: np.ndarray

    @classmethod
    def of(cls, run: Boosted, steps: list[Step]) -> "Frames":
        return cls(np.repeat(np.arange(len(run.G)), len(steps)), np.tile(steps, len(run.G)))

    @property
    def stage(self) -> np.ndarray:
        """0 while the weights are the old ones, 1 once multiplied, 2 once normalised."""
        return (self.step >= Step.REWEIGHT).astype(int) + (self.step >= Step.NORMALISE)

    @property
    def voted(self) -> np.ndarray:
        """How many learners have voted."""
        return self.m + (self.step >= Step.VOTE)


def weights(run: Boosted, frames: Frames, rows: np.ndarray) -> np.ndarray:
    return np.array([run.w[:, rows], run.grown[:, rows], run.w_next[:, rows]])[
        frames.stage, frames.m
    ]


def weight_labels(run: Boosted, frames: Frames, w: np.ndarray) -> list[list[str]]:
    keys = list(zip(frames.m.tolist(), frames.stage.tolist(), strict=True))
    texts = {  # several steps show the same weights
        (m, stage): [f"{v:.4f}" for v in row] if stage == 1 else run.numbers(row, m, stage == 2)
        for (m, stage), row in dict(zip(keys, w.tolist(), strict=True)).items()
    }
    return [texts[key] for key in keys]


def weight_titles(frames: Frames) -> list[str]:
    return [("Weights w", "Weights × exp(±α)", "New weights w")[stage] for stage in frames.stage]


def alpha_key(run: Boosted, frames: Frames) -> list[str]:
    return [
        f"G{sub(m + 1)}: α = {minus(run.alpha[m], '.4f')}" if step >= Step.ALPHA else ""
        for m, step in zip(*frames, strict=True)
    ]


def so_far(values: np.ndarray, voted: np.ndarray) -> np.ndarray:
    """From a row for each round, a row for each frame: zeros while nobody has voted."""
    return np.concatenate([np.zeros_like(values[:1]), values])[voted]


def captions(run: Boosted, m: int) -> dict[Step, str]:
    """What to say in round m + 1."""
    n, alpha, e = sub(m + 1), run.alpha[m], run.number(run.e[m], m)
    missed = plural(
        int(run.missed[m].sum()),
        "It misses {n} point, of weight e{m} = {e}.",
        "It misses {n} points, of total weight e{m} = {e}.",
        m=n,
        e=e,
    )
    return {
        Step.WEIGHTS: _start(run, m),
        Step.STUMP: f"G{n}(x) is {run.describe(m)}.\n{missed} {_better(run, m)}".rstrip(),
        Step.ALPHA: _alpha(run, m),
        Step.REWEIGHT: f"Missed points grow: w × exp(α{n}) = w × {np.exp(alpha):.5g}.\n"
        f"The others shrink: w × exp(−α{n}) = w × {np.exp(-alpha):.4f}.",
        Step.NORMALISE: _normalised(run, m),
        Step.VOTE: f"{_vote(run, m)} {run.ending * (m == len(run.G) - 1)}".rstrip(),
    }


def _better(run: Boosted, m: int) -> str:
    if not is_given(run, m):
        return ""
    least = float(min(candidate.error for candidate in run.steps[m].candidates))
    if least < run.e[m]:
        return f"You chose it; the best stump has e = {run.number(least, m)}."
    return "You chose it, and no stump does better."


def _start(run: Boosted, m: int) -> str:
    if m == 0:
        return (
            f"Every point starts with the same weight, w = 1/{len(run.problem.y)}.\n"
            "A mistake on a point costs its weight."
        )
    if run.steps and run.steps[m - 1].draw:
        return (
            f"Round {m + 1} starts from the table just drawn, with every weight back at "
            f"1/{len(run.problem.y)}.\nA point that was drawn twice now counts twice."
        )
    return (
        f"Round {m + 1} starts from the weights that round {m} left.\n"
        "The larger its bar, the more a mistake on that point costs."
    )


def _alpha(run: Boosted, m: int) -> str:
    n, e, alpha = sub(m + 1), run.number(run.e[m], m), minus(run.alpha[m], ".4f")
    if run.is_own and not 0 < run.e[m] < 1:
        return f"Your α{n} = {alpha}.\nWith e{n} = {e}, ½ ln((1 − e)/e) is not finite."
    if run.is_own:
        usual = minus(say(run.e[m]), ".4f")
        return f"Your α{n} = {alpha}.\nWith e{n} = {e}, the formula ½ ln((1 − e)/e) gives {usual}."
    if not run.missed[m].any():
        return (
            f"e{n} = 0, so α{n} would be infinite.\nα{n} = {alpha} stands in: it outvotes the rest."
        )
    K, below = len(run.problem.classes), f"({e})" if "/" in e else e
    rate = "" if run.learning_rate == 1 else f"{run.learning_rate:g} × "
    general, rivals = ("", "") if K == 2 else ("(K − 1)", K - 1)
    return (
        f"The smaller its error, the larger its coefficient α in the vote:\nα{n} = {rate}½ ln("
        f"{general}(1 − e{n})/e{n}) = {rate}½ ln({rivals}(1 − {e})/{below}) = {alpha}"
    )


def _normalised(run: Boosted, m: int) -> str:
    w, n, Z = run.w_next[m], sub(m + 1), run.Z[m]
    if run.is_own:
        return f"These are the weights that your code returned.\nThey sum to {w.sum():.4f}."
    if not run.missed[m].any():
        return "With no mistakes, every weight shrank alike.\nDividing by Z restores them."
    held = f"The missed points now hold {w @ run.missed[m]:.0%} of the weight."
    if places := run.places(m, after=True):
        return f"Divide by their sum, Z{n} = {Z:.4f}, and keep {places} decimals.\n{held}"
    return f"Divide by their sum, Z{n} = {Z:.4f}, to make it 1.\n{held}"


def _vote(run: Boosted, m: int) -> str:
    wrong, N = run.wrong[m].sum(), len(run.problem.y)
    verdict = f"Its sign gets {wrong:,} of {N:,} points wrong."
    if (run.origin[m] != run.origin[0]).any():
        verdict = f"Its sign gets {wrong:,} of the first table's {N:,} points wrong."
    if len(run.problem.classes) > 2:
        return (
            "Each learner gives its α to the class that it answers, and the class with most wins."
            f"\nThat gets {wrong:,} of {N:,} points wrong."
        )
    terms = [f"{minus(run.alpha[k], '.4f')} G{sub(k + 1)}(x)" for k in range(m + 1)]
    terms[2:-2] = ["…"] if m > 4 else terms[2:-2]
    return f"f{sub(m + 1)}(x) = {' + '.join(terms)}\n{verdict}"
