import numpy as np
import pytest
from numpy.testing import assert_allclose

from pca_core import leading

SIZE = leading.LARGEST_SOLVED_WHOLE + 50
AXES = np.linalg.qr(np.random.default_rng(1).normal(size=(SIZE, SIZE)))[0]
SPECTRA = {
    "far ahead": np.r_[50, np.linspace(2, 0, SIZE - 1)],
    "close behind": np.linspace(1, 0, SIZE),
    "too close to converge": 1 - np.linspace(0, 1, SIZE) ** 2,
    "one direction": np.r_[3, np.zeros(SIZE - 1)],
    "three directions": np.r_[3, 2, 1, np.zeros(SIZE - 3)],
}


@pytest.mark.parametrize("unit", [1, 1e-250, 1e250])
@pytest.mark.parametrize("axes", [AXES, np.eye(SIZE)], ids=["turned", "diagonal"])
@pytest.mark.parametrize("name", SPECTRA)
def test_the_planted_axis_is_found(name, axes, unit):
    spectrum = SPECTRA[name]
    values, axis = leading.first_axis(axes * spectrum @ axes.T * unit)
    assert values[0] / unit == pytest.approx(spectrum[0], rel=1e-12)
    assert values[1] / unit <= spectrum[1] + 1e-12
    assert_allclose(axis * np.sign(axis @ axes[:, 0]), axes[:, 0], atol=1e-6)


@pytest.mark.parametrize("rest", [np.linspace(1.9, 0, SIZE - 2), np.full(SIZE - 2, 2)])
def test_a_tie_shows(rest):
    values, _ = leading.first_axis(AXES * np.r_[2, 2, rest] @ AXES.T)
    assert_allclose(values, 2, rtol=1e-11)


def test_a_matrix_of_zeros():
    assert leading.first_axis(np.zeros((SIZE, SIZE)))[0].tolist() == [0, 0]
