"""Whatever is only for speed changes no answer."""

import numpy as np
import pytest
from hypothesis import given, settings

from adaboost_teach import boost, datasets, voting
from adaboost_teach.learners import Stump, search, speed
from adaboost_teach.learners.speed.merging import Merged
from adaboost_teach.stagewise import METHODS, RESIDUALS, stagewise
from tests.core import oracle
from tests.core.test_properties import any_problem, rounds_of

ROUTES = {"plain": (np.inf, 0), "all cuts": (0, np.inf), "sieve": (0, -1)}


def take(route, patch):
    patch.setattr(search, "SMALL", ROUTES[route][0])
    patch.setattr(speed.sieves, "FEW_CUTS", ROUTES[route][1])


def bin_features(patch, which):
    """Give Bins this slice of the features, whatever their ties and however few the rows."""
    take("sieve", patch)
    patch.setattr(speed, "TALL", 0)
    patch.setattr(speed, "seldom_tied", lambda X, length: np.arange(X.shape[1])[which])


def awkward(shape, K, seed=0):
    """Repeated, clipped, constant, copied and mostly zero columns, and one dominant class."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=shape)
    X[:, 1], X[:, 2], X[:, 3], X[:, 4] = X[:, 1].round(), X[:, 2].clip(1), 7, X[:, 0]
    X[:, 5] *= abs(X[:, 5]) > 1.5
    return X, np.where(rng.random(len(X)) < 0.6, 0, (X[:, :6].sum(axis=1) * 2).astype(int) % K)


def few_values(N, K):
    """Columns of 2 to 9 values, two of them copies so that cuts tie, around one of N values."""
    rng = np.random.default_rng(K)
    X = rng.integers(0, [3, 2, 2, 9, 4, 2, 5, 3, 2], (N, 9)) / 2 - 1
    X[:, 2], X[:, 5], X[:, 7] = rng.normal(size=N), -X[:, 1], X[:, 0]
    y = (X.sum(axis=1) + 2 * X[:, 1] + rng.normal(size=N)).astype(int).clip(-6, 0) // 2 % K
    assert len(Merged(X, y, K).groups) > 1
    return X, y


@pytest.mark.parametrize("K", [2, 3])
def test_merged_points_give_the_stump_of_brute_force(K):
    X, y = few_values(2000, K)
    X, w = np.delete(X, 2, axis=1), np.random.default_rng(0).integers(1, 4, len(y))
    best = oracle.best_stump(X.tolist(), y.tolist(), w.tolist())
    assert Stump().prepare(X, y, False)(w / w.mean())[:4] == best


@pytest.mark.parametrize("route", ["all cuts", "sieve"])
@settings(max_examples=50)
@given(problem=any_problem)
def test_ties_go_as_in_fractions(route, problem):
    with pytest.MonkeyPatch.context() as patch:
        take(route, patch)
        rounds = rounds_of(*problem, 4)
    assert [r.G[:4] for r in rounds] == [stump for stump, _, _ in oracle.samme(*problem, 4)]


@pytest.mark.parametrize("which", [slice(None), slice(0, None, 2), slice(1, None, 2)])
def test_bins_give_the_stump_of_brute_force(which, monkeypatch):
    bin_features(monkeypatch, which)
    rng = np.random.default_rng(0)
    for _ in range(40):
        N = rng.integers(4, 110)
        X = rng.integers(0, rng.choice([1, 2, 5, 30, 500], 4), (N, 4)) / 2
        X[:, 1] = rng.choice([-1, 1]) * X[:, rng.choice([0, 2])]  # its cuts tie with another's
        y, w = rng.permutation(N) % 3 // 2, rng.integers(0, 3, N) + (np.arange(N) == 0)
        best = oracle.best_stump(X.tolist(), y.tolist(), w.tolist())
        assert Stump().prepare(X, y, False)(w / w.mean())[:4] == best


def test_a_tall_table_of_every_kind_of_column_gives_the_plain_stumps(monkeypatch):
    X, y = few_values(speed.TALL, 2)
    X = np.column_stack([X, X[:, 2].round(3), X[:, 2].clip(0), X[:, 1] + X[:, 2] / 99, -X[:, 2]])
    assert speed.seldom_tied(X, 29).tolist() == [2, 9, 11, 12]
    found = [r.G for r in boost(X, y, Stump(), 60)]
    take("plain", monkeypatch)
    assert found == [r.G for r in boost(X, y, Stump(), 60)] and len(found) == 60


@pytest.mark.parametrize("K", [2, 3, 10])
@pytest.mark.parametrize("shape", [None, (1500, 6), (40, 1100), (4000, 200)])  # two are in batches
def test_every_route_gives_the_same_stumps(K, shape, monkeypatch):
    X, y = awkward(shape, K) if shape else few_values(2400, min(K, 4))
    found = []
    for route in ROUTES:
        take(route, monkeypatch)
        found.append([r.G for r in boost(X, y, Stump(), 8 if X.size > 30_000 else 40)])
    assert found[0] == found[1] == found[2] and len(found[0]) >= 8


def test_they_agree_when_the_weights_span_every_scale(monkeypatch):
    X, y = datasets.diagonal(150)
    found = []
    for route in ROUTES:
        take(route, monkeypatch)
        rounds = list(boost(X, y, Stump(), 700))
        found.append([r.G for r in rounds])
    assert found[0] == found[1] == found[2] and rounds[-1].w.min() < 1e-30
    bin_features(monkeypatch, slice(None))
    assert [r.G for r in boost(X, y, Stump(), 700)] == found[0]


@pytest.mark.parametrize("method", [RESIDUALS, *METHODS.values()])
@pytest.mark.parametrize("shape", [None, (1500, 6), (40, 1100)])
def test_stumps_of_numbers_are_the_same_too(method, shape, monkeypatch):
    X, y = awkward(shape, 2) if shape else few_values(2400, 2)
    y = 2 * y - 1 + (np.exp(3 * X[:, 0]) if method is RESIDUALS else 0)
    found = []
    for route in ROUTES:
        take(route, monkeypatch)
        rounds = 8 if X.size > 30_000 else 60  # late rounds' best cuts lie deep inside a block
        found.append([s.G for s in stagewise(X, y, Stump(), rounds, method=method)])
    assert found[0] == found[1] == found[2]


@pytest.mark.parametrize("K", [2, 3])
def test_a_large_table_without_any_cut(K):
    X, y = np.ones((3000, 2)), np.arange(3000) % (K + 1) % K
    assert Stump().prepare(X, y, False)(np.ones(3000))[:4] == (None, None, 0, 0)
    mean = Stump().prepare(X, y, True)(np.ones(3000))
    assert mean.feature is None and mean.left == pytest.approx(y.mean())


@pytest.mark.parametrize("K", [2, 3, 300])
def test_the_vote_is_the_plain_one(K):
    rng = np.random.default_rng(K)
    predictions, alphas = rng.integers(0, K, (12, 50)), rng.integers(1, 3, 12) / 2  # many ties
    plain = np.cumsum((predictions[..., None] == np.arange(K)) * alphas[:, None, None], axis=0)
    running = [votes.copy() for votes in voting.running_votes(predictions, alphas, K)]
    stacked = voting.stacked_votes(predictions.astype(np.min_scalar_type(K)), alphas, K)
    assert np.array_equal(running, plain) and np.array_equal(stacked, plain)
    assert np.array_equal(voting.winners(stacked), plain.argmax(axis=-1))


@pytest.mark.parametrize("M", [1, 2, 7, 16, 17])
@pytest.mark.parametrize("tied", [True, False])
def test_running_medians_are_weighted_medians(M, tied):
    rng = np.random.default_rng(M)
    predictions = rng.integers(0, 9, (40, M)) / 3
    alphas = rng.integers(1, 3, M) / 2 if tied else rng.random(M)
    plain = [voting.weighted_median(predictions[:, :m], alphas[:m]) for m in range(1, M + 1)]
    assert np.array_equal(list(voting.running_medians(predictions, alphas)), plain)
