"""Writing a command's files into a folder that may also hold the user's own.

Each file ends with a comment that holds its checksum. So a later run can tell a file that it may
replace from one that is somebody else's, or has been edited since. The checksums of files that
have no room for a comment go in a list beside them.
"""

import hashlib
import uuid
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from .language import later, plural, tr

COMMENTS = {".html": "<!-- {} -->", ".css": "/* {} */", ".js": "/* {} */", ".tex": "% {}"}
LIST = "checksums.txt"
IN_THE_WAY = later("{path} exists and was left alone: move it, or choose another name.")


def check(folder: Path, names: Iterable[str]) -> None:
    """Raise ValueError if writing these files would cost the user anything."""
    if folder.exists() and not folder.is_dir():
        raise ValueError(tr("{folder} is a file. Name a folder.", folder=folder))
    listed = _listed(folder)
    if theirs := [name for name in names if not _replaceable(folder / name, listed.get(name))]:
        raise ValueError(
            plural(
                len(theirs),
                "Nothing was written: {path} was edited, or was not made by this command. "
                "Move it away, or name another folder.",
                "Nothing was written: {n} files, such as {path}, were edited, or were not made by "
                "this command. Move them away, or name another folder.",
                path=folder / theirs[0],
            )
        )


def write(folder: Path, files: Mapping[str, str]) -> None:
    """Write the text of each file by name, or none of them if one is in the way."""
    check(folder, files)
    folder.mkdir(parents=True, exist_ok=True)
    put({folder / n: _signed(text.encode("utf-8"), Path(n).suffix) for n, text in files.items()})


def write_all(folder: Path, texts: Mapping[str, str], others: Mapping[str, bytes]) -> None:
    """As `write`, with files of any kind. Those of an earlier run go, unless they were edited."""
    listed = _listed(folder)
    files = {n: _signed(text.encode("utf-8"), Path(n).suffix) for n, text in texts.items()}
    if others:
        lines = "\n".join(f"{_checksum(data)}  {name}" for name, data in others.items())
        files |= {**others, LIST: _signed(lines.encode("utf-8"), ".txt")}
    check(folder, files)
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
    put({folder / name: data for name, data in files.items()})
    for name in [name for name in [*listed, LIST] if listed and name not in files]:
        if _replaceable(path := folder / name, listed.get(name)):
            path.unlink(missing_ok=True)
            with suppress(OSError):  # its folder goes too, once that is empty
                path.parent.rmdir()


def _listed(folder: Path) -> dict[str, str]:
    """Each file's checksum by name, if the list is as we wrote it."""
    if not ((path := folder / LIST).is_file() and _replaceable(path)):
        return {}
    pairs = (line.split("  ", 1) for line in path.read_text("utf-8").splitlines()[:-1])
    return {name: checksum for checksum, name in pairs}


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def save(path: Path, data: bytes, replace: bool = False) -> None:
    """Write one file that has no room for a checksum, so that any other there may be the user's."""
    if not path.parent.is_dir():
        raise ValueError(
            tr(
                "There is no folder {folder} to write {name} in.",
                folder=path.parent,
                name=path.name,
            )
        )
    if path.is_dir() or (path.exists() and not replace and path.read_bytes() != data):
        raise ValueError(tr(IN_THE_WAY, path=path))
    put({path: data})


def check_pair(table: Path, page: Path) -> None:
    """A spreadsheet has no room for its checksum, so the page that comes with it holds that."""
    check(page.parent, [page.name])
    if table.exists() and not (
        page.exists() and _note(table.read_bytes()) in page.read_text("utf-8")
    ):
        raise ValueError(tr(IN_THE_WAY, path=table))


def write_pair(table: Path, data: bytes, page: Path, html: str) -> None:
    check_pair(table, page)
    page.parent.mkdir(parents=True, exist_ok=True)
    put({table: data, page: _signed(f"{html}{_note(data)}".encode(errors="replace"), ".html")})


def _note(data: bytes) -> str:
    return f"<!-- beside {_checksum(data)} -->"


def inert(cell: str) -> str:
    """A spreadsheet would run text that starts as a formula does, unless ' comes first."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@")) and len(cell) > 1 else cell


def put(files: Mapping[Path, bytes]) -> None:
    """All the files or none. A full disk or Ctrl-C can only stop the drafts, which are removed."""
    drafts = {path: path.with_name(f".{uuid.uuid4().hex}.part") for path in files}
    try:
        for path, draft in drafts.items():
            draft.write_bytes(files[path])
        try:
            _rename(drafts)
        except KeyboardInterrupt:  # too late to turn back
            _rename({path: draft for path, draft in drafts.items() if draft.exists()})
            raise
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _rename(drafts: Mapping[Path, Path]) -> None:
    for path, draft in drafts.items():
        draft.replace(path)


def _signed(body: bytes, suffix: str) -> bytes:
    comment = COMMENTS.get(suffix, "# {}").format(f"adaboost-teach {_checksum(body)}")
    return body + f"\n{comment}\n".encode("ascii")


def _replaceable(path: Path, checksum: str | None = None) -> bool:
    if path.is_symlink():
        return False
    if not path.is_file():
        return not path.exists()
    found = path.read_bytes()
    if checksum:
        return _checksum(found) == checksum
    return found == _signed(found[:-1].rpartition(b"\n")[0], path.suffix)
