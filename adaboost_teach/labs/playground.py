"""The playground: choose or draw the data, set every knob, and watch four linked views."""

from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np

from ..boosting import NoBetterThanChance
from ..language import current, later, tr, tr_in
from ..learners import Stump
from ..settings import require
from ..views import plane, samples, settings
from ..views.lab import Lab, in_a_notebook, in_its_language
from ..views.palette import GLYPHS
from ..views.parts import by_round, class_key, margin_curve, margin_panel, quantiles_of
from ..views.problem import Problem, check_size
from ..views.run import Run, fitted_by
from ..views.samples import EMPTY
from ..views.scene import Each, Panel, Scene, blank, words
from ..words import minus, sentences

SOURCES = ("data", "classes", "noise")  # the settings that change the points


class Drawing(NamedTuple):
    """The points, and the settings that made them: all that Undo puts back."""

    made_by: dict[str, Any]
    clean: Problem  # without the label noise
    shown: Problem
    edited: bool = False


class Playground(Lab):
    """`X`, `y` and `model` are the data and the fit as now shown; `model` is None without a fit."""

    title = later("AdaBoost playground")
    hint = later("Drag a point to move it. The buttons choose what a click does.")
    run: Run | None

    def __init__(self, own: Problem | None, **inputs: Any) -> None:
        self._own, self.settings, self.language = own, inputs, current()
        self._past: list[Drawing] = []
        self._show(self._loaded())
        check_size(len(self.y), self.setting("rounds"))
        super().__init__(None, **inputs)

    @property
    def X(self) -> np.ndarray:
        return self._shown.X.copy()

    @property
    def y(self) -> np.ndarray:
        return self._shown.classes[self._shown.y]

    @property
    def model(self) -> Any:
        """The AdaBoostClassifier of these settings, fitted when you ask for it."""
        from ..estimators import AdaBoostClassifier

        if self.run is None:
            return None
        learner = samples.with_fit(self._learner())
        model = AdaBoostClassifier(learner, self.setting("rounds"), random_state=0)
        return model.set_params(algorithm=self.setting("algorithm"), **self._knobs()).fit(
            self.X, self.y
        )

    @property
    def _shown(self) -> Problem:
        return self._drawing.shown

    def _source(self) -> Problem:
        """The data set that the menus name. An empty plane borrows the axes and labels of XOR."""
        name = self.setting("data")
        if self._own and name == samples.OWN:
            return self._own
        return samples.sample("xor" if name == EMPTY else name, classes=self.setting("classes"))

    def _drawn(self, clean: Problem, edited: bool) -> Drawing:
        made_by = {name: self.setting(name) for name in SOURCES}
        return Drawing(made_by, clean, samples.noisy(clean, self.setting("noise")), edited)

    def _loaded(self) -> Drawing:
        X, y, names = self._source()
        N = 0 if self.setting("data") == EMPTY else len(y)
        return self._drawn(Problem(X[:N], y[:N], names), edited=False)

    @in_its_language
    def _show(self, drawing: Drawing) -> None:
        """Make this the drawing, and fit the settings, the axes and the tools to it."""
        for name, value in drawing.made_by.items():
            self.settings[name].value = value
        self._drawing, name, source = drawing, self.setting("data"), self._source()
        self._test = None
        if name in samples.PLANES:
            self._test = samples.held_out(name, self.setting("classes"))
        self._axes = plane.Plane(source).axes[: source.X.shape[1]]  # edits must not move them
        self.followed: int | None = None
        self.settings["classes"].disabled = name == samples.OWN
        adding = {tr("Add {shape}", shape=GLYPHS[k]): k for k in range(len(source.labels))}
        tool = self.settings["tool"]
        edits = {tr("Relabel"): "relabel", tr_in("a point", "Remove"): "remove"}
        tool.options = ((tr_in("a point", "Follow"), "follow"), *adding.items(), *edits.items())
        if not len(drawing.shown.y) and tool.value not in adding.values():
            tool.value = 0
        elif tool.value not in tool.values:
            tool.value = "follow"

    def keep_controls(self, names: Collection[str]) -> None:
        """A control that can change the points brings Undo with it."""
        super().keep_controls({*names, "undo"} if {*SOURCES, "tool"} & set(names) else names)
        if "tool" not in names:
            self.hint = tr("Drag a point to move it, or click one to follow its weight.")

    def changed(self, name: str) -> None:
        if name in SOURCES:
            self._past.append(old := self._drawing)
            followed = self.followed if name == "noise" else None
            if name == "noise":
                self._show(self._drawn(old.clean, old.edited))
            elif name == "classes" and self.setting("data") == EMPTY:
                (X, y, _), names = old.clean, self._source().names
                kept = y < self.setting("classes")
                self._show(self._drawn(Problem(X[kept], y[kept], names), old.edited))
            else:
                self._show(self._loaded())
            self.followed = followed
        if name != "tool":
            self.refresh()

    def undo(self) -> None:
        """Take back the last change to the points, whether a click or a control made it."""
        if self._past:
            self._show(self._past.pop())
            self.refresh()

    def edit(self, action: str, index: int | None, among: int, x: float, y: float) -> None:
        """Act on a click or a drop at (x, y), on the index-th of `among` drawn points."""
        rows, tool = self._plane.rows, "move" if action == "move" else self.setting("tool")
        i = None if index is None or among != len(rows) else int(rows[index])
        X, place = self.X, [x, y][: len(self._axes)]
        labels = np.array([self._drawing.clean.y, self._shown.y])  # without the noise, and with it
        if isinstance(tool, int):
            X, labels = np.vstack([X, place]), np.column_stack([labels, [tool, tool]])
        elif tool == "follow":
            self.followed = i
            self.refresh()
            return
        elif i is None:
            return
        elif tool == "move":
            X[i] = place
        elif tool == "relabel":
            labels[:, i] = (labels[1, i] + 1) % len(self._shown.labels)
        else:
            X, labels, self.followed = np.delete(X, i, 0), np.delete(labels, i, 1), None
        self._past.append(self._drawing)
        clean, shown = (self._shown._replace(X=X, y=row) for row in labels)
        self._drawing = Drawing(self._drawing.made_by, clean, shown, edited=True)
        self.refresh()

    def _learner(self) -> Any:
        return samples.learner(self.setting("depth"), self.setting("learner"))

    def _knobs(self) -> dict[str, Any]:
        return {name: self.setting(name) for name in ("learning_rate", "resample")}

    def _fit(self) -> Run:
        if not len(self.y):
            raise ValueError(tr("There are no points yet. Choose an Add button, and click."))
        if len(set(self._shown.y)) < 2:
            raise ValueError(
                tr("Every point has the same class. Choose another Add button, and click.")
            )
        learner, algorithm = self._learner(), self.setting("algorithm")
        try:
            run = fitted_by(
                algorithm, self._shown, learner, self.setting("rounds"), **self._knobs()
            )
        except NoBetterThanChance as first:
            raise ValueError(
                tr(
                    "No learner beats chance: the first has error {e:.3g}. Try a greater depth.",
                    e=first.e,
                )
            ) from None
        stuck = len(set(self._shown.y)) == 2 and run.wrong[0].mean() > 0.4  # before any reweighting
        if stuck and isinstance(learner, Stump):
            run.ending = tr("Stumps barely beat chance here, as on XOR, which needs depth 2.")
        return run

    def compose(self) -> Scene:
        self.settings["undo"].disabled = not self._past
        self.run, self._plane = None, plane.Plane(self._shown, self._axes)
        try:
            self.run = run = self._fit()
        except ValueError as problem:  # the points stay, so that they can be mended
            key = class_key(self._shown.labels)
            alone = self._plane.panel(
                "plane",
                tr_in("title of a plot", "The data"),
                [self._plane.points()],
                key,
                editable=True,
            )
            panels = [alone, blank("error"), blank("weights"), blank("margins")]
            return self._scene(panels, [str(problem)])
        quantiles = quantiles_of(run.margins)
        least = (
            Each([tr("smallest {margin}", margin=minus(v, ".3f")) for v in quantiles[:, 0]]),
            "train",
        )
        panels = [
            self._plane_panel(run),
            plane.errors(run, self._test and run.error_on(self._test)),
            self._weights(run),
            margin_panel(
                tr("Margins, cumulative"), [margin_curve("train", quantiles, "train")], [least]
            ),
        ]
        return self._scene(panels, plane.captions(run))

    def _scene(self, panels: list[Panel], captions: list[str]) -> Scene:
        tested = tr("Test error: 1,000 fresh points, without edits or label noise.")
        note = sentences(self._plane.note, tested if self._test else "")
        if self._past and self._past[-1].edited and not self._drawing.edited:
            note = tr("Undo brings your own points back.")
        layout = ["plane error weights", "plane error margins"]
        return Scene(panels, layout, captions, [1.22, 1.22, 0.76], [176, 176], note=note)

    def _plane_panel(self, run: Run) -> Panel:
        learner, ensemble = self._plane.fields(run)
        marks = [
            ensemble,
            learner | {"fill": False, "width": 1.5},
            self._plane.points(run.w, run.wrong, margin=run.margins),
        ]
        if self.followed is not None:
            x, y = np.append(self._shown.X[self.followed], 0)[:2]
            marks.append(words("followed", x, y, "▼", "accent", lift=18, size=20))
        key = [plane.counted(run.wrong), *class_key(self._shown.labels), (tr("— newest"), "accent")]
        return self._plane.panel("plane", tr("The vote; area is weight"), marks, key, editable=True)

    def _weights(self, run: Run) -> Panel:
        series = {tr_in("in a picture", "heaviest"): (run.w.max(axis=1), "muted")}
        if self.followed is not None:
            series["▼"] = run.w[:, self.followed], "accent"
        return by_round("weights", tr_in("title of a plot", "Weight"), series, ".3g")


