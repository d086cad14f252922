"""Made-up data: n points, the same for the same seed. Two classes are labelled ±1."""

import numpy as np

from ..language import tr
from .small import Arrays


def moons(n: int = 200, noise: float = 0.2, seed: int = 0) -> Arrays:
    """Two interlocking half circles."""
    rng, y = np.random.default_rng(seed), _alternating(n)
    angle = rng.uniform(0, np.pi, n)
    X = -y[:, None] * (_on_circle(angle) - [0.5, 0.25])
    return X + rng.normal(0, noise, (n, 2)), y


def circles(n: int = 200, noise: float = 0.12, seed: int = 0) -> Arrays:
    """A ring of +1 inside a ring of −1."""
    rng, y = np.random.default_rng(seed), _alternating(n)
    X = np.where(y > 0, 0.5, 1)[:, None] * _on_circle(rng.uniform(0, 2 * np.pi, n))
    return X + rng.normal(0, noise, (n, 2)), y


def spirals(n: int = 200, noise: float = 0.04, seed: int = 0) -> Arrays:
    """Two arms, wound once around each other."""
    rng, y = np.random.default_rng(seed), _alternating(n)
    radius = np.sqrt(rng.uniform(0.02, 1, n))
    X = (y * radius)[:, None] * _on_circle(2.5 * np.pi * radius)
    return X + rng.normal(0, noise, (n, 2)), y


def diagonal(n: int = 200, noise: float = 0.0, seed: int = 0) -> Arrays:
    """A square, with +1 above its rising diagonal."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (n, 2))
    return X + rng.normal(0, noise, (n, 2)), np.where(X[:, 1] > X[:, 0], 1, -1)


def xor(n: int = 200, noise: float = 0.0, seed: int = 0) -> Arrays:
    """A square, with +1 where the two coordinates differ in sign."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-1, 1, (n, 2))
    return X + rng.normal(0, noise, (n, 2)), np.where(X[:, 0] * X[:, 1] < 0, 1, -1)


def blobs(n: int = 200, noise: float = 0.5, seed: int = 0, classes: int = 2) -> Arrays:
    """Round clouds on a circle. More than two classes are labelled 0, 1, 2 and so on."""
    k = np.arange(n) % classes
    centres = _on_circle(np.pi / 4 + 2 * np.pi * k / classes)
    X = centres + np.random.default_rng(seed).normal(0, noise, (n, 2))
    return X, (1 - 2 * k if classes == 2 else k)


def wave(n: int = 80, noise: float = 0.2, seed: int = 0) -> Arrays:
    """For regression: one feature, and a noisy sine wave over it."""
    rng = np.random.default_rng(seed)
    x = np.sort(rng.uniform(0, 2 * np.pi, n))
    return x.reshape(-1, 1), np.sin(x) + rng.normal(0, noise, n)


def spheres(n: int = 12_000, seed: int = 0) -> Arrays:
    """Hastie, Tibshirani and Friedman's ten normal features, with +1 outside the median sphere."""
    X = np.random.default_rng(seed).normal(size=(n, 10))
    return X, np.where((X**2).sum(axis=1) > 9.34, 1, -1)


def long_servedio(n: int = 4000, seed: int = 0) -> Arrays:
    """21 features of ±1 whose plain majority is always the label, after Long and Servedio.

    A quarter of the rows agree with y everywhere and a quarter on the first 11 features only.
    The other half agree on five of the first 11 and six of the last 10.
    """
    rng = np.random.default_rng(seed)
    front = rng.permuted(np.tile(np.arange(11) < 5, (n, 1)), axis=1)
    back = rng.permuted(np.tile(np.arange(10) < 6, (n, 1)), axis=1)
    agrees = np.hstack([front, back])
    agrees[0::4] = True
    agrees[1::4] = np.arange(21) < 11
    y = rng.choice([-1, 1], n)
    return np.where(agrees, 1.0, -1.0) * y[:, None], y


def flip_labels(y: np.ndarray, share: float, seed: int = 0) -> np.ndarray:
    """A copy of y in which `share` of the labels, picked at random, name another class."""
    classes, k = np.unique(y, return_inverse=True)
    if not 0 <= share <= 1 or len(classes) < 2:
        raise ValueError(tr("Flipping labels takes two classes or more, and a share from 0 to 1."))
    rng = np.random.default_rng(seed)
    rows = rng.permutation(len(k))[: round(share * len(k))]
    k[rows] += rng.integers(1, len(classes), len(rows))
    return classes[k % len(classes)]


def _alternating(n: int) -> np.ndarray:
    return np.resize([1, -1], n)


def _on_circle(angle: np.ndarray) -> np.ndarray:
    return np.column_stack([np.cos(angle), np.sin(angle)])
