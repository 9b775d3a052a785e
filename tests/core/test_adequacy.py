from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from pca_core import analyze
from pca_core.choosing import bartlett, kmo
from pca_core.choosing.adequacy import chi2_tail


@pytest.mark.parametrize("scale", [True, False])
def test_kmo_equals_that_from_the_residuals_of_regressions(sample, scale):
    data = sample("usarrests")
    plain, partial = np.zeros((2, 4, 4))
    for pair in combinations(range(4), 2):
        others, both = np.column_stack([np.delete(data, pair, axis=1), np.ones(50)]), data[:, pair]
        residuals = both - others @ np.linalg.lstsq(others, both)[0]
        plain[pair] = plain[pair[::-1]] = np.corrcoef(both.T)[0, 1] ** 2
        partial[pair] = partial[pair[::-1]] = np.corrcoef(residuals.T)[0, 1] ** 2
    measure = kmo(analyze(data, scale))
    assert measure == measure.overall == pytest.approx(plain.sum() / (plain + partial).sum())
    assert_allclose(measure.columns, plain.sum(axis=0) / (plain + partial).sum(axis=0))


def test_kmo_of_two_columns_is_a_half_even_without_a_link(table_b, round_cloud):
    assert [kmo(analyze(table_b)), kmo(analyze(round_cloud))] == pytest.approx([0.5, 0.5])


@pytest.mark.parametrize("scale", [True, False])
def test_bartlett_by_hand(table_b, scale):
    # -(5 - 1 - 9 / 6) ln(1 - 0.8²)
    expected = (2.554128, 1, stats.chi2.sf(2.554128, 1))
    assert bartlett(analyze(table_b * [1, 1e6], scale, "sklearn")) == pytest.approx(expected)


def test_bartlett_finds_nothing_in_a_round_cloud(round_cloud):
    assert bartlett(analyze(round_cloud)) == pytest.approx((0, 1, 1), abs=1e-7)


@pytest.mark.parametrize("df", [1, 2, 3, 10, 45, 300, 306_936])
def test_the_tail_of_chi_squared_agrees_with_scipy(df):
    for p in (1 - 1e-9, 0.9, 0.05, 1e-6, 1e-200):
        assert chi2_tail(stats.chi2.isf(p, df), df) == pytest.approx(p, rel=1e-7, abs=0)


@pytest.mark.parametrize("check", [kmo, bartlett])
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ([[1], [2], [4]], "at least 2 columns"),
        (np.arange(200_000).reshape(2, -1), "more rows than columns"),
        ([[1, 7], [2, 7], [4, 7]], "constant column"),
        ([[1, 2, 3], [2, 1, 3], [4, 4, 8], [0.1, 0.2, 0.3], [9, 1, 10]], "singular"),
    ],
)
def test_refusals(check, data, cause):
    with pytest.raises(ValueError, match=cause):
        check(analyze(data))
