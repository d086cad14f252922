"""Four kinds of boosting on the same noisy data: each one's loss, and where its weight goes."""

from dataclasses import replace
from typing import Any

import numpy as np

from .. import voting
from ..language import later, tr
from ..stagewise import METHODS
from ..views import plane, samples, settings
from ..views.lab import Lab, in_a_notebook
from ..views.parts import by_round
from ..views.problem import Problem, check_two_classes
from ..views.run import ALGORITHMS, Run, fitted_by
from ..views.scene import Each, Panel, Scene, retimed
from ..words import sentences

COLOURS = {"discrete": "ink", "real": "accent", "gentle": "test", "logit": "bound"}
CELLS = 70  # a side of each small plane, at most
NOTE = later(
    "Area is weight, and a ring marks a flipped label. LogitBoost's loss is logistic, in bits; the "
    "others' is exponential."
)


class Race(Lab):
    """`runs` holds each algorithm's run by name, and `flipped` marks the noisy labels."""

    title = later("Four kinds of boosting")

    def __init__(self, own: Problem | None, **inputs: Any) -> None:
        self._own = own
        super().__init__(None, **inputs)

    def compose(self) -> Scene:
        clean, test = samples.chosen(self.setting("data"), self._own)
        M = self.setting("rounds")
        problem, learner = (
            samples.noisy(clean, self.setting("noise")),
            samples.learner(self.setting("depth")),
        )
        self.flipped, rate = problem.y != clean.y, self.setting("learning_rate")
        self.runs = {a: fitted_by(a, problem, learner, M, learning_rate=rate) for a in ALGORITHMS}
        # One that has stopped early stands still while the others go on.
        frames = {a: np.minimum(np.arange(M), len(run.G) - 1) for a, run in self.runs.items()}
        held = {a: self._held(run)[frames[a]] for a, run in self.runs.items()}
        loss = {a: _loss(a, run)[frames[a]] for a, run in self.runs.items()}
        error = {a: run.error_on(test or problem)[frames[a]] for a, run in self.runs.items()}

        stage = plane.Plane(problem)
        heaviest = max(run.w[:, stage.rows].max() for run in self.runs.values())
        planes = [retimed(self._plane(stage, a, heaviest), frames[a]) for a in ALGORITHMS]
        where = (
            tr("Weight on flipped labels")
            if self.flipped.any()
            else tr("Weight on the heaviest tenth")
        )
        curves = [
            _curves("loss", tr("Each one's own loss"), loss, ".2f"),
            _curves("weight", where, held, ".0%"),
            _curves("error", tr("Test error") if test else tr("Training error"), error, ".1%"),
        ]
        rows = [np.repeat(list(ALGORITHMS), 3), np.repeat([panel.name for panel in curves], 4)]
        layout, note = [" ".join(row) for row in rows], sentences(tr(NOTE), stage.note)
        captions = [self._caption({a: shares[m] for a, shares in held.items()}) for m in range(M)]
        return Scene([*planes, *curves], layout, captions, [1] * 12, [192, 188], note=note)

    def _held(self, run: Run) -> np.ndarray:
        """The weight on the flipped labels, or without any on the heaviest tenth of the points."""
        if self.flipped.any():
            return run.w @ self.flipped
        return np.sort(run.w)[:, -max(1, len(self.flipped) // 10) :].sum(axis=1)

    def _plane(self, stage: plane.Plane, algorithm: str, heaviest: float) -> Panel:
        run = self.runs[algorithm]
        dots = stage.points(run.w, self.flipped, heaviest=heaviest, scale=0.6) | {"crowd": True}
        marks = [stage.fields(run, CELLS)[1] | {"width": 1, "colour": "muted"}, dots]
        return replace(
            stage.bare(algorithm, tr(ALGORITHMS[algorithm]), marks), ink=COLOURS[algorithm]
        )

    def _caption(self, held: dict[str, float]) -> str:
        N, flipped = len(self.flipped), int(self.flipped.sum())
        start = tr("No label is flipped. Add label noise to see which algorithm chases it.")
        if flipped:
            start = tr(
                "Noise has flipped {n:,} of the {N:,} labels, which start with {share:.0%} of the "
                "weight.",
                n=flipped,
                N=N,
                share=flipped / N,
            )
        return f"{start}\n{_extremes(held, flipped > 0)}"


def _extremes(held: dict[str, float], noisy: bool) -> str:
    low, high = min(held, key=held.__getitem__), max(held, key=held.__getitem__)
    most, least = f"{held[high]:.0%}", f"{held[low]:.0%}"
    if most == least and noisy:
        return tr("All four give them {most}.", most=most)
    if most == least:
        return tr("All four give their heaviest tenth {most}.", most=most)
    told = {"high": ALGORITHMS[high], "most": most, "low": ALGORITHMS[low], "least": least}
    if noisy:
        return tr("{high} now gives them the most, {most}, and {low} the least, {least}.", **told)
    return tr(
        "{high} gives its heaviest tenth the most, {most}, and {low} the least, {least}.", **told
    )


def _loss(algorithm: str, run: Run) -> np.ndarray:
    """The mean loss after each round, in units that make it 1 at f = 0."""
    loss = METHODS.get(algorithm, METHODS["real"]).loss  # the discrete one's is exponential too
    y, f = 2.0 * run.problem.y - 1, voting.scores(run.votes)
    return loss(y, f).mean(axis=1) / loss(y, 0 * y).mean()


def _curves(name: str, title: str, values: dict[str, np.ndarray], form: str) -> Panel:
    """The key has only the numbers, in the order and the colours of the titles above."""
    series = {a: (values[a], COLOURS[a]) for a in ALGORITHMS}
    key = [(Each([f"{v:{form}}" for v in line]), colour) for line, colour in series.values()]
    return replace(by_round(name, title, series, form), key=key)


@in_a_notebook
def race(
    data: Any = "moons",
    noise: float = 0.1,
    rounds: int = 50,
    depth: int | None = 1,
    learning_rate: float = 1.0,
) -> Race:
    """Discrete, Real and Gentle AdaBoost and LogitBoost, on a named data set or on (X, y).

    noise: the share of training labels to flip. The test set keeps its true labels.
    """
    menu, own = samples.menu(data)
    if own:
        check_two_classes(own)
    return Race(
        own,
        data=menu,
        depth=settings.depth(depth),
        rounds=settings.rounds(rounds),
        learning_rate=settings.learning_rate(learning_rate),
        noise=settings.noise(noise),
    )
