"""The lab that students fill in is run as they would: blank, right, and with each mistake."""

import json
import runpy
import shutil
import subprocess
from pathlib import Path

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from tests.exports.test_scripts import CASES
from tests.support import correlated, require
from ui.exports import code, code_lab, script_parts, tables

ANSWERS = ["means", "stds", "Z", "C", "eigenvalues", "eigenvectors", "scores"]
ROUND = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
TABLES = CASES | {
    "tied": {"matrix": ROUND, "k": 1},
    "square": {"shape": (6, 6)},
    "ten rows, wide": {"shape": (10, 14)},
    "far from zero": {"matrix": correlated(30, 3) + 1e9, "scale": False, "k": 2},
    "a column twice": {"matrix": correlated(30, 3)[:, [0, 1, 2, 2]] * [1, 1, 1, 2], "k": 4},
}
# The answer, the mistake in Python and in R, and words that name it.
MISTAKES = [
    ("means", "X.mean(axis=1)", "rowMeans(X)", "along each row"),
    ("means", "X.mean()", "mean(X)", "whole table"),
    ("means", "X.sum(axis=0)", "colSums(X)", "the sums"),
    ("means", "'mean'", "mean", "only numbers"),
    ("means", "means + 1", "means + 1", "none of the mistakes"),
    ("stds", "X.std(axis=0)", "stds * sqrt((n - 1) / n)", "divided by n. "),
    ("stds", "X.var(axis=0)", "apply(X, 2, var)", "square roots"),
    ("stds", "X.std(axis=1)", "apply(X, 1, sd)", "along each row"),
    ("stds", "X.std()", "sd(X)", "whole table"),
    ("Z", "X / stds", "scale(X, center = FALSE)", "not centred"),
    ("Z", "X - means", "scale(X, scale = FALSE)", "Now divide"),
    ("Z", "(X - means) / X.std(axis=0)", "Z * sqrt(n / (n - 1))", "divided by n. "),
    ("Z", "(X - means) / stds**2", "scale(X, scale = stds^2)", "by the variances"),
    ("Z", "X - means / stds", "sweep(X, 2, means / stds)", "Only the mean"),
    ("Z", "X - X.mean(axis=1)[:, None]", "t(scale(t(X)))", "along each row"),
    ("Z", None, "(X - means) / stds", "sweep()"),
    ("Z", "Z.T", "t(Z)", "changed places"),
    ("Z", "Z[1:]", "Z[-1, ]", "12 by 6"),
    ("C", "Z.T @ Z / n", "t(Z) %*% Z / n", "divided by n. "),
    ("C", "Z.T @ Z", "t(Z) %*% Z", "still sums"),
    ("C", "X.T @ X / (n - 1)", "t(X) %*% X / (n - 1)", "not centred"),
    ("C", "np.cov(X.T)", "cov(X)", "not scaled"),
    ("C", "np.cov(Z)", "Z %*% t(Z) / (n - 1)", "rows with rows"),
    ("eigenvalues", "np.linalg.eigh(C)[0]", "sort(eigenvalues)", "unsorted"),
    ("eigenvalues", "np.linalg.svd(Z)[1]", "prcomp(Z)$sdev", "their squares"),
    ("eigenvalues", "eigenvalues / 6", "eigenvalues / 6", "shares"),
    ("eigenvalues", "np.linalg.eigh(C)", "eigen(C)", "only numbers"),
    ("eigenvectors", "np.linalg.eigh(C)[1]", "eigenvectors[, 6:1]", "unsorted"),
    ("eigenvectors", "np.linalg.svd(Z)[2]", "t(eigenvectors)", "by row"),
    ("eigenvectors", "np.linalg.eigh(C)[1].T", "t(eigenvectors[, 6:1])", "by row"),
    ("eigenvectors", "np.linalg.eigh(C)[1][::-1]", "eigenvectors[6:1, ]", "reversed the rows"),
    ("eigenvectors", "eigenvectors * 2", "eigenvectors * 2", "length of 1"),
    ("eigenvectors", "np.eye(6)", "diag(6)", "none of the mistakes"),
    ("scores", "X @ eigenvectors[:, :k]", "X %*% eigenvectors[, 1:k]", "not centred"),
    ("scores", "Z @ eigenvectors[:k].T", "Z %*% t(eigenvectors[1:k, ])", "by row"),
    ("scores", "Z @ eigenvectors", "Z %*% eigenvectors", "only the first k"),
    ("scores", "Z @ eigenvectors[:, -k:]", "Z %*% eigenvectors[, 4:6]", "last components"),
    ("scores", "scores * [1, -1, -1]", "scores %*% diag(c(1, -1, -1))", "That is right"),
    ("eigenvectors", "-eigenvectors", "-eigenvectors", "That is right"),
]


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")


