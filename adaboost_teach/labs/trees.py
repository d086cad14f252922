"""Step through the trees of a fitted ensemble."""

from typing import Any

import numpy as np

from .. import voting
from ..inputs import class_numbers
from ..language import later, plural, tr, tr_in
from ..learners.names import Names, asking
from ..learners.tree import GrownTree
from ..views.lab import Lab, in_a_notebook
from ..views.parts import brief, by_round
from ..views.problem import MOST_ROUNDS
from ..views.scene import Axis, Each, Mark, Panel, Scene, points, rules, words
from ..words import sentences

MOST_LEAVES, MOST_LEVELS = 8, 5


class Trees(Lab):
    title = later("The trees of an ensemble")

    def __init__(self, model: Any, X: Any, y: np.ndarray) -> None:
        self.model, self._X, self._y = model, X, y
        super().__init__()

    def compose(self) -> Scene:
        model, y = self.model, self._y
        alone, together, before = [], [], 0.0
        for votes in model.staged_votes(self._X):
            alone.append(int((voting.winners(votes - before) != y).sum()))  # who gained this α
            together.append(int((voting.winners(votes) != y).sum()))
            before = votes.copy()
        captions = [self._caption(m, alone[m], together[m]) for m in range(len(alone))]
        drawings = [_marks(tree, model.classes_) for tree in model.estimators_]
        marks = [_by_frame(versions) for versions in zip(*drawings, strict=True)]
        M = len(alone)
        titles = Each([tr("Tree {m}", m=m + 1) for m in range(M)])
        key = [(tr("a branch is as thick as its share of the training weight"), "muted")]
        series = {tr_in("in a picture", "the vote"): (np.array(together), "accent")}
        ends = max(len(_layout(tree)[1]) + 1 for tree in model.estimators_)
        needs = 200 + 75 * ends, 330
        panels = [
            Panel("tree", titles, Axis(0, 1), Axis(-0.2, 1.12), marks, key, left=4, needs=needs),
            by_round("mistakes", tr_in("title of a plot", "Mistakes"), series, ".0f"),
        ]
        labels = [tr("Tree {m} of {M}", m=m + 1, M=M) for m in range(M)]
        scrubs = tr_in("what a scrubber moves over", "Tree")
        return Scene(
            panels, ["tree mistakes"], captions, [3, 1], [410], labels=labels, scrubs=scrubs
        )

    def _caption(self, m: int, alone: int, together: int) -> str:
        tree = tr("Tree {m} has α = 1, as in all bagging.", m=m + 1)
        if hasattr(self.model, "errors_"):
            e, alpha = self.model.errors_[m], self.model.alphas_[m]
            tree = tr(
                "Tree {m} has weighted error e = {e:.4f}, so α = {alpha:.4f}.",
                m=m + 1,
                e=e,
                alpha=alpha,
            )
        own = tr("Alone, it gets {wrong:,} of {N:,} rows wrong.", wrong=alone, N=len(self._y))
        vote = plural(
            m + 1,
            "The vote of {n} tree gets {wrong:,} wrong.",
            "The vote of {n} trees gets {wrong:,} wrong.",
            wrong=together,
        )
        return f"{sentences(tree, own)}\n{vote}"


def _by_frame(versions: tuple[Mark, ...]) -> Mark:
    """One mark from its version in each frame. Its lists vary; the rest is shared."""
    return {
        name: Each([mark[name] for mark in versions]) if isinstance(value, list) else value
        for name, value in versions[0].items()
    }


def _layout(tree: GrownTree) -> tuple[dict[int, tuple[float, float]], list[int]]:
    """Where each drawn node goes, and which are opened: the heaviest, while there is room."""
    nodes, depth, opened = tree.nodes, {0: 0}, list[int]()
    while len(opened) < MOST_LEAVES - 1:
        shut = [k for k in depth if k not in opened and nodes[k].feature is not None]
        if not (shut := [k for k in shut if depth[k] < MOST_LEVELS]):
            break
        opened.append(k := max(shut, key=lambda k: nodes[k].weight))
        depth[nodes[k].yes] = depth[nodes[k].no] = depth[k] + 1
    levels, spots = max(1, *depth.values()), tree.layout(opened).items()
    places = {k: ((slot + 0.5) / (len(opened) + 1), 1 - d / levels) for k, (d, slot) in spots}
    return places, opened


def _marks(tree: GrownTree, classes: np.ndarray) -> list[Mark]:
    nodes, (places, opened) = tree.nodes, _layout(tree)
    children = [nodes[k].yes for k in opened] + [nodes[k].no for k in opened]
    leaves = [k for k in places if nodes[k].feature is None]
    folded = [k for k in places if k not in opened + leaves]

    def xy(which: list[int]) -> tuple[list[float], list[float]]:
        return [places[k][0] for k in which], [places[k][1] for k in which]

    (x, y), (x2, y2) = xy(opened * 2), xy(children)
    y = [v - 0.035 for v in y]  # branches stop short of the questions' words
    y2 = [v + 0.1 * (k in opened) for v, k in zip(y2, children, strict=True)]
    halfway = (np.add(x, x2) / 2).tolist(), (np.add(y, y2) / 2).tolist()
    widths = [1.5 + 14 * nodes[k].weight for k in children]
    names = [brief([str(nodes[k].name)], 22)[0] for k in opened]
    tests = [brief([asking("", nodes[k].value, nodes[k].equality)], 20)[0] + "?" for k in opened]
    colours = [classes.tolist().index(nodes[k].label) for k in leaves]
    every = brief([Names([], classes, {}).label(k) for k in range(len(classes))], 11)
    labels = [every[c] for c in colours]
    shares = [f"{nodes[k].weight:.1%}" for k in leaves]
    return [
        rules("branches", x, x2, y, y2, "muted", width=widths, opacity=0.3),
        words("features", *xy(opened), names, lift=19, bold=True),
        words("tests", *xy(opened), tests, lift=2),
        points("leaves", *xy(leaves), colours, size=8),
        words("labels", *xy(leaves), labels, colours, lift=-20),
        words("shares", *xy(leaves), shares, "muted", lift=-36, size=13),
        words(
            "more", *xy(folded), [tr_in("a folded branch", "more…")] * len(folded), "muted", lift=-8
        ),
        words(
            "answers",
            *halfway,
            [tr_in("a branch", "yes")] * len(opened) + [tr_in("a branch", "no")] * len(opened),
            size=13,
        ),
    ]


@in_a_notebook
def trees(model: Any, X: Any, y: Any) -> Trees:
    """Each `Tree` of a fitted AdaBoostClassifier or BaggingClassifier, with its mistakes on X."""
    # Whoever has a fitted model has scikit-learn.
    from sklearn.utils.validation import check_consistent_length, check_is_fitted

    if ours := hasattr(model, "staged_votes"):
        check_is_fitted(model)
    if not ours or not isinstance(model.estimators_[0], GrownTree):
        raise ValueError(
            tr("Pass an ensemble of this package's trees: AdaBoostClassifier(Tree(2)).")
        )
    if getattr(model, "algorithm", "discrete") != "discrete":
        raise ValueError(
            tr("This lab shows trees that vote for a class. Use algorithm='discrete'.")
        )
    if len(model.estimators_) > MOST_ROUNDS:
        raise ValueError(
            tr("The limit is {most:,} trees. Fit a model with fewer.", most=MOST_ROUNDS)
        )
    check_consistent_length(X, y)
    return Trees(model, X, class_numbers(model.classes_, y, unseen_ok=True))
