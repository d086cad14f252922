"""A learner works, stops the server, and comes back another day."""

import json

import pytest
from playwright.sync_api import expect

from tests.classroom.learners import released
from tools.jupyter_driver import NOTEBOOK, jupyter_lab

TOP_CELL = f"""{NOTEBOOK}.widgets.findIndex((cell) =>
  cell.node.getBoundingClientRect().bottom > {NOTEBOOK}.node.getBoundingClientRect().top + 20)"""
NOTED = """jupyterapp.serviceManager.workspaces.fetch("adaboost-place")
  .then(({ data }) => data.cells["03_build_it.ipynb"]?.[0])"""
CURRENT = "jupyterapp.shell.currentWidget.context.path"


def answer(lab, stub, text):
    lab.click(lab.go_to(lab.cell(stub)).locator(".cm-line").first, x=0.6)
    for _ in "...":
        lab.page.keyboard.press("Backspace")
    lab.page.keyboard.type(text)
    lab.page.keyboard.press("Shift+Enter")


def first_day(lab):
    page = lab.page
    assert page.evaluate(CURRENT) == "01_ten_points.ipynb"
    assert not any(
        prompt.strip("[ ]:") for prompt in page.locator(".jp-InputPrompt").all_inner_texts()
    )
    lab.click(page.get_by_role("button", name="Bring it alive"))
    expect(page.locator(".ab-banner")).to_be_hidden()
    expect(page.get_by_role("button", name="Play").first).to_be_in_viewport(ratio=1, timeout=60_000)
    expect(page.locator(".adaboost-player[data-scene]")).to_have_count(6, timeout=60_000)

    table = lab.go_to(lab.cell("steps[0].search()")).locator("table")
    expect(table).to_be_attached()
    expect(table).to_be_hidden()
    lab.click(lab.go_to(lab.cell("Three mistakes is the best")).locator("summary"))
    expect(table).to_be_visible()
    second = lab.go_to(lab.cell("steps[1].search()"))
    expect(second.locator("table")).to_be_hidden()
    lab.click(second.locator(".cm-line"), x=0.6)
    page.keyboard.press("Shift+Enter")
    expect(second.locator("table")).to_be_visible()

    answer(lab, "stub-1-1", "9/14")
    expect(page.get_by_text("Correct.")).to_be_visible()
    lab.click(lab.go_to(lab.cell("only=3")).locator(".ab-plot").first)
    page.keyboard.press("Control+s")
    page.wait_for_function(f"!{NOTEBOOK}.model.dirty")

    lab.command("docmanager:open", path="03_build_it.ipynb")
    page.wait_for_function(f"{CURRENT} === '03_build_it.ipynb' && {NOTEBOOK}.widgets.length > 30")
    lab.wait_for_cells()  # or a busy machine scrolls past the last that is laid out
    page.mouse.move(600, 400)
    for _ in range(50):
        page.mouse.wheel(0, 400)
        page.wait_for_timeout(200)
        if page.evaluate(TOP_CELL) > 15:
            break
    page.wait_for_timeout(1000)  # for the scrolling to stop
    for _ in range(150):  # on a busy machine, noting the place takes a while
        place, noted = page.evaluate(TOP_CELL), page.evaluate(NOTED)
        if noted and noted == page.evaluate(f"{NOTEBOOK}.widgets[{place}]?.model.id"):
            return place
        page.wait_for_timeout(200)
    raise AssertionError(f"Cell {place} is at the top, but {noted} was noted.")


