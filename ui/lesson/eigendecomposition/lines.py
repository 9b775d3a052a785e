"""Step 4 on two columns: from turning a line by hand to the eigenvector."""

import numpy as np

from pca_core import geometry

from ...canvas import multiplying, turning
from ...canvas.stage import Stage
from ...model.study import Pair, Study, cached_on_study
from ...writing.blocks import Working
from ...writing.numerals import degrees, factor, number, percent, vector, weight
from ..card import Card, Formula
from ..plotting import plots, scatter
from ..plotting.two_columns import caption, two_columns

FOLLOWED_STEPS = 4


@cached_on_study
def best_line(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage, total = two.stage, number(two.stage.total)
    (a, b), (_, d) = stage.matrix
    v = stage.vectors[:, 0]
    x, y = (factor(weight(entry)) for entry in v)
    diagonal = (
        "Two standardized columns spread equally, so their best line is always a diagonal. "
        * (two.scaled and not stage.round)
    )
    return Card(
        question="Which line through the cloud keeps the most variance?",
        pictures=[turning.best_line(stage)],
        before=[
            "In step 1 you laid a line by eye. With the variance from step 3, we can measure how "
            "good a line is.",
            "Each dot drops straight onto the line, and leaves a **shadow** there. The variance "
            "of the shadows is **kept**. The variance across the line is **lost**.",
        ],
        task="Turn the line until it keeps as much as it can. Lock your guess, then press Reveal.",
        prompt="Each dot casts a shadow on the line. Which line spreads the shadows most?",
        finding=(
            f"Kept and lost always add up to {total}. So the line that keeps the most also lies "
            "closest to the dots. That line is PC1."
        ),
        caveat=scatter.round_cloud(two),
        onward="With many columns we cannot try every direction, so we need to calculate it.",
        caption=caption(study, two),
        formula=Formula(
            r"\text{kept} + \text{lost} = \operatorname{var}(x) + \operatorname{var}(y)",
            "This is the theorem of Pythagoras. For each dot, the square of its shadow and the "
            "square of its distance from the line add up to its squared distance from the mean, "
            "and turning the line cannot change that.",
        ),
        arithmetic=[
            f"The best line lies at {degrees(stage.best)}. One step along it goes {x} across and "
            f"{y} up. We combine those with the two variances and the covariance.",
            Working(
                [
                    f"kept = {number(a)} × {x}² + 2 × {factor(number(b, beside=stage.total))} × "
                    f"{x} × {y} + {number(d)} × {y}²",
                    f"= **{number(stage.values[0])}**",
                    f"lost = {total} − {number(stage.values[0])}",
                    f"= **{number(stage.values[1])}**",
                    f"share kept = {number(stage.values[0])} / {total} "
                    f"= **{percent(two.shares[0])}**",
                ]
            ),
            plots.ROUNDED,
        ],
        code=[geometry.variance_along],
        more=[
            f"{diagonal}If you have met **regression**, you may expect its line here. Regression "
            "predicts one column from the other, so it makes the vertical distances small. PC1 "
            "treats both columns alike, and makes the distances straight to the line small."
        ],
    )


@cached_on_study
def dot(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage = two.stage
    v = np.array([0.8, 0.6])
    # The clearest dot lies well ahead along the first arrow, and well off to its side.
    at = int(np.argmax(np.minimum(stage.points @ v, np.abs(stage.points @ [-0.6, 0.8]))))
    row, point = study.row_name(int(two.drawn.rows[at])), stage.points[at]
    z = [number(entry, beside=stage.radius) for entry in point]
    products = " + ".join(factor(number(part, beside=stage.radius)) for part in point * v)
    return Card(
        question="How do we calculate where a shadow falls?",
        pictures=[multiplying.dot_product(stage, at)],
        before=[
            "An arrow is just two numbers: how far it goes across, and how far up. Such a list is "
            "called a **vector**. We describe the line by an arrow v of length 1.",
            f"A dot is two numbers too: {row} is {vector(z)}. Multiply the two across numbers, "
            "multiply the two up numbers, and add. That sum is the **dot product**.",
        ],
        task="Turn the arrow, and compare the sum under the picture with the gold line.",
        prompt="An arrow is two numbers, and so is a dot. How far along the line is the shadow?",
        finding=(
            "The dot product tells you how far along the line the shadow falls. It is negative "
            "when the shadow falls behind the arrow."
        ),
        onward="Next we use dot products to make the covariance matrix act on the arrow.",
        caption=f"The arrow v is not drawn to scale. {caption(study, two)}",
        formula=Formula(
            r"z \cdot v = z_1 v_1 + z_2 v_2",
            "Here z is the dot, and v is an arrow of length 1. With more columns, the sum "
            "simply has more terms.",
        ),
        arithmetic=[
            f"Take v = (0.8, 0.6), and {row} at z = {vector(z)}.",
            Working(
                [
                    "length of v = √(0.8² + 0.6²) = 1",
                    f"z · v = {factor(z[0])} × 0.8 + {factor(z[1])} × 0.6",
                    f"= {products}",
                    f"= **{number(float(point @ v), beside=stage.radius)}**",
                ]
            ),
        ],
    )


@cached_on_study
def multiply(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage = two.stage
    angle = turning.start_angle(stage)
    split, v = geometry.split_product(stage.matrix, angle), geometry.direction(angle)
    product = vector(number(entry, beside=stage.total) for entry in split.product)
    ((across, up),) = multiplying.row_products(stage, v[None], split.product[None], digits=4)
    return Card(
        question="What does it mean to multiply an arrow by a matrix?",
        pictures=[multiplying.matrix_times_arrow(stage)],
        before=[
            "Think of the covariance matrix C as a machine: an arrow v goes in, and a new arrow, "
            "Cv, comes out.",
            "The dot product of the top row of C with v says how far Cv goes across. The bottom "
            "row with v says how far it goes up.",
        ],
        task="Turn v all the way round. The green trail shows where Cv has been.",
        prompt="An arrow v goes into the matrix, and a new arrow Cv comes out. Where does it "
        "point?",
        finding=(
            "This cloud is round, so C stretches every arrow equally and turns none of them."
            if stage.round
            else "The matrix pulls almost every arrow round towards the long direction of "
            "the cloud."
        ),
        onward="So the matrix knows the direction that we want. We only have to follow it.",
        caption=f"The arrows v and Cv are each drawn to their own scale. {caption(study, two)}",
        formula=Formula(
            r"\begin{pmatrix} a & b \\ b & d \end{pmatrix} \begin{pmatrix} v_1 \\ v_2 \end{pmatrix}"
            r" = \begin{pmatrix} a\,v_1 + b\,v_2 \\ b\,v_1 + d\,v_2 \end{pmatrix}",
            "Here a and d are the two variances, and b is the covariance.",
        ),
        arithmetic=[
            f"Let us multiply v = {vector(map(weight, v))} by C, one row at a time.",
            Working([across, up, f"Cv = **{product}**"]),
            plots.ROUNDED,
        ],
        code=[geometry.split_product],
    )


@cached_on_study
def arrow(study: Study, pair: Pair) -> Card:
    two = two_columns(study, pair)
    stage = two.stage
    return Card(
        question="How does the covariance matrix find the best line?",
        pictures=[turning.follow_the_arrow(stage)],
        before=[
            "Split Cv into two parts. The part **along** v is the variance on that line: for "
            f"v = (1, 0) it is the top left cell of C, {number(stage.matrix[0, 0])}. The "
            "**sideways** part shows which way to turn for more.",
        ],
        task="Follow the arrow turns v to where Cv points. Press it until nothing is sideways.",
        prompt="Turn v to where Cv points, and multiply again. Where does it end?",
        finding=(
            "On PC1, the matrix only stretches the arrow and does not turn it. Such an arrow is "
            "an **eigenvector**. The stretch is its **eigenvalue**, λ (lambda), and it equals "
            f"the variance on that line, {number(stage.values[0])}."
        ),
        caveat=scatter.round_cloud(two),
        onward="To find PC2, we search again at a right angle to PC1.",
        caption=f"The arrows v and Cv are each drawn to their own scale. {caption(study, two)}",
        formula=Formula(
            r"\begin{gathered} C v = \underbrace{(v \cdot C v)}_{\text{along}}\, v"
            r" + \underbrace{(u \cdot C v)}_{\text{sideways}}\, u \\[6pt]"
            r" \frac{d}{d\theta}\, (v \cdot C v) = 2\, (u \cdot C v) \end{gathered}",
            "Here u is v after a quarter turn anticlockwise, and θ is the angle of v in radians. "
            "The sideways part is half the slope of the variance curve. At the peak that slope "
            "is 0, so Cv is just a multiple of v.",
        ),
        arithmetic=[
            "Each new v is the Cv before it, shortened to length 1.",
            Working(_followed(stage)),
        ],
        code=[geometry.follow_arrow, geometry.split_product],
    )


def _followed(stage: Stage) -> list[str]:
    angle, lines = turning.start_angle(stage), []
    for _ in range(FOLLOWED_STEPS):
        split = geometry.split_product(stage.matrix, angle)
        product = vector(number(entry, beside=stage.total) for entry in split.product)
        lines.append(
            f"v = {vector(map(weight, geometry.direction(angle)))} gives Cv = {product}, with "
            f"**{number(float(split.sideways), 2, beside=stage.total)}** sideways"
        )
        angle = float(geometry.follow_arrow(stage.matrix, angle))
    return lines
