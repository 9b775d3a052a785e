"""Every published figure: python -m benchmarks [NAME ...] [--repeats N]"""

import argparse
import platform
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path

import psutil

from tests.chromium import chromium

from . import report

BENCHMARKS = (
    "charts",
    "load",
    "dragging",
    "core",
    "classroom",
    "memory",
    "reading",
    "features",
    "results",
    "saving",
)
LIBRARIES = ("streamlit", "plotly", "pandas", "pyarrow", "numpy", "scikit-learn")


def describe_machine() -> None:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = (line.partition(": ")[2] for line in lines if line.startswith("model name"))
    with chromium() as started:
        rows = [
            ["Processor", f"{next(names, platform.machine())}, {psutil.cpu_count()} cores"],
            ["Memory", f"{psutil.virtual_memory().total / 2**30:.0f} GiB"],
            ["Python", platform.python_version()],
            ["Chromium", f"{started.version}, headless"],
            *([library, version(library)] for library in LIBRARIES),
        ]
    report.table("Hardware and versions", ["", ""], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--repeats", type=int, help="1 is enough to see that each one runs")
    arguments = parser.parse_args()
    repeats = [arguments.repeats] if arguments.repeats else []
    describe_machine()
    headlines, failed, started = report.Headlines(), [], time.monotonic()
    for name in arguments.names or BENCHMARKS:
        measure = import_module(f"benchmarks.{name}").measure
        # A process for each, so that none inherits another's memory or is stopped by its failure.
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            try:
                headlines |= process.submit(measure, *repeats).result()
            except Exception:
                traceback.print_exc()
                failed.append(name)
    minutes = (time.monotonic() - started) / 60
    report.table(f"This run, of {minutes:.1f} minutes", ["Measure", "Now"], headlines.items())
    if failed:
        raise SystemExit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main()
