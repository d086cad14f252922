"""Markdown and code as HTML."""

import base64
import re
from html import escape
from pathlib import Path

import pygments
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from ..language import tr
from . import formulas

BOX = "_a_box_"  # a name, so that the colouring keeps it whole
TYPING = 'spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"'
# A browser would break the line between a formula and the comma or the bracket that touches it.
PUNCTUATED = re.compile(
    r'(?:&quot;|[(“（])*<span class="math inline">(?:(?!<wbr>|</span>).)*</span>'
    r"(?:&quot;|[.,:;?)”。，、：；？）])*"
)
FONT = Path(__file__).parent / "font" / "maths.woff"


def python(code: str) -> str:
    coloured = pygments.highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    return f'<pre class="code"><code>{coloured}</code></pre>'


def form(pieces: list[str]) -> str:
    """Code with a box wherever it was cut, named by what comes before."""
    html = python(BOX.join(pieces))
    for piece in pieces[:-1]:
        name = found[1] if (found := re.search(r"(\w+) ?= ?$", piece)) else tr("Answer")
        box = f'<input aria-label="{name}" placeholder="..." {TYPING}>'
        html = html.replace(BOX, box, 1)
    return html


def _fenced(code: str, language: str, attributes: str) -> str:
    return python(code) if language == "python" else f"<pre>{escape(code)}</pre>"


_MARKDOWN = MarkdownIt(options_update={"highlight": _fenced}).enable(["table", "strikethrough"])
_MARKDOWN.use(dollarmath_plugin, double_inline=True, allow_labels=False, renderer=formulas.typeset)


def markdown(text: str) -> str:
    """Links to other notebooks lead to their pages."""
    html = re.sub(r'(<a href="\w+)\.ipynb\b', r"\1.html", _MARKDOWN.render(text))
    return PUNCTUATED.sub(r'<span class="unbroken">\g<0></span>', html)


def inline(text: str) -> Markup:
    """For a template's sentence that holds a link or code, so that it is translated whole."""
    return Markup(_MARKDOWN.renderInline(text))


def code_colours() -> str:
    light, dark = (
        "\n".join(HtmlFormatter(style=style).get_token_style_defs(".code"))
        for style in ("default", "github-dark")
    )
    wanted = "(prefers-color-scheme: dark)"
    return f"@media not {wanted} {{\n{light}\n}}\n@media {wanted} {{\n{dark}\n}}"


def maths_font() -> str:
    """A data address, which also works from disk. Few machines have such a font of their own."""
    return f"data:font/woff;base64,{base64.b64encode(FONT.read_bytes()).decode()}"
