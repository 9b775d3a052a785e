"""Which columns get an arrow in the plane of two components, and where it ends."""

import numpy as np

from pca_core import Array, sampling

from ...model.study import Pair, Study
from ...writing.language import _

ALL_ARROWS_UP_TO, ARROWS_PER_COMPONENT = 16, 6


def drawn_columns(study: Study, components: Pair) -> list[int]:
    """All columns or, of very many, those that weigh most in each of the two components."""
    if study.columns <= ALL_ARROWS_UP_TO:
        return list(range(study.columns))
    weights = np.abs(study.result.eigenvectors[:, list(components)]).T
    return sorted({int(c) for one in weights for c in sampling.largest(one, ARROWS_PER_COMPONENT)})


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
