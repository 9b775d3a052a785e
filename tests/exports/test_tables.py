import csv
import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from ui.exports import tables


def read(content):
    assert content.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    return header, np.array(rows, dtype=object)


def first_column(make_results, values):
    results = replace(make_results(shape=(3, 2), k=1), labels=pd.DataFrame({"name": values}))
    return read(tables.scores_csv(results))[1][:, 0].tolist()


def test_scores_keep_every_digit_beside_their_labels(make_results):
    results = make_results(flips=[1], k=2)
    header, cells = read(tables.scores_csv(results))
    assert header == ["'=1+1", "PC1 (label)", "PC1", "PC2"]
    assert cells[:2, 1].tolist() == ["-1.5", ""]
    assert_array_equal(cells[:, 2:].astype(float), results.analysis.scores[:, :2])


def test_weights_name_their_features(make_results):
    results = make_results(flips=[0])
    header, cells = read(tables.weights_csv(results))
    assert header == ["feature", "PC1", "PC2", "PC3"]
    assert cells[:, 0].tolist() == [name.replace("=", "'=") for name in results.features]
    assert_array_equal(cells[:, 1:].astype(float), results.analysis.eigenvectors[:, :3])


def test_variance_lists_every_component(make_results):
    matrix = np.array([[1, 2], [2, 1], [3, 4], [4, 3], [5, 5]], dtype=float)
    _, cells = read(tables.variance_csv(make_results(matrix=matrix, k=1)))
    assert cells[:, 0].tolist() == ["PC1", "PC2"]
    assert_allclose(cells[:, 1:].astype(float), [[1.8, 0.9, 0.9], [0.2, 0.1, 1]])


def test_cleaned_data_reads_back_exactly_under_distinct_names(make_results):
    results = make_results()
    header, cells = read(tables.cleaned_csv(results))
    assert len(set(header)) == 8
    assert header[2:6] == results.features[:4]
    assert_array_equal(cells[:, 2:].astype(float), results.matrix)


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-1+1", "@SUM(A1)", " =1", "＝1", "-1e3+A1"])
@pytest.mark.parametrize("dtype", ["str", "object", "category"])
def test_a_formula_becomes_text(make_results, text, dtype):
    values = pd.Series([text, None, "a-b"], dtype=dtype)
    assert first_column(make_results, values) == [f"'{text}", "", "a-b"]


def test_no_formula_starts_where_another_separator_would_split_the_text(make_results):
    guarded = first_column(make_results, ["a;=1", "\t=1", "a\n=1"])
    assert [cell[-3:] for cell in guarded] == ["'=1", "\t=1", "'=1"]
    assert guarded[1].startswith("'")


@pytest.mark.parametrize(
    ("values", "cells"),
    [
        (["-5", "-0.5", "-1e-3"], ["-5", "-0.5", "-1e-3"]),
        ([-2.0, np.nan, -np.inf], ["-2", "", ""]),
        (pd.array([-1, None, 2**60 + 1], dtype="Int64"), ["-1", "", "1152921504606846977"]),
        ([True, False, True], ["True", "False", "True"]),
        (pd.to_datetime(["2020-01-31", None, "2021-02-01"]), ["2020-01-31", "", "2021-02-01"]),
        ([-1, "a\0b", None], ["-1", "ab", ""]),
        ([None, None, None], ["", "", ""]),
    ],
)
def test_labels_of_any_type(make_results, values, cells):
    assert first_column(make_results, values) == cells
