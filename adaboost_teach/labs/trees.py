"""Step through the trees of a fitted ensemble."""

from typing import Any

import numpy as np

from .. import voting
from ..inputs import class_numbers
from ..language import plural
from ..learners.names import Names, asking
from ..learners.tree import GrownTree
from ..views.lab import Lab, in_a_notebook
from ..views.parts import brief, by_round
from ..views.problem import MOST_ROUNDS
from ..views.scene import Axis, Each, Mark, Panel, Scene, points, rules, words

MOST_LEAVES, MOST_LEVELS = 8, 5


class Trees(Lab):
    title = "The trees of an ensemble"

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
        titles = Each([f"Tree {m + 1}" for m in range(len(alone))])
        key = [("a branch is as thick as its share of the training weight", "muted")]
        series = {"the vote": (np.array(together), "accent")}
        ends = max(len(_layout(tree)[1]) + 1 for tree in model.estimators_)
        needs = 200 + 75 * ends, 330
        panels = [
            Panel("tree", titles, Axis(0, 1), Axis(-0.2, 1.12), marks, key, left=4, needs=needs),
            by_round("mistakes", "Mistakes", series, ".0f"),
        ]
        return Scene(panels, ["tree mistakes"], captions, [3, 1], [410], scrubs="Tree")

    def _caption(self, m: int, alone: int, together: int) -> str:
        tree = f"Tree {m + 1} has α = 1, as in all bagging."
        if hasattr(self.model, "errors_"):
            e, alpha = self.model.errors_[m], self.model.alphas_[m]
            tree = f"Tree {m + 1} has weighted error e = {e:.4f}, so α = {alpha:.4f}."
        one, many = (
            "The vote of {n} tree gets {wrong:,} wrong.",
            "The vote of {n} trees gets {wrong:,} wrong.",
        )
        return (
            f"{tree} Alone, it gets {alone:,} of {len(self._y):,} rows wrong.\n"
            f"{plural(m + 1, one, many, wrong=together)}"
        )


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
        words("more", *xy(folded), ["more…"] * len(folded), "muted", lift=-8),
        words("answers", *halfway, ["yes"] * len(opened) + ["no"] * len(opened), size=13),
    ]


@in_a_notebook
def trees(model: Any, X: Any, y: Any) -> Trees:
    """Each `Tree` of a fitted AdaBoostClassifier or BaggingClassifier, with its mistakes on X."""
    # Whoever has a fitted model has scikit-learn.
    from sklearn.utils.validation import check_consistent_length, check_is_fitted

    if ours := hasattr(model, "staged_votes"):
        check_is_fitted(model)
    if not ours or not isinstance(model.estimators_[0], GrownTree):
        raise ValueError("Pass an ensemble of this package's trees: AdaBoostClassifier(Tree(2)).")
    if getattr(model, "algorithm", "discrete") != "discrete":
        raise ValueError("This lab shows trees that vote for a class. Use algorithm='discrete'.")
    if len(model.estimators_) > MOST_ROUNDS:
        raise ValueError(f"The limit is {MOST_ROUNDS:,} trees. Fit a model with fewer.")
    check_consistent_length(X, y)
    return Trees(model, X, class_numbers(model.classes_, y, unseen_ok=True))
