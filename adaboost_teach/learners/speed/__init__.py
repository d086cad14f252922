"""Only for speed: the sums of the plain search, found sooner. Nothing here chooses a stump.

1. The weights are whole numbers, whose running sums NumPy finds much faster than those of floats.
2. Many features share one running sum, which skips each one's usual value (batches.py).
3. Points that are alike count as one (merging.py).
4. Blocks of cuts that cannot be the best are dropped, so the plain search chooses among a few:
   by Boxes for two classes or for numbers, and by Sieve for more classes. On a tall table of two
   classes, Bins takes the features with few ties, and needs no running sum over all their points.

Sums of whole numbers are exact, so the answer is always the plain search's own.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..scores import Sums
from ..stump import WHOLE, Rule, Search, best_of_many, best_of_two
from ..thresholds import Cuts
from .batches import batches
from .merging import Merged
from .sieves import Bins, Boxes, Shortlist, Sieve, seldom_tied

TALL = 20_000  # from this many rows, reading the weights in a feature's order is slow


def search_many(X: np.ndarray, y: np.ndarray, K: int) -> Search:
    """`search_many` of stump.py, for weights of any sum."""
    merged, length = Merged(X, y, K), int(np.cbrt(len(y) * K)) + 1
    sieves = [Sieve(batch, merged.y, K, length) for batch in batches(merged, 2**19)]

    def best_stump(w: np.ndarray) -> Rule:
        w, total = whole(w / w.sum()), np.zeros(K, dtype=np.int64)
        np.add.at(total, y, w)
        cuts, left = sifted(sieves, merged.sums(w[None]), total[:, None])
        return best_of_many(cuts, left, total / WHOLE)

    return best_stump


def search_two(X: np.ndarray, y: np.ndarray) -> Search:
    """`search_two` of stump.py, for weights of any sum."""
    sums = _narrowed(X, 1, 512, y)

    def best_stump(w: np.ndarray) -> Rule:
        wy = (whole(w / w.sum()) * y)[None]
        T = int(total := wy.sum()) / WHOLE
        cuts, left = sums(wy, total, lambda left: abs(2 * left[0] - T))
        return best_of_two(cuts, left[0], T)

    return best_stump


def best_sums(X: np.ndarray) -> Sums:
    """`all_sums` of scores.py, but only for the cuts whose gain may be the best."""
    # A feature's outermost blocks nearly always survive, so blocks need many points to pay.
    sums = _narrowed(X, 2, int(1.5 * len(X) ** 0.5) if len(X) > 1000 else 0)
    return lambda v, gain: sums(v := (v * WHOLE).astype(np.int64), v.sum(axis=1)[:, None], gain)


def _narrowed(X: np.ndarray, sums: int, length: int, y: Any = None) -> Callable[..., Shortlist]:
    """Share out the features between Boxes and, given labels y of ±1, Bins."""
    merged, parts = Merged(X, np.zeros(len(X), dtype=int), 1), list[Any]()
    short = int(len(X) ** 0.5 / 5) + 1  # so that a block weighs less than a lead that chance gives
    if y is not None and len(X) >= TALL and len(features := seldom_tied(X, short)):
        parts.append(Bins(X, y, features, short))
        merged.columns = {j: column for j, column in merged.columns.items() if j not in features}
    parts += [Boxes(batch, sums, length) for batch in batches(merged, 2**19 if length else 2**15)]
    return lambda v, total, gain: sifted(parts, merged.sums(v), total, gain)


def sifted(parts: list[Any], *given: Any) -> Shortlist:
    """All the parts' shortlists in one. Each part has the best of the earlier ones to beat."""
    found, best = [], 0
    for part in parts:
        shortlist, best = part.shortlist(*given, best)
        found.append(shortlist)
    if len(found) == 1:
        return found[0]
    cuts, left = zip(*found, strict=True)
    features, thresholds = map(np.concatenate, zip(*cuts, strict=True))
    # The features' order settles ties, and Bins has taken some of them out of turn.
    order = features.argsort(kind="stable") if isinstance(parts[0], Bins) else slice(None)
    return Cuts(features[order], thresholds[order]), np.concatenate(left, axis=1)[:, order]


def whole(v: np.ndarray) -> np.ndarray:
    """`exact(v)`, counted in parts of 1 / WHOLE."""
    return np.rint(v * WHOLE).astype(np.int64)
