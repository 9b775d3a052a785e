"""The scripts for a given matrix are run, and their numbers compared with the app's."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pca_core import choosing, interpretation
from tests.exports.conftest import AWKWARD
from tests.exports.test_scripts import run_python, run_r
from tests.support import correlated, matrix_study, view_with
from ui.exports import files, of_matrix


@pytest.mark.parametrize(("script", "run"), [("pca_numpy.py", run_python), ("pca.R", run_r)])
@pytest.mark.parametrize(("scale", "k"), [(True, 3), (False, 2), (False, 1)])
def test_a_script_gives_the_numbers_on_screen(tmp_path, monkeypatch, script, run, scale, k):
    monkeypatch.chdir(tmp_path)
    matrix = pd.DataFrame(np.cov(correlated(40, 6).T).round(3), AWKWARD, AWKWARD)
    study = matrix_study(matrix.to_csv().encode(), scale=scale, flip=(2,), n=40)
    view, axes = view_with(study, k=k, rotate=True), study.axes
    expected = {
        "eigenvalues": axes.eigenvalues,
        "weights": axes.eigenvectors[:, :k],
        "correlations": interpretation.correlations(axes, range(k)),
        "chi2": choosing.bartlett(axes, 40).chi2,
    }
    if k > 1:
        expected["rotated_loadings"] = interpretation.varimax(axes, k).loadings
    Path(of_matrix.NAME).write_bytes(files.build(of_matrix.NAME, study, view))
    found = run(files.build(script, study, view), list(expected))
    for name, values in expected.items():
        assert_allclose(np.ravel(found[name]), np.ravel(values), atol=1e-8, err_msg=name)
