"""On which components do known groups differ? PCA never saw them, so it need not be the first."""

import math
from collections.abc import Hashable, Iterable
from typing import NamedTuple

import numpy as np

from .. import beta, checks
from ..analysis import Analysis
from ..arrays import Array, Positions
from ..rounding import never_zero
from ..steps import center


class GroupDifferences(NamedTuple):
    shares: Array
    """For each component, the share of its variance that lies between the groups' means: η²."""
    limit: float
    """What chance gives the largest of the shares."""

    @property
    def strongest(self) -> int | None:
        """The component that tells the groups apart best, unless that could be chance."""
        return int(np.argmax(self.shares)) if self.shares.max() > self.limit else None


def group_differences(
    result: Analysis, groups: Iterable[Hashable], level: float = 0.95
) -> GroupDifferences:
    """`groups` has a label for each row. Rows with None or NaN belong to no group.

    The limit is that of a one-way analysis of variance, with Bonferroni's correction for looking
    at every component.
    """
    checks.level(level)
    labels = list(groups)
    if len(labels) != len(result.scores):
        raise ValueError(f"There are {len(result.scores)} rows, but {len(labels)} group labels.")
    named = [label for label in dict.fromkeys(labels) if not _is_gap(label)]
    number = {label: at for at, label in enumerate(named)}
    codes = np.array([number.get(label, -1) for label in labels])
    shares, rows = between_groups(result.scores, codes), int(np.sum(codes >= 0))
    level = 1 - (1 - level) / int(np.count_nonzero(result.eigenvalues))
    limit = beta.quantile(level, (len(named) - 1) / 2, (rows - len(named)) / 2)
    return GroupDifferences(shares, limit)


def between_groups(scores: Array, codes: Positions) -> Array:
    """`codes` number the groups from 0 without a break, and are negative for a row in none."""
    known = codes >= 0
    rows, count = int(known.sum()), int(codes.max()) + 1
    if not 2 <= count < rows:
        raise ValueError("Comparing groups needs at least two, and one with more than one row.")
    codes, deviations = codes[known], center(scores[known])[0]
    sums = np.array([np.bincount(codes, one) for one in deviations.T])
    between = np.sum(sums**2 / np.bincount(codes), axis=1)
    shares = between / never_zero(np.einsum("ij,ij->j", deviations, deviations))
    return np.asarray(np.minimum(shares, 1.0))


def _is_gap(label: Hashable) -> bool:
    return label is None or (isinstance(label, float | np.floating) and math.isnan(label))
