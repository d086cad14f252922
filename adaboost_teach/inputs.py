"""Turn the data that users pass into clean arrays, or say what is wrong with it and where.

A DataFrame is known by its `columns`, so that nothing here needs pandas.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from .language import later, tr
from .learners.names import Names, default_names
from .settings import require

MISSING = later(
    "X has a missing value (NaN) in row {i}, column {j} ({name}), counting from 0. "
    "Fill it in, or drop the row."
)
INFINITE = later(
    "X has infinity in row {i}, column {j} ({name}), counting from 0. Replace it, or drop the row."
)


class Data(NamedTuple):
    """Training data as floats and class numbers, without the rows of weight 0."""

    X: np.ndarray
    y: np.ndarray
    w: np.ndarray
    names: Names


def checked(
    X: Any, y: Any, sample_weight: Any = None, regression: bool = False, categorical: Any = None
) -> Data:
    """Check a table, its labels and its weights. `categorical` names or numbers some columns."""
    X = table(X)
    features = feature_names(X)
    columns = _category_columns(categorical, features)
    categories = {j: sorted(_distinct(_column(X, j))[1], key=str) for j in columns}
    X, y, w = weighted_rows(numbers(X, features, categories), targets(y), sample_weight)
    classes, y = (None, measurements(y)) if regression else _classes(y)
    return Data(X, y, w, Names(features, classes, categories))


def table(X: Any) -> Any:
    """A DataFrame as it is, and anything else as an array of rows."""
    if hasattr(X, "toarray"):
        raise TypeError(tr("Sparse input is not supported: pass X.toarray()."))
    if not hasattr(X, "columns"):
        array = np.asarray(X)  # NumPy turns the numbers of a mixed list into text
        X = np.array(X, dtype=object) if array.dtype.kind in "US" else array
    if len(X.shape) != 2 or 0 in X.shape:
        raise ValueError(
            tr(
                "X must have rows and columns, but its shape is {shape}. For one feature, use "
                "X.reshape(-1, 1).",
                shape=X.shape,
            )
        )
    return X


def feature_names(X: Any) -> list[str]:
    """A table's column names, if they are words. Otherwise those of the formulas."""
    columns = list(getattr(X, "columns", [None]))
    return columns if all(isinstance(c, str) for c in columns) else default_names(X.shape[1])


def word_columns(X: Any) -> list[int]:
    """The columns of a table that hold text, and so must be categories."""
    X = table(X)
    return [j for j in range(X.shape[1]) if _first_word(np.asarray(_column(X, j))) is not None]


def numbers(X: Any, features: Sequence[str], categories: Mapping[int, Sequence[Any]]) -> np.ndarray:
    """A table as finite floats. A category becomes its place in its list, or −1 if it has none."""
    dtypes = X.dtypes if hasattr(X, "iloc") else [np.asarray(X).dtype]
    if categories or not all(isinstance(t, np.dtype) and t.kind in "biuf" for t in dtypes):
        X = np.array(
            [_floats(_column(X, j), name, categories.get(j)) for j, name in enumerate(features)]
        ).T
    X = np.asarray(X, dtype=float)
    if not np.isfinite(X).all():
        i, j = np.argwhere(~np.isfinite(X))[0]
        problem = MISSING if np.isnan(X[i, j]) else INFINITE
        raise ValueError(tr(problem, i=i, j=j, name=features[j]))
    # Learners read X column by column. A copy laid out so is quicker, unless it is huge.
    return np.asfortranarray(X) if X.size <= 2**23 else X


def targets(y: Any) -> np.ndarray:
    """y as a flat array with nothing missing."""
    labels = np.asarray(y)
    if labels.ndim == 0 or labels.size != len(labels):
        raise ValueError(
            tr(
                "y should be a 1d array, a label for each row, not shape {shape}.",
                shape=labels.shape,
            )
        )
    labels = labels.ravel()
    if labels.dtype.kind in "US" and not isinstance(y, np.ndarray):
        missing = _distinct(np.array(y, dtype=object).ravel())[0] < 0  # NaN has become "nan"
    else:
        missing = _distinct(labels)[0] < 0 if labels.dtype == object else labels != labels
    if missing.any():
        raise ValueError(
            tr("y has a missing label (NaN) in row {i}, counting from 0.", i=missing.argmax())
        )
    if labels.dtype.kind == "f" and np.isinf(labels).any():
        raise ValueError(
            tr("y has infinity in row {i}, counting from 0.", i=np.isinf(labels).argmax())
        )
    return labels


def measurements(y: np.ndarray) -> np.ndarray:
    """Targets as floats."""
    if (i := _first_word(y)) is not None:
        raise ValueError(
            tr("y must hold numbers, but has the text {text!r} in row {i}.", text=y.item(i), i=i)
        )
    if y.dtype.kind == "c":
        raise ValueError(tr("Complex data not supported: y must hold real numbers."))
    return targets(y.astype(float))


