"""The lesson's five steps as Python code, shared by the scripts and the notebook."""

from typing import NamedTuple

from . import ordered_code, script_parts
from .ordered_table import label_count
from .results import Results
from .tables import CLEANED_NAME


class Step(NamedTuple):
    title: str
    explanation: str
    code: list[str]
    shown: str
    """An expression that displays the step's result."""


IMPORTS = ["import numpy as np", "import pandas as pd"]


def numpy_steps(results: Results) -> list[Step]:
    return [
        reading(results),
        standardizing(results),
        *(_through_svd(results) if needs_svd(results) else _through_covariance(results)),
        projection(results),
    ]


def reading(results: Results) -> Step:
    labels = results.labels.shape[1]
    options = 'keep_default_na=False, na_values="", low_memory=False'
    if results.group is not None:
        options += f", dtype={{{results.group}: str}}"
    code = [
        f'table = pd.read_csv(\n    "{CLEANED_NAME}", {options}\n)',
        f"features = table.iloc[:, {label_count(results)}:]",
        "X = features.to_numpy(dtype=float, copy=True)",
    ]
    logged, with_zeros = script_parts.logged_positions(results, first_position=0)
    if with_zeros:
        code += [f"with_zeros = [{with_zeros}]", "X[:, with_zeros] += 1"]
    if logged:
        code += [f"logged = [{logged}]", "X[:, logged] = np.log10(X[:, logged])"]
    code += ordered_code.python_changes(results)
    if results.has_aside:
        code += [
            f'aside = (table.iloc[:, {labels - 1}] == "yes").to_numpy()',
            "X, X_aside = X[~aside], X[aside]",
            "table, table_aside = table[~aside], table[aside]",
        ]
    code += [*ordered_code.python_filling(results), "n = len(X)"]
    explanation = script_parts.reading(results) + ordered_code.explanation(results)
    return Step("Raw data", explanation, code, "table.head()")


def standardized(results: Results, rows: str) -> str:
    """The expression that prepares these rows with the means and spreads of X."""
    formula = f"{rows} - X.mean(axis=0)"
    if not results.analysis.scale:
        return formula
    return f"({formula}) / X.std(axis=0, ddof={script_parts.std_ddof(results)})"


def standardizing(results: Results) -> Step:
    code = [f"Z = {standardized(results, 'X')}"]
    shown = "pd.DataFrame(Z, columns=features.columns).head()"
    return Step("Standardization", script_parts.standardizing(results), code, shown)


def projection(results: Results) -> Step:
    anchors, signs = script_parts.anchors_and_signs(results, first_position=0)
    return Step(
        "Projection",
        "Keep k components. A score is the dot product of a row with a component's weights.",
        [
            f"k = {results.k}",
            "V = eigenvectors[:, :k].copy()",
            "",
            script_parts.comment(script_parts.SIGNS),
            f"anchors = [{anchors}]",
            f"signs = [{signs}]",
            "for component, anchor, sign in zip(range(k), anchors, signs):",
            "    if V[anchor, component] * sign < 0:",
            "        V[:, component] *= -1",
            "",
            'names = [f"PC{component + 1}" for component in range(k)]',
            "weights = pd.DataFrame(V, index=features.columns, columns=names)",
            "scores = pd.DataFrame(Z @ V, index=table.iloc[:, 0], columns=names)",
        ],
        "scores.head()",
    )


def eigenpairs(explanation: str, code: list[str]) -> Step:
    """Wrap any code that leaves sorted `eigenvalues` and `eigenvectors` behind."""
    ending = [
        "eigenvalues = eigenvalues[: n - 1]  # n points span at most n - 1 directions",
        "share = eigenvalues / eigenvalues.sum()",
    ]
    shown = 'pd.DataFrame({"eigenvalue": eigenvalues, "share": share}, range(1, len(share) + 1))'
    return Step("Eigendecomposition", explanation, [*code, *ending], shown)


def needs_svd(results: Results) -> bool:
    """Whether C would be huge, or would lose its small eigenvalues to rounding."""
    rows, columns = results.data.matrix.shape
    values = results.analysis.eigenvalues
    return bool(columns > rows or values[values > 0][-1] < 1e-9 * values[0])


def _covariance(results: Results, remark: str, columns: str) -> Step:
    divisor = script_parts.DIVISORS[results.analysis.ddof]
    return Step(
        "Covariance",
        f"For each pair of columns, add up their products and divide by {divisor}.{remark}",
        [f"divisor = {divisor}", f"C = {columns}.T @ {columns} / divisor"],
        "pd.DataFrame(C, features.columns[: len(C)], features.columns[: len(C)])",
    )


def _through_covariance(results: Results) -> list[Step]:
    return [
        _covariance(results, "", "Z"),
        eigenpairs(
            "Each eigenvector of C is a direction, and its eigenvalue is the variance along it.",
            [
                "eigenvalues, eigenvectors = np.linalg.eigh(C)  # smallest first, so reverse them",
                "eigenvalues, eigenvectors = eigenvalues[::-1].clip(0), eigenvectors[:, ::-1]",
            ],
        ),
    ]


def _through_svd(results: Results) -> list[Step]:
    remark = " Up to ten columns are enough for a look, since the next step does without C."
    return [
        _covariance(results, remark, "Z[:, :10]"),
        eigenpairs(
            "The singular value decomposition of Z gives the eigenvectors of the covariance "
            "matrix without building it. That saves memory when there are more columns than "
            "rows, and digits when some eigenvalues are tiny.",
            [
                "_, singular_values, Vt = np.linalg.svd(Z, full_matrices=False)",
                "eigenvalues, eigenvectors = singular_values**2 / divisor, Vt.T",
            ],
        ),
    ]
