import numpy as np
from numpy.testing import assert_allclose
from scipy import stats

from pca_core.interpretation import group_means, with_groups, with_numbers

SCORES = np.random.default_rng(0).normal(size=(30, 3))


def test_numbers_are_correlated_on_the_rows_that_have_one():
    column = np.r_[np.nan, 1 - SCORES[1:, 2] + SCORES[:0:-1, 0]]
    found = with_numbers(SCORES, column)
    assert_allclose(found.values, np.corrcoef(column[1:], SCORES[1:].T)[0, 1:])
    assert (found.rows, found.strongest) == (29, 2)


def test_groups_agree_with_an_analysis_of_variance():
    codes = np.arange(30) % 4 - 1
    members = [SCORES[codes == group] for group in range(3)]
    found, f = with_groups(SCORES, codes), stats.f_oneway(*members).statistic
    assert_allclose(found.values, 2 * f / (2 * f + found.rows - 3))
    assert_allclose(group_means(SCORES, codes), [one.mean(axis=0) for one in members])
