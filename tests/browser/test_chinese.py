"""`adaboost-teach lab --lang zh`, as a learner meets it."""

import pytest
from playwright.sync_api import expect

from adaboost_teach import course

pytestmark = pytest.mark.exhaustive


def type_answer(lab, exercise, answer):
    cell = lab.go_to(lab.cell(f"stub-{exercise}"))
    lab.click(cell.locator(".cm-line").first, x=0.8)
    for _ in "...":
        lab.page.keyboard.press("Backspace")
    lab.page.keyboard.insert_text(answer)  # as an input method does
    lab.page.keyboard.press("Control+Enter")
    return cell.locator(".jp-OutputArea")


def test_jupyter_and_lesson_one_are_in_chinese_and_full_width_typing_is_understood(chinese_lab):
    lab, page = chinese_lab, chinese_lab.page
    lab.open(course.FIRST_LESSON)
    expect(page.locator("#jp-MainMenu")).to_contain_text("运行")
    expect(page.locator(".jp-NotebookPanel-toolbar:visible")).to_contain_text("幻灯片")
    lab.click(page.get_by_role("button", name="运行本课"))
    expect(page.locator(".adaboost-player[data-scene]")).to_have_count(6, timeout=60_000)
    expect(type_answer(lab, "1-1", '"９／１４"')).to_contain_text("正确")
    expect(type_answer(lab, "1-2", "np.log（3）")).to_contain_text("输入法")
    assert lab.errors == []


def test_a_link_finds_its_chinese_heading(chinese_lab):
    lab = chinese_lab
    lab.open("glossary.ipynb")
    lab.click(lab.page.locator("tr:visible", has_text="absolute loss").get_by_role("link"))
    expect(lab.page.get_by_role("heading", name="伪残差").first).to_be_in_viewport(timeout=30_000)


def test_a_chinese_notebook_is_chinese_in_an_english_jupyter(lab):
    lesson = course.fresh_copy(course.shipped("zh")[0].with_name(course.FIRST_LESSON))
    (lab.folder / "第一课.ipynb").write_bytes(course.as_bytes(lesson))
    lab.open("第一课.ipynb")
    expect(lab.page.get_by_role("button", name="运行本课")).to_be_visible()
    lab.run_all()
    expect(type_answer(lab, "1-1", "0.5")).to_contain_text("还不对")
