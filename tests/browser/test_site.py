"""A plain site of a few lessons, read from disk with the network off."""

import re

import pytest
from playwright.sync_api import expect

from adaboost_teach import course
from adaboost_teach.cli import main
from tools.jupyter_driver import watch_errors

pytestmark = pytest.mark.exhaustive  # it runs those lessons again
PHONE, DESKTOP = {"width": 390, "height": 800}, {"width": 1280, "height": 800}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "the 课程"
    shipped, few = course.shipped, ("01", "05", "08", "glossary")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            course, "shipped", lambda c: [p for p in shipped(c) if p.stem.startswith(few)]
        )
        assert main(["site", "--out", str(folder), "--lang", "zh"]) == 0
    return folder


@pytest.fixture
def page(browser, site):
    context = browser.new_context(offline=True, viewport=PHONE)
    page = context.new_page()
    faults = watch_errors(page)
    ours = (site.as_uri(), "data:")
    page.on("request", lambda r: r.url.startswith(ours) or faults.append(f"asked for {r.url}"))
    page.on("requestfailed", lambda request: faults.append(f"failed: {request.url}"))
    yield page
    context.close()
    assert faults == []


def test_a_reader_plays_the_film_finds_lesson_one_and_unfolds_a_solution(page, site):
    page.goto((site / "home.html").as_uri())
    expect(page.locator(".where")).to_contain_text(
        "in the notebook: Exact / Book's rounding, Rounds"
    )
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".adaboost-player")).not_to_have_attribute("data-frame", "0")
    expect(page.get_by_text("Start lesson 1")).to_have_attribute("href", "01_ten_points.html")
    contents = page.get_by_role("navigation", name="Contents")
    expect(contents).to_be_hidden()
    page.get_by_role("button", name="Contents").click()
    contents.get_by_text("Ten points").click()

    formula = page.locator(".solution math").first
    expect(formula).to_be_hidden()
    page.locator(".solution summary").first.click()
    expect(formula).to_be_visible()
    fonts = "document.fonts.ready.then((fonts) => [...fonts].map((font) => font.status))"
    assert page.evaluate(fonts) == ["loaded"]

    page.set_viewport_size(DESKTOP)
    contents.get_by_text("Round 2").click()
    expect(page.locator("#Round-2")).to_be_in_viewport()
    expect(contents.locator("[aria-current=location]")).to_have_text("Round 2")
    page.emulate_media(color_scheme="dark")
    for part in (page.locator("body"), page.locator(".adaboost-player").first):
        expect(part).to_have_css("background-color", "rgb(17, 17, 17)")


def test_a_phone_shows_all_ten_points_of_a_table(page, site):
    page.goto((site / "01_ten_points.html").as_uri())
    box = page.locator(".ab-document div:has(> table):has-text('w after')").first
    expect(box.locator("table")).to_have_count(2)
    assert box.locator("thead th:visible").all_inner_texts() == [*"x01234", *"x56789"]
    page.set_viewport_size(DESKTOP)
    expect(box.locator("thead th:visible")).to_have_text([*"x0123456789"])


def test_search_from_disk_leads_to_a_section_and_so_does_the_glossary(page, site):
    page.goto((site / "home.html").as_uri())
    page.keyboard.press("/")
    page.keyboard.type("Learning-rate")
    hits = page.locator("#search li")
    expect(hits.first).to_contain_text("Glossary")
    expect(hits.nth(1)).to_contain_text("When it fails")
    known = set(page.evaluate("SECTIONS.flatMap((section) => section.text.split(' '))"))
    assert set(" ".join(hits.locator("span").all_text_contents()).split()) - known <= {"…"}
    heading = hits.nth(1).locator("b").inner_text()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(":target")).to_have_text(heading)
    page.wait_for_function(
        "document.querySelectorAll('.adaboost-player:not([data-scene])').length === 0"
    )
    expect(page.locator(":target")).to_be_in_viewport()

    page.get_by_role("banner").get_by_text("Search").click()
    for words, found in [("normalize", "normalis"), ("学习率", "learning rate")]:
        page.get_by_role("searchbox").fill(words)
        expect(hits.first).to_contain_text(found, ignore_case=True)
    page.get_by_role("searchbox").fill("<b>(zebra*")
    expect(page.locator("#search p")).to_contain_text("No section")

    page.goto((site / "glossary.html").as_uri())
    page.locator("tr:has(strong:text-is('bagging')) a").first.click()
    expect(page.locator(":target")).to_have_text("Bagging")
    expect(page.locator(":target")).to_be_in_viewport()


def test_a_visitor_lands_in_chinese_and_switches_without_losing_the_place(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("button", name="播放").click()
    page.get_by_text("开始第 1 课").click()
    page.locator("#stub-1-2").evaluate("(cell) => cell.scrollIntoView()")
    page.get_by_role("link", name="English").click()
    expect(page).to_have_title("1 · Ten points · Learn AdaBoost")
    expect(page.locator(".adaboost-player:not([data-scene]), details[open]")).to_have_count(0)
    expect(page.locator("#stub-1-2")).to_be_in_viewport()
    page.get_by_role("link", name="Learn AdaBoost").click()
    expect(page.get_by_text("Start lesson 1")).to_be_visible()
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url((site / "zh" / "home.html").as_uri())


def test_chinese_is_found_without_spaces_and_through_an_input_method(page, site):
    page.goto((site / "index.html").as_uri())
    page.get_by_role("button", name="搜索").click()
    box, hits = page.get_by_role("searchbox"), page.locator("#search li")
    for words, found in [
        ("规范化因子", "规范化因子"),
        ("什么是Ｂａｇｇｉｎｇ？", "Bagging"),
        ("怎么更新权重", "更新权值"),
        ("噪声的标记", "标记"),
    ]:
        box.fill(words)
        expect(hits.first).to_contain_text(found)
    expect(hits.locator("mark").first).to_have_text(re.compile("标记|噪声"))
    box.fill("")
    send = page.context.new_cdp_session(page).send
    send("Input.imeSetComposition", {"text": "xue'xi", "selectionStart": 6, "selectionEnd": 6})
    expect(page.locator("#search p")).to_be_empty()
    send("Input.insertText", {"text": "学习率"})
    expect(hits.first).to_contain_text("学习率")
    box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229, "bubbles": True})
    expect(box).to_be_visible()
    box.press("Enter")
    expect(box).to_be_hidden()
