"""The data sets and learners that the menus offer."""

from functools import cache
from typing import Any

import numpy as np

from .. import datasets
from ..language import later, tr, tr_in
from ..learners import Stump, Tree
from ..words import listed
from . import settings
from .problem import Problem, checked, in_the_plane

OWN, EMPTY = "your data", "empty"
PLANES = ["moons", "circles", "spirals", "diagonal", "xor", "blobs"]


@cache
def sample(name: str, n: int = 200, seed: int = 0, classes: int = 2) -> Problem:
    """A named data set in the plane. A third class is a cloud of its own."""
    if name == "blobs":
        return checked(*datasets.blobs(n, seed=seed, classes=classes))
    X, y = getattr(datasets, name)(n, seed=seed)
    if classes == 3:
        rng, third = np.random.default_rng(seed + 1000), np.arange(n) % 3 == 0
        X[third] = rng.normal([1.5, 1.2], 0.25, (third.sum(), 2))
        y = np.where(third, 2, y > 0)
    return checked(X, y)


def named_menu(names: list[str], chosen: str) -> settings.Setting:
    words = {
        OWN: tr_in("a data set", "your data"),
        "moons": tr_in("a data set", "moons"),
        "circles": tr_in("a data set", "circles"),
        "spirals": tr_in("a data set", "spirals"),
        "diagonal": tr_in("a data set", "diagonal"),
        "xor": tr_in("a data set", "xor"),
        "blobs": tr_in("a data set", "blobs"),
        EMPTY: tr_in("a data set", "empty"),
    }
    return settings.menu(later("Data"), {words[name]: name for name in names}, chosen)


def menu(data: Any, more: tuple[str, ...] = ()) -> tuple[Any, Problem | None]:
    """The menu for a name or for (X, y), and that pair checked."""
    if isinstance(data, str):
        return named_menu([*PLANES, *more], data), None
    if not isinstance(data, tuple | list) or len(data) != 2:
        raise ValueError(tr("data must be (X, y) or one of {names}.", names=listed(PLANES)))
    own = in_the_plane(*data)
    return named_menu([OWN, *PLANES, *more], OWN), own


def held_out(name: str, classes: int = 2) -> Problem:
    """Fresh points from the same source, with their true labels."""
    return sample(name, 1000, 1, classes)


def chosen(name: str, own: Problem | None) -> tuple[Problem, Problem | None]:
    """The data that the menu names, and its test set if it has one."""
    return (own, None) if own and name == OWN else (sample(name), held_out(name))


def learner(depth: int, splitter: str = "best") -> Stump | Tree:
    """What a depth control asks for: 1 is a stump, and 0 has no limit."""
    return Stump() if (depth, splitter) == (1, "best") else Tree(depth or None, splitter)


def with_fit(learner: Stump | Tree) -> Any:
    """The same learner as a scikit-learn estimator, for a model that the user reads back."""
    from .. import estimators

    return (estimators.Stump if isinstance(learner, Stump) else estimators.Tree)(**vars(learner))


def noisy(problem: Problem, share: float) -> Problem:
    if not share or len(set(problem.y)) < 2:
        return problem
    return problem._replace(y=datasets.flip_labels(problem.y, share))
