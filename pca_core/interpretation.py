"""What a finished analysis says about its columns and its rows."""

import numpy as np
from numpy.typing import ArrayLike

from .analysis import Analysis, analyze
from .geometry import angle_between
from .steps import Array, covariance


def variance_shares(result: Analysis, scale: bool) -> Array:
    """Each column's share of the total variance, when scaled or when only centred."""
    variances = (result.std > 0).astype(np.float64) if scale else result.std**2
    return variances / float(variances.sum())


def covariance_of(result: Analysis, columns: ArrayLike) -> Array:
    """Some rows and columns of the covariance matrix, without building the rest."""
    return covariance(result.standardized[:, np.asarray(columns)], result.ddof)


def as_correlation(matrix: Array) -> Array:
    """A covariance matrix with the units divided out. A constant column correlates with nothing."""
    spread = np.sqrt(np.diag(matrix))
    spread = np.where(spread > 0, spread, 1.0)
    return np.clip(matrix / spread / spread[:, None], -1, 1)


def covariance_times(result: Analysis, vector: Array) -> Array:
    """Cv, computed as Zᵀ(Zv) / divisor so that C itself is not needed."""
    data = result.standardized
    return data.T @ (data @ vector) / (len(data) - result.ddof)


def correlations(result: Analysis, components: ArrayLike) -> Array:
    """The correlation of each column (rows) with the scores of each given component (columns).

    Factor analysis calls these "loadings"; other tools give that name to the weights.
    """
    chosen = np.asarray(components)
    spread = np.sqrt(np.where(result.variances > 0, result.variances, np.inf))
    arrows = result.eigenvectors[:, chosen] * np.sqrt(result.eigenvalues[chosen])
    return np.asarray(np.clip(arrows / spread[:, None], -1, 1))


def tied(result: Analysis, component: int) -> bool:
    """Whether another eigenvalue equals this one, which leaves its direction arbitrary."""
    values = result.eigenvalues
    value = values[component]
    if value == 0 and len(values) < len(result.mean):
        return True  # tied with the empty directions that wide data does not list
    return bool(np.sum(np.abs(values - value) <= 1e-9 * value) > 1)


def squared_errors(result: Analysis, k: int) -> Array:
    """Each row's squared distance from its reconstruction: the squares of its dropped scores."""
    dropped = result.scores[:, k:]
    return np.asarray(np.einsum("ij,ij->i", dropped, dropped))


def turn_without_row(data: Array, result: Analysis, row: int) -> float | None:
    """The angle through which PC1 turns when one row is left out and all steps are redone.

    None where there is no such angle, because PC1 has no definite direction before or after.
    """
    try:
        without = analyze(np.delete(data, row, axis=0), result.scale, result.convention)
    except ValueError:
        return None
    if tied(result, 0) or tied(without, 0):
        return None
    return angle_between(result.eigenvectors[:, 0], without.eigenvectors[:, 0])
