import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from pca_core.interpretation import group_means, with_groups, with_numbers

SCORES = np.random.default_rng(0).normal(size=(30, 3))


def test_numbers_are_correlated_on_the_rows_that_have_one():
    column = np.r_[np.nan, 1 - SCORES[1:, 2] + SCORES[:0:-1, 0]]
    found = with_numbers(SCORES, column)
    assert_allclose(found.values, np.corrcoef(column[1:], SCORES[1:].T)[0, 1:])
    assert (found.rows, found.strongest, found.beyond_chance) == (29, 2, True)
    t = stats.t.isf(0.05 / 3 / 2, 27)
    assert found.limit == pytest.approx(t / np.sqrt(t * t + 27))


def test_groups_agree_with_an_analysis_of_variance():
    codes = np.arange(30) % 4 - 1
    members = [SCORES[codes == group] for group in range(3)]
    found, f = with_groups(SCORES, codes), stats.f_oneway(*members).statistic
    assert_allclose(found.values, 2 * f / (2 * f + found.rows - 3))
    assert_allclose(group_means(SCORES, codes), [one.mean(axis=0) for one in members])


def test_two_numbers_prove_nothing():
    assert not with_numbers(SCORES, np.r_[1, 2, np.full(28, np.nan)]).beyond_chance


def test_chance_is_taken_for_more_about_one_time_in_twenty():
    random = np.random.default_rng(1)
    alarms = [
        (
            with_numbers(SCORES, random.normal(size=30)).beyond_chance,
            with_groups(SCORES, random.permutation(30) % 3).beyond_chance,
        )
        for _ in range(600)
    ]
    assert np.mean(alarms, axis=0) == pytest.approx([0.05, 0.05], abs=0.025)
