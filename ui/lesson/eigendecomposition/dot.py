"""A side trip: a dot product says where a shadow falls."""

import numpy as np

from pca_core import geometry

from ...canvas import multiplying
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import factor, number, vector
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.two_columns import two_columns
from ..scene import Scene


@cached_on_study
def dot(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage, v = two.stage, multiplying.FIRST_V
    angle = geometry.line_angle(v)
    ahead, aside = geometry.shadows(stage.points, [angle, angle + np.pi / 2]).T
    # The clearest dot lies well ahead along the first arrow, and well off to its side.
    at = int(np.argmax(np.minimum(ahead, np.abs(aside))))
    point, (a, b) = stage.points[at], map(number, v)
    x, y = (number(value, beside=stage.radius) for value in point)
    places = {"row": study.row_name(int(two.drawn.rows[at])), "z": vector([x, y])}
    return Card(
        question=_("How do we calculate where a shadow falls?"),
        pictures=[multiplying.dot_product(stage, at)],
        before=[
            _(
                "The arrow v has length 1, and is just two numbers. A dot is two numbers too: "
                "{row} is {z}.",
                **places,
            ),
            _(
                "Multiply the first number of the dot by the first number of v, and the second "
                "by the second. The sum of the two is their **dot product**."
            ),
        ],
        task=_("Turn the arrow, and compare the sum under the picture with the gold bar."),
        prompt=_("An arrow is two numbers, and so is a dot. Where does the dot's shadow fall?"),
        finding=_(
            "The dot product tells you how far along the line the shadow falls. It is negative "
            "when the arrow points away from the shadow."
        ),
        caption=sentences(
            "" if multiplying.fits(stage) else _("The arrow v is not drawn to scale."),
            plots.sample_note(study, two.drawn),
        ),
        formula=Formula(
            r"z \cdot v = z_1 v_1 + z_2 v_2",
            _(
                "Here z is the dot, and v is an arrow of length 1. With more columns, the sum "
                "simply has more terms."
            ),
        ),
        arithmetic=[
            _("Take v = {v}, and {row} at z = {z}.", v=vector([a, b]), **places),
            Working(
                [
                    _("length of v = {sum}", sum=f"√({a}² + {b}²) = 1"),
                    f"z · v = {factor(x)} × {a} + {factor(y)} × {b}",
                    "= " + " + ".join(factor(number(p, beside=stage.radius)) for p in point * v),
                    f"= **{number(ahead[at], beside=stage.radius)}**",
                ]
            ),
        ],
        code=[geometry.shadows],
    )


SCENE = Scene(
    "dot",
    N_("The dot product"),
    lambda study, view: dot(study, view.pair),
    [controls.pair],
    part="trip",
    invitation=N_("What does a dot product measure?"),
)
