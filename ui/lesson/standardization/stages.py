"""The raw cloud is centred and scaled, and PC1 turns onto a diagonal."""

from pca_core import steps

from ...canvas.stretching import centre_and_scale
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import degrees, factor, number, reading
from ...writing.text import labelled, sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import raw_columns, z_scores
from ..raw_data.spreads import mean_and_std
from ..scene import Scene


@cached_on_study
def stages(study: Study, pair: Pair, row: int) -> Card:
    result, two = study.result, z_scores(study, pair)
    unscaled = _(
        "Scaling is switched off for this data, so the next steps go on from the centred cloud."
    )
    diagonal = _("That is 45° for any cloud that slopes up, and 135° for any that slopes down.")
    from_now = _("From now on, PC1 means the best line through the z-scores.")
    return Card(
        question=_("How do we give both columns the same importance?"),
        pictures=[centre_and_scale(two.stage, result.mean[two.columns], result.std[two.columns])],
        before=[
            _(
                "The cross marks the two means. Each arm is one **standard deviation** long, "
                "which is a typical distance from the mean."
            ),
            _(
                "To **centre** a column, subtract its mean. To **scale** it, divide by its "
                "standard deviation. Doing both is called **standardizing**, and gives "
                "**z-scores**. A z-score of 2 lies two standard deviations above the mean."
            ),
        ],
        task=_("Press [[Centre]], and then [[Scale]]. Does either of them turn PC1?"),
        prompt=_("We subtract each mean, and divide by each standard deviation. Will PC1 turn?"),
        finding=sentences(_("Centring only slides the cloud."), _turn(study, pair)),
        caveat="" if result.scale else unscaled,
        after=[sentences("" if two.stage.round else diagonal, from_now if result.scale else "")],
        caption=sentences(scatter.thin_cloud(study, pair), plots.sample_note(study, two.drawn)),
        formula=Formula(
            r"z = \frac{x - \bar x}{s}" if result.scale else r"z = x - \bar x",
            sentences(
                _("Here x is one cell, and x̄ is the mean of its column."),
                _("The column's standard deviation is s.")
                if result.scale
                else _("Scaling is off."),
                _("The table of all the new values is called Z."),
            ),
        ),
        arithmetic=[
            _("Let us prepare two cells of {row}.", row=study.row_name(row)),
            Working([line for column in pair for line in _one_cell(study, row, column)]),
            _(plots.ROUNDED),
        ],
        code=[steps.standardize, steps.center],
    )


def _turn(study: Study, pair: Pair) -> str:
    raw, scaled = raw_columns(study, pair)[0].stage, z_scores(study, pair).stage
    if scaled.round:
        return _(
            "After scaling, this cloud has no slope and spreads equally in every direction, so "
            "any line would do as PC1."
        )
    before, after = degrees(raw.best), degrees(scaled.best)
    turn = (
        _("These two columns spread alike already, so scaling leaves PC1 at {after}.", after=after)
        if before == after
        else _(
            "Scaling changes its shape, and turns PC1 from {before} to {after}.",
            before=before,
            after=after,
        )
    )
    return sentences(turn, _("Two columns that spread equally far put PC1 on a diagonal."))


def _one_cell(study: Study, row: int, column: int) -> list[str]:
    result, (mean, std) = study.result, mean_and_std(study, column)
    difference = f"{reading(study.data.matrix[row, column], result.std[column])} − {factor(mean)}"
    z = number(result.standardized[row, column], beside=result.spreads[column])
    working = f"({difference}) / {std}" if result.scale else difference
    return [labelled(study.name(column), working), f"= **{z}**"]


SCENE = Scene(
    "stages",
    N_("Centre and scale"),
    lambda study, view: stages(study, view.pair, view.row),
    [controls.pair],
    for_arithmetic=[controls.row],
)
