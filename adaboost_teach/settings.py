"""Checking a setting, such as a number of rounds or a seed."""

from numbers import Integral, Real
from typing import Any

import numpy as np

from .language import tr


def is_count(value: Any) -> bool:
    """A whole number, 1 or more."""
    return isinstance(value, Integral) and not isinstance(value, bool) and int(value) >= 1


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def require(holds: object, name: str, wanted: str, value: Any) -> None:
    """Refuse a setting, saying what it should have been."""
    if not holds:
        raise ValueError(
            tr("{name} must be {wanted}, not {value!r}.", name=name, wanted=wanted, value=value)
        )


def generator(random_state: Any) -> np.random.Generator:
    """A generator from a seed, a Generator or a RandomState. None follows `np.random.seed`."""
    if random_state is None:
        random_state = np.random.randint(2**31 - 1)
    elif isinstance(random_state, np.random.RandomState):
        random_state = random_state.randint(2**31 - 1)
    return np.random.default_rng(random_state)
