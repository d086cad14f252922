"""No label in the player is clipped, overlapped or left out, in any frame and at any width."""

from pathlib import Path

import pytest

from adaboost_teach.document import as_page
from tests.views.gallery import CASES, shown

SLIDE = """<style>
  body, .adaboost-player { max-width: none !important; margin: 0 !important; }
  .ab-body { font-size: 22px !important; height: 600px; }  /* less two rows of controls */
  .ab-stage { flex: 1 1 0 !important; }
</style>"""
SIZES = {"phone": (390, ""), "narrow": (760, ""), "notebook": (1116, ""), "slide": (1240, SLIDE)}

FAULTS = Path(__file__).with_name("label_faults.js").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def page(browser):
    page = browser.new_page()
    yield page
    page.close()


def faults(page, view, size, style=""):
    width, layout = SIZES[size]
    page.set_viewport_size({"width": width, "height": 800})
    page.set_content(as_page("", layout + style + view.to_html()))
    return page.wait_for_selector(".adaboost-player[data-scene]").evaluate(FAULTS)


@pytest.mark.parametrize("name, code", CASES)
@pytest.mark.parametrize(
    "size",
    [
        "phone",
        "slide",
        *(pytest.param(s, marks=pytest.mark.exhaustive) for s in ("narrow", "notebook")),
    ],
)
def test_every_frame(page, name, code, size):
    assert faults(page, shown(name, code), size) == []


def test_the_check_sees_type_that_is_too_large(page):
    found = faults(page, shown("line"), "phone", "<style>text { font-size: 40px }</style>")
    assert {fault.split(":")[0] for fault in found} >= {"clipped", "overlapped"}
