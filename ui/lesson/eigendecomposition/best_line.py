"""A number for how good a line is: the variance of its shadows."""

from pca_core import geometry

from ...canvas import turning
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import degrees, number, percent
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import shadows


@cached_on_study
def best_line(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage = two.stage
    total, kept, lost = map(number, (stage.total, *stage.values))
    return Card(
        question=_("How much variance can one line keep?"),
        pictures=[turning.best_line(stage)],
        before=[
            _(
                "In step 1 you judged a line by eye. Now we can measure it, on the cloud that "
                "step 2 made."
            )
            if not two.scaled
            else _(
                "In step 1 you judged a line by eye. Now we measure it, on the z-scores from "
                "step 2. Their best line need not be the same."
            ),
            _(
                "The line **keeps** the variance of the gold shadows. It **loses** the variance "
                "at a right angle to it, which the violet lines show."
            ),
        ],
        task=_(
            "Turn the line, and watch the sum of what it keeps and loses. When it keeps the most, "
            "press [[Lock my guess]], and then [[Reveal]]."
        ),
        prompt=_("Each dot casts a shadow on the line. How much variance can the shadows have?"),
        finding=_(
            "What a line keeps and loses always adds up to {total}, the total variance. So "
            "PC1, which keeps the most ({kept}), is also the line that lies closest to the dots.",
            total=total,
            kept=kept,
        ),
        caveat=scatter.round_cloud(two),
        onward=_("With many columns we cannot try every direction. The matrix C will help."),
        caption=sentences(
            "" if two.scaled else scatter.thin_cloud(study, pair),
            plots.sample_note(study, two.drawn),
        ),
        formula=Formula(
            r"\operatorname{var}(a) + \operatorname{var}(d)"
            r" \qquad = \operatorname{var}(x) + \operatorname{var}(y)",
            _(
                "Here a is how far along the line a dot's shadow falls, and d is how far the dot "
                "lies to one side. By the theorem of Pythagoras, a² + d² is the dot's squared "
                "distance from the middle, x² + y². Turning the line cannot change that."
            ),
        ),
        arithmetic=[
            _(
                "We measure how far along PC1 each shadow falls, and take the variance of those "
                "numbers."
            ),
            Working(
                [
                    _("PC1 lies at **{angle}**", angle=degrees(stage.best)),
                    *shadows.variance_by_hand(study, two, stage.best),
                    _("lost = {sum}", sum=f"{total} − {kept} = **{lost}**"),
                    _("share kept = {sum}", sum=f"{kept} / {total} = **{percent(two.shares[0])}**"),
                ]
            ),
            _(plots.ROUNDED),
        ],
        code=[geometry.shadows, geometry.variance_along],
        more=[
            _(
                "If you have met **regression**, you may expect its line here. Regression "
                "predicts one column from the other, so it makes the vertical distances small. "
                "PC1 treats both columns alike, and makes the shortest distances to the line small."
            )
        ],
    )


SCENE = Scene(
    "best-line",
    N_("Find the best line"),
    lambda study, view: best_line(study, view.pair),
    [controls.pair],
    guessed=True,
)
