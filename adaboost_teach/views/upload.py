"""An upload button that weighs a file in the browser, before sending it.

Jupyter answers a message of more than 10 MiB by closing the kernel's connection, which leaves
ipywidgets' own button dead and silent.
"""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from ..language import tr
from .page import FOLDER

MOST_BYTES = 10**7


class Upload(anywidget.AnyWidget):
    """Calls `receive(name, data)`. The data is None if the file is too large or unreadable."""

    _esm = (FOLDER / "upload.js").read_text(encoding="utf-8")
    label = traitlets.Unicode().tag(sync=True)
    most = traitlets.Int(MOST_BYTES).tag(sync=True)

    def __init__(self, label: str, receive: Callable[[str, bytes | None], None]) -> None:
        super().__init__(label=tr("{action}, up to {n} MB", action=label, n=MOST_BYTES // 10**6))
        self.receive = receive
        self.on_msg(self._arrived)

    def _arrived(self, _: Any, file: dict[str, Any], buffers: list[Any]) -> None:
        self.receive(file["name"], bytes(buffers[0]) if buffers else None)
