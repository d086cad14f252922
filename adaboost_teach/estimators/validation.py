"""What scikit-learn expects of input, on top of our own checks in inputs.py."""

from typing import Any

import numpy as np
from sklearn.metrics import r2_score
from sklearn.utils import check_array, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from .. import inputs
from ..language import tr


def training_data(
    model: Any, X: Any, y: Any, sample_weight: Any, regression: bool, categorical: Any = None
) -> inputs.Data:
    """Check X, y and the weights, and record on `model` what it is being fitted to."""
    X = _table(X)
    validate_data(model, X, y, skip_check_array=True)
    if np.asarray(y).ndim != 1:
        y = column_or_1d(np.asarray(y), warn=True)
    data = inputs.checked(X, y, sample_weight, regression, categorical)
    if (classes := data.names.classes) is not None:
        if classes.dtype.kind not in "biuU" and not isinstance(classes[0], str):
            check_classification_targets(np.asarray(y))  # its scorers would refuse them later
        model.classes_ = classes
    model._names, model._columns = data.names, _columns(X)
    return data


def new_data(model: Any, X: Any) -> np.ndarray:
    """Check that X has the columns that `model` was fitted on."""
    check_is_fitted(model)
    X = _table(X)
    validate_data(model, X, reset=False, skip_check_array=True)
    fitted, given = getattr(model, "_columns", None), _columns(X)
    if fitted and given and fitted != given and set(fitted) == set(given):
        raise ValueError(  # scikit-learn compares only names that are text
            tr(
                "X must have its columns in the same order as in fit, which began {columns}. "
                "Reorder them.",
                columns=fitted[:5],
            )
        )
    return inputs.numbers(X, model._names.features, model._names.categories)


def r_squared(y: Any, prediction: np.ndarray, sample_weight: Any) -> float:
    """R², worked out in units whose squares neither overflow nor vanish."""
    y = inputs.measurements(inputs.targets(y))
    unit = np.abs(y).max() or 1
    return r2_score(y / unit, prediction / unit, sample_weight=sample_weight)


def _columns(X: Any) -> list[Any] | None:
    return list(X.columns) if hasattr(X, "columns") else None


def _table(X: Any) -> Any:
    """Where X is no plain table, scikit-learn's check says so in the words that its users know."""
    plain = hasattr(X, "columns") or (type(X) is np.ndarray and X.dtype.kind in "biuf")
    if not hasattr(X, "toarray") and not (plain and len(X.shape) == 2 and 0 not in X.shape):
        check_array(X, dtype=None, ensure_all_finite=False, input_name="X")
    return inputs.table(X)
