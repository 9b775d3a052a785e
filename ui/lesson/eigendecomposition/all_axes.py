"""Step 4 on all columns: every eigenvector, and the variance along each."""

from pca_core import arithmetic, choosing, eigen, geometry, interpretation, steps

from ...figures.base import line
from ...model.study import Pair, Study, cached_on_study
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.numerals import (
    eigenvalue_name,
    factor,
    number,
    percent,
    vector,
    weight,
    written_sum,
)
from ...writing.text import counted
from ..card import Card, Formula
from ..plotting import plots, scatter

LISTED_COMPONENTS, CHECKED_ENTRIES = 12, 2


@cached_on_study
def axes(study: Study, pair: Pair, component: int) -> Card:
    result, plot = study.result, scatter.shadows(study, pair)
    outline = geometry.ellipse(interpretation.covariance_of(result, pair))
    ellipse = line(outline, palette.GUIDE, 1.5) | {
        "fill": "toself",
        "fillcolor": palette.faded(palette.GUIDE, 0.1),
    }
    values, shares = result.eigenvalues, result.explained_variance_ratio
    everything = (
        f"Now we use all {study.columns:,} {study.prepared} features. The picture can show only "
        "two, so right angles look slanted in it. "
    )
    return Card(
        question="What are all the principal axes, and how much does each hold?",
        pictures=[plot.figure([ellipse])],
        before=[
            everything
            * (study.columns > 2)
            + "The matrix C has as many eigenvectors at right angles as it has columns. Finding "
            "them is called **eigendecomposition**.",
            "Each eigenvector is a principal axis, and its eigenvalue is the variance along it. "
            "We number them from the largest eigenvalue down.",
        ],
        finding=(
            f"PC1 has a variance of {number(values[0])} out of a total of {number(values.sum())}, "
            f"which is {percent(shares[0])}."
            + (f" PC2 holds {percent(shares[1])}." if study.components > 1 else "")
        ),
        caveat=plots.tie_note(result, range(2)),
        after=[_why_so_much(study)],
        onward="We have found the new axes. Step 5 will place every row on them.",
        caption=f"The ellipse lies one standard deviation from the middle. {plot.caption}",
        formula=Formula(
            r"C\,v = \lambda\,v \qquad \text{share}_j = \frac{\lambda_j}{\sum_i \lambda_i}",
            "Here v is an eigenvector of length 1, and λ is its eigenvalue. The eigenvalues add up "
            "to the same total as the columns' variances, so PCA only shares the variance out in "
            "a new way. An arrow that points the opposite way marks the same axis.",
        ),
        arithmetic=[*_by_hand(study, component), *_check(study, component), plots.ROUNDED],
        code=[eigen.eigendecompose_wide if study.columns > study.rows else steps.eigendecompose],
        more=[_eigenvalues(study)],
    )


def _why_so_much(study: Study) -> str:
    result = study.result
    alone = percent(interpretation.variance_shares(result, result.scale).max())
    if alone == percent(result.explained_variance_ratio[0]):
        return "That is about as much as the widest column holds by itself."
    return f"One column holds {alone} at best. PC1 gets more because the columns vary together."


def _eigenvalues(study: Study) -> Table:
    result = study.result
    shares, running = result.explained_variance_ratio, choosing.cumulative_share(result)
    rows = [
        [f"PC{index + 1}", number(value, 6), percent(shares[index]), percent(running[index])]
        for index, value in enumerate(result.eigenvalues[:LISTED_COMPONENTS])
    ]
    caption = "These are the eigenvalues, with the largest first."
    if study.components > LISTED_COMPONENTS:
        caption += f" You see {LISTED_COMPONENTS} of the {study.components:,}."
    if study.components < study.columns:
        directions = counted(study.components, "direction")
        caption += f" With {study.rows:,} rows, the cloud can spread in at most {directions}."
    return Table(caption, ["axis", "eigenvalue", "share", "so far"], rows)


def _check(study: Study, component: int) -> list[Block]:
    """Cv = λv, entry by entry."""
    lines = [
        line
        for column in study.prominent(CHECKED_ENTRIES)
        for line in _check_entry(study, component, column)
    ]
    some = f"{CHECKED_ENTRIES} of the {study.columns:,} rows" if study.columns > 2 else "each row"
    return [
        f"Let us check that C only stretches PC{component + 1}, with {some} of C.",
        Working(lines),
    ]


def _check_entry(study: Study, component: int, column: int) -> list[str]:
    v, value = study.result.eigenvectors[:, component], study.result.eigenvalues[component]
    entry = arithmetic.eigen_equation(study.result, component, column)

    def term(at: int) -> str:
        cell = number(entry.row[at], 3, beside=entry.cell_sizes[at])
        return f"{factor(cell)} × {factor(weight(v[at]))}"

    return [
        f"row · v = {written_sum(term, study.columns, most=6)}",
        f"= **{number(entry.left, 3, entry.size)}**",
        f"{eigenvalue_name(component)} × its entry of v = {number(value)} × "
        f"{factor(weight(v[column]))} = **{number(entry.right, 3, entry.size)}**",
    ]


def _by_hand(study: Study, component: int) -> list[Block]:
    if study.columns != 2:
        return []
    matrix = study.result.covariance
    size = arithmetic.largest_covariance(matrix)
    a, b, d = number(matrix[0, 0]), number(matrix[0, 1], beside=size), number(matrix[1, 1])
    quadratic = geometry.characteristic(matrix)
    trace, determinant = number(quadratic.trace), number(quadratic.determinant, beside=size * size)
    roots = " or ".join(number(root) for root in steps.eigendecompose(matrix)[0])
    lines = [
        f"({a} − λ)({d} − λ) − {factor(b)}² = 0",
        f"λ² − {trace} λ + {determinant} = 0",
        f"λ = ({trace} ± √{number(quadratic.discriminant, beside=size * size)}) / 2",
        f"= **{roots}**",
    ]
    if b != "0":
        row, along = geometry.eigenvector_by_hand(matrix, study.result.eigenvalues[component])
        rule = f"(λ − {d}, {b})" if row else f"({b}, λ − {a})"
        unit = vector(map(weight, study.result.eigenvectors[:, component]))
        lines += [
            f"PC{component + 1} lies along {rule} = {vector(map(number, along))}",
            f"At length 1, pointing either way, that is **{unit}**",
        ]
    return [
        "With two columns, the eigenvalues solve a quadratic equation made of the cells of C.",
        Working(lines),
    ]
