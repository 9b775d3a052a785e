import csv
import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from tests.support import TABLE_B, file_study, view_with
from ui.exports import tables
from ui.exports.results import results_of


def read(content):
    assert content.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig"), newline=""))
    return header, np.array(rows, dtype=object)


def first_column(make_results, values):
    results = replace(make_results(shape=(3, 2), k=1), labels=pd.DataFrame({"name": values}))
    return read(tables.scores_csv(results))[1][:, 0].tolist()


def of_table_b(**settings):
    """Table B's five rows, and a sixth at (5, 3)."""
    study = file_study(TABLE_B + b"5,3\n", **settings)
    return results_of(study, view_with(study, k=2))


def test_scores_keep_every_digit_beside_their_labels(make_results):
    results = make_results(flip=(2,), k=2)
    header, cells = read(tables.scores_csv(results))
    assert header == ["row", "'@kind", "PC1 (label)", "PC1", "PC2"]
    assert cells[-1, :3].tolist() == ["12", '\'=a,"b"', ""]
    assert_array_equal(cells[:, 3:].astype(float), results.analysis.scores[:, :2])


def test_a_row_set_aside_is_marked_and_projected():
    header, cells = read(tables.scores_csv(of_table_b(aside=(6,), scale=False)))
    assert header == ["row", "set aside", "PC1", "PC2"]
    assert cells[:, 1].tolist() == ["no"] * 5 + ["yes"]
    assert_allclose(cells[5, 2:].astype(float), [2**0.5, -(2**0.5)])


def test_rows_set_aside_keep_their_place_in_the_file():
    _, cells = read(tables.cleaned_csv(of_table_b(aside=(2,))))
    assert cells[:3].tolist() == [
        ["1", "no", "1", "2"],
        ["2", "yes", "2", "1"],
        ["3", "no", "3", "4"],
    ]


def test_contributions_and_cos2_of_rows():
    header, cells = read(tables.rows_csv(of_table_b(aside=(6,))))
    assert header[2:] == ["PC1 contribution", "PC2 contribution", "PC1 cos2", "PC2 cos2"]
    # Row 1 deviates by (-2, -1): squared scores of 4.5 and 0.5, among sums of 18 and 2.
    assert_allclose(cells[0, 2:].astype(float), [0.25, 0.25, 0.9, 0.1])
    assert cells[5, 2:4].tolist() == ["", ""]
    assert_allclose(cells[5, 4:].astype(float), [0.5, 0.5])


def test_contributions_cos2_and_correlations_of_columns():
    header, cells = read(tables.columns_csv(of_table_b(aside=(6,))))
    assert header[1::2] == ["PC1 contribution", "PC1 cos2", "PC1 correlation"]
    assert_allclose(cells[1, 1:].astype(float), [0.5, 0.5, 0.9, 0.1, 0.9**0.5, 0.1**0.5])


def test_cleaned_data_comes_before_logarithms_and_the_weights_say_so():
    results = of_table_b(log=("a",))
    assert read(tables.cleaned_csv(results))[1][:, 1].tolist() == list("123455")
    assert read(tables.weights_csv(results))[1][:, :2].tolist() == [["a", "log10(x)"], ["b", "x"]]


def test_an_id_keeps_every_digit():
    ids = [str(9_007_199_254_740_993 + 2 * at) for at in range(5)]
    lines = [
        f"{id},{line}" for id, line in zip(["id", *ids], TABLE_B.decode().split(), strict=True)
    ]
    study = file_study("\n".join(lines).encode(), features=("a", "b"))
    assert (
        read(tables.scores_csv(results_of(study, view_with(study, k=1))))[1][:, 1].tolist() == ids
    )


def test_weights_name_their_features(make_results):
    results = make_results(flip=(1,))
    header, cells = read(tables.weights_csv(results))
    assert header == ["feature", "PC1", "PC2", "PC3"]
    assert cells[:, 0].tolist() == [name.replace("=", "'=") for name in results.data.features]
    assert_array_equal(cells[:, 1:].astype(float), results.analysis.eigenvectors[:, :3])


def test_variance_lists_every_component(make_results):
    matrix = np.array([[1, 2], [2, 1], [3, 4], [4, 3], [5, 5]], dtype=float)
    _, cells = read(tables.variance_csv(make_results(matrix=matrix, k=1)))
    assert cells[:, 0].tolist() == ["PC1", "PC2"]
    assert_allclose(cells[:, 1:].astype(float), [[1.8, 0.9, 0.9], [0.2, 0.1, 1]])


def test_cleaned_data_reads_back_exactly_under_distinct_names(make_results):
    results = make_results()
    header, cells = read(tables.cleaned_csv(results))
    assert len(set(header)) == 9
    assert header[3:7] == results.data.features[:4]
    assert_array_equal(cells[:, 3:].astype(float), results.data.matrix)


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
        ([123456789012345.0, np.nan, 1e15], ["123456789012345", "", "1000000000000000"]),
        ([True, False, True], ["True", "False", "True"]),
        (pd.to_datetime(["2020-01-31", None, "2021-02-01"]), ["2020-01-31", "", "2021-02-01"]),
        ([-1, "a\0b", None], ["-1", "ab", ""]),
        ([None, None, None], ["", "", ""]),
    ],
)
def test_labels_of_any_type(make_results, values, cells):
    assert first_column(make_results, values) == cells
