"""The live site, built once, served on loopback with no other address in reach, and used."""

import csv
import inspect
import json
import os
import re
import shutil
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urljoin

import numpy as np
import pytest
from hypothesis import given
from playwright.sync_api import expect

from adaboost_teach import Stump, boost, course, datasets
from adaboost_teach.cli import main
from adaboost_teach.scripts import solution_code
from adaboost_teach.site.live import trying
from adaboost_teach.site.pages import is_widget
from adaboost_teach.worksheets import Practice
from tests.browser.test_firefox import firefox  # noqa: F401  (a fixture)
from tests.core import oracle
from tests.core.test_properties import any_problem, counts
from tests.core.test_speed import ROUTES, awkward
from tests.test_released import RELEASED
from tools.jupyter_driver import watch_errors
from tools.serving import Handler, served, visitor

pytestmark = pytest.mark.exhaustive  # it builds the site, and starts Python on every page
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
PATIENT = 60_000
NOTEBOOKS = {path.stem: course.read(path) for path in course.shipped()}
CHINESE = {f"zh/{path.stem}": course.read(path) for path in course.shipped("zh")}
STILLS = {"index": 1, "zh/home": 1, "zh/labs": 7} | {
    name: sum(is_widget(output) for cell in book["cells"] for output in cell.get("outputs", []))
    for name, book in (NOTEBOOKS | CHINESE).items()
}
ASK = "([cells, language]) => python.ask({ place: 'test', origin: { cells }, language }).outputs"
COMMON = r".{0,30}\b(?:the|is|are|with|round|error|weights?|points?)\b.{0,30}"  # of English
WORDS = """() => {
  const copy = document.body.cloneNode(true);
  for (const part of copy.querySelectorAll("pre, code, script, style")) part.remove();
  return copy.textContent;
}"""

