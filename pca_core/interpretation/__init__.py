"""What a finished analysis says about its columns and its rows."""

from .columns import (
    as_correlation,
    communalities,
    correlations,
    cosines,
    covariance_of,
    covariance_row,
    few_levels,
    skewness,
    strongest_pair,
    supplementary_arrows,
    supplementary_correlations,
    variance_shares,
    weight_in_plane,
)
from .groups import GroupDifferences, group_differences
from .outside import Relation, group_means, with_groups, with_numbers
from .rebuilding import error_on, true_misses
from .rotation import Rotated, Turning, rotated_scores, simplicity, turned_back, varimax
from .rows import (
    Reading,
    WorstRows,
    group_ellipse,
    read_biplot,
    squared_errors,
    turn_without_row,
    worst_rows,
)
from .shares import Shares, contributions, cos2, cos2_of
from .tying import tied, ties
from .unusual import ColumnsBehind, UnusualRows, columns_behind, unusual_rows
from .what_if import (
    Rescaled,
    rising_shuffled_falling,
    under_convention,
    with_other_scaling,
    with_spreads,
)

__all__ = [
    "ColumnsBehind",
    "GroupDifferences",
    "Reading",
    "Relation",
    "Rescaled",
    "Rotated",
    "Shares",
    "Turning",
    "UnusualRows",
    "WorstRows",
    "as_correlation",
    "columns_behind",
    "communalities",
    "contributions",
    "correlations",
    "cos2",
    "cos2_of",
    "cosines",
    "covariance_of",
    "covariance_row",
    "error_on",
    "few_levels",
    "group_differences",
    "group_ellipse",
    "group_means",
    "read_biplot",
    "rising_shuffled_falling",
    "rotated_scores",
    "simplicity",
    "skewness",
    "squared_errors",
    "strongest_pair",
    "supplementary_arrows",
    "supplementary_correlations",
    "tied",
    "ties",
    "true_misses",
    "turn_without_row",
    "turned_back",
    "under_convention",
    "unusual_rows",
    "variance_shares",
    "varimax",
    "weight_in_plane",
    "with_groups",
    "with_numbers",
    "with_other_scaling",
    "with_spreads",
    "worst_rows",
]
