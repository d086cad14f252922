"""Which tests run, and how two workers share them."""

import os

import pytest

DEALT_OUT = {"test_lessons.py", "test_controls.py"}  # too slow for one worker


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items, config):
    """A file stays with one worker, as a notebook's cells must."""
    for item in items:
        if item.path.parent.parent.name == "notebooks" and not item.path.name.startswith("01"):
            item.add_marker(pytest.mark.exhaustive)  # a translation runs the English code
    if not os.environ.get("EXHAUSTIVE"):
        config.hook.pytest_deselected(
            items=[i for i in items if i.get_closest_marker("exhaustive")]
        )
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]
    for item in items:
        if item.path.name not in DEALT_OUT:
            item.add_marker(pytest.mark.xdist_group(f"{item.path.parent.name}-{item.path.stem}"))