# Whatever runs off the edge: never a formula, and nothing else without a sign that there is more.
UNANNOUNCED = """() => [...document.querySelectorAll("main :not(.widget *, math *)")].filter((node) =>
  getComputedStyle(node).overflowX === "auto" && node.scrollWidth > node.clientWidth + 2 &&
  (node.matches(".math") || !node.matches(".scrolls")))"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if built := os.environ.get("LIVE_SITE"):  # to save building it while one works on a test
        return Path(built)
    if not shutil.which("npm"):
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)("--live needs npm")
    folder = tmp_path_factory.mktemp("live") / "the 课程"
    assert main(["site", "--live", "--out", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module")
def server(site):
    with served(site.parent) as server:  # so the site is not at the root
        server.url += f"{site.name}/"
        yield server


@pytest.fixture
def device(browser, server):
    """Makes a page in a browser of its own, which says yes to every question."""
    contexts, faults = [], []

    def new(**options):
        contexts.append(context := visitor(browser, server, base_url=server.url, **options))
        ours = (re.match("http://.*?/", server.url)[0], "data:", "blob:")
        context.on("request", lambda r: r.url.startswith(ours) or faults.append([r.url]))
        page = context.new_page()
        page.set_default_timeout(PATIENT)
        page.agrees = True
        page.on("dialog", lambda dialog: dialog.accept() if page.agrees else dialog.dismiss())
        faults.append(watch_errors(page))
        return page

    yield new
    for context in contexts:
        context.close()
    assert not any(faults), faults


@pytest.fixture
def page(device):
    return device()


def says(cell, words):
    expect(cell.locator(".shown")).to_contain_text(words, timeout=PATIENT)


def answer(page, exercise, *typed):
    cell = page.locator(f"[data-exercise='{exercise}']")
    for box, text in zip(cell.locator("input, textarea").all(), typed, strict=True):
        box.clear()
        (box.fill if "\n" in text else box.press_sequentially)(text)  # an editor would indent it
    cell.locator("[data-do=run]").click()
    expect(cell.locator("[data-do=run]")).to_have_attribute("aria-busy", "false", timeout=PATIENT)
    return cell


def solution(name, exercise):
    cell = next(
        c for c in NOTEBOOKS[name]["cells"] if c["id"] == f"solution-{exercise.replace('.', '-')}"
    )
    return solution_code(course.text(cell))


def refitted(lab, action):
    """Do something to a lab, and wait for its next scene."""
    player = lab.locator(".adaboost-player")
    expect(player).to_have_attribute("data-scene", re.compile(".+"))
    before = player.get_attribute("data-scene")
    action()
    expect(player).not_to_have_attribute("data-scene", before, timeout=PATIENT)


@pytest.fixture(scope="module")
def from_disk(browser, site):
    """There the site is the plain one, and starts no Python."""
    with browser.new_context(offline=True, viewport=PHONE["viewport"]) as context:
        page = context.new_page()
        faults = watch_errors(page)
        ours = (site.as_uri(), "data:")
        page.on("request", lambda r: r.url.startswith(ours) or faults.append(f"asked for {r.url}"))
        page.on("requestfailed", lambda request: faults.append(f"failed: {request.url}"))
        yield page, faults


@pytest.mark.parametrize("name", STILLS)
def test_a_page_is_typeset_fits_a_phone_and_scrubs(from_disk, site, name):
    page, faults = from_disk
    faults.clear()
    page.goto((site / f"{name}.html").as_uri())
    players = page.locator(".adaboost-player[data-scene]")
    expect(players).to_have_count(STILLS[name])
    for player in players.all():
        scrubber = player.locator(".ab-scrubber")
        for frame in ("0", scrubber.get_attribute("max")):
            scrubber.fill(frame)
            assert player.get_attribute("data-frame") == frame
            assert not (name.startswith("zh/") and re.findall(COMMON, player.text_content(), re.I))
    assert re.findall(r".{0,30}(?:\$|\\[a-zA-Z]|\*\*).{0,30}", page.evaluate(WORDS)) == []
    assert page.locator("#contents li > a + a").count() == 0  # a link inside a heading
    assert page.locator("details[open]").count() == 0
    assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    page.wait_for_function(f"({UNANNOUNCED})().length === 0")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert faults == []


def test_every_link_leads_somewhere_and_release_0_1s_addresses_stay(site):
    pages = {p.relative_to(site).as_posix(): p.read_text("utf-8") for p in site.rglob("*.html")}
    ids = {n: list(map(unescape, re.findall(r' id="(.*?)"', html))) for n, html in pages.items()}
    released = (name.replace(".ipynb", ".html") for name in RELEASED.namelist())
    assert {name for name in released if name.endswith(".html")} <= set(pages)
    for name, html in pages.items():
        assert len(ids[name]) == len(set(ids[name])), name
        base = [*re.findall('<base href="(.*?)"', html), name][0]
        links = re.findall(r'<a [^>]*href="(?!https?:)(.*?)"', html)
        links = {unquote(urljoin(f"/{base}", unescape(link)))[1:] for link in links}
        folder = "zh/" * name.startswith("zh/")
        assert {f"{folder}{lesson}.html" for lesson in NOTEBOOKS} <= links
        (other,) = (link for link in links if link.startswith("zh/") != bool(folder))
        assert Path(other).name == Path(name).name.replace("index", "home")
        for link in links:
            target, _, anchor = link.partition("#")
            assert (site / target).is_file() and (not anchor or anchor in ids[target]), (name, link)


def test_work_begun_in_chinese_on_a_phone_goes_on_in_english(device, tmp_path):
    page = device(**PHONE)
    page.goto("zh/01_ten_points.html")
    says(answer(page, "1.1", "９／１４"), "正确")
    says(answer(page, "1.3", "max(1，2)"), "输入法")
    (cell := page.locator("#stub-1-2")).locator("input").fill("2.197")
    for keys in ({"isComposing": True}, {"keyCode": 229}):  # an input method's Enter
        cell.locator("input").dispatch_event("keydown", {"key": "Enter", **keys})
        assert cell.locator("[data-do=run]").get_attribute("aria-busy") is None
    lab = page.locator(".widget:has(.ab-numbers)")
    refitted(lab, lab.get_by_text("按书中舍入").tap)
    assert not re.findall(COMMON, lab.locator(".adaboost-player").text_content(), re.I)
    page.get_by_role("link", name="English").tap()
    expect(page.locator("#stub-1-2 input")).to_have_value("2.197")
    says(page.locator("#stub-1-1"), "Correct. This was checked in another language")

    page.goto("zh/15_find_the_bug.html")
    says(answer(page, "15.1", "program_1"), "还不对")
    cell = page.locator(".cell", has_text="def program_1")
    cell.get_by_role("button", name="编辑").tap()
    editor = cell.locator("textarea")
    editor.fill(mended := editor.input_value().replace("factor * Z", "factor / Z"))
    page.get_by_role("link", name="English").tap()
    expect(editor).to_have_value(mended)
    expect(cell).to_be_in_viewport()
    says(answer(page, "15.1", "program_1"), "Correct")

    page.goto("06_why_it_works.html")
    cell = page.locator("[data-cell]", has_text="stumps = {}").first
    cell.get_by_role("button", name="Edit").tap()
    cell.locator("textarea").fill(cell.locator("textarea").input_value() + "\n")
    page.get_by_role("link", name="中文").tap()
    cell = page.locator("[data-cell]", has_text='stumps["若')
    cell.get_by_role("button", name="运行").tap()
    expect(cell.locator(".actions")).to_contain_text("另一种语言", timeout=PATIENT)

    page.goto("zh/own_table.html")
    page.get_by_text("开始计算").tap()
    expect(page.locator("#worked")).to_contain_text("特征：学习小时数、睡得好", timeout=PATIENT)
    page.goto("zh/progress.html")
    with page.expect_download() as download:
        page.get_by_text("下载我的答案").tap()
    download.value.save_as(file := tmp_path / "in" / f"李四_{download.value.suggested_filename}")
    assert main(["grade", str(file.parent), "--out", str(tmp_path / "m.csv"), "--rerun"]) == 0
    (row,) = csv.DictReader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines())
    assert (row["1.1"], row["1.2"], row["15.1"]) == ("1", "0", "1")


def test_lesson_one_is_done_kept_handed_in_and_taken_to_another_device(
    page, device, server, tmp_path
):
    page.goto("index.html")
    page.get_by_text("Start lesson 1").click()
    says(answer(page, "1.1", "5/10"), "counts the mistakes")
    says(answer(page, "1.1", "9/14"), "Correct")
    says(answer(page, "1.2", "2.197"), "½ in front is missing")
    says(answer(page, "1.5", "2,5", "7/36"), "Correct")
    page.locator("#stub-1-3 textarea").fill("")
    page.keyboard.type(
        "def new_weights(w, y, G, alpha):\nw = w * np.exp(-alpha * y * G)\nreturn w / sum(w)\n"
    )
    page.keyboard.press("Backspace")
    page.keyboard.type('check("1.3", new_weights)')
    page.keyboard.press("Shift+Enter")
    says(page.locator("#stub-1-3"), "Correct")
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("#stub-1-3 [data-do=run]")).to_be_focused()
    page.get_by_label("Your answer to 1.6").fill("<b>No</b>, 不会")
    lab = page.locator(".widget:has(.ab-numbers)")
    refitted(lab, lab.get_by_text("Book's rounding").click)
    lab.get_by_role("button", name="Play").press("PageDown")
    lab.get_by_role("button", name="Play").press("PageDown")
    lab.locator(".ab-steps").get_by_text("α").click()
    expect(lab.locator(".ab-caption")).to_contain_text("0.7514")

    server.log.clear()
    page.reload()
    page.wait_for_selector("html[data-python=ready]")
    assert not [path for path, status in server.log if status == 200 and "/python-" in path]
    expect(page.locator("#stub-1-1 input")).to_have_value("9/14")
    says(page.locator("#stub-1-2"), "½ in front is missing")
    expect(page.locator("#contents .done")).to_have_text("4/6")

    page.get_by_role("link", name="Your progress").click()
    page.get_by_label("Your name").fill("张三 27")
    with page.expect_download() as download:
        page.get_by_text("Download my answers").click()
    download.value.save_as(file := tmp_path / "in" / download.value.suggested_filename)
    for options in ([], ["--rerun"]):
        assert main(["grade", str(file.parent), "--out", str(tmp_path / "m.csv"), *options]) == 0
        rows = list(csv.reader((tmp_path / "m.csv").read_text("utf-8-sig").splitlines()))
        assert rows[1] == ["张三 27", "1", "0", "1", "", "1", ""]
        assert "&lt;b&gt;No&lt;/b&gt;, 不会" in (tmp_path / "m.html").read_text("utf-8")

    phone = device(**PHONE)
    phone.goto("01_ten_points.html")
    phone.locator("#stub-1-2 input").fill("1.0986")
    phone.get_by_label("Your answer to 1.6").fill("会")
    phone.goto("progress.html")
    phone.agrees = False
    whole = file.read_text("utf-8")
    for text, words in [
        (whole[:-9], "not a progress file"),
        (whole.replace('"version": 1', '"version": 2'), "newer edition"),
        (whole.replace('"9/14"', "7"), "damaged"),
        (whole, "3 of 5"),
    ]:
        upload = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
        phone.set_input_files("[type=file]", upload)
        expect(phone.locator("#keeping [role=status]")).to_contain_text(words)
    phone.get_by_role("link", name=re.compile(r"^1\.1")).tap()
    says(phone.locator("#stub-1-1"), "Correct")
    expect(phone.locator("#stub-1-1")).to_be_in_viewport()
    expect(phone.locator("#stub-1-2 input")).to_have_value("1.0986")
    expect(phone.get_by_label("Your answer to 1.6")).to_have_value("会")

    page.get_by_text("Erase all").click()
    expect(page.locator(".done, [data-sign]")).to_have_count(0)


def test_lesson_three_builds_on_its_own_answers_and_survives_an_endless_loop(page):
    page.goto("03_build_it.html")
    names = ["error", "best_stump", "say", "reweight", "vote", "adaboost"]
    code = {
        f"3.{k}": f'{solution("03_build_it", f"3.{k}")}\ncheck("3.{k}", {name})'
        for k, name in enumerate(names, 1)
    }
    says(answer(page, "3.6", code["3.6"]), "not attempted")
    endless, cell = (
        'def say(e):\n    while True: print(e)\ncheck("3.3", say)',
        page.locator("#stub-3-3"),
    )
    cell.locator("textarea").fill(endless)
    cell.get_by_role("button", name="Check").click()
    page.locator("#stub-3-1 textarea").fill(code["3.1"])
    page.keyboard.press("Shift+Enter")  # it waits behind the loop
    cell.get_by_role("button", name="Stop").click()
    says(cell, "Stopped")
    expect(cell.locator("textarea")).to_have_value(endless)
    says(page.locator("#stub-3-1"), "Correct")
    says(answer(page, "3.3", 'def say(e):\n    return say(e)\ncheck("3.3", say)'), "RecursionError")
    says(answer(page, "3.3", "import os\nos._exit(1)"), "Python crashed")
    for exercise, text in code.items():
        says(answer(page, exercise, text), "Correct")
    cell = page.locator(".cell", has_text="run = course_version")
    cell.get_by_role("button", name="Run").click()
    says(cell, "Your adaboost is in use")
    cell = page.locator(".cell", has_text="history=drawable(run")
    cell.get_by_role("button", name="Run").click()
    expect(cell.locator("[data-do=run]")).to_have_attribute("aria-busy", "false", timeout=PATIENT)
    expect(cell.locator(".adaboost-player")).to_have_attribute("data-rounds", "30")
    page.locator("#stub-3-1").get_by_text("Reset").click()
    expect(page.locator("#stub-3-1 textarea")).to_have_value(re.compile(r"return \.\.\."))
    expect(page.locator("#contents .done")).to_have_text(re.compile("^5/"))


def test_a_practice_problem_of_ones_own_choosing(device):
    page = device(**PHONE)
    page.goto("practice.html")
    cell = page.locator(".cell", has_text="Practice(4)")
    cell.get_by_role("button", name="Edit").tap()
    cell.locator("textarea").fill(cell.locator("textarea").input_value().replace("(4)", "(7)"))
    cell.get_by_role("button", name="Run").tap()
    says(cell, "Problem 7")
    steps, forms = Practice(7).solution(), page.locator(".stub")
    for step in steps:
        stump = f'"x", {step.stump.threshold}, {step.stump.left}'
        typed = [
            stump,
            step.error,
            f"{step.alpha:.3f}",
            f"{step.Z:.3f}",
            ", ".join(map(str, step.weights)),
        ]
        for box, text in zip(forms.nth(step.m - 1).locator("input").all(), typed, strict=True):
            box.fill(str(text))
        page.keyboard.press("Enter")
        says(forms.nth(step.m - 1), f"Problem 7, round {step.m}: every number is right")
    forms.nth(3).locator("input").fill(", ".join(f"{f:.3f}" for f in steps[-1].scores))
    forms.nth(3).get_by_text("Check").last.tap()
    says(forms.nth(3), "Correct")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("options", [{}, PHONE], ids=["mouse", "touch"])
def test_the_playground_is_drawn_on_and_keeps_its_points_through_a_stop(device, options):
    page = device(**options)
    page.goto("labs.html")
    lab = page.locator(".widget:has(.ab-tool)")
    plot, points = (
        lab.locator("[data-panel=plane] .ab-plot"),
        lab.locator("[data-panel=plane] .ab-point"),
    )
    press = plot.tap if options else plot.click
    refitted(lab, lambda: lab.get_by_label("Data").select_option("empty"))
    refitted(lab, lambda: press(position={"x": 100, "y": 80}))
    refitted(lab, lab.get_by_role("button", name="Add").last.click)
    refitted(lab, lambda: press(position={"x": 250, "y": 200}))
    expect(lab.locator(".ab-caption")).to_contain_text("0 of 2")

    cell = page.locator(".cell", has_text="labs.race")
    cell.get_by_role("button", name="Edit").click()
    cell.locator("textarea").fill("while True: pass")
    cell.get_by_role("button", name="Run").click()
    cell.get_by_role("button", name="Stop").click()
    refitted(lab, lambda: lab.locator(".adaboost-player").press("Enter"))
    expect(points).to_have_count(3)
    plot.scroll_into_view_if_needed()
    old = points.first.bounding_box()
    x, y = old["x"] + old["width"] / 2, old["y"] + old["height"] / 2
    refitted(lab, lambda: drag(page, x, y, bool(options)))
    assert points.first.get_attribute("d") and abs(points.first.bounding_box()["x"] - old["x"]) > 15
    for _ in range(2):
        refitted(lab, lambda: lab.get_by_role("button", name="Undo").press("Enter"))
    expect(points).to_have_count(2)


def drag(page, x, y, by_touch):
    if not by_touch:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(x + 40, y, steps=3)
        return page.mouse.up()
    send = page.context.new_cdp_session(page).send
    for kind, places in [("Start", [x]), ("Move", [x + 20]), ("Move", [x + 40]), ("End", [])]:
        send(
            "Input.dispatchTouchEvent",
            {"type": f"touch{kind}", "touchPoints": [{"x": u, "y": y} for u in places]},
        )
    return None


def test_every_control_of_every_lab_refits_from_the_keyboard(page):
    page.goto("labs.html")
    expect(page.locator(".widget:has(.ab-controls > *)")).to_have_count(7)
    for lab in page.locator(".widget").all():
        for control in lab.locator(".ab-controls :is(select, input, button)").all():
            if control.is_enabled():
                key = control.evaluate(
                    "(c) => c.type === 'button' ? 'Enter' : (c.selectedIndex ?? c.valueAsNumber) ? 'Home' : c.type === 'range' ? 'ArrowRight' : 'ArrowDown'"
                )
                refitted(lab, lambda control=control, key=key: control.press(key))


def test_a_pasted_table_is_worked_and_its_words_stay_words(page):
    page.goto("own_table.html")
    page.get_by_text("Work it").click()
    expect(page.locator("#worked")).to_contain_text("Features: hours, slept", timeout=PATIENT)
    X, y = datasets.ten_points()
    rows = [["<img/src=x>", *X.ravel() * 2], ["y", *y]]
    page.locator("textarea").fill("\n".join("\t".join(map(str, row)) for row in rows))
    page.get_by_label("Each point is a column").check()
    page.get_by_text("Work it").click()
    expect(page.locator("#worked")).to_contain_text("0.7520")
    expect(page.locator("#worked .adaboost-player")).to_have_attribute("data-rounds", "3")
    assert page.locator("#worked img").count() == 0
    page.reload()
    expect(page.locator("textarea")).to_have_value(re.compile("^<img"))


def test_an_exercise_that_needs_more_offers_its_notebook(page):
    page.goto("13_mushrooms.html")
    with page.expect_download() as download:
        page.locator("#stub-13-3").get_by_text("Download the notebook").click()
    assert "stub-13-3" in [cell["id"] for cell in course.read(download.value.path())["cells"]]


def test_answers_that_cannot_be_kept_are_still_checked_and_can_be_downloaded(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto("01_ten_points.html")
    says(answer(page, "1.1", "9/14"), "Correct")
    with page.expect_download() as download:
        page.get_by_text("Download them").click()
    assert "9/14" in download.value.path().read_text("utf-8")


@pytest.mark.parametrize(
    "missing", ["disk", "worker.js", "pyodide.asm.wasm", "library.zip", "python_stdlib.zip"]
)
def test_without_python_the_page_is_the_plain_one_and_says_why(browser, site, missing):
    class Lacking(Handler):
        def do_GET(self):
            return self.send_error(404) if missing in self.path else super().do_GET()

    with served(site, Lacking) as server, visitor(browser, server) as context:
        page = context.new_page()
        page.goto(f"{site.as_uri()}/labs.html" if missing == "disk" else f"{server.url}labs.html")
        why = "opened from disk" if missing == "disk" else "could not start"
        expect(page.locator("#why-plain", has_text=why)).to_be_visible(timeout=PATIENT)
        expect(page.locator(".actions:visible, .ab-controls > *")).to_have_count(0)
        expect(page.locator(".where").first).to_be_visible()
        page.locator(".ab-scrubber").first.fill("3")
        expect(page.locator(".adaboost-player").first).to_have_attribute("data-frame", "3")


def test_python_starts_on_a_host_that_knows_no_webassembly(browser, site):
    class Plain(Handler):
        extensions_map = dict.fromkeys([".deflated", ".zip", ".json", ".mjs"], "text/plain")

    with served(site, Plain) as server, visitor(browser, server) as context:
        page = context.new_page()
        page.goto(f"{server.url}01_ten_points.html")
        says(answer(page, "1.1", "9/14"), "Correct")


def test_firefox_checks_an_answer_and_refits(firefox, server):  # noqa: F811
    address = f"{server.url}01_ten_points.html#stub-1-1"
    firefox.ask("browsingContext.navigate", context=firefox.tab, url=address, wait="complete")
    firefox.when("$('[data-python=ready]')", "$('#stub-1-1 input').focus() ?? 0")
    for key in "9/14\ue007":  # and Enter
        firefox.press(key)
    assert firefox.when("$('.verdict')", "$('.verdict').dataset.status") == "correct"
    firefox.when("true", "$('.ab-numbers').scrollIntoView({ block: 'center' }) ?? 0")
    firefox.click(".ab-numbers button + button")
    assert (
        firefox.when("$('[data-scene=\"2\"]')", "$('.ab-numbers [aria-pressed=true]').textContent")
        == "Book's rounding"
    )


@pytest.fixture(scope="module")
def pyodide(browser, server):
    """Runs cells in the site's own worker, and gives what the last one shows."""
    with visitor(browser, server) as context:
        page = context.new_page()
        page.goto(f"{server.url}own_table.html")
        yield lambda *cells, language="en": page.evaluate(ASK, [cells, language])


