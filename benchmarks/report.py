"""Figures as Markdown."""

from collections.abc import Iterable, Sequence

import numpy as np


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [header, ["---"] * len(header), *rows]
    body = "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)
    print(f"\n### {title}\n\n{body}", flush=True)


def duration(seconds: float) -> str:
    return f"{seconds * 1e3:.0f} ms" if seconds < 1 else f"{seconds:.2f} s"


def megabytes(count: float) -> str:
    return f"{count:,.0f} MB"


def size(count: float) -> str:
    return f"{count / 1e3:,.0f} kB" if count < 1e6 else f"{count / 1e6:,.1f} MB"


def ratio(first: float, second: float) -> str:
    return f"{first / second:.1f}×"


def durations(first: float, second: float) -> list[str]:
    """Two times, and how many times longer the first is."""
    return [duration(first), duration(second), ratio(first, second)]


def percentile(values: Sequence[float], rank: int) -> float:
    return float(np.percentile(values, rank)) if values else float("nan")
