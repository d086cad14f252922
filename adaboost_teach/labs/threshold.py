"""The decision threshold: move it, and the confusion matrix and the ROC point follow."""

from typing import Any

import numpy as np

from .. import inputs
from ..language import later, tr, tr_in
from ..learners.thresholds import rank
from ..views.lab import Lab, in_a_notebook
from ..views.parts import brief, fewer_thresholds, level, upright
from ..views.problem import Problem
from ..views.roc import area_under, roc_points
from ..views.scene import Axis, Each, Panel, Scene, around, axis, boxes, curve, points, words
from ..views.settings import require_one_of
from ..words import minus, sentences

MOST_THRESHOLDS = 400


class Threshold(Lab):
    """A score above `threshold` is called positive."""

    title = later("Decision threshold")
    hint = later("Drag the threshold, or the point along the curve.")

    def __init__(self, is_positive: np.ndarray, scores: np.ndarray, labels: list[str]) -> None:
        self._is_positive, self._scores, self._labels = is_positive, scores, labels
        usual = 0.5 if scores.min() >= 0 and scores.max() <= 1 else 0.0
        self._span = around(scores, tr_in("in a picture", "score"), 0.05)
        every = rank(scores)[0]
        some = every[np.linspace(0, len(every) - 1, min(len(every), MOST_THRESHOLDS)).astype(int)]
        ends = self._span.low / 2 + scores.min() / 2, self._span.high / 2 + scores.max() / 2
        self._t = np.unique([*some, *ends, np.clip(usual, *ends)])
        self._fewer = fewer_thresholds(len(some), len(every))
        super().__init__(int(np.abs(self._t - usual).argmin()) + 1)

    @property
    def threshold(self) -> float:
        return float(self._t[self.round - 1])

    def compose(self) -> Scene:
        t, no = self._t, self._labels[0]
        groups = [np.sort(self._scores[self._is_positive == k]) for k in (0, 1)]
        tn, fn = (np.searchsorted(group, t, "right") for group in groups)
        fp, tp = len(groups[0]) - tn, len(groups[1]) - fn
        fpr, tpr = roc_points(self._is_positive, self._scores)
        area = area_under(fpr, tpr)
        captions = [self._caption(*counts) for counts in zip(t, tp, fn, fp, tn, strict=True)]
        backwards = tr("These scores are higher for {no}: did you mean to negate them?", no=no)
        return Scene(
            [
                self._histogram(groups),
                self._matrix(np.column_stack([fn, tp, tn, fp])),
                _roc(fpr, tpr, area, fp / len(groups[0]), tp / len(groups[1])),
            ],
            ["scores matrix roc"],
            captions,
            widths=[1.2, 0.95, 1],
            labels=[tr("Above {threshold}", threshold=minus(value, ".4g")) for value in t],
            scrubs=tr_in("what a scrubber moves over", "Threshold"),
            note=sentences(backwards * (area < 0.5), self._fewer),
        )

    def _caption(self, t: float, tp: int, fn: int, fp: int, tn: int) -> str:
        no, yes = self._labels
        precision = f"{tp / (tp + fp):.1%}" if tp + fp else tr("undefined")
        return tr(
            "A score above {t} is called “{yes}”. That finds {tp:,} of {P:,} “{yes}”, and wrongly "
            "flags {fp:,} of {N:,} “{no}”.\n"
            "Recall {recall:.1%}, precision {precision}, accuracy {accuracy:.1%}.",
            t=minus(t, ".4g"),
            yes=yes,
            no=no,
            tp=tp,
            fp=fp,
            P=tp + fn,
            N=fp + tn,
            recall=tp / (tp + fn),
            precision=precision,
            accuracy=(tp + tn) / len(self._scores),
        )

    def _histogram(self, groups: list[np.ndarray]) -> Panel:
        x, t, (no, yes) = self._span, self._t, self._labels
        edges = np.linspace(x.low, x.high, 34)
        down, up = (np.histogram(group, edges)[0] for group in groups)
        y = axis(-1.1 * down.max(), 1.1 * up.max(), form=".0f", count=6)
        y.ticks = [(v, text.lstrip("−")) for v, text in y.ticks]
        start, end = edges[:-1], edges[:-1] + 0.9 * np.diff(edges)
        marks = [
            boxes("called", Each(t), x.high, y.low, y.high, 1, opacity=0.1),
            boxes("positives", start, end, 0, up, 1),
            boxes("negatives", start, end, 0, -down, 0),
            level("ground", 0, x),
            upright("threshold", Each(t), y, width=4),
        ]
        key = [(f"↑ {yes}", 1), (f"↓ {no}", 0)]
        return Panel("scores", tr("Scores of each true class"), x, y, marks, key, ("x", t))

    def _matrix(self, counts: np.ndarray) -> Panel:
        """Laid out as the histogram is: positives above, and those called positive on the right."""
        (no, yes), x, y = self._labels, np.array([0, 1, 0, 1]), np.array([1, 1, 0, 0])
        share = counts / np.repeat(counts[0].reshape(2, 2).sum(axis=1), 2)
        names = [
            tr("false negative"),
            tr("true positive"),
            tr("true negative"),
            tr("false positive"),
        ]
        marks = [
            boxes(
                "cells", x + 0.02, x + 0.98, y + 0.02, y + 0.98, y, opacity=Each(0.06 + 0.5 * share)
            ),
            words("counts", x + 0.5, y + 0.56, Each(counts.astype(str)), size=30, bold=True),
            words("names", x + 0.5, y + 0.56, names, lift=-32, size=14),
        ]
        across = Axis(
            0,
            2,
            tr_in("in a picture", "called"),
            list(zip([0.5, 1.5], brief([no, yes], 12), strict=True)),
        )
        key = [(tr("top: {label}", label=yes), 1), (tr("bottom: {label}", label=no), 0)]
        return Panel("matrix", tr("Confusion matrix"), across, Axis(0, 2), marks, key, left=4)


