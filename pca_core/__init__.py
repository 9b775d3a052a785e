"""Principal component analysis in plain NumPy: arrays in, arrays out.

Start with `analyze`, then read `steps.py`, which it is made of.
"""

from .analysis import Analysis, analyze
from .arrays import Array
from .conventions import CONVENTIONS
from .given_matrix import AnyAnalysis, MatrixAnalysis, analyze_matrix
from .matrix_checks import MatrixError
from .rounding import constant_columns
from .steps import (
    center,
    covariance,
    eigendecompose,
    project,
    reconstruct,
    standardize,
)

__version__ = "0.1.0"
__all__ = [
    "CONVENTIONS",
    "Analysis",
    "AnyAnalysis",
    "Array",
    "MatrixAnalysis",
    "MatrixError",
    "analyze",
    "analyze_matrix",
    "center",
    "constant_columns",
    "covariance",
    "eigendecompose",
    "project",
    "reconstruct",
    "standardize",
]
