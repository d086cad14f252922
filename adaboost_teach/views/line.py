"""Boosting on a number line, step by step."""

from typing import Any

import numpy as np

from .. import voting
from ..boosting import ROUNDING
from ..language import tr
from ..learners.search import threshold_errors
from ..learners.stump import Rule
from ..words import minus, sentences, sub
from . import story
from .parts import class_key, cuts, level, middles, mistakes, staircase, thin, tips, upright
from .run import Boosted, Function, Run
from .scene import Axis, Each, Mark, Panel, Scene, around, boxes, curve, points, rules, words
from .story import Frames, Step

MOST_DRAWN, MOST_LABELLED, MOST_ROUNDS = 100, 20, 200


class Line:
    """The x axis of a problem with one feature, and its points as bars of weight."""

    def __init__(self, x: np.ndarray, y: np.ndarray, name: str) -> None:
        self.rows, self.note = thin(len(x), MOST_DRAWN)
        self.x, self.y = x[self.rows], y[self.rows]
        self.labelled = len(x) <= MOST_LABELLED
        self.axis = around(x, room=0.06, count=11)
        self.bare = Axis(self.axis.low, self.axis.high)
        self.name = name
        gap = np.median(np.diff(np.unique([*self.x, self.axis.low, self.axis.high])))
        self.half = np.clip(0.2 * gap, *(np.ptp([self.axis.low, self.axis.high]) / [700, 45]))

    def bars(self, w: Each | np.ndarray, text: Each | list[str]) -> list[Mark]:
        marks = [
            boxes("weights", self.x - self.half, self.x + self.half, 0, w, self.y, opacity=0.8)
        ]
        return (
            marks
            + [words("weight-labels", self.x, w, text, lift=11, size=16, dodge=True)]
            * self.labelled
        )

    def points(self, top: float, ring: Each, tip: dict[str, Any]) -> Mark:
        size = 9 if self.labelled else 4.5
        tip = {self.name: self.x} | tip
        return points("points", self.x, -0.2 * top, self.y, size=size, ring=ring, tip=tip)

    def height(self, top: float) -> Axis:
        return Axis(-0.4 * top, 1.36 * top)


def scene(run: Boosted) -> Scene:
    X, y, _ = run.problem
    line = Line(X[:, 0], y, run.problem.features[0])
    searched = all(isinstance(G, Rule | Function) for G in run.G) and np.ptp(X) > 0
    steps = story.steps(run, searched)
    frames = Frames.of(run, steps)
    panels = [_weights(run, line, frames), vote(run, line, frames.voted)]
    panels[1:1] = [_errors(run, line, frames)] if searched else []
    texts = [_captions(run, m) for m in range(len(run.G))]
    return Scene(
        panels,
        [panel.name for panel in panels],
        [told[step] for told in texts for step in steps],
        heights=[168, 102, 110] if searched else [215, 165],
        **story.named(run, steps),
        note=line.note,
        strip=["weights", "vote"],
    )


def _weights(run: Boosted, line: Line, frames: Frames) -> Panel:
    rows, m = line.rows, frames.m
    w = story.weights(run, frames, rows)
    text, top = story.weight_labels(run, frames, w) if line.labelled else [], float(w.max())
    height, chosen = line.height(top), frames.step >= Step.STUMP
    edges = cuts(run.G, 0, line.axis, run.problem.X[:, 0], 400)
    said = run.predictions(middles(edges)[:, None])[m]
    turns = [edges[1:-1][row[1:] != row[:-1]] for row in said]
    tint, solid = Each(0.13 * chosen), Each(1.0 * chosen)
    # Each run of equal answers is one box, so that no seams show.
    sides = [np.r_[0, 1 + np.flatnonzero(row[1:] != row[:-1])] for row in said]
    starts, ends = [np.r_[edges[0], t] for t in turns], [np.r_[t, edges[-1]] for t in turns]
    colours = Each([row[first] for row, first in zip(said, sides, strict=True)])
    margins = story.so_far(run.margins[:, rows], frames.voted)
    ring = Each(run.missed[:, rows][m] & chosen[:, None])
    marks = [
        boxes("sides", Each(starts), Each(ends), height.low, height.high, colours, opacity=tint),
        upright("stump", Each(turns), height, width=3, opacity=solid),
        level("ground", 0, line.axis),
        *line.bars(Each(w), Each(text)),
        line.points(top, ring, tips(weight=Each(w), margin=Each(margins))),
    ]
    missed = Each([tr("○ missed") if c else "" for c in chosen])
    alpha = Each(story.alpha_key(run, frames))
    key = [*class_key(run.problem.labels), (missed, "mistake"), (alpha, "accent")]
    key += [(f"→ {line.name}", "muted")] * (line.name != "x")
    title = Each(story.weight_titles(frames))
    return Panel("weights", title, line.axis, height, marks, key, left=10)


