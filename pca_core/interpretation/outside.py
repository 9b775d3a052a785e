"""How some scores go with a column that had no part in making them."""

from typing import NamedTuple

import numpy as np

from .. import beta
from ..arrays import Array, Positions
from .columns import correlations_where_known
from .groups import between_groups

CHANCE = 0.05


class Relation(NamedTuple):
    values: Array
    """For each column of scores, its correlation with the numbers, or its η² with the groups."""
    limit: float
    """The size that the largest passes by chance 5% of the time, by Bonferroni's correction."""
    rows: int
    """How many have a number, or a group."""

    @property
    def strongest(self) -> int:
        return int(np.argmax(np.abs(self.values)))

    @property
    def beyond_chance(self) -> bool:
        return bool(np.abs(self.values).max() > self.limit)


def with_numbers(scores: Array, column: Array) -> Relation:
    """Gaps in the column are NaN."""
    rows = int(np.isfinite(column).sum())
    level = 1 - CHANCE / scores.shape[1]
    limit = beta.quantile(level, 0.5, (rows - 2) / 2) ** 0.5 if rows > 2 else 1.0
    return Relation(correlations_where_known(column[:, None], scores)[0], limit, rows)


def with_groups(scores: Array, codes: Positions) -> Relation:
    """`codes` number the groups from 0 without a break, and are negative for a row in none."""
    shares, limit = between_groups(scores, codes, 1 - CHANCE / scores.shape[1])
    return Relation(shares, limit, int(np.sum(codes >= 0)))


def group_means(scores: Array, codes: Positions) -> Array:
    """Groups x components."""
    known = codes >= 0
    sums = np.column_stack([np.bincount(codes[known], one) for one in scores[known].T])
    return np.asarray(sums / np.bincount(codes[known])[:, None])
