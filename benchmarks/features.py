"""The lab's features through the library, a page and the command: python -m benchmarks.features"""

import asyncio
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import pyreadstat

import datasets
from pca_core import Analysis, analyze, interpretation, svd
from tests import servers

from . import client, files, given_matrix, report, yields
from .files import File

SHAPES = [(1_000, 3), (100_000, 20)]
LOG, ASIDE, SVD, PUBLISH, SAV = "Logarithms", "Rows set aside", "SVD", "Publish", "A .sav file"
VARIMAX, UNUSUAL, VERSUS, LAB = "Varimax", "Unusual rows", "Against a column", "Lab to fill in"
COMMAND = [sys.executable, "-c", "from ui.serving.command import main; main()"]


def fresh_files(shape: tuple[int, int], folder: Path) -> tuple[File, File]:
    table = files.table(*shape).abs() + 1  # so that every column has logarithms
    pyreadstat.write_sav(table, folder / "table.sav")
    return files.as_csv(table), File("table.sav", (folder / "table.sav").read_bytes())


def library(csv: File, sav: File) -> dict[str, float]:
    """Each from the file's bytes to its result."""

    def analysed(file: File, log: bool = False, aside: bool = False) -> Analysis:
        logged, set_aside = ["x0", "x1"] * log, [3, 17] * aside
        data = datasets.load(file.content, file.name, log=logged, set_aside=set_aside)
        result = analyze(data.matrix)
        if aside:
            result.project(data.aside)
        return result

    runs: dict[str, Callable[[], object]] = {
        LOG: partial(analysed, csv, log=True),
        ASIDE: partial(analysed, csv, aside=True),
        SVD: lambda: svd.decompose(analysed(csv)),
        SAV: partial(analysed, sav),
    }
    return dict(zip(runs, report.median_times(*runs.values(), repeats=1), strict=True))


async def page(url: str, csv: File, sav: File) -> dict[str, float]:
    """Each from the click to the end of the server's answer, without a browser's drawing."""
    async with client.visit(url) as visitor:
        await visitor.open(query="sample=foods")
        times = {SAV: await visitor.upload(sav)}
        await visitor.upload(csv)
        times[SVD] = await visitor.report("go", "projection/svd")
        await visitor.open("standardization", "sample=upload&scene=shapes")
        times[LOG] = await visitor.report("control:log-all")
        visitor.check(csv, "as log₁₀")
        await visitor.open("interpretation", "sample=upload&scene=aside")
        times[ASIDE] = await visitor.report("control:aside-row", "17")
        visitor.check(csv, "1 set aside")
        await visitor.open("teach", "sample=upload&scene=assignment")
        started = time.perf_counter()
        await visitor.download("lesson.html")
        return times | {PUBLISH: time.perf_counter() - started}


def with_groups(shape: tuple[int, int]) -> File:
    table = files.table(*shape)
    return files.as_csv(table.assign(kind=["north", "south"] * (len(table) // 2)), "groups.csv")


def courses_library(file: File) -> dict[str, float]:
    """Each from the file's bytes to its result, with three components."""

    def analysed() -> Analysis:
        return analyze(datasets.load(file.content, file.name).matrix)

    def versus() -> object:
        data = datasets.load(file.content, file.name)
        codes = data.table["kind"].factorize()[0]
        return interpretation.with_groups(analyze(data.matrix).scores[:, :3], codes)

    runs: dict[str, Callable[[], object]] = {
        VARIMAX: lambda: interpretation.varimax(analysed(), 3),
        UNUSUAL: lambda: interpretation.unusual_rows(analysed(), 3),
        VERSUS: versus,
    }
    return dict(zip(runs, report.median_times(*runs.values(), repeats=1), strict=True))


async def courses_page(url: str, file: File) -> dict[str, float]:
    """The two scenes, the section of the results, and the notebook's download."""
    async with client.visit(url) as visitor:
        await visitor.open(query="sample=foods")
        await visitor.upload(file)
        await visitor.open("results", "sample=upload&k=3")
        times = {VERSUS: await visitor.report("control:versus", "=kind")}
        visitor.check(file, "η²")
        times[VARIMAX] = await visitor.report("go", "interpretation/varimax")
        visitor.check(file, "RC3")
        times[UNUSUAL] = await visitor.report("go", "interpretation/unusual")
        visitor.check(file, "limit of T²")
        await visitor.report("go", "interpretation/take-home")
        started = time.perf_counter()
        await visitor.download("pca-lab.ipynb")
        return times | {LAB: time.perf_counter() - started}


def command(file: File, folder: Path, *options: str) -> float:
    """`pca-steps publish`, from the start of the process to its end."""
    arguments = ["publish", str(file.saved_in(folder)), "-o", str(folder / "lesson.html")]
    started = time.perf_counter()
    subprocess.run(
        [*COMMAND, *arguments, *options], cwd=servers.ROOT, check=True, capture_output=True
    )
    return time.perf_counter() - started


def measure(repeats: int = 3) -> report.Headlines:
    times: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    with servers.ours() as server, TemporaryDirectory() as name:
        for shape in SHAPES * repeats:
            csv, sav = fresh_files(shape, folder := Path(name))
            ways = {
                "Library": library(csv, sav) | courses_library(grouped := with_groups(shape)),
                "Page": asyncio.run(page(server.url, csv, sav))
                | asyncio.run(courses_page(server.url, grouped)),
                "Command": {PUBLISH: command(csv, folder), SAV: command(sav, folder)},
            }
            for way, waits in ways.items():
                for feature, seconds in waits.items():
                    times[feature, f"{way}, {files.shape(*shape)}"].append(seconds)
        given_matrix.measure(server.url, Path(name), repeats)
        yields.measure(server.url, Path(name), repeats, command)
    columns = [f"{way}, {files.shape(*shape)}" for way in ways for shape in SHAPES]
    cells = {key: report.duration(median(waits)) for key, waits in times.items()}
    rows = [
        [feature, *(cells.get((feature, column), "") for column in columns)]
        for feature in (LOG, ASIDE, SVD, VARIMAX, UNUSUAL, VERSUS, LAB, PUBLISH, SAV)
    ]
    report.table(f"The lab's features, medians of {repeats}", ["Feature", *columns], rows)
    return {}


if __name__ == "__main__":
    measure()
