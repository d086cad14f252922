import os

import pytest

from tools import jupyter_driver


@pytest.fixture(scope="session")
def browser():
    if not jupyter_driver.CHROMIUM:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("browser tests need Chromium on PATH")
    with jupyter_driver.chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with jupyter_driver.jupyter_lab(browser, tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def chinese_lab(browser, tmp_path_factory):
    with jupyter_driver.jupyter_lab(browser, tmp_path_factory.mktemp("lab"), "zh") as lab:
        yield lab
