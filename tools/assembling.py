"""From a lesson's source to its cells: what is folded, what is hidden, and what is added."""

import io
import re
from functools import cache
from itertools import pairwise

import jupytext
from babel.messages.pofile import read_po
from nbformat.v4 import new_markdown_cell

from adaboost_teach.course import anchor, tags
from adaboost_teach.language import later, speaking, tr
from tools import translating
from tools.borrowing import borrow, makes_widget

FOLDED = {"hint": later("Hint"), "solution": later("Solution"), "answer": later("Answer")}
PARTS = ("exercise", "stub", "reply", "hint", "solution")
PREDICT = "> **Predict"
REPLY = later("*Your answer: double-click here to write it, then press Shift + Enter.*")
HEADING = re.compile(r"^#+ (.*)", re.MULTILINE)


def source_cells(source):
    return jupytext.reads(source.read_text(encoding="utf-8"), fmt="py:percent").cells


def cells_of(source, code="en"):
    """The cells as a learner gets them. Every language has the same ones, with the same ids."""
    cells, exercise = list(with_borrowed(own_cells(source), source.parent)), None
    for number, cell in enumerate(cells):
        if "exercise" in tags(cell):
            exercise = re.search(r"(?:Exercise|Question) (\w+\.\d+)", cell.source)[1]
        kinds = tags(cell) + ["predict"] * is_predict(cell)
        with speaking(code):
            if code != "en":
                put_into(code, cell)
            fold(cell)
        cell.id = f"cell-{number}"  # a random id would change the file at every build
        cell.metadata = {"tags": kinds} if kinds else {}
        if "reply" in tags(cell):
            cell.metadata["invitation"] = cell.source  # so that it is not taken for the answer
        for part in set(PARTS) & set(tags(cell)) if exercise else ():
            cell.id, cell.metadata["exercise"] = f"{part}-{exercise.replace('.', '-')}", exercise
    if code != "en":
        set_the_language(cells, code)
    return cells


def catalogue_path(source, code):
    return source.parent / code / f"{source.stem}.po"


@cache
def translator(source, code):
    """A piece with no translation stays in English, and a test then fails."""
    path = catalogue_path(source, code)
    catalogue = read_po(io.BytesIO(path.read_bytes() if path.exists() else b""))

    def translation(words, context, line=None):
        found = (line and catalogue.get(words, line)) or catalogue.get(words, context)
        return found.string if found and found.string else words

    return translation


def translate(cell, translation):
    if not {"reply", "borrow"} & set(tags(cell)):
        rewrite = translating.code if cell.cell_type == "code" else translating.markdown
        cell.source = rewrite(cell.source, translation)


def put_into(code, cell):
    """A link to a heading follows that heading into the language."""
    source = cell.metadata["from"]

    def link(found):
        target = source.with_name(f"{found[1]}.py") if found[1] else source
        return f"]({found[0][2:].partition('#')[0]}#{anchors(target, code)[found[2]]})"

    translate(cell, translator(source, code))
    cell.source = re.sub(r"\]\((?:(\w+)\.ipynb)?#((?:[^()\s]|\([^()\s]*\))+)\)", link, cell.source)
    if "reply" in tags(cell):
        cell.source = tr(REPLY)


@cache
def anchors(source, code):
    prose = (cell.source for cell in source_cells(source) if cell.cell_type == "markdown")
    lines = (found[0] for text in prose for found in HEADING.finditer(text))
    pairs = ((line, translator(source, code)(line, None)) for line in lines)
    return {anchor(HEADING.sub(r"\1", a)): anchor(HEADING.sub(r"\1", b)) for a, b in pairs}


