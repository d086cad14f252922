"""`adaboost-teach site`."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..language import tr
from ..site.addresses import ENTRANCE
from ..site.building import build
from ..words import listed


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        default="adaboost-site",
        metavar="FOLDER",
        help=tr("where the pages go (default: %(default)s)"),
    )
    parser.add_argument(
        "--no-solutions", action="store_true", help=tr("leave out worked solutions")
    )
    parser.add_argument(
        "--live",
        action="store_true",
        help=tr(
            "check answers and refit in the reader's browser (the first build needs npm and pip)"
        ),
    )


def run(args: Namespace) -> None:
    folder = Path(args.out).expanduser()
    pages = build(folder, solutions=not args.no_solutions, live=args.live)
    if not args.live:
        print(
            tr(
                "Open {page} in a browser, or copy the folder to any web server.",
                page=folder / ENTRANCE,
            )
        )
        return
    exercises = [exercise for page in pages for exercise in page.exercises()]
    elsewhere = [exercise["number"] for exercise in exercises if not exercise["here"]]
    print(tr("Exercises that work in the browser: {n}.", n=len(exercises) - len(elsewhere)))
    if elsewhere:
        print(tr("These need the notebook: {exercises}.", exercises=listed(elsewhere)))
    print(
        tr(
            "Copy {folder} to any web server. To try it here, run this and open the address it "
            "shows:",
            folder=folder,
        ),
        f"  python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}",
        sep="\n",
    )
