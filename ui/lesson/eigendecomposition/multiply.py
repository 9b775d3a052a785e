"""The matrix knows the variance on every line: it is the part of Cv along v."""

from pca_core import geometry

from ...canvas import multiplying
from ...canvas.arrows import arrows_on, entry
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import factor, vector
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.two_columns import two_columns
from ..scene import Scene
from . import shadows


@cached_on_study
def multiply(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    arrows = arrows_on(two.stage)
    start, divisor = arrows.start, plots.divisor_symbol(study)
    v = [entry(value) for value in arrows.v[start]]
    product = [arrows.written(value) for value in arrows.split.product[start]]
    along = " + ".join(f"{factor(a)} × {factor(b)}" for a, b in zip(product, v, strict=True))
    top, bottom = multiplying.row_products(arrows, start)
    return Card(
        question=_("What can the matrix C tell us about a line?"),
        pictures=[multiplying.matrix_times_arrow(arrows)],
        before=[
            _(
                "We describe the line by an arrow v of length 1. An arrow, or **vector**, is two "
                "numbers: how far it goes right, and how far up."
            ),
            _(
                "Take a row of our 2 × 2 matrix C. Multiply it by v, number by number, and add. "
                "This is a **dot product**. The two rows give two results, which make a new arrow, "
                "Cv."
            ),
            _("The gold bar is the part of Cv that lies **along** v. The gold dots are shadows."),
        ],
        task=_(
            "Turn the arrow v. Under the picture, compare the part of Cv along v with the "
            "variance of the shadows."
        ),
        prompt=_("Multiplying v by C gives a new arrow, Cv. How far does it reach along v?"),
        finding=_(
            "The part of Cv along v always equals the variance of the shadows. So C gives us the "
            "variance on any line, without looking at the dots again."
        ),
        onward=_("Cv can also point to one side of v. That part is useful too."),
        caption=shadows.caption(study, two, arrows),
        formula=Formula(
            r"C = \begin{pmatrix} a & b \\ b & d \end{pmatrix} \qquad"
            r" Cv = \begin{pmatrix} a\,v_1 + b\,v_2 \\ b\,v_1 + d\,v_2 \end{pmatrix}",
            _("The variances are a and d, the covariance is b, and v is (v₁, v₂)."),
            proof=[
                Formula(
                    rf"\frac{{\sum_i (x_i v_1 + y_i v_2)^2}}{{{divisor}}}"
                    r" \\ = a\,v_1^2 + 2b\,v_1 v_2 + d\,v_2^2",
                    _(
                        "The shadow of a dot (x, y) falls at x v₁ + y v₂, so the first line is the "
                        "variance of the shadows. Multiply out the square. The sums of x², xy and "
                        "y² then become a, b and d."
                    ),
                ),
                Formula(
                    r"v \cdot Cv = a\,v_1^2 + 2b\,v_1 v_2 + d\,v_2^2",
                    _(
                        "The part of Cv along v is its dot product with v, which is also written "
                        "vᵀCv. Multiply it out, and you get the same sum."
                    ),
                ),
            ],
        ),
        arithmetic=[
            _("Let us take v = {v}, and work out both numbers.", v=vector(v)),
            Working(
                [
                    _("top row: {sum}", sum=top),
                    _("bottom row: {sum}", sum=bottom),
                    f"Cv = {vector(product)}",
                    _("part along v = {sum}", sum=along),
                    f"= **{arrows.written(arrows.split.along[start])}**",
                    *shadows.variance_by_hand(study, two, float(arrows.angles[start])),
                ]
            ),
            _(plots.ROUNDED),
        ],
        code=[geometry.split_product, geometry.shadows],
    )


SCENE = Scene(
    "multiply",
    N_("Matrix times arrow"),
    lambda study, view: multiply(study, view.pair),
    [controls.pair],
)
