"""Principal component analysis in plain NumPy: arrays in, arrays out.

Start with `analyze`, then read `steps.py`, which it is made of.
"""

from .analysis import Analysis, analyze
from .steps import (
    CONVENTIONS,
    Array,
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
    "Array",
    "analyze",
    "center",
    "covariance",
    "eigendecompose",
    "project",
    "reconstruct",
    "standardize",
]
