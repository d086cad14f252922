"""Where a file goes. English is at the top, and each other language has a folder."""

from ..language import current

ENTRANCE = "index.html"  # a copy of one language's front page
FRONT, LABS = "home.html", "labs.html"


def address(name: str, code: str | None = None) -> str:
    """From the top of the site to a file of this language, or else of the current one."""
    code = code or current()
    return name if code == "en" else f"{code}/{name}"


def link(address: str) -> str:
    """From a page of the current language to that address."""
    return address if current() == "en" else f"../{address}"
