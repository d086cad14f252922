"""Bagging beside boosting: the same data and the same learner, round by round."""

from typing import Any

import numpy as np

from ..bagging import bag
from ..language import later, plural, tr, tr_in
from ..views import plane, samples, settings
from ..views.lab import Lab, in_a_notebook
from ..views.parts import by_round, class_key
from ..views.problem import Problem
from ..views.run import Run, fitted
from ..views.scene import Each, Panel, Scene, blank, retimed
from ..words import sentences


class BaggingVsBoosting(Lab):
    """`bagging` and `boosting` are the two runs as now shown."""

    title = later("Bagging beside boosting")

    def __init__(self, own: Problem | None, **inputs: Any) -> None:
        self._own = own
        super().__init__(None, **inputs)

    def compose(self) -> Scene:
        problem, test = samples.chosen(self.setting("data"), self._own)
        M = self.setting("rounds")
        problem = samples.noisy(problem, self.setting("noise"))
        learner = samples.learner(self.setting("depth"))
        self.boosting = fitted(problem, learner, M)
        bags = list(bag(problem.X, problem.y, learner, M, np.random.default_rng(0)))
        draws = np.array([counts for _, counts in bags])
        self.bagging = Run(problem, [G for G, _ in bags], np.ones(M), draws / len(problem.y))

        stage = plane.Plane(problem)
        boosted = np.minimum(np.arange(M), len(self.boosting.G) - 1)  # it may have stopped early
        panels = [
            _side(stage, self.bagging, "bagging", tr("Bagging; area is times drawn")),
            retimed(
                _side(stage, self.boosting, "boosting", tr("Boosting; area is weight")), boosted
            ),
            self._curves("train", tr("Training error"), lambda run: run.wrong.mean(axis=1)),
            self._curves("test", tr("Test error"), lambda run: run.error_on(test))
            if test
            else blank("test", tr("No test set")),
        ]
        captions = [
            f"{_bagging_says(left_out)}\n{self._boosting_says(m)}"
            for m, left_out in enumerate((draws == 0).sum(axis=1).tolist())
        ]
        layout = ["bagging boosting train", "bagging boosting test"]
        note = stage.note or tr("Test error: 1,000 fresh points, without label noise.") * bool(test)
        return Scene(panels, layout, captions, [1, 1, 0.88], [190, 190], note=note)

    def _curves(self, name: str, title: str, error_of: Any) -> Panel:
        series = {
            tr_in("in a picture", "bagging"): (error_of(self.bagging), "test"),
            tr_in("in a picture", "boosting"): (error_of(self.boosting), "accent"),
        }
        return by_round(name, title, series)

    def _boosting_says(self, m: int) -> str:
        run = self.boosting
        if m >= len(run.G):
            return sentences(tr("Round {m} was the last of boosting.", m=len(run.G)), run.ending)
        start = [
            tr("Boosting starts with equal weights."),
            tr("Boosting shifts weight to the mistakes."),
        ]
        learner = tr(
            "Its learner has e = {e:.4f}, so α = {alpha:.4f}.", e=run.e[m], alpha=run.alpha[m]
        )
        return sentences(start[m > 0], learner, run.ending * (m == len(run.G) - 1))


def _bagging_says(left_out: int) -> str:
    return plural(
        left_out,
        "Bagging draws a new sample, which leaves out {n} point, and gives its learner α = 1.",
        "Bagging draws a new sample, which leaves out {n} points, and gives its learner α = 1.",
    )


def _side(stage: plane.Plane, run: Run, name: str, title: str) -> Panel:
    learner, ensemble = stage.fields(run)
    dots = stage.points(run.w, margin=run.margins)
    wrong = Each([tr("{n:,} wrong", n=n) for n in run.wrong.sum(axis=1).tolist()]), "ink"
    key = [wrong, *class_key(run.problem.labels), (tr("— newest"), "accent")]
    return stage.panel(name, title, [ensemble, learner | {"fill": False, "width": 1.5}, dots], key)


@in_a_notebook
def bagging_vs_boosting(
    data: Any = "moons", depth: int | None = 1, rounds: int = 50, noise: float = 0.0
) -> BaggingVsBoosting:
    """Both ensembles on a named data set or on (X, y). Depth 1 is a stump; None has no limit."""
    menu, own = samples.menu(data)
    return BaggingVsBoosting(
        own,
        data=menu,
        depth=settings.depth(depth),
        rounds=settings.rounds(rounds, most=200),
        noise=settings.noise(noise),
    )
