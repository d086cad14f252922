"""What goes around a page's body: navigation, and what the scripts need to know."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .. import course
from ..classroom import browser
from ..exercises.verdict import LOOKS
from ..language import LANGUAGES, TAGS, current, later, tr, used_in
from .addresses import ENTRANCE, FRONT, LABS, address, link
from .pages import TEMPLATES, Page

LIVE_PAGES = {
    LABS: later("The labs"),
    "own_table.html": later("Your own table"),
    "progress.html": later("Your progress"),
}


def lessons(pages: list[Page]) -> list[Page]:
    return [page for page in pages if page.name not in (FRONT, LABS)]


@dataclass
class Frame:
    """The whole pages of one language, which must be the current one."""

    pages: list[Page]
    bodies: Mapping[str, str]  # by address
    script: str
    edition: str
    solutions: bool
    worker: str | None  # only a live site has one

    def plain_files(self, opens_site: bool) -> dict[str, str]:
        """By address. A language's own folder always opens on its front page."""
        files = {p.address: self._page("lesson.html", p.name, p.title) for p in lessons(self.pages)}
        front = self._page("front.html", FRONT)
        files |= {address(FRONT): front} | ({} if current() == "en" else {address(ENTRANCE): front})
        if opens_site:
            files[ENTRANCE] = self._page("front.html", FRONT, base=address(FRONT))
        return files

    def live_files(self) -> dict[str, bytes]:
        files = {n: self._page(n, n, tr(title)).encode() for n, title in LIVE_PAGES.items()}
        for path in course.shipped(current()):
            copy = course.fresh_copy(path, self.solutions)
            files[f"notebooks/{path.name}"] = course.as_bytes(copy)
        return {address(name): data for name, data in files.items()}

    def _page(self, template: str, name: str, title: str = "", base: str = "") -> str:
        return TEMPLATES.get_template(template).render(
            name=name,
            title=title,
            base=base,
            page=next((page for page in self.pages if page.name == name), None),
            body=self.bodies.get(address(name)),
            pages=lessons(self.pages),
            extras=LIVE_PAGES if self.worker else {},
            live=self.worker and self._facts(self.worker),
            solutions=self.solutions,
            edition=self.edition,
            words=used_in(self.script),
            language=TAGS[current()],
            translations=[
                (link(address(name, code)), TAGS[code], words)
                for code, words in LANGUAGES.items()
                if code != current()
            ],
            link=link,
            front=FRONT,
            first=Path(course.FIRST_LESSON).with_suffix(".html"),
        )

    def _facts(self, worker: str) -> dict[str, Any]:
        return {
            "language": current(),
            "worker": link(f"{worker}?{self.edition}"),
            "file": {"name": browser.NAME, "format": browser.FORMAT, "version": browser.VERSION},
            "openings": {status: tr(words) for status, (words, _) in LOOKS.items()},
            "exercises": {page.stem: page.exercises() for page in lessons(self.pages)},
        }
