"""The signed rectangles whose areas add up to a covariance, for canvases and charts alike."""

from typing import NamedTuple

import numpy as np

from pca_core import Array

from ..writing import palette
from ..writing.language import _
from .drawn_rows import thinned


class Rectangles(NamedTuple):
    name: str
    corners: Array
    """As deviations. The opposite corner of each rectangle is the mean."""
    colour: str
    opacity: float


def by_sign(deviations: Array) -> tuple[Rectangles, Rectangles]:
    corners = thinned(deviations)
    signs, opacity = np.sign(corners).prod(axis=1), min(0.22, 1.1 / len(corners) ** 0.7)
    return (
        Rectangles(_("adds"), corners[signs > 0], palette.POSITIVE, opacity),
        Rectangles(_("subtracts"), corners[signs < 0], palette.NEGATIVE, opacity),
    )