def solution(results, language):
    std, ddof = script_parts.std_ddof(results), results.analysis.ddof
    unit = "stds" if results.analysis.scale else {"python": "1", "r": "FALSE"}[language]
    lines = {
        "python": [
            *("X.mean(axis=0)", f"X.std(axis=0, ddof={std})", f"(X - means) / {unit}"),
            *(f"np.cov(Z.T, ddof={ddof})", "np.linalg.eigh(C)[0][::-1]"),
            *("np.linalg.eigh(C)[1][:, ::-1]", "Z @ eigenvectors[:, :k]"),
        ],
        "r": [
            *("colMeans(X)", f"apply(X, 2, sd) * sqrt((n - 1) / (n - {std}))"),
            *(f"scale(X, means, {unit})", f"t(Z) %*% Z / (n - {ddof})"),
            *("eigen(C)$values", "eigen(C)$vectors", "Z %*% eigenvectors[, 1:k]"),
        ],
    }
    return dict(zip(ANSWERS, lines[language], strict=True))


@pytest.fixture(params=["python", "r"])
def language(request):
    if request.param == "r":
        require(shutil.which("Rscript"), "Rscript")
    return request.param


@pytest.fixture
def run(language, capsys):
    """What the checks print, once the blanks are filled and some more checks are called."""

    def run(results, filled, more=()):
        Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
        if language == "r":
            script, blank = code_lab.r_script(results).decode(), "\n{} <- NULL\n"
        else:
            cells = json.loads(code_lab.notebook(results))["cells"]
            script = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
            blank = "\n{} = ...\n"
        for name, answer in filled.items():
            script = script.replace(blank.format(name), f"\n{name} = {answer}\n")
        script += "".join(f"\ncheck({name}={answer})" for name, answer in more)
        if language == "python":
            exec(script, {})
            return capsys.readouterr().out.splitlines()
        Path("lab.R").write_text(script)
        done = subprocess.run(["Rscript", "--vanilla", "lab.R"], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    return run


def all_say(lines, words):
    return [line.split(":")[0] for line in lines if words in line] == ANSWERS


def test_left_blank_it_runs_and_says_so(make_results, run):
    assert all_say(run(make_results(), {}), "not filled in yet")


@pytest.mark.parametrize("case", TABLES)
def test_right_answers_pass(make_results, run, language, case):
    results = make_results(**TABLES[case])
    lines = run(results, solution(results, language))
    assert all_say(lines, "That is right"), lines


def test_each_usual_mistake_is_named(make_results, run, language):
    results, column = make_results(), 1 if language == "python" else 2
    made = [(one[0], one[column], one[3]) for one in MISTAKES if one[column]]
    lines = run(results, solution(results, language), [one[:2] for one in made])[len(ANSWERS) :]
    assert [(one, line) for one, line in zip(made, lines, strict=True) if one[2] not in line] == []


def test_the_mistakes_follow_the_chosen_analysis(make_results, run, language):
    results = make_results(scale=False, convention="population")
    made = {
        "python": [("C", "np.cov(Z.T)"), ("C", "np.corrcoef(Z.T)"), ("Z", "Z / stds")],
        "r": [("C", "cov(Z)"), ("C", "cor(Z)"), ("Z", "scale(X)")],
    }
    divisor, correlations, scaled = run(results, solution(results, language), made[language])[-3:]
    assert "You divided by n - 1" in divisor
    assert "only centres" in correlations
    assert "only centres" in scaled


def test_n_is_told_from_n_minus_1_in_a_long_table(make_results, run, language):
    results = make_results(matrix=correlated(120_000, 2), k=1)
    wrong = [("stds", "stds * ((n - 1) / n) ** 0.5"), ("C", "C * (n - 1) / n")]
    *right, stds, covariance = run(results, solution(results, language), wrong)
    assert all_say(right, "That is right")
    assert "divided by n. " in stds
    assert "divided by n. " in covariance


@pytest.mark.parametrize("case", ["sklearn-scale=True", "wide", "graded", "ten rows, wide"])
def test_the_exported_script_is_a_solution(make_results, capsys, case):
    results = make_results(**TABLES[case])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    Path("solved.py").write_bytes(code.numpy_script(results))
    solved, lab = runpy.run_path("solved.py"), {}
    for cell in json.loads(code_lab.notebook(results))["cells"][1:3]:
        exec(cell["source"], lab)
    assert {lab["check"].verdict(name, solved[name]) for name in ANSWERS[2:]} == {"right"}


def test_the_notebook_is_valid_and_runs_in_jupyter(make_results):
    results = make_results(**CASES["filled logarithms"])
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    book = nbformat.reads(code_lab.notebook(results).decode(), as_version=4)
    nbformat.validate(book)
    NotebookClient(book, timeout=120).execute()
    assert "not filled in yet" in book.cells[-1].outputs[0].text


@pytest.mark.parametrize("write", [code_lab.notebook, code_lab.r_script])
def test_no_text_from_the_file_is_in_it(make_results, write):
    assert write(make_results(log=(0,))) == write(make_results(names="abcdef", log=(0,)))
