"""A class's results, from the notebooks and the progress files that it handed in."""

import os
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from .. import course
from ..language import tr
from ..words import listed
from . import browser
from .owners import Entry, homes, is_work, students
from .submissions import MOST_BYTES, File
from .work import Result, State, results

Results = dict[str, Result]
Runner = Callable[[course.Notebook], course.Notebook]


@dataclass
class Marks:
    """Each student's results by exercise, and the files that the lecturer should look at."""

    students: dict[str, Results] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)  # a file, and a sentence about it
    extras: list[str] = field(default_factory=list)  # files that came with work, and hold none


class NoWork(ValueError):
    """A file with nothing to mark, such as a platform's receipt or the glossary."""


class Reading(NamedTuple):
    file: File
    lessons: list[Results]
    problem: ValueError | None = None  # why it has none


def mark(
    files: list[File], run: Runner | None = None, watch: Callable[..., Iterable] = iter
) -> Marks:
    """As saved, or after `run`. `watch` wraps the list of jobs, as a progress bar does."""
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8) if run else 1)  # each waits on a kernel
    try:
        read = [job.result() for job in watch([pool.submit(_tried, f, run) for f in files])]
    finally:
        pool.shutdown(cancel_futures=True)
    marks, handed_in = Marks(), defaultdict[str, list[Reading]](list)
    paths = homes([file.path for file in files])
    entries = [Entry(p, tuple(map(min, each.lessons))) for p, each in zip(paths, read, strict=True)]
    for each, student in zip(read, students(entries), strict=True):
        handed_in[student].append(each)
    for each in handed_in.pop("", []):
        nameless = tr("It was not marked, since its name does not say whose it is.")
        marks.notes.append((str(each.file.path), str(each.problem or nameless)))
    for student, theirs in sorted(handed_in.items()):
        _list_unmarked(theirs, marks)
        lessons = [(each.file, found) for each in theirs for found in each.lessons]
        marks.students[student] = _together(_across_languages(lessons), marks.notes)
    if not any(marks.students.values()):
        lines = [f"{path}: {note}" for path, note in marks.notes[:5]]
        nothing = tr("No submission is a notebook with exercises and a student's name.")
        raise ValueError("\n".join([nothing, *lines]))
    if odd := next((file for file in files if file.guess and not str(file.path).isascii()), None):
        advice = tr(
            "Names were read as {guess}: if they look wrong, give --encoding, such as gbk.",
            guess=odd.guess,
        )
        marks.notes.append((str(odd.path), advice))
    return marks


def _list_unmarked(theirs: list[Reading], marks: Marks) -> None:
    has_work = any(each.lessons for each in theirs)
    for file, _, problem in theirs:
        if has_work and isinstance(problem, NoWork):
            marks.extras.append(str(file.path))
        elif problem:
            marks.notes.append((str(file.path), str(problem)))


def _tried(file: File, run: Runner | None) -> Reading:
    try:
        return Reading(file, _read(file, run))
    except ValueError as problem:  # a new one, since its traceback holds the whole file
        return Reading(file, [], type(problem)(*problem.args))


def _read(file: File, run: Runner | None) -> list[Results]:
    if file.path.suffix.lower() in (".zip", ".rar", ".7z", ".gz", ".tar"):
        raise ValueError(
            tr("It was not marked, since it could not be unpacked: unpack it yourself.")
        )
    is_progress = file.path.suffix.lower() == ".json" and ".ipynb" not in file.path.name.lower()
    if not (is_work(file.path) or is_progress):
        raise NoWork(tr("It was not marked, since it is not a notebook or a progress file."))
    if file.size > MOST_BYTES:
        raise ValueError(
            tr("It was not marked, since it is over {size} MB.", size=MOST_BYTES // 10**6)
        )
    try:
        data = file.read()
        notebooks = browser.notebooks(data) if is_progress else [course.parsed(data)]
        lessons = [(notebook, found) for notebook in notebooks if (found := results(notebook))]
    except browser.TooNew:
        raise
    except (*course.DAMAGE, RuntimeError, EOFError, zipfile.BadZipFile, zlib.error):
        raise ValueError(tr("It was not marked, since it is damaged.")) from None
    if not lessons:
        raise NoWork(tr("It was not marked, since it holds no exercise."))
    return [results(run(notebook)) if run else found for notebook, found in lessons]


def _across_languages(theirs: list[tuple[File, Results]]) -> list[tuple[File, Results]]:
    """A lesson and its twin in the other language are one piece of work."""
    joined: dict[object, tuple[File, Results]] = {}
    for home, (file, found) in zip(homes([f.path for f, _ in theirs]), theirs, strict=True):
        lesson = home, min(found)
        first, known = joined.get(lesson, (file, {}))
        joined[lesson] = first, known | {n: _either(r, known.get(n, r)) for n, r in found.items()}
    return list(joined.values())


def _either(one: Result, other: Result) -> Result:
    """The better result, with all that was written."""
    best, rest = max(one, other), min(one, other)
    if rest.words in best.words:
        return best
    return best._replace(words=f"{best.words}\n\n{rest.words}")


def _together(theirs: list[tuple[File, Results]], notes: list[tuple[str, str]]) -> Results:
    """Of two copies of a lesson, the one that got further counts. They are never mixed.

    A copy that an update has replaced counts only if it is the only one.
    """

    def how_far(entry: tuple[File, Results]) -> list[int]:
        states = [result.state for result in entry[1].values()]
        return [
            course.SUPERSEDED not in entry[0].path.name,
            states.count(State.RIGHT),
            sum(map(bool, states)),
        ]

    together: Results = {}
    sources: dict[str, File] = {}
    for file, found in sorted(theirs, key=how_far, reverse=True):
        if rival := next((sources[name] for name in found if name in sources), None):
            if course.SUPERSEDED not in file.path.name and any(r.state for r in found.values()):
                note = tr("It is a duplicate: {path} was marked instead.", path=rival.path)
                if sum(other is file for other, _ in theirs) > 1:  # its other lessons count
                    note = tr(
                        "Its answers to {names} were marked in {path} instead.",
                        names=listed(found),
                        path=rival.path,
                    )
                notes.append((str(file.path), note))
            continue
        together |= found
        sources |= dict.fromkeys(found, file)
        if unchecked := listed(n for n, r in found.items() if r.state == State.UNCHECKED):
            note = tr("These answers have no verdict, so no mark: {names}", names=unchecked)
            notes.append((str(file.path), note))
    return together
