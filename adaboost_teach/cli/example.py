"""`adaboost-teach example`."""

from argparse import ArgumentParser, Namespace

from ..hand import worked_example
from ..language import tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = tr("A * marks the chosen threshold, and the points that its stump gets wrong.")


def run(args: Namespace) -> None:
    print(worked_example())
