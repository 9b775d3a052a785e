"""Table -> matrix: the chosen features, their gaps and logarithms, and the rows set aside."""

from collections.abc import Sequence
from numbers import Integral

import numpy as np

from pca_core import constant_columns

from . import receipt
from .changes import check_changes, succession
from .errors import DataError
from .limits import check_components
from .matrix_selection import select_from_matrix
from .options import check_list
from .records import Dataset, Floats, Mask, Positions, Source
from .wording import _, joined


def select(
    source: Source,
    features: Sequence[str] | None = None,
    fill_gaps: bool | None = None,
    log: Sequence[str] = (),
    set_aside: Sequence[int] = (),
    changes: bool = False,
) -> Dataset:
    """Build the matrix of `features` (by default, the source's own choice).

    Rows with a gap are left out, or with `fill_gaps` completed by the column's mean. The
    features in `log` give way to their logarithms. `set_aside` counts the table's rows from 1;
    the matrix is the same whatever those rows hold. With `changes`, each row then gives way to
    itself minus the row before it, in the order of the dates if there are any.
    """
    names = list(dict.fromkeys(source.default_features if features is None else features))
    apart = _rows_set_aside(list(set_aside), len(source.numbers))
    values = _columns(source, names)
    if source.reading.as_matrix:
        if len(log) or apart.any() or changes:
            text = _("That needs the rows of the data, and a matrix does not have them.")
            raise DataError(text, "changes" if changes else "log" if len(log) else "set_aside")
        return select_from_matrix(source, names, features)
    gaps, below = np.isnan(values), np.zeros(len(values), bool)
    for name in source.below_limit.keys() & set(names):
        below[source.below_limit[name]] = True  # a mean would make the lowest values middling
    if steps := succession(source, gaps, apart) if changes else None:
        gaps, below = steps.at_either_end(gaps), steps.at_either_end(below)
        gaps[steps.without] = below[steps.without] = False
    usable: Mask = ~(below | (gaps.all(axis=1) if fill_gaps else gaps.any(axis=1)))
    _check_rows(source, usable, apart)
    notes = receipt.of_reading(source, features, list(set_aside))
    notes += receipt.of_columns(source, names, features is not None)
    notes += receipt.of_gaps(gaps, usable, names, bool(fill_gaps))

    if steps:
        usable &= ~steps.without
        check_changes(usable, apart)
        rows, aside_rows = steps.among(usable & ~apart), steps.among(usable & apart)
        ends = np.union1d(rows, steps.earlier[rows])
        prepared, logged = _take_logarithms(source, values, names, log, ends)
        values = prepared = steps.changes(prepared, rows)
    else:
        rows, aside_rows = np.flatnonzero(usable & ~apart), np.flatnonzero(usable & apart)
        prepared, logged = _take_logarithms(source, values, names, log, rows)
    matrix = _take_rows(prepared, rows)
    constant = constant_columns(matrix)
    varying = np.delete(np.arange(len(names)), constant)
    if len(varying) < 2:
        text = _("Fewer than two of the chosen columns vary over the rows that are analysed.")
        if apart.any():
            raise DataError(joined(text, _("Set fewer rows aside.")), "set_aside")
        raise DataError(joined(text, _("Choose other features.")), "features")
    made_constant = np.delete(constant, constant_columns(values[:, constant][usable]))
    dropped = [names[column] for column in constant], [names[column] for column in made_constant]
    notes += receipt.of_constants(*dropped)
    aside = prepared[aside_rows][:, varying]
    if len(constant):
        names, matrix = [names[column] for column in varying], matrix.T[varying].T
        logged = {name: logged[name] for name in names if name in logged}
    check_components(*matrix.shape)

    placed = (np.isfinite(aside) | gaps[aside_rows][:, varying]).all(axis=1)
    notes += receipt.of_logarithms(logged) + (steps.notes if steps else [])
    notes += receipt.of_rows_set_aside(source, aside_rows, aside_rows[~placed])
    aside, aside_rows = aside[placed], aside_rows[placed]
    if fill_gaps and gaps.any():
        # Dividing first keeps a huge sum finite.
        means = np.nansum(matrix / np.count_nonzero(~np.isnan(matrix), axis=0), axis=0)
        matrix, aside = (np.where(np.isnan(part), means, part) for part in (matrix, aside))
    matrix.flags.writeable = aside.flags.writeable = False
    given = source.options.given | {"features": features, "fill_gaps": fill_gaps}
    order = steps.order if steps else None
    return Dataset(
        source, names, matrix, rows, notes, aside, aside_rows, logged, dropped[1], given, order
    )


