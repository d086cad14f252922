"""`animate`: AdaBoost round by round, on a number line, in the plane or on a table's rows."""

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any, NamedTuple

import numpy as np

from ..datasets import ten_points
from ..hand import by_hand
from ..hand.example import BOOK_PLACES
from ..language import later, tr, tr_in
from ..learners import Stump, Tree
from ..settings import is_count, require
from . import draws as drawing
from . import line, plane, samples, settings, table
from .excerpt import Excerpt
from .lab import Lab, in_a_notebook
from .problem import Problem, as_by_hand, category_columns, check_size, checked, with_positive
from .run import Boosted, fitted, from_hand, from_history
from .scene import Scene
from .settings import Setting

ENOUGH = 50  # where rounds=None gives up on reaching no mistakes


class Recipe(NamedTuple):
    """How to fit, apart from what the settings say."""

    X: Any  # as `by_hand` takes it
    learner: Any
    resample: bool
    places: Any
    choices: dict[str, Any]  # those of `by_hand` that the user made

    @property
    def needs_rows(self) -> bool:
        """Only the table shows draws and impurities."""
        return self.resample or bool(self.choices.keys() - {"stumps"})


class Animation(Lab):
    """`run` holds every round's learner, α and weights, as now shown."""

    title = later("AdaBoost animation")
    run: Boosted

    def __init__(self, problem: Problem, recipe: Recipe, excerpt: Excerpt, **row: Setting) -> None:
        self.problem, self._recipe, self._excerpt = problem, recipe, excerpt
        super().__init__(1, **row)
        if (m := excerpt.opening[0]) is not None:
            offered = [excerpt.only] if excerpt.only else range(1, self.scene.rounds + 1)
            wanted = tr("a round from {first} to {last}", first=offered[0], last=offered[-1])
            require(is_count(m) and m in offered, "start", wanted, m)
            self.round = offered.index(m) + 1

    def compose(self) -> Scene:
        name = self._chosen("data", samples.OWN)
        problem = self.problem if name == samples.OWN else samples.sample(name)
        picture = _picture(problem, self._recipe.needs_rows)
        self.run = self._fit(samples.noisy(problem, self._chosen("noise", 0)), picture.MOST_ROUNDS)
        return self._excerpt.of(picture.scene(self.run))

    def _chosen(self, name: str, otherwise: Any) -> Any:
        return self.setting(name) if name in self.settings else otherwise

    def _fit(self, problem: Problem, most: int) -> Boosted:
        X, learner, resample, places, choices = self._recipe
        rounds, rounding = self.setting("rounds") or None, self._chosen("numbers", False)
        check_size(len(problem.y), rounds or ENOUGH, most)
        if "learning_rate" in self.settings:
            self.settings["learning_rate"].disabled = rounding
        if rounding or choices:
            steps = by_hand(X, 2 * problem.y - 1, rounds, places if rounding else None, **choices)
            return from_hand(problem, steps)
        knobs = {"learning_rate": self.setting("learning_rate"), "resample": resample}
        return fitted(
            problem, learner, rounds or ENOUGH, target_error=None if rounds else 0, **knobs
        )


class Recording(Animation):
    """Rounds that somebody else computed, so there is nothing to refit."""

    def __init__(self, run: Boosted, recipe: Recipe, excerpt: Excerpt) -> None:
        self.run = run
        super().__init__(run.problem, recipe, excerpt)

    def _fit(self, problem: Problem, most: int) -> Boosted:
        check_size(len(problem.y), len(self.run.G), most)
        return self.run


def _picture(problem: Problem, needs_rows: bool) -> Any:
    """The module that draws this problem."""
    if needs_rows or problem.X.shape[1] > 2 or problem.names.categories:
        return table
    return line if problem.X.shape[1] == 1 and len(problem.classes) == 2 else plane


