"""Logarithms, rows set aside, and the columns that are not analysed."""

import numpy as np
import pandas as pd
import pytest

import datasets

TABLE = b"id,a,b,c,d\n7,1,0,5,3\n3,10,9,6,3\n8,100,99,,3\n5,1000,,8,3\n1,10000,999,2,3\n"


def load(**options):
    return datasets.load(TABLE, "table.csv", features=["a", "b"], **options)


def test_logarithms_add_one_only_where_there_are_zeros():
    data = load(log=["a", "b"])
    assert data.matrix == pytest.approx(np.array([[0, 0], [1, 1], [2, 2], [4, 3]]))
    assert data.logged == {"a": 0, "b": 1}
    assert "“b” by log₁₀(1 + x)" in " ".join(data.notes)
    assert data.table["a"][1] == 10


def test_rows_set_aside_are_prepared_like_the_others_but_shape_no_mean():
    data = load(log=["b"], set_aside=[4, 5], fill_gaps=True)
    assert (data.rows.tolist(), data.aside_rows.tolist()) == ([0, 1, 2], [3, 4])
    assert data.matrix == pytest.approx(np.array([[1, 0], [10, 1], [100, 2]]))
    assert data.aside == pytest.approx(np.array([[1000, 1], [10000, 3]]))


def test_a_row_with_a_gap_cannot_be_placed_unless_the_gap_is_filled():
    assert load(set_aside=[4]).aside.shape == (0, 2)


def test_supplementary_columns_are_the_other_measurements():
    names, values = load(set_aside=[1]).supplementary()
    assert names == ["c"]
    np.testing.assert_array_equal(values, [[6], [np.nan], [2]])


@pytest.mark.parametrize("seed", range(60))
def test_a_row_that_is_set_aside_shapes_nothing(seed):
    """The matrix is that of a table without the row, whatever the row holds."""
    random = np.random.default_rng(seed)
    values = random.lognormal(-3, 1, (12, 4))
    values[random.random(values.shape) < 0.05] = np.nan
    values[:, 3] = values[:, 3] if seed % 3 else 0.5
    aside = random.choice(12, 3, replace=False)
    values[aside] = random.choice([0, -1, 1e12, np.nan, 0.3], (3, 4))
    choices = {"log": random.choice(list("abcd"), 2).tolist(), "fill_gaps": bool(seed % 2)}

    def select(rows, **more):
        source = datasets.from_frame(pd.DataFrame(rows, columns=list("abcd")), "wells")
        return datasets.select(source, **choices, **more)

    data, without = select(values, set_aside=aside + 1), select(np.delete(values, aside, axis=0))
    assert (data.features, data.logged) == (without.features, without.logged)
    np.testing.assert_array_equal(data.matrix, without.matrix)
    assert np.isfinite(data.aside).all()


def test_a_row_set_aside_that_has_no_logarithm_is_not_drawn_and_is_named():
    data = load(log=["b"], set_aside=[1, 2])
    assert (data.logged, data.aside_rows.tolist()) == ({"b": 0}, [1])
    assert "Row 1 cannot be drawn" in data.notes[-1]


def test_the_features_that_setting_rows_aside_makes_constant_are_known():
    table = b"a,b,c,d\n1.5,2,7,3\n2.5,1,7,3\n4.5,5,7,3\n3.5,4,8.5,3\n"
    data = datasets.load(table, "table.csv", features=list("abcd"), set_aside=[4])
    assert (data.features, data.made_constant) == (["a", "b"], ["c"])
