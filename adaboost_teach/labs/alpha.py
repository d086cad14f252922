"""Why this α: drag it along the exponential loss, and find the lowest point."""

import numpy as np

from ..boosting import normaliser, say
from ..language import later, tr
from ..losses import SCORE_LOSSES
from ..views import settings
from ..views.lab import Lab, in_a_notebook
from ..views.palette import LOSS_COLOURS
from ..views.parts import term
from ..views.scene import Each, Panel, Scene, axis, curve, points, rules, words
from ..words import minus


class Alpha(Lab):
    """`alpha` is the value now chosen."""

    title = later("Why this α")
    hint = later("Drag α in either picture.")

    @property
    def alpha(self) -> float:
        return float(self._alphas[self.round - 1])

    def changed(self, name: str) -> None:
        alpha = self.alpha
        self.refresh(_nearest(_choices(self.setting("e")), alpha) + 1)

    def compose(self) -> Scene:
        e = self.setting("e")
        self._alphas = alphas = _choices(e)
        return Scene(
            [_total(e, alphas), _losses(e, alphas)],
            ["total losses"],
            [_caption(e, alpha) for alpha in alphas.tolist()],
            widths=[1, 1],
            labels=[f"α = {minus(alpha, '.4f')}" for alpha in alphas],
            scrubs="α",
            note=tr("Logistic loss is log₂(1 + exp(−yf))."),
        )


def _nearest(values: np.ndarray, value: float) -> int:
    return int(np.abs(values - value).argmin())


def _choices(e: float) -> np.ndarray:
    """Even steps, with the nearest moved onto the minimum so that a drag can land on it."""
    best = say(e)
    alphas = np.arange(min(-20, int(20 * best) - 10), max(40, int(20 * best) + 10) + 1) / 20
    alphas[_nearest(alphas, best)] = best
    return alphas


def _parts(e: float, alpha: np.ndarray | float) -> np.ndarray:
    """What the right points and the wrong points add to Z."""
    return np.array([(1 - e) * np.exp(-alpha), e * np.exp(alpha)])


def _total(e: float, alphas: np.ndarray) -> Panel:
    (right, wrong), best = _parts(e, alphas), say(e)
    Z, lowest = normaliser(e, alphas), normaliser(e, best)
    x, y = axis(alphas[0], alphas[-1], "α", count=7), axis(0, 2.2)
    label = f"½ ln((1 − e)/e) = {minus(best, '.4f')}"
    found = Each(1.0 * (alphas == best))  # the formula shows once the reader has got there
    marks = [
        curve("right", alphas, right, 1, dash=1, width=2),
        curve("wrong", alphas, wrong, 0, dash=1, width=2),
        curve("Z", alphas, Z, "accent", width=4),
        rules("minimum", best, best, 0, 1.75, "muted", width=1, dash=1),
        rules("cursor", Each(alphas), Each(alphas), 0, Each(Z), "accent"),
        words("minimum-label", best, 1.75, label, lift=12, size=17, dodge=True, opacity=found),
        points("parts", Each(alphas), Each(np.column_stack([right, wrong])), [1, 0]),
        points("lowest", best, lowest, "muted", size=4),
        points("now", Each(alphas), Each(Z), "accent", size=9),
    ]
    key = [
        (Each([f"{name} {v:.4f}" for v in values]), colour)
        for name, values, colour in [
            ("Z", Z, "accent"),
            (tr("= ● right"), right, 1),
            (tr("+ ■ wrong"), wrong, 0),
        ]
    ]
    return Panel(
        "total", tr("Z, which multiplies the exponential loss"), x, y, marks, key, ("x", alphas)
    )


def _losses(e: float, alphas: np.ndarray) -> Panel:
    reach = float(np.abs(alphas).max()) + 0.4
    x, y = axis(-reach, reach, "y f(x)"), axis(-0.05, 4.2)
    grid = np.sort(np.r_[np.linspace(-reach, reach, 161), 0, 1e-9, 1])
    both = np.column_stack([alphas, -alphas])  # y f(x) of the right and of the wrong points
    marks, key = [rules("margins", Each(both), Each(both), 0, [3.8, 3.4], [1, 0], width=1.5)], []
    for name, loss in SCORE_LOSSES.items():
        colour, shown = LOSS_COLOURS[name], term(name)
        marks.append(curve(name, grid, loss(grid), colour, width=3))
        marks.append(points(f"{name} now", Each(both), Each(loss(both)), colour, size=5))
        key.append((Each([f"{shown} {v:.3f}" for v in loss(both) @ [1 - e, e]]), colour))
    shares = [tr("right {share:.3g}", share=1 - e), tr("wrong {share:.3g}", share=e)]
    marks.append(
        words("shares", Each(both), [3.8, 3.4], shares, [1, 0], bold=True, lift=10, dodge=True)
    )
    return Panel(
        "losses", tr("Four losses, each with its weighted mean"), x, y, marks, key, ("x", alphas)
    )


def _caption(e: float, alpha: float) -> str:
    if alpha == say(e):
        verdict = tr("This is the minimum: the right and the wrong points now weigh the same.")
    elif alpha < say(e):
        verdict = tr(
            "The right points still weigh more than the wrong ones, so a larger α lowers Z."
        )
    else:
        verdict = tr(
            "The wrong points now weigh more than the right ones, so a smaller α lowers Z."
        )
    return (
        f"Z = (1 − e) exp(−α) + e exp(α) = {1 - e:.4g} × {np.exp(-alpha):.4f} + {e:.4g} × "
        f"{np.exp(alpha):.4f} = {normaliser(e, alpha):.4f}\n{verdict}"
    )


@in_a_notebook
def alpha(e: float = 0.3) -> Alpha:
    """The loss after a round as a function of α, for a learner with weighted error e."""
    settings.require_between(0.001, 0.999, "e", e)
    stops = [0.01, 0.02, *(k / 20 for k in range(1, 15))]
    start = _nearest(_choices(float(e)), 0) + 1
    return Alpha(start, e=settings.slider(later("Error e"), stops, float(e), ".3g"))
