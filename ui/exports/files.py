"""The files that hold an analysis, by their names."""

from collections.abc import Callable

from ..model.study import Study
from . import code, notebook, r_code, tables
from .results import Results, results_of

FILES: dict[str, Callable[[Results], bytes]] = {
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
}


def build(name: str, study: Study, k: int) -> bytes:
    return FILES[name](results_of(study, k))
