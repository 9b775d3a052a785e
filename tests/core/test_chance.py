from itertools import permutations, product

import numpy as np
import pytest

from pca_core import analyze
from pca_core.choosing import beyond_chance, has_dependent_column
from pca_core.choosing.chance import chance_at_most

NOISE = {
    "normal": lambda random, shape: random.normal(size=shape),
    "skewed": lambda random, shape: random.lognormal(sigma=2, size=shape),
    "rare ones": lambda random, shape: random.random(shape) < 0.08,
}


@pytest.mark.parametrize("shape", [(60, 50), (30, 25), (200, 3), (10, 40)])
@pytest.mark.parametrize("noise", NOISE)
def test_noise_is_beyond_chance_at_most_one_time_in_twenty(noise, shape):
    random = np.random.default_rng(0)
    alarms = sum(beyond_chance(analyze(NOISE[noise](random, shape))) for _ in range(100))
    assert alarms <= 11  # a test at 5% exceeds this once in 200 tries


def test_a_correlation_that_the_t_test_finds_at_1_percent_is_found():
    random = np.random.default_rng(0)
    z = np.linalg.qr(analyze(random.normal(size=(100, 2))).standardized)[0]
    for r, found in ((0.26, True), (0.15, False)):  # p = 0.009 and 0.14
        assert beyond_chance(analyze(z @ [[1, r], [0, (1 - r * r) ** 0.5]])) is found


def test_the_bound_uses_the_mean_and_variance_of_all_shuffles():
    table = analyze([[0, 1, 3], [0, 2, 1], [1, 4, 4], [0, 30, 1], [0, 3, 5]]).standardized.T / 2
    first, *others = table
    sums = [
        np.sum(np.corrcoef([first, *shuffled])[np.triu_indices(3, 1)] ** 2)
        for shuffled in product(*map(permutations, others))
    ]
    bound = np.var(sums) / (np.var(sums) + (2.5 - np.mean(sums)) ** 2)
    assert chance_at_most(table, 2.5) == pytest.approx(bound)


@pytest.mark.parametrize("huge", [1, 1e9, 1e30])
def test_a_total_is_told_from_a_huge_row(huge):
    table = np.random.default_rng(0).normal(size=(30, 3))
    table[4] *= huge
    assert not has_dependent_column(table)
    assert has_dependent_column(np.column_stack([table, table.sum(axis=1) + 7]))
