"""The first components' scores over time, where the rows have dates."""

import numpy as np

from ...figures.curves import over_time
from ...model import dated_rows
from ...model.study import Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.language import _, ngettext
from ...writing.text import name, pc, sentences
from ..card import Card
from ..plotting import plots, tracks
from .section import Section, Shown
from .sheet import Column, Sheet, in_any_unit

MOST_PANELS = 3


def drawn(study: Study) -> range:
    return range(min(MOST_PANELS, int(np.count_nonzero(study.result.eigenvalues))))


def _column(study: Study) -> str:
    dates = dated_rows.dates(study)
    return name(study.origin.word(dates.column)) if dates else ""


@cached_on_study
def _show(study: Study) -> Shown:
    scores, course = study.result.scores, tracks.course(study)
    panels = [
        tracks.track(study, pc(at), scores[:, at], palette.component(at)) for at in drawn(study)
    ]
    description = _("A chart of the scores over time, with a panel for each component.")
    timed, undated = scores[course.rows, : len(panels)], study.rows - len(course.rows)
    ends = np.array([timed.argmax(axis=0), timed.argmin(axis=0)])
    high, low = study.row_labels(course.rows[ends[:, 0]])
    listed = course.rows[np.unique(ends)]
    extremes = Sheet(
        _("Scores over time"),
        _("The rows at which one of these components is highest or lowest, oldest first."),
        _("Row"),
        study.row_names(listed),
        [Column(pc(at), scores[listed, at], in_any_unit) for at in drawn(study)],
    )
    missing = ngettext(
        "{count} row has no date that could be read, and is not drawn.",
        "{count} rows have no date that could be read, and are not drawn.",
        undated,
    )
    card = Card(
        _("Scores over time"),
        [over_time(description, panels, dated=True, joined=not course.repeated)],
        _("PC1 is highest at {high}, and lowest at {low}.", high=high, low=low),
        caveat=plots.tie_note(study.result, drawn(study)),
        caption=sentences(
            _("The analysed rows' scores, by their dates in {column}.", column=_column(study)),
            _("Each change stands at the later of its two dates.") if study.choices.changes else "",
            _("Some rows share a date, so the dots are not joined.") if course.repeated else "",
            missing if undated else "",
            tracks.thinning_note(study),
        ),
    )
    return Shown(card, [extremes], "scores-over-time")


def _methods(study: Study, view: View) -> list[str]:
    return [_("The scores were plotted against the dates in {column}.", column=_column(study))]


SECTION = Section(
    "time",
    "projection/scores",
    lambda study, view: _show(study),
    methods=_methods,
    applies=lambda study, view: dated_rows.course(study) is not None,
)
