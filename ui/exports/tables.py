"""CSV files at full precision, which a spreadsheet opens without running any of their text."""

import codecs
from collections.abc import Mapping

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from pca_core import Array
from pca_core.choosing import cumulative_share

from .results import Results

CLEANED_NAME = "pca-data.csv"

# Where Excel expects semicolons it ignores our quotes, so a cell can also start inside the text.
FORMULA_START = r'(^|[;\t\r\n])([\s\p{Z}"]*[-=+@＝＋－＠])'
NUMBER = r"^[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?$"


def scores_csv(results: Results) -> bytes:
    """Each row's labels and its scores on the kept components."""
    scores = results.analysis.scores[:, : results.k]
    return _csv(results.labels, _columns(_components(results.k), scores))


def weights_csv(results: Results) -> bytes:
    """Each feature's weight in the kept components."""
    weights = results.analysis.eigenvectors[:, : results.k]
    names = pd.DataFrame({"feature": results.features})
    return _csv(names, _columns(_components(results.k), weights))


def variance_csv(results: Results) -> bytes:
    """The variance of every component, kept or not."""
    analysis = results.analysis
    names = pd.DataFrame({"component": _components(len(analysis.eigenvalues))})
    numbers = {
        "eigenvalue": analysis.eigenvalues,
        "share of variance": analysis.explained_variance_ratio,
        "cumulative share": cumulative_share(analysis),
    }
    return _csv(names, numbers)


def cleaned_csv(results: Results) -> bytes:
    """The analysed rows: labels first, then features. The scripts find them by position."""
    return _csv(results.labels, _columns(results.features, results.matrix))


def _components(count: int) -> list[str]:
    return [f"PC{number + 1}" for number in range(count)]


def _columns(names: list[str], matrix: Array) -> dict[str, Array]:
    return dict(zip(names, matrix.T, strict=True))


def _csv(labels: pd.DataFrame, numbers: Mapping[str, Array]) -> bytes:
    names = _inert(pa.array([*_label_names(labels, set(numbers)), *numbers])).to_pylist()
    columns = [*(_cells(column) for _, column in labels.items()), *numbers.values()]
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


def _cells(column: "pd.Series[str]") -> pa.Array:
    if column.dtype.kind in "iuf":
        return pa.array(column.mask(column.abs() == float("inf")))  # "-inf" would be a formula
    return _inert(pa.array(column.astype("str")))


def _inert(text: pa.Array) -> pa.Array:
    """Put an apostrophe before whatever a spreadsheet would take for the start of a formula."""
    text = pc.replace_substring(text, "\0", "")  # R and pandas stop reading a cell there
    guarded = pc.replace_substring_regex(text, FORMULA_START, r"\1'\2")
    return pc.if_else(pc.match_substring_regex(text, NUMBER), text, guarded)
