"""Parallel analysis for a given matrix, which has no rows to shuffle."""

import numpy as np

from .. import checks
from ..given_matrix import MatrixAnalysis
from ..rounding import TIE
from .parallel import FEWEST_SHUFFLES, MOST_SHUFFLES, QUICK_CELLS, Parallel


def parallel_analysis_of_matrix(result: MatrixAnalysis, rows: int, seed: int = 0) -> Parallel:
    """Horn's original method: unrelated normal columns, of `rows` rows, stand in for shuffles."""
    checks.row_count(rows)
    columns, random = len(result.std), np.random.default_rng(seed)
    draws = int(np.clip(QUICK_CELLS // columns**2, FEWEST_SHUFFLES, MOST_SHUFFLES))
    spreads, width = np.sort(result.spreads)[::-1], min(rows - 1, columns)
    chance = np.empty((draws, columns))
    for eigenvalues in chance:
        # Bartlett's triangle has the same sums of products as a whole table of normal columns.
        roots = np.tril(random.normal(size=(columns, width)), -1)
        np.fill_diagonal(roots, np.sqrt(random.chisquare(rows - 1 - np.arange(width))))
        roots *= (spreads / np.linalg.norm(roots, axis=1))[:, None]
        eigenvalues[:] = np.maximum(np.linalg.eigvalsh(roots @ roots.T)[::-1], 0)
    ceiling = np.percentile(chance, 95, axis=0, method="weibull")
    keep = int(np.cumprod(result.eigenvalues > ceiling * (1 + TIE)).sum())
    return Parallel(keep, ceiling, draws, True)
