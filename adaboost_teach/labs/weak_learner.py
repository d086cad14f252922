"""Be the weak learner: you choose each stump, and AdaBoost does the rest."""

from dataclasses import replace
from typing import Any

import numpy as np

from ..boosting import beats_chance, boost, say
from ..datasets import ten_points
from ..language import later, tr, tr_in
from ..learners import Stump
from ..learners.stump import Rule
from ..learners.thresholds import rank
from ..training import Replay
from ..views import line, plane, settings
from ..views.lab import Lab, in_a_notebook
from ..views.parts import class_key, fewer_thresholds, level, term, tips, upright
from ..views.problem import Problem, check_points, check_two_classes, given_together, in_the_plane
from ..views.run import Run, describe, fitted, from_rounds, number, numbers
from ..views.scene import Axis, Each, Mark, Panel, Scene, axis, boxes, curve, points, retimed
from ..words import listed, minus, sentences, sub

MOST_POINTS, MOST_THRESHOLDS, MOST_ROUNDS = 5000, 500, 50


class WeakLearner(Lab):
    """`stumps` are those committed so far, `run` their ensemble, and `best` AdaBoost's."""

    title = later("Be the weak learner")
    hint = later("Drag the threshold, flip the sides if that helps, then commit the round.")

    def __init__(self, problem: Problem) -> None:
        self.problem, self._chosen, self._left = problem, list[Rule](), 1
        self.best = fitted(problem, Stump(), MOST_ROUNDS)
        inputs = {
            "flip": settings.button(tr("Flip sides")),
            "commit": settings.button(tr("Commit round"), main=True),
            "undo": settings.button(tr("Undo")),
            "reveal": settings.switch(
                {tr("Hide the errors"): False, tr("Show every error"): True}, False
            ),
        }
        if len(names := problem.features) == 2:
            cuts = {tr("Cut {feature}", feature=name): j for j, name in enumerate(names)}
            inputs = {"feature": settings.switch(cuts, 0)} | inputs
        super().__init__(2, **inputs)

    @property
    def stumps(self) -> list[Rule]:
        """They vote in the labels of y: ±1 on the ten points."""
        return [G.named(self.problem.names) for G in self._chosen]

    def flip(self) -> None:
        self._left = 1 - self._left
        self.refresh(self.round)

    def commit(self) -> None:
        """Add the stump now shown to the ensemble, if it beats chance."""
        if self._finished():
            return
        if beats_chance(self._e[self.round - 1], 2):
            self._chosen.append(self._candidates[self.round - 1])
            self.refresh(self.round)

    def undo(self) -> None:
        self._chosen = self._chosen[:-1]
        self.refresh(self.round)

    def _finished(self) -> str:
        if self.run and not self.run.missed[-1].any():
            return tr("That stump was perfect, so it decides alone. Undo to try another.")
        full = len(self._chosen) == MOST_ROUNDS
        return tr("{most} rounds is the limit here.", most=MOST_ROUNDS) if full else ""

    def compose(self) -> Scene:
        X, y, _ = problem = self.problem
        rounds = boost(X, y, Replay(self._chosen), len(self._chosen))
        self.run = from_rounds(problem, rounds) if self._chosen else None
        self.settings["undo"].disabled = not self._chosen
        self.settings["commit"].disabled = bool(self._finished())
        w = self.run.w_next[-1] if self.run else np.full(len(y), 1 / len(y))
        j, left = self.setting("feature") if "feature" in self.settings else 0, self._left
        stage = plane.Plane(problem)
        every = rank(X[:, j])[0]
        t = every[np.unique(np.linspace(0, len(every) - 1, MOST_THRESHOLDS).astype(int))]
        # Left of every point, a threshold is a constant vote, which is sometimes the best stump.
        self._candidates = [Rule(None, None, 1 - left, 1 - left)]
        self._candidates += [Rule(j, value, left, 1 - left) for value in t.tolist()]
        t = np.r_[stage.axes[j].low / 2 + X[:, j].min() / 2, t]
        missed = np.array([G.predict(X) != y for G in self._candidates])
        self._e = missed @ w
        first, second = (self._on_a_line if stage.flat else self._in_the_plane)(t, j, w, missed)
        first.title = tr("Your stump for round {m}", m=len(self._chosen) + 1)
        first.key, first.seek = [plane.counted(missed), *class_key(problem.labels)], ("xy"[j], t)
        return Scene(
            [first, self._errors(t, stage.axes[j]), second, self._race()],
            ["stump error", "vote race"] if stage.flat else ["stump vote error", "stump vote race"],
            [self._caption(G, e) for G, e in zip(self._candidates, self._e, strict=True)],
            widths=[2.4, 1] if stage.flat else [1, 1, 0.8],
            heights=[205, 175],
            labels=[
                tr_in("a stump", "constant"),
                *(problem.question(j, value) for value in t[1:].tolist()),
            ],
            scrubs=tr_in("what a scrubber moves over", "Threshold"),
            note=sentences(_thinning(problem), fewer_thresholds(len(t) - 1, len(every))),
        )

    def _sides(self, t: np.ndarray, j: int, x: Any, y: Any) -> list[Mark]:
        """The two sides of each threshold of feature j, and the line between them."""
        along, across = (x, y) if j == 0 else (y, x)
        edges = np.column_stack([np.full(len(t), along.low), t, np.full(len(t), along.high)])
        ends = [(Each(edges[:, :2]), Each(edges[:, 1:])), (across.low, across.high)]
        (x1, x2), (y1, y2) = ends[j], ends[1 - j]
        sides = boxes("sides", x1, x2, y1, y2, [self._left, 1 - self._left], opacity=0.14)
        cut = (upright, level)[j]("stump", Each(t), across, "accent", width=4)
        return [sides, cut]

    def _on_a_line(self, t: np.ndarray, j: int, w: np.ndarray, missed: np.ndarray) -> list[Panel]:
        X, y, _ = self.problem
        row = line.Line(X[:, 0], y, self.problem.features[0])
        shown, top = w[row.rows], float(w[row.rows].max())
        marks = [
            *self._sides(t, j, row.axis, row.height(top)),
            level("ground", 0, row.axis),
            *row.bars(shown, numbers(shown.tolist(), len(y))),
            row.points(top, Each(missed[:, row.rows]), tips(weight=shown)),
        ]
        vote = retimed(line.vote(self.run or self.best, row, np.array([len(self._chosen)])), 0)
        return [Panel("stump", "", row.axis, row.height(top), marks, left=10), vote]

    def _in_the_plane(
        self, t: np.ndarray, j: int, w: np.ndarray, missed: np.ndarray
    ) -> list[Panel]:
        stage, run = plane.Plane(self.problem), self.run
        marks = [*self._sides(t, j, *stage.axes), stage.points(w, missed)]
        vote = stage.panel(
            "vote", tr("Your ensemble"), [stage.points()], [(tr("no stump yet"), "muted")]
        )
        if run:
            so_far = [stage.fields(run)[1], stage.points(ring=run.wrong)]
            vote = retimed(replace(vote, marks=so_far, key=[plane.counted(run.wrong)]), -1)
        return [stage.panel("stump", "", marks, []), vote]

    def _errors(self, t: np.ndarray, along: Any) -> Panel:
        x, y = (
            axis(along.low, along.high, count=4),
            Axis(-0.04, 1.04, "", [(0, "0"), (0.5, "½"), (1, "1")]),
        )
        marks = [
            level("chance", 0.5, x, dash=1),
            curve("errors", t, self._e, "muted", opacity=int(self.setting("reveal"))),
            upright("cursor", Each(t), y, width=1, opacity=0.5),
            points("error", Each(t), Each(self._e), "accent", size=7),
        ]
        key = Each([f"e = {number(e, len(self.problem.y))}" for e in self._e]), "accent"
        return Panel("error", tr("Error of the threshold"), x, y, marks, [key], seek=("x", t))

    def _race(self) -> Panel:
        done = len(self._chosen)
        theirs = _mistakes(self.best, max(done + 1, 5))
        yours = _mistakes(self.run, done) if self.run else theirs[:0]
        x = axis(0.7, len(theirs) + 0.3, term("round"), ".0f", 4)
        top = max(1, *theirs, *yours)
        marks, key = [], []
        for name, counts, colour, size in [
            ("AdaBoost", theirs, "test", 7),
            (tr_in("in a picture", "you"), yours, "accent", 4.5),
        ]:
            m = np.arange(1.0, len(counts) + 1)
            marks.append(curve(name, m, counts, colour, upto=done))
            marks.append(points(f"{name} so far", m[:done], counts[:done], colour, size=size))
            key.append((f"{name} {counts[done - 1]}" if done else name, colour))
        y = axis(-0.08 * top, 1.1 * top, form=".0f", count=3)
        return Panel("race", tr("Ensemble's mistakes"), x, y, marks, key[::-1])

    def _caption(self, G: Rule, e: float) -> str:
        if not self.run:
            task = tr("Find the stump with the least weighted error.")
            return f"{self._verdict(G, e)}\n{task}"
        alphas = [f"α{sub(m)} = {minus(a, '.4f')}" for m, a in enumerate(self.run.alpha, 1)]
        alphas[1:-2] = ["…"] if len(alphas) > 4 else alphas[1:-2]
        yours, theirs = self.run.Z.prod(), self.best.Z[: len(self._chosen)].prod()
        score = tr(
            "So far {alphas}. Your exponential loss is {yours:.4f}, and AdaBoost's is "
            "{theirs:.4f}.",
            alphas=listed(alphas),
            yours=yours,
            theirs=theirs,
        )
        return f"{self._finished() or self._verdict(G, e)}\n{score}"

    def _verdict(self, G: Rule, e: float) -> str:
        done, N = len(self._chosen), len(self.problem.y)
        if self.run and self._chosen[-1] == G:
            return tr(
                "Round {m} is in: e = {e} earned α{sub} = {alpha:.4f}, and cut the loss by "
                "{cut:.1%}. On the new weights it has e = ½: find another.",
                m=done,
                e=number(self.run.e[-1], N),
                sub=sub(done),
                alpha=self.run.alpha[-1],
                cut=1 - self.run.Z[-1],
            )
        told = {"stump": describe(G, self.problem), "e": number(e, N)}
        if not e:
            return tr("“{stump}” has e = 0: it is perfect.", **told)
        if beats_chance(e, 2):
            return tr(
                "“{stump}” has e = {e}, so it would get α{m} = {alpha:.4f}.",
                m=sub(done + 1),
                alpha=say(e),
                **told,
            )
        if beats_chance(1 - e, 2):
            return tr("“{stump}” has e = {e}. That does not beat chance: flip its sides.", **told)
        return tr("“{stump}” has e = {e}. That does not beat chance: move the threshold.", **told)


def _mistakes(run: Run, rounds: int) -> np.ndarray:
    return run.wrong.sum(axis=1)[np.minimum(np.arange(rounds), len(run.G) - 1)]


def _thinning(problem: Problem) -> str:
    X, y, _ = problem
    return line.Line(X[:, 0], y, "").note if X.shape[1] == 1 else plane.Plane(problem).note


@in_a_notebook
def weak_learner(X: Any = None, y: Any = None) -> WeakLearner:
    """Choose each round's stump yourself, on one feature or two. The ten points by default."""
    problem = in_the_plane(X, y) if given_together(X, y) else in_the_plane(*ten_points())
    check_two_classes(problem)
    check_points(problem, MOST_POINTS)
    if not np.ptp(problem.X, axis=0).all():
        raise ValueError(tr("A feature has the same value at every point, so it has no threshold."))
    return WeakLearner(problem)