def set_the_language(cells, code):
    """In the first cell of code, and with `check`, for a learner who skips the first picture."""
    with speaking(code):
        why = tr("so that captions, tables and verdicts are in this language")
    call = f'set_language("{code}")  # {why}'
    for k, cell in enumerate(c for c in cells if c.cell_type == "code"):
        if k == 0 or re.search(r"exercises import .*\bcheck\b", cell.source):
            imports = re.match(r"(?:(?:from|import) .*\n*)*", cell.source)[0]
            rest = cell.source.removeprefix(imports)
            ours, n = re.subn(
                "from adaboost_teach import .*", r"\g<0>, set_language", imports, count=1
            )
            ours = ours.strip() + "\nfrom adaboost_teach import set_language" * (not n)
            cell.source = f"{ours}\n\n{call}\n{rest}".strip()


def own_cells(source):
    """Sample wrong answers and claims are for us alone."""
    kept = (cell for cell in source_cells(source) if not {"wrong", "claim"} & set(tags(cell)))
    cells = list(with_replies(split(kept)))
    mark_answers(cells)
    for cell in cells:
        cell.metadata["from"] = source  # whose catalogue translates it, wherever it is borrowed
    return cells


def with_borrowed(cells, folder):
    """Code that an earlier request has brought is not brought again."""
    brought = set()
    for cell in cells:
        if "borrow" not in tags(cell):
            yield cell
            continue
        lesson, _, request = cell.source.partition(": ")
        for part in borrow(request, own_cells(next(folder.glob(f"{lesson}_*.py")))):
            if "setup" not in tags(part) or (lesson, part.source) not in brought:
                yield part
            brought.add((lesson, part.source))


def split(cells):
    """Prose is cut before each heading and each Predict, since only a cell can start a slide."""
    for cell in cells:
        if cell.cell_type != "markdown" or set(tags(cell)) - {"answer", "recall"}:
            yield cell
            continue
        parts = [""]
        for block in re.split(rf"\n\n(?=#{{2,3}} |{re.escape(PREDICT)})", cell.source):
            if parts[-1] and not is_title(parts[-1].rpartition("\n")[2]):
                parts.append("")
            parts[-1] = f"{parts[-1]}\n\n{block}".lstrip("\n")
        for k, part in enumerate(parts):
            own = {"answer": k == 0, "recall": k == len(parts) - 1}
            yield new_markdown_cell(part, metadata={"tags": [t for t in tags(cell) if own[t]]})


def is_title(text):
    return re.fullmatch(r"#+ .*", text) is not None


def is_heading(cell):
    return cell.cell_type == "markdown" and cell.source.startswith("#")


def is_predict(cell):
    return cell.cell_type == "markdown" and PREDICT in cell.source


def with_replies(cells):
    """An exercise with no code to fill in gets a cell to write in."""
    for before, cell in pairwise([None, *cells]):
        if before and "exercise" in tags(before) and "hint" in tags(cell):
            yield new_markdown_cell(str(REPLY), metadata={"tags": ["reply"]})
        yield cell


def mark_answers(cells):
    """Tag what answers each Predict, unless its author has: the code under it, and the next prose.

    A widget stays in sight, since using it is how the reader finds out.
    """
    starts = [k for k, cell in enumerate(cells) if is_predict(cell)]
    for start, end in pairwise([*starts, len(cells)]):
        under = cells[start + 1 : end]
        for cell in [] if any("answer" in tags(c) for c in under) else under:
            if is_heading(cell) or tags(cell):
                break
            if not makes_widget(cell):
                cell.metadata["tags"] = ["answer"]
            if cell.cell_type == "markdown":
                break
        if not any("answer" in tags(cell) for cell in under):
            raise ValueError(f'Tag the cells that answer this "answer": {cells[start].source}')


def fold(cell):
    """An optional cell is folded under its first line."""
    if cell.cell_type != "markdown":
        return
    title, body = next((tr(FOLDED[tag]) for tag in tags(cell) if tag in FOLDED), None), cell.source
    if "optional" in tags(cell):
        title, _, body = body.partition("\n\n")
    if title:
        cell.source = f"<details><summary>{title}</summary>\n\n{body}\n\n</details>"
