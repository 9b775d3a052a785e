"""What is on screen, as every download needs it."""

from dataclasses import dataclass

import pandas as pd

from pca_core import Analysis, Array


@dataclass(frozen=True, eq=False)
class Results:
    features: list[str]
    matrix: Array
    """The analysed rows in their original units. Every column varies."""
    labels: pd.DataFrame
    """The names and labels of those rows: at least one column, of any type."""
    analysis: Analysis
    """Carries the visitor's scaling, convention and signs."""
    k: int
