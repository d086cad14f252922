"""A run of boosting with every round kept, which is what a picture needs and a model forgets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from .. import voting
from ..boosting import Round
from ..language import later, plural, tr, tr_in
from ..learners import Stump, Tree
from ..learners.names import Label
from ..learners.stump import Rule
from ..learners.tree import GrownTree
from ..training import Stop, Training
from ..words import minus
from .categories import CategoryStump
from .problem import Problem, check_size

ALGORITHMS = {
    "discrete": later("Discrete AdaBoost"),
    "real": later("Real AdaBoost"),
    "gentle": "Gentle AdaBoost",
    "logit": "LogitBoost",
}
ENDINGS = {
    Stop.PERFECT: later("That learner is perfect, so boosting stops."),
    Stop.CHANCE: later("The next learner is no better than chance, so boosting stops."),
}


@dataclass
class Run:
    """Arrays have a row for each round."""

    problem: Problem
    G: Sequence[Any]  # each has predict(X), and answers in class numbers
    alpha: np.ndarray
    w: np.ndarray  # the weights that G was trained on
    ending: str = field(default="", kw_only=True)  # why it stopped early, if it did

    def predictions(self, X: np.ndarray) -> np.ndarray:
        return np.array([G.predict(X) for G in self.G], dtype=np.uint8)

    def running_votes(self, X: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """After each round, its learner's answers and the votes so far."""
        said = self.predictions(X)
        votes = voting.running_votes(said, self.alpha, len(self.problem.classes))
        return zip(said, votes, strict=True)

    def votes_at(self, X: np.ndarray) -> np.ndarray:
        return voting.stacked_votes(self.predictions(X), self.alpha, len(self.problem.classes))

    @cached_property
    def votes(self) -> np.ndarray:
        return self.votes_at(self.problem.X)

    @cached_property
    def wrong(self) -> np.ndarray:
        """The ensemble's mistakes."""
        return voting.winners(self.votes) != self.problem.y

    @cached_property
    def margins(self) -> np.ndarray:
        if (self.alpha > 0).all():
            return voting.margins(self.votes, self.problem.y)
        # A learner's own code may give α ≤ 0, which a share of the vote cannot describe.
        yf = voting.scores(self.votes) * (2 * self.problem.y - 1)
        return yf / np.maximum(np.abs(self.alpha).cumsum(), 1e-300)[:, None]

    def error_on(self, test: Problem) -> np.ndarray:
        stages = self.running_votes(test.X)
        return np.array([np.mean(voting.winners(votes) != test.y) for _, votes in stages])

    def describe(self, m: int) -> str:
        return describe(self.G[m], self.problem)


class Scored(Run):
    """The rounds of Real AdaBoost, Gentle AdaBoost or LogitBoost: each G answers with a number."""

    def predictions(self, X: np.ndarray) -> np.ndarray:
        return np.array([G.predict(X) for G in self.G], dtype=float)

    @cached_property
    def margins(self) -> np.ndarray:
        largest = np.abs(self.predictions(self.problem.X)).max(axis=1)
        return voting.margins(self.votes, self.problem.y, np.cumsum(self.alpha * largest)[:, None])

    def describe(self, m: int) -> str:
        return describe(self.G[m], self.problem, lambda answer: minus(answer, "+.3f"))


@dataclass
class Boosted(Run):
    """The rounds of AdaBoost."""

    missed: np.ndarray
    e: np.ndarray
    grown: np.ndarray  # the weights after multiplying, before they are divided by their sum, Z
    Z: np.ndarray
    w_next: np.ndarray
    learning_rate: float = 1
    steps: Sequence[Any] = field(default_factory=list)  # by_hand's, if it did the work
    counts: np.ndarray | None = None  # how often each row was drawn, where rows are drawn

    @cached_property
    def origin(self) -> np.ndarray:
        """Which of the problem's rows make up each round's table. Only a draw by hand alters it."""
        if self.steps:
            return np.array([step.table.origin for step in self.steps])
        return np.broadcast_to(np.arange(len(self.problem.y)), self.w.shape)

    @property
    def is_own(self) -> bool:
        """Whether somebody's own code gave these rounds."""
        return isinstance(self.G[0], Function)

    def places(self, m: int, after: bool = False) -> int | None:
        """The decimals to which the weights before or after round m + 1 were rounded, if any."""
        return self.steps[m].places[after] if self.steps else None

    def numbers(self, values: Any, m: int, after: bool = False) -> list[str]:
        """Weights or errors of round m + 1."""
        if places := self.places(m, after):
            return [f"{value:.{places}f}" for value in values]
        return numbers(values, len(self.problem.y))

    def number(self, value: float, m: int) -> str:
        return self.numbers([value], m)[0]


