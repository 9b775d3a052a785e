import shutil
import subprocess

import numpy as np
import pytest

import datasets
from pca_core.exercises import problem
from tests.support import require


@pytest.fixture
def sample():
    """The matrix of a bundled sample, by its key."""
    return lambda key: datasets.select(datasets.SAMPLES[key].read()).matrix


@pytest.fixture
def table_b():
    """Two columns whose correlation is 0.8."""
    return np.array([[1, 2], [2, 1], [3, 4], [4, 3], [5, 5]], dtype=float)


@pytest.fixture
def round_cloud():
    return np.array([[1, 0], [0, 1], [-1, 0], [0, -1]], dtype=float)


@pytest.fixture(scope="session")
def warm_ups():
    return [problem(number) for number in range(1000)]


@pytest.fixture(scope="session")
def varied():
    return [problem(number, varied=True) for number in range(400)]


@pytest.fixture(params=["warm_ups", "varied"])
def problems(request):
    return request.getfixturevalue(request.param)[:200]


@pytest.fixture
def in_r(tmp_path):
    """The numbers that some R code returns. It finds the given table in `x`."""
    require(shutil.which("Rscript"), "Rscript")

    def run(table, code):
        np.savetxt(tmp_path / "x.txt", table)
        script = f'x <- as.matrix(read.table("x.txt"))\ncat(sprintf("%.17g", {{ {code} }}))\n'
        (tmp_path / "script.R").write_text(script)
        command = ["Rscript", "--vanilla", "script.R"]
        printed = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=60)
        return np.array(printed.stdout.split(), dtype=float)

    return run
