import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA

from datasets import SAMPLES, select

# The shape and the first share of the variance under the sample's own scaling, as R gives them.
EXPECTED = {
    "ten-points": ((10, 2), 0.96296464),
    "five-points": ((5, 2), 0.6550434),
    "blackboard": ((5, 2), 6 / 7),
    "penguins": ((342, 4), 0.688439),
    "iris": ((150, 4), 2.91849782 / 4),
    "wine": ((178, 13), 0.361988),
    "usarrests": ((50, 4), 0.62006039),
    "digits": ((1797, 61), 0.148906),
}


@pytest.mark.parametrize("key", EXPECTED)
def test_samples_give_the_published_answers(key):
    sample, (shape, share) = SAMPLES[key], EXPECTED[key]
    data = select(sample.read())
    matrix = data.matrix / data.matrix.std(axis=0) if sample.scale else data.matrix
    assert matrix.shape == shape
    assert PCA(svd_solver="full").fit(matrix).explained_variance_ratio_[0] == pytest.approx(
        share, abs=1e-6
    )
    assert sample.colour in [None, *data.source.labels[:1]]


def test_exams_follow_the_real_scores():
    marks = select(SAMPLES["exams"].read()).matrix
    assert marks.mean(axis=0) == pytest.approx([66.089, 69.169, 68.054], abs=0.2)
    assert np.linalg.eigvalsh(np.cov(marks.T)) == pytest.approx([9.953, 53.918, 610.121], rel=0.04)


def test_digits_list_all_pixels_row_by_row():
    source = SAMPLES["digits"].read()
    pictures = source.table[source.numeric].to_numpy().reshape(-1, 8, 8)
    np.testing.assert_array_equal(pictures, load_digits().images)
