"""Checks for lesson 3, and the model answer that stands in until the reader's own loop works."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from ... import datasets
from ...boosting import say
from ...language import later, tr
from ...learners import Stump
from ...learners.thresholds import rank
from ..checks import Check, Function, Value
from ..comparing import contrast, same
from ..verdict import Verdict
from . import lesson01, usual

Triple = tuple[int, float, int]  # feature, threshold, label on the left
History = list[tuple[Any, float, np.ndarray]]

SIGN_LOST = later(
    "The stump's sign is not stored: it must be (j, t, left), with the left label that won."
)
ALWAYS_PLUS = later("The stump's sign is not stored: the cut is right, but left is always +1.")
ONE_WAY = later(
    "Only +1 on the left is tried. The stump's sign is part of the search, and of the result."
)
IN_PLACE = later(
    "That changes w in place, which overwrites earlier rounds' weights. Use w * …, not w *=."
)


@dataclass(frozen=True)
class Rounds(Function):
    """A whole loop, judged by its first wrong step: all that follows is wrong because of it."""

    parts: Sequence[str] = (later("the stump"), "α", "w_next")
    shape: str = later("Return a list with one (stump, alpha, w_next) for each round.")

    def _diagnose(self, results: list[Any]) -> str | None:
        if not all(map(self._is_history, results)):
            return super()._diagnose(results) or self.shape
        rights = [self.right(*case) for case in self.cases]
        given = list(map(self._until_wrong, results, rights))
        for sentence, faulty in self.mistakes.items():
            known = map(self._until_wrong, (faulty(*case) for case in self.cases), rights)
            if same(given, list(known)):
                return tr(sentence)
        k = next(k for k, right in enumerate(rights) if not same(results[k], right))
        right, trial = rights[k], {"k": k + 1, "N": len(self.cases[k][1])}
        m, part = divmod(len(given[k]) - 1, len(self.parts))
        if same(given[k][-1], right[m][part]):
            return tr(
                "In trial {k}, on {N} points, there are {theirs} rounds, not {ours}.",
                theirs=len(results[k]),
                ours=len(right),
                **trial,
            )
        theirs, ours = contrast(given[k][-1], right[m][part])
        return tr(
            "In trial {k}, on {N} points, the first wrong step is in round {m}: "
            "{part} is {theirs}, not {ours}.",
            m=m + 1,
            part=self.parts[part],
            theirs=theirs,
            ours=ours,
            **trial,
        )

    def _is_history(self, result: Any) -> bool:
        rounds = result if isinstance(result, list | tuple) else []
        shaped = [isinstance(r, list | tuple) and len(r) == len(self.parts) for r in rounds]
        return bool(shaped) and all(shaped)

    @staticmethod
    def _until_wrong(history: Any, right: Any) -> list[Any]:
        steps = []
        for given, expected in zip(history, right, strict=False):
            for step, right_step in zip(given, expected, strict=True):
                steps.append(step)
                if not same(step, right_step):
                    return steps
        return steps


class Update(Function):
    """A reweighting that must leave the old weights alone, since the history keeps them."""

    def __call__(self, answer: Any) -> Verdict:
        if verdict := super().__call__(answer):
            w, y, G, alpha = self.cases[0]
            answer(handed := w.copy(), y.copy(), G.copy(), alpha)
            if not same(handed, w):
                return Verdict("wrong", tr(IN_PLACE))
        return verdict


def predict(stump: Triple, X: np.ndarray) -> np.ndarray:
    j, t, left = stump
    return np.where(X[:, j] <= t, left, -left)


def error(w: np.ndarray, y: np.ndarray, G: np.ndarray) -> float:
    return w[y != G].sum()


def best_stump(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> Triple:
    G: Any = Stump().prepare(X, y, regression=False)(w)
    return (0, np.inf, G.left) if G.feature is None else (G.feature, G.threshold, G.left)


def vote(history: History, X: np.ndarray) -> np.ndarray:
    return np.sum([alpha * predict(stump, X) for stump, alpha, _ in history], axis=0)


def adaboost(
    X: np.ndarray,
    y: np.ndarray,
    M: int,
    search: Callable[..., Any] = best_stump,
    error: Callable[..., float] = error,
    say: Callable[[float], float] = say,
    reweight: Callable[..., np.ndarray] = lesson01.new_weights,
    by_ensemble: bool = False,
    predict: Callable[..., np.ndarray] = predict,
) -> History:
    """The model answer. The arguments after M replace a step, to make a faulty version."""
    w, f, history = np.full(len(y), 1 / len(y)), np.zeros(len(y)), []
    for _ in range(M):
        stump = search(X, y, w)
        G = predict(stump, X)
        alpha = say(error(w, y, G))
        f += alpha * G
        w = reweight(w, y, np.sign(f) if by_ensemble else G, alpha)
        history.append((stump, alpha, w))
    return history


def counted(w: np.ndarray, y: np.ndarray, G: np.ndarray) -> float:
    return float(np.mean(y != G))


def unweighted(X: np.ndarray, y: np.ndarray, w: np.ndarray) -> Triple:
    return best_stump(X, y, np.ones(len(y)))


def candidates(X: np.ndarray, lefts: Sequence[int] = (-1, 1)) -> list[Triple]:
    cuts = [(j, t) for j, x in enumerate(X.T) for t in rank(x)[0]] + [(0, np.inf)]
    return [(j, t, left) for j, t in cuts for left in lefts]


def by_argmin(X: np.ndarray, y: np.ndarray, w: np.ndarray, lefts: Sequence[int]) -> Triple:
    stumps = candidates(X, lefts)
    errors = [error(w, y, predict(stump, X)) for stump in stumps]
    return stumps[np.argmin(errors if len(lefts) == 2 else np.round(errors, 12))]


def zero_one(w: np.ndarray, y: np.ndarray, G: np.ndarray, alpha: float) -> np.ndarray:
    return lesson01.new_weights(w, y > 0, G > 0, alpha)


def unsigned(X: np.ndarray, y: np.ndarray, M: int, left: tuple[int, ...]) -> History:
    return [((*stump[:2], *left), alpha, w) for stump, alpha, w in adaboost(X, y, M)]


def one_round_late(X: np.ndarray, y: np.ndarray, M: int) -> History:
    stumps, alphas, ws = zip(*adaboost(X, y, M), strict=True)
    return list(zip(stumps, alphas, [np.full(len(y), 1 / len(y)), *ws], strict=False))


def overwritten(X: np.ndarray, y: np.ndarray, M: int) -> History:
    history = adaboost(X, y, M)
    return [(stump, alpha, history[-1][2]) for stump, alpha, _ in history]


UPDATE = lesson01.CHECKS["1.3"]
assert isinstance(UPDATE, Function)
WRONG_UPDATES = {**UPDATE.mistakes, usual.ZERO_ONE_LABELS: zero_one}

RUNS = [
    (*datasets.ten_points(), 3),
    (*datasets.five_points(), 3),
    (*datasets.job_applicants(), 6),
    (*datasets.toy_plane(), 4),
]
LATER_ROUNDS = [(X, y, adaboost(X, y, M)[-2][2]) for X, y, M in RUNS]
# Its two best stumps miss 0.1 + 0.2 and 0.3, which floats tell apart.
TIED = np.arange(5.0)[:, None], np.array([1, -1, 1, 1, -1]), np.array([0.2, 0.3, 0.1, 0.2, 0.2])
CONSTANT = np.arange(3.0)[:, None], np.array([1, -1, 1]), np.array([0.4, 0.2, 0.4])
BETA = 1 / 4

CHECKS: dict[str, Check] = {
    "3.1": Function(
        error,
        [(w, y, predict((0, 1.5, 1), X)) for X, y, w in [TIED, *LATER_ROUNDS]],
        {
            usual.COUNTED: counted,
            later("That counts the mistakes. Add up their weights."): lambda w, y, G: np.sum(
                y != G
            ),
            usual.WEIGHED_THE_RIGHT: lambda w, y, G: error(w, y, -G),
            later(
                "That is 2e. |y − G| marks a mistake with 1 for labels 0 and 1, but ours are ±1."
            ): (lambda *case: 2 * error(*case)),
            later("Those are the mistakes' weights. Now add them up."): lambda w, y, G: w[y != G],
            later("Do not divide by N: the weights already sum to 1."): (
                lambda w, y, G: error(w, y, G) / len(y)
            ),
        },
    ),
    "3.2": Function(
        best_stump,
        [*LATER_ROUNDS, CONSTANT, TIED],
        {
            usual.COUNTED: unweighted,
            SIGN_LOST: lambda *case: best_stump(*case)[:2],
            ALWAYS_PLUS: lambda *case: (*best_stump(*case)[:2], 1),
            ONE_WAY: partial(by_argmin, lefts=[1]),
            later("That is the best stump's index in the list. Return the stump itself."): (
                lambda X, y, w: candidates(X).index(best_stump(X, y, w))
            ),
            later("That is the worst stump. Take the least error."): lambda X, y, w: best_stump(
                X, -y, w
            ),
            later("Rounding decides a tie. Choose with first_least, which has a tolerance."): (
                partial(by_argmin, lefts=[-1, 1])
            ),
        },
    ),
    "3.3": Function(
        lambda e: say(e),
        [(0.3,), (0.2,), (0.01,), (0.5,)],
        usual.WRONG_ALPHAS
        | {
            later("That uses log₁₀ and has no ½. Use ½ ln."): lambda e: np.log10((1 - e) / e),
            later("Check the brackets: divide by e first, and then take the logarithm."): (
                lambda e: 0.5 * np.log(1 - e) / e
            ),
        },
    ),
    "3.4": Update(UPDATE.right, UPDATE.cases, WRONG_UPDATES),
    "3.5": Function(
        vote,
        [(adaboost(X, y, M), X[::2] + 0.25) for X, y, M in RUNS],
        {
            later("That is the class, sign f(x). Return f(x) itself."): lambda *case: np.sign(
                vote(*case)
            ),
            later("That adds up the points as well. Give one f for each: np.sum needs axis=0."): (
                lambda *case: vote(*case).sum()
            ),
            later("The coefficients are missing: multiply each stump's answers by its α."): (
                lambda history, X: vote([(stump, 1, w) for stump, _, w in history], X)
            ),
            later("That is the last stump alone. Add up all of them."): (
                lambda history, X: vote(history[-1:], X)
            ),
            later("The stump's sign is ignored: some stumps answer −1 on the left."): (
                lambda history, X: vote([((*s[:2], 1), alpha, w) for s, alpha, w in history], X)
            ),
            later("That counts the answers as 0 and 1. A vote against must subtract its α."): (
                lambda history, X: (vote(history, X) + sum(r[1] for r in history)) / 2
            ),
        },
    ),
    "3.6": Rounds(
        lambda X, y, M: adaboost(X, y, M),
        RUNS,
        {sentence: partial(adaboost, say=wrong) for sentence, wrong in usual.WRONG_ALPHAS.items()}
        | {sentence: partial(adaboost, reweight=wrong) for sentence, wrong in WRONG_UPDATES.items()}
        | {
            usual.COUNTED: partial(adaboost, error=counted),
            later(
                "The search counts the mistakes, or never sees the new w: its stump never changes."
            ): (partial(adaboost, search=unweighted)),
            usual.BY_ENSEMBLE: partial(adaboost, by_ensemble=True),
            SIGN_LOST: partial(unsigned, left=()),
            ALWAYS_PLUS: partial(unsigned, left=(1,)),
            ONE_WAY: partial(adaboost, search=partial(by_argmin, lefts=[1])),
            later("Those are the weights before the update. Record them after it."): one_round_late,
            IN_PLACE: overwritten,
        },
        later("You have written AdaBoost. Run the cells below again, and they will use it."),
    ),
    "3.7": Value(
        (BETA / (1 + BETA), say(BETA / (1 + BETA))),
        {
            usual.NO_HALF: (BETA / (1 + BETA), np.log(1 / BETA)),
            later("β is e/(1 − e), not e itself. Solve for e first."): (BETA, say(BETA)),
            usual.FLIPPED_ALPHA: (BETA / (1 + BETA), np.log(BETA) / 2),
        },
        later("Hastie and scikit-learn would report twice that α."),
    ),
}
