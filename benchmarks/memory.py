"""The server's resident memory, against its budget: python -m benchmarks.memory"""

import asyncio
import os
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from unittest.mock import patch

from tests import servers
from tests.servers import Server
from ui.lesson import outline
from ui.model.settings import CLASS_FILE, UPLOAD

from . import client, files, report

MB = 2**20
BUDGET = 300 * MB
SHAPES = [(1_500, 20), (100_000, 20), (500_000, 20)]
LESSON = [place for place, scene in outline.SCENES.items() if scene.card]
PATH = [place for place in LESSON if outline.SCENES[place].part == "path"]
SETTLING = 6
"""Seconds, in which the server's clock has tidied up once."""


async def walk(visitor: client.Client, query: str, places: list[outline.Place]) -> None:
    for place in places:
        await visitor.open(place.page, f"{query}&scene={place.scene}")
        address = visitor.page["address"]
        if visitor.errors or not all(setting in address for setting in query.split("&")):
            raise RuntimeError(f"{place} with {query} led to {address}. {visitor.errors}")


async def many_settings(server: Server) -> None:
    """One visitor tries 256 settings of the digits"""
    async with client.visit(server.url) as visitor:
        for row in range(1, 257):
            await walk(visitor, f"sample=digits&aside={row}", PATH[row % 12 :: 12])


async def large_class_file(server: Server) -> None:
    """20 students work at once on a class file of 100,000 × 20, each with other settings"""
    async with client.visits(server.url, 20) as students:
        await asyncio.gather(
            *(
                walk(student, f"sample={CLASS_FILE}&aside={row}", PATH[::2])
                for row, student in enumerate(students, 1)
            )
        )


async def small_uploads(server: Server) -> None:
    """30 visitors upload 240 kB each, and see every scene"""
    async with client.visits(server.url, 30) as visitors:
        await upload_and_walk(visitors, (1_500, 20))


async def upload_and_walk(visitors: list[client.Client], shape: tuple[int, int]) -> files.File:
    for visitor in visitors:
        await visitor.upload(file := files.csv(*shape))
        await walk(visitor, f"sample={UPLOAD}", LESSON)
    for visitor in visitors:  # none was given up to make room for another
        await visitor.report("wake")
        visitor.check(file)
    return file


async def warmed_up(server: Server) -> int:
    """The resident bytes once every scene's code has run."""
    async with client.visit(server.url) as visitor:
        await visitor.upload(files.csv(20, 4))
        await walk(visitor, f"sample={UPLOAD}", LESSON)
    return server.resident_bytes()


async def against_budget(
    server: Server, case: Callable[[Server], Awaitable[None]], before: int
) -> list[str]:
    """`before` is the size of a server with no file, as the class file is within the budget."""
    highest = await warmed_up(server)
    running = asyncio.ensure_future(case(server))
    while not running.done():
        highest = max(highest, server.resident_bytes())
        await asyncio.sleep(0.01)
    running.result()
    await asyncio.sleep(SETTLING)
    after = server.resident_bytes()
    if after - before > BUDGET:
        raise RuntimeError(f"{case.__doc__}: the server grew by {report.size(after - before)}.")
    sizes = highest - before, after - before
    return [str(case.__doc__), *(f"{size / MB:,.0f} MB" for size in sizes)]


async def per_upload(server: Server, shape: tuple[int, int], uploaders: int) -> list[str]:
    """The first upload is left out: it also pays for imports and for working space."""
    async with client.visits(server.url, 1 + uploaders) as visitors:
        levels = []
        for group in (visitors[:1], visitors[1:]):
            file = await upload_and_walk(group, shape)
            await asyncio.sleep(SETTLING)
            levels.append(server.resident_bytes())
    each = max(levels[1] - levels[0], 0) / uploaders
    return [files.shape(*shape), *map(report.size, (len(file.content), each))]


def measure(repeats: int = 3) -> report.Headlines:
    with servers.shared() as server:
        rows, before = [], asyncio.run(warmed_up(server))
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, PCA_STEPS_MEMORY_MB=str(BUDGET // MB)),
    ):
        class_file = str(files.csv(100_000, 20).saved_in(Path(folder)))
        cases = {many_settings: [], large_class_file: [class_file], small_uploads: []}
        for case, arguments in cases.items():
            with servers.shared(*arguments) as server:
                rows.append(asyncio.run(against_budget(server, case, before)))
    title = f"Growth from {before // MB} MB of resident memory, with a budget of {BUDGET // MB} MB"
    report.table(title, ["Case", "At the highest", "At the end"], rows)

    rows = []
    for shape in SHAPES:
        with servers.ours() as server:
            rows.append(asyncio.run(per_upload(server, shape, repeats)))
    title = f"Memory for each upload, over {repeats} visitors who see every scene and stay"
    report.table(title, ["Table", "File", "Memory for each"], rows)
    return {}


if __name__ == "__main__":
    measure()
