"""Drawing rows by weight: the weights laid end to end, and where the draws land on them."""

import numpy as np

from ..language import plural, tr
from ..words import sentences
from . import story
from .run import Boosted
from .scene import Axis, Each, Panel, axis, boxes, points, rules, words
from .story import Frames, Step

MOST_POINTS = 100


def landed(run: Boosted, frames: Frames) -> np.ndarray:
    """The frames in which the draws are seen."""
    if run.steps:
        return frames.step == Step.DRAW
    return (frames.step >= Step.SAMPLE) & (frames.step < Step.REWEIGHT)


def panel(run: Boosted, frames: Frames) -> Panel:
    assert run.counts is not None
    w = story.weights(run, frames, np.arange(len(run.problem.y)))
    ends = w.cumsum(axis=1)
    starts, seen = ends - w, landed(run, frames)
    hits = [_hits(w, run.counts[m]) for m, w in enumerate(run.w_next if run.steps else run.w)]
    darts = {"size": 5, "opacity": Each(1.0 * seen)}
    numbers = [
        [str(i + 1) * (share > (0.03 if i < 9 else 0.05)) for i, share in enumerate(row)]
        for row in w.tolist()
    ]
    classes = Each(run.problem.y[run.origin[frames.m]])
    x = Each([hits[m] for m in frames.m])
    marks = [
        boxes("stretches", Each(starts), Each(ends), 0, 1, classes, opacity=0.45),
        rules("joints", Each(ends), Each(ends), 0, 1, "paper", width=2.5),
        words("numbers", Each(starts + w / 2), 0.45, Each(numbers)),
        rules(
            "darts", x, x, Each(np.where(seen, 0.85, 1.7)), 1.7, "accent", opacity=darts["opacity"]
        ),
        points("draws", x, 1.7, "accent", **darts),
    ]
    key = [(Each([tr("● a draw") if now else "" for now in seen]), "accent")]
    across = axis(0, max(1.0, ends.max()))
    return Panel("draws", tr("The weights, end to end"), across, Axis(0, 2), marks, key, left=4)


def _hits(w: np.ndarray, counts: np.ndarray) -> np.ndarray:
    """Only which row a draw picked matters, so a row's draws are spaced evenly over its stretch."""
    stretches = zip(w.cumsum() - w, w, counts, strict=True)
    return np.concatenate([a + wide * (np.arange(n) + 0.5) / max(n, 1) for a, wide, n in stretches])


def captions(run: Boosted, m: int) -> dict[Step, str]:
    if run.counts is None:
        return {}
    if not run.counts[m].any():
        return {Step.DRAW: tr("No draw follows this round, so the points keep their new weights.")}
    N, unseen = run.counts[m].sum(), int((run.counts[m] == 0).sum())
    landing = tr(
        "Each of {N} random numbers from 0 to 1 picks the point whose stretch it lands on.", N=N
    )
    left_out = plural(unseen, "{n} point is never picked.", "{n} points are never picked.")
    uses = {
        Step.DRAW: tr("The picks make the next round's table."),
        Step.SAMPLE: tr("The learner sees the picks, but is judged on all."),
    }
    return {step: f"{landing}\n{sentences(left_out, use)}" for step, use in uses.items()}
