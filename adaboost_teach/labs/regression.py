"""Boosting for regression on one picture: AdaBoost.R2, or fitting the residuals."""

from typing import Any, NamedTuple

import numpy as np

from .. import voting
from ..boosting import Round
from ..datasets import wave
from ..language import later, plural, tr, tr_in
from ..losses import LOSSES
from ..settings import is_count, require
from ..stagewise import RESIDUALS, stagewise
from ..training import Stop, Training
from ..views import samples, settings
from ..views.lab import Lab, in_a_notebook
from ..views.parts import by_round, cuts, level, middles, staircase, term, thin, tips
from ..views.problem import Problem, check_points, check_size, given_together, in_the_plane
from ..views.scene import Axis, Each, Panel, Scene, around, curve, points, rules
from ..words import sentences, sub

MOST_POINTS, MOST_ROUNDS, MOST_DEPTH = 5000, 200, 4
METHODS = {"AdaBoost.R2": "r2", later("Fit the residuals"): "residuals"}
ENDINGS = {
    Stop.PERFECT: later("That learner is exact, so boosting stops."),
    Stop.CHANCE: later("No further learner has e below ½, so boosting stops."),
}


class Fit(NamedTuple):
    """A row for each round."""

    G: list[Any]
    alpha: np.ndarray
    targets: np.ndarray  # what each learner was fitted to
    w: np.ndarray
    captions: list[str]


class Regression(Lab):
    """`fit` holds the rounds as now shown, and `model` is the AdaBoostRegressor under R2."""

    title = later("Boosting for regression")

    def __init__(self, problem: Problem, resample: bool, **inputs: Any) -> None:
        self.problem, self._resample = problem, resample
        super().__init__(**inputs)

    @property
    def model(self) -> Any:
        """The AdaBoostRegressor of these settings, fitted when you ask for it."""
        from ..estimators import AdaBoostRegressor

        if self.setting("method") != "r2":
            return None
        learner = samples.with_fit(samples.learner(self.setting("depth")))
        model = AdaBoostRegressor(learner, self.setting("rounds"), loss=self.setting("loss"))
        return model.set_params(**self._knobs()).fit(self.problem.X, self.problem.y)

    def _knobs(self) -> dict[str, Any]:
        rate = self.setting("learning_rate")
        return {"learning_rate": rate, "resample": self._resample, "random_state": 0}

    def _r2(self, learner: Any) -> Fit:
        (X, y, _), loss = self.problem, self.setting("loss")
        training = Training(
            X, y, learner, self.setting("rounds"), loss_of=LOSSES[loss], **self._knobs()
        )
        rounds = list(training)
        captions = [_r2_caption(r, loss) for r in rounds]
        captions[-1] = sentences(captions[-1], tr(ENDINGS.get(training.stop, "")))
        alpha, w = np.array([r.alpha for r in rounds]), np.array([r.w for r in rounds])
        return Fit([r.G for r in rounds], alpha, y, w, captions)

    def _residuals(self, learner: Any) -> Fit:
        (X, y, _), rate = self.problem, self.setting("learning_rate")
        stages = list(stagewise(X, y, learner, self.setting("rounds"), learning_rate=rate))
        captions = [_residual_caption(s.m, rate, RESIDUALS.loss(y, s.f).sum()) for s in stages]
        alpha, targets, w = (
            np.array([getattr(s, n) for s in stages]) for n in ("alpha", "target", "w")
        )
        return Fit([s.G for s in stages], alpha, targets, w, captions)

    def compose(self) -> Scene:
        X, y, names = self.problem
        is_r2 = self.setting("method") == "r2"
        self.settings["loss"].disabled = not is_r2
        self.fit = fit = (self._r2 if is_r2 else self._residuals)(
            samples.learner(self.setting("depth"))
        )
        rows, note = thin(len(y))
        x, across = X[rows, 0], around(X[:, 0], names.features[0], 0.04)
        edges = cuts(fit.G, 0, across, X[:, 0], 500)
        grid = middles(edges)[:, None]
        said = np.array([G.predict(grid) for G in fit.G])
        targets, w = np.broadcast_to(fit.targets, fit.w.shape)[:, rows], fit.w[:, rows]
        size = float(np.clip(45 / np.sqrt(len(rows)), 2.5, 7))
        area = {"weight": Each(w), "size": min(size * np.sqrt(len(y)), 20 / np.sqrt(w.max()))}
        tip = tips(weight=Each(w)) if is_r2 else tips(residual=Each(targets))
        xs, heights = staircase(edges, said)
        reached = Each(np.array([G.predict(X[rows]) for G in fit.G]))
        newest = [
            rules("gaps", x, x, Each(targets), reached, "muted", width=1, opacity=0.5),
            points("points", x, Each(targets), 1, opacity=0.85, tip=tip, **area),
            curve("learner", xs, Each(heights), "accent", width=3.5),
        ]
        whole = [
            *([_earlier(edges, said)] if is_r2 else []),
            points("points", x, y[rows], 1, size=size, opacity=0.85),
            curve(
                "ensemble",
                xs,
                Each(staircase(edges, _together(fit, grid, is_r2))[1]),
                "ink",
                width=3.5,
            ),
        ]
        upward, M = around(y, room=0.1), range(1, len(fit.G) + 1)
        titles = Each([_title(m, is_r2) for m in M])
        left = upward if is_r2 else _zooming(targets)
        error = {"train": (np.abs(_together(fit, X, is_r2) - y).mean(axis=1), "train")}
        panels = [
            Panel(
                "learner", titles, across, left, [level("zero", 0, across)] * (not is_r2) + newest
            ),
            Panel(
                "ensemble",
                tr("Their weighted median") if is_r2 else tr("Their sum"),
                across,
                upward,
                whole,
            ),
            by_round("error", tr("Mean absolute error"), error, ".3g"),
        ]
        layout, strip = ["learner ensemble error"], ["learner", "ensemble"]
        return Scene(panels, layout, fit.captions, [1, 1, 0.62], note=note, strip=strip)


