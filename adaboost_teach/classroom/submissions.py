"""The files that a learning platform hands over."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import chardet

from ..language import tr

MOST_FILES, MOST_BYTES = 100_000, 50 * 10**6
LIKELY = ["utf-8", "gb18030", "cp437"]  # a list of names is too short to tell more apart

Archive = Callable[[], Path | io.BytesIO]


class File(NamedTuple):
    path: PurePosixPath  # within the folder or the zip
    size: int
    read: Callable[[], bytes]
    guess: str | None = None  # the encoding that its name was read in, if that was a guess


def files(source: Path, encoding: str | None = None) -> list[File]:
    """Every file but hidden ones, in order. Nothing is unpacked on to the disk."""
    if source.is_dir():
        paths = sorted(path for path in source.rglob("*") if path.is_file())
        names = (PurePosixPath(path.relative_to(source).as_posix()) for path in paths)
        found = [File(n, p.stat().st_size, p.read_bytes) for n, p in zip(names, paths, strict=True)]
    elif zipfile.is_zipfile(source):
        try:
            found = list(_members(lambda: source, PurePosixPath(), encoding))
        except zipfile.BadZipFile:
            raise ValueError(tr("{source} is damaged: download it again.", source=source)) from None
        except (LookupError, UnicodeError):
            raise ValueError(
                tr("The names in {source} cannot be read: try --encoding gbk.", source=source)
            ) from None
    else:
        raise ValueError(
            tr("{source} is neither a folder nor a zip file of submissions.", source=source)
        )
    for _ in range(2):  # a platform's zip for each student may hold the student's own
        found = [member for file in _visible(found) for member in _unzipped(file, encoding)]
    return _visible(found)


def _visible(found: list[File]) -> list[File]:
    """Jupyter's checkpoints and the like are dropped, and do not count towards the limit."""
    found = [f for f in found if not any(part.startswith((".", "__")) for part in f.path.parts)]
    if len(found) > MOST_FILES:
        raise ValueError(
            tr("The limit is {most:,} files: mark one class at a time.", most=MOST_FILES)
        )
    return found


@lru_cache(maxsize=12)  # a class's zips do not fit in memory together, and are read in order
def _opened(archive: Archive) -> zipfile.ZipFile:
    return zipfile.ZipFile(archive())


def _members(archive: Archive, folder: PurePosixPath, encoding: str | None) -> Iterator[File]:
    # Unless flag 0x800 says UTF-8, a name is in the encoding of the machine that made the zip.
    entries = [entry for entry in _opened(archive).infolist() if not entry.is_dir()]
    raw = {e: e.orig_filename.encode("cp437") for e in entries if not e.flag_bits & 0x800}
    sample = b" ".join(raw.values())
    read_as = encoding or chardet.detect(sample, include_encodings=LIKELY)["encoding"] or "cp437"
    guess = None if encoding or sample.isascii() or read_as == "utf-8" else read_as
    names = {e: raw[e].decode(read_as) if e in raw else e.filename for e in entries}
    for entry in sorted(entries, key=names.__getitem__):
        path = folder / names[entry].replace("\\", "/").lstrip("/")
        yield File(path, entry.file_size, partial(_member, archive, entry), guess)


def _member(archive: Archive, entry: zipfile.ZipInfo) -> bytes:
    return _opened(archive).read(entry)


def _unzipped(file: File, encoding: str | None) -> list[File]:
    """A student's own zip counts as a folder. One that will not open stays a file, to be listed."""
    if file.path.suffix.lower() == ".zip" and file.size <= MOST_BYTES:
        try:
            inside = _members(lambda: io.BytesIO(file.read()), file.path.with_suffix(""), encoding)
            return list(inside) or [file]
        except (zipfile.BadZipFile, OSError, RuntimeError, UnicodeError, EOFError, zlib.error):
            pass
    return [file]
