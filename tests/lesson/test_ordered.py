"""Weights as curves, scores over time, and the lesson on changes."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from pca_core.interpretation.curves import peaks
from tests.support import file_study, numbers_csv, view_with, yields_csv
from ui.exports import one_file, withholding
from ui.lesson import outline, results
from ui.lesson.plotting import curves
from ui.lesson.results import over_time, weight_curves
from ui.model.ordered_columns import are_ordered
from ui.writing.text import plain


@pytest.mark.parametrize(
    "names",
    [
        "3 Mo|6 Mo|1 Yr|2 Yr|10 Yr",
        "1 mois|3 mois|1 an|2 ans|5 ans",
        "3个月|6个月|1年|2年|5年",
        "DGS3MO|DGS6MO|DGS1|DGS2|DGS10",
        "1Y|2Y|3Y|4Y",
        "1100 nm|1102 nm|1104 nm|1106 nm",
        "4000 cm-1|3998,5 cm-1|3997 cm-1|3995,5 cm-1",
        "X400|X410|X420|X430",
        "|".join(f"X{number}" for number in range(400, 430)),
        "0-4|5-9|10-14|15+",
        "under 5|5 to 9|10 to 14|15 to 19",
        "1990|1991|1992|1993",
    ],
)
def test_numbers_on_a_scale_are_ordered(names):
    assert are_ordered(names.split("|"))


@pytest.mark.parametrize(
    "names",
    [
        "q1|q2|q3|q4|q5",
        "q1|q2|q3|q7",
        "x0|x1|x2|x3",
        "0|1|2|3",
        "A1|A2|C1|C2",
        "1a|2a|1b|2b",
        "Q1_score|Q2_score|Q3_score|Q4_score",
        "pixel 1-1|pixel 1-2|pixel 1-3|pixel 2-1",
        "1. I like maths|2. I sleep well|3. I run|4. I read",
        "100m|Long.jump|400m|1500m",
        "10 Yr|2 Yr|30 Yr|5 Yr",
    ],
)
def test_numbered_items_are_not(names):
    assert not are_ordered(names.split("|"))


def test_a_few_items_chosen_from_many_are_no_scale():
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(9, 12))).add_prefix("q")
    study = file_study(frame.to_csv(index=False).encode(), features=("q2", "q4", "q6", "q8"))
    assert not view_with(study).ordered
    assert view_with(study, ordered=True).ordered


def test_a_level_a_slope_and_a_curvature_are_called_so():
    study = file_study(yields_csv(), changes=True, scale=False)
    card = weight_curves.SECTION.show(study, view_with(study)).card
    words = plain(card.finding)
    assert words.index("level") < words.index("slope") < words.index("curvature")
    assert_allclose(card.pictures[0].traces[1]["y"], study.result.eigenvectors[:, 1])


def test_a_lone_peak_is_not_called_a_level():
    random = np.random.default_rng(0)
    study = file_study(
        numbers_csv(random.normal(size=(200, 8)) * [1, 1, 1, 90, 1, 1, 1, 1]), scale=False
    )
    assert "level" not in curves.shape(study, 0)


def test_scores_are_drawn_oldest_first_and_only_with_dates():
    study = file_study(yields_csv())
    trace = over_time.SECTION.show(study, view_with(study)).card.pictures[0].traces[0]
    assert pd.Timestamp(trace["x"][0], unit="ms") == pd.Timestamp("2000-01-03")
    assert_allclose(trace["y"], study.result.scores[::-1, 0])
    undated = file_study(numbers_csv(study.data.matrix))
    assert over_time.SECTION not in results.sections(undated, view_with(undated))


def test_a_thinned_line_keeps_its_spikes():
    series = np.random.default_rng(0).normal(size=10_001)
    series[[17, 9_999]] = 50, -50
    kept = peaks(series, 100)
    assert len(kept) <= 100
    assert {0, 17, 9_999, 10_000} <= set(kept)


def test_every_scene_works_on_changes_and_finds_the_row_asked_for():
    study = file_study(yields_csv(), changes=True, log=("3 Mo",), aside=(5,))
    view = view_with(study, row=20, detail="arithmetic")
    assert study.data.rows[view.row] == 19
    for place in outline.places(study):
        outline.card(place, study, view)
    assert "left out 2 because" in results.methods(study, view)


def test_groups_follow_their_rows_into_date_order():
    study = file_study(yields_csv(), changes=True, colour="half", aside=(5,))
    labels = np.array(study.grouping.labels)[study.grouping.codes]
    assert labels.tolist() == study.data.table["half"].iloc[study.data.rows].tolist()


def test_a_published_lesson_keeps_the_order_without_the_dates():
    study = file_study(yields_csv(), changes=True)
    reduced = withholding.reduced(study, names=False)
    assert "Date" not in reduced.data.table
    assert_allclose(reduced.data.matrix, study.data.matrix)
    assert one_file.lesson(study, view_with(study)).content
