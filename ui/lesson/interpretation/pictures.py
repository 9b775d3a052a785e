"""Step 6: components as pictures, and a new picture mixed from them."""

from collections.abc import Sequence

import numpy as np

from pca_core import images

from ...figures.tiles import Tile, tiles
from ...model import analysing, origins
from ...model.pixels import Pixels, pixels_of
from ...model.settings import Settings
from ...model.study import Study
from ...model.view import View
from ...writing.blocks import Block, Working
from ...writing.numerals import factor, number, percent, reading, weight
from ...writing.text import counted, pc
from .. import controls
from ..card import Card, Formula
from ..plotting import plots

MIXED_COMPONENTS = 4


def pictured(study: Study) -> tuple[Study, Pixels]:
    """This study if its rows are pictures, and else that of the handwritten digits."""
    if pixels := pixels_of(study):
        return study, pixels
    return pictured(analysing.prepare(origins.public("digits"), Settings("digits")))


def mixable(study: Study) -> int:
    """How many components get a slider."""
    return min(MIXED_COMPONENTS, np.count_nonzero(pictured(study)[0].result.eigenvalues).item())


def components(asked: Study, amounts: Sequence[float] = ()) -> Card:
    """`amounts` has one entry for each slider; without any, the mix is the mean."""
    study, pixels = pictured(asked)
    result, count, side = study.result, mixable(study), pixels.side
    amounts = amounts or [0.0] * count
    patterns = [
        Tile(f"PC{at + 1}", pixels.pattern(result.eigenvectors[:, at] * result.unit), signed=True)
        for at in range(count)
    ]
    figure = tiles(
        "The mean and the first components as pictures, and a picture mixed from them.",
        [Tile("mean", pixels.picture(result.mean)), *patterns],
        per_line=count + 1,
        large=Tile("<b>the mix</b>", pixels.picture(images.mix(result, amounts))),
    )
    size = f"{side} × {side} pixels"
    opening = (
        f"Each row of this table is a picture of {size}, with a column for each pixel."
        if study is asked
        else "These rows do not look like pictures, so this scene borrows handwritten digits. Each "
        f"has {size}, which make one row of a table."
    )
    share = percent(result.explained_variance_ratio[:count].sum())
    return Card(
        question="What does a component look like?",
        pictures=[figure],
        before=[
            f"{opening} A component has a weight for every pixel, so it is a picture too. A "
            "positive score adds ink where it is gold, and takes ink away where it is violet."
        ],
        task="Move the sliders to add components to the mean, and mix a new picture.",
        finding=(
            f"Every {'picture' if study is asked else 'handwritten digit'} is the mean plus a mix "
            f"of components. With {counted(count, 'score')} in place of {side * side:,} pixels, we "
            f"keep {share} of the variance."
        ),
        caveat=plots.tie_note(result, range(count)),
        onward="One last question will show whether you can read a component.",
        caption=f"This scene uses the sample “{study.origin.title}”. " * (study is not asked)
        + "The mix is counted in standard deviations of each component's scores.",
        formula=Formula(
            r"\hat x = \bar x + " + "s" * result.scale + r"\,(t_1 v_1 + \dots + t_k v_k)",
            "This is the reconstruction again, with scores t of our own choosing. For each pixel, "
            "x̄ is its mean and v are its weights." + " s is its standard deviation." * result.scale,
        ),
        arithmetic=_one_pixel(study, pixels, amounts),
        code=[images.mix],
    )


def _one_pixel(study: Study, pixels: Pixels, amounts: Sequence[float]) -> list[Block]:
    result = study.result
    column = int(pixels.features[np.argmax(np.abs(result.eigenvectors[pixels.features, 0]))])
    stretch = f" × {number(result.std[column])}" * result.scale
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
        f"For {study.name(column)}, we start at its mean and add each score times its weight.",
        Working([mean, *terms, f"= **{mixed}**"]),
    ]


def amounts(study: Study, view: View) -> list[float]:
    return [view.local(f"mix-{component}") for component in range(mixable(study))]


def mixer(study: Study, view: View) -> list[controls.Control]:
    return [
        controls.Slider(f"mix-{at}", pc(at), -3, 3, amount, controls.local(f"mix-{at}"), 0.5)
        for at, amount in enumerate(amounts(study, view))
    ]
