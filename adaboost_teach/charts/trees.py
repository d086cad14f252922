"""A decision tree, from its root on the left to its leaves on the right."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from ..document import width
from ..language import tr, tr_in
from ..learners.names import asking, short
from ..learners.tree import GrownTree, Node
from ..views.palette import LIGHT
from .canvas import MUTED, Drawn, brief, label_axes, plot, shown

MOST_LEAVES = 32


def tree(model: Any, *, title: str = "", ax: Axes | None = None) -> Drawn:
    """A fitted Tree, or one of an ensemble's `estimators_`. Leaves give their share of weight."""
    grown = getattr(model, "rule_", model)
    if not isinstance(grown, GrownTree):
        raise ValueError(
            tr("Give a fitted Tree, or one of the estimators_ of an ensemble of Trees.")
        )
    nodes = grown.nodes
    leaves = sum(node.feature is None for node in nodes)
    if leaves > MOST_LEAVES:
        raise ValueError(
            tr("{leaves} leaves are too many to draw. Lower max_depth, or print it.", leaves=leaves)
        )
    places = grown.layout()
    depth = max(x for x, _ in places.values())
    labels = getattr(model, "classes_", sorted({node.label for node in nodes}))
    inks = {label: LIGHT["classes"][k % 6] for k, label in enumerate(labels)}
    size = min(13, 62 / (depth + 1))
    shape = (min(2.7 * (depth + 1), 11.5), max(min(0.6 + 0.6 * leaves, 4), 0.27 * leaves))
    with plot(ax, shape) as ax:
        for place, (x, y) in places.items():
            node = nodes[place]
            if node.feature is None:
                share = f"{node.weight:.1%}" if node.weight >= 0.001 else "<0.1%"
                text, edge = f"{brief(short(node.label), 14)} ({share})", inks[node.label]
                fill = tuple(0.8 + 0.2 * part for part in to_rgb(edge))
            else:
                text, edge, fill = _question(node), MUTED, (1, 1, 1)
                _branch(ax, (x, y), places[node.yes][1], True, size)
                _branch(ax, (x, y), places[node.no][1], False, size)
            box = {"boxstyle": "round,pad=0.25", "facecolor": fill, "edgecolor": edge}
            ax.text(x, y, text, ha="center", va="center", size=size, bbox=box)
        ax.set(xlim=(-0.5, depth + 0.5), ylim=(leaves - 0.5, -0.5))
        ax.set_axis_off()
        label_axes(ax, title=title)
        return shown(ax)


def _question(node: Node) -> str:
    if width(node.question) <= 16:
        return f"{brief(node.question)}?"
    test = asking("", node.value, node.equality, short)
    return f"{brief(node.question.removesuffix(test), 26)}\n{brief(test, 18)}?"


def _branch(ax: Axes, start: tuple[int, float], end: float, yes: bool, size: float) -> None:
    x, y = start
    ax.plot([x, x + 0.48, x + 0.48, x + 1], [y, y, end, end], color=MUTED, linewidth=1.2)
    word = tr_in("a branch", "yes") if yes else tr_in("a branch", "no")
    side, gap = ("bottom", 1) if yes else ("top", -3)  # a Chinese character fills its whole box
    placed: Any = {"textcoords": "offset points", "ha": "center", "va": side}
    ax.annotate(word, (x + 0.48, end), (0, gap), size=size - 2, color=MUTED, **placed)
