"""How long a visitor waits for a chart, in Chromium: python -m benchmarks.charts"""

import compileall
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page

from tests import servers
from tests.chromium import chromium
from ui.lesson import outline

from . import browser, files, report, tutorial

SMALL = (1_000, 3)
LARGE = [(100_000, 20), (500_000, 20)]
COLD = "Cold start to first chart"
SLIDES = 5
COLUMN = partial(browser.choose_another, key="x")
# The scaling switch runs the whole PCA again; each of the others asks for a view not yet made.
CONTROLS: dict[str, Callable[[Page], None]] = {
    **dict.fromkeys(["cloud", "stages", "rectangles", "best-line", "turn"], COLUMN),
    "shares": partial(browser.flip, key="scale"),
    "how-many": browser.slide_ours,
}
Waits = defaultdict[str, list[float]]


def when_calm() -> float:
    """The time, once the browser has cleared away the last visit's chart of a large file."""
    time.sleep(3)
    return time.time()


def visit_tutorial(chromium: Browser, large: list[files.File], waits: Waits) -> None:
    small, launched = files.csv(*SMALL), when_calm()
    with tutorial.server() as server, browser.tab(chromium) as page:
        page.goto(server.url)
        waits[COLD].append(browser.upload(page, small).drawn - launched)  # it has no chart before
        for _ in range(SLIDES):
            waits["slider"].append(browser.timed(page, partial(browser.slide, page)).seconds)
        for file in large:
            waits[file.name].append(browser.upload(page, file).seconds)


def visit_ours(
    chromium: Browser, large: list[files.File], waits: Waits, clicks: dict[str, Waits]
) -> None:
    launched = when_calm()
    with servers.ours() as server, browser.tab(chromium) as page:
        waits[COLD].append(
            browser.first_chart(page, f"{server.url}/?sample=foods").drawn - launched
        )
        browser.upload(page, files.csv(*SMALL))
        walk(page, clicks)
        browser.first_chart(page, f"{server.url}/?sample=foods")
        for file in large:
            waits[file.name].append(browser.upload(page, file).seconds)


def walk(page: Page, clicks: dict[str, Waits]) -> None:
    """Next along the whole path, working a control on the way wherever `CONTROLS` has one."""
    browser.timed(page, page.get_by_role("link", name="The table").click, "scene")
    here, onward = page.locator(".outline [aria-current]"), page.locator("#next")
    while onward.is_enabled():
        wait = browser.timed(page, onward.click, "scene")
        step, scene = (here.get_attribute("data-act") or "").removeprefix("go ").split("/")
        title, label = outline.STEPS[step].title, here.inner_text()
        if page.locator(".chart, .canvas").count():
            clicks[title][f"Next to “{label}”"].append(wait.seconds)
        if control := CONTROLS.get(scene):
            wait = browser.timed(page, partial(control, page))
            clicks[title][f"A control on “{label}”"].append(wait.seconds)


def measure(repeats: int = 5) -> report.Headlines:
    theirs: Waits = defaultdict(list)
    ours: Waits = defaultdict(list)
    clicks: dict[str, Waits] = {step.title: defaultdict(list) for step in outline.STEPS.values()}
    for package in ("ui", "datasets", "pca_core"):  # as pip has done for the baseline's libraries
        compileall.compile_dir(servers.ROOT / package, quiet=1)
    with chromium() as started:
        for _ in range(repeats):
            large = [files.csv(*shape) for shape in LARGE]
            visit_tutorial(started, large, theirs)
            visit_ours(started, large, ours, clicks)

    slider, rows, typical, slowest = median(theirs["slider"]), [], [], []
    for title, waits in clicks.items():
        each = {name: median(times) for name, times in waits.items()}
        worst = max(each, key=each.__getitem__)
        typical.append(median(each.values()))
        slowest.append(each[worst])
        middle, last = (report.durations(slider, wait[-1])[1:] for wait in (typical, slowest))
        rows.append([title, len(each), *middle, *last, worst])
    report.table(
        f"Control or Next to painted chart on {files.shape(*SMALL)}, medians of {repeats}, "
        f"against the baseline's slider at {report.duration(slider)}",
        ["Page", "Clicks", "Median click", "Ratio", "Slowest click", "Ratio", "Which"],
        rows,
    )
    names = {COLD: COLD} | {
        file.name: f"Upload to chart, {files.shape(*shape)}"
        for file, shape in zip(large, LARGE, strict=True)
    }
    rows = [[names[at], *report.durations(median(theirs[at]), median(ours[at]))] for at in names]
    header = ["Measure", "Baseline", "pca-steps", "Ratio"]
    report.table(f"The first chart, medians of {repeats}", header, rows)
    return {
        "Control or Next to painted chart, 1,000 × 3, every page": (
            f"{report.ratio(slider, max(typical))} to {report.ratio(slider, min(typical))} "
            f"for a page's median click; {report.ratio(slider, max(slowest))} for the slowest"
        ),
        COLD: str(rows[0][-1]),
        "Upload to chart, 100,000 and 500,000 × 20": f"{rows[1][-1]}, {rows[2][-1]}",
    }


if __name__ == "__main__":
    measure()
