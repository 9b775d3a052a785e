"""What the scenes of step 4 share: the shadows' variance by hand, and the arrows' caption."""

from pca_core import geometry

from ...canvas.arrows import Arrows
from ...model.study import Study
from ...writing.language import _
from ...writing.numerals import count, factor, number, written_sum
from ...writing.text import sentences
from ..plotting import plots
from ..plotting.two_columns import TwoColumns


def variance_by_hand(study: Study, two: TwoColumns, angle: float) -> list[str]:
    """Lines of arithmetic, from the place of each row's shadow to their variance."""
    stage = two.stage

    def square(row: int) -> str:
        place = float(geometry.shadows(two.deviations(study, row), angle))
        return f"{factor(number(place, beside=stage.radius))}²"

    squares = f"({written_sum(square, study.rows, most=6)}) / {count(plots.divisor(study))}"
    variance = number(float(geometry.variance_along(stage.matrix, angle)), beside=stage.total)
    return [_("variance of the shadows = {sum}", sum=squares), f"= **{variance}**"]


def caption(study: Study, two: TwoColumns, arrows: Arrows) -> str:
    own_scales = _(
        "At their true sizes, v and Cv would not fit beside this cloud, so each is drawn to a "
        "scale of its own. With scaling switched on, they do fit."
    )
    return sentences(
        "" if arrows.true_size else own_scales,
        _("The furthest dots may lie outside the picture.") if arrows.cuts_off_dots else "",
        plots.sample_note(study, two.drawn),
    )
