"""The cleaned CSV of rows with dates or changes. It has a further label for each of the two."""

import numpy as np
import pandas as pd

from pca_core import Array

from ..model import dated_rows
from .results import Results, labels_of


def is_dated(results: Results) -> bool:
    return dated_rows.course(results.study) is not None


def label_count(results: Results) -> int:
    return results.labels.shape[1] + is_dated(results) + results.study.choices.changes


def cleaned(results: Results, columns: dict[str, Array]) -> tuple[pd.DataFrame, dict[str, Array]]:
    """The labels and features of the cleaned CSV. For changes, it needs both ends of each."""
    data, places, labels = results.data, results.places, results.labels.copy()
    if data.order is not None:
        places = data.order[np.isin(data.order, [places, data.earlier(places)])]
        labels, at = labels_of(data, places), {n: i for i, n in enumerate(data.source.numeric)}
        columns = {name: data.source.numbers[places, at[name]] for name in data.features}
    if is_dated(results) and (dates := dated_rows.dates(results.study)):
        moments = dates.moments[places]
        written = np.where(np.isnat(moments), "", np.datetime_as_string(moments, "s"))
        labels.insert(labels.shape[1], "ISO date", written, allow_duplicates=True)
    if data.order is not None:
        used = np.where(np.isin(places, results.places), "yes", "no")
        labels.insert(labels.shape[1], "change", used, allow_duplicates=True)
    return labels, columns
