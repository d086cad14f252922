"""The `adaboost-teach` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import errno
import io
import sys
from importlib import import_module
from typing import NoReturn

from ..language import LANGUAGES, TAGS, later, speaking, tr
from ..version import __version__
from . import own_words

COMMANDS = {
    "lab": later("copy the lessons to a working folder and open them in JupyterLab"),
    "progress": later("show which exercises you have done, and what is next"),
    "example": later("print the ten-point example, step by step"),
    "solve": later("work a small table by hand, step by step"),
    "fit": later("boost a table of your own, and report honestly how well it went"),
    "worksheet": later("make a pen-and-paper problem for each student, and a key"),
    "grade": later("mark a class's notebooks, and sum up its mistakes"),
    "site": later("build the course as a static web site"),
}
SYSTEM_ERRORS = {
    errno.EACCES: later("{path} is protected, or is open in another program, such as Excel."),
    errno.ENOENT: later("There is no file or folder {path}."),
    errno.ENOSPC: later("The disk is full: make room, and run the command again."),
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        advice = tr("{problem} (see {command} --help)", problem=message, command=self.prog)
        self.exit(2, f"{self.prog}: {advice}\n")


def main(argv: list[str] | None = None) -> int:
    """Run a subcommand. A user's mistake gets one line on stderr and no traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # α and ≤ are missing from many locales
            stream.reconfigure(encoding="utf-8", errors="surrogateescape")
    # The language is read first, since the help and the errors are in it.
    chosen, argv = _with_language(Parser("adaboost-teach", add_help=False)).parse_known_args(argv)
    with speaking(chosen.lang or "en"), own_words.translated():
        return _run(_overview().parse_args(argv[:1]).command, argv[1:], chosen.lang)


def _run(name: str, argv: list[str], lang: str | None) -> int:
    command = import_module(f".{name}", __name__)  # only this one, to start quickly
    parser = Parser(f"adaboost-teach {name}", description=tr(COMMANDS[name]))
    command.add_arguments(parser)
    _with_language(parser).set_defaults(lang=lang)
    parse = getattr(command, "parse", Parser.parse_args)
    try:
        return command.run(parse(parser, argv)) or 0
    except BrokenPipeError:  # as after `| head`: the reader has seen enough
        return 1
    except (ValueError, OSError) as problem:
        print(f"{parser.prog}: {_in_a_line(problem)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _in_a_line(problem: Exception) -> str:
    if isinstance(problem, OSError) and problem.errno in SYSTEM_ERRORS:
        return tr(SYSTEM_ERRORS[problem.errno], path=problem.filename2 or problem.filename)
    return " ".join(str(problem).splitlines())


def _with_language(parser: Parser) -> Parser:
    parser.allow_abbrev = False
    purpose = tr("en for English, or zh for 中文")
    parser.add_argument("--lang", type=_language_code, choices=LANGUAGES, help=purpose)
    return parser


def _language_code(typed: str) -> str:
    """zh-CN and zh_CN are zh."""
    codes = {tag.lower(): code for code, tag in TAGS.items()}
    return codes.get(typed.lower().replace("_", "-"), typed.lower())


def _overview() -> Parser:
    parser = Parser("adaboost-teach", description=tr("Learn AdaBoost, step by step."))
    version = f"%(prog)s {__version__}"
    parser.add_argument("--version", action="version", version=version, help=tr("show the version"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, purpose in COMMANDS.items():
        commands.add_parser(name, help=tr(purpose))
    return _with_language(parser)
