"""The slide show, as a lecturer works it."""

from contextlib import contextmanager

from playwright.sync_api import expect


class Deck:
    def __init__(self, lab):
        self.page, self.root = lab.page, lab.page.locator(".ab-deck")

    @property
    def step(self):
        return int(self.root.get_attribute("data-step"))

    def turn(self, key, by):
        before = self.step
        self.page.keyboard.press(key)
        assert self.step == before + by, key


@contextmanager
def presenting(lab, number=0):
    """From cell `number`. Whatever is done meanwhile must change no cell."""
    before = lab.sources()
    lab.go_to(number)
    lab.click(
        lab.page.locator(".jp-NotebookPanel-toolbar:visible").locator(
            '[data-command="adaboost-teach:start-deck"]'
        )
    )
    deck = Deck(lab)
    expect(deck.root).to_be_focused()
    try:
        yield deck
    finally:
        lab.page.keyboard.press("Shift+Escape")
    expect(deck.root).to_have_count(0)
    assert lab.sources() == before
