"""Columns that are the sum or the mean of others, and so would count those twice."""

import numpy as np

from ..records import Floats
from .table import Grid, last_digit

EDGE = 20  # of a wide table, only so many of the first and the last columns are tried


def find_derived(grid: Grid, columns: list[int]) -> dict[int, bool]:
    """For each such column, whether it is a sum."""
    numbers = grid.values[grid.sample(200)[:, None], columns]
    numbers = numbers[~np.isnan(numbers).any(axis=1)]
    if min(numbers.shape) < 3:
        return {}
    # Rounding excuses little beside the column's own spread, or any smooth curve would pass.
    leeway = numbers.std(axis=0) * (0.35 if len(numbers) > 10 else 0.2)
    margin = np.fmin(0.51 * last_digit(numbers[:20]).min(axis=0), leeway)
    margin += 1e-4 * np.abs(numbers).mean(axis=0) * (margin < leeway / 100)
    found = _of_neighbours(numbers, margin) or _weighted_or_twins(numbers, margin)
    return {columns[at]: is_sum for at, is_sum in found.items()}


def _of_neighbours(numbers: Floats, margin: Floats) -> dict[int, bool]:
    """Every run of columns is tried, which works on a handful of rows too."""
    width, found = numbers.shape[1], {}
    cuts = np.unique(np.clip(np.r_[:EDGE, width - EDGE : width + 1], 0, width))
    start, end, at = (each.ravel() for each in np.meshgrid(cuts, cuts, cuts[:-1]))
    sums = np.cumsum(np.c_[np.zeros(len(numbers)), numbers], axis=1)
    for is_sum, divisor in [(False, end - start), (True, np.ones_like(at))]:
        left = np.flatnonzero((end - start > 1) & ((at < start) | (at >= end)))
        for row, total in zip(numbers, sums, strict=True):
            error = (total[end[left]] - total[start[left]]) / divisor[left] - row[at[left]]
            if not len(left := left[np.abs(error) <= margin[at[left]]]):
                break
        for run in left[:EDGE]:
            parts = numbers[:, start[run] : end[run]]
            if _several(parts) and (is_sum or np.median(np.ptp(parts, 1)) > 4 * margin[at[run]]):
                found[int(at[run])] = is_sum
    return found


def _weighted_or_twins(numbers: Floats, margin: Floats) -> dict[int, bool]:
    """Equal columns, such as a current and a final grade, would only explain each other."""
    if numbers.shape[1] > 2 * EDGE:
        return {}
    twins = (numbers[:, :, None] == numbers[:, None]).all(axis=0).argmax(axis=0)
    firsts, which = np.unique(twins, return_inverse=True)
    found = _weighted(numbers[:, firsts], margin[firsts])
    return {at: found[first] for at, first in enumerate(which.tolist()) if first in found}


def _weighted(numbers: Floats, margin: Floats) -> dict[int, bool]:
    """Each column is regressed on all the others, which finds any parts, with any weights."""
    rows, width = numbers.shape
    sizes = np.linalg.norm(numbers, axis=0)
    if rows < width + 5 or not (np.isfinite(sizes) & (sizes > 0)).all():
        return {}
    scaled = numbers / sizes
    inverse = np.linalg.inv(scaled.T @ scaled + 1e-12 * np.eye(width))
    weights = np.eye(width) - inverse / np.diag(inverse) * sizes / sizes[:, None]
    exact = (numbers @ weights - numbers).std(axis=0) <= 0.65 * margin
    parts = weights > 0.03
    exact &= (weights > -0.03).all(axis=0)
    is_sum = (np.abs(weights - parts) < 0.03).all(axis=0)
    found = np.flatnonzero(exact).tolist()
    return {at: bool(is_sum[at]) for at in found if _several(numbers[:, parts[:, at]])}


def _several(parts: Floats) -> bool:
    """Among counts that are mostly 0, one column often equals another plus nothing."""
    return bool(np.median(np.count_nonzero(parts, axis=1)) >= 2)
