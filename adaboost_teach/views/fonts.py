"""A font for Chinese in matplotlib, which brings none, and what to draw where there is none."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache

from .. import language
from ..language import tr

# Those with Simplified glyphs that Linux, Windows and macOS usually have, the best of each first.
CHINESE_FONTS = [
    "Noto Sans CJK SC", "Source Han Sans SC", "Source Han Sans CN",
    "Microsoft YaHei", "DengXian", "SimHei", "SimSun",
    "Hiragino Sans GB", "PingFang SC", "Heiti SC", "Songti SC", "Arial Unicode MS",
    "WenQuanYi Zen Hei", "WenQuanYi Micro Hei", "Noto Sans SC",
]  # fmt: skip
CHINESE = re.compile("[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]+")


@cache
def chinese_font() -> str | None:
    from matplotlib.font_manager import findSystemFonts, fontManager

    if set(CHINESE_FONTS).isdisjoint(fontManager.get_font_names()):
        # Matplotlib lists the fonts once and keeps that on disk, so it misses any installed since.
        for path in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
            with suppress(OSError, RuntimeError, ValueError):  # one that it cannot read
                fontManager.addfont(path)
    installed = set(fontManager.get_font_names())
    name = next((name for name in CHINESE_FONTS if name in installed), None)
    if name:  # many have no bold, which matplotlib would report for each size of type
        logging.getLogger("matplotlib.font_manager").addFilter(
            lambda record: not ("font weight" in str(record.msg) and name in record.getMessage())
        )
    return name


def with_chinese(families: list[str]) -> list[str]:
    """Matplotlib tries these in turn for each character, so Latin letters keep their font."""
    name = chinese_font()
    return [*families, name] if name and name not in families else families


@contextmanager
def drawable() -> Iterator[None]:
    """Speak a language that matplotlib can draw: without a font for Chinese, English."""
    code = language.current()
    if code == "zh" and not chinese_font():
        _ask_for_a_font()
        code = "en"
    with language.speaking(code):
        yield


def literal(text: object) -> str:
    """A user's text for matplotlib, which reads $x$ as mathematics and draws a box for a gap."""
    shown = str(text).replace("$", r"\$")
    if CHINESE.search(shown) and not chinese_font():
        _ask_for_a_font()
        return CHINESE.sub("?", shown)
    return shown


@cache  # so that it is said once
def _ask_for_a_font() -> None:
    logging.getLogger(__name__).warning(
        tr(
            "No Chinese font was found, so still pictures are in English, with ? for Chinese "
            "names. Install Noto Sans CJK SC (on Debian or Ubuntu: sudo apt install "
            "fonts-noto-cjk), then restart the kernel."
        )
    )
