"""`adaboost-teach progress`."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..classroom import languages, progress
from ..course import FOLDER
from ..language import speaking, tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        metavar="FOLDER",
        help=tr("where your lessons are (default: {folder}, or else this folder)", folder=FOLDER),
    )


def run(args: Namespace) -> None:
    named = Path(args.folder or (FOLDER if Path(FOLDER).is_dir() else ".")).expanduser()
    lessons = languages.find(named, args.lang)
    with speaking(lessons.code):
        if lessons.folder.is_dir():
            print(progress(lessons.folder), *languages.reminders(named, lessons), sep="\n")
        else:
            print(progress(named))
