"""The question that ends step 5, and what we then know."""

from pca_core import arithmetic

from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ...writing.numerals import number
from ..card import Card, Choice, Quiz
from ..plotting import scatter
from ..plotting.two_columns import caption, two_columns
from ..scene import Scene


@cached_on_study
def covariance_of_scores(study: Study, pair: Pair) -> Card:
    two, plot = two_columns(study, pair), scatter.prepared(study, pair)
    block = two.stage.matrix
    return Card(
        question="What is the covariance of the scores on PC1 and PC2?",
        pictures=[plot.figure()],
        before=[
            "These two columns have a covariance of "
            f"{number(block[0, 1], beside=arithmetic.largest_covariance(block))}. Suppose that we turn "
            "the cloud until PC1 lies flat, and work the covariance out again."
        ],
        quiz=Quiz(
            [
                Choice(
                    "It is negative",
                    "Then the turned cloud would still slope down, and a line that sloped with it "
                    "would keep more variance than PC1. No line does.",
                ),
                Choice("It is zero", ""),
                Choice(
                    "It is positive",
                    "Then the turned cloud would still slope up, so we would not have finished "
                    "turning. A covariance depends on the axes, and we have changed them.",
                ),
            ],
            right=1,
        ),
        finding=(
            "It is zero for any data. Once PC1 lies flat, the cloud has no lean left, so no "
            "component overlaps with another in the way that the columns can."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "A score says how far along a component a row lies. Keeping only the first few "
                "scores gives us fewer columns, and loses only the variance of the components "
                "that we drop."
            ),
            _("Step 6 asks how many to keep, and what they mean."),
        ],
        caption=caption(study, two),
    )


SCENE = Scene(
    "predict", N_("Check yourself"), lambda study, view: covariance_of_scores(study, view.pair)
)
