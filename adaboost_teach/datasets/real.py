"""Real tables, as a DataFrame and a Series. docs/data.md credits them."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..language import tr

if TYPE_CHECKING:
    import pandas as pd

Table = tuple["pd.DataFrame", "pd.Series"]
FOLDER = Path(__file__).parent / "data"


def horse_colic(split: str | None = None) -> Table:
    """366 horses that lived or died; split is "train" (299) or "test" (67). A quarter is NaN."""
    X, y = _bundled("horse_colic", "outcome")
    part = X.pop("split")
    return _rows(X, y, part == "train", split)


def letter(split: str | None = None) -> Table:
    """20,000 capitals by 16 measurements; split is "train" (the first 16,000) or "test"."""
    X, y = _bundled("letter", "letter")
    return _rows(X, y, X.index < 16_000, split)


def mushroom() -> Table:
    """8,124 mushrooms, edible or poisonous, by 22 categories. Only stalk_root has gaps."""
    X, y = _bundled("mushroom", "class")
    return X.astype("category"), y


def concrete() -> Table:
    """1,030 concrete mixes and their strength in MPa."""
    return _bundled("concrete", "strength_mpa")


def penguins() -> Table:
    """344 penguins of three species. Two lack their measurements, and eleven their sex."""
    return _bundled("penguins", "species")


def breast_cancer() -> Table:
    """569 tumours by 30 measurements, labelled in words: scikit-learn's 1 means benign."""
    from sklearn.datasets import load_breast_cancer

    X, y = load_breast_cancer(return_X_y=True, as_frame=True)
    return X, y.map({0: "malignant", 1: "benign"}).rename("diagnosis")


def digits() -> Table:
    """1,797 handwritten digits of 8 × 8 pixels."""
    from sklearn.datasets import load_digits

    X, y = load_digits(return_X_y=True, as_frame=True)
    return X, y.rename("digit")


def _bundled(name: str, target: str) -> Table:
    import pandas as pd  # here, so that the ten points need not wait for it

    X = pd.read_csv(FOLDER / f"{name}.csv.gz", keep_default_na=False, na_values=[""])
    return X, X.pop(target)


def _rows(X: "pd.DataFrame", y: "pd.Series", is_train: "pd.Series", split: str | None) -> Table:
    if split is None:
        return X, y
    if split not in ("train", "test"):
        raise ValueError(tr('split must be "train", "test" or None, not {split!r}.', split=split))
    keep = is_train == (split == "train")
    return X[keep].reset_index(drop=True), y[keep].reset_index(drop=True)