def class_numbers(classes: np.ndarray, y: Any, unseen_ok: bool = False) -> np.ndarray:
    """The place of each label of y in `classes`, or −1 if it has none."""
    y = targets(y)
    codes, seen = _distinct(y)
    places = _places(seen, classes.tolist())[codes]
    if (places < 0).any() and not unseen_ok:
        raise ValueError(
            tr(
                "y holds {label!r}, a label that was not in training.",
                label=y.item(places.argmin()),
            )
        )
    return places


def weighted_rows(
    X: np.ndarray, y: np.ndarray, sample_weight: Any
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """X, y and the weights, without the rows of weight 0. One number weighs all rows alike."""
    if len(X) != len(y):
        raise ValueError(
            tr("X and y have inconsistent numbers of rows: {X} and {y}.", X=len(X), y=len(y))
        )
    w = np.asarray(1 if sample_weight is None else sample_weight, dtype=float)
    w = np.full(len(X), w) if w.ndim == 0 else w
    if w.shape != y.shape:
        raise ValueError(
            tr("sample_weight has shape {shape}, but X has {n} rows.", shape=w.shape, n=len(X))
        )
    if not np.isfinite(w).all():
        raise ValueError(
            tr("sample_weight is NaN or infinity in row {i}.", i=np.isfinite(w).argmin())
        )
    if (w < 0).any():
        raise ValueError(
            tr("sample_weight is negative in row {i}, counting from 0.", i=(w < 0).argmax())
        )
    if not w.any():
        raise ValueError(tr("Every sample weight is zero: at least one must be positive."))
    w = w / w.max()  # so that their sum cannot overflow
    return (X, y, w) if w.all() else (X[w > 0], y[w > 0], w[w > 0])


def _column(X: Any, j: int) -> Any:
    return X.iloc[:, j] if hasattr(X, "iloc") else np.asarray(X)[:, j]


def _category_columns(categorical: Any, features: list[str]) -> list[int]:
    if categorical is None:
        return []
    places = {name: j for j, name in enumerate(features)} | {j: j for j in range(len(features))}
    columns: list[Any] = [categorical] if np.isscalar(categorical) else list(categorical)
    for column in columns:
        known = column in places and not isinstance(column, bool | np.bool_)
        require(known, tr("Each of categorical"), tr("a column's name or position"), column)
    return [places[column] for column in columns]


def _floats(column: Any, name: str, categories: Sequence[Any] | None) -> np.ndarray:
    if categories is not None:
        codes, seen = _distinct(column)
        return np.append(_places(seen, categories), np.nan)[codes]  # −1, missing, picks the NaN
    if column.dtype.kind in "cmM":
        raise ValueError(
            tr(
                "Column {name} holds {dtype}. Turn it into real numbers first.",
                name=name,
                dtype=column.dtype,
            )
        )
    column = np.asarray(column)
    if (i := _first_word(column)) is not None:
        raise ValueError(
            tr(
                "X has the text {text!r} in row {i}, column {name}. Mend it, or, if the "
                "column holds categories, use Tree(categorical=[{name!r}]) or "
                "pandas.get_dummies.",
                text=column.item(i),
                i=i,
                name=name,
            )
        )
    if column.dtype == object:
        return np.array([np.nan if _is_missing(value) else float(value) for value in column])
    return column.astype(float)


def _first_word(column: np.ndarray) -> int | None:
    """The first row whose text is not a number."""
    for i, value in enumerate(column.tolist() if column.dtype.kind in "OUS" else []):
        if isinstance(value, str | bytes):
            try:
                float(value)
            except ValueError:
                return i
    return None


def _is_missing(value: Any) -> bool:
    """None, or unequal to itself as NaN is, or unable to say, as pandas.NA is."""
    equal = value == value
    return value is None or not isinstance(equal, bool | np.bool_) or not equal


def _distinct(column: Any) -> tuple[np.ndarray, list[Any]]:
    """The place of each row's value, or −1 if it is missing, in a list of the different ones."""
    if hasattr(column, "factorize"):  # a pandas column of categories has this ready
        codes, seen = column.factorize()
        return codes, seen.tolist()
    values = column.tolist()
    seen = [value for value in dict.fromkeys(values) if not _is_missing(value)]
    return _places(values, seen), seen


def _places(values: Sequence[Any], among: Sequence[Any]) -> np.ndarray:
    place = {value: k for k, value in enumerate(among)}
    return np.array([place.get(value, -1) for value in values], dtype=int)


def _classes(y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if y.dtype == object:  # sorting only the different ones is far quicker
        codes, seen = _distinct(y)
        if len({isinstance(label, str) for label in seen}) > 1:
            raise ValueError(tr("y mixes text and numbers. Give every label the same type."))
        classes = np.array(sorted(seen), dtype=object)
        k = _places(seen, classes.tolist())[codes]
    else:
        classes = np.unique(y)
        k = np.searchsorted(classes, y)
    if any(isinstance(label, float) and label % 1 for label in classes.tolist()):
        raise ValueError(
            tr("y holds continuous measurements, not classes. Use regression for them.")
        )
    if len(classes) < 2:
        raise ValueError(
            tr("y has only one class, {label!r}: there is nothing to learn.", label=classes.item(0))
        )
    return classes, k
