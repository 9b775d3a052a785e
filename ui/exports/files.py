"""The files that hold an analysis, by their names."""

from collections.abc import Callable

from ..model.study import Study
from ..model.view import View
from . import code, code_lab, latex, notebook, of_matrix, r_code, tables, workbook
from .results import Results, results_of

FILES: dict[str, Callable[[Results], bytes]] = {
    workbook.NAME: workbook.workbook,
    latex.NAME: lambda results: latex.document(results.study, results.view),
    "pca-scores.csv": tables.scores_csv,
    "pca-weights.csv": tables.weights_csv,
    "pca-variance.csv": tables.variance_csv,
    "pca-rows.csv": tables.rows_csv,
    "pca-columns.csv": tables.columns_csv,
    tables.CLEANED_NAME: tables.cleaned_csv,
    "pca_numpy.py": code.numpy_script,
    "pca_sklearn.py": code.sklearn_script,
    "pca.R": r_code.r_script,
    "pca.ipynb": notebook.notebook,
    "pca-lab.ipynb": code_lab.notebook,
    "pca-lab.R": code_lab.r_script,
}
OF_A_MATRIX: dict[str, Callable[[Results], bytes]] = {
    **{name: FILES[name] for name in (workbook.NAME, latex.NAME)},
    **{name: FILES[name] for name in ("pca-weights.csv", "pca-variance.csv", "pca-columns.csv")},
    of_matrix.NAME: of_matrix.matrix_csv,
    "pca_numpy.py": of_matrix.numpy_script,
    "pca.R": of_matrix.r_script,
}


def possible(study: Study) -> dict[str, Callable[[Results], bytes]]:
    return FILES if study.has_rows else OF_A_MATRIX


def build(name: str, study: Study, view: View) -> bytes:
    return possible(study)[name](results_of(study, view))
