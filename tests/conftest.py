import os

import pytest
from hypothesis import settings

# Test workers already fill the cores, and so do the kernels that inherit this.
os.environ.setdefault("OMP_NUM_THREADS", "1")

settings.register_profile("course", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("course")


@pytest.fixture(autouse=True)
def english():
    """A test that runs a Chinese lesson's code must not leave the next one in Chinese."""
    from adaboost_teach.language import speaking

    with speaking("en"):
        yield


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """An empty folder, but for the table that the manual's examples name."""
    from adaboost_teach import datasets

    monkeypatch.chdir(tmp_path)
    X, y = datasets.penguins()
    X.join(y).to_csv("penguins.csv", index=False)
