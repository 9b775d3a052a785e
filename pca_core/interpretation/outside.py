"""How some scores go with a column that had no part in making them."""

from typing import NamedTuple

import numpy as np

from ..arrays import Array, Positions
from .columns import correlations_where_known
from .groups import between_groups


class Relation(NamedTuple):
    values: Array
    """For each column of scores, its correlation with the numbers, or its η² with the groups."""
    rows: int
    """How many have a number, or a group."""

    @property
    def strongest(self) -> int:
        return int(np.argmax(np.abs(self.values)))


def with_numbers(scores: Array, column: Array) -> Relation:
    """Gaps in the column are NaN."""
    rows = int(np.isfinite(column).sum())
    return Relation(correlations_where_known(column[:, None], scores)[0], rows)


def with_groups(scores: Array, codes: Positions) -> Relation:
    """`codes` number the groups from 0 without a break, and are negative for a row in none."""
    return Relation(between_groups(scores, codes), int(np.sum(codes >= 0)))


def group_means(scores: Array, codes: Positions) -> Array:
    """Groups x components."""
    known = codes >= 0
    sums = np.column_stack([np.bincount(codes[known], one) for one in scores[known].T])
    return np.asarray(sums / np.bincount(codes[known])[:, None])
