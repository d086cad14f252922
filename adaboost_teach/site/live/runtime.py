"""Pyodide and NumPy: fetched by npm and pip, checked, kept, and packed with the package."""

import hashlib
import io
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ... import output
from ...language import later, tr

PYODIDE, NUMPY, PLATFORM = "314.0.8", "2.6.0", "pyemscripten_2026_0_wasm32"
ZIPS = ["library.zip", "python_stdlib.zip"]
PACKAGE = Path(__file__).parents[2]
SLOW = later(
    "Node.js is missing or too old to compile the site's Python, which will start more slowly."
)
NOTICE = f"""\
Pyodide {PYODIDE} is under the Mozilla Public License 2.0. Its source is named in the npm package
`pyodide`, from which these files come. They hold CPython, which is under the PSF License.
library.zip holds NumPy {NUMPY} (BSD 3-Clause; its licences are inside) and adaboost-teach (MIT).
"""


class Download(NamedTuple):
    name: str
    sha256: str
    client: str
    arguments: str


DOWNLOADS = [
    Download(
        f"pyodide-{PYODIDE}.tgz",
        "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
        "npm",
        f"pack pyodide@{PYODIDE} --ignore-scripts --fetch-retries 0",
    ),
    Download(
        f"numpy-{NUMPY}-cp314-cp314-{PLATFORM}.whl",
        "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
        "pip",
        f"download numpy=={NUMPY} --no-deps --only-binary :all: --python-version 3.14 "
        f"--platform {PLATFORM} --retries 1",
    ),
]
GET = {
    "npm": later("--live needs npm to get {name}. Install Node.js, which includes it."),
    "pip": later(
        "--live needs pip to get {name}. Install it, or with uv: "
        "uv run --with pip adaboost-teach site --live"
    ),
}


def cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "adaboost-teach"


def fetched(wanted: Download) -> bytes:
    """From the cache, or else through the user's own client, with their own choice of registry."""
    kept = cache() / wanted.name
    if kept.is_file() and _is(wanted, data := kept.read_bytes()):
        return data
    with tempfile.TemporaryDirectory() as scratch:
        command = [*_client(wanted), *wanted.arguments.split()]
        done = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
        if done.returncode or not Path(scratch, wanted.name).is_file():
            raise ValueError(
                tr(
                    "--live needs the network once, and {client} could not get {name}. To see why, "
                    "or to fetch it elsewhere and put it in {folder}, run: {client} {arguments}",
                    folder=cache(),
                    **wanted._asdict(),
                )
            )
        data = Path(scratch, wanted.name).read_bytes()
    if not _is(wanted, data):
        raise ValueError(tr("{client} gave a {name} with the wrong checksum.", **wanted._asdict()))
    cache().mkdir(parents=True, exist_ok=True)
    output.put({kept: data})
    return data


def _is(wanted: Download, data: bytes) -> bool:
    return hashlib.sha256(data).hexdigest() == wanted.sha256


def _client(wanted: Download) -> list[str]:
    if wanted.client == "pip" and find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which(wanted.client) or shutil.which(f"{wanted.client}3"):
        return [found]
    raise ValueError(tr(GET[wanted.client], name=wanted.name))


def files(pyodide: bytes, numpy: bytes) -> dict[str, bytes]:
    """All that the worker loads, by name."""
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(fileobj=io.BytesIO(pyodide)) as tar:
        folder = Path(scratch)
        for member in tar:
            if file := tar.extractfile(member):
                (folder / Path(member.name).name).write_bytes(file.read())
        (folder / "library.zip").write_bytes(zipped(dict([*_numpy(numpy), *_package()])))
        _compile(folder)
        same = ["pyodide-lock.json", *ZIPS]
        # Some hosts do not know that .mjs is JavaScript.
        renamed = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js"}
        names = {name: name for name in same} | renamed
        found = {new: (folder / old).read_bytes() for old, new in names.items()}
        wasm = zlib.compress((folder / "pyodide.asm.wasm").read_bytes())  # worker.js says why
    return found | {"pyodide.asm.wasm.deflated": wasm, "NOTICE.txt": NOTICE.encode()}


def _numpy(wheel: bytes) -> Iterator[tuple[str, bytes]]:
    """Without its tests and what only a compiler or an editor reads, which are half of it."""
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        for name in archive.namelist():
            if "/tests/" not in name and (name.endswith((".py", ".so")) or "/licenses/" in name):
                yield name, archive.read(name)


def _package() -> Iterator[tuple[str, bytes]]:
    for path in sorted(PACKAGE.rglob("*")):
        inside = path.relative_to(PACKAGE.parent)
        unused = {"__pycache__", "lessons", "jupyter", "font", "messages.po"} & set(inside.parts)
        if path.is_file() and not unused:
            yield inside.as_posix(), path.read_bytes()


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates in it, so that the same files make the same bytes."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _compile(folder: Path) -> None:
    """Compiling is half of Python's start, so Pyodide does it here once, in Node, for everyone.

    The result is kept until the library changes, as it does with this file's versions.
    """
    kept, key = (
        cache() / "compiled.zip",
        hashlib.sha256((folder / ZIPS[0]).read_bytes()).hexdigest(),
    )
    with (
        suppress(OSError, KeyError, zipfile.BadZipFile, zlib.error),
        zipfile.ZipFile(kept) as archive,
    ):
        output.put({folder / name: archive.read(f"{key}/{name}") for name in ZIPS})
        return
    command = [shutil.which("node") or "node", str(Path(__file__).with_name("compile.js"))]
    try:
        subprocess.run([*command, str(folder)], capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        print(f"\n{tr(SLOW)}", file=sys.stderr)
        return
    with suppress(OSError):  # the cache may be one that we can only read
        output.put({kept: zipped({f"{key}/{name}": (folder / name).read_bytes() for name in ZIPS})})
