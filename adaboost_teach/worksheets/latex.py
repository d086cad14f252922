"""Pages as LaTeX, for a lecturer who wants to edit them."""

from collections.abc import Sequence

from ..document import NO_LOST_LETTERS, Block, Formula, Heading, Table, has_chinese, latex_words
from .pages import GAP, TALL, Page
from .picture import Line, Mark, Words

PREAMBLE = r"""\documentclass{article}
\usepackage[a4paper,textwidth=184mm,textheight=255mm,top=12mm]{geometry} % fits letterpaper too
\usepackage{array,tabularx,tikz,adjustbox}
\pagestyle{empty}
\setlength{\parindent}{0pt}\setlength{\tabcolsep}{0.6mm}
\newcolumntype{C}{>{\centering\arraybackslash}X}
\newcommand{\gap}{\rule[-1pt]{7mm}{0.3pt}}
\newcommand{\tall}{\rule[-3mm]{0pt}{8.4mm}}
\newcommand{\blank}{\rule[-1.6mm]{0pt}{5.4mm}}
\tikzset{x=0.75pt, y=-0.75pt, font=\normalsize, axis line/.style={}, grid line/.style={black!20},
  cut line/.style={dashed}, point/.style={draw, inner sep=0pt, minimum size=12pt},
  plus/.style={point, circle, fill=black, text=white}, minus/.style={point, thick}}"""
# For each kind of document: its type, and the largest drawing of the plane and of a line.
LOOKS = {
    "worksheets": (r"\small\setlength{\parskip}{1.5mm}", 52, 24),
    "key": (r"\scriptsize\setlength{\parskip}{0.7mm}\renewcommand{\arraystretch}{1.1}", 34, 18),
    "answers": (r"\footnotesize\setlength{\parskip}{1mm}\renewcommand{\arraystretch}{1.05}", 0, 0),
}


def document(kind: str, pages: Sequence[Page]) -> str:
    body = "\n\n\\newpage\n".join(_page(page, kind) for page in pages)
    preamble = [PREAMBLE, NO_LOST_LETTERS]
    if has_chinese(body):
        preamble.append(r"\usepackage[scheme=plain]{ctex}\linespread{1} % compile with xelatex")
    opening = r"\begin{document}\raggedright" + LOOKS[kind][0]
    return "\n".join([*preamble, opening, body, r"\end{document}"])


def _words(text: str) -> str:
    return latex_words(text).replace(GAP.replace("_", r"\_"), r"\gap{}")


def _page(page: Page, kind: str) -> str:
    title, *notes = map(_words, page.header)
    beside = r"\qquad ".join(notes)
    parts = [rf"{{\large\bfseries {title}}}\hfill\mbox{{{beside}}}\par\vspace{{1mm}}\hrule"]
    if page.marks:
        words = "\n\n".join(_block(block, kind) for block in page.opening)
        _, plane, line = LOOKS[kind]
        if page.shape == "plane":
            beside = rf"\begin{{minipage}}{{122mm}}\raggedright{LOOKS[kind][0]}"
            parts.append(
                f"{beside}\n{words}\n\\end{{minipage}}\\hfill{_tikz(page.marks, 58, plane)}"
            )
        else:
            parts += [words, rf"\centerline{{{_tikz(page.marks, 184, line)}}}"]
    if page.shape == "narrow":
        legend, *lists = (_block(block, kind, most=0.495) for block in page.body)
        return "\n\n".join([*parts, legend, "\\hfill\n".join(lists)])
    return "\n\n".join([*parts, *_body(page.body, kind)])


def _body(blocks: Sequence[Block], kind: str) -> list[str]:
    """In the key, small tables stand side by side. On a sheet, a line leaves room to write."""
    parts: list[str] = []
    for before, block in zip([None, *blocks], blocks, strict=False):
        if kind == "key" and isinstance(before, Table) and isinstance(block, Table):
            parts[-1] += "\n" + _block(block, kind)
        elif kind == "worksheets" and isinstance(block, str):
            parts.append(rf"\blank {_block(block, kind)}\nopagebreak")
        else:
            parts.append(_block(block, kind))
    return parts


def _block(block: Block, kind: str, most: float = 1) -> str:
    match block:
        case Heading(text):
            return rf"\smallskip\hrule\textbf{{{_words(text)}}}\nopagebreak"
        case Formula(_, tex):
            return f"${tex}$"
        case str(text):
            return _words(text)
        case Table(rows):
            lines = "\n".join([r"\hline", *(_row(block, row) for row in rows)])
            n = len(rows[0]) - 1
            if kind == "worksheets":
                columns = rf"{{\linewidth}}{{|p{{27mm}}|*{{{n}}}{{C|}}}}"
                return f"{{\\footnotesize\\begin{{tabularx}}{columns}\n{lines}\n\\end{{tabularx}}}}"
            table = f"\\begin{{tabular}}{{|l|*{{{n}}}{{c|}}}}\n{lines}\n\\end{{tabular}}"
            return rf"\adjustbox{{max width={most}\linewidth,valign=t}}{{{table}}}"
    raise TypeError(block)


def _row(table: Table, row: Sequence[str]) -> str:
    label, *cells = map(_words, row)
    cells = [rf"\textbf{{{c}}}" if j in table.marked_columns else c for j, c in enumerate(cells)]
    room = {TALL: r"\tall ", "": r"\blank "}.get(row[1], "")
    return room + " & ".join([label, *cells]) + r" \\ \hline"


def _tikz(marks: Sequence[Mark], most_across: int, most_down: int) -> str:
    box = f"max width={most_across}mm,max totalheight={most_down}mm,valign=c"
    drawn = "\n".join([r"\begin{tikzpicture}", *map(_mark, marks), r"\end{tikzpicture}"])
    return rf"\adjustbox{{{box}}}{{{drawn}}}"


def _mark(mark: Mark) -> str:
    at = f"({mark.u:.0f},{mark.v:.0f})"
    if isinstance(mark, Line):
        return rf"\draw[{mark.look} line] {at} -- ({mark.to_u:.0f},{mark.to_v:.0f});"
    if isinstance(mark, Words):
        return rf"\node at {at} {{{_words(mark.text)}}};"
    return rf"\node[plus] at {at} {{$+$}};" if mark.label > 0 else rf"\node[minus] at {at} {{$-$}};"
