"""The options with which every subcommand reads a user's table."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from ..language import tr

if TYPE_CHECKING:
    from ..tables import Table

SLOW_TO_READ = 2 * 10**7  # bytes
OPTIONS = ("sheet", "encoding", "separator", "header", "decimal", "missing", "drop")


def add_arguments(parser: ArgumentParser) -> None:
    """The file, and the options for reading it."""
    parser.add_argument("file", type=Path, help=tr("a CSV, TSV or Excel file"))
    add = parser.add_argument_group(tr("reading the file")).add_argument
    add("--sheet", help=tr("the Excel sheet (default: the first)"))
    add("--encoding", help=tr("such as cp1251 or gbk (default: detected)"))
    add("--separator", metavar="NAME", help=tr("comma, semicolon, tab, bar or space"))
    add("--no-header", dest="header", action="store_false", help=tr("no row holds column names"))
    add("--decimal", choices=[".", ","], metavar="MARK", help=tr("'.' or ',', if 1,234 is unclear"))
    missing = tr("read this cell as missing, such as unknown or -999; repeatable")
    add("--missing", action="append", default=[], metavar="TEXT", help=missing)
    drop = tr("do not learn from this column; repeatable")
    add("--drop", action="append", default=[], metavar="COLUMN", help=drop)


def read(args: Namespace) -> "Table":
    """The table that the parsed arguments name."""
    from ..tables import load  # here, so that --help need not wait for pandas

    if args.file.is_file() and args.file.stat().st_size > SLOW_TO_READ and sys.stderr.isatty():
        print(tr("Reading {name} …", name=args.file.name), file=sys.stderr)
    return load(args.file, **{name: getattr(args, name) for name in OPTIONS})
