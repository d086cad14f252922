"""The whole site: its pages in every language, and the style and scripts that they share."""

import hashlib
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tqdm import tqdm

from .. import course, output
from ..exercises.verdict import LOOKS
from ..language import LANGUAGES, current, speaking, tr
from ..views import page as player
from ..views.palette import DARK, LIGHT
from . import animations, extras, prose, search
from .addresses import ENTRANCE, FRONT, LABS, address
from .frame import Frame, lessons
from .live import runtime, trying
from .live.showing import Output
from .pages import TEMPLATES, Page

STYLE, SCRIPT, SEARCH = "style.css", "site.js", "search.js"
PYTHON = f"python-{runtime.PYODIDE}"
Widgets = Mapping[str, Mapping[int, Output]]  # by the page's address and the cell's number


def build(folder: Path, solutions: bool = True, live: bool = False) -> list[Page]:
    """Write the site, which opens in the current language, and give its pages in that.

    Text and charts are as saved in the lessons; widgets are made afresh.
    """
    english = _notebooks("en", live)
    pages = {
        code: [
            Page(name, notebook, solutions, english[name])
            for name, notebook in _notebooks(code, live).items()
        ]
        for code in LANGUAGES
    }
    every = [page for some in pages.values() for page in some]
    names = [ENTRANCE, STYLE, SCRIPT, *(page.address for page in every)]
    output.check(folder, names)  # before the slow part
    downloads = [runtime.fetched(wanted) for wanted in runtime.DOWNLOADS] if live else []

    with ThreadPoolExecutor() as meanwhile:  # each of these waits for a process of its own
        packed = meanwhile.submit(runtime.files, *downloads) if live else None
        tried = meanwhile.submit(trying.live_cells, english) if live else None
        widgets = _widgets(every)
    for page in every:
        page.live = tried.result()[page.name] if tried else None

    python = packed.result() | {"worker.js": _scripts("worker").encode()} if packed else {}
    output.write_all(folder, *_files(pages, widgets, solutions, python))
    return pages[current()]


def _notebooks(code: str, live: bool) -> dict[str, course.Notebook]:
    lessons = {f"{path.stem}.html": course.read(path) for path in course.shipped(code)}
    with speaking(code):
        return lessons | {FRONT: extras.front()} | ({LABS: extras.labs()} if live else {})


def _widgets(pages: Iterable[Page]) -> Widgets:
    jobs = {page.address: (page.script(), page.language) for page in pages}
    words = tr("Making the animations: {n} of {total} pages")  # tqdm fills these in
    layout = words + " {bar} {elapsed}"
    return dict(tqdm(animations.run_all(jobs), total=len(jobs), bar_format=layout, disable=None))


def _files(
    pages: Mapping[str, list[Page]], widgets: Widgets, solutions: bool, python: Mapping[str, bytes]
) -> tuple[dict[str, str], dict[str, bytes]]:
    """The files of every site, and those that only a live one has."""
    live = ["answers", "python", "labs", "cells", "progress", "live"] if python else []
    script = player.SCRIPT + _scripts("reading", "finding", *live)
    texts = {SCRIPT: script, STYLE: player.STYLE + _style()}
    bodies: dict[str, str] = {}
    for code, some in pages.items():
        with speaking(code):
            bodies |= {page.address: page.body(widgets[page.address]) for page in some}
        texts[address(SEARCH, code)] = search.index(lessons(some))
    # With this in each address, a browser never mixes a new page with old files from its cache.
    shared = b"".join([*map(str.encode, texts.values()), *python.values()])
    edition = hashlib.sha256(shared).hexdigest()[:8]
    others = {f"{PYTHON}/{name}": data for name, data in python.items()}
    worker, opening = f"{PYTHON}/worker.js" if python else None, current()
    for code, some in pages.items():
        frame = Frame(some, bodies, script, edition, solutions, worker)
        with speaking(code):
            texts |= frame.plain_files(opens_site=code == opening)
            others |= frame.live_files() if python else {}
    return texts, others


def _style() -> str:
    return TEMPLATES.get_template(STYLE).render(
        light=LIGHT,
        dark=DARK,
        looks=LOOKS,
        font=prose.maths_font(),
        code_colours=prose.code_colours(),
    )


def _scripts(*names: str) -> str:
    folder = Path(__file__).parent / "scripts"
    return "\n".join((folder / f"{name}.js").read_text(encoding="utf-8") for name in names)
