"""Measures of how alike rows are. A row that resembles a training row makes too easy a test."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree
from sklearn.neighbors import NearestNeighbors

REACHES = 0, 1 / 32, 1 / 16, 1 / 8, 1 / 4  # as shares of the usual distance between two rows
STEPS = 12  # a column of up to this many numbers is a scale, and not a measurement
WIDE = 50  # among more columns than this, one or two hardly move a row


def is_text(column: pd.Series) -> bool:
    return column.dtype.kind not in "iuf"


def is_sorted(x: pd.Series) -> bool:
    return x.is_monotonic_increasing or x.is_monotonic_decreasing


def points(X: pd.DataFrame) -> np.ndarray:
    """Every column with mean 0 and spread 1, and each category as a random number."""
    Z, rng = np.zeros(X.shape, order="F"), np.random.default_rng(0)
    for j, (_, x) in enumerate(X.items()):
        if is_text(x):
            x = pd.Series(rng.normal(size=len(x))[pd.factorize(x)[0]])
        x = x / x.abs().max()  # or the squares of huge numbers would overflow
        Z[:, j] = ((x - x.mean()) / x.std()).fillna(0)
    return Z


def smoothness(Z: np.ndarray, partners: np.ndarray | None = None) -> float:
    """1 if each row is like the one before it (or its partner), and 0 if no more than any other."""
    steps = np.diff(Z, axis=0) if partners is None else Z[partners] - Z
    return float(1 - (steps**2).mean() / (2 * Z.var(axis=0).mean() or 1))


def shared(column: pd.Series, Z: np.ndarray) -> float:
    """1 if rows with one value of the column are alike, and 0 if no more so than with the next.

    Comparing with the next value tells a patient's number from a measurement such as age.
    """
    rows = pd.DataFrame(Z).groupby(column.to_numpy())
    sizes = rows.size()
    within = rows.var().sum(axis=1) @ (sizes - 1) / max(1, (sizes - 1).sum())
    across = (rows.mean().diff() ** 2).mean().sum() / 2 + within * (1 - (1 / sizes).mean())
    return float(1 - within / min(across, Z.var(axis=0).sum())) if across > 0 else 0.0


def linked(size: int, these: np.ndarray, those: np.ndarray) -> np.ndarray:
    """A number for each of `size` things, shared by all that a chain of these pairs joins."""
    graph = coo_array((np.ones(len(these)), (these, those)), shape=(size, size))
    return connected_components(graph, directed=False)[1]


def together(groups: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """The groups, numbered from 0, once rows with one label are joined too. −1 joins nothing."""
    joined = linked(2 * len(groups), groups[labels >= 0], len(groups) + labels[labels >= 0])
    return pd.factorize(joined[groups])[0]


def like_rows(Z: np.ndarray, Y: np.ndarray) -> np.ndarray:
    """A number for each row, shared by copies and near-copies. Y is the target, as points."""
    groups = pd.factorize(_near_copies(Z, _fewest(Y)))[0]
    for count in (1, 2):  # a visit's number may differ freely, if the target does not follow it
        first = np.unique(groups, return_index=True)[1]
        if (steady := _without_free(Z[first], count)) is not None:
            clumps = _near_copies(steady, _fewest(Y))
            if len(set(clumps)) < 0.9 * len(first) and shared(pd.Series(clumps), Y[first]) > 0.9:
                groups = pd.factorize(clumps[groups])[0]
    return groups


def runs(X: pd.DataFrame, Y: np.ndarray) -> np.ndarray | None:
    """Each row's run of one class in the file, if rows there are more alike than their class."""
    y = Y.argmax(axis=1)
    run = np.cumsum(np.diff(y, prepend=y[0]) != 0)
    if run[-1] + 1 < _fewest(Y) or smoothness(Y) < 0.4:
        return None
    if any(is_sorted(x) for _, x in X.items() if not is_text(x)):  # that explains the likeness
        return None
    Z = pd.DataFrame(points(X))
    return run if smoothness((Z - Z.groupby(y).transform("mean")).to_numpy()) > 0.3 else None


