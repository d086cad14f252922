"""Boosting in the plane: the newest learner, the ensemble so far, and the error."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .. import voting
from ..language import plural, tr, tr_in
from ..words import minus, sentences, sub
from .parts import by_round, class_key, cuts, middles, mistakes, thin, tips
from .problem import Problem
from .run import Boosted, Run
from .scene import SHADES, Axis, Each, Mark, Panel, Scene, around, points, regions

MOST_ROUNDS = 1000
MOST_CELLS = 3_000_000  # in all the rounds together


class Plane:
    """The axes and the points of a problem. One feature is drawn as a plane of no height."""

    def __init__(self, problem: Problem, axes: Sequence[Axis] = ()) -> None:
        X, _, _ = self.problem = problem
        self.flat = X.shape[1] == 1
        self.axes = list(axes) or [_axis(X[:, j], name) for j, name in enumerate(problem.features)]
        self.axes += [Axis(-1, 1)] * self.flat
        self.rows, self.note = thin(len(X))
        self.size = float(np.clip(60 / np.sqrt(max(len(self.rows), 1)), 2.8, 10))

    def points(
        self,
        w: np.ndarray | None = None,
        ring: Any = None,
        *,
        heaviest: float = 0,
        scale: float = 1,
        **tip: Any,
    ) -> Mark:
        """Markers whose area is w. Arrays have a column for each point, and perhaps frames.

        Pictures to be compared share one `heaviest` weight, and so one scale.
        """

        def drawn(values: np.ndarray) -> Any:
            return Each(values[:, self.rows]) if values.ndim == 2 else values[self.rows]

        X, y, _ = self.problem
        more: dict[str, Any] = {"size": self.size, "ring": 0 if ring is None else drawn(ring)}
        told = {"class": drawn(np.array(self.problem.labels)[y])}
        if w is not None:
            more["weight"] = told["weight"] = drawn(w)
            # One scale for all rounds, at which the heaviest point still leaves others in sight.
            more["size"] = scale * min(
                self.size * np.sqrt(len(y)),
                (16 + 1.2 * self.size) / np.sqrt(heaviest or w[..., self.rows].max()),
            )
        more["tip"] = tips(**told, **{name: drawn(values) for name, values in tip.items()})
        height = 0 if self.flat else X[self.rows, 1]
        return points("points", X[self.rows, 0], height, y[self.rows], opacity=0.85, **more)

    def fields(self, run: Run, most: int = 150) -> tuple[Mark, Mark]:
        """Each round's learner, and the vote so far."""
        X, most = self.problem.X, min(most, int(np.sqrt(MOST_CELLS / len(run.G))))
        edges = [cuts(run.G, j, self.axes[j], X[:, j], most) for j in range(X.shape[1])]
        grid = np.array([g.ravel() for g in np.meshgrid(*map(middles, edges))]).T
        xs, ys = edges[0], np.array([-1.0, 1.0]) if self.flat else edges[1]
        first = 2 * abs(run.alpha[0])  # so that a lone learner does not look sure of itself
        cells = [(_parts(said), _shaded(votes, first)) for said, votes in run.running_votes(grid)]
        said, vote = np.array(cells, dtype=np.uint8).swapaxes(0, 1)
        return (
            regions("learner", xs, ys, Each(said * SHADES + 2), "accent", width=3),
            regions("ensemble", xs, ys, Each(vote), "ink"),
        )

    def panel(self, name: str, title: Any, marks: list[Mark], key: Any, **more: Any) -> Panel:
        x, y = self.axes
        room = 8 + 8 * max((len(text) for _, text in y.ticks), default=0)
        return Panel(name, title, x, y, marks, key, left=room, grid=False, **more)

    def bare(self, name: str, title: str, marks: list[Mark]) -> Panel:
        """A small panel, with no room for ticks."""
        x, y = (Axis(axis.low, axis.high) for axis in self.axes)
        return Panel(name, title, x, y, marks, left=4, grid=False)


