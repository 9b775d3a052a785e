"""Saving an analysis and opening it again: python -m benchmarks.saving"""

import asyncio
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests import servers

from . import client, files, report
from .features import COMMAND
from .files import File

SHAPES = [(1_000, 3), (100_000, 20), (60, 7_000)]


async def to_results(url: str, file: File, table: File) -> tuple[float, float, File]:
    """Seconds from a new visitor's upload to Results, seconds for "Save", and what it gives."""
    name = Path(table.name).with_suffix(".pca").name
    async with client.visit(url) as visitor:
        await visitor.open("results")
        started = time.perf_counter()
        await visitor.request(
            "PUT", "/tab/upload", data=file.content, headers={"X-Name": file.name}
        )
        await visitor.report("wake")
        shown = time.perf_counter()
        visitor.check(table, "Methods")
        saved = File(name, await visitor.download(name))
        return shown - started, time.perf_counter() - shown, saved


async def first_page(url: str, table: File) -> None:
    async with client.visit(url) as visitor:
        await visitor.open("results")
        visitor.check(table, "Methods")


def command(file: File, table: File, folder: Path) -> float:
    """From the start of `pca-steps FILE` until it has sent Results."""
    port = servers.free_port()
    words = [*COMMAND, str(file.saved_in(folder)), f"--port={port}"]
    started = time.perf_counter()
    with servers.running(words, port, servers.ROOT) as server:
        asyncio.run(first_page(server.url, table))
        return time.perf_counter() - started


def measure(repeats: int = 3) -> report.Headlines:
    times: defaultdict[tuple[int, int], list[list[float]]] = defaultdict(list)
    sizes = {}
    with servers.ours() as server, TemporaryDirectory() as folder:
        asyncio.run(to_results(server.url, warm := files.csv(20, 3), warm))
        for shape in SHAPES * repeats:
            table = files.csv(*shape)
            uploading, saving, saved = asyncio.run(to_results(server.url, table, table))
            reopening = asyncio.run(to_results(server.url, saved, table))[0]
            starts = [command(file, table, Path(folder)) for file in (table, saved)]
            times[shape].append([saving, uploading, reopening, *starts])
            sizes[shape] = [report.size(len(file.content)) for file in (table, saved)]
    rows = [
        [files.shape(*shape), *sizes[shape]]
        + [report.duration(median(waits)) for waits in zip(*times[shape], strict=True)]
        for shape in SHAPES
    ]
    header = ["Table", "CSV", ".pca", "Save", "Page, CSV", "Page, .pca"]
    header += ["Command, CSV", "Command, .pca"]
    report.table(f"Saving and reopening, medians of {repeats}", header, rows)
    return {}


if __name__ == "__main__":
    measure()
