"""How far a learner has come, read from the notebooks that they have saved."""

from html import escape
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from .. import course
from ..document import Block, Shown, Table
from ..language import later, tr, tr_in
from .work import Result, State, results, with_exercises

LOOKS = {  # a sign, and a colour that reads on light and on dark
    State.RIGHT: ("✓", "rgba(0,158,115,0.45)"),
    State.WRITTEN: ("✎", "rgba(86,180,233,0.45)"),
    State.WRONG: ("✗", "rgba(213,94,0,0.45)"),
    State.UNCHECKED: ("✗", "rgba(213,94,0,0.45)"),
    State.UNTOUCHED: ("·", "rgba(128,128,128,0.15)"),
}
KEY = later("✓ right, ✎ written, ✗ tried, · untouched. Only what you have saved counts.")


class Lesson(NamedTuple):
    file: str
    title: str
    exercises: dict[str, Result]
    places: dict[str, str]  # a link to each exercise

    @property
    def done(self) -> int:
        return sum(result.state >= State.WRITTEN for result in self.exercises.values())


class Progress(Shown):
    """`lessons` have their exercises' results. `unreadable` names the files that were not read."""

    def __init__(self, lessons: list[Lesson], unreadable: list[str]) -> None:
        self.lessons, self.unreadable = lessons, unreadable

    def next(self) -> tuple[Lesson, str] | None:
        """The first exercise still to do, from the last lesson that has been started."""
        started = [k for k, lesson in enumerate(self.lessons) if _is_started(lesson)]
        last = max(started, default=0)
        for lesson in self.lessons[last:] + self.lessons[:last]:
            for name, result in lesson.exercises.items():
                if result.state < State.WRITTEN:
                    return lesson, name
        return None

    def blocks(self) -> list[Block]:
        rows = [
            [tr_in("progress", "lesson"), tr_in("progress", "done"), tr_in("progress", "exercises")]
        ]
        for lesson in self.lessons:
            signs = "".join(LOOKS[result.state][0] for result in lesson.exercises.values())
            rows.append([lesson.title, f"{lesson.done}/{len(signs)}", signs])
        return [Table(rows, align="lrl"), tr(KEY), *self._warnings(), self._advice()]

    def _advice(self) -> str:
        done = sum(lesson.done for lesson in self.lessons)
        total = sum(len(lesson.exercises) for lesson in self.lessons)
        if not (found := self.next()):
            return tr("You have done all {total} exercises.", total=total)
        lesson, name = found
        return tr(
            "You have done {done} of {total} exercises. Next is {name}, in {file}.",
            done=done,
            total=total,
            name=name,
            file=lesson.file,
        )

    def _warnings(self) -> list[str]:
        return [tr("{name} cannot be read as a notebook.", name=name) for name in self.unreadable]

    def _repr_html_(self) -> str:
        advice = escape(self._advice())
        if found := self.next():
            advice = f'<a href="{found[0].places[found[1]]}">{advice}</a>'
        rows = "".join(map(_row, self.lessons))
        notes = "".join(f"<p>{escape(note)}</p>" for note in (tr(KEY), *self._warnings()))
        return f'<div class="mathjax_ignore"><p><b>{advice}</b></p>{rows}{notes}</div>'


def _is_started(lesson: Lesson) -> bool:
    return any(result.state for result in lesson.exercises.values())


def _row(lesson: Lesson) -> str:
    box = "display:inline-block;width:1.3em;margin:1px;border-radius:3px;text-align:center"
    marks = "".join(
        f'<a href="{lesson.places[name]}" title="{escape(name)}" style="{box};color:inherit;'
        f'text-decoration:none;background-color:{LOOKS[state][1]}">{LOOKS[state][0]}</a>'
        for name, (state, _, _) in lesson.exercises.items()
    )
    label = 'style="display:inline-block;width:15em"'
    title = f'<a href="{quote(lesson.file)}" {label}>{escape(lesson.title)}</a>'
    return f'<div style="line-height:1.25">{title}{marks}</div>'


def _lesson(path: Path, notebook: course.Notebook) -> Lesson:
    exercises, address = results(notebook), quote(path.name)
    cells = {name: cell.get("id", "") for cell, name in reversed(list(with_exercises(notebook)))}
    places = {name: f"{address}#cell-id={quote(str(cells.get(name, '')))}" for name in exercises}
    opening = "".join(map(course.text, notebook["cells"][:1])).partition("\n")[0]
    title = opening.removeprefix("# ") if opening.startswith("# ") else path.stem
    return Lesson(path.name, title, exercises, places)


def progress(folder: str | Path = ".") -> Progress:
    """The exercises of each notebook in a folder: the course's, and any that a lecturer set."""
    folder = Path(folder).expanduser()
    paths = sorted(p for p in folder.glob("*.ipynb") if course.SUPERSEDED not in p.name)
    notebooks = {path: course.opened(path) for path in paths}
    lessons = [_lesson(path, notebook) for path, notebook in notebooks.items() if notebook]
    if not (lessons := [lesson for lesson in lessons if lesson.exercises]):
        raise ValueError(
            tr(
                "No notebook in {folder} has exercises: name the folder of your lessons.",
                folder=folder,
            )
        )
    return Progress(lessons, [path.name for path, notebook in notebooks.items() if not notebook])
