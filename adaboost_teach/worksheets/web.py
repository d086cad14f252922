"""Pages as HTML, to print from a browser."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from ..document import Block, Formula, Heading, Table
from ..language import TAGS, current, later, tr
from .pages import TALL, Page
from .picture import as_svg

TITLES = {
    "worksheets": later("{title}: worksheets"),
    "key": later("{title}: key"),
    "answers": later("{title}: answers"),
}


def document(kind: str, pages: Sequence[Page]) -> str:
    style = files(__package__).joinpath("paper.css").read_text(encoding="utf-8")
    title = tr(TITLES[kind], title=pages[0].header[0])
    return (
        f'<!doctype html>\n<html lang="{TAGS[current()]}">\n<head>\n<meta charset="utf-8">\n'
        f'<link rel="icon" href="data:,">\n<title>{escape(title)}</title>\n'
        f'<style>\n{style}</style>\n</head>\n<body class="{kind}">\n'
        f"{''.join(map(_page, pages))}</body>\n</html>"
    )


def _page(page: Page) -> str:
    title, *notes = map(escape, page.header)
    parts = [f"<header><h1>{title}</h1>", *(f"<span>{note}</span>" for note in notes), "</header>"]
    if page.marks:
        words = "\n".join(map(_block, page.opening))
        parts.append(f'<div class="opening"><div>{words}</div>{as_svg(page.marks)}</div>')
    parts += map(_block, page.body)
    return "\n".join([f'<section class="{page.shape}">', *parts, "</section>\n"])


def _block(block: Block) -> str:
    match block:
        case Heading(text):
            return f"<h2>{escape(text)}</h2>"
        case Formula(text) | str(text):
            return f"<p>{escape(text)}</p>"
        case Table():
            return "\n".join(["<table>", *(_row(block, row) for row in block.rows), "</table>"])
    raise TypeError(block)


def _row(table: Table, row: Sequence[str]) -> str:
    label, *cells = map(escape, row)
    look = {TALL: ' class="tall"', "": ' class="blank"'}.get(cells[0], "")
    opened = [
        '<td class="marked">' if j in table.marked_columns else "<td>" for j in range(len(row))
    ]
    written = "".join(f"{tag}{cell}</td>" for tag, cell in zip(opened, cells, strict=False))
    return f"<tr{look}><th>{label}</th>{written}</tr>"
