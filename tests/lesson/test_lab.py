"""The lab's cards. Unless a test works them out, numbers are from base R."""

import re

import numpy as np
import plotly.graph_objects as go
import pytest
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from tests.lesson.lab_cards import SCENES, card, figures, html, said
from tests.lesson.test_cards import AWKWARD
from tests.support import (
    MARKUP,
    correlated,
    file_study,
    markup_csv,
    numbers_csv,
    sample_study,
    text_of,
)
from ui.lesson.lab import contribution_tables
from ui.model import row_search
from ui.writing.text import plain

ALASKA = 2


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_data_gives_finite_words_and_pictures(kind, scale):
    table = np.asarray(AWKWARD[kind], dtype=float)
    far = csv_with_row(table, 3 * table[0] + 1)
    logged = ("m0",) if table[:, 0].min() >= 0 else ()
    for study in (
        file_study(numbers_csv(table), scale=scale),
        file_study(far, scale=scale, aside=(len(table) + 1,), log=logged),
    ):
        for scene in SCENES:
            for k in {1, study.components}:
                made = card(scene, study, k=k, pc=k)
                words = text_of(html(made))
                assert not re.search(r"\b(nan|inf|None)\b|−0\b(?!\.)", words), words
                for figure in figures(made):
                    assert all(np.isfinite(label.point).all() for label in figure.labels)


def csv_with_row(table, row):
    return numbers_csv(np.vstack([table, row]))


@pytest.mark.parametrize("scene", ["biplot", "aside"])
def test_plotly_draws_each_row_once_at_its_scores(scene):
    table = correlated(30, 4)
    figure = figures(card(scene, file_study(numbers_csv(table), scale=False, aside=(1, 5))))[-1]
    dots = [trace for trace in go.Figure(figure.spec()).data if trace.customdata is not None]
    drawn = sorted(dot for t in dots for dot in zip(t.customdata, t.x, t.y, strict=True))
    scores = PCA(2).fit(np.delete(table, [0, 4], axis=0)).transform(table)
    assert np.array(drawn) == pytest.approx(np.column_stack([np.arange(1, 31), scores]))


def test_markup_in_names_stays_text():
    study = file_study(markup_csv(), aside=(1,), colour="@kind")
    for scene in SCENES:
        made = card(scene, study)
        # Plotly refuses a property that it does not know.
        for_plotly = str([go.Figure(figure.spec()).to_dict() for figure in figures(made)])
        assert not re.search(r"<img|<a |<b>PC1</b> :red|<b>b</b>", html(made) + for_plotly), scene
    for scene in ("circle", "contributions", "scaling"):  # these list every column
        assert all(name in said(scene, study) for name in MARKUP), scene


def test_no_tool_holds_its_result_back():
    study = sample_study("foods")
    assert [name for name in SCENES if card(name, study).waits] == ["shapes", "biplot"]


def test_a_logarithm_is_shown_before_and_after():
    study = sample_study("usarrests", log=("rape (per 100k)",))
    assert "goes from 0.78 to −0.21" in said("shapes", study)


def test_wide_data_never_builds_its_covariance_matrix():
    study = file_study(numbers_csv(correlated(5, 300)))
    assert all(card(scene, study).finding for scene in SCENES)
    assert "covariance" not in vars(study.result)


def test_zeros_are_shifted_and_the_card_says_so():
    text = said("shapes", sample_study("foods", log=("fat (g)",)))
    assert "for fat (g) we take log₁₀(1 + x)" in text
    assert "log₁₀(1 + 50) = 1.708" in text


def test_contributions_in_words_and_in_tables():
    study = sample_study("usarrests")
    assert "with 34.0%, and no row more than Florida (row 9), with 7.3%" in said(
        "contributions", study
    )
    columns = contribution_tables.of_columns(study, (0, 1), 2)
    assert columns.header[2] == "PC1 contribution (%) ↓"
    assert [row[2] for row in columns.rows] == ["34.01", "29.53", "28.72", "7.74"]
    first = contribution_tables.of_rows(study, (0, 1), 2).rows[0]
    assert [plain(first[0]), *first[2:4]] == ["Florida (row 9)", "7.321", "0.9635"]


def test_a_long_table_is_sorted_over_all_its_rows_with_those_set_aside():
    table = correlated(500, 3)
    table[7] = -40
    study = file_study(numbers_csv(table), aside=(8,))
    lowest = contribution_tables.of_rows(study, (0, 1), -1)
    assert "The download has all 500" in lowest.caption
    assert [plain(lowest.rows[0][0]), float(lowest.rows[0][2])] == ["set aside: row 8", 0]
    scores = PCA(1).fit_transform(scale(np.delete(table, 7, axis=0)))[:, 0]
    assert float(lowest.rows[1][1].replace("−", "-")) == pytest.approx(scores.min(), abs=0.01)


def test_a_row_set_aside_is_hollow_and_still_projected():
    study = sample_study("usarrests", aside=(ALASKA,))
    text = said("aside", study)
    assert "Before, it held 62.0%. It has turned by 2.8°" in text
    assert "all but those set aside 2.53636 0.997483 0.29785" in text
    before, after = card("aside", study).pictures
    (hollow,) = (trace for trace in after.traces if trace.get("name") == "set aside")
    assert np.abs([*hollow["x"], *hollow["y"]]) == pytest.approx([1.986294, 0.9782365])
    assert len(before.traces[0]["x"]) == 50


def test_before_and_after_point_the_same_way():
    study = sample_study("usarrests", aside=(ALASKA,), flip=(1,))
    before, after = card("aside", study).pictures
    assert before.traces[0]["x"][0] < 0
    assert after.traces[0]["x"][0] < 0


def test_groups_keep_their_colours_when_one_is_set_aside():
    before, after = card("aside", sample_study("iris", aside=tuple(range(1, 51)))).pictures
    colours = [{t["name"]: t["marker"]["color"] for t in f.traces[:3]} for f in (before, after)]
    assert colours[0] == colours[1]
    assert [len(trace["x"]) for trace in after.traces[:3]] == [0, 50, 50]


@pytest.mark.parametrize(
    ("typed", "rows"),
    [("virginia", [46]), (" DAKOTA ", [34, 41]), ("row 7", [7]), ("12", [12]), ("(.*", [])],
)
def test_rows_are_found_by_name_or_number(typed, rows):
    assert row_search.rows_called(sample_study("usarrests"), typed).tolist() == rows


def test_usarrests_in_each_program_and_under_each_scaling():
    text = said("tools", sample_study("usarrests"))
    assert "eigenvalue of PC1 2.480242 2.480242 2.530859" in text
    assert "the row's PC1 score 0.97566 0.985566 0.985566" in text
    assert "centred only 7011.11 201.992" in said("scaling", sample_study("usarrests"))
    assert "x −0.894 −0.707" in said("scaling", sample_study("blackboard", flip=(1,)))