def _roc(fpr: np.ndarray, tpr: np.ndarray, area: float, fp: np.ndarray, tp: np.ndarray) -> Panel:
    kept = np.linspace(0, len(fpr) - 1, min(len(fpr), 2000)).astype(int)
    x = axis(-0.03, 1.03, tr("false positive rate"), count=3)
    y = axis(-0.03, 1.03, tr("true positive rate"), count=3)
    marks = [
        curve("chance", [0, 1], [0, 1], "muted", dash=1, width=1),
        curve("roc", fpr[kept], tpr[kept], "ink"),
        points("now", Each(fp), Each(tp), "accent", size=8),
    ]
    return Panel(
        "roc",
        tr("ROC curve"),
        x,
        y,
        marks,
        [(f"AUC {area:.3f}", "ink")],
        ("xy", np.column_stack([fp, tp])),
        left=34,
    )


@in_a_notebook
def threshold(y: Any, scores: Any, positive: Any = None) -> Threshold:
    """Choose where to cut `scores`, which are higher for the label `positive`.

    positive: by default the later label in sorted order, which `decision_function` favours.
    """
    if np.ndim(scores) != 1:
        raise ValueError(
            tr("scores must be one number for each row, such as decision_function(X).")
        )
    if len(y) != len(scores):
        raise ValueError(
            tr(
                "y has {labels:,} labels, but there are {scores:,} scores.",
                labels=len(y),
                scores=len(scores),
            )
        )
    scores = np.asarray(scores, dtype=float)
    if not np.isfinite(scores).all():
        raise ValueError(
            tr("scores has NaN or infinity in row {row}.", row=np.isfinite(scores).argmin())
        )
    X, codes, _, names = inputs.checked(scores[:, None], y)
    problem = Problem(X, codes, names)
    classes, labels = problem.classes.tolist(), problem.labels
    if len(classes) != 2:
        raise ValueError(tr("A threshold parts two classes, and y has {K}.", K=len(classes)))
    if positive is not None:
        require_one_of(classes, "positive", positive)
    k = 1 if positive is None else classes.index(positive)
    return Threshold(codes == k, scores, [labels[1 - k], labels[k]])
