"""`analyze` against scikit-learn's StandardScaler + PCA: python -m benchmarks.core"""

from collections.abc import Callable
from functools import partial

from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

from pca_core import Array, analyze, analyze_matrix, interpretation

from . import files, report

SHAPES = [(1_000, 3), (100_000, 20), (1_000_000, 20), (5_000, 784), (100, 20_000)]


def scikit_learn(data: Array) -> object:
    return PCA().fit_transform(StandardScaler().fit_transform(data))


def after_the_analysis(repeats: int) -> None:
    rows = []
    for shape in [(1_000, 3), (100_000, 20), (5_000, 784), (60, 7_000)]:
        data = files.numbers(*shape)
        result, labels = analyze(data), [row % 3 for row in range(len(data))]
        runs: list[Callable[[], object]] = [
            partial(interpretation.varimax, result, 3),
            partial(interpretation.unusual_rows, result, 3),
            partial(interpretation.group_differences, result, labels),
            *([partial(analyze_matrix, result.covariance.round(3))] if shape[1] < 1_000 else []),
        ]
        whole, *times = report.median_times(partial(analyze, data), *runs, repeats=repeats)
        cells = [f"{report.duration(time)} ({report.ratio(time, whole)})" for time in times]
        rows.append([files.shape(*shape), report.duration(whole), *cells])
    header = ["Table", "analyze", "varimax", "unusual_rows", "group_differences", "analyze_matrix"]
    report.table("Three components, with each time as a multiple of analyze's", header, rows)


def measure(repeats: int = 7) -> report.Headlines:
    times = {}
    for shape in SHAPES:
        data = files.numbers(*shape)
        both = partial(scikit_learn, data), partial(analyze, data)
        times[files.shape(*shape)] = report.median_times(*both, repeats=repeats)
    rows = [[shape, *report.durations(*pair)] for shape, pair in times.items()]
    header = ["Table", "scikit-learn", "pca_core", "Ratio"]
    report.table(f"The core, medians of {repeats}", header, rows)
    after_the_analysis(repeats)
    ratios = [theirs / ours for theirs, ours in times.values()]
    return {"Core against scikit-learn": f"{min(ratios):.1f}× to {max(ratios):.1f}×"}


if __name__ == "__main__":
    measure()
