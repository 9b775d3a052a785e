"""The two columns are projected onto their PC1."""

from pca_core import interpretation, steps

from ...canvas.drop import turn_drop_return
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import number, percent, weight
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import caption, two_columns
from ..scene import Scene


@cached_on_study
def turn(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage, (kept, lost) = two.stage, two.stage.values
    if lost:
        finding = _(
            "Turning loses nothing. Dropping loses the variance along PC2, which is its "
            "eigenvalue: {lost}, or {share} of the total.",
            lost=number(lost),
            share=percent(lost / stage.total),
        )
    else:
        finding = _(
            "Turning loses nothing. Dropping loses the variance along PC2, but here that is too "
            "small to measure."
        )
    return Card(
        question=_("How do two columns become one?"),
        pictures=[turn_drop_return(stage)],
        before=[
            _(
                "Step 4 found PC1 for our two columns. Now we turn the cloud until PC1 is "
                "horizontal, drop every dot onto it, and turn back. Dropping is called "
                "**projecting**."
            ),
            _(
                "Each dot lands on its shadow. How far along PC1 that lies is the row's **score**, "
                "which is one number instead of two."
            ),
        ],
        task=_("Press [[Play]]. In which of the three moves is something lost?"),
        prompt=_("We turn the cloud, drop it onto PC1, and turn it back. When is something lost?"),
        finding=finding,
        caveat=scatter.round_cloud(two),
        after=[
            _(
                "After the three moves, the dots are the **reconstruction**: the closest copy of "
                "the data that we can rebuild from the scores."
            )
        ],
        onward=_("You have now done a whole PCA of two columns. Next we use all the columns.")
        if study.columns > 2
        else _("You have now done a whole PCA. Next we see all its steps together."),
        caption=caption(study, two),
        formula=Formula(
            r"t = z \cdot v_1 \qquad \hat z = t\, v_1",
            _(
                "Here z is a row after step 2, and v₁ is the first eigenvector. Their dot product "
                "is the score t, which says how far to go along v₁. The point there is the "
                "reconstruction ẑ. The turn changes no distance, but it takes the correlation "
                "from {r} to 0.",
                r=weight(interpretation.as_correlation(stage.matrix)[0, 1]),
            ),
        ),
        arithmetic=[
            _("What is lost is the total variance, minus the part along PC1."),
            Working(
                [
                    _("lost = total − λ₁"),
                    f"= {number(stage.total)} − {number(kept)}",
                    f"= **{number(lost)}** = λ₂",
                ]
            ),
            _(plots.ROUNDED),
        ],
        code=[steps.project, steps.reconstruct],
    )


SCENE = Scene(
    "turn", N_("Turn, drop, return"), lambda study, view: turn(study, view.pair), [controls.pair]
)
