"""PCA of a covariance or correlation matrix that comes without its rows, as in a textbook."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from . import matrix_checks, steps
from .analysis import Analysis
from .arrays import Array
from .rounding import never_zero


@dataclass(frozen=True, eq=False)
class MatrixAnalysis:
    """All of an `Analysis` that needs no rows, under the same names. Its arrays are read-only."""

    scale: bool
    std: Array
    """The roots of the given matrix's diagonal."""
    covariance: Array
    """The matrix that was analysed: with `scale`, the correlations."""
    eigenvalues: Array
    eigenvectors: Array

    def __post_init__(self) -> None:
        for array in (self.std, self.covariance, self.eigenvalues, self.eigenvectors):
            array.flags.writeable = False

    @property
    def variances(self) -> Array:
        return np.diag(self.covariance)

    @property
    def spreads(self) -> Array:
        """From the components, which hold a little more if rounding made an eigenvalue negative."""
        return np.sqrt(np.where(self.variances > 0, self.eigenvectors**2 @ self.eigenvalues, 0))

    @property
    def explained_variance_ratio(self) -> Array:
        return self.eigenvalues / float(self.eigenvalues.sum())

    def flip(self, components: Iterable[int]) -> "MatrixAnalysis":
        """The same analysis with the given components (counted from 0) pointing the other way."""
        signs = np.ones(len(self.eigenvalues))
        signs[list(components)] = -1
        return replace(self, eigenvectors=self.eigenvectors * signs)


AnyAnalysis = Analysis | MatrixAnalysis
"""What a function takes if it needs no rows."""


def analyze_matrix(matrix: ArrayLike, scale: bool = True) -> MatrixAnalysis:
    """PCA of a whole covariance or correlation matrix. `scale` first turns it into correlations.

    Raises a `MatrixError`, which is a ValueError, if it is not symmetric or could come from no
    data, by more than the rounding of its printed digits explains.
    """
    given = matrix_checks.covariance_matrix(matrix)
    std = np.sqrt(np.diag(given))
    if scale:
        given = np.clip(given / np.outer(never_zero(std), never_zero(std)), -1, 1)
        np.fill_diagonal(given, std > 0)
    return MatrixAnalysis(bool(scale), std, given, *steps.eigendecompose(given))