@in_a_notebook
def animate(
    X: Any,
    y: Any,
    rounds: int | None = None,
    estimator: Any = None,
    learning_rate: float = 1.0,
    places: int | Sequence[int] | None = None,
    history: Iterable[Any] | None = None,
    *,
    resample: bool = False,
    positive: Any = None,
    stumps: Sequence[tuple[Any, Any]] | None = None,
    criterion: str = "error",
    draws: Sequence[Sequence[int] | None] | None = None,
    start: int | tuple[int, str] | None = None,
    only: int | None = None,
    panels: Sequence[str] | None = None,
) -> Animation:
    """Play AdaBoost on a line, in the plane or, with more features or with words, on a table.

    rounds: None goes on until no point is wrong, for 50 rounds at most.
    estimator: Stump() by default; or a Tree, or a scikit-learn classifier.
    places, positive, stumps, criterion, draws: as in `by_hand`. places=(5, 4) is the book's.
    history: your own rounds to show instead, each (G, alpha, w_next), where G maps X to ±1.
    resample: train each learner on rows drawn by weight, as AdaBoostClassifier can.
    controls: False for none, or the names of those to keep, such as ["numbers"].
    start: the round to open on, or a round and its step, such as (1, "stump").
    only: one round to show alone.
    panels: the names of the panels to keep, such as ["weights"].
    """
    choices: dict[str, Any] = {"stumps": stumps, "draws": draws}
    choices = {name: choice for name, choice in choices.items() if choice is not None}
    choices |= {} if criterion == "error" else {"criterion": criterion}
    by_pen = places is not None or bool(choices)
    plain = estimator is None and learning_rate == 1 and not resample
    if history is not None and (by_pen or not plain or positive is not None):
        raise ValueError(tr("history is shown as it is: leave out the settings for fitting."))
    if by_pen and not plain:
        raise ValueError(
            tr(
                "places, stumps, criterion and draws follow the calculation by hand, which takes "
                "no estimator, learning_rate or resample."
            )
        )
    if by_pen or isinstance(X, Mapping) or isinstance(y, str):
        problem = as_by_hand(X, y, positive)
    else:
        problem = _problem(X, y, estimator, positive, in_order=history is not None)
    if rounds is not None:
        check_size(len(problem.y), rounds)
    _check_resample(resample, problem, estimator)
    learner, excerpt = Stump() if estimator is None else estimator, Excerpt(only, panels, start)
    recipe = Recipe(deepcopy(X) if by_pen else problem.X, learner, resample, places, choices)
    if history is not None:
        return Recording(from_history(problem, list(history)[:rounds]), recipe, excerpt)
    if plain and places is None and not choices and _is_the_books(problem):
        recipe = recipe._replace(places=BOOK_PLACES)
    row = _settings(problem, recipe, rounds, learning_rate, rounding=places is not None)
    return Animation(problem, recipe, excerpt, **row)


def _problem(X: Any, y: Any, estimator: Any, positive: Any, in_order: bool) -> Problem:
    """Other people's code, whether a learner or a history, expects sorted labels and numbers."""
    if in_order or not isinstance(estimator, Stump | Tree | None):
        require(positive is None, "positive", tr("left out with a scikit-learn learner"), positive)
        return checked(X, y)
    declared = getattr(estimator, "categorical", None)
    categorical = category_columns(X) if declared is None else declared
    return with_positive(checked(X, y, categorical=categorical), positive)


def _check_resample(resample: Any, problem: Problem, estimator: Any) -> None:
    require(resample in (False, True), "resample", tr("True or False"), resample)
    if resample and len(problem.y) > drawing.MOST_POINTS:
        raise ValueError(
            tr(
                "The draws of up to {most} points can be shown, and X has {N:,}. Pass a sample, or "
                "use labs.playground(resample=True).",
                most=drawing.MOST_POINTS,
                N=len(problem.y),
            )
        )
    if resample and not isinstance(estimator, Stump | Tree | None):
        raise ValueError(tr("Draws can be shown for a Stump or a Tree. Pass one as the estimator."))


def _is_the_books(problem: Problem) -> bool:
    X, y = ten_points()
    return np.array_equal(problem.X, X) and np.array_equal(problem.y, y > 0)


def _settings(
    problem: Problem, recipe: Recipe, rounds: int | None, learning_rate: float, rounding: bool
) -> dict[str, Setting]:
    row, picture = {}, _picture(problem, recipe.needs_rows)
    if recipe.places is not None:
        as_printed = _is_the_books(problem) and np.array_equal(recipe.places, BOOK_PLACES)
        rounded = tr("Book's rounding") if as_printed else tr("Rounded")
        row["numbers"] = settings.switch(
            {tr_in("a switch between exact and rounded numbers", "Exact"): False, rounded: True},
            rounding,
        )
    elif picture is plane and problem.X.shape[1] == 2 and not recipe.choices:
        row["data"] = samples.named_menu([samples.OWN, *samples.PLANES], samples.OWN)
    most = 30 if recipe.choices else picture.MOST_ROUNDS
    counts = sorted(
        {n for n in (1, 2, 3, 5, 10, 20, 30, 50, 100, 200) if n <= most} | {rounds or 1}
    )
    ending = tr("as drawn") if "draws" in recipe.choices else tr("until no mistakes")
    row["rounds"] = settings.menu(
        later("Rounds"), {ending: 0} | {str(n): n for n in counts}, rounds or 0
    )
    if not recipe.choices:  # the user's choices were made for these labels and these weights
        row["noise"] = settings.noise(0)
        row["learning_rate"] = settings.learning_rate(learning_rate)
    return row
