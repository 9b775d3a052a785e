"""Which columns get an arrow in the plane of two components, and where it ends."""

import numpy as np

from pca_core import Array, sampling

from ...figures import biplot
from ...model.study import Pair, Study
from ...writing.language import _
from .score_map import score_plane

ALL_ARROWS_UP_TO, ARROWS_PER_COMPONENT = 16, 6
ARROW_REACH = 0.8
"""The longest arrow, as a part of the furthest score."""


def drawn_columns(study: Study, components: Pair) -> list[int]:
    """All columns or, of very many, those that weigh most in each of the two components."""
    if study.columns <= ALL_ARROWS_UP_TO:
        return list(range(study.columns))
    weights = np.abs(study.axes.eigenvectors[:, list(components)]).T
    return sorted({int(c) for one in weights for c in sampling.largest(one, ARROWS_PER_COMPONENT)})


def of_weights(study: Study, components: Pair) -> tuple[biplot.Arrows, float]:
    """A biplot's arrows, and the factor by which they are stretched to fit among the dots."""
    columns = drawn_columns(study, components)
    weights = tips(study.axes.eigenvectors[np.ix_(columns, components)], components)
    reach = np.abs(score_plane(study, components)[0]).max() or 1.0
    stretch = float(f"{ARROW_REACH * reach / np.linalg.norm(weights, axis=1).max():.2g}")
    return biplot.arrows(weights * stretch, [study.names[at] for at in columns]), stretch


def note(study: Study) -> str:
    if study.columns <= ALL_ARROWS_UP_TO:
        return ""
    return _(
        "Of {all} columns, the {shown} that weigh most in each component have an arrow.",
        all=study.columns,
        shown=ARROWS_PER_COMPONENT,
    )


def tips(values: Array, components: Pair) -> Array:
    """Without rounding noise, which would give an arrow of no length a direction."""
    both = [True, components[0] != components[1]]
    return np.where((np.abs(values) > 1e-9) & both, values, 0.0)
