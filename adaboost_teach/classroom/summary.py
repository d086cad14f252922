"""A class's marks as a spreadsheet, and as a page that says what to teach again."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from ..document import Block, Fold, Heading, Lines, Table, as_html, as_page
from ..exercises import explanation
from ..language import plural, tr, tr_in
from ..output import inert
from .marking import Marks
from .work import Result, State

POINTS = {State.RIGHT: "1", State.WRONG: "0"}


def exercises(marks: Marks) -> list[str]:
    """In the order of their numbers: 2.1 before 10.1. A lesson that nobody began is left out."""

    def order(name: str) -> list[str | int]:
        return [int(p) if k % 2 else p for k, p in enumerate(re.split(r"(\d{1,9})", name))]

    pairs = [pair for found in marks.students.values() for pair in found.items()]
    begun = {name.partition(".")[0] for name, result in pairs if result.state}
    return sorted({n for n, _ in pairs if not begun or n.partition(".")[0] in begun}, key=order)


def spreadsheet(marks: Marks) -> bytes:
    """CSV with a byte-order mark, without which Excel garbles Chinese names."""
    names, file = exercises(marks), io.StringIO()
    rows = [
        [inert(student), *(POINTS.get(found[n].state, "") if n in found else "" for n in names)]
        for student, found in marks.students.items()
    ]
    csv.writer(file).writerows([["student", *map(inert, names)], *rows])
    return file.getvalue().encode("utf-8-sig", "replace")


def page(marks: Marks, basis: str) -> str:
    """`basis` is the sentence that says what the marks rest on."""
    by_exercise = {
        name: {student: found[name] for student, found in marks.students.items() if name in found}
        for name in exercises(marks)
    }
    size = plural(
        len(marks.students), "{n} student handed in work.", "{n} students handed in work."
    )
    blocks: list[Block] = [Heading(tr("The class's answers"), 1), size, basis]
    if marks.notes:
        listed = Table([(tr_in("marks", "file"), tr("what happened")), *marks.notes], align="l")
        blocks += [Heading(tr("Files to look at"), 2), listed]
    blocks += [Heading(tr("Each exercise"), 2), _overview(by_exercise)]
    if mistakes := [block for pair in by_exercise.items() for block in _mistakes(*pair)]:
        blocks += [Heading(tr("What went wrong"), 2), *mistakes]
    if written := [block for pair in by_exercise.items() for block in _written(*pair)]:
        blocks += [Heading(tr("Written answers"), 2), *written]
    if marks.extras:
        blocks += [Heading(tr("Other files"), 2), Fold(extras(marks), [Lines(marks.extras)])]
    return as_page(tr("The class's answers"), f'<div style="padding:0 1em">{as_html(blocks)}</div>')


def extras(marks: Marks) -> str:
    return plural(
        len(marks.extras),
        "{n} other file came with a student's work, and has nothing to mark.",
        "{n} other files came with students' work, and have nothing to mark.",
    )


def _overview(by_exercise: dict[str, dict[str, Result]]) -> Table:
    rows = [
        [
            tr_in("marks", "exercise"),
            tr_in("marks", "right"),
            tr_in("marks", "wrong"),
            tr_in("marks", "written"),
            tr_in("marks", "no verdict"),
            tr_in("marks", "not attempted"),
        ]
    ]
    states = [State.RIGHT, State.WRONG, State.WRITTEN, State.UNCHECKED, State.UNTOUCHED]
    for name, found in by_exercise.items():
        counts = Counter(result.state for result in found.values())
        rows.append([name, *(str(counts[state] or "") for state in states)])
    return Table(rows)


def _mistakes(name: str, found: dict[str, Result]) -> Iterator[Block]:
    counts = Counter(result.mistake for result in found.values() if result.state == State.WRONG)
    if counts:
        rows = [
            (explanation(name, words) or tr("Another mistake."), str(n))
            for words, n in counts.most_common()
        ]
        yield from (
            Heading(tr("Exercise {name}", name=name), 3),
            Table([(tr_in("marks", "mistake"), tr_in("marks", "students")), *rows]),
        )


def _written(name: str, found: dict[str, Result]) -> Iterator[Block]:
    if rows := [(student, result.words) for student, result in found.items() if result.words]:
        title = plural(
            len(rows), "Exercise {name}: {n} answer", "Exercise {name}: {n} answers", name=name
        )
        yield Fold(
            title,
            [Table([(tr_in("marks", "student"), tr_in("marks", "answer")), *rows], align="l")],
        )
