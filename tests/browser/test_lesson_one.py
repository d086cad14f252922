"""Lesson 1 as a learner meets it."""

import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect


def texts(player, mark):
    return player.locator(f'[data-mark="{mark}"] text').all_text_contents()


def test_jupyter_listens_on_loopback_and_wants_its_token(lab):
    address = lab.url.partition("?")[0]
    assert address.startswith(("http://localhost:", "http://127.0.0.1:"))
    with pytest.raises(urllib.error.HTTPError, match="403"):
        urllib.request.urlopen(f"{address}api/contents")


@pytest.mark.exhaustive
def test_stills_first_and_then_both_animations_step_by_step(lab):
    lab.open("01_ten_points.ipynb")
    expect(lab.page.locator(".jp-OutputArea img")).to_have_count(7)
    lab.run_all()
    expect(lab.page.locator(".adaboost-player")).to_have_count(6, timeout=60_000)
    line, plane = lab.page.locator(".adaboost-player").all()[-2:]
    lab.go_to(lab.cell('controls=["numbers"]'))

    def step_to(player, m, step=""):
        while (player.get_attribute("data-round"), player.get_attribute("data-step")) != (m, step):
            frame = player.get_attribute("data-frame")
            player.press("ArrowRight")
            expect(player).not_to_have_attribute("data-frame", frame)
        expect(player).not_to_have_attribute("data-moving", "true")

    def ringed(place):
        return [int(ring.get_attribute("data-point")) for ring in place.locator(".ab-ring").all()]

    step_to(line, "1", "stump")
    assert texts(line, "error-labels")[2::3] == ["3/10", "2/5", "3/10"]
    assert ringed(line.locator('[data-panel="weights"]')) == [6, 7, 8]
    step_to(line, "1", "normalise")
    assert texts(line, "weight-labels") == ["1/14"] * 6 + ["1/6"] * 3 + ["1/14"]
    heights = [
        bar.bounding_box()["height"] for bar in line.locator('[data-mark="weights"] rect').all()
    ]
    assert heights[6] / heights[0] == pytest.approx(14 / 6, rel=0.02)
    step_to(line, "3", "α")
    expect(line.locator(".ab-caption")).to_contain_text("0.7520")
    line.get_by_text("Book's rounding").click()
    expect(line.locator(".ab-caption")).to_contain_text("0.7514")
    step_to(line, "3", "vote")
    assert ringed(line.locator('[data-panel="vote"]')) == []

    lab.go_to(lab.cell("animate(X_plane"))
    for m, alpha, wrong in [("1", "0.4236", 3), ("2", "0.6496", 3), ("3", "0.9229", 0)]:
        step_to(plane, m)
        expect(plane.locator(".ab-caption")).to_contain_text(alpha)
        assert len(ringed(plane.locator('[data-panel="learner"]'))) == 3
        assert len(ringed(plane.locator('[data-panel="ensemble"]'))) == wrong
    assert lab.errors == []


def test_what_is_typed_after_a_double_click_is_the_written_answer(lab):
    lab.open("01_ten_points.ipynb")
    expected, k = lab.sources(), lab.cell("reply-1-6")
    for typed, answer in [("add x", "add x"), (" odd", "add x odd")]:  # d, d would delete a cell
        cell = lab.go_to(k)
        cell.locator("p").dblclick()
        expect(cell.locator(".cm-content")).to_be_focused()
        if typed != answer:
            lab.page.keyboard.press("End")
        lab.page.keyboard.type(typed)
        lab.page.keyboard.press("Shift+Enter")
        expected[k] = ["markdown", answer]
        assert lab.sources() == expected
