"""Each notebook once through real JupyterLab: run it, then give it as slides, by keyboard."""

import os
from itertools import cycle

import pytest
from playwright.sync_api import expect

from adaboost_teach import course
from adaboost_teach.site.pages import is_widget
from tests.browser.deck import presenting

# What is wrong with the slide, once all of it has come on.
FAULTS = """async (root) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const slide = root.querySelector(".ab-slide");
  const height = slide.offsetHeight;
  for (const fold of root.querySelectorAll(".jp-RenderedMarkdown details")) fold.open = true;
  const parts = slide.querySelectorAll(".jp-RenderedHTMLCommon, .jp-RenderedHTML div, .jp-RenderedText, .cm-scroller");
  const wide = [...parts].some((p) => p.scrollWidth > p.clientWidth + 2 && !p.closest(".jupyter-widgets"));
  const faults = {
    wide,
    [`${height} tall`]: 0.8 * height > innerHeight,
    // MathJax shows a command that it does not know in red, and not as an error.
    formula: slide.querySelector('mjx-merror, mjx-assistive-mml [mathcolor="red"]'),
  };
  return Object.keys(faults).filter((name) => faults[name]).map((name) => `${name}: ${slide.innerText.slice(0, 60)}`);
}"""
SETTLED = """() => [...document.querySelectorAll(".ab-deck .jp-RenderedMarkdown")]
  .every((part) => part.textContent && !/\\$.*\\$/.test([...part.querySelectorAll("p")].map((p) => p.innerText)))"""


@pytest.mark.exhaustive
@pytest.mark.parametrize("name", [path.stem for path in course.shipped()])
@pytest.mark.parametrize("code", ["en", "zh"])
def test_a_lesson_is_given_by_keyboard_with_live_widgets_and_every_slide_fits(request, code, name):
    lab = request.getfixturevalue("chinese_lab" if code == "zh" else "lab")
    (path,) = (path for path in course.shipped(code) if path.stem == name)
    cells = course.read(path)["cells"]
    shown = [c for c in cells if c["metadata"]["slideshow"]["slide_type"] not in ("skip", "-")]
    lab.open(path.name)
    lab.run_all()
    faults, keys = [], cycle(["ArrowRight", "PageDown", "Space"])
    with presenting(lab) as deck:
        for cell, following in zip(shown, [*shown[1:], None], strict=True):
            if any(map(is_widget, cell.get("outputs", []))):
                expect(
                    deck.root.locator(".ab-live .jupyter-widgets, .ab-live [data-scene]").first
                ).to_be_attached(timeout=30_000)
            if not following or following["metadata"]["slideshow"]["slide_type"] == "slide":
                lab.page.wait_for_function(SETTLED)
                faults += deck.root.evaluate(FAULTS)
                if folder := os.environ.get("SLIDE_SHOTS"):
                    lab.page.screenshot(path=f"{folder}/{code}-{name}-{deck.step:03}.png")
            deck.turn(next(keys), 1 if following else 0)
    assert faults == [] and lab.errors == []
