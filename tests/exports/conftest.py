import numpy as np
import pandas as pd
import pytest

from pca_core import analyze
from ui.exports.results import Results

AWKWARD = [
    'say "hi", it\'s',
    "two\nlines\r\n",
    'C:\\new\\"',
    "größe 身長 🐧",
    "=1+1",
    '"""; stop()\\',
]


@pytest.fixture
def make_results():
    """Results whose names and labels are as awkward as can be."""

    def make(scale=True, convention="sample", flips=(), shape=(12, 6), k=3, matrix=None):
        if matrix is None:
            random = np.random.default_rng(0)
            matrix = random.normal(size=shape) * random.uniform(1, 9, shape[1]) + 50
        rows, columns = matrix.shape
        features = [*AWKWARD, *(f"gene {number}" for number in range(columns))][:columns]
        labels = pd.DataFrame(
            {
                "=1+1": np.resize(np.array([*AWKWARD, None, "NA", "# no"], dtype=object), rows),
                "PC1": np.resize([-1.5, np.nan], rows),
            }
        )
        return Results(features, matrix, labels, analyze(matrix, scale, convention).flip(flips), k)

    return make
