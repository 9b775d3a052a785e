"""A side trip on all columns: every eigenvector, and the variance along each."""

from pca_core import arithmetic, choosing, eigen, geometry, interpretation, steps

from ...figures.base import line
from ...model.study import Pair, Study, cached_on_study
from ...model.view import View
from ...writing import palette
from ...writing.blocks import Block, Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import (
    eigenvalue_name,
    factor,
    fixed,
    number,
    percent,
    vector,
    weight,
    written_sum,
)
from ...writing.text import pc, sentences
from .. import controls
from ..card import Card, Formula, Picture
from ..plotting import plots, scatter
from ..scene import Scene

LISTED_COMPONENTS, CHECKED_ENTRIES, SIDE_BY_SIDE = 12, 2, 6


@cached_on_study
def axes(study: Study, pair: Pair, component: int) -> Card:
    result = study.axes
    picture, caption = (
        _picture(study, pair) if study.has_rows else (_eigenvectors(study, component), "")
    )
    values, shares = result.eigenvalues, result.explained_variance_ratio
    everything = _(
        "Here we leave our pair, and use the whole matrix of all {count} features. Its PC1 is a "
        "mix of them all, so it is not the PC1 of the pair.",
        count=study.columns,
    )
    first = _(
        "PC1 has a variance of {variance} out of a total of {total}, which is {share}.",
        variance=number(values[0]),
        total=number(values.sum()),
        share=percent(shares[0]),
    )
    second = _("PC2 holds {share}.", share=percent(shares[1])) if study.components > 1 else ""
    return Card(
        question=_("What are all the principal axes, and how much does each hold?"),
        pictures=[picture],
        before=[
            everything if study.columns > 2 and study.has_rows else "",
            ""
            if study.has_rows
            else _(
                "An **eigenvector** is a list of weights, one for each column, that C only "
                "stretches when it multiplies it. The factor is its **eigenvalue**."
            ),
            _(
                "The matrix C has as many eigenvectors at right angles as it has columns. Each is "
                "a principal axis, and its eigenvalue is the variance along it. We number them "
                "from the largest eigenvalue down."
            ),
        ],
        finding=sentences(first, second),
        caveat=plots.tie_note(result, range(2)),
        after=[_why_so_much(study)],
        caption=caption,
        formula=Formula(
            r"C\,v_j = \lambda_j\,v_j \qquad \frac{\lambda_j}{\sum_i \lambda_i}",
            _(
                "Each v is an eigenvector of length 1, and λ is its eigenvalue. The fraction is "
                "its share. The eigenvalues add up to the same total as the columns' variances, "
                "so PCA only shares the variance out in a new way. An arrow that points the "
                "opposite way marks the same axis."
            ),
        ),
        arithmetic=[*_by_hand(study, component), *_check(study, component), _(plots.ROUNDED)],
        code=[
            eigen.eigendecompose_wide if study.columns > study.rows > 0 else steps.eigendecompose
        ],
        more=[_eigenvalues(study)],
    )


def _picture(study: Study, pair: Pair) -> tuple[Picture, str]:
    plot = scatter.shadows(study, pair)
    outline = geometry.ellipse(interpretation.covariance_of(study.axes, pair))
    ellipse = line(outline, palette.GUIDE, 1.5) | {
        "fill": "toself",
        "fillcolor": palette.faded(palette.GUIDE, 0.1),
    }
    caption = _("The ellipse lies one standard deviation from the middle.")
    return plot.figure([ellipse]), sentences(caption, plot.caption)


def _eigenvectors(study: Study, component: int) -> Table:
    """As a textbook prints them. With no rows, there is no cloud to draw them in."""
    result, columns = study.axes, study.prominent(LISTED_COMPONENTS)
    first = component - component % SIDE_BY_SIDE
    shown = range(first, min(first + SIDE_BY_SIDE, study.components))
    rows = [
        [study.name(column), *(fixed(result.eigenvectors[column, at], 3) for at in shown)]
        for column in columns
    ]
    rows.append([_("eigenvalue"), *(number(result.eigenvalues[at]) for at in shown)])
    rows.append([_("share"), *(percent(result.explained_variance_ratio[at]) for at in shown)])
    some = _(
        "The table shows {shown} of the {count} features.", shown=len(columns), count=study.columns
    )
    caption = sentences(
        _("Each column is one eigenvector. A book may print it with every sign reversed."),
        some if len(columns) < study.columns else "",
        _("To see other axes, choose a component.") if len(shown) < study.components else "",
    )
    return Table(caption, [_("feature"), *map(pc, shown)], rows, marked=len(columns))


def _choices(study: Study, view: View) -> list[controls.Control]:
    if study.has_rows:
        return controls.pair(study, view)
    return [*controls.component(study, view), *controls.scaling(study, view)]


