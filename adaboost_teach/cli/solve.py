"""`adaboost-teach solve`."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import output
from ..document import as_text
from ..hand import Calculation, by_hand
from ..hand.problem import MOST_FEATURES, MOST_POINTS, cell_text, names_the_rows
from ..hand.search import CRITERIA
from ..keyboard import as_typed
from ..language import later, tr
from ..words import sentences
from . import reading

if TYPE_CHECKING:
    from ..tables import Table


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = tr("A * marks the chosen stump, and the points that it gets wrong.")
    add = parser.add_argument
    add("--target", required=True, metavar="COLUMN", help=tr("the column with the two labels"))
    add("--positive", metavar="LABEL", help=tr("the label that is +1 (default: the last in order)"))
    add("--rounds", type=int, help=tr("default: until no point is wrong"))
    add("--places", type=int, nargs="+", metavar="N", help=tr("round the weights to N decimals"))
    add(
        "--criterion",
        choices=CRITERIA,
        default="error",
        help=tr("chooses the stump (default: error)"),
    )
    repeated: dict[str, Any] = {"action": "append", "default": []}
    own = tr("your own threshold or category; once for each round")
    add("--stump", nargs=2, metavar=("COLUMN", "VALUE"), help=own, **repeated)
    drawn = tr("the rows drawn after a round, counting from 1; once for each round")
    add("--draw", type=int, nargs="+", metavar="ROW", help=drawn, **repeated)
    add(
        "--keep",
        metavar="COLUMN",
        help=tr("use it though it seems only to name the rows"),
        **repeated,
    )
    add("--full", action="store_true", help=tr("leave no long table out of the text"))
    add("--format", choices=["text", "markdown", "latex"], default="text", help=tr("default: text"))
    add("--out", type=Path, metavar="FILE", help=tr("write to this new file"))
    reading.add_arguments(parser)


def run(args: Namespace) -> None:
    from ..tables import find_column  # here, so that --help need not wait for pandas

    table, reminder = _read(args)
    X, notes = table.frame.copy(), list(table.notes)
    y = X.pop(find_column(X, args.target))
    stumps = [_stump(X[find_column(X, column)], value) for column, value in args.stump]
    kept = [find_column(X, column) for column in args.keep] + [column for column, _ in stumps]
    first = X.columns[0] if X.shape[1] > 1 else None
    if first not in (None, *kept) and names_the_rows(str(first), X[first].tolist()):
        del X[first]
        notes.append(
            tr(
                'Left out "{first}", which seems only to name the rows. --keep uses it.',
                first=first,
            )
        )
    try:
        _check(X, y, args.draw)
    except ValueError as problem:
        raise ValueError(sentences(str(problem), reminder)) from None
    steps = by_hand(
        X.astype(dict.fromkeys(X.select_dtypes(exclude="number"), "category")),  # as it was read
        y,
        args.rounds,
        args.places,
        positive=args.positive and _value(y, args.positive),
        stumps=stumps,
        criterion=args.criterion,
        draws=[[row - 1 for row in rows] for rows in args.draw],
    )
    text = _written(steps, args.format, args.full)
    if args.out:
        output.save(args.out.expanduser(), text.encode())
        notes.append(tr("Wrote {out}", out=args.out))
    else:
        print(text, end="", flush=True)
    for note in notes:  # last, where they will be seen, and apart from what may be pasted
        print(note, file=sys.stderr)


def _read(args: Namespace) -> tuple["Table", str]:
    """With a row for each point or, if no column is the target, with a column for each.

    The second comes with a sentence that says so, for any error that names a line.
    """
    from ..tables import find_column
    from ..tables.sideways import SIDEWAYS, load_sideways

    try:
        table = reading.read(args)
        find_column(table.frame, args.target)
    except ValueError:
        options = {name: getattr(args, name) for name in reading.OPTIONS}
        if turned := load_sideways(args.file.expanduser(), args.target, **options):
            return turned, tr(SIDEWAYS)
        raise
    return table, ""


def _check(X: Any, y: Any, draws: list[list[int]]) -> None:
    """What `by_hand` would refuse too, but in the terms of a file and a command."""
    N, d = X.shape
    if not d:
        raise ValueError(tr('There is no column to learn from besides "{name}".', name=y.name))
    if N > MOST_POINTS or d > MOST_FEATURES:
        raise ValueError(
            tr(
                "By hand, the limit is {most_points} rows and {most_features} features, and "
                "this table is {N:,} × {d:,}. Use `adaboost-teach fit` for it.",
                most_points=MOST_POINTS,
                most_features=MOST_FEATURES,
                N=N,
                d=d,
            )
        )
    for name, column in [*X.items(), (y.name, y)]:
        if column.isna().any():
            line = column.isna().idxmax()
            raise ValueError(
                tr('Column "{name}" has no value on line {line}. Fill it in.', name=name, line=line)
            )
    if any(len(rows) != N or min(rows) < 1 or max(rows) > N for rows in draws):
        raise ValueError(tr("Each --draw needs {N} row numbers, from 1 to {N}.", N=N))


def _stump(column: Any, typed: str) -> tuple[str, Any]:
    return column.name, typed if column.dtype.kind in "iuf" else _value(column, typed)


def _value(column: Any, typed: str) -> Any:
    """The cell that the user means: "+1" for 1, and "Yes" for yes."""
    values = column.unique().tolist()
    spellings = (typed.casefold(), as_typed(typed).lstrip("+").replace("-", "−"))
    alike = [value for value in values if {str(value).casefold(), cell_text(value)} & {*spellings}]
    return alike[0] if alike and typed not in values else typed


def _written(steps: Calculation, form: str, full: bool) -> str:
    if form == "latex":
        return steps.to_latex(standalone=True)
    if form == "markdown":
        return steps.to_markdown()
    advice = later("Long tables are left out. --full shows them.")
    return as_text(steps.blocks() if full else steps.outline(advice)) + "\n"
