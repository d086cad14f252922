"""A folder of lessons is in one language. A second language gets a folder inside it."""

from pathlib import Path
from typing import NamedTuple

from .. import course
from ..language import LANGUAGES


class Lessons(NamedTuple):
    folder: Path
    code: str


def find(folder: Path, code: str | None) -> Lessons:
    """Where the lessons in a language are, or belong. With no language, those saved last."""
    own = Lessons(folder, _language(folder) or code or "en")
    if code:
        return own if code == own.code else Lessons(folder / code, code)
    inside = [Lessons(folder / other, other) for other in LANGUAGES if other != own.code]
    return max([own, *inside], key=lambda lessons: _last_saved(lessons.folder))


def _language(folder: Path) -> str | None:
    """That of lesson 1 or, failing it, of the first copy that opens."""
    names = [course.FIRST_LESSON, *(path.name for path in course.shipped())]
    copies = filter(None, (course.opened(folder / name) for name in names))
    return next(map(course.language_of, copies), None)


def _last_saved(folder: Path) -> float:
    copies = (folder / path.name for path in course.shipped())
    return max((path.stat().st_mtime for path in copies if path.is_file()), default=0)
