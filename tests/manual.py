"""Running the examples on a page of the manual."""

import doctest
import re
import shlex
from pathlib import Path

from adaboost_teach import course
from adaboost_teach.cli import main


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def commands(page):
    lines = [line for block in blocks(page, "sh") for line in block.splitlines()]
    found = (re.search(r"adaboost-teach (.*)", line.partition(" #")[0]) for line in lines)
    return [shlex.split(match[1]) for match in found if match]


def run_examples(page):
    names = {}
    for block in blocks(page, "python"):
        if ">>>" not in block:
            exec(block, names)
            continue
        test = doctest.DocTestParser().get_doctest(block, names, "page", None, 0)
        assert not doctest.DocTestRunner().run(test, clear_globs=False).failed
        names = test.globs


def run_commands(page, monkeypatch):
    monkeypatch.setattr("jupyterlab.labapp.main", list)  # the browser tests start it
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    shipped = course.shipped  # and they build the whole site
    monkeypatch.setattr(course, "shipped", lambda code="en": shipped(code)[:2])
    assert commands(page)
    for words in commands(page):
        assert main(words) == 0, words
        for out in (words[k + 1] for k, word in enumerate(words) if word in ("--out", "--html")):
            assert Path(out, "index.html" if words[0] == "site" else "").exists(), words
