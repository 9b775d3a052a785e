import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import MatrixError, analyze, analyze_matrix, arithmetic, choosing, interpretation

NO_ROWS_NEEDED = {
    "eigenvalues": lambda result: result.eigenvalues,
    "flipped vectors": lambda result: result.flip([1]).eigenvectors,
    "shares": lambda result: result.explained_variance_ratio,
    "correlations": lambda result: interpretation.correlations(result, [0, 2]),
    "contributions": lambda result: interpretation.contributions(result).columns,
    "cos2": lambda result: interpretation.cos2(result, [1]).columns,
    "cells": lambda result: interpretation.covariance_of(result, [3, 1]),
    "strongest pair": interpretation.strongest_pair,
    "tied": lambda result: interpretation.tied(result, 0),
    "variance shares": lambda result: interpretation.variance_shares(result, False),
    "varimax": lambda result: interpretation.varimax(result, 3).loadings,
    "Cv": lambda result: arithmetic.eigen_equation(result, 1, 2).left,
    "kmo": lambda result: choosing.kmo(result).columns,
    "bartlett": lambda result: choosing.bartlett(result, 50),
    "rules": lambda result: [choosing.by_threshold(result), choosing.above_average(result)],
}


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("what", NO_ROWS_NEEDED)
def test_a_matrix_gives_what_its_rows_give(sample, what, scale):
    data, find = sample("usarrests"), NO_ROWS_NEEDED[what]
    assert_allclose(find(analyze_matrix(np.cov(data.T), scale)), find(analyze(data, scale)))


def test_a_printed_matrix_agrees_with_r(sample, in_r):
    printed = np.corrcoef(sample("wine").T).round(2)
    result = analyze_matrix(printed)
    expected = in_r(printed, "e <- eigen(x); c(e$values, abs(e$vectors[, 1]))")
    assert_allclose([*result.eigenvalues, *np.abs(result.eigenvectors[:, 0])], expected)


def test_no_rows_are_invented_and_the_input_is_left_alone():
    given = np.array([[5.0, 2], [2, 2]])
    result = analyze_matrix(given, scale=False)
    given[0, 0] = 9
    assert_allclose(result.eigenvalues, [6, 1])
    assert result.covariance[0, 0] == 5
    assert interpretation.cos2(result).rows.shape == (0, 2)
    assert interpretation.varimax(result, 2).scores.shape == (0, 2)
    with pytest.raises(ValueError, match="number of rows"):
        choosing.bartlett(result)
    with pytest.raises(ValueError, match="more rows than columns"):
        choosing.bartlett(result, 2)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", [".2f", ".4f", ".3g", ".5g", ".17g"])
def test_a_true_matrix_is_accepted_however_it_was_printed(form):
    random = np.random.default_rng(0)
    for _ in range(40):
        rows, columns = random.integers(3, 12, 2)  # often singular, which rounding makes negative
        table = random.normal(size=(rows, columns))
        table *= 10 ** random.uniform(0, 3, columns) / table.std(axis=0)
        for true in (np.cov(table.T), np.corrcoef(table.T)):
            printed = [[float(format(value, form)) for value in row] for row in true]
            expected = np.linalg.eigvalsh(np.corrcoef(table.T))[::-1]
            found = analyze_matrix(printed).eigenvalues
            assert found.min() >= 0
            assert_allclose(found, expected, atol=0.05)


def test_halves_that_differ_in_the_last_digit_are_averaged():
    assert_allclose(analyze_matrix([[1, 0.805], [0.806, 1]]).eigenvalues, [1.8055, 0.1945])


def test_a_constant_column_has_no_weight():
    result = analyze_matrix([[4, 0, 3], [0, 0, 0], [3, 0, 9]])
    assert_allclose(result.eigenvalues, [1.5, 0.5, 0])


CONTRADICTION = np.eye(5)
CONTRADICTION[np.ix_([0, 2, 4], [0, 2, 4])] = [[1, 0.9, 0.9], [0.9, 1, 0.5], [0.9, 0.5, 1]]


@pytest.mark.parametrize(
    ("matrix", "words", "columns"),
    [
        ([[1, 2, 3], [2, 9, 4]], "must be square", ()),
        ([[1, np.nan], [0.5, 1]], "row 1, column 2 is missing", (0, 1)),
        ([[1, 0.805], [0.85, 1]], "not symmetric: the entry in row 1, column 2 is 0.805", (0, 1)),
        ([[1, 0], [0.5, 1]], "not symmetric", (0, 1)),
        ([[4e-9, 1e-9], [2e-9, 4e-9]], "not symmetric", (0, 1)),
        ([[1, 0], [0, -2]], "cannot be negative, but the entry in row 2, column 2", (1, 1)),
        ([[0, 3], [3, 0]], "only zeros", ()),
        ([[1, 2], [2, 1]], "row 1, column 2 is 2, but it must lie within ±1", (0, 1)),
        ([[1, 1.01], [1.01, 1]], "within ±1", (0, 1)),
        ([[4, 7], [7, 9]], "within ±6", (0, 1)),
        ([[0, 1], [1, 9]], "within ±0", (0, 1)),
        (CONTRADICTION, "columns 1, 3 and 5 contradict", (0, 2, 4)),
        (1.15 * np.eye(10) - 0.15, "negative eigenvalue", ()),
    ],
)
@pytest.mark.parametrize("scale", [True, False])
def test_a_refusal_names_the_entry_or_the_cause(matrix, words, columns, scale):
    with pytest.raises(MatrixError, match=words) as refusal:
        analyze_matrix(matrix, scale)
    assert refusal.value.columns == columns


@pytest.mark.parametrize("rows", [6, 100])
def test_parallel_analysis_of_a_matrix_matches_whole_normal_tables(rows):
    tables = np.random.default_rng(1).normal(size=(2000, 8, rows))
    chance = [np.linalg.eigvalsh(np.corrcoef(table))[::-1] for table in tables]
    found = choosing.parallel_analysis_of_matrix(analyze_matrix(0.8 + 0.2 * np.eye(8)), rows)
    assert_allclose(found.ceiling, np.percentile(chance, 95, axis=0), rtol=0.05, atol=1e-9)
    assert found.keep == 1


def test_a_matrix_that_rounding_made_impossible_gives_no_loading_above_one():
    result = analyze_matrix([[1, 0.71, 0.71], [0.71, 1, 0], [0.71, 0, 1]])
    rotated = interpretation.varimax(result, 2)
    assert_allclose([*rotated.shown, rotated.shares.sum()], 1)
