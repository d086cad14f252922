"""AdaBoost, written to be read. Start with `worked_example()`, then open boosting.py."""

from importlib import import_module
from typing import Any

# Names are imported on first use, so that `adaboost-teach example` never waits for scikit-learn.
_NAMES = {
    "worked_example": "hand",
    "by_hand": "hand",
    "boost": "boosting",
    "Round": "boosting",
    "Stop": "training",
    "Stump": "estimators",
    "Tree": "estimators",
    "AdaBoostClassifier": "estimators",
    "AdaBoostRegressor": "estimators",
    "BaggingClassifier": "estimators",
    "animate": "views.animation",
    "read_table": "tables",
    "set_language": "speech",
}
_MODULES = ["charts", "datasets", "exercises", "labs"]

__all__ = [*_NAMES, *_MODULES]


def _has_sklearn() -> bool:
    try:
        import_module("sklearn")
    except ImportError:
        return False
    return True


def __getattr__(name: str) -> Any:
    if name in ("Stump", "Tree") and not _has_sklearn():  # enough for `boost` and `animate`
        return getattr(import_module(".learners", __name__), name)
    if name in _NAMES:
        return getattr(import_module(f".{_NAMES[name]}", __name__), name)
    if name in _MODULES:
        return import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
