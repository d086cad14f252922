"""A real JupyterLab, started by `adaboost-teach lab` and driven in Chromium."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "chrome"])), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
SETTINGS = {
    # The debugger logs an error if a notebook is closed as quickly as the tests close them.
    "config/labconfig/page_config.json": {
        "disabledExtensions": {"@jupyterlab/debugger-extension": True}
    },
}


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


def watch_errors(page):
    """A list that fills with the page's console errors and uncaught exceptions."""
    errors = []
    page.on("console", lambda m: m.type == "error" and errors.append(f"{m.text} {m.location}"))
    page.on("pageerror", lambda error: errors.append(str(error)))
    return errors


class Lab:
    """One JupyterLab page. `folder` holds the lessons; `errors` is cleared by `open`."""

    def __init__(self, page, folder, url):
        self.page, self.folder, self.url = page, folder, url
        self.errors = watch_errors(page)
        page.set_default_timeout(30_000)
        page.goto(url)
        page.wait_for_selector(".jp-NotebookPanel:visible")
        self.page.evaluate("jupyterapp.restored.then(() => jupyterapp.shell.collapseLeft())")
        self._wait_for_kernel()
        self.wait_for_cells()  # JupyterLab 4.6 logs an error if it is closed before that

    def command(self, name, **args):
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, args])

    def open(self, name):
        """Show one notebook of the folder, with a fresh kernel, and close the one before."""
        self.page.evaluate(
            """async () => {
              for (const panel of [...jupyterapp.shell.widgets("main")]) {
                if (!panel.context) continue;
                await panel.sessionContext?.shutdown();
                panel.context.model.dirty = false;
                panel.dispose();
              }
            }"""
        )
        self.errors.clear()
        self.command("docmanager:open", path=name)
        self._wait_for_kernel()
        self.wait_for_cells()

    def run_all(self):
        """Run every cell, and fail on the first traceback."""
        self.command("notebook:run-all-cells")
        self._wait_for_kernel()
        failures = self.page.locator('[data-mime-type="application/vnd.jupyter.stderr"]')
        assert failures.count() == 0, failures.first.inner_text()

    def run(self, *cells, slides=False):
        """Make a notebook of these code cells, perhaps a slide each, open it and run it."""
        name = f"scratch-{secrets.token_hex(4)}.ipynb"
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
        each = {"slideshow": {"slide_type": "slide"}} if slides else {}
        code = [nbformat.v4.new_code_cell(cell, metadata=each) for cell in cells]
        nbformat.write(nbformat.v4.new_notebook(cells=code, metadata=kernel), self.folder / name)
        self.open(name)
        self.run_all()

    def python(self, expression):
        """The value of an expression in the notebook's kernel. It must fit JSON."""
        reply = self.page.evaluate(
            """async (value) => {
              const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
              const request = { code: "", silent: true, user_expressions: { value } };
              return (await kernel.requestExecute(request).done).content.user_expressions.value;
            }""",
            f"__import__('json').dumps({expression}).encode().hex()",
        )
        assert reply["status"] == "ok", f"{reply['ename']}: {reply['evalue']}"
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def theme(self, name):
        """Switch to "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f'body[data-jp-theme-name="JupyterLab {name}"]', state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def cell(self, text):
        """The number of the first cell that holds this text, or has it as its id."""
        holds = "({ model }) => model.id === text || model.sharedModel.source.includes(text)"
        number = self.page.evaluate(f"text => {NOTEBOOK}.widgets.findIndex({holds})", text)
        assert number >= 0, f"no cell holds {text!r}"
        return number

    def go_to(self, number):
        """Select a cell and bring it on to the screen."""
        self.page.evaluate(
            f"k => {NOTEBOOK}.scrollToItem({NOTEBOOK}.activeCellIndex = k, 'center')",
            number,
        )
        return self.page.locator(f'.jp-Notebook .jp-Cell[data-windowed-list-index="{number}"]')

    def active(self):
        return self.page.evaluate(f"{NOTEBOOK}.activeCellIndex")

    def sources(self):
        """Each cell's type and text, to see that no key has changed the notebook."""
        cells = f"{NOTEBOOK}.model.sharedModel.cells"
        return self.page.evaluate(f"{cells}.map((cell) => [cell.cell_type, cell.source])")

    def click(self, locator, x=0.5):
        """With the mouse, at its place on the screen: whatever lies on top gets the click."""
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        self.page.mouse.click(box["x"] + x * box["width"], box["y"] + box["height"] / 2)

    def wait_for_cells(self):
        """JupyterLab adds the later cells to the page in its spare time."""
        self.page.wait_for_function(f"{NOTEBOOK}.widgets.every((cell) => !cell.isPlaceholder())")

    def _wait_for_kernel(self):
        self.page.wait_for_function(
            "jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )


@contextmanager
def jupyter_lab(browser, scratch: Path, code="en"):
    """Start JupyterLab on a copy of the lessons, with settings of its own under `scratch`."""
    for name, values in SETTINGS.items():
        path = scratch / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(values), encoding="utf-8")
    folder = scratch / "lessons"
    own = {
        "JUPYTERLAB_SETTINGS_DIR": "settings",
        "JUPYTER_RUNTIME_DIR": "runtime",
        "JUPYTER_CONFIG_DIR": "config",
    }
    options = ["--no-browser", "--expose-app-in-browser", "--port=0", f"--lang={code}"]
    with (scratch / "jupyter.log").open("wb") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "adaboost_teach", "lab", str(folder), *options],
            env=os.environ | {key: str(scratch / name) for key, name in own.items()},
            stdout=log,
            stderr=log,
        )
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    try:
        yield Lab(page, folder, _address(server, scratch))
    finally:
        page.close()
        server.terminate()
        server.wait()


def _address(server, scratch):
    for _ in range(1200):
        for path in scratch.glob("runtime/jpserver-*.json"):
            if (text := path.read_text(encoding="utf-8")).rstrip().endswith("}"):
                info = json.loads(text)
                return f"{info['url']}?token={info['token']}"
        if server.poll() is not None:
            break
        time.sleep(0.1)
    raise RuntimeError((scratch / "jupyter.log").read_text(encoding="utf-8"))