@pytest.mark.parametrize("name", NOTEBOOKS | CHINESE)
def test_each_live_cell_shows_what_the_notebook_saved_and_each_solution_passes(pyodide, site, name):
    notebook = (NOTEBOOKS | CHINESE)[name]
    cells, job, code = notebook["cells"], trying.job(notebook), course.language_of(notebook)
    for k in map(int, re.findall(r'data-cell="(\d+)"', (site / f"{name}.html").read_text("utf-8"))):
        outputs = pyodide(*job["solved" if k in job["stubs"] else "shown"][: k + 1], language=code)
        statuses = [output.get("status") for output in outputs]
        assert statuses[-1] == "correct" if k in job["stubs"] else "error" not in statuses, outputs
        saved = [o.get("text") or o["data"].get("text/plain", "") for o in cells[k]["outputs"]]
        words = " ".join(output["text"] for output in outputs if output["kind"] == "text").split()
        if "on this machine" not in " ".join(words) and k not in job["stubs"]:
            assert " ".join(words) in " ".join(" ".join(map("".join, saved)).split()), course.text(
                cells[k]
            )


SETUP = f"""
import json, numpy as np
from adaboost_teach import Stump, boost, by_hand
from adaboost_teach.boosting import NoBetterThanChance
from adaboost_teach.learners import search, speed
inf = np.inf
assert np.intp().itemsize == 4

def rounds(route, X, y, M):
    usual, (search.SMALL, speed.sieves.FEW_CUTS) = (search.SMALL, speed.sieves.FEW_CUTS), {ROUTES}[route]
    try:
        return list(boost(np.array(X), np.array(y), Stump(), M))
    except NoBetterThanChance:
        return []
    finally:
        search.SMALL, speed.sieves.FEW_CUTS = usual
"""


