"""For your lab: the same analysis as other programs print it."""

import numpy as np

from pca_core import CONVENTIONS, interpretation

from ...model.settings import TOOLS
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table
from ...writing.language import N_, _
from ...writing.numerals import count, number, percent
from ...writing.text import listing, pc, sentences
from .. import lab_controls
from ..card import Card
from ..scene import Scene

LISTED_COMPONENTS = 3


@cached_on_study
def programs(study: Study, row: int) -> Card:
    flipped = [pc(at) for at in sorted(study.choices.flip) if at < study.components]
    return Card(
        question=_("Why does my program give other numbers?"),
        pictures=[_table(study, row)],
        before=[_("Choose your course's program, and every page will match it.")],
        finding=_(
            "Some programs divide by n, and others by n − 1. That can rescale eigenvalues and "
            "scores, but it never changes the weights or the shares."
        ),
        after=[
            sentences(
                _(
                    "**Are your signs reversed?** Each program picks its own, and both are right. "
                    "We make the largest weight of each component positive."
                ),
                _("You then flipped {flipped}.", flipped=listing(flipped)) if flipped else "",
            ),
            _(
                "**Are your numbers very different?** Of these programs, only FactoMineR scales by "
                "itself. Give prcomp “scale. = TRUE”, princomp “cor = TRUE”, and scikit-learn a "
                "StandardScaler. Both prcomp and princomp print √λ, and not λ."
            ),
        ],
    )


def _table(study: Study, row: int) -> Table:
    result, shown = study.result, range(min(LISTED_COMPONENTS, study.components))
    conventions = [CONVENTIONS[tool.convention] for tool in TOOLS.values()]
    versions = [interpretation.under_convention(result, t.convention, row) for t in TOOLS.values()]
    spread, divisors = np.sqrt(result.eigenvalues), ("n", "n − 1")
    rows = [
        [_("standard deviation divides by"), *(divisors[one.std_ddof] for one in conventions)],
        [_("covariance divides by"), *(divisors[one.covariance_ddof] for one in conventions)],
        [_("the feature's standard deviation"), *(number(one.std[0], 6) for one in versions)],
    ]
    for at in shown:
        values = (number(one.eigenvalues[at], 7) for one in versions)
        rows.append([_("eigenvalue of {pc}", pc=pc(at)), *values])
    for at in shown[:2]:
        scores = (number(one.scores[at], 6, spread[at]) for one in versions)
        rows.append([_("the row's {pc} score", pc=pc(at)), *scores])
    rows.append([_("share of PC1"), *[percent(result.explained_variance_ratio[0])] * len(TOOLS)])
    caption = (
        N_("Your standardized data in three programs, with {column} and {row} as examples.")
        if result.scale
        else N_("Your centred data in three programs, with {column} and {row} as examples.")
    )
    return Table(
        _(caption, column=study.name(0), row=study.row_name(row)),
        [f"n = {count(study.rows)}", *(_(tool.title) for tool in TOOLS.values())],
        rows,
    )


SCENE = Scene(
    "tools",
    N_("Other programs"),
    lambda study, view: programs(study, view.row),
    [lab_controls.tool, lab_controls.flips],
    part="tool",
)
