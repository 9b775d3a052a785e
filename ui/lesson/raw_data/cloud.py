"""The principal axes of the raw cloud, before we know how to find them."""

from ...figures.base import ring
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import number, percent
from .. import controls
from ..card import Card
from ..plotting import scatter
from ..plotting.two_columns import raw_columns
from ..scene import Scene


@cached_on_study
def cloud(study: Study, pair: Pair, row: int | None) -> Card:
    two, plot = raw_columns(study, pair)[0], scatter.raw(study, pair)
    values = study.data.matrix[row or 0, list(pair)]
    x, y = (
        f"{study.name(column)} = {number(value, 15)}"
        for column, value in zip(pair, values, strict=True)
    )
    return Card(
        question=_("What does PCA find in a cloud?"),
        pictures=[plot.figure(over=[] if row is None else [ring(values)])],
        before=[
            _(
                "PCA draws new axes through the middle of the cloud. They are called the "
                "**principal axes**, or **principal components**."
            ),
            _(
                "The first, PC1, is the line that you just looked for. The second, PC2, is at a "
                "right angle to it. Each arrow shows how far the dots typically spread that way."
            ),
        ],
        finding=_(
            "For these two columns, in their own units, PC1 holds {first} of the variation and "
            "PC2 holds {second}. The more PC1 holds, the less we lose by keeping only PC1.",
            first=percent(two.shares[0]),
            second=percent(two.shares[1]),
        ),
        caveat=scatter.round_cloud(two) or _only_by_size(study, pair),
        onward=_("Steps 2 to 4 show how PCA calculates its axes."),
        caption=plot.caption,
        arithmetic=[
            _(
                "The dot with a ring around it is {row}. Two of its cells say where it lies.",
                row=study.row_name(row or 0),
            ),
            Working([_("horizontal: {cell}", cell=x), _("vertical: {cell}", cell=y)]),
        ],
    )


def _only_by_size(study: Study, pair: Pair) -> str:
    if not (names := scatter.uneven(study, pair)):
        return ""
    return _(
        "PC1 holds nearly everything here, simply because the numbers of {wide} vary far more than "
        "those of {narrow}. Step 2 comes back to this.",
        **names,
    )


SCENE = Scene(
    "cloud",
    N_("The principal axes"),
    lambda study, view: cloud(study, view.pair, view.ringed),
    [controls.pair],
    for_arithmetic=[controls.row],
)
