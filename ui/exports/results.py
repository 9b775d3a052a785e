"""What is on screen, as every download needs it."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from datasets import Dataset
from pca_core import Analysis, Array
from pca_core.sampling import Positions

from ..model.study import Study
from ..model.view import View


@dataclass(frozen=True, eq=False)
class Results:
    """Its tables hold the analysed rows and those set aside together, in the matrix's order."""

    study: Study
    view: View
    data: Dataset
    places: Positions
    """Where each row is in the file's table."""
    labels: pd.DataFrame
    """Row numbers, every column that is no feature, and last "set aside" if any row is."""
    group: int | None
    """The position in `labels` of the column that colours the points."""
    supplementary: list[int]
    """The positions in `labels` of the measurements that were not analysed."""

    @property
    def analysis(self) -> Analysis:
        """Carries the visitor's scaling, convention and signs. A given matrix has none."""
        return self.study.result

    @property
    def k(self) -> int:
        return self.view.k

    @property
    def has_aside(self) -> bool:
        return bool(len(self.data.aside))

    def together(self, analysed: Array, aside: Array) -> Array:
        """One table from a row for each analysed row and one for each row set aside."""
        if not self.has_aside:
            return analysed
        order = self.data.in_order(np.concatenate([self.data.rows, self.data.aside_rows]))
        return np.concatenate([analysed, aside])[order]


def results_of(study: Study, view: View) -> Results:
    data, features = study.data, set(study.data.features)
    places = np.concatenate([data.rows, data.aside_rows])
    places = places[data.in_order(places)]
    others = [column for column in data.table.columns if column not in features]
    position = {column: at for at, column in enumerate(others, start=1)}
    supplementary = [position[column] for column in data.supplementary()[0]]
    group = position.get(study.choices.colour or "")
    return Results(study, view, data, places, labels_of(data, places), group, supplementary)


def labels_of(data: Dataset, places: Positions) -> pd.DataFrame:
    labels = data.table.drop(columns=data.features).iloc[places].reset_index(drop=True)
    labels.insert(0, "row", places + 1, allow_duplicates=True)
    if len(data.aside):
        marks = np.where(np.isin(places, data.aside_rows), "yes", "no")
        labels.insert(labels.shape[1], "set aside", marks, allow_duplicates=True)
    return labels
