"""A folder of lessons is in one language. A second language gets a folder inside it."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .. import course
from ..language import LANGUAGES, speaking, tr
from ..words import listed
from .work import State, results

WORKSPACES = ".workspaces"  # in the learner's folder, so that their place goes where it goes


class Lessons(NamedTuple):
    folder: Path
    code: str


def find(folder: Path, code: str | None) -> Lessons:
    """Where the lessons in a language are, or belong. With no language, those used last."""
    own = Lessons(folder, _language(folder) or code or "en")
    if code:
        return own if code == own.code else Lessons(folder / code, code)
    inside = [Lessons(folder / other, other) for other in LANGUAGES if other != own.code]
    return max([own, *inside], key=lambda lessons: _last_used(lessons.folder))


def reminders(folder: Path, lessons: Lessons) -> Iterator[str]:
    """What a learner who has both editions must know, so that no work seems to be lost."""
    own = _language(folder)
    for code in LANGUAGES:
        other = folder if code == own else folder / code
        if other == lessons.folder or not (there := _done(other)):
            continue
        here = _done(lessons.folder)
        if lacking := [name for name in there if name not in here]:
            yield tr(
                "You did these exercises in the other language, and --lang {code} shows them: "
                "{names}",
                code=code,
                names=listed(lacking),
            )
    if own and own != lessons.code:
        with speaking(own):  # they may not read the other
            way_back = tr(
                "To go back to the language that you began in, add --lang {code}", code=own
            )
        yield way_back


def _done(folder: Path) -> list[str]:
    found = (results(copy) for copy in course.copies(folder).values() if copy)
    return [name for each in found for name, r in each.items() if r.state >= State.WRITTEN]


def _language(folder: Path) -> str | None:
    """That of lesson 1 or, failing it, of the first copy that opens."""
    names = [course.FIRST_LESSON, *(path.name for path in course.shipped())]
    copies = filter(None, (course.opened(folder / name) for name in names))
    return next(map(course.language_of, copies), None)


def _last_used(folder: Path) -> float:
    """When a lesson was last saved there, or JupyterLab last noted what was open."""
    paths = [*(folder / path.name for path in course.shipped()), *folder.glob(f"{WORKSPACES}/*")]
    return max((path.stat().st_mtime for path in paths if path.is_file()), default=0)
