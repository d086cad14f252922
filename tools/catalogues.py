"""Bring the gettext catalogues up to date with the English, compile them, and list what is left.

python tools/catalogues.py

A new message gets an empty entry. One whose English has changed keeps its old translation, marked
fuzzy until you have checked it and taken the mark away.
"""

import inspect
import io
import json
import re
import sys
from datetime import UTC, datetime
from functools import cache, partial
from importlib import import_module
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

sys.path.insert(0, str(Path(__file__).parent.parent))  # so that it runs as a script too

from adaboost_teach import language
from adaboost_teach.exercises.wording import reworded
from tools import assembling, translating

ROOT = Path(__file__).parent.parent
PACKAGE, SOURCES = ROOT / "adaboost_teach", ROOT / "notebooks" / "source"
EXTENSION = PACKAGE / "jupyter" / "labextensions" / "adaboost-teach" / "modules"
OTHERS = [code for code in language.LANGUAGES if code != "en"]
KEYWORDS = {"tr": None, "later": None, "tr_in": ((1, "c"), 2), "plural": (2, 3)}
SHOWN = "A lesson shows this code, so keep the number of lines."
NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # a real one would change every file at every run


def _in_script(file, keywords, comment_tags, options):
    """By the pattern that sends a script its words. Babel's own misses some in a template."""
    return ((1, "tr", message, []) for message in language.used_in(file.read().decode()))


READERS = {".py": "python", ".js": _in_script, ".html": "jinja2.ext:babel_extract"}


def blank(code=None):
    dates = {"creation_date": NO_DATE, "revision_date": NO_DATE}
    return Catalog(code, project="adaboost-teach", header_comment="", fuzzy=False, **dates)


@cache
def package_messages():
    """What the package says, what the build adds to a lesson, and the code that lessons show."""
    found = blank()
    files = sorted(p for p in PACKAGE.rglob("*") if p.suffix in READERS)
    for path in [*files, Path(assembling.__file__)]:
        place, file = [(path.relative_to(ROOT).as_posix(), None)], io.BytesIO(path.read_bytes())
        for _, message, _, context in extract.extract(
            READERS[path.suffix], file, KEYWORDS, options={"silent": "false"}
        ):
            found.add(message, locations=place, context=context)
    for path, code in shown_code():
        place = [(path.relative_to(ROOT).as_posix(), None)]
        reworded(code, partial(_note, found, place))
    return found


def _note(catalogue, place, words, line):
    catalogue.add(words, locations=place, auto_comments=[SHOWN])
    return words


def shown_code():
    """Each function that a lesson passes to show_source."""
    for source in sorted(SOURCES.glob("*.py")):
        lesson = source.read_text(encoding="utf-8")
        for name in re.findall(r"show_source\((\w+)", lesson):
            module = re.search(rf"from (adaboost_teach\S*) import .*\b{name}\b", lesson)[1]
            function = getattr(import_module(module), name)
            yield Path(inspect.getfile(function)), inspect.getsource(function)


def lesson_messages(source, old):
    """A string that needs two translations may have a second entry, with its line as context."""
    found = blank()

    def note(words, context, line=None):
        found.add(words, context=line if line and old.get(words, line) else context)
        return words

    for cell in assembling.own_cells(source):
        assembling.translate(cell, note)
    return found


def package_path(code):
    return language.LOCALE / code / "LC_MESSAGES" / "messages.po"


def paths(code):
    lessons = (assembling.catalogue_path(source, code) for source in sorted(SOURCES.glob("*.py")))
    return [package_path(code), *lessons]


def read(path, code):
    return pofile.read_po(io.BytesIO(path.read_bytes()), code) if path.exists() else blank(code)


def updated(path, code, guess=True):
    """The catalogue at `path`, with an entry for each of today's messages and for no other."""
    catalogue = read(path, code)
    if path == package_path(code):
        english = package_messages()
    else:
        english = lesson_messages(SOURCES / f"{path.stem}.py", catalogue)
    catalogue.update(english, no_fuzzy_matching=not guess)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel takes "20% of" for a format; `faults` checks ours
    return catalogue


def faults(catalogue, is_lesson):
    """Each message that is not translated, is out of date, or has lost a fact, with the reason."""
    for message in list(catalogue)[1:]:
        english = message.id[-1] if message.pluralizable else message.id
        theirs = message.string[-1] if message.pluralizable else message.string
        if not theirs or message.fuzzy:
            yield message, "its English has changed" if theirs else "it is not translated"
            continue
        context = message.context if is_lesson else "message"
        for difference in translating.differences(english, theirs, context):
            yield message, difference
        if SHOWN in message.auto_comments and english.count("\n") != theirs.count("\n"):
            yield message, SHOWN


def as_bytes(write, catalogue, **options):
    file = io.BytesIO()
    write(file, catalogue, **options)
    return file.getvalue()


def save(catalogue, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.version = catalogue.msgid_bugs_address = catalogue.language_team = ""
    catalogue.last_translator = catalogue.last_translator.replace("FULL NAME <EMAIL@ADDRESS>", "")
    options = {"width": 0, "ignore_obsolete": True, "include_lineno": False}
    path.write_bytes(as_bytes(pofile.write_po, catalogue, **options).strip() + b"\n")


def compiled(code):
    """What is made from the package's catalogue: for Python, and for the JupyterLab extension."""
    catalogue = read(package_path(code), code)
    ours = EXTENSION.relative_to(ROOT).as_posix()
    words = {m.id: m.string for m in catalogue if any(p.startswith(ours) for p, _ in m.locations)}
    return {
        package_path(code).with_suffix(".mo"): as_bytes(mofile.write_mo, catalogue),
        EXTENSION / f"{code}.json": f"{json.dumps(words, indent=1, ensure_ascii=False)}\n".encode(),
    }


def main():
    left = 0
    for code in OTHERS:
        for path in paths(code):
            catalogue = updated(path, code)
            save(catalogue, path)
            for message, reason in faults(catalogue, path != package_path(code)):
                print(f"{path.relative_to(ROOT)}: {message.id!r:.60}: {reason}")
                left += 1
        for path, data in compiled(code).items():
            path.write_bytes(data)
    return 1 if left else 0


if __name__ == "__main__":
    sys.exit(main())
