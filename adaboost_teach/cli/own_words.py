"""What argparse itself says. It asks gettext for each phrase, but comes with no translations."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager

from ..language import later, tr

PHRASES = [  # listed so that they get into the catalogue
    later("usage: "),
    later("options"),
    later("positional arguments"),
    later("show this help message and exit"),
    later("the following arguments are required: %s"),
    later("unrecognized arguments: %s"),
    later("argument %(argument_name)s: %(message)s"),
    later("expected one argument"),
    later("expected at least one argument"),
    later("not allowed with argument %s"),
    later("invalid %(type)s value: %(value)r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
]


@contextmanager
def translated() -> Iterator[None]:
    names = vars(argparse)
    before, names["_"] = names["_"], tr
    try:
        yield
    finally:
        names["_"] = before
