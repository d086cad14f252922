"""The player's script and style, for a notebook or for a page that needs no kernel."""

import base64
import json
from html import escape
from pathlib import Path

from ..language import tr
from . import palette
from .scene import Scene, pack

FOLDER = Path(__file__).parent / "player"


def _read(*names: str) -> str:
    return "\n".join((FOLDER / name).read_text(encoding="utf-8") for name in names)


def _colours() -> str:
    light, dark = (
        {**theme, **dict(enumerate(theme["classes"]))} for theme in (palette.LIGHT, palette.DARK)
    )
    pairs = (f"--ab-{k}:light-dark({light[k]},{dark[k]});" for k in light if k != "classes")
    return f".adaboost-player{{{''.join(pairs)}}}\n"


_PALETTE = {
    "colours": len(palette.LIGHT["classes"]),
    "shapes": [palette.OUTLINES.get(marker) for marker in palette.MARKERS],
    "shades": palette.TINTS,
}
SCRIPT = f"const PALETTE = {json.dumps(_PALETTE)};\n" + _read(
    "unpack.js", "marks.js", "crowd.js", "panel.js", "player.js"
)
MODULE = SCRIPT + _read("widget.js")
STYLE = _colours() + _read("player.css")


def fragment(scene: Scene, m: int) -> str:
    """HTML with no ids and no globals, so that a page can hold any number of them."""
    data = base64.b64encode(pack(scene)).decode()
    start = (
        f'const bytes = Uint8Array.from(atob("{data}"), (c) => c.charCodeAt(0));\n'
        f"new Player(document.currentScript.parentElement).load(bytes, () => {m});"
    )
    return f"<div><style>{STYLE}</style><script>(() => {{\n{SCRIPT}\n{start}\n}})()</script></div>"


def without_scripts(png: bytes, title: str) -> str:
    """What shows in place of the player where scripts are off, as in JupyterLab's viewer."""
    source = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    advice = tr("To play it, open this file in a browser, or press Trust HTML in JupyterLab.")
    return (
        f'<noscript><img src="{source}" alt="{escape(title)}" style="max-width:100%">'
        f"<p>{escape(advice)}</p></noscript>"
    )
