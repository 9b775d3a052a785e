"""Source -> Dataset: take the chosen features, and deal with their gaps."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .errors import DataError
from .limits import check_components
from .records import Dataset, Floats, Mask, Source
from .wording import count, quote, some

FEWEST_ROWS = 2
FEWEST_FEATURES = 2


def select(
    source: Source, features: Sequence[str] | None = None, fill_gaps: bool = False
) -> Dataset:
    """Build the matrix of `features` (by default, the source's own choice).

    Rows with a gap are left out, or with `fill_gaps` completed by the column's mean.
    """
    names = list(dict.fromkeys(source.default_features if features is None else features))
    _check_rows(len(source.numbers), len(source.numbers), fill_gaps)
    matrix = _columns(source, names)
    notes = [*source.notes, *_left_out_notes(source, names)]
    rows = np.arange(len(matrix))

    gaps = np.isnan(matrix)
    if gaps.any():
        kept: Mask = np.logical_not(gaps.all(axis=1) if fill_gaps else gaps.any(axis=1))
        rows = rows[kept]
        notes += _gap_notes(gaps, kept, names)
        _check_rows(len(rows), len(gaps), fill_gaps)
        matrix = np.compress(kept, matrix.T, axis=1).T  # a copy, with contiguous columns
        if fill_gaps:
            _fill(matrix)

    varying = varies(matrix)
    if not varying.all():
        constant = [name for name, keep in zip(names, varying, strict=True) if not keep]
        notes.append(_left_out_note(constant, "the same in every analysed row"))
        names = [name for name, keep in zip(names, varying, strict=True) if keep]
        matrix = matrix.T[varying].T
    if len(names) < FEWEST_FEATURES:
        raise DataError(
            "Fewer than two of the chosen columns vary over the rows that can be used: "
            "choose others under “Features”.",
            "features",
        )
    check_components(*matrix.shape)
    matrix.flags.writeable = False
    return Dataset(source, names, matrix, rows, notes)


def varies(numbers: Floats) -> Mask:
    """Which columns hold two values that differ by more than rounding. Gaps are ignored."""
    varying = _has_spread(numbers[:64])  # settles nearly every column without a full pass
    doubtful = np.flatnonzero(~varying)
    varying[doubtful] = _has_spread(numbers.T[doubtful].T)
    return varying


def _has_spread(numbers: Floats) -> Mask:
    low, high = np.fmin.reduce(numbers, axis=0), np.fmax.reduce(numbers, axis=0)
    return np.asarray(high > low + np.abs(low) * np.finfo(np.float64).eps)


def _columns(source: Source, names: list[str]) -> Floats:
    position = {name: index for index, name in enumerate(source.numeric)}
    if unknown := [name for name in names if name not in position]:
        raise DataError(
            f"The table has no column of numbers called {some(unknown)}: "
            "choose others under “Features”.",
            "features",
        )
    if len(names) < FEWEST_FEATURES:
        raise _too_few_features(source, names)
    chosen = [position[name] for name in names]
    if chosen == list(range(chosen[0], chosen[-1] + 1)):
        return source.numbers[:, chosen[0] : chosen[-1] + 1]  # a view, not a copy
    return source.numbers.T[chosen].T


def _too_few_features(source: Source, names: list[str]) -> DataError:
    if len(source.numeric) >= FEWEST_FEATURES:
        chosen = f"only {quote(names[0])} is" if names else "none is"
        return DataError(
            f"PCA needs at least two features, and {chosen} chosen: add more under “Features”.",
            "features",
        )
    found = f"only one, {quote(source.numeric[0])}" if source.numeric else "none"
    unsplit = source.reading.separator is not None and len(source.table.columns) == 1
    return DataError(
        f"PCA needs at least two columns of numbers, and this table has {found}: upload one "
        "with more, or if it has more, check “Separator”, “Decimal mark” and “Header row”.",
        "separator" if unsplit else None,
    )


def _check_rows(usable: int, total: int, fill_gaps: bool) -> None:
    if usable >= FEWEST_ROWS:
        return
    if total < FEWEST_ROWS or fill_gaps:
        raise DataError(
            f"PCA needs at least two rows of numbers, and this table has {min(usable, total)}: "
            "add more rows."
        )
    raise DataError(
        f"PCA needs at least two complete rows, and this table has {usable} among {total:,}: "
        "switch on “Fill gaps with the column's mean”, or choose fewer “Features”.",
        "fill_gaps",
    )


def _fill(matrix: Floats) -> None:
    """Write each column's mean into its gaps. A constant or empty column stays constant."""
    gaps = np.isnan(matrix)
    present = np.maximum(len(matrix) - gaps.sum(axis=0), 1)
    means = np.nansum(matrix / present, axis=0)  # dividing first keeps a huge sum finite
    means = np.where(varies(matrix), means, np.nan_to_num(np.fmax.reduce(matrix, axis=0)))
    np.copyto(matrix, means, where=gaps)


def _gap_notes(gaps: Mask, kept: Mask, names: list[str]) -> list[str]:
    def by_column(rows: Mask) -> str:
        counts = gaps[rows].sum(axis=0)
        worst = np.argsort(-counts, kind="stable")[: np.count_nonzero(counts)]
        return some(worst, lambda column: f"{quote(names[column])} ({counts[column]:,})")

    notes = []
    if dropped := int(np.count_nonzero(~kept)):
        notes.append(
            f"Left out {dropped:,} of {count(len(kept), 'row')} for gaps in {by_column(~kept)}."
        )
    if filled := int(gaps.sum(axis=1)[kept].sum()):
        notes.append(f"Filled {count(filled, 'gap')} with the column's mean, in {by_column(kept)}.")
    return notes


def _left_out_notes(source: Source, names: list[str]) -> list[str]:
    chosen = set(names)
    by_reason = defaultdict(list)
    for name in source.table.columns.tolist():
        if name not in chosen:
            by_reason[source.left_out.get(name, "not chosen")].append(name)
    return [_left_out_note(columns, reason) for reason, columns in by_reason.items()]


def _left_out_note(columns: list[str], reason: str) -> str:
    return f"Left out {count(len(columns), 'column')} ({reason}): {some(columns)}."