def computed(pyodide, expression, *cells):
    (output,) = pyodide(
        SETUP, *cells, f"print(json.dumps({expression}, default=lambda v: v.tolist()))"
    )
    assert "text" in output, output
    return json.loads(output["text"])


@given(problem=any_problem, w=counts)
def test_in_32_bits_the_algorithm_is_still_brute_force_in_fractions(pyodide, problem, w):
    X, y = problem
    exact = list(oracle.samme(X, y, 5))
    for route in ROUTES:
        found = computed(
            pyodide, f"[(r.G[:4], r.e, r.w_next) for r in rounds({route!r}, {X}, {y}, 5)]"
        )
        assert [tuple(G) for G, _, _ in found] == [G for G, _, _ in exact]
        for (_, e, w_next), (_, true_e, true_w) in zip(found, exact, strict=True):
            assert [e, *w_next] == pytest.approx([float(v) for v in (true_e, *true_w)])
    if exact and set(y) == {-1, 1}:
        found = computed(
            pyodide,
            f"[(s.stump[:4], str(s.error), str(list(s.weights))) for s in by_hand({X}, {y}, 5)]",
        )
        assert found == [[list(G), str(e), str(w_next)] for G, e, w_next in exact]
    w = [wi + 1 for wi in w[: len(y)]]
    search = (
        f"Stump().prepare(np.array({X}, float), np.array({y}), False)(np.array({w}) / {sum(w)})[:4]"
    )
    assert tuple(computed(pyodide, search)) == oracle.best_stump(X, y, w)


@pytest.mark.parametrize(
    "shape, K", [((1500, 6), 2), ((40, 1100), 3), ((70_000, 8), 10), ((70_000, 8), 2)]
)
def test_in_32_bits_large_problems_get_the_same_stumps_as_in_64(pyodide, shape, K):
    here = [r.G[:4] for r in boost(*awkward(shape, K), Stump(), 6)]
    for route in ROUTES:
        stumps = f"[r.G[:4] for r in rounds({route!r}, *awkward({shape}, {K}), 6)]"
        found = computed(pyodide, stumps, inspect.getsource(awkward))
        assert np.allclose(np.array(found, float), np.array(here, float), equal_nan=True)
