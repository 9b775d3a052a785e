"""The question that ends step 5, and what we then know."""

from ...model.study import Study, cached_on_study
from ...writing.blocks import Heading
from ...writing.language import N_, _
from ..card import Card, Choice, Quiz
from ..plotting.score_map import own_axes, score_map
from ..scene import Scene


@cached_on_study
def covariance_of_scores(study: Study) -> Card:
    figure, caption = score_map(study, axes=own_axes(study))
    return Card(
        question=_("What is the covariance of the scores on PC1 and PC2?"),
        pictures=[figure],
        before=[_("The scores are two new columns, so they have a covariance, as in step 3.")],
        quiz=Quiz(
            [
                Choice(
                    _("It is negative"),
                    _(
                        "Then this cloud would slope down, and a line that sloped down with it "
                        "would keep more variance than PC1. No line does."
                    ),
                ),
                Choice(_("It is zero"), ""),
                Choice(
                    _("It is positive"),
                    _(
                        "Then this cloud would slope up, and a line that sloped up with it would "
                        "keep more variance than PC1. No line does."
                    ),
                ),
            ],
            right=1,
        ),
        finding=_(
            "It is zero for any data. If the cloud still sloped, a sloping line would keep more "
            "variance than PC1. So components are never correlated, even when the columns are."
        ),
        after=[
            Heading(_("What we now know")),
            _(
                "A score says where a row lies along a component. The same five steps work for "
                "any number of columns, and the first two scores make the map."
            ),
        ],
        onward=_("Step 6 asks how many components to keep, and what they mean."),
        caption=caption,
    )


SCENE = Scene("predict", N_("Check yourself"), lambda study, view: covariance_of_scores(study))
