"""Dates as people write them, and the changes from row to row."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import datasets

DAYS = pd.bdate_range("1999-12-06", periods=40)
MONTHS = pd.date_range("1998-01-01", periods=40, freq="MS")
HOURS = pd.date_range("2000-12-28 22:30", periods=40, freq="h")
YEARS = pd.date_range("1961-01-01", periods=40, freq="YS")
QUARTERS = pd.date_range("1995-01-01", periods=40, freq="QS")
LEVELS = (50 + np.random.default_rng(0).normal(size=(40, 3)).cumsum(axis=0)).round(3)
FRENCH = "janv. févr. mars avril mai juin juillet août sept. oct. nov. déc.".split()  # noqa: SIM905
WRITTEN = {
    **{
        form: (DAYS, DAYS.strftime(form))
        for form in (
            *("%Y-%m-%d", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%d.%m.%y", "%m/%d/%y", "%Y%m%d"),
            *("%Y/%m/%d", "%d-%b-%y", "%d %B %Y", "%b %d, %Y", "%Y年%m月%d日"),
        )
    },
    **{form: (MONTHS, MONTHS.strftime(form)) for form in ("%Y-%m", "%b %Y", "%b-%y", "%m/%Y")},
    **{form: (HOURS, HOURS.strftime(form)) for form in ("%Y-%m-%dT%H:%M:%SZ", "%m/%d/%Y %I:%M %p")},
    "the first of each month, with dots": (MONTHS, MONTHS.strftime("%d.%m.%Y")),
    "French": (MONTHS, [f"{FRENCH[one.month - 1]} {one.year}" for one in MONTHS]),
    "years": (YEARS, YEARS.year),
    "short years": (YEARS, YEARS.strftime("%d.%m.%y")),
    "quarters": (QUARTERS, [f"{one.year}Q{one.quarter}" for one in QUARTERS]),
    "a spreadsheet's numbers": (
        DAYS + pd.Timedelta(days=70),
        (DAYS - pd.Timestamp("1899-12-30")).days + 70,
    ),
}


def file(dates=DAYS, levels=LEVELS, rows=slice(None, None, -1)):
    frame = pd.DataFrame(levels, columns=["a", "b", "c"])
    if dates is not None:
        frame.insert(0, "Date", list(dates))
    return frame.iloc[rows].to_csv(index=False).encode()


def changes(content, **options):
    return datasets.load(content, "f.csv", changes=True, **options)


@pytest.mark.parametrize("form", WRITTEN)
def test_a_file_that_comes_newest_first_gives_the_changes_in_date_order(form):
    moments, written = WRITTEN[form]
    data = changes(file(written))
    assert_array_equal(datasets.timeline(data.source).moments, moments[::-1].to_numpy())
    assert_allclose(data.matrix, np.diff(LEVELS, axis=0))
    assert data.rows.tolist() == list(range(38, -1, -1))
    assert not any("day_first" in doubt.answers[0].options for doubt in data.doubts)


def test_any_order_of_the_rows_gives_the_same_log_returns():
    data = changes(file(rows=np.random.default_rng(1).permutation(40)), log=["a", "b", "c"])
    assert_allclose(data.matrix, np.log10(LEVELS[1:] / LEVELS[:-1]))


def test_without_dates_the_file_gives_the_order():
    assert_allclose(changes(file(None)).matrix, np.diff(LEVELS[::-1], axis=0))


@pytest.mark.parametrize("form", ["%d/%m/%Y", "%m/%d/%Y"])
def test_day_and_month_that_could_be_swapped_are_a_doubt(form):
    content = file(MONTHS.strftime(form))
    (doubt,) = changes(content).doubts
    read = [datasets.timeline(changes(content, **one.options).source) for one in doubt.answers]
    assert_array_equal(read[0].moments, MONTHS[::-1].to_numpy())
    assert set(pd.DatetimeIndex(read[1].moments).month) == {1}
    assert not changes(content, **doubt.answers[1].options).doubts


def test_a_repeated_date_is_refused_by_name():
    with pytest.raises(datasets.DataError, match=r"Rows 1 and 2 .*1999-12-06"):
        changes(file([DAYS[0], *DAYS[:-1]], rows=slice(None)))


def test_a_row_without_numbers_or_without_a_date_is_passed_over():
    levels, dates = LEVELS.copy(), list(DAYS.strftime("%Y-%m-%d"))
    levels[7], dates[20] = np.nan, "2000-02-31"
    expected = np.diff(np.delete(LEVELS, [7, 20], axis=0), axis=0)
    assert_allclose(changes(file(dates, levels)).matrix, expected)


def test_a_gap_costs_both_of_its_changes_or_is_filled_with_the_mean_change():
    levels = LEVELS.copy()
    levels[7, 1] = np.nan
    expected = pd.DataFrame(levels).diff()[1:]
    assert_allclose(changes(file(levels=levels)).matrix, expected.dropna())
    filled = changes(file(levels=levels), fill_gaps=True)
    assert_allclose(filled.matrix, expected.fillna(expected.mean()))


@pytest.mark.parametrize("held", [123.4, 0, -5, np.nan])
def test_a_row_set_aside_shapes_no_change(held):
    levels = LEVELS.copy()
    levels[10] = held
    data = changes(file(levels=levels), set_aside=[30], log=["a"])
    logged = np.column_stack([np.log10(LEVELS[:, 0]), LEVELS[:, 1:]])
    assert_allclose(data.matrix, np.delete(np.diff(logged, axis=0), [9, 10], axis=0))
    assert data.aside_rows.tolist() == ([29] if held > 0 else [])


def test_a_column_that_rises_evenly_is_not_analysed_for_its_rounding():
    levels = np.column_stack([LEVELS[:, :2], (1000 + 0.1 * np.arange(40)).round(1)])
    assert changes(file(levels=levels), features=["a", "b", "c"]).features == ["a", "b"]


def test_two_rows_give_too_few_changes():
    with pytest.raises(datasets.DataError, match="two changes"):
        changes(file(rows=slice(2)))
