"""Whose each submitted file is, from its name and its place.

In doubt, a student gets two rows, which the lecturer will see. Two students must not get one.
"""

import os
import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from .. import course
from ..language import LANGUAGES
from . import browser

MOODLE = re.compile(r"(.+_\d+)_assignsubmission_")
BLACKBOARD = re.compile(r"(.+)_attempt_\d{4}(?:-\d\d){5}")  # the assignment's title, then the user
CANVAS = re.compile(r"([^\W\d_A-Z][^_A-Z ]*)(?:_LATE|_late)?(_\d{3,})_\d{4,}_")
COPY = re.compile(r"(?i)^Copy of |( ?[(（]\d\d?[)）]|-Copy\d+| ?- ?(copy|副本))+$")
GAPS = " _-."
CROWD = 3  # a folder with one lesson under this many names is a group's, and not a student's


class Entry(NamedTuple):
    path: PurePosixPath
    lessons: tuple[str, ...]  # the first exercise of each lesson in it


def is_work(path: PurePosixPath) -> bool:
    """A browser may add .txt or .json to a notebook's name."""
    ending = rf"(?i)(\.ipynb(\.txt|\.json)?|{browser.NAME}.*\.json)$"
    return re.search(ending, path.name) is not None


def homes(paths: list[PurePosixPath]) -> list[PurePosixPath]:
    """`lab --lang zh` copies FOLDER's lessons to FOLDER/zh. Each path, as if it were in FOLDER."""
    present = set(paths)
    up = {p: p.parent.parent / p.name for p in paths if p.parent.name in LANGUAGES}
    editions = {path.parent for path, twin in up.items() if twin in present}
    return [up[path] if path.parent in editions else path for path in paths]


def students(entries: list[Entry]) -> list[str]:
    """The name of each file's student, or "" if nothing says."""
    paths = [entry.path for entry in entries]
    patterns = [MOODLE, BLACKBOARD, *([CANVAS] if _is_canvas(paths) else [])]
    stamps = [_stamp(path, patterns) for path in paths]
    title = os.path.commonprefix([stamp for stamp in stamps if stamp])
    title = title[: title.rfind("_") + 1] if any(_stamp(p, [BLACKBOARD]) for p in paths) else ""
    owners = _by_place([entry for entry, stamp in zip(entries, stamps, strict=True) if not stamp])
    return [s.removeprefix(title) or owners[path] for path, s in zip(paths, stamps, strict=True)]


def _is_canvas(paths: list[PurePosixPath]) -> bool:
    """A class's ml_2027_20270001_Ada and so on look like Canvas's names, but share their start."""
    found = [match for path in paths for part in path.parts if (match := CANVAS.match(part))]
    return all(len({match[k] for match in found}) > 1 for k in (1, 2))


def _stamp(path: PurePosixPath, patterns: list[re.Pattern[str]]) -> str:
    """The student's name, if a learning platform has written it into the path."""
    found = (match for part in path.parts for each in patterns if (match := each.match(part)))
    return next(("".join(match.groups()) for match in found), "")


def _by_place(entries: list[Entry], depth: int = 0) -> dict[PurePosixPath, str]:
    """Below the folders that all share, each folder is a student's, and so is each loose file."""
    paths = [path for path, _ in entries if len(path.parts) > depth + 1 or is_work(path)]
    depth = max(depth, len(os.path.commonprefix([path.parts[:-1] for path in paths])))
    loose = [path for path in paths if len(path.parts) == depth + 1 and is_work(path)]
    owners = {path: "" for path, _ in entries} | _by_name(loose)
    folders = defaultdict(list)
    for entry in entries:
        if len(entry.path.parts) > depth + 1:
            folders[entry.path.parts[depth]].append(entry)
    for folder, inside in folders.items():
        within = _by_place(inside, depth + 1) if len(inside) >= CROWD else {}
        is_group = within and _is_crowd(inside, within)
        for path, _ in inside:
            owners[path] = within[path] and f"{folder}/{within[path]}" if is_group else folder
    return owners


def _is_crowd(entries: list[Entry], owners: dict[PurePosixPath, str]) -> bool:
    names = defaultdict(set)
    for path, lessons in entries:
        for lesson in lessons:
            names[lesson].add(owners[path])
    return any(len(found) >= CROWD for found in names.values())


def _by_name(paths: list[PurePosixPath]) -> dict[PurePosixPath, str]:
    """A file's name less the lesson's or, if that leaves nothing, the name of its folder."""
    stems = [COPY.sub("", re.sub(r"(?i)(\.ipynb)?\.\w+$", "", path.name)) for path in paths]
    lessons = [browser.NAME, *(path.stem for path in course.shipped())]
    titles = [*lessons, *_shared_ending([s for s in stems if not any(t in s for t in lessons)])]
    return {
        path: _without(titles, stem) or _folder(path)
        for path, stem in zip(paths, stems, strict=True)
    }


def _folder(path: PurePosixPath) -> str:
    return next((part for part in reversed(path.parent.parts) if part != course.FOLDER), "")


def _shared_ending(stems: list[str]) -> list[str]:
    """A lecturer's own notebook has a name that we do not know, but the class's files end in it."""
    ending = os.path.commonprefix([stem[::-1] for stem in set(stems)])[::-1]
    title = re.search(f"[{re.escape(GAPS)}].+", ending)
    return [title[0]] if title and len(set(stems)) > 1 else []


def _without(titles: list[str], stem: str) -> str:
    for title in titles:
        before, found, after = stem.partition(title)
        if found:
            after = after.partition(course.SUPERSEDED)[0]
            return f"{before.strip(GAPS)}_{after.strip(GAPS)}".strip(GAPS)
    return stem