def _columns(source: Source, names: list[str]) -> Floats:
    if names == source.numeric and len(names) > 1:
        return source.numbers
    _check_names(source, names, "features")
    if len(names) < 2:
        raise _too_few_features(source, names)
    position = {name: index for index, name in enumerate(source.numeric)}
    chosen = [position[name] for name in names]
    if chosen == list(range(chosen[0], chosen[-1] + 1)):
        return source.numbers[:, chosen[0] : chosen[-1] + 1]  # a view, not a copy
    return source.numbers.T[chosen].T


def _take_rows(values: Floats, rows: Positions) -> Floats:
    """Keeps each column contiguous, and copies nothing if every row is taken."""
    return values if len(rows) == len(values) else values.T.take(rows, axis=1).T


def _check_names(source: Source, names: Sequence[str], option: str) -> None:
    if unknown := sorted(map(str, set(names).difference(source.numeric))):
        text = _("The table has no column of numbers called {names}.", names=unknown)
        raise DataError(text, option)


def _too_few_features(source: Source, names: list[str]) -> DataError:
    if names:
        problem = _(
            "PCA needs at least two features, and there is only one, {name}.", name=names[0]
        )
    else:
        problem = _("PCA needs at least two features, and there is none.")
    unused = [name for name in source.parts if name not in names]
    unused.sort(key=lambda name: source.parts[name] in receipt.NEVER_FEATURES)
    why = [receipt.what_they_hold(source.parts[name], [name]) for name in unused[:2]]
    option: str | None = "features"
    cure = _("Make more columns features.")
    if len(source.numeric) < 2:
        unsplit = source.reading.separator is not None and len(source.table.columns) == 1
        option = "separator" if unsplit else None
        cure = _(
            "Upload a table with more columns of numbers, or check “Separator”, “Decimal mark” "
            "and “Header row”."
        )
    return DataError(joined(problem, *why, cure), option, next(iter(source.doubts), None))


def _rows_set_aside(numbers: list[int], rows: int) -> Mask:
    if rows < 2:
        raise DataError(_("PCA needs at least two rows of numbers. Add more rows."))
    check_list("set_aside", numbers, Integral)
    if beyond := [number for number in numbers if not 1 <= number <= rows]:
        text = _(
            "There is no row {row} to set aside. Choose from rows 1 to {last}.",
            row=beyond[0],
            last=rows,
        )
        raise DataError(text, "set_aside")
    apart = np.zeros(rows, bool)
    apart[np.array(numbers, np.intp) - 1] = True
    return apart


def _check_rows(source: Source, usable: Mask, apart: Mask) -> None:
    if (complete := np.count_nonzero(usable)) < 2:
        text = _(
            "PCA needs at least two complete rows, and this table has {complete} among {rows}. "
            "Fill the gaps, or leave out the columns that have the most.",
            complete=complete,
            rows=len(usable),
        )
        raise DataError(text, "fill_gaps", next(reversed(source.doubts), None))
    if np.count_nonzero(usable & ~apart) < 2:
        text = _("PCA needs at least two rows that are not set aside. Set fewer rows aside.")
        raise DataError(text, "set_aside")


def _take_logarithms(
    source: Source, values: Floats, names: list[str], log: Sequence[str], rows: Positions
) -> tuple[Floats, dict[str, int]]:
    """Only the analysed `rows` choose the kind of logarithm. Others may turn out to have none."""
    if not (wanted := set(log)):
        return values, {}
    _check_names(source, log, "log")
    values, logged = values.copy(order="F"), {}
    for name, column in zip(names, values.T, strict=True):
        if name not in wanted:
            continue
        if (lowest := np.fmin.reduce(column[rows])) < 0:
            row = rows[np.argmax(column[rows] < 0)]
            text = _(
                "A negative number has no logarithm, and {name} is {value} in row {row}. "
                "Leave this column as it is.",
                name=name,
                value=column[row],
                row=row + 1,
            )
            raise DataError(text, "log")
        logged[name] = int(lowest == 0)
        with np.errstate(divide="ignore", invalid="ignore"):
            column[:] = np.log10(column + logged[name])
    return values, logged
