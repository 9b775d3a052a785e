"""A side trip: the same values, paired so that they rise, are unrelated, and fall."""

import numpy as np

from pca_core import interpretation, steps

from ...canvas.rectangles import small_cloud
from ...model.study import Pair, Study, cached_on_study
from ...writing.language import N_, _
from ...writing.text import sentences
from .. import controls
from ..card import Card
from ..plotting import scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import products

CASES = (
    N_("Small with small: {covariance}"),
    N_("Shuffled: {covariance}"),
    N_("Small with large: {covariance}"),
)
CLEARLY_NEARER = 0.75
"""A shuffle has to bring the covariance down to this part of the others for the eye to see it."""


@cached_on_study
def signs(study: Study, pair: Pair) -> Card:
    plot, ddof = scatter.prepared(study, pair, panels=3), study.result.ddof
    stage = two_columns(study, pair, 3).stage
    deviations, sampled = steps.center(plot.points)[0], ""
    if len(deviations) < study.rows:
        # The sample keeps the extremes, which would give z-scores a covariance above 1.
        spreads = np.sqrt(np.diag(stage.matrix))
        deviations = interpretation.with_spreads(deviations, spreads, ddof)
        sampled = _(
            "We used {count} of the rows, rescaled to the variances of all.", count=len(deviations)
        )
    clouds = interpretation.rising_shuffled_falling(deviations)
    blocks = [steps.covariance(points, ddof) for points in clouds]
    values, sizes = list(map(products.covariance, blocks)), [abs(block[0, 1]) for block in blocks]
    rising, shuffled, falling = values
    return Card(
        question=_("What do a positive, a near-zero and a negative covariance look like?"),
        pictures=[
            small_cloud(_(case, covariance=value), points, stage.titles, plot.equal)
            for case, value, points in zip(CASES, values, clouds, strict=True)
        ],
        before=[
            _(
                "All three pictures use the same values of our two columns, but pair them up in "
                "different ways. So the variances are the same in each, and only the slope changes."
            )
        ],
        finding=sentences(
            _(
                "The cloud that rises has a positive covariance ({rising}), and the one that "
                "falls has a negative one ({falling}).",
                rising=rising,
                falling=falling,
            ),
            _(
                "With these values, no shuffle came much nearer to 0. The nearest gave {shuffled}.",
                shuffled=shuffled,
            )
            if sizes[1] > CLEARLY_NEARER * min(sizes[0], sizes[2])
            else _(
                "In the shuffled cloud, gold and violet are closer to a balance ({shuffled}).",
                shuffled=shuffled,
            ),
        ),
        caption=sentences(
            _("We shuffled fifty times, and show the covariance nearest to 0."),
            sampled,
            plot.thinning_note,
        ),
    )


SCENE = Scene(
    "signs",
    N_("Three cases"),
    lambda study, view: signs(study, view.pair),
    [controls.pair],
    part="trip",
    invitation=N_("What do other covariances look like?"),
)
