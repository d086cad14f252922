"""Run a lesson in JupyterLab and save screenshots of it from top to bottom, solutions unfolded.

python tools/look.py 01 FOLDER [zh]
"""

import sys
import tempfile
from pathlib import Path

from jupyter_driver import chromium, jupyter_lab

HEIGHT = 1800


def main(prefix, out, code="en"):
    out.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        chromium() as browser,
        jupyter_lab(browser, Path(scratch), code) as lab,
    ):
        lab.page.set_viewport_size({"width": 1200, "height": HEIGHT})
        lab.open(next(lab.folder.glob(f"{prefix}*.ipynb")).name)
        lab.run_all()
        lab.page.wait_for_timeout(2000)
        lab.page.evaluate(
            "document.querySelectorAll('.jp-Cell details').forEach(d => d.open = true)"
        )
        scroller = lab.page.locator(".jp-Notebook .jp-WindowedPanel-outer")
        for k, top in enumerate(range(0, scroller.evaluate("e => e.scrollHeight"), HEIGHT - 200)):
            scroller.evaluate("(e, top) => e.scrollTop = top", top)
            lab.page.wait_for_timeout(300)
            scroller.screenshot(path=out / f"{prefix}-{k:02}.png")
            print(out / f"{prefix}-{k:02}.png")
        print(*lab.errors, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), *sys.argv[3:])
