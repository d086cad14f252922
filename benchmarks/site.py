"""How long a student waits on the live site, served on loopback to Chromium.

    python -m benchmarks.site [FOLDER]

Without a folder it first times building the site, in processor time. Each other time runs from the
student's action to the browser's next frame after the result. A cold visit has an empty cache.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tools.jupyter_driver import chromium
from tools.serving import served, visitor

# Types an answer and checks it, or moves a control, and gives the page's clock before and after.
ACT = """async ([selector, value]) => {
  const input = document.querySelector(selector), cell = input.closest(".cell");
  const player = cell.querySelector(".adaboost-player");
  const watched = player ? { attributeFilter: ["data-scene"] } : { childList: true };
  cell.scrollIntoView();
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  const done = new Promise((done) => new MutationObserver(done).observe(player ?? cell.querySelector(".shown"), watched));
  input.value = value;
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type));
  if (!player) cell.querySelector("[data-do=run]").click();
  await done;
  await new Promise(requestAnimationFrame);
  if (cell.querySelector("[data-status=error]")) throw new Error(cell.textContent);
  return [start, performance.now()];
}"""  # noqa: E501
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
CODE = """def new_weights(w, y, G, alpha):
    w = w * np.exp(-alpha * y * G) * {}
    return w / w.sum()
check("1.3", new_weights)"""
REPEATED = [
    ("A later verdict: a number", "01_ten_points", "#stub-1-2 input", ["1.0986", "2.197"]),
    ("A later verdict: a function", "01_ten_points", "#stub-1-3 textarea", map(CODE.format, "12")),
    ("A later verdict, in Chinese", "zh/01_ten_points", "#stub-1-2 input", ["1.0986", "2.197"]),
    ("The last verdict of revision", "revision", "#stub-R-40 input", "ab"),
    ("A practice verdict", "practice", "[aria-label=e]", ["1/8", "1/4"]),
    ("Playground refit, 200 points × 50 rounds", "labs", ".ab-learning_rate input", "46"),
]


def report(name, times):
    print(f"{name:45}{statistics.median(times):7.0f} ms   (slowest {max(times):.0f})")


def build(folder, *options):
    start = sum(os.times()[:4])
    command = [sys.executable, "-m", "adaboost_teach", "site", "--out", folder, *options]
    subprocess.run(command, check=True, capture_output=True)
    size = sum(path.stat().st_size for path in Path(folder).rglob("*"))
    name = " ".join(["site", *options])
    print(f"{name:45}{sum(os.times()[:4]) - start:7.1f} s    {size / 1e6:.0f} MB")


def first_verdict(page, server):
    page.goto(f"{server.url}01_ten_points.html")
    return page.evaluate(ACT, ["#stub-1-1 input", "9/14"])[1], page.evaluate(PAINTED)


def main(folder):
    with chromium() as browser, served(folder) as server:
        visits = []
        for _ in range(5):
            with visitor(browser, server) as context:
                page = context.new_page()
                visits.append([*first_verdict(page, server), first_verdict(page, server)[0]])
        cold, text, warm = zip(*visits, strict=True)
        report("The text, on a cold visit", text)
        report("The first verdict, on a cold visit", cold)
        report("The first verdict, on another visit", warm)
        page = visitor(browser, server).new_page()
        for name, address, selector, values in REPEATED:
            page.goto(f"{server.url}{address}.html")
            page.wait_for_selector("html[data-python=ready]")
            spans = [page.evaluate(ACT, [selector, value]) for value in list(values) * 8]
            report(name, [end - start for start, end in spans[1:]])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if not sys.argv[1:]:
            for options in ([], ["--live"], ["--live"]):  # the last finds Python compiled
                build(scratch, *options)
        main([*sys.argv, scratch][1])
