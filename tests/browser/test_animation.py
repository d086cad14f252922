"""The player: as a saved page with no kernel, and as `animate` in JupyterLab."""

import numpy as np
import pytest
from playwright.sync_api import expect

from adaboost_teach import AdaBoostClassifier, animate, datasets, labs
from tests.views.gallery import survey
from tools.jupyter_driver import watch_errors

ROOT = ".adaboost-player"


@pytest.fixture
def saved(browser, tmp_path):
    """Opens a widget's saved file, offline."""
    page = browser.new_page(viewport={"width": 1116, "height": 720}, offline=True, has_touch=True)
    errors = watch_errors(page)

    def show(view):
        view.save_html(path := tmp_path / "动画 1.html", replace=True)
        page.goto(path.as_uri())
        page.wait_for_selector(f"{ROOT}[data-scene]")
        return page.locator(ROOT)

    yield show
    page.close()
    assert errors == []


def texts(root, mark):
    return root.locator(f'[data-mark="{mark}"] text').all_text_contents()


def ringed(root, panel):
    rings = root.locator(f'[data-panel="{panel}"] .ab-ring')
    return rings.evaluate_all("rings => rings.map(ring => +ring.dataset.point)")


def bar_heights(root):
    bars = root.locator('[data-mark="weights"] rect')
    return np.array(bars.evaluate_all("bars => bars.map(bar => bar.height.baseVal.value)"))


def test_the_keys_walk_through_a_round(saved):
    root = saved(animate(*datasets.ten_points()))
    root.press("ArrowRight")
    root.press("ArrowRight")
    expect(root).to_have_attribute("data-step", "stump")
    assert texts(root, "error-labels")[2] == "3/10"
    assert ringed(root, "weights") == [6, 7, 8]
    root.get_by_role("button", name="normalise").click()
    expect(root).to_have_attribute("data-moving", "false")
    assert texts(root, "weight-labels") == ["1/14"] * 6 + ["1/6"] * 3 + ["1/14"]
    assert bar_heights(root)[6] / bar_heights(root)[0] == pytest.approx(14 / 6, rel=0.01)
    root.press("End")
    expect(root.locator(".ab-caption")).to_contain_text("0.7520 G₃(x)")
    assert ringed(root, "vote") == []


@pytest.mark.parametrize("motion, glides", [("no-preference", "true"), ("reduce", "false")])
def test_weights_glide_unless_motion_is_reduced(saved, motion, glides):
    root = saved(animate(*datasets.ten_points()))
    root.page.emulate_media(reduced_motion=motion)
    step = "root => (root.querySelector('[data-do=forward]').click(), root.dataset.moving)"
    assert root.evaluate(step) == glides


def test_the_plane_draws_weights_as_areas_and_gives_them_on_a_touch(saved):
    X, y = datasets.toy_plane()
    root = saved(animate(X, y))
    root.locator(".ab-scrubber").fill("1")
    dots = root.locator('[data-panel="learner"] .ab-point')
    widths = dots.evaluate_all("dots => dots.map(dot => dot.getBBox().width)")
    assert (widths[2] / widths[0]) ** 2 == pytest.approx(14 / 6, rel=0.03)
    box = dots.nth(2).bounding_box()
    root.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    margin = AdaBoostClassifier(n_estimators=2).fit(X, y).margins(X, y)[2]
    tip = root.locator('[data-panel="learner"] .ab-tip')
    expect(tip).to_have_text(f"class +1 weight 0.1667 margin {margin:.4g}")
    root.press("ArrowUp")
    expect(tip).to_contain_text("weight 0.07143")


def test_the_shading_under_each_point_is_the_models_prediction(saved):
    X, y = datasets.spirals(60)
    root = saved(animate(X, y, rounds=20))
    root.locator(".ab-scrubber").fill("19")
    under = root.locator('[data-panel="ensemble"]').evaluate(
        """panel => [...panel.querySelectorAll(".ab-point")].map((dot) => {
          const { x, y, width, height } = dot.getBBox();
          const middle = new DOMPoint(x + width / 2, y + height / 2);
          const patches = [...panel.querySelectorAll(".ab-fills path")];
          return patches.find((patch) => patch.isPointInFill(middle)).style.fill;
        })"""
    )
    drawn = np.where(np.array(under) == "var(--ab-1)", 1, -1)
    predicted = AdaBoostClassifier(n_estimators=20).fit(X, y).predict(X)
    assert (drawn != predicted).sum() <= 2  # a point can lie within a pixel of a threshold
    assert ringed(root, "ensemble") == np.flatnonzero(predicted != y).tolist()


def test_a_crowd_is_painted_and_follows_the_theme(saved):
    root = saved(animate(*datasets.moons(500), rounds=2))
    has_colour = """(rgb) => {
      const canvas = document.querySelector('[data-panel="ensemble"] canvas');
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((_, i) => i % 4 === 0 && rgb.every((v, k) => Math.abs(data[i + k] - v) < 3));
    }"""
    assert root.page.evaluate(has_colour, [0x00, 0x72, 0xB2])
    root.page.emulate_media(color_scheme="dark")
    root.page.wait_for_function(has_colour, arg=[0x56, 0xB4, 0xE9])


def test_play_runs_to_the_end_at_one_height(saved):
    root = saved(animate(*datasets.moons(40, noise=0.4), rounds=300))
    height = root.bounding_box()["height"]
    root.locator(".ab-scrubber").fill("290")
    root.get_by_role("button", name="Play").click()
    expect(root).to_have_attribute("data-round", "300")
    expect(root).to_have_attribute("data-playing", "false")
    assert root.bounding_box()["height"] == height


