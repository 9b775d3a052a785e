"""Tables in which not every row is an observation: aggregates, long form and samples in columns."""

import numpy as np
import pandas as pd
import pytest

import datasets


def load(frame, **options):
    return datasets.load(frame.to_csv().encode(), "table.csv", **options)


def countries(rows=40, seed=0):
    rng = np.random.default_rng(seed)
    columns = {
        "people": rng.lognormal(9, 0.8, rows).round(),
        "life": rng.normal(70, 6, rows).round(2),
        "income": rng.lognormal(3, 0.5, rows).round(2),
    }
    return pd.DataFrame(columns, index=[f"land {at}" for at in range(rows)])


def with_row(frame, at, name, values):
    row = pd.DataFrame([list(values)], [name], frame.columns)
    return pd.concat([frame[:at], row, frame[at:]])


@pytest.mark.parametrize("at", [0, 17, 40])
@pytest.mark.parametrize("name", ["Dünya", ""])
@pytest.mark.parametrize("summing", [["people", "life", "income"], ["people"], []])
def test_an_exact_aggregate_is_left_out_wherever_it_stands(at, name, summing):
    frame = countries()
    values = [frame[c].sum() if c in summing else frame[c].mean() for c in frame]
    data = load(with_row(frame, at, name, np.round(values, 2)))
    assert data.matrix.tolist() == frame.to_numpy().tolist()
    (doubt,) = data.doubts
    assert len(load(with_row(frame, at, name, values), **doubt.answers[1].options).matrix) == 41


def test_an_aggregate_of_more_rows_than_the_table_has_is_asked_about():
    frame = countries()
    whole = with_row(frame, 17, "World", [frame.people.sum() + 31_000, 71.3, 25.5])
    (doubt,) = load(whole).doubts
    assert "World" in doubt.text
    assert len(load(whole).matrix) == 41
    assert load(whole, **doubt.answers[1].options).matrix.tolist() == frame.to_numpy().tolist()


@pytest.mark.parametrize("size", [1e-6, 1e-9, 1e-12, 1e-130])
def test_tiny_values_lose_no_row(size):
    data = load(pd.DataFrame(np.random.default_rng(0).normal(size=(20, 3)) * size).add_prefix("m"))
    assert (data.matrix.shape, data.doubts) == ((20, 3), [])


def test_plain_tables_lose_no_row_and_are_seldom_asked_about():
    read = [(rows, load(countries(rows, seed))) for rows in (6, 20, 80) for seed in range(15)]
    assert all(len(data.matrix) == rows for rows, data in read)
    assert sum(bool(data.doubts) for _, data in read) <= 3


def test_a_long_table_with_two_columns_of_values_is_refused():
    long = countries().melt(ignore_index=False)
    long["before"] = countries(seed=1).melt().value.to_numpy()
    with pytest.raises(datasets.DataError, match="long to wide") as refusal:
        load(long)
    assert load(long, **refusal.value.question.answers[0].options).matrix.shape == (120, 2)


def test_countries_over_several_years_are_not_a_long_table():
    years = [countries(8).mul(1 + at / 50).round(2).assign(year=2000 + at) for at in range(5)]
    assert load(pd.concat(years)).matrix.shape == (40, 3)


@pytest.mark.parametrize("samples", [3, 5, 20])
def test_a_small_table_on_its_side_is_asked_about(samples):
    frame = countries(samples).assign(people=lambda each: 900 + each.people % 300)
    (doubt,) = load(frame.T).doubts
    assert load(frame.T, **doubt.answers[1].options).features == list(frame)


def test_other_numbers_among_ratings_are_asked_about():
    ratings = np.random.default_rng(0).integers(1, 6, (40, 6))
    frame = pd.DataFrame(ratings, countries().index, [*"abcdef"]).assign(took=countries().people)
    (doubt,) = load(frame).doubts
    assert load(frame, **doubt.answers[1].options).features == [*"abcdef"]


def test_an_answer_that_ends_in_all_is_no_total():
    frame = pd.DataFrame({"a": [5, 1, 4, 7, 3, 1, 2], "b": [2, 8, 3, 1, 9, 4, 5]})
    frame.index = ["very", "a little", "very", "very", "not at all", "very", "a little"]
    assert len(load(frame).matrix) == 7