def _errors(run: Boosted, line: Line, frames: Frames) -> Panel:
    (X, y, _), (m, step) = run.problem, frames
    found = [threshold_errors(X[:, 0], 2 * y - 1, w) for w in run.w]
    plus_left, total = np.array([e for _, e in found]), run.w.sum(axis=1, keepdims=True)
    e = np.minimum(plus_left, total - plus_left).clip(0)  # each faces the way that suits it
    turns = np.diff(run.predictions(np.unique(X)[:, None])) != 0  # where each learner cuts
    kept = np.union1d(np.linspace(0, e.shape[1] - 1, MOST_DRAWN).astype(int), turns.argmax(axis=1))
    t, e = found[0][0][kept], e[:, kept]
    chosen = turns[:, kept][m] & (step >= Step.STUMP)[:, None]
    seen, top = step >= Step.ERRORS, max(0.5, float(e.max()))
    tall = Each(e[m] * seen[:, None])
    colour = Each(np.where(chosen, "accent", "muted"))
    look: dict[str, Any] = {"opacity": Each(np.where(step <= Step.ALPHA, 1.0, 0.7))}
    marks = [
        level("ground", 0, line.axis),
        rules(
            "candidates", t, t, 0, 1.4 * top, "muted", width=1, dash=1, opacity=Each(0.6 * ~seen)
        ),
        rules("stems", t, t, 0, tall, colour, **look),
        points("errors", t, tall, colour, size=5 if line.labelled else 2.5, **look),
    ]
    if line.labelled:
        text = [run.numbers(row, k) for k, row in enumerate(e.round(15).tolist())]
        asked = [f"{minus(value, '.4g')}?" for value in t]
        labels = Each([text[k] if known else asked for k, known in zip(m, seen, strict=True)])
        look |= {"bold": Each(chosen), "lift": 15, "size": 16, "dodge": True}
        marks.append(words("error-labels", t, tall, labels, colour, **look))
    titles = [
        tr("Which threshold will miss the least weight?"),
        tr("Weighted error of each threshold"),
    ]
    title = Each([titles[known] for known in seen.tolist()])
    return Panel("errors", title, line.bare, Axis(-0.03 * top, 1.45 * top), marks, left=10)


def vote(run: Run, line: Line, done: np.ndarray) -> Panel:
    """f(x) along the line, where `done` is how many learners have voted in each frame."""
    edges = cuts(run.G, 0, line.axis, run.problem.X[:, 0], 400)
    f = story.so_far(voting.scores(run.votes_at(middles(edges)[:, None])), done)
    at_points = story.so_far(voting.scores(run.votes[:, line.rows]), done)
    wrong = story.so_far(run.wrong, done)
    top = float(np.abs(f).max()) or 1
    xs, heights = staircase(edges, f)
    look = {"opacity": Each(1.0 * (done > 0))}
    dots = {"size": 6 if line.labelled else 3.5, "ring": Each(wrong[:, line.rows])}
    marks = [
        boxes("score", edges[:-1], edges[1:], 0, Each(f), Each(f > 0), opacity=0.25),
        level("zero", 0, line.axis),
        curve("f", xs, Each(heights), "ink", width=1.5, **look),
        points("votes", line.x, Each(at_points), line.y, **dots),
    ]
    if line.labelled:
        text = Each([_once(line.x, row) for row in at_points])
        # Above the whole staircase: a line through a minus sign would hide it.
        sides = Each(at_points > 0)
        marks.append(words("score-labels", line.x, 1.85 * top, text, sides, dodge=True, **look))
    counts = zip(done, mistakes(wrong.sum(axis=1).tolist()), strict=True)
    key = Each([text if k else "" for k, text in counts])
    start = tr("The vote starts at f₀(x) = 0")
    title = Each([tr("The vote f{m}(x)", m=sub(k)) if k else start for k in done])
    upward = Axis(-1.4 * top, (2.25 if line.labelled else 1.4) * top)
    return Panel("vote", title, line.bare, upward, marks, [(key, "mistake")], left=10)


def _once(x: np.ndarray, f: np.ndarray) -> list[str]:
    """Neighbours with the same vote share one label, under the middle one."""
    order, text = np.argsort(x), [""] * len(x)
    for group in np.split(order, 1 + np.flatnonzero(np.diff(f[order]))):
        text[group[len(group) // 2]] = minus(f[group[0]], "+.4f")
    return text


def _tie(run: Boosted, m: int) -> str:
    (X, y, _), G = run.problem, run.G[m]
    if not isinstance(G, Rule) or G.threshold is None or story.is_given(run, m):
        return ""
    t, e = threshold_errors(X[:, 0], 2 * y - 1, run.w[m])
    equals = t[np.abs(np.minimum(e, run.w[m].sum() - e) - run.e[m]) < ROUNDING]
    if len(equals) < 2 or equals[0] != G.threshold:
        return ""
    return tr("It ties with {other}; the lower threshold wins.", other=minus(equals[1], ".5g"))


def _captions(run: Boosted, m: int) -> dict[Step, str]:
    told = story.captions(run, m)
    told[Step.STUMP] = sentences(told[Step.STUMP], _tie(run, m))
    told[Step.ERRORS] = tr(
        "Try every threshold, facing whichever way suits it better.\n"
        "Its error is the total weight of the points that it gets wrong: e = Σ w over the mistakes."
    )
    return told
