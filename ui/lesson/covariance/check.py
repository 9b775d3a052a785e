"""The question that ends step 3, and what we then know."""

from pca_core import geometry

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ..card import Card, Choice, Quiz
from ..plotting import scatter
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import products


@cached_on_study
def stretched_covariance(study: Study, pair: Pair) -> Card:
    block, plot = two_columns(study, pair).stage.matrix, scatter.prepared(study, pair)
    before, after = map(products.covariance, (block, geometry.in_units(block, [1.0, -2.0])))
    return Card(
        question=_("What happens to the covariance if we stretch the cloud and flip it?"),
        pictures=[products.with_rectangles(plot, [], axes=False)],
        before=[
            _(
                "The covariance is {covariance}. Suppose that we multiply every deviation of "
                "{column} by −2, and do not scale afterwards.",
                covariance=before,
                column=study.name(pair[1]),
            )
        ],
        quiz=_from_zero() if before == after else _from_any_other(),
        finding=_(
            "Every rectangle becomes twice as tall, and gold and violet swap. So the covariance "
            "is multiplied by −2, which gives {covariance}.",
            covariance=after,
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "The two variances and the covariance describe the cloud's width, height and "
                "slope. They make the matrix C, and step 4 gets PC1 out of it."
            ),
        ],
        caption=plot.thinned_caption,
    )


def _from_any_other() -> Quiz:
    choices = [
        Choice(_("It doubles and changes its sign"), ""),
        Choice(
            _("It stays the same"),
            _("Think of one dot. Where does it move to, and what becomes of its rectangle?"),
        ),
        Choice(
            _("It becomes four times as large"),
            _(
                "That happens to the variance, where both sides of each square are stretched. "
                "Here only one side of each rectangle is."
            ),
        ),
    ]
    return Quiz(choices, right=0)


def _from_zero() -> Quiz:
    """Twice and four times nothing are the same, so this case needs other choices."""
    reason = _("Gold and violet are in balance now. What happens to both of them?")
    choices = [
        Choice(_("It stays at 0"), ""),
        Choice(_("It becomes negative"), reason),
        Choice(_("It becomes positive"), reason),
    ]
    return Quiz(choices, right=0)


SCENE = Scene(
    "predict", N_("Check yourself"), lambda study, view: stretched_covariance(study, view.pair)
)
