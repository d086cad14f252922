"""`adaboost-teach lab`: a working copy of the lessons, open in JupyterLab."""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from .. import course
from ..classroom import languages
from ..classroom.languages import WORKSPACES
from ..classroom.updating import translate, update
from ..language import plural, speaking, tr
from ..words import listed

JUPYTER = Path(__file__).parent.parent / "jupyter"  # our extension, and JupyterLab's settings


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        nargs="?",
        default=course.FOLDER,
        metavar="FOLDER",
        help=tr("where your copy lives (default: %(default)s); your work there is never lost"),
    )
    parser.add_argument(
        "--no-solutions", action="store_true", help=tr("leave out worked solutions")
    )
    parser.add_argument("--copy-only", action="store_true", help=tr("do not start JupyterLab"))
    parser.add_argument(
        "--update",
        action="store_true",
        help=tr("carry your work into newer editions of the lessons"),
    )
    parser.epilog = tr(
        "JupyterLab's options, such as --port 8890 or --no-browser, go to JupyterLab."
    )


def parse(parser: ArgumentParser, argv: list[str]) -> Namespace:
    """Part Jupyter's words from ours. A misspelt one is ours to refuse: Jupyter only warns."""
    if not parser.parse_known_args(argv)[1] or "--copy-only" in argv:
        return parser.parse_args(argv, Namespace(jupyter=[]))
    switches, settings = _jupyter_names()
    ours: list[str] = []
    theirs: list[str] = []
    wants_value = False
    for word in argv:
        name = word.lstrip("-").partition("=")[0] if word.startswith("-") else ""
        is_setting = name in settings or "." in name  # as in --ServerApp.port
        (theirs if wants_value or is_setting or name in switches else ours).append(word)
        wants_value = is_setting and "=" not in word
    return parser.parse_args(ours, Namespace(jupyter=theirs))


def _jupyter_names() -> tuple[set[str], set[str]]:
    """The options that take no value, and those that take one."""
    from jupyter_server import serverapp
    from jupyterlab.labapp import LabApp

    return {*serverapp.flags, *LabApp.flags}, {*serverapp.aliases, *LabApp.aliases}


def run(args: Namespace) -> None:
    named = Path(args.folder).expanduser().resolve()
    folder, code = languages.find(named, args.lang)
    with speaking(code):
        for line in _prepare(named, folder, code, args):
            print(line, flush=True)
    if not args.copy_only:
        from jupyterlab.labapp import main

        paths = [os.environ.get("JUPYTER_CONFIG_PATH"), str(JUPYTER), str(JUPYTER / code)]
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, paths))
        main(jupyter_options(folder) + args.jupyter)


def _prepare(named: Path, folder: Path, code: str, args: Namespace) -> Iterator[str]:
    """Copy and update the lessons, and say what was done."""
    solutions = not args.no_solutions
    if (
        folder != named
        and not folder.exists()
        and (names := translate(named, folder, code, solutions))
    ):
        yield tr("Your work so far was copied into {names}.", names=listed(names))
    outdated, unreadable = course.copy_lessons(folder, solutions, code)
    yield tr("Your lessons are in {folder}", folder=folder)
    if args.update:
        for name, kept in update(folder, outdated).items():
            yield tr("{name} is updated, and your old file is kept as {kept}", name=name, kept=kept)
        if not outdated:
            yield tr("Your lessons are up to date.")
    elif outdated:
        yield plural(
            len(outdated),
            "{n} of your lessons has a newer edition: add --update to carry your work into it.",
            "{n} of your lessons have newer editions: add --update to carry your work into them.",
        )
    for name in unreadable:
        yield tr(
            "{name} cannot be read as a notebook: rename it and run this command again for a "
            "fresh copy.",
            name=name,
        )
    yield from languages.reminders(named, languages.Lessons(folder, code))


def jupyter_options(folder: Path) -> list[str]:
    """Nothing here touches Jupyter's token, or its habit of listening on this machine only."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{quote(left_off(folder))}",
        f"--LabApp.workspaces_dir={folder / WORKSPACES}",
        f"--LabApp.extra_labextensions_path={JUPYTER / 'labextensions'}",
        *(["--allow-root"] if is_root else []),
    ]


def left_off(folder: Path) -> str:
    """The notebook that was last in front (see place.js), or else the one that was saved last."""
    for path in (folder / WORKSPACES).glob("adaboost-place*"):
        with suppress(OSError, ValueError, LookupError, TypeError):
            name = json.loads(path.read_bytes())["data"]["notebook"]
            if (folder / name).is_file():
                return name
    saved = [name for name, copy in course.copies(folder).items() if copy and _was_saved(copy)]
    return max(saved, key=lambda name: (folder / name).stat().st_mtime, default=course.FIRST_LESSON)


def _was_saved(notebook: course.Notebook) -> bool:
    """Jupyter notes Python's version in a notebook that it saves. The shipped ones have none."""
    return "version" in notebook.get("metadata", {}).get("language_info", {})
