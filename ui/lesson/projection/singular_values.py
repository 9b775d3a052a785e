"""Step 5: the same answer by the singular value decomposition."""

from typing import NamedTuple

import numpy as np

from pca_core import Array, steps, svd

from ...figures.layers import Layer, layers
from ...model.study import Study, cached_on_study
from ...writing.blocks import Table, Working
from ...writing.numerals import SUBSCRIPTS, factor, number, weight, written_sum
from ...writing.text import counted
from ..card import Card, Formula
from ..plotting import plots
from .dropping import kept_and_lost

SHOWN_ROWS, SHOWN_COLUMNS, LISTED_COMPONENTS = 12, 8, 6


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
    z = study.result.standardized[:SHOWN_ROWS, columns]
    return Corner(columns, z, u[:SHOWN_ROWS].copy(), s, vt[:, columns])


@cached_on_study
def by_svd(study: Study, k: int) -> Card:
    result, (columns, z, u, s, _) = study.result, _corner(study)
    divisor, value = plots.divisor(study)[0], svd.eigenvalues_from(s, study.rows, result.ddof)[0]
    rows = study.short_names(study.data.rows[: len(z)]) or study.row_names(range(len(z)))
    whole = z.shape == (study.rows, study.columns)
    return Card(
        question="Can we get the same answer without the covariance matrix?",
        pictures=[layers(_layers(study, k), rows, [study.names[c] for c in columns])],
        before=[
            "You can skip this scene unless your course uses the **singular value decomposition**, "
            f"or SVD. It splits the {study.prepared} table Z into a sum of layers.",
            "In each layer, a cell is its row's number u, times a strength s, times its column's "
            "number v. Books shorten the whole sum to Z = U S Vᵀ. The numbers v are our weights, "
            "and u × s gives our scores.",
        ],
        task="Raise k, and watch the last table fade." * (study.components > 1),
        finding=(
            f"Each layer is one component. The first has s = {number(s[0])}, and "
            f"s² / {divisor:,} = {number(value)} is the eigenvalue of PC1. With "
            f"{counted(k, 'layer')} we rebuild {kept_and_lost(study, k)[0]} of the variance."
        ),
        caveat=plots.tie_note(result, range(min(k, 2))),
        onward="Both roads end at the same components. What remains is to read them.",
        caption="Gold cells are above the column's mean, and violet cells are below it."
        + f" You see {len(z)} rows and {len(columns)} columns of each table." * (not whole),
        formula=Formula(
            r"\begin{gathered} Z = U S V^\mathsf{T} = s_1 u_1 v_1^\mathsf{T}"
            r" + s_2 u_2 v_2^\mathsf{T} + \dots \\[4pt] \lambda_j = \frac{s_j^2}{"
            + ("n - 1" if result.ddof else "n")
            + r"} \qquad \text{scores} = U S \end{gathered}",
            "The small T turns the columns of V into rows. "
            "The strengths s are the **singular values**. Each u is a column of U and each v is a "
            "column of V, and all of them have length 1. A layer is said to have **rank one**, "
            "because all its rows are multiples of the same pattern.",
        ),
        arithmetic=[
            "Let us find the first eigenvalue, and then a score and a cell of "
            f"{study.row_name(0)}.",
            Working(
                [
                    f"λ₁ = {factor(number(s[0]))}² / {divisor:,} = **{number(value)}**",
                    f"score on PC1 = u × s = {factor(weight(u[0, 0]))} × {number(s[0])}",
                    f"= **{number(u[0, 0] * s[0], beside=s[0])}**",
                    f"{study.name(columns[0])} = {_cell(study)}",
                    f"= **{number(z[0, 0], beside=s[0])}**",
                ]
            ),
            plots.ROUNDED,
        ],
        code=[svd.by_svd, svd.eigenvalues_from, svd.layer],
        more=_factors(study),
    )


def _layers(study: Study, k: int) -> list[Layer]:
    _, z, u, s, vt = _corner(study)
    alone = k if k <= 3 else 2
    parts = [Layer(f"layer {j + 1}", svd.layer(u, s, vt, j)) for j in range(alone)]
    if alone < k:
        together = steps.reconstruct((u * s)[:, alone:], vt[alone:].T, k - alone)
        parts.append(Layer(f"3 to {k}", together))
    rest = z - np.sum([part.cells for part in parts], axis=0)
    return [Layer("Z", z), *parts, Layer("the rest", rest)]


def _cell(study: Study) -> str:
    _, _, u, s, vt = _corner(study)

    def term(j: int) -> str:
        return f"{number(s[j], 3)} × {factor(weight(u[0, j]))} × {factor(weight(vt[j, 0]))}"

    return written_sum(term, len(s), most=4)


def _factors(study: Study) -> list[Table]:
    columns, z, u, s, vt = _corner(study)
    shown = range(min(len(s), LISTED_COMPONENTS))
    marks = [str(j + 1).translate(SUBSCRIPTS) for j in shown]
    values = svd.eigenvalues_from(s, study.rows, study.result.ddof)
    labels = study.row_labels(range(len(z)))
    cut = f" You see {len(shown)} of the {len(s):,} layers." * (len(shown) < len(s))
    return [
        Table(
            f"S holds the singular values, which give the eigenvalues of step 4.{cut}",
            ["layer", *(str(j + 1) for j in shown)],
            [["s", *(number(s[j]) for j in shown)], ["λ", *(number(values[j]) for j in shown)]],
        ),
        Table(
            "U holds the patterns down the rows.",
            ["row", *(f"u{mark}" for mark in marks)],
            [[label, *(weight(u[at, j]) for j in shown)] for at, label in enumerate(labels)],
        ),
        Table(
            "V holds the patterns across the columns. They are the eigenvectors.",
            ["feature", *(f"v{mark}" for mark in marks)],
            [[study.name(c), *(weight(vt[j, at]) for j in shown)] for at, c in enumerate(columns)],
        ),
    ]
