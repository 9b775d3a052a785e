"""Small tables and ways in that tests of several kinds share."""

import html
import os
import re
from pathlib import Path

import numpy as np
import pytest

import datasets
from ui.model import analysing, on_offer, origins
from ui.model.settings import UPLOAD, Settings
from ui.model.view import view_of

ROOT = Path(__file__).resolve().parents[1]

# Standardized, its eigenvalues are 1.8 and 0.2.
TABLE_B = b"a,b\n1,2\n2,1\n3,4\n4,3\n5,5\n"

MARKUP = [
    "![a](/fetched-1.png)",
    "<img src=/fetched-2>",
    "$x^2$ %{x} **b**",
    "=1+1",
    "<b>PC1</b> :red[a]",
]
MARKUP_LABELS = ["<a href=/fetched-3>x</a>", "=cmd|calc", "#000001"]


def csv(names, rows):
    def cell(value):
        return '"' + value.replace('"', '""') + '"' if isinstance(value, str) else repr(value)

    return "\n".join(",".join(map(cell, row)) for row in [names, *rows]).encode()


def correlated(rows, columns, seed=0):
    random = np.random.default_rng(seed)
    shared = random.normal(size=(rows, 1)) * random.uniform(0.5, 2, columns)
    return (shared + random.normal(size=(rows, columns))).round(4)


def numbers_csv(matrix):
    matrix = np.asarray(matrix, dtype=float)
    return csv([f"m{column}" for column in range(matrix.shape[1])], matrix.tolist())


def markup_csv():
    rows = correlated(12, len(MARKUP)).tolist()
    return csv(["@kind", *MARKUP], [[MARKUP_LABELS[at % 3], *row] for at, row in enumerate(rows)])


def sample_study(key, **settings):
    return analysing.prepare(on_offer.origin(key), Settings(key, **settings))


def file_study(content, **settings):
    source = datasets.read(content, "file.csv", as_matrix=False)
    settings.setdefault("features", tuple(source.numeric))
    return analysing.prepare(origins.from_file(source), Settings(UPLOAD, **settings))


def view_with(study, **settings):
    return view_of(Settings("any", **settings), study)


def text_of(markup):
    markup = re.sub(r"<style>.*?</style>", "", markup, flags=re.S)
    spaced = re.sub(r"</(p|li|td|th|h\d|button|option|label|a)>", " ", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", spaced)).split())


def require(found, what):
    """Skip without a program that a test needs, except in CI, where that is a failure."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def matrix_study(content, **settings):
    source = datasets.read(content, "matrix.csv", as_matrix=True)
    return analysing.prepare(origins.from_file(source), Settings(UPLOAD, **settings))


def yields_csv(days=120, gaps=(), seed=0):
    """Made-up yields, newest first, whose changes have a level, a slope and a curvature."""
    random, along = np.random.default_rng(seed), np.linspace(-1, 1, 6)
    shapes = np.array([0.1 * along**0, 0.05 * along, 0.03 * (2 * along**2 - 1)])
    steps = random.normal(size=(days, 3)) @ shapes + random.normal(0, 0.002, (days, 6))
    yields = (40 + steps.cumsum(axis=0)).round(4).astype(object)
    for place in gaps:
        yields[place] = ""
    dates = (np.datetime64("2000-01-03") + np.arange(days)).tolist()
    rows = [
        [f"{date:%m/%d/%Y}", *values, "early" if at < days / 2 else "late"]
        for at, (date, values) in enumerate(zip(dates, yields, strict=True))
    ]
    return csv(["Date", "3 Mo", "6 Mo", "1 Yr", "2 Yr", "5 Yr", "10 Yr", "half"], rows[::-1])
