"""Finding English that should have been translated."""

import json
import re
from html import unescape

NAMES = {"AdaBoost", "Bagging", "Boosting", "Python", "NumPy", "Jupyter", "English", "CSV"}
KEYS = {"Shift", "Enter", "Tab", "Esc"}


def english_in(html):
    """The Latin words that a page shows or reads aloud, or that its scripts may: not its code."""
    data = re.findall(r'<script type="application/json" id="(\w+)">(.*?)</script>', html)
    known = {name: json.loads(text) for name, text in data}
    later = [*known.get("words", {}).values(), *known.get("facts", {}).get("openings", {}).values()]
    html = re.sub(r"<(script|style|pre|code|math)\b.*?</\1>", " ", html, flags=re.DOTALL)
    said = re.findall(r' (?:aria-label|title|placeholder|alt)="(.*?)"', html)
    text = " ".join([re.sub("<.*?>", " ", html, flags=re.DOTALL), *said, *later])
    return set(re.findall("[A-Za-z]{3,}", re.sub(r"\{\w+\}", "", unescape(text)))) - NAMES - KEYS
