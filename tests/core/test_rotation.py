import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import analyze
from pca_core.interpretation import varimax


@pytest.mark.parametrize(("k", "scale"), [(2, True), (5, True), (4, False)])
def test_varimax_agrees_with_r(sample, in_r, k, scale):
    expected = in_r(
        sample("wine"),
        f"""fit <- prcomp(x, scale. = {str(scale).upper()})
        turned <- varimax(fit$rotation[, 1:{k}] %*% diag(fit$sdev[1:{k}]), eps = 1e-15)$loadings
        turned <- turned[, order(-colSums(turned^2))]
        apply(turned, 2, function(one) one * sign(one[which.max(abs(one))]))""",
    )
    result = analyze(sample("wine"), scale)
    found, unit = varimax(result, k).loadings, result.spreads[:, None]
    assert_allclose(found / unit, expected.reshape(k, -1).T / unit, atol=1e-5)


@pytest.mark.parametrize("convention", ["sample", "population", "sklearn"])
@pytest.mark.parametrize("k", [1, 3])
def test_the_loadings_are_the_correlations_with_uncorrelated_scores(sample, convention, k):
    data = sample("wine")
    result = analyze(data, convention=convention)
    turned, columns = varimax(result, k), data.shape[1]
    before = np.corrcoef(data.T, result.scores[:, :k].T)[:columns, columns:]
    assert_allclose(turned.loadings, np.corrcoef(data.T, turned.scores.T)[:columns, columns:])
    assert_allclose(turned.loadings, before @ turned.rotation)
    assert_allclose(np.cov(turned.scores.T, ddof=result.ddof), np.eye(k), atol=1e-12)
    assert_allclose(turned.communalities, np.sum(before**2, axis=1))
    assert list(turned.variances) == sorted(turned.variances, reverse=True)
    assert_allclose(varimax(result.flip([0]), k).scores, turned.scores, atol=1e-8)


def test_two_columns_leave_the_diagonals(table_b):
    # With r = 0.8 the two arrows are (2, 1) / √5 and (1, 2) / √5.
    loadings = varimax(analyze(table_b), 2).loadings
    assert_allclose(np.sort(loadings), np.array([[1, 2], [1, 2]]) / 5**0.5)


@pytest.mark.filterwarnings("error")
def test_a_constant_column_changes_nothing(sample):
    data = sample("wine")
    loadings = varimax(analyze(np.insert(data, 2, 7, axis=1)), 3).loadings
    assert_allclose(loadings, np.insert(varimax(analyze(data), 3).loadings, 2, 0, 0), atol=1e-8)


@pytest.mark.parametrize("k", [0, 3, 1.5])
def test_only_components_with_variance_can_be_turned(table_b, k):
    with pytest.raises(ValueError, match="from 1 to 2"):
        varimax(analyze(table_b[:, [0, 1, 1]]), k)


def test_components_that_hold_the_same_come_in_one_order_whatever_the_rows(table_b):
    random = np.random.default_rng(0)
    for _ in range(30):
        loadings = varimax(analyze(random.permutation(table_b * [0.3, 0.7])), 2).loadings
        assert_allclose(loadings, np.array([[2, 1], [1, 2]]) / 5**0.5)