@in_a_notebook
def playground(
    data: Any = "moons",
    depth: int | None = 1,
    rounds: int = 50,
    learning_rate: float = 1.0,
    noise: float = 0.0,
    resample: bool = False,
    classes: int = 2,
    algorithm: str = "discrete",
) -> Playground:
    """Boost a data set that you can edit. Read it back from `.X`, `.y` and `.model`.

    data: (X, y), or "moons", "circles", "spirals", "diagonal", "xor", "blobs" or "empty".
    depth: 1 for stumps, more for trees.
    noise: the share of training labels to flip.
    classes: 2 or 3, for a named data set.
    algorithm: "discrete", or for two classes "real", "gentle" or "logit".
    """
    require(resample in (False, True), "resample", tr("True or False"), resample)
    menu, own = samples.menu(data, (EMPTY,))
    algorithms = {
        tr_in("an algorithm", "Discrete"): "discrete",
        tr_in("an algorithm", "Real"): "real",
        "Gentle": "gentle",
        "LogitBoost": "logit",
    }
    return Playground(
        own,
        data=menu,
        classes=settings.menu(later("Classes"), [2, 3], classes),
        algorithm=settings.menu(later("Algorithm"), algorithms, algorithm),
        learner=settings.menu(
            later("Learner"), {tr("best cuts"): "best", tr("random cuts"): "random"}, "best"
        ),
        depth=settings.depth(depth),
        resample=settings.switch(
            {tr_in("a switch", "Reweight"): False, tr_in("a switch", "Resample"): True}, resample
        ),
        undo=settings.button(tr("Undo")),
        rounds=settings.rounds(rounds),
        learning_rate=settings.learning_rate(learning_rate),
        noise=settings.noise(noise),
        tool=settings.switch({}, "follow"),  # its options depend on the data
    )
