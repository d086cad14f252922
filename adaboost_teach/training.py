"""A whole run of either loop: its settings, resampling, and the reasons to stop."""

from collections.abc import Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

import numpy as np

from . import voting
from .boosting import NoBetterThanChance, Predictor, Round, Train, boost, say
from .language import later, tr
from .learners.resampling import Resampled
from .learners.scores import Criterion, Fit
from .losses import Loss, is_regression, mistakes
from .settings import generator, is_count, is_number, require
from .stagewise import METHODS, Stage, stagewise
from .words import listed

ALGORITHMS = ["discrete", *METHODS]
MOST_DRAWS = 10**8
NO_ANSWER = 1e-9  # a real-valued learner whose answers are all smaller has found nothing


class Stop(Enum):
    """Why boosting ended."""

    ROUND_LIMIT = auto()
    TARGET_ERROR = auto()
    PERFECT = auto()
    CHANCE = auto()


@dataclass
class Training:
    """Boosting with an estimator's settings. Classes are numbered from 0.

    Loop over it for each `Round`, or each `Stage` of an algorithm other than "discrete". After the
    last, `stop` says why it was the last, and `ending` says so in words.
    """

    X: np.ndarray
    y: np.ndarray
    learner: Any
    rounds: int = 50
    _: KW_ONLY
    algorithm: str = "discrete"
    learning_rate: float = 1.0
    loss_of: Loss = mistakes
    w: np.ndarray | None = None
    resample: bool | int = False
    target_error: float | None = None
    random_state: Any = None
    stop: Stop = field(init=False, default=Stop.ROUND_LIMIT)
    reason: str = field(init=False, default="")  # made with `later`

    def __post_init__(self) -> None:
        self._regression = is_regression(self.y, self.loss_of)
        self._K = 2 if self._regression else int(np.count_nonzero(np.bincount(self.y)))
        rate, target, resample = self.learning_rate, self.target_error, self.resample
        require(is_count(self.rounds), "rounds", tr("at least 1"), self.rounds)
        # At 2 a step overshoots so far that the two-class loss is back where it started.
        require(is_number(rate) and 0 < rate < 2, "learning_rate", tr("above 0 and below 2"), rate)
        highest = np.inf if self._regression else 1
        sound = target is None or (is_number(target) and 0 <= target < highest)
        wanted = tr("None, or from 0 to below {highest}", highest=highest)
        require(sound, "target_error", wanted, target)
        sound = is_count(resample) and 1 < resample <= MOST_DRAWS
        wanted = tr("True, False or a number of draws (2 to {most_draws:,})", most_draws=MOST_DRAWS)
        require(sound or isinstance(resample, bool | np.bool_), "resample", wanted, resample)
        wanted = tr("one of {choices}", choices=listed(ALGORITHMS))
        require(self.algorithm in ALGORITHMS, "algorithm", wanted, self.algorithm)
        if self.algorithm != "discrete" and self._K > 2:
            raise ValueError(
                tr(
                    "Only binary classification is supported. algorithm={algorithm!r} needs "
                    "two classes, and y has {K}: use algorithm='discrete', which is SAMME.",
                    algorithm=self.algorithm,
                    K=self._K,
                )
            )

    def __iter__(self) -> Iterator[Any]:
        self.stop = Stop.ROUND_LIMIT
        self.reason = later("round limit reached: n_estimators is {rounds}", rounds=self.rounds)
        learner = self.learner
        if self.resample:
            draws = int(self.resample) if is_count(self.resample) else None
            learner = Resampled(learner, generator(self.random_state), draws, self.loss_of)
        self._learner = learner
        rounds = self._rounds(learner) if self.algorithm == "discrete" else self._stages(learner)
        return rounds if self.target_error is None else self._until(self.target_error, rounds)

    @property
    def ending(self) -> str:
        return tr(self.reason)

    @property
    def counts(self) -> np.ndarray | None:
        """How often each row was drawn for the round just yielded. None without `resample`."""
        return self._learner.counts if self.resample else None

    def _rounds(self, learner: Any) -> Iterator[Round]:
        settings: Any = {"learning_rate": self.learning_rate, "loss_of": self.loss_of, "w": self.w}
        try:
            for r in boost(self.X, self.y, learner, self.rounds, K=self._K, **settings):
                if r.perfect:
                    self._perfect(r.m)
                yield r
        except NoBetterThanChance as first:
            if not self._regression:
                raise
            yield self._alone(first.G, first.e)
            return
        if r.m < self.rounds and not r.perfect:
            self._chance(r.m + 1)

    def _stages(self, learner: Any) -> Iterator[Stage]:
        y, f = 2.0 * self.y - 1, np.zeros(len(self.y))
        settings: Any = {"learning_rate": self.learning_rate, "w": self.w}
        method = METHODS[self.algorithm]
        for s in stagewise(self.X, y, learner, self.rounds, method=method, **settings):
            agreement = y * s.prediction
            least = agreement.min()
            if least > NO_ANSWER:  # perfect: as in `boost`, let it outvote all the others together
                self._perfect(s.m)
                alpha = float((abs(f).max() + say(0)) / least)
                yield s._replace(alpha=alpha, f=f + alpha * s.prediction, w_next=s.w)
                return
            if max(agreement.max(), -least) <= NO_ANSWER:
                if s.m == 1:
                    raise NoBetterThanChance(s.G, s.e)
                self._chance(s.m)
                return
            f = s.f
            yield s

    def _until(self, target: float, rounds: Iterator[Any]) -> Iterator[Any]:
        """The rounds up to the first whose ensemble has a training error within the target."""
        votes = voting.no_votes(len(self.y), 0 if self._regression else max(2, self.y.max() + 1))
        predictions, alphas = [], []
        for r in rounds:
            yield r
            if self._regression:
                predictions.append(r.prediction)
                alphas.append(r.alpha)
                median = voting.weighted_median(np.column_stack(predictions), np.array(alphas))
                errors = np.abs(median - self.y)
            else:
                voting.add_vote(votes, r.prediction, r.alpha)
                errors = voting.winners(votes) != self.y
            error = np.average(errors, weights=self.w)
            if error <= target and self.stop is Stop.ROUND_LIMIT:
                self.stop = Stop.TARGET_ERROR
                self.reason = later(
                    "target error reached: the training error is {error:.4g} after round {m}",
                    error=error,
                    m=r.m,
                )
                return

    def _perfect(self, m: int) -> None:
        self.stop = Stop.PERFECT
        self.reason = later("perfect learner: round {m} made no mistakes", m=m)

    def _chance(self, m: int) -> None:
        self.stop = Stop.CHANCE
        self.reason = later(
            "no better than chance: round {m} found no e below {chance:.3g}",
            m=m,
            chance=1 - 1 / self._K,
        )

    def _alone(self, G: Predictor, e: float) -> Round:
        """R2's e can pass ½ for a learner that is still of use. It then predicts alone."""
        self.stop = Stop.CHANCE
        self.reason = later(
            "no better than chance: the first learner has e = {e:.3g}, not below ½, so it "
            "predicts alone",
            e=e,
        )
        w = np.ones(len(self.y)) if self.w is None else self.w
        w, prediction = w / w.sum(), G.predict(self.X)
        return Round(1, w, G, prediction, self.loss_of(self.y, prediction), e, 0.0, 1.0, w)


class Replay(NamedTuple):
    """Hands either loop learners that are already trained, so that it works out their weights."""

    learners: Sequence[Predictor]

    def prepare(self, X: np.ndarray, y: np.ndarray, regression: bool) -> Train:
        waiting = iter(self.learners)
        return lambda w: next(waiting)

    def prepare_scores(self, X: np.ndarray, criterion: Criterion) -> Fit:
        waiting = iter(self.learners)
        return lambda z, w: next(waiting)
