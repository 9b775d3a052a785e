"""CSV files at full precision, which a spreadsheet opens without running any of their text."""

import codecs
from collections.abc import Mapping

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from datasets import PLAIN_NUMBER
from pca_core import Array, interpretation
from pca_core.choosing import cumulative_share

from ..lesson.lab.rotated import rc
from ..lesson.results import rotation
from . import ordered_table
from .results import Results

CLEANED_NAME = "pca-data.csv"

# Where Excel expects semicolons it ignores our quotes, so a cell can also start inside the text.
FORMULA_START = r'(^|[;\t\r\n])([\s\p{Z}"]*[-=+@＝＋－＠])'


def scores_csv(results: Results) -> bytes:
    """Each row's labels and its scores on the kept components."""
    analysis, k = results.analysis, results.k
    aside = analysis.project(results.data.aside)
    scores = results.together(analysis.scores[:, :k], aside[:, :k])
    numbers = _per_component("{}", scores)
    if rotation.is_rotated(results.study, results.view):
        turned = results.together(*rotation.all_scores(results.study, k))
        numbers |= {rc(at): values for at, values in enumerate(turned.T)}
    return as_csv(results.labels, numbers)


def weights_csv(results: Results) -> bytes:
    """Each feature's weight in the kept components."""
    weights = results.study.axes.eigenvectors[:, : results.k]
    return as_csv(_features(results), _per_component("{}", weights))


def rows_csv(results: Results) -> bytes:
    """Each row's contributions and cos². A row that is set aside has no contribution."""
    analysis, kept, aside = results.analysis, range(results.k), results.data.aside
    aside_cos2 = interpretation.cos2_of(analysis, aside)[:, kept]
    cos2 = results.together(interpretation.cos2(analysis, kept).rows, aside_cos2)
    contributions = results.together(
        interpretation.contributions(analysis, kept).rows, np.full_like(aside_cos2, np.nan)
    )
    numbers = _per_component("{} contribution", contributions) | _per_component("{} cos2", cos2)
    return as_csv(results.labels, numbers)


def columns_csv(results: Results) -> bytes:
    """Each feature's contributions, cos² and correlations with the scores."""
    analysis, kept = results.study.axes, range(results.k)
    numbers = (
        _per_component("{} contribution", interpretation.contributions(analysis, kept).columns)
        | _per_component("{} cos2", interpretation.cos2(analysis, kept).columns)
        | _per_component("{} correlation", interpretation.correlations(analysis, kept))
    )
    return as_csv(_features(results), numbers)


def variance_csv(results: Results) -> bytes:
    """The variance of every component, kept or not."""
    analysis = results.study.axes
    names = pd.DataFrame({"component": _components(len(analysis.eigenvalues))})
    numbers = {
        "eigenvalue": analysis.eigenvalues,
        "share of variance": analysis.explained_variance_ratio,
        "cumulative share": cumulative_share(analysis),
    }
    return as_csv(names, numbers)


def cleaned_csv(results: Results) -> bytes:
    """Labels first, then features before logarithms. The scripts find them by position."""
    data = results.data
    columns = dict(zip(data.features, results.together(data.matrix, data.aside).T, strict=True))
    for feature, added in data.logged.items():
        read = data.source.numbers[results.places, data.source.numeric.index(feature)]
        # A gap was filled with the mean of the logarithms, so it gets the value that leads there.
        columns[feature] = np.where(np.isnan(read), 10 ** columns[feature] - added, read)
    return as_csv(*ordered_table.cleaned(results, columns))


def _features(results: Results) -> pd.DataFrame:
    names, logged = pd.DataFrame({"feature": results.data.features}), results.data.logged
    if logged or results.study.choices.changes:
        forms = {0: "log10(x)", 1: "log10(1 + x)", None: "x"}
        change = "change in " if results.study.choices.changes else ""
        names["analysed as"] = [change + forms[logged.get(name)] for name in results.data.features]
    return names


def _components(count: int) -> list[str]:
    return [f"PC{number + 1}" for number in range(count)]


def _per_component(heading: str, table: Array) -> dict[str, Array]:
    return dict(zip(map(heading.format, _components(table.shape[1])), table.T, strict=True))


def as_csv(labels: pd.DataFrame, numbers: Mapping[str, Array]) -> bytes:
    names = _inert(pa.array([*_label_names(labels, set(numbers)), *numbers])).to_pylist()
    columns = [_cells(column) for _, column in labels.items()]
    columns += [pa.array(values, from_pandas=True) for values in numbers.values()]  # NaN is a gap
    file = pa.BufferOutputStream()
    file.write(codecs.BOM_UTF8)  # without it Excel assumes a local encoding
    pyarrow.csv.write_csv(pa.table(columns, names=names), file)
    return bytes(file.getvalue())


def _label_names(labels: pd.DataFrame, taken: set[str]) -> list[str]:
    names = []
    for name in map(str, labels.columns):
        while name in taken:
            name += " (label)"
        taken.add(name)
        names.append(name)
    return names


def _cells(column: pd.Series) -> pa.Array:
    if column.dtype.kind in "iu":
        return pa.array(column)
    if column.dtype.kind == "f":
        column = column.mask(column.abs() == np.inf)  # "-inf" would be a formula
        known = column.dropna()
        whole = ((known % 1 == 0) & (known.abs() <= 2**53)).all()
        return pa.array(column.astype("Int64") if whole else column)  # an ID gets no exponent
    return _inert(pa.array(column.astype("str")))


def _inert(text: pa.Array) -> pa.Array:
    """Put an apostrophe before whatever a spreadsheet would take for the start of a formula."""
    text = pc.replace_substring(text, "\0", "")  # R and pandas stop reading a cell there
    guarded = pc.replace_substring_regex(text, FORMULA_START, r"\1'\2")
    return pc.if_else(pc.match_substring_regex(text, PLAIN_NUMBER), text, guarded)
