"""The scripts take the changes themselves, and draw the curves and the scores over time."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import interpretation
from tests.exports.test_scripts import LANGUAGES
from tests.support import file_study, view_with, yields_csv
from ui.exports import tables
from ui.exports.results import results_of

CASES = {
    "levels": {},
    "changes": {"changes": True, "scale": False, "flip": (3,)},
    "log returns with gaps": {"changes": True, "log": ("3 Mo", "1 Yr"), "aside": (9, 10)},
    "filled": {"changes": True, "log": ("3 Mo",), "fill": True, "aside": (9, 90)},
}


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("language", ["numpy", "r"])
def test_the_scripts_give_the_numbers_on_screen(language, case, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")
    study = file_study(yields_csv(gaps=[(30, 0), (50, 2), (70, slice(None))]), **CASES[case])
    results = results_of(study, view_with(study, k=3, unusual=True, versus="half"))
    (tmp_path / tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    scores, rows = study.result.scores[:, :3], interpretation.unusual_rows(study.result, 3)
    expected = {
        "eigenvalues": study.result.eigenvalues,
        "scores": scores,
        "first": study.result.eigenvectors[:, :3],
        "over_time": scores if study.choices.changes else scores[::-1],
        "t2": rows.t2,
        "q": rows.q,
    } | ({"aside_scores": study.aside_scores[:, :3]} if results.has_aside else {})
    write, run = LANGUAGES[language]
    found = run(write(results), expected)
    for name, values in expected.items():
        assert_allclose(np.ravel(found[name]), np.ravel(values), atol=1e-8, err_msg=name)
