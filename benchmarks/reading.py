"""Time `datasets.load` against pandas on freshly generated files: python -m benchmarks.reading"""

import io
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pandas as pd

import datasets

Case = tuple[str, bytes, Callable[[io.BytesIO], object]]


def table(rows: int, columns: int) -> pd.DataFrame:
    numbers = np.random.default_rng(0).normal(50, 20, (rows, columns)).round(4)
    return pd.DataFrame(numbers).add_prefix("x")


def csv(frame: pd.DataFrame) -> bytes:
    return frame.to_csv(index=False, lineterminator="\n").encode()


def cases() -> Iterator[Case]:
    for rows, columns in [(1_000, 3), (500_000, 20), (100, 20_000), (2_000, 2_000)]:
        yield f"{rows:,} × {columns:,}", csv(table(rows, columns)), pd.read_csv

    frame = table(100_000, 20)
    clean = csv(frame)
    yield "100,000 × 20", clean, pd.read_csv
    odd = clean + b"broken" + b",1.5" * 19 + b"\n"
    yield "The same, a word in the last row", odd, partial(pd.read_csv, low_memory=False)
    commas = clean.replace(b",", b";").replace(b".", b",")
    yield "The same, decimal commas", commas, partial(pd.read_csv, sep=";", decimal=",")
    yield "The same, spaces", clean.replace(b",", b" "), partial(pd.read_csv, sep=r"\s+")
    labelled = frame.assign(name=[f"élève {row}" for row in range(len(frame))])
    yield "The same, 100,000 different labels", csv(labelled), pd.read_csv

    workbook = io.BytesIO()
    table(20_000, 20).to_excel(workbook, index=False)
    yield "Workbook, 20,000 × 20", workbook.getvalue(), partial(pd.read_excel, engine="calamine")


def best_times(*runs: Callable[[], object], repeats: int = 5) -> list[float]:
    """The runs take turns, so that other load on the machine slows them alike."""
    times = np.empty((repeats, len(runs)))
    for repeat, index in np.ndindex(times.shape):
        start = time.perf_counter()
        runs[index]()
        times[repeat, index] = time.perf_counter() - start
    return list(times.min(axis=0))


def compare(title: str, content: bytes, baseline: Callable[[io.BytesIO], object]) -> str:
    ours, theirs = best_times(
        lambda: datasets.load(content, title), lambda: baseline(io.BytesIO(content))
    )
    return f"| {title} | {ours * 1e3:,.1f} | {theirs * 1e3:,.1f} | {theirs / ours:.2f}× |"


def main() -> None:
    print("| File | `datasets.load` (ms) | pandas (ms) | Speed-up |\n|---|---:|---:|---:|")
    for case in cases():
        print(compare(*case), flush=True)


if __name__ == "__main__":
    main()