def only_nearest_agree(X: pd.DataFrame, Y: np.ndarray, rows: np.ndarray) -> bool:
    """Whether rows share their target with their nearest few, and hardly with those beyond.

    A pattern fades slowly with distance. The likeness of one patient's visits ends with them.
    Only measurements count: categories have no distance for a pattern to fade along.
    """
    X, Y = X.iloc[rows[:5_000]].select_dtypes("number"), Y[rows[:5_000]]
    Z, count = points(X.loc[:, X.nunique() > STEPS]), min(60, len(Y) // (5 * max(2, Y.shape[1])))
    if count < 10 or not Z.size:
        return False
    neighbours = NearestNeighbors(n_neighbors=count).fit(Z).kneighbors(return_distance=False)
    agreement = np.array([smoothness(Y, partners) for partners in neighbours.T])
    near, far = agreement[:3].mean(), agreement[count // 2 :].mean()
    return near > max(0.2, 2 * far) and far < 0.25  # chance seldom gives patients so broad a shape


def _fewest(Y: np.ndarray) -> int:
    return 2 * Y.shape[1] + 2  # fewer clumps or runs than this may simply be the classes


def _is_measured(Z: np.ndarray) -> bool:
    """Among only categories and short scales, one step is a real difference."""
    return any(len(np.unique(z)) > STEPS for z in Z.T)


def _without_free(Z: np.ndarray, count: int) -> np.ndarray | None:
    """Z less the columns that most keep rows apart, if rows then come twice as near."""
    if not count + 2 <= Z.shape[1] <= WIDE:
        return None
    squares = np.array([np.subtract.outer(z[:100], z[:2000]) ** 2 for z in Z.T])
    total = squares.sum(axis=0)
    np.fill_diagonal(total, np.inf)

    def nearest(free: tuple[int, ...]) -> float:
        return np.median((total - sum(squares[j] for j in free)).min(axis=1))

    free = min(combinations(range(Z.shape[1]), count), key=nearest)
    steady = np.delete(Z, free, axis=1)
    return steady if nearest(free) < nearest(()) / 4 and _is_measured(steady) else None


def _near_copies(Z: np.ndarray, fewest: int) -> np.ndarray:
    """A number for each row, shared by copies, and by the rows of `fewest` or more tight clumps."""
    rng = np.random.default_rng(0)
    both = Z, rng.permuted(Z, axis=0)  # with each column shuffled, rows meet only by chance
    if Z.shape[1] > (most := WIDE if len(Z) <= 5_000 else 6):  # near rows cast near shadows
        shadow = rng.normal(size=(Z.shape[1], most))
        both = np.round(Z @ shadow, 9), np.round(both[1] @ shadow, 9)
    best, found = 0.0, np.arange(len(Z))
    reaches = REACHES if _is_measured(Z) else REACHES[:1]
    for reach, (clump, apart), (_, by_chance) in zip(reaches, *map(_clumps, both), strict=False):
        # The looser the likeness, the more rows must show it before it counts as copying.
        excess = apart.mean() - 2 * by_chance.mean() - 2 * reach
        if excess > best and len(set(clump)) >= fewest:
            best, found = excess, clump
    return found


def _clumps(Z: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each reach, each row's clump, and whether that has company and stands apart."""
    usual = np.sqrt(2 * Z.var(axis=0).sum())  # the distance between two rows
    distinct, same = np.unique(Z, axis=0, return_inverse=True)
    distances, neighbours = KDTree(distinct).query(distinct, k=10, eps=1)

    def joined(reach: float) -> np.ndarray:
        rows, places = np.nonzero(distances <= reach * usual)
        return linked(len(distinct), rows, neighbours[rows, places])[same]

    for reach in REACHES:
        clump, wider = joined(reach), joined(1.5 * reach)
        variance = pd.DataFrame(Z).groupby(clump).var().sum(axis=1).to_numpy()[clump]
        tight, size = variance <= (usual / 3) ** 2, np.bincount(clump)[clump]  # not a long chain
        apart = tight & (size > 1) & (size == np.bincount(wider)[wider])
        yield np.where(tight, clump, len(Z) + same), apart
