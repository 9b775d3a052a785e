"""Without scaling, the column with the largest numbers counts most."""

import numpy as np

from pca_core import interpretation, sampling

from ...figures.bars import Series, column_bars
from ...model.study import Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import count, number, percent, written_sum
from .. import controls
from ..card import Card, Formula
from ..scene import Scene

MOST_BARS = 8


@cached_on_study
def shares(study: Study) -> Card:
    result = study.result
    centred, scaled = (interpretation.variance_shares(result, scale) for scale in (False, True))
    columns = sampling.largest(centred, MOST_BARS)
    widest = int(columns[0])
    labels = (
        (_("centred only"), _("standardized (in use)"))
        if result.scale
        else (_("centred only (in use)"), _("standardized"))
    )
    series = [
        Series(
            label,
            values[columns],
            [percent(share) for share in values[columns]],
            palette.faded(colour, 1 if in_use else 0.45),
        )
        for label, values, colour, in_use in (
            (labels[0], centred, palette.POSITIVE, not result.scale),
            (labels[1], scaled, palette.NEGATIVE, result.scale),
        )
    ]
    names = [study.names[column] for column in columns]
    description = _("Bars of each column's share of the total variance, centred and standardized.")
    variances = np.square(result.std)
    total = written_sum(lambda column: number(variances[column]), study.columns)
    some = _(
        "These are the {shown} columns with the most variance, out of {count}.",
        shown=MOST_BARS,
        count=study.columns,
    )
    return Card(
        question=_("When should we scale?"),
        pictures=[column_bars(description, names, _("share of the total variance"), *series)],
        before=[
            _(
                "PCA measures variation by the **variance**, which is the standard deviation "
                "squared. The larger a column's share of the total variance, the harder it pulls "
                "PC1 towards itself. The bars show these shares for the whole table."
            )
        ],
        task=_("Find the column with the largest share before scaling. Why is it so large?"),
        prompt=_(
            "A column pulls PC1 towards itself with its variance. Which one would pull hardest "
            "without scaling?"
        ),
        finding=_(
            "If we only centre, {column} has {centred} of the variance. If we also scale, every "
            "column has {scaled}.",
            column=study.name(widest),
            centred=percent(centred[widest]),
            scaled=percent(scaled[widest]),
        ),
        after=[
            _(
                "A column can have large numbers just because its unit is small. So scale when "
                "any of the units in a table differ. If all its columns share a unit, and their "
                "sizes matter, centring can be enough."
            )
        ],
        how=_(
            "The switch [[Scale as well as centre]] makes this choice for all the features, and "
            "for every later step."
        ),
        caption=some if study.columns > MOST_BARS else "",
        formula=Formula(
            r"\frac{s_j^2}{s_1^2 + \dots + s_p^2}",
            _(
                "This is the share of column j. Each s is the standard deviation of one of the p "
                "columns. After scaling, every s is 1, so every share is 1/p."
            ),
        ),
        arithmetic=[
            _("Let us work out the two bars of {column}.", column=study.name(widest)),
            Working(
                [
                    _("centred only: {sum}", sum=f"{number(variances[widest])} / ({total})"),
                    f"= **{percent(centred[widest])}**",
                    _("standardized: {sum}", sum=f"1 / {count(study.columns)}"),
                    f"= **{percent(scaled[widest])}**",
                ]
            ),
        ],
        code=[interpretation.variance_shares],
    )


SCENE = Scene("shares", N_("Why scale?"), lambda study, view: shares(study), [controls.scaling])
