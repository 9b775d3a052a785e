"""The columns that were not analysed, with which the scores can be compared."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from pca_core import Array
from pca_core.sampling import Positions

from .drawn_rows import as_text
from .study import Study, cached_on_study


class Groups(NamedTuple):
    names: list[str]
    """In the order in which they first occur."""
    codes: Positions
    """For each analysed row; −1 for a gap."""


@cached_on_study
def comparable(study: Study) -> dict[str, bool]:
    """For each such column, whether it holds numbers. The others hold groups."""
    data = study.data
    measured = dict.fromkeys(data.supplementary()[0], True)
    others = (name for name in data.source.labels if name not in study.positions)
    cells = ((name, data.table[name].iloc[data.rows]) for name in others if name not in measured)
    return measured | {name: False for name, one in cells if 2 <= one.nunique() < one.count()}


def numbers(study: Study, column: str) -> Array:
    source = study.data.source
    return np.asarray(source.numbers[study.data.rows, source.numeric.index(column)])


def groups(study: Study, column: str) -> Groups:
    codes, values = pd.factorize(study.data.table[column].iloc[study.data.rows])
    return Groups(as_text(pd.Series(values), word=study.origin.word), codes)
