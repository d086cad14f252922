"""A round in steps that a lecturer can talk over: what the line and the table both tell."""

from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from ..boosting import say
from ..language import plural, tr, tr_in
from ..learners.stump import Rule
from ..words import minus, sentences, sub
from .run import Boosted


class Step(IntEnum):
    """Rows are drawn either for the learner, at SAMPLE, or as the next table, at DRAW."""

    WEIGHTS, SAMPLE, ERRORS, STUMP, ALPHA, REWEIGHT, NORMALISE, VOTE, DRAW = range(9)


def steps(run: Boosted, searched: bool) -> list[Step]:
    """Those of this run. ERRORS is there if the picture can show the search."""
    drawn, by_hand = run.counts is not None, bool(run.steps)
    optional = {
        Step.SAMPLE: drawn and not by_hand,
        Step.ERRORS: searched,
        Step.DRAW: drawn and by_hand,
    }
    return [step for step in Step if optional.get(step, True)]


def named(run: Boosted, steps: list[Step]) -> dict[str, Any]:
    """For a Scene: the names that `start` takes, and the words on the buttons."""
    words = {
        "weights": tr_in("a step of a round", "weights"),
        "draw": tr_in("a step of a round", "draw"),
        "errors": tr_in("a step of a round", "errors"),
        "stump": tr_in("a step of a round", "stump"),
        "learner": tr_in("a step of a round", "learner"),
        "α": "α",
        "reweight": tr_in("a step of a round", "reweight"),
        "normalise": tr_in("a step of a round", "normalise"),
        "vote": tr_in("a step of a round", "vote"),
    }
    chosen = "stump" if run.is_own or isinstance(run.G[0], Rule) else "learner"
    special = {Step.SAMPLE: "draw", Step.STUMP: chosen, Step.ALPHA: "α"}
    names = [special.get(step, step.name.lower()) for step in steps]
    return {"steps": names, "step_words": [words[name] for name in names]}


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
    titles = tr("Weights w"), tr("Weights × exp(±α)"), tr("New weights w")
    return [titles[stage] for stage in frames.stage]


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
    learner = tr("G{m}(x) is {G}.", m=n, G=run.describe(m))
    return {
        Step.WEIGHTS: _start(run, m),
        Step.STUMP: f"{learner}\n{sentences(missed, _better(run, m))}",
        Step.ALPHA: _alpha(run, m),
        Step.REWEIGHT: tr(
            "Missed points grow: w × exp(α{m}) = w × {up:.5g}.\n"
            "The others shrink: w × exp(−α{m}) = w × {down:.4f}.",
            m=n,
            up=np.exp(alpha),
            down=np.exp(-alpha),
        ),
        Step.NORMALISE: _normalised(run, m),
        Step.VOTE: sentences(_vote(run, m), run.ending * (m == len(run.G) - 1)),
    }


def _better(run: Boosted, m: int) -> str:
    if not is_given(run, m):
        return ""
    least = float(min(candidate.error for candidate in run.steps[m].candidates))
    if least < run.e[m]:
        return tr("You chose it; the best stump has e = {e}.", e=run.number(least, m))
    return tr("You chose it, and no stump does better.")


def _start(run: Boosted, m: int) -> str:
    N = len(run.problem.y)
    if m == 0:
        return tr(
            "Every point starts with the same weight, w = 1/{N}.\n"
            "A mistake on a point costs its weight.",
            N=N,
        )
    if run.steps and run.steps[m - 1].draw:
        return tr(
            "Round {m} starts from the table just drawn, with every weight back at 1/{N}.\n"
            "A point that was drawn twice now counts twice.",
            m=m + 1,
            N=N,
        )
    return tr(
        "Round {m} starts from the weights that round {before} left.\n"
        "The larger its bar, the more a mistake on that point costs.",
        m=m + 1,
        before=m,
    )


def _alpha(run: Boosted, m: int) -> str:
    n, e, alpha = sub(m + 1), run.number(run.e[m], m), minus(run.alpha[m], ".4f")
    if run.is_own and not 0 < run.e[m] < 1:
        return tr(
            "Your α{m} = {alpha}.\nWith e{m} = {e}, ½ ln((1 − e)/e) is not finite.",
            m=n,
            alpha=alpha,
            e=e,
        )
    if run.is_own:
        return tr(
            "Your α{m} = {alpha}.\nWith e{m} = {e}, the formula ½ ln((1 − e)/e) gives {usual}.",
            m=n,
            alpha=alpha,
            e=e,
            usual=minus(say(run.e[m]), ".4f"),
        )
    if not run.missed[m].any():
        return tr(
            "e{m} = 0, so α{m} would be infinite.\nα{m} = {alpha} stands in: it outvotes the rest.",
            m=n,
            alpha=alpha,
        )
    K, below = len(run.problem.classes), f"({e})" if "/" in e else e
    rate = "" if run.learning_rate == 1 else f"{run.learning_rate:g} × "
    general, rivals = ("", "") if K == 2 else ("(K − 1)", K - 1)
    why = tr("The smaller its error, the larger its coefficient α in the vote:")
    return (
        f"{why}\nα{n} = {rate}½ ln({general}(1 − e{n})/e{n}) = "
        f"{rate}½ ln({rivals}(1 − {e})/{below}) = {alpha}"
    )


def _normalised(run: Boosted, m: int) -> str:
    w, n, Z = run.w_next[m], sub(m + 1), run.Z[m]
    if run.is_own:
        return tr(
            "These are the weights that your code returned.\nThey sum to {total:.4f}.",
            total=w.sum(),
        )
    if not run.missed[m].any():
        return tr("With no mistakes, every weight shrank alike.\nDividing by Z restores them.")
    held = tr("The missed points now hold {share:.0%} of the weight.", share=w @ run.missed[m])
    if places := run.places(m, after=True):
        divide = tr(
            "Divide by their sum, Z{m} = {Z:.4f}, and keep {places} decimals.",
            m=n,
            Z=Z,
            places=places,
        )
    else:
        divide = tr("Divide by their sum, Z{m} = {Z:.4f}, to make it 1.", m=n, Z=Z)
    return f"{divide}\n{held}"


def _vote(run: Boosted, m: int) -> str:
    counts = {"wrong": run.wrong[m].sum(), "N": len(run.problem.y)}
    if len(run.problem.classes) > 2:
        return tr(
            "Each learner gives its α to the class that it answers, and the class with most "
            "wins.\nThat gets {wrong:,} of {N:,} points wrong.",
            **counts,
        )
    verdict = tr("Its sign gets {wrong:,} of {N:,} points wrong.", **counts)
    if (run.origin[m] != run.origin[0]).any():
        verdict = tr("Its sign gets {wrong:,} of the first table's {N:,} points wrong.", **counts)
    terms = [f"{minus(run.alpha[k], '.4f')} G{sub(k + 1)}(x)" for k in range(m + 1)]
    terms[2:-2] = ["…"] if m > 4 else terms[2:-2]
    return f"f{sub(m + 1)}(x) = {' + '.join(terms)}\n{verdict}"
