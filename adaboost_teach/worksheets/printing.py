"""The files for a class: the sheets, their key, and a list of the answers."""

from collections.abc import Sequence
from itertools import islice

from ..document import width
from ..exercises.verdict import said
from ..hand import Calculation
from ..language import current, later, tr, tr_in
from . import latex, pages, web
from .problems import SHAPES, problems

MOST_STUDENTS = 500
TITLE, LONGEST_TITLE = later("AdaBoost by hand"), 60
FORMATS = {"html": (".html", web.document), "latex": (".tex", latex.document)}


def documents(
    students: int, seed: int, shape: str | None = None, title: str = TITLE, format: str = "html"
) -> dict[str, str]:
    """Each file's text by name. More students with the same seed only add pages at the end."""
    if not 1 <= students <= MOST_STUDENTS:
        raise ValueError(
            tr(
                "The number of students must be from 1 to {most_students}.",
                most_students=MOST_STUDENTS,
            )
        )
    if shape is not None and shape not in SHAPES:
        raise ValueError(tr('The shape must be "line" or "plane", not {shape!r}.', shape=shape))
    _check(title, format)  # before the slow part
    dealt = list(islice(problems(seed, shape), students))
    if len(dealt) < students:
        raise ValueError(
            tr(
                "This seed has only {n} different problems of that shape. Leave the shape "
                "out, or ask for fewer sheets.",
                n=len(dealt),
            )
        )
    sources = {
        None: tr("seed {seed}", seed=seed),
        "line": tr("seed {seed}, line", seed=seed),
        "plane": tr("seed {seed}, plane", seed=seed),
    }
    return printed(dealt, title, format, sources[shape])


def printed(
    worked: Sequence[Calculation], title: str, format: str, source: str = ""
) -> dict[str, str]:
    """`source` stands on every page, so that a sheet can be matched with its key."""
    _check(title, format)

    def header(note: str) -> list[str]:
        return [said(title), tr("{note}, {source}", note=note, source=source) if source else note]

    numbered = list(enumerate(worked, start=1))
    kinds = {
        "worksheets": [pages.sheet(steps, header(tr("Sheet {k}", k=k))) for k, steps in numbered],
        "key": [pages.key(steps, header(tr("Key to sheet {k}", k=k))) for k, steps in numbered],
        "answers": list(pages.answer_list(worked, header(tr_in("worksheet", "Answers")))),
    }
    suffix, document = FORMATS[format]
    if current() != "en":  # so that both editions can lie in one folder
        suffix = f".{current()}{suffix}"
    return {kind + suffix: document(kind, its_pages) for kind, its_pages in kinds.items()}


def _check(title: str, format: str) -> None:
    if format not in FORMATS:
        raise ValueError(tr('The format must be "html" or "latex", not {format!r}.', format=format))
    if width(title) > LONGEST_TITLE:
        raise ValueError(
            tr(
                "A sheet has room for a title of {longest_title} letters, or half as many "
                "Chinese characters. Shorten it.",
                longest_title=LONGEST_TITLE,
            )
        )
