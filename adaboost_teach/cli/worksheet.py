"""`adaboost-teach worksheet`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from .. import output
from ..language import tr
from ..worksheets import FORMATS, MOST_STUDENTS, SHAPES, documents
from ..worksheets.printing import TITLE


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "--students",
        type=int,
        required=True,
        metavar="N",
        help=tr("from 1 to {most_students}", most_students=MOST_STUDENTS),
    )
    add("--seed", type=int, default=0, metavar="S", help=tr("chooses the problems (default: 0)"))
    add("--shape", choices=SHAPES, help=tr("where the points lie (default: some sheets of each)"))
    add(
        "--title",
        default=tr(TITLE),
        metavar="TEXT",
        help=tr("heads each page (default: %(default)s)"),
    )
    add("--format", choices=FORMATS, default="html", help=tr("default: html"))
    add(
        "--out",
        default="adaboost-worksheets",
        metavar="FOLDER",
        help=tr("where the sheets, the key and the answer list go (default: %(default)s)"),
    )


def run(args: Namespace) -> None:
    folder = Path(args.out).expanduser()
    files = documents(args.students, args.seed, args.shape, args.title, args.format)
    output.write(folder, files)
    sheets, key, answers = (folder / name for name in files)
    print(tr("Hand out:           {sheets}", sheets=sheets))
    print(tr("Keep, every step:   {key}", key=key))
    print(tr("Keep, to mark from: {answers}", answers=answers))
    print(
        tr("Print them from a browser.")
        if args.format == "html"
        else tr("Compile them with xelatex.")
    )