def _why_so_much(study: Study) -> str:
    result = study.axes
    alone = percent(interpretation.variance_shares(result, result.scale).max())
    if alone == percent(result.explained_variance_ratio[0]):
        return _("PC1 holds about as much as the widest column holds by itself.")
    return _(
        "No single column holds more than {share}. PC1 holds more, because the columns vary "
        "together.",
        share=alone,
    )


def _eigenvalues(study: Study) -> Table:
    result = study.axes
    shares, running = result.explained_variance_ratio, choosing.cumulative_share(result)
    rows = [
        [pc(index), number(value, 6), percent(shares[index]), percent(running[index])]
        for index, value in enumerate(result.eigenvalues[:LISTED_COMPONENTS])
    ]
    some = _("You see {shown} of the {count}.", shown=LISTED_COMPONENTS, count=study.components)
    few_rows = ngettext(
        "With {rows} rows, the cloud can spread in only {count} direction.",
        "With {rows} rows, the cloud can spread in at most {count} directions.",
        study.components,
        rows=study.rows,
    )
    caption = sentences(
        _("These are the eigenvalues, with the largest first."),
        some if study.components > LISTED_COMPONENTS else "",
        few_rows if study.components < study.columns else "",
    )
    return Table(caption, [_("axis"), _("eigenvalue"), _("share"), _("so far")], rows)


def _check(study: Study, component: int) -> list[Block]:
    """Cv = λv, entry by entry."""
    # Whoever has the matrix on paper can follow its first rows.
    rows = study.prominent(CHECKED_ENTRIES) if study.has_rows else range(CHECKED_ENTRIES)
    lines = [line for column in rows for line in _check_entry(study, component, column)]
    opening = _(
        "Let us check with two rows of C that it only stretches {component}.",
        component=pc(component),
    )
    return [opening, Working(lines)]


def _check_entry(study: Study, component: int, column: int) -> list[str]:
    v, value = study.axes.eigenvectors[:, component], study.axes.eigenvalues[component]
    entry = arithmetic.eigen_equation(study.axes, component, column)

    def term(at: int) -> str:
        cell = number(entry.row[at], 3, beside=entry.cell_sizes[at])
        return f"{factor(cell)} × {factor(weight(v[at]))}"

    right = (
        f"{number(value)} × {factor(weight(v[column]))} = **{number(entry.right, 3, entry.size)}**"
    )
    return [
        _(
            "row · v = {sum}",
            sum=written_sum(term, study.columns, most=6 if study.has_rows else 10),
        ),
        f"= **{number(entry.left, 3, entry.size)}**",
        _(
            "{eigenvalue} × its entry of v = {sum}",
            eigenvalue=eigenvalue_name(component),
            sum=right,
        ),
    ]


def _by_hand(study: Study, component: int) -> list[Block]:
    if study.columns != 2:
        return []
    matrix = study.axes.covariance
    size = arithmetic.largest_covariance(matrix)
    a, b, d = number(matrix[0, 0]), number(matrix[0, 1], beside=size), number(matrix[1, 1])
    quadratic = geometry.characteristic(matrix)
    trace, determinant = number(quadratic.trace), number(quadratic.determinant, beside=size * size)
    larger, smaller = map(number, steps.eigendecompose(matrix)[0])
    lines = [
        f"({a} − λ)({d} − λ) − {factor(b)}² = 0",
        f"λ² − {trace} λ + {determinant} = 0",
        f"λ = ({trace} ± √{number(quadratic.discriminant, beside=size * size)}) / 2",
        _("= **{larger} or {smaller}**", larger=larger, smaller=smaller),
    ]
    if b != "0":
        row, along = geometry.eigenvector_by_hand(matrix, study.axes.eigenvalues[component])
        rule = vector([f"λ − {d}", b] if row else [b, f"λ − {a}"])
        unit = vector(map(weight, study.axes.eigenvectors[:, component]))
        lines += [
            _(
                "{component} lies along {arrow}",
                component=pc(component),
                arrow=f"{rule} = {vector(map(number, along))}",
            ),
            _("At length 1, pointing either way, that is **{arrow}**", arrow=unit),
        ]
    return [
        _("With two columns, the eigenvalues solve a quadratic equation made of the cells of C."),
        Working(lines),
    ]


SCENE = Scene(
    "axes",
    N_("All the axes"),
    lambda study, view: axes(study, view.pair, view.component),
    [_choices],
    for_arithmetic=[lambda study, view: controls.component(study, view) if study.has_rows else []],
    needs_rows=False,
    part="trip",
    invitation=N_("What are the eigenvectors of the whole matrix?"),
)