def numbers(values: Any, N: int) -> list[str]:
    """Fractions, where there are few points and all of them are short. Otherwise decimals."""
    fractions = {v: Fraction(v).limit_denominator(999) for v in set(values)} if N <= 30 else {}
    if fractions and all(abs(near - v) <= 1e-13 * abs(v) for v, near in fractions.items()):
        return [str(fractions[v]) for v in values]
    return [f"{v:.4f}" if abs(v) >= 0.001 or v == 0 else f"{v:.1e}" for v in values]


def number(value: float, N: int) -> str:
    return numbers([value], N)[0]


def describe(G: Any, problem: Problem, label: Label | None = None) -> str:
    """A learner in a few words."""
    if isinstance(G, Rule):
        return G.describe(label or problem.labels.__getitem__, problem.question)
    if isinstance(G, GrownTree) and len(G.nodes) == 3:  # one question: a stump
        root, yes, no = G.nodes[0], G.nodes[G.nodes[0].yes], G.nodes[G.nodes[0].no]
        return describe(
            Rule(root.feature, root.value, yes.label, no.label, None, root.equality), problem, label
        )
    if isinstance(G, GrownTree):
        return plural((len(G.nodes) + 1) // 2, "a tree with {n} leaf", "a tree with {n} leaves")
    return (
        tr_in("a learner", "your function")
        if isinstance(G, Function)
        else tr_in("a learner", "a {kind}", kind=type(G.model).__name__)
    )


def from_rounds(problem: Problem, rounds: Iterable[Round]) -> Boosted:
    done = list(rounds)
    alpha, w, loss, e, Z, w_next = (
        np.array([getattr(r, name) for r in done])
        for name in ("alpha", "w", "loss", "e", "Z", "w_next")
    )
    G = [r.G for r in done]
    return Boosted(problem, G, alpha, w, loss > 0, e, w_next * Z[:, None], Z, w_next)


def fitted(problem: Problem, learner: Any, rounds: int, **settings: Any) -> Boosted:
    """The rounds of AdaBoostClassifier(learner, rounds, random_state=0, **settings)."""
    check_size(len(problem.y), rounds)
    if isinstance(learner, Stump | Tree):
        training = _training(problem, learner, rounds, **settings)
        done, counts = zip(*((r, training.counts) for r in training), strict=True)
        run, stop = from_rounds(problem, done), training.stop
        run.counts = np.array(counts) if training.resample else None
    else:
        from ..estimators import AdaBoostClassifier  # only a scikit-learn learner needs these
        from ..learners.adapter import Fitted

        data = problem.X, problem.classes[problem.y]
        model = AdaBoostClassifier(learner, rounds, random_state=0, **settings).fit(*data)
        numbered: Any = (r._replace(G=Fitted(r.G, problem.classes)) for r in model.rounds(*data))
        run, stop = from_rounds(problem, numbered), model.stop_
    run.ending, run.learning_rate = tr(ENDINGS.get(stop, "")), settings.get("learning_rate", 1)
    return run


def fitted_by(algorithm: str, problem: Problem, learner: Any, rounds: int, **settings: Any) -> Run:
    """`fitted` for any of the ALGORITHMS, on a Stump or a Tree."""
    if algorithm == "discrete":
        return fitted(problem, learner, rounds, **settings)
    if len(problem.classes) > 2:
        raise ValueError(
            tr(
                "{algorithm} needs two classes. Discrete AdaBoost takes more.",
                algorithm=ALGORITHMS[algorithm],
            )
        )
    check_size(len(problem.y), rounds)
    training = _training(problem, learner, rounds, algorithm=algorithm, **settings)
    G, alpha, w = zip(*((stage.G, stage.alpha, stage.w) for stage in training), strict=True)
    ending = tr(ENDINGS.get(training.stop, ""))
    return Scored(problem, G, np.array(alpha), np.array(w), ending=ending)


def _training(problem: Problem, learner: Stump | Tree, rounds: int, **settings: Any) -> Training:
    (X, y, names), rng = problem, np.random.default_rng(0)
    if isinstance(learner, Stump) and names.categories:
        return Training(X, y, CategoryStump(learner, names), rounds, random_state=rng, **settings)
    return Training(X, y, learner.learner(names, rng), rounds, random_state=rng, **settings)


def from_hand(problem: Problem, steps: Sequence[Any]) -> Boosted:
    """From the steps of `by_hand`."""
    G, N = [_numbered(s.stump, problem) for s in steps], len(problem.y)
    alpha, w, e, Z, w_next = (
        np.array([getattr(s, name) for s in steps], dtype=float)
        for name in ("alpha", "weights_before", "error", "Z", "weights")
    )
    missed = np.array([np.isin(np.arange(N), s.missed) for s in steps])
    run = Boosted(problem, G, alpha, w, missed, e, _grown(w, missed, alpha), Z, w_next, steps=steps)
    if any(s.draw for s in steps):
        run.counts = np.array([np.bincount(np.array(s.draw or (), int), None, N) for s in steps])
    return run


def _numbered(G: Rule, problem: Problem) -> Rule:
    """A stump that votes ±1 and names its category, as one that knows both by number."""
    if G.feature is not None and G.equality:
        G = G._replace(threshold=problem.names.categories[G.feature].index(G.threshold))
    return G._replace(left=int(G.left > 0), right=int(G.right > 0))


def _grown(w: np.ndarray, missed: np.ndarray, alpha: np.ndarray) -> np.ndarray:
    """The step before normalising, to show for rounds that were worked out without it."""
    return w * np.exp(np.where(missed, 1, -1) * alpha[:, None])


class Function(NamedTuple):
    """A learner's own G, which answers ±1."""

    G: Callable[[np.ndarray], Any]

    def predict(self, X: np.ndarray) -> np.ndarray:
        answer = np.asarray(self.G(X.copy()))
        if answer.shape != (len(X),) or not np.isin(answer, (-1, 1)).all():
            raise ValueError(
                tr("Each G in history must give +1 or -1 for each row of an (n, d) array.")
            )
        return (answer > 0).astype(int)


def from_history(problem: Problem, history: Iterable[Any]) -> Boosted:
    """Somebody's own rounds, right or wrong: nothing is corrected."""
    N, entries = len(problem.y), list(history)
    if len(problem.labels) > 2:
        raise ValueError(tr("history needs two classes, since each G answers +1 or -1."))
    if not entries or not all(
        isinstance(r, tuple | list) and len(r) == 3 and callable(r[0]) for r in entries
    ):
        raise ValueError(
            tr("history must hold (G, alpha, w_next) for each round; G is a function.")
        )
    check_size(N, len(entries))
    for m, (_, alpha, w) in enumerate(entries, 1):
        if np.ndim(alpha) or not abs(float(alpha)) < 50:
            raise ValueError(
                tr(
                    "alpha is {alpha} in round {m} of history. Was its error 0 or 1?",
                    alpha=alpha,
                    m=m,
                )
            )
        w = np.asarray(w, dtype=float)
        if w.shape != (N,) or not ((w >= 0) & (w < 1e15)).all():
            raise ValueError(
                tr("w_next in round {m} of history must be {N} finite weights ≥ 0.", m=m, N=N)
            )
    G = [Function(entry[0]) for entry in entries]
    alpha, w_next = (np.array([entry[k] for entry in entries], dtype=float) for k in (1, 2))
    w = np.vstack([np.full(N, 1 / N), w_next[:-1]])
    missed = np.array([g.predict(problem.X) != problem.y for g in G])
    e, grown = (w * missed).sum(axis=1), _grown(w, missed, alpha)
    return Boosted(problem, G, alpha, w, missed, e, grown, grown.sum(axis=1), w_next)
