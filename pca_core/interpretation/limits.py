"""What PCA does not look at: groups, and rows that it was not fitted on."""

import numpy as np
from numpy.typing import ArrayLike

from ..analysis import Analysis
from ..arrays import Array


def share_between_groups(result: Analysis, groups: ArrayLike) -> Array:
    """For each component, the share of its variance that lies between the groups' means (η²)."""
    labels, scores = np.asarray(groups), result.scores
    between = np.zeros(scores.shape[1])
    for label in np.unique(labels):
        own = scores[labels == label]
        between += len(own) * own.mean(axis=0) ** 2
    total = np.sum(scores**2, axis=0)
    return np.asarray(between / np.where(total > 0, total, 1.0))


def error_on(result: Analysis, rows: Array, k: int) -> float:
    """The mean distance of any rows from their reconstructions, in the original units."""
    rebuilt = result.project(rows)[:, :k] @ result.eigenvectors[:, :k].T
    return float(np.linalg.norm(rebuilt * result.unit + result.mean - rows, axis=1).mean())
