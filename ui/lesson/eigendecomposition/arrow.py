"""The sideways part of Cv leads to PC1, where it vanishes: an eigenvector."""

from pca_core import geometry, interpretation

from ...canvas.arrows import Arrows, arrows_on, entry
from ...canvas.following import follow_the_arrow
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.language import N_, _
from ...writing.numerals import number, vector
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import scatter
from ..plotting.two_columns import TwoColumns, two_columns
from ..scene import Scene
from . import shadows

FOLLOWED_STEPS = 4


@cached_on_study
def arrow(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    arrows = arrows_on(two.stage)
    first, second = map(number, two.stage.values)
    return Card(
        question=_("How does the matrix find the best line?"),
        pictures=[follow_the_arrow(arrows)],
        before=[
            _(
                "The part of Cv along v is the variance on the line. The violet **sideways** part "
                "shows which way to turn v for more variance."
            ),
            _(
                "If nothing is sideways, C only stretches v. Then v is an **eigenvector**, and "
                "the stretch is its **eigenvalue**, λ (lambda)."
            ),
        ],
        task=_(
            "Press [[Follow the arrow]] to turn v to where Cv points. Repeat until nothing "
            "changes. Where does v end up?"
        ),
        prompt=_("Turn v to where Cv points, and multiply again. Where does it end?"),
        finding=_(
            "On PC1, C stretches the arrow without turning it. So PC1 is an **eigenvector**, and "
            "its **eigenvalue** is the variance on that line: {variance}.",
            variance=first,
        ),
        caveat=scatter.round_cloud(two),
        after=[
            sentences(
                _(
                    "PC2 is an eigenvector too, with λ = {variance}. Finding them both is called "
                    "**eigendecomposition**.",
                    variance=second,
                ),
                _from_correlation(study, two),
            )
        ],
        caption=shadows.caption(study, two, arrows),
        formula=Formula(
            r"C\,v = \lambda\,v",
            _("Multiplying an eigenvector v by C is the same as multiplying it by one number, λ."),
            proof=_proof(),
        ),
        arithmetic=[
            _("Each new v is the Cv before it, brought back to length 1."),
            Working(_followed(arrows)),
        ],
        code=[geometry.follow_arrow, geometry.split_product],
    )


def _from_correlation(study: Study, two: TwoColumns) -> str:
    r = number(interpretation.as_correlation(two.stage.matrix)[0, 1], beside=1)
    if not two.scaled:
        return _("The two eigenvalues add up to the sum of the two columns' variances.")
    if study.result.convention == "sklearn":
        return _(
            "With scikit-learn's divisors, the eigenvalues of such a pair are n / (n − 1) times "
            "1 + r and 1 − r. Here r is {r}.",
            r=r,
        )
    return _(
        "For two columns of z-scores, the eigenvalues are always 1 + r and 1 − r. Here r is {r}.",
        r=r,
    )


def _proof() -> list[Formula]:
    return [
        Formula(
            r"f(\theta) = v^\mathsf{T} C v \qquad v = (\cos\theta, \sin\theta)",
            _(
                "If you know some calculus, here is why the best line must be an eigenvector. "
                "The variance on the line is vᵀCv, the part of Cv along v. We want its maximum "
                "as v goes round the unit circle."
            ),
        ),
        Formula(
            r"f'(\theta) = 2\, u^\mathsf{T} C v \qquad u = (-\sin\theta, \cos\theta)",
            _(
                "The derivative of v is u, which is at a right angle to v. The product rule gives "
                "two terms, and they are equal because C is symmetric. So the slope of the "
                "variance is twice the sideways part."
            ),
        ),
        Formula(
            r"u^\mathsf{T} C v = 0 \;\Rightarrow\; C v = \lambda v",
            _(
                "At the maximum the slope is 0. Then Cv has no part along u, so it is a multiple "
                "of v. That multiple is λ = vᵀCv, the variance. At the minimum, the same argument "
                "gives PC2."
            ),
        ),
    ]


def _followed(arrows: Arrows) -> list[str]:
    matrix, angle, lines = arrows.stage.matrix, float(arrows.angles[arrows.start]), []
    for _step in range(FOLLOWED_STEPS):
        split = geometry.split_product(matrix, angle)
        lines.append(
            _(
                "v = {v} gives Cv = {product}, with **{sideways}** sideways",
                v=vector(map(entry, geometry.direction(angle).tolist())),
                product=vector(map(arrows.written, split.product)),
                sideways=arrows.written(abs(float(split.sideways))),
            )
        )
        angle = float(geometry.follow_arrow(matrix, angle))
    return lines


SCENE = Scene(
    "arrow", N_("Follow the arrow"), lambda study, view: arrow(study, view.pair), [controls.pair]
)
