"""A study's rows as square pictures, where that is what they are."""

from math import isqrt
from typing import NamedTuple

import numpy as np

from pca_core import Array, images
from pca_core.sampling import Positions

from .study import Study, cached_on_study


class Pixels(NamedTuple):
    features: Positions
    """The study's columns that are pixels."""
    places: Positions
    """Where in the picture each of them lies."""
    side: int
    darkest: float
    lightest: float

    def picture(self, row: Array) -> Array:
        """A row in the original units, with the table's values spread from 0 to 1."""
        return self._placed((row - self.lightest) / (self.darkest - self.lightest))

    def pattern(self, change: Array) -> Array:
        """A change to a row, with its largest part at −1 or 1."""
        filled = self._placed(change)
        return filled / float(np.abs(filled).max() or 1.0)

    def _placed(self, values: Array) -> Array:
        """A pixel that is not analysed stays blank."""
        filled = np.zeros(self.side * self.side)
        filled[self.places] = values[self.features]
        return filled.reshape(self.side, self.side)


@cached_on_study
def pixels_of(study: Study) -> Pixels | None:
    source = study.data.source
    run = images.find_pixels(source.numbers)
    if run is None:
        return None
    names = source.numeric[run.start : run.stop]
    places = np.flatnonzero([name in study.positions for name in names])
    if len(places) < len(names) / 4:
        return None  # too few are analysed to show a picture
    features = np.array([study.positions[names[place]] for place in places])
    matrix = study.data.matrix
    darkest, lightest = matrix.max(axis=0)[features].max(), matrix.min(axis=0)[features].min()
    return Pixels(features, places, isqrt(len(names)), darkest, lightest)
