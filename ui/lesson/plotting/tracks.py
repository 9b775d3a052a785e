"""A value of each analysed row, followed over time."""

import numpy as np

from pca_core import Array
from pca_core.interpretation.curves import peaks

from ...figures.curves import Track
from ...model import dated_rows
from ...model.study import Study
from ...writing.language import _
from ...writing.text import for_chart

MOST_POINTS = 1_500


def course(study: Study) -> dated_rows.Course:
    """Without dates, the analysed rows are counted in their order."""
    if found := dated_rows.course(study):
        return found
    rows = np.arange(study.rows)
    return dated_rows.Course(rows, (rows + 1).astype(float), False)


def track(study: Study, title: str, values: Array, colour: str) -> Track:
    rows, times, _repeated = course(study)
    shown = peaks(values[rows], MOST_POINTS)
    names = [for_chart(name, 60) for name in study.row_names(rows[shown])]
    return Track(title, times[shown], values[rows[shown]], names, colour)


def thinning_note(study: Study) -> str:
    if len(course(study).rows) <= MOST_POINTS:
        return ""
    return _("Of so many rows, only the highest and the lowest of each short stretch are drawn.")
