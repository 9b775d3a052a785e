"""Table -> matrix, where the table is itself a covariance or correlation matrix."""

from collections.abc import Sequence

import numpy as np

from pca_core import MatrixError, matrix_checks

from .errors import DataError
from .records import Dataset, Floats, Note, Source
from .wording import Sentence, _, joined

NO_DATA = _("No data can have this matrix.")


def select_from_matrix(source: Source, names: list[str], features: Sequence[str] | None) -> Dataset:
    """A feature that is left out takes its row with it."""
    position = {name: at for at, name in enumerate(source.numeric)}
    rows = np.array(sorted(position[name] for name in names))
    names, given = [source.numeric[at] for at in rows], source.numbers[np.ix_(rows, rows)]
    try:
        matrix_checks.covariance_matrix(given)
    except MatrixError as error:
        raise DataError(_why(error, given, names), "features") from None
    if not np.diag(given).all():
        text = _(
            "The variance of {name}, on the diagonal, is 0. Correct it, or leave that column out.",
            name=names[np.argmin(np.diag(given))],
        )
        raise DataError(text, "features")
    notes = list(source.receipt)
    # Not their mean, whose extra digit would hide how coarsely the entries were rounded.
    matrix = np.tril(given) + np.tril(given, -1).T
    if (matrix != given).any():
        notes.append(Note(_("The two halves differ in rounding, so the lower one is used.")))
    if others := sorted(position.keys() - set(names), key=position.__getitem__):
        notes.append(Note(_("You did not choose {names}.", names=others)))
    matrix.flags.writeable = False
    keywords = source.options.given | {"features": features, "fill_gaps": None}
    return Dataset(source, names, matrix, rows, notes, matrix[:0], rows[:0], {}, [], keywords)


def _why(error: MatrixError, given: Floats, names: list[str]) -> Sentence:
    at, called = error.columns, tuple(names[column] for column in error.columns)
    match error.cause:
        case "asymmetric":
            return _(
                "The matrix is not symmetric. The row of {first} has {value} under {second}, but "
                "the row of {second} has {mirrored} under {first}. Correct one of the two.",
                first=called[0],
                second=called[1],
                value=given[at],
                mirrored=given[at[::-1]],
            )
        case "too large":
            cause = _(
                "The entry for {first} and {second} is {value}, but it must lie within ±{limit}, "
                "the product of their standard deviations.",
                first=called[0],
                second=called[1],
                value=given[at],
                limit=float(f"{np.sqrt(np.diag(given)[list(at)]).prod():.4g}"),
            )
        case "variance" if given[at] < 0:
            cause = _(
                "The variance of {name}, on the diagonal, is {value}, and no variance is negative.",
                name=called[0],
                value=given[at],
            )
        case "variance":
            return _(
                "The variance of {name} is too large or too small to work with. Change its unit.",
                name=called[0],
            )
        case "no variance":
            cause = _(
                "Its diagonal holds only zeros, as in a table of distances. PCA needs variances "
                "there, or the ones of a correlation matrix."
            )
        case _ if called:
            cause = _(
                "The entries between {names} contradict each other, so that a mix of those "
                "columns would have a negative variance. Check those entries and their signs.",
                names=called,
            )
        case _:
            cause = _(
                "It has a negative eigenvalue, which would be a negative variance. Look for a "
                "mistyped entry, or for entries that were worked out from different rows."
            )
    return joined(NO_DATA, cause)
