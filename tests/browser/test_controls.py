"""Every control of every widget, by a click at its place and by keys, in a notebook and on a slide.

After each, one key press must move one step, and no cell may have changed.
"""

from contextlib import nullcontext

import pytest
from playwright.sync_api import expect

from adaboost_teach import labs
from tests.browser.deck import presenting

START = """from adaboost_teach import AdaBoostClassifier, Tree, animate, datasets, labs
X, y = datasets.moons(40, noise=0.4)
model = AdaBoostClassifier(Tree(2), 5).fit(X, y)"""
WIDGETS = {
    "line": "animate(*datasets.ten_points())",
    "plane": "animate(X, y, 5)",
    "table": "animate(*datasets.job_applicants(named=True), resample=True)",
    "alpha": "labs.alpha()",
    "bagging_vs_boosting": "labs.bagging_vs_boosting(rounds=5)",
    "margins": "labs.margins(model, X, y)",
    "playground": "labs.playground(rounds=5)",
    "race": "labs.race(rounds=5)",
    "regression": "labs.regression(rounds=5)",
    "threshold": "labs.threshold(y, model.decision_function(X))",
    "trees": "labs.trees(model, X, y)",
    "weak_learner": "labs.weak_learner()",
    "your_data": "labs.your_data()",
}
CONTROLS = "button, select, input:is([type=range], [type=checkbox]), [role=slider]"
ON_TOP = """(control) => {
  const { x, y, width, height } = control.getBoundingClientRect();
  return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
STATE = """(control) => JSON.stringify([control.value, control.checked, control.ariaValueNow,
  control.classList.contains("mod-active"), { ...control.closest(".adaboost-player")?.dataset, moving: 0 }])"""


def test_no_lab_is_left_out():
    assert set(labs.__all__) <= set(WIDGETS)


class Hands:
    """Works one widget, which is the second of three cells."""

    def __init__(self, lab, deck):
        self.lab, self.deck, self.keys = lab, deck, lab.page.keyboard
        self.area = (deck.root if deck else lab.go_to(1)).locator(".jp-OutputArea-output")
        self.player = self.area.locator(".adaboost-player[data-scene]")

    def settle(self):
        self.lab.python("0")  # behind whatever the control asked of the kernel
        self.lab.page.wait_for_timeout(60)

    def changes(self, control, act):
        before = control.evaluate(STATE)
        act()
        self.lab.page.wait_for_function(
            f"([c, was]) => ({STATE})(c) !== was", arg=[control, before], timeout=10_000
        )
        self.settle()

    def find(self, k):
        self.area.locator("[data-scene], .ab-upload button").first.wait_for()
        return self.area.locator(CONTROLS).nth(k)

    def make_way(self, control):
        """Leave the frame where this control has something to do."""
        if control.evaluate("c => Boolean(c.closest('.ab-bar'))"):
            last = control.evaluate("c => c.dataset.do === 'back' || c === c.parentNode.firstChild")
            self.player.press("End" if last else "Home")
        elif control.evaluate("c => c.matches('.ab-commit')"):
            self.player.press("Home")
            while "would get" not in self.player.locator(".ab-caption").inner_text():
                self.player.press("ArrowRight")

    def click(self, control):
        self.make_way(control)
        control.scroll_into_view_if_needed()
        control.wait_for_element_state("stable")
        assert control.evaluate(ON_TOP)
        kind = control.evaluate("c => c.role ?? c.localName")
        if kind == "select":  # its list is a window of its own, which only keys can reach
            self.lab.click(control)
            self.changes(
                control, lambda: [self.keys.press(k) for k in (self.way(control), "Enter")]
            )
        elif kind == "slider":
            track = control.evaluate_handle("c => c.closest('.noUi-base')").as_element()
            self.changes(control, lambda: self.lab.click(track, 0.3 if self.high(control) else 0.7))
        elif not self.chosen(control):
            self.changes(control, lambda: self.lab.click(control))

    def press(self, control):
        self.make_way(control)
        control.focus()
        self.keys.press("Tab")
        self.keys.press("Shift+Tab")
        assert control.evaluate("c => c === document.activeElement")
        kind = control.evaluate("c => c.role ?? c.type")
        for key in "xm":  # the notebook would cut the cell, or turn it into Markdown
            self.keys.press(key)
        self.settle()
        if not self.chosen(control):
            keys = {"select-one": self.way, "slider": self.way, "range": lambda _: "ArrowRight"}
            self.changes(
                control, lambda: self.keys.press(keys.get(kind, lambda _: "Space")(control))
            )

    def high(self, control):
        return control.evaluate("c => c.ariaValueNow > c.ariaValueMax / 2")

    def way(self, control):
        down = "c => c.options ? c.selectedIndex < c.length - 1 : c.ariaValueNow > 0"
        return "ArrowDown" if control.evaluate(down) else "ArrowUp"

    def chosen(self, control):
        return control.evaluate("c => c.matches('.mod-active')")

    def one_press_is_one_step(self, control, escape):
        if not self.deck:
            self.keys.press("Escape")
            self.keys.press("ArrowDown")
            assert self.lab.active() == 2
            self.lab.go_to(1)
            return
        in_bar = control.evaluate("c => Boolean(c.closest('.ab-bar'))")
        if in_bar:
            self.player.press("Home")
            self.deck.turn("ArrowRight", 0)
            expect(self.player).to_have_attribute("data-frame", "1")
        if escape:
            self.deck.turn("Escape", 0)
        self.deck.turn("PageDown" if in_bar and not escape else "ArrowRight", +1)
        self.deck.turn("PageUp", -1)


@pytest.mark.exhaustive
@pytest.mark.parametrize("place", ["notebook", "slide"])
@pytest.mark.parametrize("name", WIDGETS)
def test_each_control(lab, name, place):
    lab.run(START, WIDGETS[name], "1 + 1", slides=True)
    before = lab.sources()
    with presenting(lab, 1) if place == "slide" else nullcontext() as deck:
        hands, used = Hands(lab, deck), 0
        hands.find(0)
        # The bar comes first: a setting may leave a single frame, and so nothing for it to do.
        for k in reversed(range(hands.area.locator(CONTROLS).count())):
            for use in (hands.click, hands.press):
                control = hands.find(k).element_handle()
                special = "c => c.dataset.do === 'full' || Boolean(c.closest('.ab-upload'))"
                if control.is_disabled() or not control.is_visible() or control.evaluate(special):
                    continue
                if control.evaluate("c => c.role === 'slider' && Boolean(c.closest('[disabled]'))"):
                    continue
                print(
                    use.__name__, control.evaluate("c => c.outerHTML.slice(0, 150)")
                )  # if it fails
                use(control)
                hands.one_press_is_one_step(control, escape=use == hands.press)
                used += 1
        assert used >= 6
    assert lab.sources() == before and lab.errors == []


@pytest.mark.parametrize("place", ["notebook", "slide"])
def test_full_screen_keeps_the_keys_and_gives_them_back(lab, place):
    lab.run(START, WIDGETS["line"], "1 + 1", slides=True)
    with presenting(lab, 1) if place == "slide" else nullcontext() as deck:
        hands = Hands(lab, deck)
        button = hands.player.get_by_role("button", name="Full screen")
        lab.click(button)
        lab.page.wait_for_function("document.fullscreenElement")
        hands.keys.press("ArrowRight")
        expect(hands.player).to_have_attribute("data-frame", "1")
        hands.keys.press("Enter")
        lab.page.wait_for_function("!document.fullscreenElement")
        hands.one_press_is_one_step(button, escape=True)


def test_after_a_click_on_a_picture_the_notebook_still_saves_and_goes_on(lab):
    lab.run(START, "toy = labs.playground('empty')\ntoy", "1 + 1")
    hands = Hands(lab, None)
    hands.changes(
        hands.player.element_handle(), lambda: lab.click(hands.player.locator(".ab-plot").first)
    )
    hands.keys.press("Control+s")
    lab.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    lab.python("(first := toy) and 0")
    hands.keys.press("Shift+Enter")
    lab.page.wait_for_function("jupyterapp.shell.currentWidget.content.activeCellIndex === 2")
    assert lab.python("len(first.y)") == 1


def test_a_widget_that_was_slow_to_start_still_hears_from_python(lab):
    """Anywidget gives a widget two seconds. Here it gives none, as on a very busy machine."""
    lab.page.evaluate(
        """() => {
          const usual = (AbortSignal.usual = AbortSignal.timeout);
          AbortSignal.timeout = (ms) => usual.call(AbortSignal, ms === 2000 ? 0 : ms);
        }"""
    )
    try:
        lab.run(
            "from adaboost_teach import labs, set_language\nset_language('zh')\n"
            "view = labs.playground(rounds=5)\ndisplay(view)\nview.controls['rounds'].value = 3"
        )
        root = lab.page.locator(".adaboost-player[data-scene]")
        expect(root).to_have_attribute("data-rounds", "3")
    finally:
        lab.page.evaluate("() => { AbortSignal.timeout = AbortSignal.usual }")
    assert any("Failed to initialize model" in error for error in lab.errors)
    root.locator(".ab-data select").select_option("空白")
    expect(root.locator(".ab-caption")).to_contain_text("还没有样本点")
    expect(root).to_have_attribute("lang", "zh-CN")
    expect(root.get_by_role("button", name="播放")).to_be_visible()
    lab.errors.clear()
