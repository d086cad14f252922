"""Where the columns of the table animation stand. Widths are pixels at the usual size of type."""

from typing import Any, NamedTuple

import numpy as np

from ..document import width
from ..hand.problem import cell_text
from ..language import tr_in
from ..learners.names import shown
from ..learners.stump import Rule
from ..learners.tree import GrownTree
from .parts import brief
from .run import Boosted

PADDING, WIDEST = 10, 1060
LONGEST_HEADING, LONGEST_ANSWER = 18, 12
BAR, NUMBER = 125, 66  # the least room for a weight's bar, and that for its number


def room(*texts: str, bold: bool = False) -> float:
    """Enough for the longest of these texts, in a font as wide as any that a browser may choose."""

    def ems(letter: str) -> float:
        if letter in "mwMW…%@" or width(letter) > 1:
            return 1.0
        if letter in "fijlrt .,:;/()-":
            return 0.4
        return 0.64 if letter.islower() or letter.isdigit() else 0.82

    return 15 * (1.13 if bold else 1) * max(sum(map(ems, text)) for text in texts) + PADDING


def own_headings() -> dict[str, str]:
    """Those of the table's own columns that are words, by key."""
    return {
        "row": tr_in("heading of the animated table", "no."),
        "was": tr_in("heading of the animated table", "was"),
        "f": tr_in("heading of the animated table", "vote"),
        "drawn": tr_in("heading of the animated table", "drawn"),
    }


def asked(G: Any) -> list[int]:
    """The features that a learner is known to ask about."""
    nodes: Any = G.nodes if isinstance(G, GrownTree) else [G] * isinstance(G, Rule)
    return list(dict.fromkeys(node.feature for node in nodes if node.feature is not None))


class Columns(NamedTuple):
    """One round's, by key: "row", perhaps "was", features by number, "y", "G", "w" and "f"."""

    left: dict[Any, float]
    right: dict[Any, float]

    @property
    def features(self) -> list[int]:
        return [key for key in self.left if isinstance(key, int)]

    def middle(self, key: Any) -> float:
        return self.left[key] / 2 + self.right[key] / 2

    def middles(self, *keys: Any) -> np.ndarray:
        return np.array([self.middle(key) for key in keys])


class Sheet:
    """The texts of the rows shown, and each round's columns within one `width`."""

    def __init__(self, run: Boosted, rows: np.ndarray) -> None:
        self.problem = problem = run.problem
        self.rows, self.origin = rows, run.origin[:, rows]
        self.headings = brief(problem.names.features, LONGEST_HEADING)
        self.labels = brief(
            [problem.names.label(k) for k in range(len(problem.classes))], LONGEST_ANSWER
        )
        self.redrawn = bool((run.origin != run.origin[0]).any())
        answer = room(*(f"✗ {label}" for label in self.labels), "G₁(x)", bold=True)
        own = own_headings()
        before = {"row": room(str(rows[-1] + 1), own["row"], bold=True)}
        before |= {"was": room(own["was"], bold=True)} if self.redrawn else {}
        vote = room("✗ −0.000") if len(problem.classes) == 2 else answer
        after = {
            "y": room(*(f"● {label}" for label in self.labels), "0.0000"),
            "G": answer,
            "w": BAR + NUMBER,
            "f": vote,
        }
        after |= {} if run.counts is None else {"drawn": room(own["drawn"], bold=True)}
        # The features that some learner asks about come first, should there be no room for all.
        ranked = [j for G in run.G for j in asked(G)] + list(range(min(problem.X.shape[1], 20)))
        self._texts = {j: self._column(j) for j in dict.fromkeys(ranked)}
        self._needs = {
            j: max(room(self.headings[j], "0.0000", bold=True), room(*texts.values()))
            for j, texts in self._texts.items()
        }
        spare = WIDEST - sum(before.values()) - sum(after.values())
        rounds = [before | self._fitting(asked(G), spare) | after for G in run.G]
        self.width = max(sum(needs.values()) for needs in rounds)
        self.columns = [self._spread(needs) for needs in rounds]

    def cells(self, m: int, j: int) -> list[str]:
        return [self._texts[j][i] for i in self.origin[m].tolist()]

    def _column(self, j: int) -> dict[int, str]:
        rows = np.unique(self.origin).tolist()
        values = self.problem.X[rows, j].tolist()
        if j in self.problem.names.categories:
            words = self.problem.categories(j)
            return {i: words[int(value)] for i, value in zip(rows, values, strict=True)}
        whole = all(len(cell_text(value)) <= 9 for value in values)  # as the user wrote them
        return dict(zip(rows, map(cell_text if whole else shown, values), strict=True))

    def _fitting(self, first: list[int], spare: float) -> dict[Any, float]:
        order = list(dict.fromkeys([*first, *self._needs]))
        count = max(1, int((np.cumsum([self._needs[j] for j in order]) <= spare).sum()))
        return {j: self._needs[j] for j in sorted(order[:count])}

    def _spread(self, needs: dict[Any, float]) -> Columns:
        """The features share any room that is over, so the other columns never move."""
        features = [key for key in needs if isinstance(key, int)]
        extra = (self.width - sum(needs.values())) / len(features)
        edges = np.cumsum([0, *(need + extra * (key in features) for key, need in needs.items())])
        return Columns(
            dict(zip(needs, edges, strict=False)), dict(zip(needs, edges[1:], strict=True))
        )
