"""Each script is run on the cleaned CSV, and its numbers are compared with the app's."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from itertools import product
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from numpy.testing import assert_allclose

from pca_core import CONVENTIONS, choosing, interpretation
from tests.support import correlated, file_study, numbers_csv, require, view_with
from ui.exports import code, notebook, r_code, tables
from ui.exports.results import results_of

GRADED = np.random.default_rng(0).normal(size=(20, 4)) * [0.1, 1e7, 10, 1e4]
SKEWED = np.random.default_rng(1).lognormal(size=(30, 4))
SKEWED[3, 1], SKEWED[[5, 8], [0, 1]] = 0, np.nan
BLACKBOARD = np.array([[8, 3], [5, 3], [4, 3], [2, 1], [6, 5]]) / 10  # row 2 lies at the mean
CASES = {
    **{
        f"{convention}-scale={scale}": {
            "scale": scale,
            "convention": convention,
            "flip": (1, 3),
            "aside": (2, 7),
        }
        for scale, convention in product([True, False], CONVENTIONS)
    },
    "wide": {"shape": (15, 40), "k": 14, "flip": (2,), "convention": "population"},
    "weights that tie": {"shape": (9, 2), "k": 2, "flip": (2,)},
    "two rows": {"shape": (2, 2), "k": 1},
    "graded": {"matrix": GRADED, "scale": False, "k": 4},
    "a row at the mean": {"matrix": BLACKBOARD, "k": 2},
    "logarithms": {"matrix": SKEWED, "log": (0, 1, 3), "scale": False},
    "filled logarithms": {"matrix": SKEWED, "log": (0, 1), "fill": True, "aside": (6,), "k": 1},
}


def run_python(script, names):
    Path("script.py").write_bytes(script)
    return runpy.run_path("script.py")


def run_cells(content, names):
    variables = {}
    for cell in json.loads(content)["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], variables)
    return variables


def run_r(script, names):
    require(shutil.which("Rscript"), "Rscript")
    saving = "".join(f'writeBin(as.double(t({name})), "{name}")\n' for name in names)
    Path("script.R").write_bytes(script + saving.encode())
    run = subprocess.run(["Rscript", "--vanilla", "script.R"], capture_output=True, timeout=60)
    assert run.returncode == 0, run.stderr
    return {name: np.fromfile(name) for name in names}


LANGUAGES = {
    "numpy": (code.numpy_script, run_python),
    "sklearn": (code.sklearn_script, run_python),
    "r": (r_code.r_script, run_r),
    "notebook": (notebook.notebook, run_cells),
}


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")


@pytest.fixture(autouse=True)
def _no_matplotlib(request, monkeypatch):
    """The numbers must come without it, and drawing takes seconds."""
    if "plots" not in request.node.name:
        monkeypatch.setitem(sys.modules, "matplotlib.pyplot", None)


def on_screen(results):
    """What the app shows, under the names that the scripts give it."""
    analysis, data, kept = results.analysis, results.data, range(results.k)
    contributions = interpretation.contributions(analysis, kept)
    cos2 = interpretation.cos2(analysis, kept)
    scores = analysis.scores[:, kept]
    numbers = {
        "eigenvalues": analysis.eigenvalues,
        "share": analysis.explained_variance_ratio,
        "weights": analysis.eigenvectors[:, kept],
        "scores": scores,
        "row_contributions": contributions.rows,
        "column_contributions": contributions.columns,
        "row_cos2": cos2.rows,
        "column_cos2": cos2.columns,
        "correlations": interpretation.correlations(analysis, kept),
    }
    groups = data.table["@kind"].iloc[data.rows].astype("str").fillna("").to_numpy()
    numbers["centres"] = [scores[groups == group].mean(axis=0) for group in dict.fromkeys(groups)]
    if (others := data.supplementary()[1]).size:
        numbers["other_correlations"] = interpretation.supplementary_correlations(
            analysis, others, kept
        )
    if len(data.aside):
        numbers["aside_scores"] = analysis.project(data.aside)[:, kept]
    if len(data.matrix) > len(data.features):
        numbers["kmo"] = choosing.kmo(analysis)
        numbers["chi2"], numbers["df"], _ = choosing.bartlett(analysis)
    return numbers


def assert_reproduced(variables, expected):
    for name, numbers in expected.items():
        assert_allclose(np.ravel(variables[name]), np.ravel(numbers), 1e-6, 1e-9, err_msg=name)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_numbers_on_screen_are_reproduced(make_results, language, case):
    write, run = LANGUAGES[language]
    results = make_results(**CASES[case])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    expected = on_screen(results)
    assert_reproduced(run(write(results), expected), expected)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize(("language", "tolerance"), [("numpy", 1e-9), ("r", 0.05)])
def test_parallel_analysis_agrees_with_the_app(make_results, language, tolerance, scale):
    write, run = LANGUAGES[language]
    results = make_results(matrix=correlated(60, 5), scale=scale)
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    variables = run(write(results), ["limits", "keep"])
    parallel = choosing.parallel_analysis(results.analysis)
    assert_allclose(variables["limits"], parallel.ceiling, rtol=tolerance)
    assert variables["keep"] == parallel.keep == 1


@pytest.mark.parametrize("language", ["numpy", "sklearn", "r"])
def test_the_plots_show_the_two_components_on_screen_even_if_not_kept(make_results, language):
    write, run = LANGUAGES[language]
    kept = make_results(shape=(24, 6), k=1, flip=(3,), aside=(2,))
    results = results_of(kept.study, view_with(kept.study, pc=3, against=2, rule="parallel"))
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    expected = {
        "map" if language == "r" else "points": results.analysis.scores[:, [2, 1]],
        "loadings": interpretation.correlations(results.analysis, [2, 1]),
    }
    assert_reproduced(run(write(results), expected), expected)
    assert Path("Rplots.pdf" if language == "r" else "pca-plots.png").stat().st_size > 5_000


def test_the_notebook_is_valid_and_runs_in_jupyter(make_results):
    results = make_results(**CASES["filled logarithms"])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    book = nbformat.reads(notebook.notebook(results).decode(), as_version=4)
    nbformat.validate(book)
    expected = on_screen(results)
    saving = f"np.savez('outputs', **{{name: globals()[name] for name in {list(expected)}}})"
    book.cells.append(nbformat.v4.new_code_cell(saving))
    NotebookClient(book, timeout=120).execute()
    with np.load("outputs.npz") as outputs:
        assert_reproduced(outputs, expected)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_from_the_file_is_in_the_code(make_results, language):
    write, _ = LANGUAGES[language]
    choices = {"log": (0, 4), "aside": (3,)}
    assert write(make_results(**choices)) == write(make_results(names="abcdef", **choices))


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_does_not_apply_is_left_out(language):
    write, _ = LANGUAGES[language]
    study = file_study(numbers_csv(correlated(4, 6)))
    script = write(results_of(study, view_with(study, k=2))).decode()
    assert not [word for word in ("log10", "aside", "kmo", "centres", "others") if word in script]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_round_cloud_comes_with_a_warning(make_results, language):
    write, _ = LANGUAGES[language]
    square = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    assert b"arbitrary" in write(make_results(matrix=square, k=1))
    assert b"arbitrary" not in write(make_results())


@pytest.mark.parametrize("language", ["numpy", "sklearn", "r"])
def test_a_script_prints_any_name_in_an_encoding_that_lacks_its_letters(make_results, language):
    results = make_results()
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    Path("script").write_bytes(LANGUAGES[language][0](results))
    program = require(shutil.which("Rscript"), "Rscript") if language == "r" else sys.executable
    narrow = {**os.environ, "PYTHONIOENCODING": "cp1252", "LC_ALL": "C"}
    run = subprocess.run([program, "script"], capture_output=True, env=narrow, timeout=120)
    assert run.returncode == 0, run.stderr
    assert b"8eab" in run.stdout.lower()  # the code of 身
