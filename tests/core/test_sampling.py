import numpy as np

from pca_core import sampling


def test_extremes(table_b):
    assert set(sampling.extremes(table_b)) == {0, 1, 4}


def test_a_small_table_is_drawn_whole():
    assert sampling.sample_rows(3, 10, np.array([1])).tolist() == [0, 1, 2]


def test_a_sample_is_ascending_repeatable_and_holds_the_kept_rows():
    keep = np.array([999, 3, 3])
    rows = sampling.sample_rows(1000, 50, keep).tolist()
    assert rows == sorted(set(rows)) == sampling.sample_rows(1000, 50, keep).tolist()
    assert len(rows) == 50
    assert {3, 999} <= set(rows)


def test_largest_comes_first_and_ties_keep_their_order():
    values = np.array([2.0, 5.0, 2.0, 5.0, 1.0])
    assert sampling.largest(values, 3).tolist() == [1, 3, 0]
    assert sampling.largest(values, 9).tolist() == [1, 3, 0, 2, 4]
    assert sampling.largest(values, 0).tolist() == []
