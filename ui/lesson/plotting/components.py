"""What several scenes say about the components of all the columns, in the same words."""

import numpy as np

from pca_core import Array, interpretation, sampling

from ...model.study import Study, cached_on_study
from ...writing import text
from ...writing.language import _, ngettext
from ...writing.numerals import percent, weight

WRITTEN_TERMS, TERMS_OF_MANY = 6, 4
TRACE = 1e-12
"""A share that is written as nearly nothing."""


def kept_and_lost(study: Study, k: int) -> tuple[str, str]:
    """The shares of k components and of the rest. Only an exact copy keeps 100%."""
    if rebuilt_exactly(study, k):
        return percent(1), percent(0)
    lost = max(float(study.axes.explained_variance_ratio[k:].sum()), TRACE)
    return percent(1 - lost), percent(lost)


def rebuilt_exactly(study: Study, k: int) -> bool:
    if study.axes.eigenvalues[k:].any():
        return False
    return not (study.has_rows and true_misses(study, k).any())


def true_misses(study: Study, k: int) -> Array:
    # Components without variance change nothing, so they need no work of their own.
    return _true_misses(study, min(k, int(np.count_nonzero(study.axes.eigenvalues))))


@cached_on_study
def _true_misses(study: Study, k: int) -> Array:
    return interpretation.true_misses(study.data.matrix, study.result, k)


def written_out(study: Study, component: int) -> str:
    """A component as a sum of weights times columns, the largest weights first."""
    weights = study.axes.eigenvectors[:, component]
    count = WRITTEN_TERMS if study.columns <= WRITTEN_TERMS else TERMS_OF_MANY
    columns = sampling.largest(np.abs(weights), count).tolist()
    # No-break spaces keep a sign and its weight on one line.
    terms = [
        f"{'−' if weights[at] < -1e-12 else '+'}\u00a0{weight(abs(weights[at]))}\u00a0×\u00a0"
        + text.name(study.names[at], 24)
        for at in columns
    ]
    if rest := study.columns - len(columns):
        terms.append(ngettext("+ {count} more term", "+ {count} more terms", rest))
    return f"{text.pc(component)} = {' '.join(terms).removeprefix('+').lstrip()}"


def names_stand_for(study: Study) -> str:
    """What to say beside `written_out`."""
    if study.axes.scale or study.given_as_correlations:
        return _("Each name stands for that column's z-score.")
    return _("Each name stands for that column's centred value.")
