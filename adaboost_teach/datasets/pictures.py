"""Grey pictures for the face detector, from 0 (black) to 255. docs/data.md credits them."""

import numpy as np

from ..language import tr
from .real import FOLDER
from .small import Arrays

SIDE = 25


def photograph(name: str) -> np.ndarray:
    """A small photograph by name, such as "coffee". Only "astronaut" shows a person."""
    with np.load(FOLDER / "photographs.npz") as photographs:
        if name not in photographs:
            raise ValueError(
                tr(
                    "There is no photograph {name!r}, only {names}.",
                    name=name,
                    names=", ".join(photographs),
                )
            )
        return photographs[name].astype(int)


def faces(n: int = 200, seed: int = 0) -> Arrays:
    """Pictures of 25 × 25 pixels. The first half are drawn faces of nobody, labelled +1.

    The rest, labelled −1, are cut at random from the photograph "flower".
    """
    rng, count = np.random.default_rng(seed), n // 2
    drawn = np.array([_face(rng) for _ in range(count)], dtype=int).reshape(-1, SIDE, SIDE)
    pieces = np.lib.stride_tricks.sliding_window_view(photograph("flower"), (SIDE, SIDE))
    top, left = rng.integers(pieces.shape[:2], size=(n - count, 2)).T
    return np.concatenate([drawn, pieces[top, left]]), np.repeat([1, -1], [count, n - count])


def _face(rng: np.random.Generator) -> np.ndarray:
    """A head modelled as a relief, painted, and lit from a random direction."""
    between = rng.uniform
    u, v = _pose(rng)
    eyes, mouth, smile = between(0.33, 0.41), between(0.43, 0.55), between(-0.2, 1)

    def spot(across: float, down: float, wide: float, high: float, bend: float = 0) -> np.ndarray:
        """1 at a place and at its mirror image, fading to 0 around them."""
        return np.exp(-(((abs(u) - across) / wide) ** 2) - ((v - down + bend * u**2) / high) ** 2)

    outline = (u / between(0.75, 1)) ** 2 + ((v + 0.2) / between(1.15, 1.45)) ** 2
    relief = 0.6 * np.sqrt(np.clip(1.15 - outline, 0.01, None))
    relief += between(0.12, 0.22) * spot(0, 0.08, 0.13, 0.2)  # the nose
    relief -= between(0.06, 0.14) * spot(eyes, -0.33, 0.24, 0.16)  # the eyes' sockets
    paint = np.full(u.shape, between(0.45, 0.95))
    for least, most, where in (
        (0.15, 0.4, spot(eyes, -0.35, 0.27, 0.17)),  # the shade around the eyes
        (0.3, 0.8, spot(eyes, -0.33, 0.16, 0.07)),
        (0.1, 0.7, spot(eyes, between(-0.56, -0.48), 0.22, 0.05)),  # brows
        (0.2, 0.5, spot(0.1, 0.22, 0.09, 0.05)),  # nostrils
        (0.25, 0.7, spot(0, mouth, between(0.26, 0.38), between(0.05, 0.1), smile)),
    ):
        paint *= 1 - between(least, most) * where
    hair = (v < between(-1.25, -0.75) + between(0, 0.7) * u**2) | (outline > 1)
    paint = np.where(hair, between(0.05, 0.75), paint)
    behind = (outline > between(1, 1.5)) & (v > between(-0.8, 0.4))
    fine = np.where(behind, between(0.1, 0.9), paint * _light(relief, rng))
    coarse = fine.reshape(SIDE, 2, SIDE, 2).mean(axis=(1, 3))
    return np.round(255 * np.clip(coarse + rng.normal(0, 0.01, coarse.shape), 0, 1))


def _pose(rng: np.random.Generator) -> Arrays:
    """Each point's place across and down the face, which is a little shifted, tilted and scaled."""
    line = np.linspace(-1, 1, 2 * SIDE)  # twice as fine as the picture, for smooth edges
    z = line + 1j * line[:, None] + complex(*rng.normal(0, 0.05, 2))
    z *= rng.uniform(0.9, 1.15) * np.exp(1j * rng.normal(0, 0.08))
    return z.real, z.imag


def _light(relief: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A slope is as bright as it is turned towards the lamp, and no slope is quite dark."""
    down, across = np.gradient(relief, 1 / SIDE)
    lamp = np.array([rng.normal(0, 0.45), rng.normal(-0.3, 0.3), 1])
    facing = (lamp[2] - lamp[0] * across - lamp[1] * down) / np.sqrt(1 + across**2 + down**2)
    ambient = rng.uniform(0.2, 0.5)
    return ambient + (1 - ambient) * np.clip(facing / np.linalg.norm(lamp), 0, 1)
