"""`analyze` against scikit-learn's StandardScaler + PCA: python -m benchmarks.core"""

import time
from collections.abc import Callable
from functools import partial

import numpy as np
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from pca_core import Array, analyze

SHAPES = [(1_000, 3), (100_000, 20), (1_000_000, 20), (5_000, 784), (100, 20_000)]


def scikit_learn(data: Array) -> object:
    return PCA().fit_transform(StandardScaler().fit_transform(data))


def seconds(work: Callable[[], object]) -> float:
    """The median of nine runs, after one to warm up."""
    times = []
    for _ in range(10):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return float(np.median(times[1:]))


def main() -> None:
    random = np.random.default_rng()
    print("| Rows x columns | scikit-learn | pca_core | Ratio |\n|---|---|---|---|")
    for rows, columns in SHAPES:
        shared = random.normal(size=(rows, 3)) @ random.normal(size=(3, columns))
        data = shared + random.normal(50, 1, size=(rows, columns))
        theirs, ours = (seconds(partial(work, data)) for work in (scikit_learn, analyze))
        print(
            f"| {rows:,} x {columns:,} | {theirs * 1e3:.2f} ms | {ours * 1e3:.2f} ms "
            f"| {theirs / ours:.1f}x |"
        )


if __name__ == "__main__":
    main()
