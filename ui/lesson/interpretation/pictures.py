"""Step 6: components as pictures, and a new picture mixed from them."""

from collections.abc import Sequence

import numpy as np

from pca_core import images

from ...figures.tiles import Tile, tiles
from ...model import analysing, on_offer
from ...model.pixels import Pixels, pixels_of
from ...model.settings import Settings
from ...model.study import Study
from ...model.view import View
from ...writing.blocks import Block, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import factor, number, reading, weight
from ...writing.text import pc, sentences
from .. import controls
from ..card import Card
from ..plotting import plots
from ..plotting.components import kept_and_lost
from ..scene import Scene
from .loss import rebuilding_formula

MIXED_COMPONENTS = 4


def pictured(study: Study) -> tuple[Study, Pixels]:
    """This study if its rows are pictures, and else that of the handwritten digits."""
    if pixels := pixels_of(study):
        return study, pixels
    return pictured(analysing.prepare(on_offer.origin("digits"), Settings("digits")))


def mixable(study: Study) -> int:
    """How many components get a slider."""
    return min(MIXED_COMPONENTS, int(np.count_nonzero(pictured(study)[0].result.eigenvalues)))


def components(asked: Study, amounts: Sequence[float] = ()) -> Card:
    """`amounts` has one entry for each slider; without any, the mix is the mean."""
    study, pixels = pictured(asked)
    result, count, side = study.result, mixable(study), pixels.side
    amounts = amounts or [0.0] * count
    patterns = [
        Tile(pc(at), pixels.pattern(result.eigenvectors[:, at] * result.unit), signed=True)
        for at in range(count)
    ]
    figure = tiles(
        _("The mean and the first components as pictures, and a picture mixed from them."),
        [Tile(_("mean"), pixels.picture(result.mean)), *patterns],
        per_line=count + 1,
        large=Tile(f"<b>{_('the mix')}</b>", pixels.picture(images.mix(result, amounts))),
    )
    if study is asked:
        rows = _(
            "Each row of this table is a picture of {side} × {side} pixels, with a column for "
            "each pixel.",
            side=side,
        )
        borrowed = ""
    else:
        rows = _(
            "Your rows are not pictures, so this scene borrows handwritten digits. Each has "
            "{side} × {side} pixels, which make one row of a table.",
            side=side,
        )
        borrowed = _("This scene uses the sample “{title}”.", title=study.origin.title)
    return Card(
        question=_("What does a component look like?"),
        pictures=[figure],
        before=[
            rows,
            _(
                "A component has a weight for every pixel, so it is a picture too. A positive "
                "score adds ink where it is gold, and takes ink away where it is violet."
            ),
        ],
        task=_("Move the sliders to add components to the mean, and mix a new picture."),
        finding=sentences(
            _("Every picture in the table is the mean plus a mix of components."),
            ngettext(
                "With {count} score instead of {pixels} pixels, we keep {share} of the variance.",
                "With {count} scores instead of {pixels} pixels, we keep {share} of the variance.",
                count,
                pixels=side * side,
                share=kept_and_lost(study, count)[0],
            ),
        ),
        caveat=plots.tie_note(result, range(count)),
        caption=sentences(
            borrowed, _("The sliders count in standard deviations of each component's scores.")
        ),
        formula=rebuilding_formula(study),
        arithmetic=_one_pixel(study, pixels, amounts),
        code=[images.mix],
    )


def _one_pixel(study: Study, pixels: Pixels, amounts: Sequence[float]) -> list[Block]:
    result = study.result
    column = int(pixels.features[np.argmax(np.abs(result.eigenvectors[pixels.features, 0]))])
    stretch = f" × {number(result.std[column])}" if result.scale else ""
    terms = [
        f"+ {factor(number(amount * result.eigenvalues[at] ** 0.5))} × "
        f"{factor(weight(result.eigenvectors[column, at]))}{stretch}"
        for at, amount in enumerate(amounts)
    ]
    mean, mixed = (
        reading(row[column], result.std[column])
        for row in (result.mean, images.mix(result, amounts))
    )
    return [
        _(
            "For {column}, we start at its mean and add each score times its weight.",
            column=study.name(column),
        ),
        Working([mean, *terms, f"= **{mixed}**"]),
    ]


def amounts(study: Study, view: View) -> list[float]:
    return [view.local(f"mix-{component}") for component in range(mixable(study))]


def mixer(study: Study, view: View) -> list[controls.Control]:
    return [
        controls.Slider(f"mix-{at}", pc(at), -3, 3, amount, controls.local(f"mix-{at}"), 0.5)
        for at, amount in enumerate(amounts(study, view))
    ]


SCENE = Scene(
    "pictures",
    N_("Components as pictures"),
    lambda study, view: components(study, amounts(study, view)),
    [mixer],
    part="trip",
    invitation=N_("What does a component look like when each row is a picture?"),
)
