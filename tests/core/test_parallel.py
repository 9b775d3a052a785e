import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from pca_core import analyze
from pca_core.choosing import parallel_analysis


@pytest.mark.parametrize("shape", [(200, 10), (4000, 12), (15, 100)])
def test_pure_noise_keeps_a_component_about_one_time_in_twenty(shape):
    random = np.random.default_rng(0)
    ceiling = parallel_analysis(analyze(random.normal(size=shape))).ceiling[0]
    firsts = np.array([analyze(random.normal(size=shape)).eigenvalues[0] for _ in range(400)])
    assert 0.02 < np.mean(firsts > ceiling) < 0.09


NOISE = {
    "skewed": lambda random, shape: random.lognormal(sigma=2.5, size=shape),
    "heavy tails": lambda random, shape: random.standard_cauchy(shape),
    "rare ones": lambda random, shape: 1.0 * (random.random(shape) < 0.003),
}


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("kind", NOISE)
def test_noise_of_any_shape_passes_the_ceiling_of_a_long_table_as_rarely(kind, scale):
    random, passed = np.random.default_rng(1), []
    matrix = np.corrcoef if scale else np.cov
    for seed in range(8):
        data = NOISE[kind](random, (3_100, 10))
        ceiling = parallel_analysis(analyze(data, scale), seed).ceiling[0]
        for _ in range(100):  # each shuffle is as likely a table as the one that was drawn
            first = np.linalg.eigvalsh(matrix(random.permuted(data.T, axis=1)))[-1]
            passed.append(first > ceiling * (1 + 1e-9))
    assert 0.025 < np.mean(passed) < 0.075


def test_the_fewest_shuffles_hold_one_in_twenty_too(monkeypatch):
    monkeypatch.setattr("pca_core.choosing.parallel.MOST_SHUFFLES", 20)
    random = np.random.default_rng(0)
    found = [parallel_analysis(analyze(random.normal(size=(30, 4))), seed) for seed in range(1_500)]
    assert {parallel.shuffles for parallel in found} == {20}
    assert 0.035 < np.mean([parallel.keep > 0 for parallel in found]) < 0.065


def test_the_order_of_a_long_tables_rows_does_not_raise_the_ceiling():
    data = np.random.default_rng(0).normal(size=(5_000, 4))
    mixed, rising = (parallel_analysis(analyze(table)) for table in (data, np.sort(data, axis=0)))
    assert_allclose(rising.ceiling, mixed.ceiling, rtol=0.01)


def test_a_long_table_is_copied_only_once():
    result = analyze(np.random.default_rng(0).normal(size=(200_000, 5)))
    tracemalloc.start()
    parallel_analysis(result)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1.5 * result.standardized.nbytes


@pytest.mark.parametrize(("rows", "block"), [(200, 4), (5000, 4), (30, 30)])
@pytest.mark.parametrize("planted", [1, 2, 3])
def test_planted_components_are_found(rows, block, planted):
    random = np.random.default_rng(planted)
    data = random.normal(size=(rows, 4 * block))
    data[:, : planted * block] += 2 * np.repeat(random.normal(size=(rows, planted)), block, axis=1)
    assert parallel_analysis(analyze(data)).keep == planted


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize(("shape", "within"), [((47, 6), 0.04), ((4000, 6), 0.01), ((9, 30), 0.06)])
def test_the_ceiling_is_the_95th_percentile_of_plain_shuffles(shape, within, scale):
    random = np.random.default_rng(0)
    data = random.exponential(size=shape) * np.linspace(1, 2, shape[1])
    matrix = np.corrcoef if scale else np.cov
    shuffled = [np.linalg.eigvalsh(matrix(random.permuted(data.T, axis=1))) for _ in range(600)]
    expected = np.percentile(shuffled, 95, axis=0)[::-1][: shape[0] - 1]
    parallel = parallel_analysis(analyze(data, scale))
    assert parallel.simulated == (len(data) == 4000)
    assert_allclose(parallel.ceiling, expected, rtol=within)


def test_the_ceiling_of_two_columns_can_be_reached():
    # Of the six orders of three rows, two correlate fully, for an eigenvalue of 2.
    assert parallel_analysis(analyze([[1, 1], [2, 3], [3, 2]])).ceiling[0] == pytest.approx(2)


def test_shuffles_are_seeded(table_b):
    result = analyze(np.tile(table_b, (9, 2)) ** [1, 2, 0.5, 0.3])
    first, again, other = (parallel_analysis(result, seed).ceiling for seed in (0, 0, 1))
    assert_array_equal(first, again)
    assert (first != other).all()


@pytest.mark.parametrize("rows", [20, 5000])
def test_a_constant_column_has_a_ceiling_of_zero(rows):
    data = np.random.default_rng(0).normal(size=(rows, 3)) * [1, 0, 1]
    assert parallel_analysis(analyze(data)).ceiling[2] == 0


@pytest.mark.parametrize("copies", [1, 30])
def test_progress_rises_to_one(sample, copies):
    told = []
    parallel_analysis(analyze(np.tile(sample("wine"), (copies, 1))), progress=told.append)
    assert len(told) > 5
    assert told == sorted(set(told))
    assert told[-1] == 1