@pytest.mark.exhaustive
def test_a_learner_finds_their_place_their_pictures_and_their_answer(browser, tmp_path):
    with jupyter_lab(browser, tmp_path) as lab:
        place = first_day(lab)
        assert place > 5 and lab.errors == []
    saved = json.loads((lab.folder / "01_ten_points.ipynb").read_bytes())
    assert "my_error = 9/14" in "".join(line for cell in saved["cells"] for line in cell["source"])

    with jupyter_lab(browser, tmp_path) as lab:
        page = lab.page
        said = (tmp_path / "jupyter.log").read_text(encoding="utf-8")
        assert "01_ten_points" not in said and "edition" not in said
        assert page.evaluate(CURRENT) == "03_build_it.ipynb"
        page.wait_for_function(f"Math.abs({TOP_CELL} - {place}) <= 1")

        lab.open("01_ten_points.ipynb")
        expect(page.locator(".ab-banner")).to_be_visible()
        expect(page.locator(".jp-OutputArea img")).to_have_count(7)
        expect(page.locator(".jupyter-widgets")).to_have_count(0)
        prompts = page.locator(".jp-InputPrompt, .jp-OutputPrompt").all_text_contents()
        assert not any(prompt.strip("[ ]:") for prompt in prompts)
        cell = page.locator(".jp-Cell", has_text="only=3")
        expect(cell).to_be_in_viewport()

        lab.click(page.get_by_role("button", name="Bring it alive"))
        expect(cell.locator(".adaboost-player[data-scene]")).to_be_in_viewport(timeout=60_000)
        expect(page.get_by_text("Correct.")).to_be_attached()
        expect(page.locator(".adaboost-player[data-scene]")).to_have_count(6, timeout=60_000)
        assert lab.errors == []


def test_after_a_restart_a_widget_plays_and_says_to_run_its_cell(lab):
    lab.run("from adaboost_teach import labs\nlabs.playground(rounds=5)")
    page, player = lab.page, lab.page.locator(".adaboost-player[data-scene]")
    player.wait_for()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(player.locator(".ab-stopped")).to_contain_text("Run this cell again")
    expect(page.locator(".ab-banner")).to_be_visible()

    point = player.locator('[data-panel="plane"] .ab-point').first
    outline, box = point.get_attribute("d"), point.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + 60, box["y"] + 60)
    page.mouse.up()
    assert point.get_attribute("d") == outline
    lab.click(player.get_by_role("button", name="Resample"))
    assert player.locator(".mod-active").first.inner_text() == "Reweight"
    lab.click(player.get_by_role("button", name="Step back"))
    expect(player).to_have_attribute("data-round", "4")

    lab.click(page.get_by_role("button", name="Bring it alive"))
    expect(page.locator(".ab-stopped")).to_have_count(0, timeout=60_000)
    expect(player).to_have_attribute("data-round", "5", timeout=60_000)


def test_a_lesson_saved_by_the_first_release_shows_its_stills(lab):
    (lab.folder / "old.ipynb").write_bytes(released())
    lab.open("old.ipynb")
    expect(lab.page.locator(".ab-banner")).to_be_visible()
    expect(lab.page.locator(".jp-OutputArea img")).to_have_count(3)
    expect(lab.page.locator(".jupyter-widgets")).to_have_count(0)


@pytest.mark.exhaustive
def test_a_link_on_the_start_page_leads_to_its_exercise_and_not_to_the_old_place(lab):
    lab.open("06_why_it_works.ipynb")
    lab.go_to(lab.cell("## Step 1"))
    lab.page.wait_for_timeout(1000)
    lab.open("00_start_here.ipynb")
    lab.run_all()
    lab.click(lab.go_to(lab.cell("progress()")).locator('a[title="6.4"]'))
    exercise = lab.page.get_by_role("heading", name="Exercise 6.4")
    expect(exercise).to_be_in_viewport(timeout=20_000)
    lab.page.wait_for_timeout(2500)
    expect(exercise).to_be_in_viewport()


def test_the_browser_asks_for_the_extension_again_so_an_upgrade_reaches_it(lab):
    loaded = lab.page.evaluate("[...document.querySelectorAll('link')].map((link) => link.href)")
    [sheet] = [url for url in loaded if url.endswith("/deck.css")]
    for url in (sheet, sheet.replace("deck.css", "entry.js")):
        reply = lab.page.request.get(url)
        assert reply.ok and reply.headers["cache-control"] == "no-cache"