def _parts(said: np.ndarray) -> np.ndarray:
    """A learner's classes. Real answers are numbered instead, so that its cuts can be outlined."""
    if said.dtype.kind != "f":
        return said
    return (np.searchsorted(np.unique(said), said) % (256 // SHADES)).astype(np.uint8)


def _shaded(votes: np.ndarray, least: float) -> np.ndarray:
    """The class that leads in each cell, shaded by its lead: fully at the largest, or `least`."""
    lead = np.abs(voting.scores(votes if votes.shape[1] == 2 else np.sort(votes)[:, -2:]))
    shade = lead * ((SHADES - 0.01) / max(lead.max(), least, 1e-12))
    return (voting.winners(votes) * SHADES + shade).astype(np.uint8)


def _axis(x: np.ndarray, name: str) -> Axis:
    """Counts and numbered categories get no ticks between their whole numbers."""
    span = around(x, name)
    if (x % 1 == 0).all():
        span.ticks = [(value, text) for value, text in span.ticks if value % 1 == 0]
    return span


def counted(wrong: np.ndarray) -> tuple[Each, str]:
    return Each(mistakes(wrong.sum(axis=1).tolist())), "mistake"


def verdicts(run: Run) -> list[str]:
    """How the vote stands after each round."""
    counts, N = run.wrong.sum(axis=1).tolist(), len(run.problem.y)
    return [
        plural(
            m,
            "The vote of {n} learner gets {wrong:,} of {N:,} training points wrong.",
            "The vote of {n} learners gets {wrong:,} of {N:,} training points wrong.",
            wrong=wrong,
            N=N,
        )
        for m, wrong in enumerate(counts, 1)
    ]


def captions(run: Run) -> list[str]:
    texts = [f"{_newest(run, m)}\n{verdict}" for m, verdict in enumerate(verdicts(run))]
    return [*texts[:-1], sentences(texts[-1], run.ending)]


def _newest(run: Run, m: int) -> str:
    n, G = sub(m + 1), run.describe(m)
    if not isinstance(run, Boosted):
        rate = "" if run.alpha[m] == 1 else f"{run.alpha[m]:.4g} "
        formula = f"f{n} = f{sub(m)} + {rate}G{n}"
        return tr("G{m} is {G}. It adds to the score: {formula}.", m=n, G=G, formula=formula)
    e, alpha = run.number(run.e[m], m), minus(run.alpha[m], ".4f")
    return plural(
        run.missed[m].sum(),
        "G{m} is {G}. It misses {n} point: e{m} = {e}, and α{m} = {alpha}.",
        "G{m} is {G}. It misses {n} points: e{m} = {e}, and α{m} = {alpha}.",
        m=n,
        G=G,
        e=e,
        alpha=alpha,
    )


def errors(run: Run, test: np.ndarray | None = None) -> Panel:
    series = {"train": (run.wrong.mean(axis=1), "train")}
    if test is not None:
        series["test"] = test, "test"
    if isinstance(run, Boosted) and len(run.problem.classes) == 2 and not run.is_own:
        series["bound"] = np.cumprod(run.Z), "bound"
    return by_round("error", tr_in("title of a plot", "Error"), series)


def scene(run: Boosted) -> Scene:
    plane, M = Plane(run.problem), range(1, len(run.G) + 1)
    learner, ensemble = plane.fields(run)
    weighted = plane.points(run.w, run.missed, margin=run.margins)
    judged = plane.points(ring=run.wrong) | {"tip": weighted["tip"]}
    alphas = Each([f"α = {minus(alpha, '.4f')}" for alpha in run.alpha]), "accent"
    titles = Each([tr("Learner G{m}; area is weight", m=sub(m)) for m in M])
    key = [counted(run.wrong), *class_key(run.problem.labels)]
    panels = [
        plane.panel("learner", titles, [learner, weighted], [counted(run.missed), alphas]),
        plane.panel("ensemble", tr("The vote so far"), [ensemble, judged], key),
        errors(run),
    ]
    return Scene(
        panels,
        ["learner ensemble error"],
        captions(run),
        widths=[1, 1, 0.76],
        note=plane.note,
        strip=["learner", "ensemble"],
    )
