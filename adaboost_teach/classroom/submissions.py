"""The files that a learning platform hands over."""

import io
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import chardet

from ..language import tr

MOST_FILES, MOST_BYTES = 20_000, 50 * 10**6
LIKELY = ["utf-8", "gb18030", "cp437"]  # a list of names is too short to tell more apart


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
            found = list(_members(source, PurePosixPath(), encoding))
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
        found = [member for file in _bounded(found) for member in _unzipped(file, encoding)]
    return [f for f in _bounded(found) if not any(p.startswith((".", "__")) for p in f.path.parts)]


def _bounded(found: list[File]) -> list[File]:
    if len(found) > MOST_FILES:
        raise ValueError(
            tr("The limit is {most:,} files: mark one class at a time.", most=MOST_FILES)
        )
    return found


def _members(
    archive: Path | io.BytesIO, folder: PurePosixPath, encoding: str | None
) -> Iterator[File]:
    # Unless flag 0x800 says UTF-8, a name is in the encoding of the machine that made the zip.
    with zipfile.ZipFile(archive) as unread:
        names = [entry.orig_filename for entry in unread.infolist() if not entry.flag_bits & 0x800]
    raw = " ".join(names).encode("cp437")
    guess = chardet.detect(raw, include_encodings=LIKELY)["encoding"]
    opened = zipfile.ZipFile(archive, metadata_encoding=encoding or guess)
    guess = None if encoding or raw.isascii() or guess == "utf-8" else guess
    for entry in sorted(opened.infolist(), key=lambda entry: entry.filename):
        if not entry.is_dir():
            path = folder / entry.filename.replace("\\", "/").lstrip("/")
            yield File(path, entry.file_size, partial(opened.read, entry), guess)


def _unzipped(file: File, encoding: str | None) -> list[File]:
    """A student's own zip counts as a folder. One that will not open stays a file, to be listed."""
    if file.path.suffix.lower() == ".zip" and file.size <= MOST_BYTES:
        try:
            inside = _members(io.BytesIO(file.read()), file.path.with_suffix(""), encoding)
            return list(inside) or [file]
        except (zipfile.BadZipFile, OSError, RuntimeError, UnicodeError, EOFError, zlib.error):
            pass
    return [file]
