"""Slide metadata, worked out from each cell's content and saved outputs.

A heading starts a slide. The cells after it appear one at a time, for as long as they fit.
Heights are estimates in pixels. The deck shrinks a slide that turns out taller, and
tests/browser/test_slides.py fails if that makes its type too small.
"""

import base64
import io
import math
import re
import textwrap

from nbformat.v4 import new_code_cell
from PIL import Image

from adaboost_teach.document import width
from adaboost_teach.site.pages import is_widget
from tools.assembling import is_heading, is_title, tags

HEIGHT = 685  # of 720, less the slide's margins and a line to spare
PROSE_LINE, PROSE_COLUMNS, CODE_LINE, CODE_COLUMNS = 32, 94, 22, 108
TABLE_ROW, GAP = 31, 18
WIDTH = 1130
FOLDED = {"hint", "solution", "optional"}


def mark(notebook):
    """Give every cell its slide type. A question also names the output that it asks about."""
    slides = [[]]
    for k, cell in enumerate(notebook.cells):
        cell.metadata["slideshow"] = {"slide_type": "skip"}
        if not {"reply", "setup", "notebook-only"} & set(tags(cell)):
            _place(cell, slides)
        about = _asks_about(cell, notebook.cells[:k])
        if about and about not in slides[-1]:
            cell.metadata["slideshow"]["recall"] = about.id
            slides[-1].pop()
            together = [new_code_cell(outputs=about.outputs), cell]
            if _fit(*slides[-1], *together) or not slides[-1]:
                slides[-1] += together
            else:
                slides.append(together)
    for slide in slides:
        for k, cell in enumerate(c for c in slide if "slideshow" in c.metadata):
            cell.metadata["slideshow"]["slide_type"] = _kind(cell) if k else "slide"


def _kind(cell):
    """A fold comes on with the cell before it, and costs no key press."""
    return "-" if FOLDED & set(tags(cell)) else "fragment"


def _place(cell, slides):
    slide = slides[-1]
    if FOLDED & set(tags(cell)) and slide and not any(map(is_widget, slide[-1].get("outputs", []))):
        slide.append(cell)
    elif slide and _starts_afresh(cell, slide[-1]):
        slides.append([cell])
    elif not slide or _fit(*slide, cell):
        slide.append(cell)
    elif len(slide) > 1 and _comments_on(cell, slide[-1]) and _fit(slide[-1], cell):
        slides.append([slide.pop(), cell])
    else:
        slides.append([cell])


def _asks_about(cell, before):
    """The last chart or table: for a Predict, if in its section; if tagged "recall", anywhere."""
    if "recall" not in tags(cell) and ("predict" not in tags(cell) or is_heading(cell)):
        return None
    for distance, earlier in enumerate(reversed(before)):
        outputs = earlier.get("outputs", [])
        if any(map(is_widget, outputs)):
            if distance < 2 and "recall" not in tags(cell):  # it is asked right under the widget
                return earlier
        elif outputs and "stub" not in tags(earlier):
            return earlier
        if "recall" not in tags(cell) and earlier.source.startswith("## "):
            break
    return None


def _starts_afresh(cell, before):
    """After a solution too, so that taking the solutions out never joins two slides."""
    after_title = before.cell_type == "markdown" and is_title(before.source)
    return (is_heading(cell) and not after_title) or "solution" in tags(before)


def _comments_on(cell, before):
    """Prose that follows an output is usually about it, and should be seen with it."""
    return (
        cell.cell_type == "markdown" and not cell.metadata.get("exercise") and before.get("outputs")
    )


def _fit(*cells):
    return sum(map(height, cells)) <= HEIGHT


def height(cell):
    if FOLDED & set(tags(cell)):
        return PROSE_LINE + GAP
    if cell.cell_type == "markdown":
        return _markdown(re.sub(r"\A<details>.*", "", cell.source))  # an answer shows no title
    return _code(cell.source) + GAP + sum(map(_output, cell.outputs))


def _output(output):
    data = output.get("data", {})
    if is_widget(output):
        return HEIGHT  # it has a slide to itself
    if "image/png" in data:
        across, up = Image.open(io.BytesIO(base64.b64decode(data["image/png"]))).size
        return up * min(1, WIDTH / across) + GAP
    if "text/html" in data:
        return _html(data["text/html"])
    if "text/markdown" in data:
        return _markdown(data["text/markdown"])
    return _code(output.get("text") or data.get("text/plain", "")) + GAP


def _html(text):
    drawings = sum(int(up) for up in re.findall(r'<svg viewBox="\S+ \S+ \S+ (\d+)', text))
    prose = re.sub(r"<(table|style|svg).*?</\1>", "", text, flags=re.DOTALL)
    paragraphs = [re.sub("<.*?>", "", p).strip() for p in prose.splitlines()]
    tables = text.count("<tr") * TABLE_ROW + text.count("<table") * GAP
    return drawings + tables + sum(_prose(p) + GAP for p in paragraphs if p) + GAP


def _markdown(text):
    total = 0
    for block in re.findall(
        r"```.*?```|\$\$.*?\$\$|\S.*?(?=\n\n|\n```|\n\$\$|\Z)", text, re.DOTALL
    ):
        lines = block.splitlines()
        if block.startswith("```"):
            total += _code("\n".join(lines[1:-1]))
        elif block.startswith("$$"):
            total += sum(map(_formula, block.split("\\\\"))) + GAP
        elif block.startswith("#"):
            total += 84 if block.startswith("# ") else 56
        elif block.startswith("|"):
            total += _table([row.strip("|").split("|") for row in lines if row.strip("|:- ")])
        else:
            total += sum(map(_prose, lines))
        total += GAP * (block != "</details>") + GAP * block.startswith(">")
    return total


def _formula(line):
    if "\\underbrace" in line:
        return 110
    return 70 if re.search(r"\\(d?frac|sum|prod|binom|arg|m(in|ax)_)", line) else 36


def _table(rows):
    """If its columns cannot all have their full width, expect every row to wrap."""
    across = sum(max(len(_seen(cell)) for cell in column) for column in zip(*rows, strict=False))
    return len(rows) * (math.ceil(across / PROSE_COLUMNS) * 28 + 16)


def _prose(line):
    columns = PROSE_COLUMNS - (9 if line.startswith(">") else 2 if line.startswith("- ") else 0)
    return len(textwrap.wrap(_seen(line), columns)) * PROSE_LINE


def _seen(line):
    """Plain text as wide as the line will look: a formula cannot break, and bold type is wider."""

    def formula(tex):
        symbols = re.sub(r"[\s{}_^$]", "", re.sub(r"\\[a-zA-Z]+", "x", tex[0]))
        return "x" * round(1.1 * len(symbols) + len(re.findall("[-+=<>]", symbols)))

    seen = re.sub(r"\*\*.*?\*\*", lambda bold: bold[0] + " x" * (len(bold[0]) // 14), line)
    seen = re.sub(r"\]\(.*?\)|</?(details|strong)>|[*`]", "", re.sub(r"\$.*?\$", formula, seen))
    return "".join("x " if width(c) == 2 else c for c in seen)  # a line may break after each


def _code(text):
    return sum(math.ceil(width(line) / CODE_COLUMNS) or 1 for line in text.splitlines()) * CODE_LINE
