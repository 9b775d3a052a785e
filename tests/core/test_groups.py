import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import analyze
from pca_core.interpretation import group_differences
from tests.support import correlated


def test_the_shares_are_rs_r_squared_and_rows_without_a_group_are_passed_over(sample, in_r):
    species = np.repeat([1.0, 2, 3], 50)
    species[::7] = np.nan
    expected = in_r(
        np.column_stack([sample("iris"), species]),
        """scores <- prcomp(x[, 1:4], scale. = TRUE)$x
        apply(scores, 2, function(one) summary(lm(one ~ factor(x[, 5], 1:3)))$r.squared)""",
    )
    words = [None if np.isnan(code) else f"kind {code}" for code in species]
    for labels in (species, words):
        assert_allclose(group_differences(analyze(sample("iris")), labels).shares, expected)


def test_groups_that_hide_in_a_small_component_are_found():
    random, groups = np.random.default_rng(0), np.arange(200) % 2
    hidden = random.normal(size=(200, 4)) * [10, 3, 0.2, 0.1] + np.outer(groups, [0, 0, 2, 0])
    table = hidden @ np.linalg.qr(random.normal(size=(4, 4)))[0]
    assert group_differences(analyze(table, scale=False), groups).strongest == 2


@pytest.mark.parametrize("shape", [(12, 6), (40, 100)])
def test_labels_given_at_random_seldom_have_a_strongest_component(shape):
    random, result = np.random.default_rng(0), analyze(correlated(*shape))
    labels = (random.permutation(shape[0]) % 3 for _ in range(200))
    assert sum(group_differences(result, one).strongest is not None for one in labels) <= 18


@pytest.mark.parametrize(
    ("labels", "cause"),
    [("aab", "3 group labels"), ("aaaaa", "at least two"), ("abcde", "one row")],
)
def test_refusals(table_b, labels, cause):
    with pytest.raises(ValueError, match=cause):
        group_differences(analyze(table_b), labels)
