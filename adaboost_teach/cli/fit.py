"""`adaboost-teach fit`."""

import shlex
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tqdm import tqdm

from .. import output
from ..language import tr
from ..words import sentences
from . import reading

SETTINGS = ("group", "time", "task", "depth", "rounds", "keep")


def add_arguments(parser: ArgumentParser) -> None:
    reading.add_arguments(parser)
    add = parser.add_argument_group(tr("the columns' roles")).add_argument
    add("--target", required=True, metavar="COLUMN", help=tr("the column to predict"))
    add("--group", metavar="COLUMN", help=tr("never split rows that share it, or 'none'"))
    add("--time", metavar="COLUMN", help=tr("test on rows that come later by it, or 'none'"))
    add(
        "--keep",
        action="append",
        default=[],
        metavar="COLUMN",
        help=tr("learn from it; repeatable"),
    )
    add = parser.add_argument_group(tr("the model")).add_argument
    add(
        "--task", choices=["classification", "regression"], help=tr("default: told from the target")
    )
    add("--depth", type=int, help=tr("of each learner (default: 1, a stump, for two classes)"))
    add("--rounds", type=int, help=tr("the most to try (default: 100 stumps or 50 trees)"))
    add = parser.add_argument_group(tr("files to write")).add_argument
    for option, metavar, purpose in (
        ("--html", "REPORT", tr("a report with charts and an animation")),
        ("--predict", "NEW", tr("new rows (default: those with no target)")),
        ("--out", "FILE", tr("a .csv file for the rows and their predictions")),
    ):
        add(option, type=Path, metavar=metavar, help=purpose)


def run(args: Namespace) -> None:
    _check_files(args)
    table = reading.read(args)

    from ..study import TooFewRows, study  # a mistake in the file need not wait for scikit-learn

    settings = {name: getattr(args, name) for name in SETTINGS}
    layout = tr("Boosting {percentage:3.0f}% |{bar:30}| {remaining} to go")  # tqdm fills it in
    delay = 2 if sys.stderr.isatty() else 10
    try:
        with tqdm(total=1, bar_format=layout, delay=delay, leave=False) as bar:
            result = study(table, args.target, progress=lambda p: bar.update(p - bar.n), **settings)
    except TooFewRows as problem:
        lang = ["--lang", args.lang] if args.lang else []
        words = ["adaboost-teach", "solve", str(args.file), "--target", args.target, *lang]
        advice = tr("To work a small table by hand, run: {command}", command=shlex.join(words))
        raise ValueError(sentences(str(problem), advice)) from None
    print(result)
    if args.html:
        output.write(args.html.parent, {args.html.name: result.document()})
        print("", tr("Wrote {path}.", path=args.html), sep="\n")
    if args.out:
        made = result.predictions(args.predict)
        output.save(args.out, made.csv())
        print("", *made.notes, tr("Wrote the predictions to {path}.", path=args.out), sep="\n")


def _check_files(args: Namespace) -> None:
    """Refuse what can be foreseen before the work starts."""
    if args.predict and not args.out:
        raise ValueError(tr("--predict needs --out, the .csv file to write the predictions to."))
    if args.predict and not args.predict.expanduser().is_file():
        raise ValueError(tr("There is no file {path}.", path=args.predict))
    for path, suffix in ((args.html, ".html"), (args.out, ".csv")):
        if path and path.suffix != suffix:
            raise ValueError(
                tr("The name of {path} must end in {suffix}.", path=path, suffix=suffix)
            )
        if path and not path.parent.is_dir():
            raise ValueError(
                tr(
                    "There is no folder {folder} to write {name} in.",
                    folder=path.parent,
                    name=path.name,
                )
            )
    if args.html:
        output.check(args.html.parent, [args.html.name])
