"""A trained decision tree: its nodes, how a point finds its leaf, and how it prints."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..language import tr
from .names import Label, Names, Question, asking, short


@dataclass
class Node:
    """A leaf that answers `label`, or a question whose `yes` and `no` are places in the tree."""

    label: Any
    weight: float  # this node's share of the training weight
    entropy: float  # in bits
    feature: int | None = None
    value: Any = None
    equality: bool = False  # x == value for a category, x ≤ value for a number
    gain: float = 0.0
    yes: int = 0
    no: int = 0
    name: str | None = None

    def ask(self, x: np.ndarray) -> np.ndarray:
        return x == self.value if self.equality else x <= self.value

    @property
    def question(self) -> str:
        name = self.name or f"x{(self.feature or 0) + 1}"
        return asking(name, self.value, self.equality, short)


@dataclass(repr=False)
class GrownTree:
    """nodes[0] is the root. A flat list pickles and walks at any depth, unlike nested nodes."""

    nodes: list[Node]

    def predict(self, X: np.ndarray) -> np.ndarray:
        X = np.asarray(X)
        leaf = np.zeros(len(X), dtype=int)
        waiting = [(0, np.arange(len(X)))]
        while waiting:
            place, rows = waiting.pop()
            node = self.nodes[place]
            if node.feature is None:
                leaf[rows] = place
            elif len(rows):
                yes = node.ask(X[rows, node.feature])
                waiting += [(node.yes, rows[yes]), (node.no, rows[~yes])]
        return np.array([node.label for node in self.nodes])[leaf]

    def importances(self, d: int) -> np.ndarray:
        """Each feature's share of the entropy that the tree removes."""
        removed = np.zeros(d)
        for node in self.nodes:
            if node.feature is not None:
                removed[node.feature] += node.weight * node.gain
        return removed / (removed.sum() or 1)

    def named(self, names: Names) -> "GrownTree":
        """The same tree with the user's feature names, categories and labels."""
        nodes = [replace(node) for node in self.nodes]
        for node in nodes:
            if names.classes is not None:
                node.label = names.classes.item(node.label)
            if node.feature is not None:
                node.name = names.features[node.feature]
                if node.equality:
                    node.value = names.categories[node.feature][int(node.value)]
        return GrownTree(nodes)

    def lines(
        self, label: Label = short, question: Question | None = None, levels: int | None = None
    ) -> Iterator[str]:
        """The tree as text, in the words of `Rule.describe`. "…" stands for all below `levels`."""
        if_yes, if_no = tr("├─ yes: "), tr("└─ no: ")
        waiting = [(self.nodes[0], 0, "", "")]
        while waiting:
            node, level, branch, indent = waiting.pop()
            if node.feature is None:
                yield branch + label(node.label)
            elif level == levels:
                yield f"{branch}…"
            else:
                asked = question and question(node.feature, node.value, node.equality)
                yield branch + tr("{question}?", question=asked or node.question)
                yes, no = self.nodes[node.yes], self.nodes[node.no]
                waiting.append((no, level + 1, indent + if_no, f"{indent}   "))
                waiting.append((yes, level + 1, indent + if_yes, f"{indent}│  "))

    def layout(self, opened: Collection[int] | None = None) -> dict[int, tuple[int, float]]:
        """{place: (depth, slot)} for a drawing that opens these questions, or all of them.

        The ends take slots 0, 1, 2 … and each question lies midway between its answers.
        """
        spots: dict[int, tuple[int, float]] = {}
        slots = iter(range(len(self.nodes)))

        def put(place: int, depth: int) -> float:
            node = self.nodes[place]
            if node.feature is None or (opened is not None and place not in opened):
                spots[place] = depth, next(slots)
            else:
                spots[place] = depth, (put(node.yes, depth + 1) + put(node.no, depth + 1)) / 2
            return spots[place][1]

        put(0, 0)
        return spots

    def __repr__(self) -> str:
        return "\n".join(self.lines())


def from_sklearn(model: Any) -> GrownTree:
    """A fitted scikit-learn tree in our form, to print or draw."""
    tree, nodes = model.tree_, []
    shares = tree.weighted_n_node_samples / tree.weighted_n_node_samples[0]
    for k, value in enumerate(tree.value):
        label = model.classes_.item(value.argmax()) if hasattr(model, "classes_") else value.item()
        nodes.append(node := Node(label, shares.item(k), tree.impurity.item(k)))
        if tree.children_left[k] >= 0:  # a leaf's children are −1
            node.feature, node.value = tree.feature.item(k), tree.threshold.item(k)
            node.yes, node.no = tree.children_left.item(k), tree.children_right.item(k)
    return GrownTree(nodes)
