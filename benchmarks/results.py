"""The Results page and each export: python -m benchmarks results"""

import time
from collections import defaultdict
from functools import partial
from statistics import median

from playwright.sync_api import Browser, Page

from tests import servers
from tests.chromium import chromium

from . import browser, files, report, tutorial

LONG = (100_000, 20)
SHAPES = [(1_000, 3), LONG, (60, 7_000)]
IN_VIEW, ALL = "Upload to the results in view", "Upload to all four charts"
FIGURES = {"SVG": "Save “Biplot” as SVG", "PNG": "Save “Biplot” as PNG"}
FILES = ("Excel workbook", "Tables and methods in LaTeX", "Download the report", "R script")
Waits = defaultdict[tuple[str, tuple[int, int]], list[float]]


def saving(page: Page, label: str) -> float:
    """From the press to the file on the disk."""
    button = page.get_by_role("button", name=label, exact=True).first
    button.hover()
    started = time.perf_counter()
    with page.expect_download() as download:
        button.click()
    download.value.path()
    return time.perf_counter() - started


def visit_ours(started: Browser, waits: Waits) -> None:
    with servers.ours() as server, browser.tab(started) as page:
        browser.first_chart(page, f"{server.url}/results?sample=foods")
        browser.upload(page, files.csv(*SHAPES[0]))  # as the baseline, it has read one file before
        for shape in SHAPES:
            waits[ALL, shape].append(browser.upload(page, files.csv(*shape)).seconds)
            in_view = browser.upload(page, files.csv(*shape), "chartsInView")
            waits[IN_VIEW, shape].append(in_view.seconds)
            scaling = browser.timed(page, partial(browser.flip, page, "scale"), "chartsInView")
            waits["Switching the scaling", shape].append(scaling.seconds)
            for kind, label in FIGURES.items():
                waits[f"The biplot as {kind}", shape].append(saving(page, label))
            page.get_by_role("link", name="Report and other files").click()
            page.get_by_role("textbox", name="Your notes").wait_for()
            for label in FILES:
                waits[label, shape].append(saving(page, label))
            browser.timed(page, page.get_by_role("link", name="Figures and tables").click)


def visit_tutorial(started: Browser) -> float:
    with tutorial.server() as server, browser.tab(started) as page:
        page.goto(server.url)
        browser.upload(page, files.csv(*SHAPES[0]))
        return browser.upload(page, files.csv(*LONG)).seconds


def measure(repeats: int = 3) -> report.Headlines:
    waits: Waits = defaultdict(list)
    baseline = []
    with chromium() as started:
        for _ in range(repeats):
            visit_ours(started, waits)
            baseline.append(visit_tutorial(started))
    rows = [
        [name, *(report.duration(median(waits[name, shape])) for shape in SHAPES)]
        for name in dict.fromkeys(name for name, shape in waits)
    ]
    theirs = median(baseline)
    report.table(
        f"The Results page, medians of {repeats}. From upload to chart on {files.shape(*LONG)}, "
        f"the baseline takes {report.duration(theirs)}",
        ["Measure", *(files.shape(*shape) for shape in SHAPES)],
        rows,
    )
    return {f"{IN_VIEW}, {files.shape(*LONG)}": report.ratio(theirs, median(waits[IN_VIEW, LONG]))}
