"""Weights along ordered columns, and scores along time."""

import numpy as np

from ..arrays import Array
from ..sampling import Positions

NEAR_ZERO = 0.1
"""Of the largest weight. A noisy curve crosses zero many times where it runs along it."""


def sign_changes(weights: Array) -> int:
    """How often a curve goes from clearly above zero to clearly below it, or back."""
    return int(np.count_nonzero(np.diff(np.sign(_clear(weights)))))


def is_broad(weights: Array) -> bool:
    """Whether two thirds of the weights are clear of zero. A lone peak is no level or slope."""
    return 3 * len(_clear(weights)) >= 2 * len(weights)


def _clear(weights: Array) -> Array:
    return weights.compress(np.abs(weights) >= NEAR_ZERO * np.abs(weights).max())


def peaks(series: Array, most: int) -> Positions:
    """At most `most` places, in order: both ends, and the highest and lowest of each stretch."""
    if len(series) <= most:
        return np.arange(len(series))
    length = -(-len(series) // (most // 2 - 1))
    stretches = np.pad(series, (0, -len(series) % length), "edge").reshape(-1, length)
    starts = length * np.arange(len(stretches))
    found = [starts + stretches.argmin(axis=1), starts + stretches.argmax(axis=1)]
    return np.unique(np.concatenate([[0, len(series) - 1], *found]))
