"""The least that a learner checks."""

from typing import Any

import numpy as np

from ..language import tr


def arrays(X: Any, y: Any) -> tuple[np.ndarray, np.ndarray]:
    """`boost` hands over X and y unchecked, and a NaN would quietly sort to the end."""
    X, y = np.asarray(X, dtype=float), np.asarray(y)
    if X.ndim != 2 or y.shape != X.shape[:1]:
        raise ValueError(
            tr("X needs one row for each label. For one feature, use X.reshape(-1, 1).")
        )
    if not np.isfinite(X).all():
        raise ValueError(tr("X holds NaN or infinity. Fill it in, or drop the row."))
    return X, y
