"""`adaboost-teach grade`."""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from tqdm import tqdm

from .. import output
from ..classroom import submissions, summary
from ..classroom.marking import Marks, mark
from ..classroom.work import State
from ..document import Lines, as_text
from ..language import plural, tr


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, metavar="FOLDER", help=tr("the submissions: a folder, or a zip file"))
    add(
        "--out",
        type=Path,
        default="marks.csv",
        metavar="FILE",
        help=tr("the marks (default: %(default)s); a summary goes beside them, as .html"),
    )
    add(
        "--rerun",
        action="store_true",
        help=tr("run the students' code, and ignore what they saved"),
    )
    add("--encoding", help=tr("of the names in a zip, such as gbk (default: detected)"))
    add("--seconds", type=int, default=20, help=tr("the most for one cell (default: %(default)s)"))


def run(args: Namespace) -> None:
    out, source = args.out.expanduser(), args.folder.expanduser()
    if out.suffix.lower() != ".csv":
        raise ValueError(
            tr(
                "The marks are a CSV file, so give --out a name that ends in .csv, not {out}.",
                out=out,
            )
        )
    if args.seconds < 1:
        raise ValueError(tr("--seconds must be at least 1, not {seconds}.", seconds=args.seconds))
    report = out.with_suffix(".html")
    output.check_pair(out, report)  # before the slow part
    files = submissions.files(source, args.encoding)
    marks, basis = _rerun(files, args.seconds) if args.rerun else _as_saved(files)
    output.write_pair(out, summary.spreadsheet(marks), report, summary.page(marks, basis))
    print(
        plural(
            len(marks.students), "{n} student is in {out}.", "{n} students are in {out}.", out=out
        )
    )
    print(basis)
    print(tr("The class's mistakes and written answers are in {report}.", report=report))
    if marks.extras:
        print(summary.extras(marks))
    if marks.notes:
        print(as_text([Lines(["", *(f"{file}: {note}" for file, note in marks.notes)])]))
    states = {result.state for found in marks.students.values() for result in found.values()}
    if State.UNCHECKED in states and not args.rerun:
        print("\n" + tr("Add --rerun to check the answers that were saved without being run."))


def _as_saved(files: list[submissions.File]) -> tuple[Marks, str]:
    wording = tr("Reading {n} of {total} {bar} {remaining} to go")
    marks = mark(files, watch=partial(tqdm, bar_format=wording, leave=False, delay=2))
    return marks, tr("Marks are as saved in each notebook: no code was run.")


def _rerun(files: list[submissions.File], seconds: int) -> tuple[Marks, str]:
    from ..classroom.rerunning import rerun  # Jupyter's machinery, only when it is wanted

    bar = partial(
        tqdm, bar_format=tr("Running {n} of {total} {bar} {remaining} to go"), leave=False
    )
    marks = mark(files, partial(rerun, seconds=seconds), bar)
    return marks, tr("Marks come from running each notebook afresh: saved verdicts were ignored.")
