"""The results of an analysis, without the lesson. To add a part, list its `Section` here."""

import pca_core

from ...model.study import Study
from ...model.view import View
from ...writing.language import N_, _
from ...writing.text import sentences
from ..scene import Chapter, Scene
from . import (
    arrow_plots,
    loadings,
    over_time,
    preparation,
    rotation,
    score_plot,
    unusual_rows,
    variance,
    versus,
    weight_curves,
)
from .section import Section

ON_REQUEST = [rotation.SECTION, unusual_rows.SECTION, versus.SECTION]
"""Those that `offers` switches on."""
SECTIONS = [
    variance.SECTION,
    score_plot.SECTION,
    over_time.SECTION,
    weight_curves.SECTION,
    loadings.SECTION,
    arrow_plots.BIPLOT,
    arrow_plots.CIRCLE,
    *ON_REQUEST,
]
CHAPTER = Chapter(
    N_("Results"),
    "pages/10_results.py",
    [Scene("all", N_("Figures and tables"), part="tool", desk_work=True, needs_rows=False)],
)


def sections(study: Study, view: View) -> list[Section]:
    possible = (section for section in SECTIONS if study.has_rows or not section.needs_rows)
    return [section for section in possible if section.applies(study, view)]


def methods(study: Study, view: View) -> str:
    """One paragraph for a paper."""
    return sentences(
        *preparation.methods(study),
        *(said for section in sections(study, view) for said in section.methods(study, view)),
        _("The analysis was done with pca-steps {version}.", version=pca_core.__version__),
    )
