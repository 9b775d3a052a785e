"""Published and hand-worked results, as R and the textbooks print them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import analyze, choosing, eigendecompose, geometry, interpretation


def agrees(actual, printed, decimals):
    assert_allclose(actual, printed, rtol=0, atol=10.0**-decimals)


def test_ten_points_centred(sample):
    result = analyze(sample("ten-points"), scale=False)
    agrees(result.covariance, [[0.616555556, 0.615444444], [0.615444444, 0.716555556]], 9)
    agrees(result.eigenvalues, [1.28402771, 0.0490833989], 8)
    agrees(result.eigenvectors[:, 0], [0.677873399, 0.735178656], 9)
    agrees(result.scores[0, 0], 0.827970186, 9)


def test_ten_points_standardized(sample):
    result = analyze(sample("ten-points"))
    agrees(result.covariance, [[1, 0.92592927], [0.92592927, 1]], 8)
    agrees(result.eigenvalues, [1.92592927, 0.07407073], 8)
    agrees(result.explained_variance_ratio, [0.96296464, 0.03703536], 8)


def test_ten_points_with_mixed_divisors(sample):
    result = analyze(sample("ten-points"), convention="sklearn")
    agrees(result.covariance, [[1.11111111, 1.0288103], [1.0288103, 1.11111111]], 7)
    agrees(result.eigenvalues, [2.13992141, 0.08230081], 8)
    agrees(result.explained_variance_ratio, [0.96296464, 0.03703536], 8)
    agrees(result.scores[0], [1.08643242, -0.22352364], 8)


def test_five_points_nearly_cancel(sample):
    points = sample("five-points")
    result = analyze(points, scale=False, convention="population")
    agrees(result.mean, [6, 9], 12)
    agrees(result.standardized.prod(axis=1), [0, 4, -1, 6, -8], 12)
    agrees(result.covariance, [[6.8, 0.2], [0.2, 3.6]], 12)
    agrees(analyze(points, scale=False).covariance[0, 1], 0.25, 12)


def test_blackboard(sample):
    result = analyze(sample("blackboard"), scale=False)
    agrees(result.mean, [5, 3], 12)
    agrees(result.covariance, [[5, 2], [2, 2]], 12)
    agrees(result.eigenvalues, [6, 1], 12)
    agrees(result.eigenvectors[:, 0] * np.sqrt(5), [2, 1], 12)
    agrees(geometry.regression_slope(result.covariance), 0.4, 12)
    agrees(geometry.characteristic(result.covariance), [7, 6, 25], 12)
    once = geometry.follow_arrow(result.covariance, 0.0)
    twice = geometry.follow_arrow(result.covariance, once)
    agrees(np.tan([once, twice]), [2 / 5, 14 / 29], 12)


def test_exam_scores_from_their_covariances():
    matrix = np.array(
        [
            [229.918998, 180.998958, 184.939133],
            [180.998958, 213.165605, 211.786661],
            [184.939133, 211.786661, 230.907992],
        ]
    )
    values, vectors = eigendecompose(matrix)
    agrees(values, [610.121267, 53.918360, 9.952967], 5)
    agrees(vectors[:, 0], [0.562649, 0.573977, 0.594959], 6)
    agrees(vectors[:, 1], [0.825612, -0.353292, -0.439943], 6)
    scaled, _ = eigendecompose(interpretation.as_correlation(matrix))
    agrees(scaled / 3, [0.906143, 0.078862, 0.014995], 6)


def test_us_arrests_as_in_prcomp(sample):
    result = analyze(sample("usarrests"))
    agrees(result.eigenvectors[:, 0], [0.53589947, 0.58318363, 0.27819087, 0.54343209], 8)
    agrees(result.explained_variance_ratio, [0.62006039, 0.24744129, 0.0891408, 0.04335752], 7)
    agrees(result.eigenvalues, [2.480241579, 0.989765153, 0.356563181, 0.173430088], 9)


def test_us_arrests_as_in_factominer(sample):
    result = analyze(sample("usarrests"), convention="population")
    with_pc1 = interpretation.correlations(result, [0])[:, 0]
    agrees(with_pc1, [0.843976, 0.918443, 0.438117, 0.855839], 6)
    agrees(result.scores[0, :2], [0.985566, -1.133392], 6)


def test_us_arrests_has_two_eigenvalues_above_one_in_sklearn_but_one_above_average(sample):
    result = analyze(sample("usarrests"), convention="sklearn")
    agrees(result.eigenvalues, [2.53085875, 1.00996444, 0.36383998, 0.17696948], 8)
    assert choosing.above_average(result) == 1


def test_iris(sample):
    agrees(analyze(sample("iris")).eigenvalues, [2.91849782, 0.91403047, 0.14675688, 0.02071484], 8)


@pytest.mark.parametrize(
    ("key", "scale", "ratios"),
    [("wine", True, [0.361988, 0.192075]), ("digits", False, [0.148906, 0.136188])],
)
def test_first_two_shares(sample, key, scale, ratios):
    agrees(analyze(sample(key), scale).explained_variance_ratio[:2], ratios, 6)


def test_penguins_depend_on_the_unit_of_mass(sample):
    grams = sample("penguins")
    kilograms = grams / [1, 1, 1, 1000]
    agrees(analyze(grams, scale=False).explained_variance_ratio[0], 0.9999, 4)
    agrees(analyze(kilograms, scale=False).explained_variance_ratio[0], 0.920, 3)
    agrees(analyze(grams).explained_variance_ratio[0], 0.688439, 6)
