"""What holds for the PCA of any table."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from pca_core import CONVENTIONS, analyze, choosing, interpretation

# rows, columns, rank, and the powers of ten between the narrowest and the widest column
SHAPES = {
    "tall": (60, 6, 6, 0),
    "square": (7, 7, 7, 0),
    "wide": (6, 40, 40, 0),
    "rank-deficient": (30, 8, 3, 0),
    "wide and rank-deficient": (8, 30, 3, 0),
    "graded": (40, 5, 5, 6),
    "wide and graded": (5, 9, 9, 6),
}


@pytest.fixture(params=SHAPES)
def tables(request):
    rows, columns, rank, decades = SHAPES[request.param]
    random = np.random.default_rng(1)
    return [
        (random.normal(size=(rows, rank)) @ random.normal(size=(rank, columns)) + 3)
        * random.permutation(np.logspace(0, decades, columns))
        for _ in range(8)
    ]


@pytest.fixture(params=[True, False], ids=["scaled", "centred"])
def scale(request):
    return request.param


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_axes_are_orthonormal_and_scores_uncorrelated(tables, scale, convention):
    for data in tables:
        result = analyze(data, scale, convention)
        values, vectors = result.eigenvalues, result.eigenvectors
        assert len(values) == min(len(data) - 1, data.shape[1])
        assert values.tolist() == sorted(np.abs(values), reverse=True)
        assert_allclose(vectors.T @ vectors, np.eye(len(values)), atol=1e-8)
        between = np.cov(result.scores.T, ddof=int(convention != "population"))
        assert_allclose(between, np.diag(values), atol=1e-12 * values[0])


def test_variance_is_conserved(tables, scale):
    for data in tables:
        total = data.shape[1] if scale else data.var(axis=0, ddof=1).sum()
        assert analyze(data, scale).eigenvalues.sum() == pytest.approx(total, rel=1e-12)


def test_row_order_is_irrelevant(tables, scale):
    for data in tables:
        order = np.random.default_rng(2).permutation(len(data))
        scores = analyze(data, scale).scores
        assert_allclose(analyze(data[order], scale).scores, scores[order], atol=1e-8 * scores.max())


def test_all_components_give_the_data_back_and_none_the_mean(tables, scale):
    for data in tables:
        result = analyze(data, scale)
        assert_allclose(result.reconstruct(len(result.eigenvalues)), data, rtol=1e-6)
        assert_allclose(result.reconstruct(0, [1])[0], data.mean(axis=0))


def test_agrees_with_scikit_learn(tables, scale):
    for data in tables:
        scaler = StandardScaler(with_std=scale).fit(data)
        oracle = PCA(3, svd_solver="full").fit(scaler.transform(data))
        result = analyze(data, scale, "sklearn")
        assert_allclose(result.eigenvalues[:3], oracle.explained_variance_, rtol=1e-7)
        assert_allclose(result.eigenvectors[:, :3], oracle.components_.T, atol=1e-7)
        scores = oracle.transform(scaler.transform(data))
        rebuilt = scaler.inverse_transform(oracle.inverse_transform(scores))
        assert_allclose(result.reconstruct(3), rebuilt, rtol=1e-6)
        new = data[:2] * 1.5
        expected = oracle.transform(scaler.transform(new))
        assert_allclose(result.project(new)[:, :3], expected, atol=1e-7 * np.abs(expected).max())


def test_directions_without_variance_are_exactly_zero(table_b):
    result = analyze(np.column_stack([table_b, table_b @ [0.3, 0.7]]))
    assert result.eigenvalues[2] == 0
    assert_array_equal(result.scores[:, 2], 0)


def test_wide_data_never_forms_the_covariance_matrix():
    data = np.random.default_rng(0).normal(size=(10, 4000))
    tracemalloc.start()
    try:
        result = analyze(data)
        choosing.parallel_analysis(result)
        interpretation.correlations(result, [0, 1])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 * data.nbytes  # the matrix alone would take 400 times the data


def test_a_flip_changes_signs_and_nothing_else(table_b):
    result = analyze(table_b)
    flipped = result.flip([0])
    assert_array_equal(flipped.eigenvectors, result.eigenvectors * [-1, 1])
    assert_array_equal(flipped.scores, result.scores * [-1, 1])
    assert_allclose(flipped.reconstruct(1), result.reconstruct(1))


def test_results_are_read_only_and_the_input_is_not(table_b):
    result = analyze(table_b)
    assert table_b.flags.writeable
    for array in (result.scores, result.covariance, result.variances):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 1
