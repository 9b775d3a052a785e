"""Horn's parallel analysis: which components hold more variance than chance would give them?"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..analysis import Analysis
from ..arrays import Array, Positions
from ..fast import sums_of_products
from ..rounding import TIE

MOST_SHUFFLES, USUAL_SHUFFLES, FEWEST_SHUFFLES = 1_000, 100, 20
QUICK_CELLS, PATIENT_CELLS = 2_000_000, 400_000_000
"""The cells of all shuffles together: for more than the usual number, and for that number."""
MANY_COMPONENTS = 200
"""The eigenvalues of so large a matrix hardly differ between shuffles, so the fewest will do."""
LONG_TABLE, SLIDES_PER_SHUFFLE = 3_000, 5
"""Above so many rows the columns are slid, which is that many times quicker."""
CELLS_AT_ONCE, ROWS_AT_ONCE = 150_000, 2_048


class Parallel(NamedTuple):
    keep: int
    """How many components, from the first on, stand above the ceiling."""
    ceiling: Array
    """For each component, the 95th percentile of the shuffles' eigenvalues."""
    shuffles: int
    simulated: bool
    """Whether the table was so long that its shuffles were made by sliding shuffled columns."""


def parallel_analysis(
    result: Analysis, seed: int = 0, progress: Callable[[float], object] | None = None
) -> Parallel:
    """Compare each eigenvalue with what the same columns give once each is shuffled on its own.

    A shuffle keeps every column's values and destroys every relation between columns.
    `progress` is told the share of the work that is done, up to 1.
    """
    chance = chance_eigenvalues(result, np.random.default_rng(seed), progress)
    # Noise passes this kind of percentile one time in twenty, however few the shuffles are.
    ceiling = np.percentile(chance, 95, axis=0, method="weibull")
    stands_out = result.eigenvalues > ceiling * (1 + TIE)
    keep = int(np.cumprod(stands_out).sum())  # stop at the first that does not
    return Parallel(keep, ceiling, len(chance), _is_long(result))


def chance_eigenvalues(
    result: Analysis, random: np.random.Generator, progress: Callable[[float], object] | None
) -> Array:
    """The eigenvalues of many shuffled tables: one row per shuffle, largest first."""
    shuffles, divisor = _shuffles(result), len(result.standardized) - result.ddof
    # With the widest column first, small eigenvalues keep their digits beside huge ones.
    order = np.argsort(-result.std / result.unit, kind="stable")
    shuffle = _slid if _is_long(result) else _shuffled
    found: list[Array] = []
    for products in shuffle(result.standardized, order, shuffles, random):
        found.extend(np.linalg.eigvalsh(products)[:, ::-1][:, : len(result.eigenvalues)])
        if progress:
            progress(len(found) / shuffles)
    return np.asarray(np.maximum(found, 0.0) / divisor)


def _is_long(result: Analysis) -> bool:
    rows, columns = result.standardized.shape
    return bool(rows > max(LONG_TABLE, columns))


def _shuffles(result: Analysis) -> int:
    cells = result.standardized.size
    quick = QUICK_CELLS * (SLIDES_PER_SHUFFLE if _is_long(result) else 1) // cells
    usual = min(PATIENT_CELLS // cells, USUAL_SHUFFLES)
    if len(result.eigenvalues) > MANY_COMPONENTS:
        usual = FEWEST_SHUFFLES
    return min(max(quick, usual, FEWEST_SHUFFLES), MOST_SHUFFLES)


def _shuffled(
    data: Array, order: Positions, shuffles: int, random: np.random.Generator
) -> Iterator[Array]:
    """Stacks of shuffled tables' sums of products: of the columns, or of the rows if fewer."""
    rows, columns = data.shape
    batch = max(CELLS_AT_ONCE // data.size, 1)
    for done in range(0, shuffles, batch):
        tables = data.T[np.tile(order, (min(batch, shuffles - done), 1))]
        random.permuted(tables, axis=2, out=tables)
        turned = tables.transpose(0, 2, 1)
        yield turned @ tables if columns > rows else tables @ turned


def _slid(
    data: Array, order: Positions, shuffles: int, random: np.random.Generator
) -> Iterator[Array]:
    """The same for a long table, where moving every value to a random place is the slow part.

    Each column is shuffled once and closed into a ring. Sliding each ring by a random number of
    rows then pairs the values anew, just as another shuffle would.
    """
    rows, columns = data.shape
    rings = np.empty((columns, rows + ROWS_AT_ONCE))
    for ring, column in zip(rings, order, strict=True):
        ring[:rows] = data[:, column]
        random.shuffle(ring[:rows])
        ring[rows:] = ring[:ROWS_AT_ONCE]
    stretches, each = sliding_window_view(rings, ROWS_AT_ONCE, axis=1), np.arange(columns)
    for slides in random.integers(rows, size=(shuffles, columns)):
        products = np.zeros((1, columns, columns))
        for start in range(0, rows, ROWS_AT_ONCE):
            block = stretches[each, (start + slides) % rows][:, : rows - start]
            products += sums_of_products(block.T)
        yield products
