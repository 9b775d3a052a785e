import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import stats

from pca_core import CONVENTIONS, analyze, interpretation


def test_variance_shares(table_b):
    result = analyze(np.column_stack([table_b * [1, 3], np.ones(5)]))
    assert_allclose(interpretation.variance_shares(result, scale=False), [0.1, 0.9, 0])
    assert_allclose(interpretation.variance_shares(result, scale=True), [0.5, 0.5, 0])


def test_part_of_the_covariance_matrix(sample):
    data = sample("iris")
    part = interpretation.covariance_of(analyze(data, scale=False), [3, 1])
    assert_allclose(part, np.cov(data[:, 3], data[:, 1]))
    assert_allclose(interpretation.as_correlation(part), np.corrcoef(data[:, 3], data[:, 1]))


@pytest.mark.parametrize("convention", CONVENTIONS)
@pytest.mark.parametrize("scale", [True, False])
def test_correlations_are_those_of_columns_with_scores(sample, scale, convention):
    data = sample("iris")
    result = analyze(data, scale, convention).flip([1])
    expected = np.corrcoef(data.T, result.scores.T)[:4, 4:]
    assert_allclose(interpretation.correlations(result, range(4)), expected)


def test_a_constant_column_correlates_with_nothing(table_b):
    result = analyze(np.column_stack([table_b, np.ones(5)]))
    assert_array_equal(interpretation.correlations(result, [0, 1, 2])[2], 0)
    assert_array_equal(interpretation.as_correlation(result.covariance)[2], 0)


def test_ties(table_b, round_cloud):
    assert interpretation.tied(analyze(round_cloud), 0)
    assert not interpretation.tied(analyze(table_b), 0)
    assert not interpretation.tied(analyze([[1, 1], [2, 2], [4, 4]]), 1)
    assert interpretation.tied(analyze(np.outer([1, 2, 4], [1, 2, 3, 4])), 1)


def test_squared_errors_are_distances_from_the_reconstruction(sample):
    data = sample("iris")
    result = analyze(data, scale=False)
    distances = np.linalg.norm(data - result.reconstruct(2), axis=1)
    assert_allclose(interpretation.squared_errors(result, 2), distances**2)


def test_leaving_out_the_outlier_turns_pc1_by_a_right_angle():
    data = np.array([[-1.0, 0], [1, 0], [0, 0], [0, 9]])
    turn = interpretation.turn_without_row(data, analyze(data, scale=False), 3)
    assert turn == pytest.approx(np.pi / 2)


def test_no_turn_is_given_where_pc1_has_no_direction(round_cloud, table_b):
    for data in (round_cloud, np.vstack([[5, 5], round_cloud]), table_b[:2]):
        assert interpretation.turn_without_row(data, analyze(data), 0) is None


def test_one_row_of_the_covariance_matrix(sample):
    data = sample("iris")
    assert_allclose(interpretation.covariance_row(analyze(data, scale=False), 2), np.cov(data.T)[2])


def test_a_change_of_unit_moves_the_shares_only_when_unscaled(table_b):
    result = analyze(table_b)
    assert_allclose(interpretation.variance_shares(result, False, [1, 3]), [0.1, 0.9])
    assert_allclose(interpretation.variance_shares(result, True, [1, 3]), [0.5, 0.5])


@pytest.mark.parametrize("old", CONVENTIONS)
@pytest.mark.parametrize("scale", [True, False])
def test_rescaling_to_another_convention_equals_starting_again(table_b, scale, old):
    for new in CONVENTIONS:
        rescaled = interpretation.under_convention(analyze(table_b, scale, old), new, 0)
        again = analyze(table_b, scale, new)
        assert_allclose(rescaled, [again.std, again.eigenvalues, again.scores[0]])


def test_new_pairings_keep_the_columns_and_change_their_covariance(table_b):
    pairings = np.array(interpretation.rising_shuffled_falling(table_b - 3))
    assert (np.sort(pairings, axis=1) == np.arange(-2, 3)[:, None]).all()
    assert_allclose([np.corrcoef(pair.T)[0, 1] for pair in pairings], [1, 0, -1], atol=0.11)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("outlier", [1, 1e9])
@pytest.mark.parametrize("shape", [(15, 4), (6, 6), (5, 40), (420, 420), (420, 450)])
def test_the_turn_without_a_row_equals_a_fresh_svd(scale, outlier, shape):
    data = np.random.default_rng(3).normal(size=shape).cumsum(axis=1)
    data[2] *= outlier

    def pc1(table):
        centred = table - table.mean(axis=0)
        return np.linalg.svd(centred / (table.std(axis=0) if scale else 1))[2][0]

    expected = np.arccos(abs(pc1(data) @ pc1(np.delete(data, 2, axis=0))))
    turn = interpretation.turn_without_row(data, analyze(data, scale), 2)
    assert turn == pytest.approx(expected, rel=1e-6)


@pytest.mark.filterwarnings("error")
def test_other_columns_correlate_on_their_own_complete_rows(sample):
    data = sample("iris")
    result, gappy = analyze(data[:, :3]), data[:, 3].copy()
    gappy[::3] = np.nan
    known = ~np.isnan(gappy)
    expected = np.corrcoef(gappy[known], result.scores[known].T)[0, [3, 1]]
    others = np.column_stack([gappy, gappy * 1e300, np.full(150, 0.1), np.full(150, np.nan)])
    found = interpretation.supplementary_correlations(result, others, [2, 0])
    assert_allclose(found, [expected, expected, [0, 0], [0, 0]])
    with pytest.raises(ValueError, match="needs 150 values"):
        interpretation.supplementary_correlations(result, others[1:], [0])


def test_skewness_agrees_with_scipy_and_is_zero_for_a_constant(sample):
    assert_allclose(interpretation.skewness(sample("wine")), stats.skew(sample("wine")))
    assert interpretation.skewness([[0.1]] * 3) == 0


@pytest.mark.parametrize("share", [0.5, 0.95])
def test_an_ellipse_holds_its_share_of_a_normal_group(share):
    points = np.random.default_rng(0).multivariate_normal([3, -1], [[5, 2], [2, 2]], 5000)
    centre, outline = interpretation.group_ellipse(points, share)
    edges, to_points = np.diff(outline, axis=0), points[:, None] - outline[:-1]
    sides = edges[:, 0] * to_points[..., 1] - edges[:, 1] * to_points[..., 0]
    assert np.mean(np.abs(np.sign(sides).sum(axis=1)) == len(edges)) == pytest.approx(
        share, abs=0.015
    )
    assert_allclose(centre, [3, -1], atol=0.1)


def test_two_rows_have_a_centre_but_no_ellipse():
    centre, outline = interpretation.group_ellipse([[0, 0], [2, 4]])
    assert (centre.tolist(), outline) == ([1, 2], None)


@pytest.mark.parametrize("shape", [(40, 6), (30, 1500)])
def test_the_strongest_pair(shape):
    data = np.random.default_rng(0).normal(size=shape) * np.arange(1, shape[1] + 1)
    for _ in range(2):
        sizes = np.triu(np.abs(np.corrcoef(data.T)), 1)
        expected = np.unravel_index(sizes.argmax(), sizes.shape)
        assert interpretation.strongest_pair(analyze(data, scale=False)) == expected
        data[:, -1] = -data[:, -3]


def test_among_equally_strong_pairs_the_first_is_named(round_cloud):
    assert interpretation.strongest_pair(analyze(np.outer([1, 2, 4], [0, 0.1, 3, 7]))) == (1, 2)
    assert interpretation.strongest_pair(analyze(round_cloud)) == (0, 1)
