"""Each script is run on the cleaned CSV, and its numbers are compared with the app's."""

import json
import os
import runpy
import shutil
import subprocess
from itertools import product
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient
from numpy.testing import assert_allclose

from pca_core import CONVENTIONS
from ui.exports import code, notebook, tables

OUTPUTS = ("eigenvalues", "share", "weights", "scores")
GRADED = np.random.default_rng(0).normal(size=(20, 4)) * [0.1, 1e7, 10, 1e4]
CASES = {
    **{
        f"{convention}-scale={scale}-flips={flips}": {
            "scale": scale,
            "convention": convention,
            "flips": flips,
        }
        for scale, convention, flips in product([True, False], CONVENTIONS, [[], [0, 2]])
    },
    "wide": {"shape": (40, 300), "k": 39, "flips": [1], "convention": "population"},
    "weights that tie": {"shape": (9, 2), "k": 2, "flips": [1]},
    "two rows": {"shape": (2, 2), "k": 1},
    "none kept": {"k": 0},
    "graded": {"matrix": GRADED, "scale": False, "k": 4},
}


def run_python(script):
    Path("script.py").write_bytes(script)
    return runpy.run_path("script.py")


def run_cells(content):
    variables = {}
    for cell in json.loads(content)["cells"]:
        if cell["cell_type"] == "code":
            exec(cell["source"], variables)
    return variables


def run_r(script):
    if not shutil.which("Rscript") and "CI" not in os.environ:
        pytest.skip("Rscript is not installed")
    saving = "".join(f'writeBin(as.double(t({name})), "{name}")\n' for name in OUTPUTS)
    Path("script.R").write_bytes(script + saving.encode())
    run = subprocess.run(["Rscript", "--vanilla", "script.R"], capture_output=True, timeout=60)
    assert run.returncode == 0, run.stderr
    return {name: np.fromfile(name) for name in OUTPUTS}


LANGUAGES = {
    "numpy": (code.numpy_script, run_python),
    "sklearn": (code.sklearn_script, run_python),
    "r": (code.r_script, run_r),
    "notebook": (notebook.notebook, run_cells),
}


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")


def assert_reproduced(variables, results):
    analysis, k = results.analysis, results.k
    expected = [
        analysis.eigenvalues,
        analysis.explained_variance_ratio,
        analysis.eigenvectors[:, :k],
        analysis.scores[:, :k],
    ]
    for name, numbers in zip(OUTPUTS, expected, strict=True):
        assert_allclose(np.ravel(variables[name]), numbers.ravel(), 1e-6, 1e-9, err_msg=name)


@pytest.mark.parametrize("case", CASES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_numbers_on_screen_are_reproduced(make_results, language, case):
    write, run = LANGUAGES[language]
    results = make_results(**CASES[case])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    assert_reproduced(run(write(results)), results)


def test_the_notebook_is_valid_and_runs_in_jupyter(make_results):
    results = make_results(flips=[1])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    book = nbformat.reads(notebook.notebook(results).decode(), as_version=4)
    nbformat.validate(book)
    saving = f"np.savez('outputs', **{{name: globals()[name] for name in {OUTPUTS}}})"
    book.cells.append(nbformat.v4.new_code_cell(saving))
    NotebookClient(book, timeout=60).execute()
    with np.load("outputs.npz") as outputs:
        assert_reproduced(outputs, results)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_from_the_file_is_in_the_code(make_results, language):
    write, _ = LANGUAGES[language]
    awkward, plain = make_results(), make_results()
    plain.features[:] = "abcdef"
    plain.labels.columns = ["g", "h"]
    plain.labels["g"] = "i"
    assert write(awkward) == write(plain)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_round_cloud_comes_with_a_warning(make_results, language):
    write, _ = LANGUAGES[language]
    square = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    assert b"arbitrary" in write(make_results(matrix=square, k=1))
    assert b"arbitrary" not in write(make_results())
