"""Boosting on the rows of a table, step by step: for more than two features, or categories."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from .. import voting
from ..boosting import ROUNDING
from ..language import later, tr
from ..learners.search import threshold_errors
from ..learners.stump import Rule
from ..words import minus, sentences, sub
from . import draws, story
from .categories import questions
from .columns import NUMBER, Sheet, asked, own_headings
from .palette import GLYPHS
from .parts import level, thin
from .run import Boosted
from .scene import Axis, Each, Mark, Panel, Scene, boxes, rules, words
from .story import Frames, Step

MOST_ROWS, MOST_SEARCHED, MOST_ROUNDS = 20, 1000, 100
COSTS = {"error": later("← least e"), "gini": later("← Gini"), "entropy": later("← entropy")}
SEARCHES = {
    "error": later(
        "Try every question about every column, and weigh the points that it gets wrong.\n"
        "Under each column is the least error e that it can give. Under y is a constant vote's."
    ),
    "gini": later(
        "Try every question about every column, and find the Gini impurity that it leaves.\n"
        "Under each column is the least that it can leave. Under y is the impurity with no "
        "question."
    ),
    "entropy": later(
        "Try every question about every column, and find the entropy that it leaves.\n"
        "Under each column is the least that it can leave. Under y is the entropy with no question."
    ),
}


def scene(run: Boosted) -> Scene:
    N, d = run.problem.X.shape
    rows, note = thin(N, MOST_ROWS)
    searched = isinstance(run.G[0], Rule) and len(run.problem.classes) == 2 and N <= MOST_SEARCHED
    searched = searched and (run.counts is None or bool(run.steps))  # else it saw only a sample
    steps = story.steps(run, searched)
    table = Table(run, Frames.of(run, steps), Sheet(run, rows), searched)
    if any(len(columns.features) < d for columns in table.sheet.columns):
        note = sentences(
            note, tr("Of {d:,} columns, those that the learners ask about are shown first.", d=d)
        )
    panels, heights = [table.panel()], [table.height + 28]
    if run.counts is not None:
        panels, heights = [*panels, draws.panel(run, table.frames)], [*heights, 104]
    search = {Step.ERRORS: tr(SEARCHES[table.criterion])}
    texts = [story.captions(run, m) | search | draws.captions(run, m) for m in range(len(run.G))]
    return Scene(
        panels,
        [panel.name for panel in panels],
        [told[step] for told in texts for step in steps],
        heights=heights,
        **story.named(run, steps),
        note=note,
        moments=[("", len(steps) - 1)],
    )


class Table:
    """Row k lies at the height −k. The heading is at 1, and the search's results below the last."""

    def __init__(self, run: Boosted, frames: Frames, sheet: Sheet, searched: bool) -> None:
        self.run, self.frames, self.sheet, self.searched = run, frames, sheet, searched
        self.criterion = run.steps[0].criterion if run.steps else "error"
        self.at, self.y = sheet.columns[0], -np.arange(len(sheet.rows), dtype=float)
        self.lines = len(self.y) + 1 + searched
        self.height = self.lines * float(np.clip(345 / self.lines, 20, 30))
        self.missed = run.missed[:, sheet.rows]
        self.classes = run.problem.y[sheet.origin]

    def by_round(self, value: Callable[[int], Any]) -> Each:
        values = [value(m) for m in range(len(self.run.G))]
        return Each([values[m] for m in self.frames.m])

    def since(self, step: Step, opacity: Any = 1.0) -> Each:
        return Each([opacity if now >= step else 0.0 for now in self.frames.step])

    def panel(self) -> Panel:
        x, y = Axis(0, self.sheet.width), Axis(1.5 - self.lines, 1.5)
        marks = [*self._shading(x), *self._cells(), *self._answers(), *self._weights()]
        marks += [self._vote(), *self._search(x), *self._drawn()]
        key: list[tuple[Any, Any]] = [
            (tr("✗ missed"), "mistake"),
            (Each(story.alpha_key(self.run, self.frames)), "accent"),
        ]
        if len(labels := self.sheet.labels) == 2 and labels != ["−1", "+1"]:
            key[:0] = [(tr("{label} counts as +1", label=labels[1]), 1)]
        key += [
            (Each([tr("│ weight before") * bool(stage) for stage in self.frames.stage]), "muted")
        ]
        title, needs = Each(story.weight_titles(self.frames)), (x.high + 14, 19 * self.lines)
        bars = self.at.left["w"] + NUMBER, self.at.right["w"]
        return Panel(
            "weights", title, x, y, marks, key, left=4, grid=False, needs=needs, elastic=bars
        )

    def _shading(self, x: Axis) -> list[Mark]:
        """The columns that the learner asks about, and the rows that it misses."""

        def edges(m: int, side: int) -> list[float]:
            found = self.sheet.columns[m][side]
            return [found[j] for j in asked(self.run.G[m]) if j in found]

        left, right = (self.by_round(partial(edges, side=k)) for k in (0, 1))
        shade = Each(0.13 * self.missed[self.frames.m] * (self.frames.step >= Step.STUMP)[:, None])
        tint = self.since(Step.STUMP, 0.16)
        return [
            boxes("missed", 0, x.high, self.y - 0.47, self.y + 0.47, "mistake", opacity=shade),
            boxes("asked", left, right, 1.5 - self.lines, 1.5, "accent", opacity=tint),
            level("rows", self.y[1:] + 0.5, x, "grid"),
            level("heading", 0.5, x, width=1.5),
        ]

    def _cells(self) -> list[Mark]:
        sheet, n, own = self.sheet, len(self.y), own_headings()
        numbers = ["row", "was"][: 1 + sheet.redrawn]

        def keys(m: int) -> list[Any]:
            return [*numbers, *sheet.columns[m].features]

        def texts(m: int) -> list[str]:
            counted = np.r_[sheet.rows, sheet.origin[m]][: n * len(numbers)] + 1
            cells = (text for j in sheet.columns[m].features for text in sheet.cells(m, j))
            return [*map(str, counted), *cells]

        def headings(m: int) -> list[str]:
            features = (sheet.headings[j] for j in sheet.columns[m].features)
            return [*(own[key] for key in numbers), *features, "y", f"G{sub(m + 1)}(x)", "w"]

        x = self.by_round(lambda m: np.repeat(sheet.columns[m].middles(*keys(m)), n))
        y = self.by_round(lambda m: np.tile(self.y, len(keys(m))))
        above = self.by_round(lambda m: sheet.columns[m].middles(*keys(m), "y", "G", "w"))
        two = len(self.run.problem.classes) == 2
        vote = Each([f"f{sub(k)}(x)" if two else own["f"] for k in self.frames.voted])
        return [
            words("headings", above, 1, self.by_round(headings), bold=True),
            words("vote-heading", self.at.right["f"] - 8, 1, vote, bold=True, anchor="end"),
            words("cells", x, y, self.by_round(texts)),
        ]

    def _answers(self) -> list[Mark]:
        """Each row's class, and what the learner says."""
        run, labels, (x, x2) = self.run, self.sheet.labels, self.at.middles("y", "G")
        said = [G.predict(run.problem.X[i]) for G, i in zip(run.G, self.sheet.origin, strict=True)]
        truth = self.by_round(lambda m: [f"{GLYPHS[k]} {labels[k]}" for k in self.classes[m]])
        answers = self.by_round(lambda m: _crossed([labels[k] for k in said[m]], self.missed[m]))
        look = {"opacity": self.since(Step.STUMP), "bold": self.by_round(self.missed.__getitem__)}
        return [
            words("classes", x, self.y, truth, self.by_round(self.classes.__getitem__)),
            words("answers", x2, self.y, answers, self.by_round(said.__getitem__), **look),
        ]

    def _weights(self) -> list[Mark]:
        """A bar on each row, and once it has changed, a tick where it ended before."""
        run, frames, start = self.run, self.frames, self.at.left["w"] + NUMBER
        w = story.weights(run, frames, self.sheet.rows)
        scale = (self.at.right["w"] - start) / w.max()
        low, high, colour = self.y - 0.34, self.y + 0.34, self.by_round(self.classes.__getitem__)
        was = self.by_round(lambda m: start + scale * run.w[m, self.sheet.rows])
        texts = Each(story.weight_labels(run, frames, w))
        return [
            boxes("weights", start, Each(start + scale * w), low, high, colour, opacity=0.85),
            rules("before", was, was, low, high, "ink", opacity=self.since(Step.REWEIGHT, 0.7)),
            words("weight-labels", start - 4, self.y, texts, anchor="end"),
        ]

    def _vote(self) -> Mark:
        run, texts, colours = self.run, [], []
        for m, voted in zip(self.frames.m, self.frames.voted, strict=True):
            rows = self.sheet.origin[m]
            votes = run.votes[voted - 1, rows] * (voted > 0)
            winners = voting.winners(votes)
            said = [self.sheet.labels[k] for k in winners] if votes.shape[1] > 2 else []
            said = said or [minus(f, "+.3f") for f in voting.scores(votes)]
            texts.append(_crossed(said, run.wrong[voted - 1, rows]) if voted else ["0"] * len(rows))
            colours.append(winners if voted else "muted")
        x = self.at.right["f"] - 8
        return words("votes", x, self.y, Each(texts), Each(colours), anchor="end")

    def _search(self, x: Axis) -> list[Mark]:
        """Under each column, the best that a question about it can do."""
        if not self.searched:
            return []
        run, y, columns = self.run, self.y[-1] - 1, self.sheet.columns
        found = [_least_costs(run, m, at.features) for m, at in enumerate(columns)]

        def texts(m: int) -> list[str]:
            costs = list(found[m].values())
            return (
                run.numbers(costs, m) if self.criterion == "error" else [f"{c:.4f}" for c in costs]
            )

        places = self.by_round(lambda m: columns[m].middles(*found[m]))
        chosen = [
            [key == (*asked(G), "y")[0] for key in at] for G, at in zip(run.G, found, strict=True)
        ]
        bold = Each(
            [
                np.array(chosen[m]) & (step >= Step.STUMP)
                for m, step in zip(*self.frames, strict=True)
            ]
        )
        look = {"colour": "accent", "opacity": self.since(Step.ERRORS)}
        name = tr(COSTS[self.criterion])
        return [
            level("foot", y + 0.5, x, width=1.5),
            words("costs", places, y, self.by_round(texts), bold=bold, **look),
            words("cost-name", self.at.left["G"] + 12, y, name, anchor="start", **look),
        ]

    def _drawn(self) -> list[Mark]:
        if self.run.counts is None:
            return []
        counts, x = self.run.counts[:, self.sheet.rows], self.at.middle("drawn")
        texts = self.by_round(lambda m: [f"× {n}" if counts[m].any() else "" for n in counts[m]])
        seen = Each(1.0 * draws.landed(self.run, self.frames))
        bold = self.by_round(lambda m: counts[m] > 0)
        return [
            words("drawn-heading", x, 1, own_headings()["drawn"], bold=True),
            words("drawn", x, self.y, texts, "accent", opacity=seen, bold=bold),
        ]


def _crossed(texts: list[str], wrong: np.ndarray) -> list[str]:
    return [f"✗ {text}" if bad else text for text, bad in zip(texts, wrong, strict=True)]


def _least_costs(run: Boosted, m: int, features: list[int]) -> dict[Any, float]:
    """For each feature that has a question, and for a constant vote under "y"."""
    costs: dict[Any, list[float]] = {key: [] for key in [*features, "y"]}
    if run.steps:
        for stump, _, cost, _ in run.steps[m].candidates:
            costs.get("y" if stump.feature is None else stump.feature, []).append(float(cost))
    else:
        (X, y, names), w = run.problem, run.w[m]
        columns, answers = questions(X, names)
        costs["y"] += [w[y == 0].sum(), w[y == 1].sum()]
        for (j, _), x in zip(columns, answers.T, strict=True):
            if j in costs:
                e = threshold_errors(x, 2 * y - 1, w)[1]
                costs[j] += [*e, *(w.sum() - e)]
    return {key: min(c) * (min(c) > ROUNDING) + 0.0 for key, c in costs.items() if c}