def _r2_caption(r: Round, loss: str) -> str:
    learner = tr(
        "G{m} has weighted {loss} loss e{m} = {e:.4f}, so α{m} = {alpha:.4f}. Points far from it "
        "gain weight.",
        m=sub(r.m),
        loss=term(loss),
        e=r.e,
        alpha=r.alpha,
    )
    median = plural(
        r.m,
        "The prediction is that of its {n} learner.",
        "The prediction is the α-weighted median of {n} learners.",
    )
    return f"{learner}\n{median}"


def _residual_caption(m: int, rate: float, loss: float) -> str:
    times = "" if rate == 1 else f"{rate:g} × "
    fitted = tr(
        "G{m} is fitted to the residuals y − f{before}(x), and f{m} = f{before} + {times}G{m}.",
        m=sub(m),
        before=sub(m - 1),
        times=times,
    )
    start = tr("It starts from f₀ = 0.") * (m == 1)
    now = tr("The squared loss Σ (y − f{m}(x))² is now {loss:.4g}.", m=sub(m), loss=loss)
    return f"{sentences(fitted, start)}\n{now}"


def _title(m: int, is_r2: bool) -> str:
    if is_r2:
        return tr_in("regression", "Learner G{m}; area is weight", m=sub(m))
    return tr("Learner G{m}, on the residuals", m=sub(m))


def _together(fit: Fit, X: np.ndarray, is_r2: bool) -> np.ndarray:
    """The ensemble's prediction after each round: the weighted median, or else the sum."""
    said = np.array([G.predict(X) for G in fit.G])
    if is_r2:
        return np.array(list(voting.running_medians(said.T, fit.alpha)))
    return (fit.alpha[:, None] * said).cumsum(axis=0)


def _zooming(residuals: np.ndarray) -> Each:
    """An axis for each round, which closes in whenever the residuals have shrunk to a third."""
    axes: list[Axis] = []
    for m, now in enumerate(residuals):
        if not axes or 0 < 3 * np.ptp(np.r_[now, 0]) < axes[-1].high - axes[-1].low:
            closer = around(np.append(residuals[m:], 0), room=0.1)
        axes.append(closer)
    return Each(axes)


def _earlier(edges: np.ndarray, said: np.ndarray) -> Any:
    """Every level stretch of every learner so far, faintly: what the median chooses among."""
    m, start = np.nonzero(np.diff(said, axis=1, prepend=np.nan) != 0)
    end = np.where(np.diff(m, append=-1) == 0, np.roll(start, -1), len(edges) - 1)
    seen = Each(0.3 * (m <= np.arange(len(said))[:, None]))
    y = said[m, start]
    return rules("earlier", edges[start], edges[end], y, y, "accent", width=1.5, opacity=seen)


@in_a_notebook
def regression(
    X: Any = None,
    y: Any = None,
    loss: str = "linear",
    rounds: int = 30,
    method: str = "r2",
    depth: int | None = None,
    learning_rate: float = 1.0,
    resample: bool = True,
) -> Regression:
    """Boost a curve through points with one feature. A noisy wave by default.

    method: "r2" for AdaBoost.R2, with its `loss` and `resample`, or "residuals".
    depth: 1 for stumps. None means 3 for R2 and 1 for residuals.
    """
    X, y = (X, y) if given_together(X, y) else wave()
    problem = in_the_plane(X, y, regression=True)
    if problem.X.shape[1] != 1:
        raise ValueError(tr("This lab draws y against one feature. Choose one column of X."))
    check_points(problem, MOST_POINTS)
    check_size(len(problem.y), rounds, MOST_ROUNDS)
    settings.require_one_of([*METHODS.values()], "method", method)
    depth = (3 if method == "r2" else 1) if depth is None else depth
    wanted = tr("from 1 to {most}", most=MOST_DEPTH)
    require(is_count(depth) and depth <= MOST_DEPTH, "depth", wanted, depth)
    return Regression(
        problem,
        resample,
        method=settings.switch({tr(words): name for words, name in METHODS.items()}, method),
        loss=settings.menu(later("Loss"), {term(name): name for name in LOSSES}, loss),
        depth=settings.menu(later("Depth"), range(1, MOST_DEPTH + 1), depth),
        rounds=settings.rounds(rounds, MOST_ROUNDS),
        learning_rate=settings.learning_rate(learning_rate),
    )
