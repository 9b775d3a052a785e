"""Is PCA worth doing here, and how many components should we keep?"""

from .adequacy import Bartlett, Kmo, bartlett, has_dependent_column, kmo, strongest_correlations
from .chance import beyond_chance, drifts
from .parallel import Parallel, parallel_analysis
from .rules import above_average, average_eigenvalue, by_threshold, cumulative_share
from .without_rows import parallel_analysis_of_matrix

__all__ = [
    "Bartlett",
    "Kmo",
    "Parallel",
    "above_average",
    "average_eigenvalue",
    "bartlett",
    "beyond_chance",
    "by_threshold",
    "cumulative_share",
    "drifts",
    "has_dependent_column",
    "kmo",
    "parallel_analysis",
    "parallel_analysis_of_matrix",
    "strongest_correlations",
]
