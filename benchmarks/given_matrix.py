"""A given correlation matrix, from its file to its eigenvectors. `features` prints this table."""

import asyncio
import time
from pathlib import Path
from statistics import median

import numpy as np
import pandas as pd

import datasets
from pca_core import analyze_matrix
from tests import servers

from . import client, files, report
from .files import File

SIZES = [8, 500]


def triangle(size: int) -> File:
    matrix = pd.DataFrame(files.numbers(4 * size, size)).corr().round(3)
    frame = matrix.where(np.tri(size, dtype=bool)).add_prefix("x")
    return files.as_csv(frame, "matrix.csv")


def library(file: File) -> float:
    started = time.perf_counter()
    analyze_matrix(datasets.load(file.content, file.name, as_matrix=True).matrix)
    return time.perf_counter() - started


async def page(url: str, file: File) -> float:
    """The upload, its confirmation, and Next to the eigenvectors."""
    async with client.visit(url) as visitor:
        await visitor.open("covariance", "sample=foods")
        seconds = await visitor.upload(file)
        seconds += await visitor.report("accept") + await visitor.report("walk", 1)
        visitor.check(file, "Each column is one eigenvector")
        return seconds


def command(file: File, folder: Path) -> float:
    """`pca-steps FILE`, from the start of the process until it has sent the eigenvectors."""

    async def look(url: str) -> None:
        async with client.visit(url) as visitor:
            await visitor.open("eigendecomposition", "sample=class&scene=axes")
            visitor.check(file, "Each column is one eigenvector")

    path, started = file.saved_in(folder), time.perf_counter()
    with servers.shared(str(path)) as server:
        asyncio.run(look(server.url))
        return time.perf_counter() - started


def measure(url: str, folder: Path, repeats: int) -> None:
    def once(file: File) -> tuple[float, ...]:
        return library(file), asyncio.run(page(url, file)), command(file, folder)

    rows = []
    for size in SIZES:
        waits = zip(*(once(triangle(size)) for _ in range(repeats)), strict=True)
        rows.append([files.shape(size, size), *(report.duration(median(each)) for each in waits)])
    header = ["Matrix", "Library", "Page", "Command"]
    report.table(f"Starting from a matrix, medians of {repeats}", header, rows)
