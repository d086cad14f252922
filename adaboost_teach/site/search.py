"""What the search box looks through. It is a script, since a page on disk may fetch nothing."""

import json
import re
from collections.abc import Iterable, Iterator
from html import unescape

from .pages import Page

RAISED = re.compile("<(mfrac|msup|msubsup|msqrt)")


def index(pages: Iterable[Page]) -> str:
    sections = [section for page in pages for section in _sections(page)]
    return f"window.SECTIONS = {json.dumps(sections, ensure_ascii=False)};"


def _sections(page: Page) -> Iterator[dict[str, str]]:
    html = re.sub(r"<h1>.*?</h1>", "", "\n".join(page.passages))
    parts = ["", page.title, *re.split(r'<h[23] id="(.*?)">(.*?)</h[23]>', html)]
    for anchor, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        where = {"page": page.name, "title": page.title, "anchor": unescape(anchor)}
        # A row that begins with a bold term, as in the glossary, is found under that term.
        for term, meaning in re.findall(
            r"<tr>\s*<td[^>]*><strong>(.*?)</td>(.*?)</tr>", body, re.S
        ):
            yield where | {"heading": _words(term), "text": _words(meaning)}
        rest = re.sub(r"<tr>\s*<td[^>]*><strong>.*?</tr>", "", body, flags=re.S)
        yield where | {"heading": _words(heading), "text": _words(rest)}


def _words(html: str) -> str:
    """A formula that stands alone would be noise in a line of text, and ½ would read as 12."""
    html = re.sub(r'<div class="math block">.*?</div>', " … ", html, flags=re.S)
    html = re.sub(r"<math\b.*?</math>", lambda m: "…" if RAISED.search(m[0]) else m[0], html)
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())