def test_labels_stay_text_and_fragments_share_a_page(saved):
    labels = ["<svg onload=ran=1>", "</script>甲 $x$"]
    view = animate([0, 1, 2, 3], np.array(labels)[[0, 1, 0, 1]])
    page = saved(view).page
    page.set_content(view.to_html() * 2)
    first, second = page.locator(ROOT).nth(0), page.locator(ROOT).nth(1)
    for label in labels:
        expect(second.locator(".ab-key").first).to_contain_text(label)
    first.press("ArrowRight")
    assert [root.get_attribute("data-frame") for root in (first, second)] == ["1", "0"]
    assert page.evaluate("window.ran") is None


def test_long_names_add_no_height_and_stay_apart(saved):
    X, y = survey()
    plain = saved(animate(X.to_numpy(), np.arange(60) % 6, 3)).bounding_box()["height"]
    root = saved(animate(X, y, 3))
    assert root.bounding_box()["height"] == pytest.approx(plain, abs=0.5)
    for ending in ("was fair?", "was fun?"):
        expect(root.locator(".ab-ticks").first).to_contain_text(ending)


def test_a_saved_page_shows_the_still_only_with_scripts_off(browser, saved):
    root = saved(animate(*datasets.ten_points()))
    assert root.page.locator("img").count() == 0
    with browser.new_page(java_script_enabled=False) as page:
        page.goto(root.page.url)
        assert page.locator("img").bounding_box()["width"] == 1100


def test_the_roc_point_follows_the_pointer_up_the_steep_part(saved):
    root = saved(labs.threshold(np.arange(40) >= 20, np.arange(40.0)))  # up first, then across
    point = root.locator('[data-panel="roc"] [data-mark="now"] .ab-point')
    box = root.locator('[data-mark="roc"] path').last.bounding_box()
    for share in (0.75, 0.5, 0.25):
        root.page.mouse.click(box["x"] + 4, y := box["y"] + share * box["height"])
        now = point.bounding_box()
        assert now["y"] + now["height"] / 2 == pytest.approx(y, abs=box["height"] / 40)


def test_a_phone_a_dark_page_and_the_full_screen(saved):
    root = saved(labs.playground())
    root.get_by_role("button", name="Full screen").click()
    root.page.wait_for_function("document.fullscreenElement?.matches('.adaboost-player')")
    root.get_by_role("button", name="Full screen").click()
    root.page.wait_for_function("!document.fullscreenElement")
    root.page.set_viewport_size({"width": 400, "height": 800})
    root.page.emulate_media(color_scheme="dark")
    expect(root).to_have_css("background-color", "rgb(17, 17, 17)")
    root.page.wait_for_function("document.documentElement.scrollWidth <= 400")
    assert root.locator('[data-panel="plane"]').bounding_box()["width"] > 350


@pytest.fixture(scope="module")
def notebook(lab):
    lab.run(
        "import ipywidgets\nfrom adaboost_teach import animate, datasets\n"
        "line = animate(*datasets.ten_points())\nline",
        "plane = animate(*datasets.moons(), rounds=20)\nplane",
        "plane",
        "slider = ipywidgets.IntSlider(1, 1, 20)\n"
        "link = ipywidgets.jslink((slider, 'value'), (plane, 'round'))",
    )
    expect(lab.page.locator(f"{ROOT}[data-scene]")).to_have_count(3, timeout=60_000)
    yield lab
    assert lab.errors == []


def test_the_switch_gives_the_books_numbers_in_place(notebook):
    root = notebook.page.locator(ROOT).first
    root.locator(".ab-scrubber").fill("17")
    expect(root.locator(".ab-caption")).to_contain_text("= 0.7520")
    bar, box = (
        root.locator('[data-mark="weights"] rect').first.element_handle(),
        root.bounding_box(),
    )
    root.get_by_role("button", name="Book's rounding").click()
    expect(root.locator(".ab-caption")).to_contain_text("0.1820) = 0.7514")
    assert texts(root, "weight-labels")[0] == "0.0455"
    assert bar.evaluate("bar => bar.isConnected")
    assert root.bounding_box()["height"] == box["height"] <= 542


def test_round_links_python_other_widgets_and_both_views(notebook):
    one, two = (notebook.page.locator(ROOT).nth(k) for k in (1, 2))
    one.locator(".ab-scrubber").fill("6")
    expect(two).to_have_attribute("data-round", "7")
    assert notebook.python("plane.round") == 7
    notebook.python("setattr(slider, 'value', 12)")
    expect(one).to_have_attribute("data-round", "12")
    two.locator(".ab-data select").select_option("circles")
    first = AdaBoostClassifier(n_estimators=12).fit(*datasets.circles())
    expect(one.locator(".ab-caption")).to_contain_text(f"α₁₂ = {first.alphas_[-1]:.4f}")


def test_keys_stay_in_the_widget(notebook):
    page, root = notebook.page, notebook.page.locator(ROOT).first
    root.locator(".ab-caption").click()
    active = "jupyterapp.shell.currentWidget.content.activeCellIndex"
    for key in ["Home", "ArrowDown", "ArrowRight"]:  # down would otherwise select the next cell
        page.keyboard.press(key)
    expect(root).to_have_attribute("data-frame", "1")
    assert page.evaluate(active) == 0


def test_running_a_cell_again_stops_the_old_player(notebook):
    page, root = notebook.page, notebook.page.locator(ROOT).first
    root.get_by_role("button", name="Play").click()
    old = root.element_handle()
    page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
    notebook.command("notebook:run-cell")
    page.wait_for_function("old => !old.parentNode && old.dataset.playing === 'false'", arg=old)
    expect(page.locator(f"{ROOT}[data-scene]")).to_have_count(3)
