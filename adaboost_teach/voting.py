"""How learners decide together. Classes are numbered 0 … K − 1.

votes[i, k] is the total α that class k has won at point i. Several rounds' votes may be stacked.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np


def no_votes(N: int, K: int) -> np.ndarray:
    return np.zeros((N, K), order="F")  # stored class by class, which is how they are compared


def add_vote(votes: np.ndarray, prediction: np.ndarray, alpha: Any) -> None:
    """Give α to the class that a learner predicts at each point.

    A learner that answers with a real number G(x) gives α |G(x)| to the class of its sign.
    """
    if prediction.dtype.kind == "f":
        prediction, alpha = prediction > 0, alpha * abs(prediction)
    _add_in_each_row(votes, prediction, alpha)


def running_votes(
    predictions: Iterable[np.ndarray], alphas: Iterable[Any], K: int
) -> Iterator[np.ndarray]:
    """The votes after each round. It is one array that keeps changing: copy it to keep it."""
    votes = None
    for prediction, alpha in zip(predictions, alphas, strict=True):
        votes = no_votes(len(prediction), K) if votes is None else votes
        add_vote(votes, prediction, alpha)
        yield votes


def stacked_votes(predictions: Iterable[np.ndarray], alphas: Any, K: int) -> np.ndarray:
    """votes[m, i, k] after every round at once."""
    answers = np.array(list(predictions))
    M, N = answers.shape
    each_round = no_votes(M * N, K)
    add_vote(each_round, answers.ravel(), np.repeat(alphas, N))
    return np.moveaxis(each_round.T.reshape(K, M, N).cumsum(axis=1), 0, -1)


def winners(votes: np.ndarray) -> np.ndarray:
    """The class with most α at each point; a tie goes to the first."""
    return (scores(votes) > 0).astype(int) if votes.shape[-1] == 2 else _argmax(votes)


def scores(votes: np.ndarray) -> np.ndarray:
    """For two classes, the score f = Σ α G(x). For more, each class's total α."""
    return votes[..., 1] - votes[..., 0] if votes.shape[-1] == 2 else votes.copy()


def log_probabilities(votes: np.ndarray) -> np.ndarray:
    """ln softmax(2 · votes)."""
    behind = 2 * (votes - votes.max(axis=-1, keepdims=True))  # at most 0, so exp cannot overflow
    return behind - np.log(np.exp(behind).sum(axis=-1, keepdims=True))


def probabilities(votes: np.ndarray) -> np.ndarray:
    """softmax(2 · votes). For two classes that is 1 / (1 + exp(−2f))."""
    odds = np.exp(2 * (votes - votes.max(axis=-1, keepdims=True)))
    return odds / odds.sum(axis=-1, keepdims=True)


def margins(votes: np.ndarray, y: np.ndarray, total: Any = 0) -> np.ndarray:
    """The true class's share of the vote less its best rival's: y f(x) / Σα for two classes.

    Real-valued learners vote more at some points than at others, so give `total`: Σ α max |G|.
    """
    is_true = (np.arange(votes.shape[-1])[:, None] == y).T
    rival = np.where(is_true, 0, votes).max(axis=-1)
    return ((votes * is_true).sum(axis=-1) - rival) / np.maximum(votes.sum(axis=-1), total)


def weighted_median(predictions: np.ndarray, alphas: np.ndarray) -> np.ndarray:
    """In each row, the smallest prediction with at least half of all α at or below it."""
    order = np.argsort(predictions, axis=1)
    running = np.cumsum(alphas[order], axis=1)
    middle = (running >= running[:, -1:] / 2).argmax(axis=1)
    rows = np.arange(len(predictions))
    return predictions[rows, order[rows, middle]]


# The rest is only for speed. Each function says what it is equal to, and a test holds it to that.


_rows = lru_cache(maxsize=1)(np.arange)  # the same in every round


def _add_in_each_row(votes: np.ndarray, columns: np.ndarray, alpha: Any) -> None:
    """votes[np.arange(N), columns] += alpha, four times as fast, for an array from `no_votes`."""
    places = columns * np.intp(len(votes)) + _rows(len(votes))
    np.add.at(votes.T.reshape(-1, copy=False), places, alpha)


def _argmax(votes: np.ndarray) -> np.ndarray:
    """votes.argmax(axis=-1), three times as fast: of the classes on top, the lowest."""
    K = votes.shape[-1]
    on_top = votes == votes.max(axis=-1, keepdims=True)
    countdown = np.arange(K, 0, -1, dtype=np.min_scalar_type(K))
    return K - (on_top * countdown).max(axis=-1).astype(int)


def running_medians(predictions: np.ndarray, alphas: np.ndarray) -> Iterator[np.ndarray]:
    """`weighted_median` of the first 1, 2 … M learners, in log M steps each and not M.

    Each row's predictions are sorted once, and become the leaves of a binary tree. Node n holds
    the α of the leaves below it that have joined so far, and has the children 2n and 2n + 1.
    """
    (N, M), order = predictions.shape, predictions.argsort(axis=1)
    depth, rows = (M - 1).bit_length(), np.arange(N)
    leaves, tree = 2**depth + order.argsort(axis=1), np.zeros((2 ** (depth + 1), N), dtype=np.int64)
    scale = 2.0 ** (60 - np.frexp(alphas.sum())[1])
    shares = np.ceil(alphas * scale).astype(np.int64)  # whole numbers have exact sums
    for leaf, share in zip(leaves.T, shares, strict=True):
        tree[leaf >> np.arange(depth + 1)[:, None], rows] += share
        node, half = np.ones(N, dtype=np.intp), (tree[1] + 1) // 2
        for _ in range(depth):
            on_left = tree[2 * node, rows]
            go_right = on_left < half
            node, half = 2 * node + go_right, half - go_right * on_left
        yield predictions[rows, order[rows, node - 2**depth]]
