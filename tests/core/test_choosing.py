import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pca_core import analyze, choosing


@pytest.mark.parametrize(("share", "keep"), [(0.5, 1), (0.9, 1), (0.91, 2), (1, 2)])
def test_threshold(table_b, share, keep):
    assert choosing.by_threshold(analyze(table_b), share) == keep


def test_keeping_everything_survives_rounding_in_the_running_total():
    result = analyze([[8, 6, 2], [9, 8, 9], [3, 8, 8], [8, 9, 5]], scale=False)
    assert choosing.by_threshold(result, 1) == 3
    assert choosing.cumulative_share(result)[-1] == 1


@pytest.mark.parametrize("share", [0, 80, np.nan])
def test_impossible_threshold(table_b, share):
    with pytest.raises(ValueError, match="at most 1"):
        choosing.by_threshold(analyze(table_b), share)


def test_the_average_ignores_constant_columns(table_b):
    result = analyze(np.column_stack([table_b, np.ones(5)]))
    assert choosing.average_eigenvalue(result) == pytest.approx(1)


def test_nothing_in_a_round_cloud_is_above_average(round_cloud):
    assert choosing.above_average(analyze(round_cloud)) == 0


@pytest.mark.parametrize("shape", [(100, 8), (3000, 6), (15, 60)])
@pytest.mark.parametrize("scale", [True, False])
def test_pure_noise_keeps_none(shape, scale):
    for seed in range(4):
        noise = np.random.default_rng(seed).normal(size=shape) * np.linspace(1, 3, shape[1])
        assert choosing.parallel_analysis(analyze(noise, scale)).keep == 0


@pytest.mark.parametrize(("rows", "block"), [(200, 4), (5000, 4), (30, 30)])
@pytest.mark.parametrize("planted", [1, 2, 3])
def test_planted_components_are_found(rows, block, planted):
    random = np.random.default_rng(planted)
    data = random.normal(size=(rows, 4 * block))
    data[:, : planted * block] += 2 * np.repeat(random.normal(size=(rows, planted)), block, axis=1)
    assert choosing.parallel_analysis(analyze(data)).keep == planted


def test_sampled_rows_give_the_ceiling_of_full_shuffles():
    random = np.random.default_rng(0)
    data = random.exponential(size=(4000, 6))
    parallel = choosing.parallel_analysis(analyze(data))
    shuffles = (random.permuted(data, axis=0) for _ in range(200))
    full = np.array([np.linalg.eigvalsh(np.corrcoef(table.T))[::-1] for table in shuffles])
    assert parallel.rows < len(data)
    assert_allclose(parallel.ceiling, full.mean(axis=0) + 3 * full.std(axis=0), atol=0.01)


def test_shuffles_are_seeded_and_survive_a_rare_value():
    data = np.random.default_rng(0).normal(size=(20_000, 3)) * [1, 1, 0]
    data[7, 2] = 1
    first, second = (choosing.parallel_analysis(analyze(data)).ceiling for _ in range(2))
    assert_array_equal(first, second)
    assert_allclose(first, 1, atol=0.05)
