"""A hall of visitors, each acting every 2 s: python -m benchmarks.load --visitors 50 100 200"""

import argparse
import asyncio
import random
import re
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress

from datasets import SAMPLES
from tests import servers
from tests.servers import Server
from ui.lesson import outline

from . import client, files, report, tutorial
from .client import Client

PACE = 2.0
"""Seconds from one action of a visitor to the next."""
SMALL_TABLE, HUGE_TABLE = (344, 4), (1_000_000, 20)
BYSTANDERS = 30


async def wander(visitor: Client) -> float:
    """One move through our app: Next, a scene from the outline, another sample, or any control."""
    main = visitor.page["parts"]["main"]
    controls = [
        *re.findall('<select data-field="(control:.*?)"(.*?)</select>', main),
        *re.findall('data-field="(control:[^"]*)"( min=".*?" max=".*?")', main),
        *re.findall('<button[^>]* data-act="(detail|tell|pick|control:[^" ]*) ?(.*?)"', main),
    ]
    (move,) = random.choices(["next", "outline", "sample", "control"], weights=[3, 1, 1, 5])
    if move == "next" and 'id="next" disabled' not in visitor.html:
        return await visitor.report("walk", 1)
    if move == "sample":
        return await visitor.report("sample", random.choice(list(SAMPLES)))
    if move == "control" and controls:
        name, rest = random.choice(controls)
        if bounds := re.match(' min="(.*?)" max="(.*?)"', rest):
            rest = str(random.randint(int(bounds[1]), int(bounds[2])))
        return await visitor.report(
            name, random.choice(re.findall('value="(.*?)"', rest) or [rest])
        )
    return await visitor.report("go", str(random.choice(list(outline.SCENES))))


async def slide(visitor: Client) -> float:
    """The baseline's one control."""
    slider = visitor.widgets["k"][1]
    return await visitor.set("k", random.randint(int(slider.min), int(slider.max)))


async def keep_acting(
    visitors: list[Client], act: Callable[[Client], Awaitable[float]], until: Awaitable[object]
) -> list[float]:
    """The waits, when everyone acts once in each `PACE`, or as soon as they are answered."""
    waits, over = [], asyncio.Event()

    async def keep_on(visitor: Client) -> None:
        await asyncio.sleep(random.uniform(0, PACE))
        while not over.is_set():
            due = time.monotonic() + PACE
            waits.append(await act(visitor))
            with suppress(TimeoutError):
                await asyncio.wait_for(over.wait(), due - time.monotonic())

    async with asyncio.TaskGroup() as group:
        for visitor in visitors:
            group.create_task(keep_on(visitor))
        await until
        over.set()
    if errors := Counter(error for visitor in visitors for error in visitor.errors):
        raise RuntimeError(f"Pages showed errors: {errors}")
    return waits


async def hall(server: Server, count: int, seconds: float, ours: bool) -> list[float]:
    """The p50 and p95 of the waits, and the cores that the server used."""
    async with client.visits(server.url, count) as visitors:
        for visitor in [] if ours else visitors:
            await visitor.upload_to_tutorial(files.csv(*SMALL_TABLE))
        started, used = time.monotonic(), server.processor_seconds()
        act = wander if ours else slide
        waits = await keep_acting(visitors, act, until=asyncio.sleep(seconds))
        cores = (server.processor_seconds() - used) / (time.monotonic() - started)
    return [report.percentile(waits, 50), report.percentile(waits, 95), cores]


async def disturb(url: str, huge: files.File, seconds: float, uploads: int) -> list[float]:
    """The others' p95 in calm, and while one visitor uploads."""

    async def upload() -> None:
        async with client.visit(url) as visitor:
            for _ in range(uploads):
                await visitor.upload(huge)

    async with client.visits(url, BYSTANDERS) as visitors:
        await keep_acting(visitors, wander, asyncio.sleep(seconds / 2))  # to warm up
        calm = await keep_acting(visitors, wander, asyncio.sleep(seconds))
        disturbed = await keep_acting(visitors, wander, upload())
    return [report.percentile(waits, 95) for waits in (calm, disturbed)]


def halls(counts: Sequence[int], seconds: float) -> str:
    with tutorial.server(**tutorial.our_settings()) as server:
        theirs = asyncio.run(hall(server, counts[0], seconds, ours=False))
    sides = {f"Baseline, {counts[0]}": theirs}
    for count in counts:
        with servers.ours() as server:
            sides[str(count)] = asyncio.run(hall(server, count, seconds, ours=True))
    rows = [
        [name, *map(report.duration, (p50, p95)), report.ratio(theirs[1], p95), f"{cores:.2f}"]
        for name, (p50, p95, cores) in sides.items()
    ]
    report.table(
        f"Visitors who each act every {PACE:g} s, for {seconds:g} s",
        ["Visitors", "p50", "p95", "The baseline's p95 over this", "Cores used"],
        rows,
    )
    each = "; ".join(f"{name}: p95 {p95} ({ratio})" for name, _, p95, ratio, _ in rows[1:])
    return f"{each}, against the baseline with {counts[0]}"


def measure(repeats: int = 3) -> report.Headlines:
    visitors, huge = halls([100, 200, 300], 5 * repeats), files.csv(*HUGE_TABLE)
    with servers.ours() as server:
        calm, disturbed = asyncio.run(disturb(server.url, huge, 3 * repeats, repeats))
    during, before, ratio = report.durations(disturbed, calm)
    report.table(
        f"The p95 of {BYSTANDERS} visitors while another uploads {report.size(len(huge.content))}",
        ["Uploads", "Before", "During", "Ratio"],
        [[repeats, before, during, ratio]],
    )
    return {
        "Visitors a process": visitors,
        "Others' p95 while one visitor uploads 158 MB": f"{ratio} their p95 before",
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, nargs="+", default=[100])
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    halls(arguments.visitors, arguments.seconds)
