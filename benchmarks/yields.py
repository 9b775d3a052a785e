"""Changes from row to row, with their curves and scores over time. `features` prints this table."""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import pandas as pd

import datasets
from pca_core import analyze

from . import client, files, report
from .files import File

SHAPES = [(250, 10), (100_000, 20)]


def newest_first(rows: int, columns: int) -> File:
    names = [f"{column + 1} Yr" for column in range(columns)]
    table = pd.DataFrame(files.numbers(rows, columns), columns=names).round(3)
    table.insert(0, "Date", pd.date_range("1750-01-01", periods=rows).strftime("%m/%d/%Y"))
    return files.as_csv(table[::-1], "yields.csv")


def library(file: File) -> float:
    started = time.perf_counter()
    analyze(datasets.load(file.content, file.name, changes=True).matrix)
    return time.perf_counter() - started


async def page(url: str, file: File) -> float:
    """The switch on Results, until the server has sent the whole page anew."""
    async with client.visit(url) as visitor:
        await visitor.open(query="sample=foods")
        await visitor.upload(file)
        await visitor.open("results", "sample=upload")
        seconds = await visitor.report("control:changes", True)
        visitor.check(file, "later of its two dates")
        visitor.check(file, "Weights as curves")
        return seconds


def measure(url: str, folder: Path, repeats: int, publish: Callable[..., float]) -> None:
    def once(file: File) -> tuple[float, ...]:
        return library(file), asyncio.run(page(url, file)), publish(file, folder, "--changes")

    rows = []
    for shape in SHAPES:
        waits = zip(*(once(newest_first(*shape)) for _ in range(repeats)), strict=True)
        rows.append([files.shape(*shape), *(report.duration(median(each)) for each in waits)])
    header = ["Table", "Library", "Page", "Command"]
    report.table(f"Changes from row to row, medians of {repeats}", header, rows)
