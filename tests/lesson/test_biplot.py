"""The biplot and the correlation circle. Numbers that no test works out are from base R."""

import numpy as np
import pytest

from tests.lesson.lab_cards import SCENES, card, said, tips
from tests.support import correlated, csv, file_study, numbers_csv, sample_study
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing.text import plain

MURDER, ASSAULT, URBAN, RAPE = sample_study("usarrests").data.features


def dots(made):
    traces = [trace for trace in made.pictures[0].traces if "customdata" in trace]
    numbers, x, y = (np.concatenate([t[key] for t in traces]) for key in ("customdata", "x", "y"))
    return np.column_stack([x, y])[np.argsort(numbers)]


@pytest.mark.parametrize("scale", [True, False])
def test_with_nothing_lost_dots_times_arrows_are_the_table(scale):
    table = correlated(30, 2) @ [[1, 0.2, -3, 1], [0, 1, 5, -1]]
    made = card("biplot", file_study(numbers_csv(table), scale=scale))
    read = dots(made) @ np.transpose(list(tips(made).values()))
    z = (table - table.mean(axis=0)) / (table.std(axis=0) if scale else 1)
    assert read / np.linalg.norm(read) == pytest.approx(z / np.linalg.norm(z))


def test_only_two_irises_fall_on_the_wrong_side_of_the_mean_sepal_width():
    study = sample_study("iris")
    made, width = card("biplot", study), study.data.matrix[:, 1]
    above = dots(made) @ tips(made)[study.data.features[1]] > 0
    assert np.sum(above != (width > width.mean())) == 2
    assert "2 rows of 150 on the wrong side" in made.caveat


def test_a_click_is_answered_with_that_rows_value_and_changes_no_setting():
    study = sample_study("usarrests", aside=(1,))
    changes = SCENES["biplot"].on_pick(study, view_of(Settings("any"), study), 2.0)
    assert list(changes) == ["here"]
    assert "You chose Alaska (row 2), whose value is 48." in said("biplot", study, **changes)
    assert "correctly" in said("biplot", study, here={"guess": 5})  # California
    assert "You chose" not in said("biplot", study, here={"guess": 1})


def test_the_biplot_is_short_and_holds_its_answer_back():
    made = card("biplot", sample_study("foods"), here={"guess": 1})
    words = [made.question, *made.before, made.task, made.finding, made.caveat, made.onward]
    assert made.waits
    assert len(" ".join([*words, made.caption]).split()) <= 130


def test_the_biplot_keeps_the_columns_that_define_each_component():
    random = np.random.default_rng(0)
    causes = np.repeat(random.normal(size=(200, 2)), [30, 8], axis=1)
    study = file_study(numbers_csv(causes + random.normal(size=(200, 38)) / 3))
    drawn = [int(name[1:]) for name in tips(card("biplot", study))]
    assert sum(column < 30 for column in drawn) == sum(column >= 30 for column in drawn) == 6


def test_groups_get_a_centre_but_not_those_that_share_a_colour():
    text = said("biplot", sample_study("iris"))
    assert "setosa 50 −2.217 0.288 versicolor 50 0.4948 −0.5483" in text
    rows = [[f"kind {at % 12:02}", *row] for at, row in enumerate(correlated(60, 2).tolist())]
    (table,) = card("biplot", file_study(csv(["kind", "a", "b"], rows), colour="kind")).more
    assert [row[1] for row in table.rows] == ["5"] * 9


def test_with_nothing_lost_the_circles_angles_are_the_correlations():
    table = correlated(30, 2) @ [[1, 0.2, -3, 1], [0, 1, 5, -1]]
    made = card("circle", file_study(numbers_csv(table), scale=False))
    arrows = np.array(list(tips(made).values()))
    assert arrows @ arrows.T == pytest.approx(np.corrcoef(table.T))


def test_the_angle_of_short_arrows_is_not_read():
    study = file_study(numbers_csv(correlated(100, 1) + correlated(100, 4, seed=1) / 9))
    assert "the same way" in card("circle", study).finding
    assert "long enough" in card("circle", study, pc=2, against=3).finding


def test_a_column_that_is_no_feature_is_dashed():
    made = card("circle", sample_study("usarrests", features=(MURDER, ASSAULT, RAPE)))
    assert np.abs(tips(made)[URBAN]) == pytest.approx([0.2733442, 0.360397], abs=1e-6)
    assert sum(t.get("line", {}).get("dash") == "dash" for t in made.pictures[0].traces) == 1


def test_a_dashed_arrow_with_gaps_stays_within_the_circle():
    table = correlated(200, 2)
    z = (table - table.mean(axis=0)) / table.std(axis=0)
    known = np.abs(z[:, 1]) < 0.2  # here both components follow the first column
    rows = [[*row, row[0] if has else ""] for row, has in zip(table.tolist(), known, strict=True)]
    made = card("circle", file_study(csv(["a", "b", "copy"], rows), features=("a", "b")))
    assert np.linalg.norm(tips(made)["copy"]) == pytest.approx(1)
    r = np.corrcoef(table[known, 0], (z @ [1, 1])[known])[0, 1]
    assert float(made.more[0].rows[0][1]) == pytest.approx(r, abs=1e-3)
    assert f"On the {known.sum()} rows" in plain(made.finding)
