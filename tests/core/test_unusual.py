import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from pca_core import analyze, beta
from pca_core.interpretation import columns_behind, unusual_rows
from tests.support import correlated


def test_t2_and_q_agree_with_r(sample, in_r):
    expected = in_r(
        sample("wine"),
        """fit <- prcomp(x, scale. = TRUE); kept <- fit$x[, 1:3]; n <- nrow(x)
        c(mahalanobis(kept, colMeans(kept), cov(kept)),
          rowSums((scale(x) - kept %*% t(fit$rotation[, 1:3]))^2),
          (n - 1)^2 / n * qbeta(0.95, 3 / 2, (n - 4) / 2))""",
    )
    found = unusual_rows(analyze(sample("wine")), 3)
    assert_allclose([*found.t2, *found.q, found.t2_limit], expected)


@pytest.mark.parametrize(("scale", "convention"), [(True, "sample"), (False, "population")])
@pytest.mark.parametrize(
    ("rows", "columns", "k"), [(8, 3, 1), (20, 6, 2), (30, 25, 3), (20, 200, 2), (2000, 10, 1)]
)
def test_one_normal_row_in_twenty_is_beyond_each_limit(rows, columns, k, scale, convention):
    random, beyond = np.random.default_rng(0), []
    mixing = random.normal(size=(columns, columns)) / np.arange(1, columns + 1)[:, None]
    for _ in range(8000 // rows):
        table = random.normal(size=(rows, columns)) @ mixing
        found = unusual_rows(analyze(table, scale, convention), k)
        beyond.append([found.far_along.mean(), found.far_off.mean()])
    assert_allclose(np.mean(beyond, axis=0), 0.05, atol=0.01)


def test_a_row_far_along_is_told_from_a_row_far_off_and_its_column_is_named():
    table = correlated(200, 1) + correlated(200, 6, seed=1) / 20
    table[0], table[1] = 9, [0, 0, 0, -2, 0, 0]
    result = analyze(table)
    found = unusual_rows(result, 1, level=0.999)
    assert (found.far_along[0], np.argmax(found.t2)) == (True, 0)
    assert (found.far_off[1], found.far_along[1]) == (True, False)
    assert np.argmin(columns_behind(result, 1, 1).q) == 3
    assert (columns_behind(result, 1, 0).t2 > 0).all()


@pytest.mark.parametrize("shape", [(30, 5), (6, 40)])
def test_the_columns_squares_add_up_to_t2_and_q(shape):
    result = analyze(correlated(*shape))
    found = unusual_rows(result, 2)
    assert_allclose(np.sum(np.square(columns_behind(result, 2, 4)), 1), [found.t2[4], found.q[4]])


def test_with_every_component_of_a_wide_table_no_row_stands_out():
    found = unusual_rows(analyze(correlated(6, 40)), 5)
    assert not (found.far_along | found.far_off).any()


@pytest.mark.parametrize("a", [0.5, 1, 3.7, 700])
@pytest.mark.parametrize("b", [0.01, 0.5, 2, 40, 500_000])
def test_the_beta_quantile_agrees_with_scipy(a, b):
    for level in (0.01, 0.5, 0.95, 0.99999):
        assert beta.quantile(level, a, b) == pytest.approx(stats.beta.ppf(level, a, b), rel=1e-7)
