"""A side trip: the same answer by the singular value decomposition."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, steps, svd

from ...figures.base import Figure
from ...figures.stacked_tables import Part, shaded, stacked_tables, written
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table, Working
from ...writing.language import N_, _, ngettext
from ...writing.numerals import SUBSCRIPTS, count, factor, number, weight, written_sum
from ...writing.text import sentences
from .. import controls
from ..card import Card, Formula
from ..plotting import plots
from ..plotting.components import kept_and_lost
from ..scene import Scene
from .scores import SHOWN_COLUMNS, first_rows

DRAWN_ROWS, LISTED_ROWS, LISTED_COMPONENTS = 3, 12, 6


class Corner(NamedTuple):
    """The part of Z = U S Vᵀ that the scene has room for."""

    columns: list[int]
    z: Array
    u: Array
    s: Array
    vt: Array


@cached_on_study
def _corner(study: Study) -> Corner:
    columns = study.prominent(SHOWN_COLUMNS)
    u, s, vt = svd.decompose(study.result)
    z = study.result.standardized[:LISTED_ROWS, columns]
    return Corner(columns, z, u[:LISTED_ROWS].copy(), s, vt[:, columns])


@cached_on_study
def by_svd(study: Study, k: int) -> Card:
    result, (columns, z, u, s, vt) = study.result, _corner(study)
    divisor = count(study.rows - result.ddof)
    value = number(svd.eigenvalues_from(s, study.rows, result.ddof)[0])
    whole = study.rows <= DRAWN_ROWS and study.columns == len(columns)

    def term(j: int) -> str:
        return f"{number(s[j], 3)} × {factor(weight(u[0, j]))} × {factor(weight(vt[j, 0]))}"

    return Card(
        question=_("Can we get the same answer without the covariance matrix?"),
        pictures=[_layers(study, k)],
        before=[
            _(
                "Many programs use the **singular value decomposition**, or SVD. It splits Z, the "
                "table from step 2, into layers that add up to Z, cell by cell."
            ),
            _(
                "In each layer, a cell is its row's number u, times a strength s, times its "
                "column's number v. Books shorten the whole sum to Z = U S Vᵀ."
            ),
        ],
        task=_("Raise k to take more layers. What happens to the rest?")
        if study.components > 1
        else "",
        finding=sentences(
            _(
                "Each layer is one component. The first has s = {s}, and s² / {divisor} = {value} "
                "is the eigenvalue of PC1.",
                s=number(s[0]),
                divisor=divisor,
                value=value,
            ),
            ngettext(
                "With {count} layer we keep {share} of the variance.",
                "With {count} layers we keep {share} of the variance.",
                k,
                share=kept_and_lost(study, k)[0],
            ),
        ),
        caveat=plots.tie_note(result, range(min(k, 2))),
        after=[_("The numbers v are our weights, and u × s gives our scores.")],
        caption=sentences(
            _("Gold cells are positive, and violet cells are negative."),
            "" if whole else _("You see only a corner of each table."),
        ),
        formula=Formula(
            r"\begin{gathered} Z = U S V^\mathsf{T} = s_1 u_1 v_1^\mathsf{T}"
            r" + s_2 u_2 v_2^\mathsf{T} + \dots \\[4pt] \lambda_j = \frac{s_j^2}{"
            + ("n - 1" if result.ddof else "n")
            + r"} \qquad Z V = U S \end{gathered}",
            _(
                "The small T turns the columns of V into rows, and ZV holds the scores. The "
                "strengths s are the **singular values**. Each u is a column of U and each v is a "
                "column of V, and all of them have length 1. A layer is said to have **rank "
                "one**, because all its rows are multiples of the same pattern."
            ),
        ),
        arithmetic=[
            _(
                "Let us find the first eigenvalue, and then a score and a cell of {row}.",
                row=study.row_name(0),
            ),
            Working(
                [
                    f"λ₁ = {factor(number(s[0]))}² / {divisor} = **{value}**",
                    _(
                        "score on PC1 = u × s = {u} × {s}",
                        u=factor(weight(u[0, 0])),
                        s=number(s[0]),
                    ),
                    f"= **{number(u[0, 0] * s[0], beside=s[0])}**",
                    f"{study.name(columns[0])} = {written_sum(term, len(s), most=4)}",
                    f"= **{number(z[0, 0], beside=s[0])}**",
                ]
            ),
            _(plots.ROUNDED),
        ],
        code=[svd.by_svd, svd.eigenvalues_from, svd.layer],
        more=_factors(study),
    )


def _layers(study: Study, k: int) -> Figure:
    columns, z, u, s, vt = _corner(study)
    z, u = z[:DRAWN_ROWS], u[:DRAWN_ROWS]
    layers = {_("= layer 1"): svd.layer(u, s, vt, 0)}
    if k > 1:
        title = _("+ layers 2 to {k}", k=k) if k > 2 else _("+ layer 2")
        layers[title] = steps.reconstruct((u * s)[:, 1:], vt[1:].T, k - 1)
    tables = {"Z": z, **layers, _("+ the rest"): z - np.sum(list(layers.values()), axis=0)}
    reach, rows = float(np.abs(list(tables.values())).max()), first_rows(study, DRAWN_ROWS)
    sizes = study.result.spreads[columns]
    return stacked_tables(
        _("The table of data as a sum of layers."),
        [study.names[column] for column in columns],
        [Part(name, rows, shaded(t, reach), written(t, sizes)) for name, t in tables.items()],
    )


def _factors(study: Study) -> list[Table]:
    columns, z, u, s, vt = _corner(study)
    shown = range(min(len(s), LISTED_COMPONENTS))
    marks = [str(j + 1).translate(SUBSCRIPTS) for j in shown]
    values = svd.eigenvalues_from(s, study.rows, study.result.ddof)
    labels = study.row_labels(range(len(z)))
    cut = _("You see {shown} of the {all} layers.", shown=len(shown), all=len(s))
    return [
        Table(
            sentences(
                _("S holds the singular values, which give the eigenvalues."),
                cut if len(shown) < len(s) else "",
            ),
            [_("layer"), *(count(j + 1) for j in shown)],
            [["s", *(number(s[j]) for j in shown)], ["λ", *(number(values[j]) for j in shown)]],
        ),
        Table(
            _("U holds a number for each row in each layer."),
            [_("row"), *(f"u{mark}" for mark in marks)],
            [[label, *(weight(u[at, j]) for j in shown)] for at, label in enumerate(labels)],
        ),
        Table(
            _("V holds a number for each column in each layer. These are the eigenvectors."),
            [_("column"), *(f"v{mark}" for mark in marks)],
            [[study.name(c), *(weight(vt[j, at]) for j in shown)] for at, c in enumerate(columns)],
        ),
    ]


SCENE = Scene(
    "svd",
    N_("The same by SVD"),
    lambda study, view: by_svd(study, view.k),
    [controls.kept],
    part="trip",
    invitation=N_("Does your course use the singular value decomposition?"),
    variants="k",
)
