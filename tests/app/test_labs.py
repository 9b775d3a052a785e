"""Step 6, logarithms and rows set aside. Unless a test works them out, numbers are from base R."""

import re

import numpy as np
import plotly.graph_objects as go
import pytest
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from tests.app.test_lesson import AWKWARD, ROUND
from tests.support import (
    correlated,
    csv,
    file_study,
    markup_csv,
    numbers_csv,
    sample_study,
    text_of,
)
from ui.figures.base import Figure
from ui.lesson import interpretation
from ui.lesson.lab import contribution_tables
from ui.lesson.standardization import logarithms
from ui.model import analysing, row_search
from ui.model.settings import UPLOAD, Settings
from ui.model.view import view_of
from ui.writing import blocks
from ui.writing.text import plain

CARDS = interpretation.CARDS | logarithms.CARDS
MURDER, ASSAULT, URBAN, RAPE = sample_study("usarrests").data.features
ALASKA = 2


def card(scene, study, **settings):
    return CARDS[scene](study, view_of(Settings("any", **settings), study))


def html(made):
    tables = [picture for picture in made.pictures if isinstance(picture, blocks.Table)]
    content = [made.question, *tables, *made.words, made.caption, *made.arithmetic, *made.more]
    return blocks.render(content)


def said(scene, study, **settings):
    return text_of(html(card(scene, study, **settings)))


def figures(made):
    return [picture for picture in made.pictures if isinstance(picture, Figure)]


def tips(figure):
    return {label.text: label.point for label in figure.labels if label.needed}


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
        for scene in CARDS:
            for k in {1, study.components}:
                made = card(scene, study, k=k, pc=k)
                words = text_of(html(made))
                assert not re.search(r"\b(nan|inf|None)\b(?! supplies)|−0\b(?!\.)", words), words
                assert all(np.isfinite(at.point).all() for f in figures(made) for at in f.labels)


def csv_with_row(table, row):
    return numbers_csv(np.vstack([table, row]))


@pytest.mark.parametrize("sample", ["foods", "digits"])
def test_plotly_accepts_every_figure(sample):
    study = sample_study(sample, aside=(1, 5), log=(sample_study(sample).data.features[0],))
    for scene in CARDS:
        for figure in figures(card(scene, study)):
            assert len(go.Figure(figure.spec()).data) == len(figure.traces)


def test_markup_in_names_stays_text():
    study = file_study(markup_csv(), aside=(1,), colour="@kind")
    for scene in CARDS:
        made = card(scene, study)
        drawn = html(made) + str([figure.spec() for figure in figures(made)])
        assert not re.search(r"<img|<a |<b>PC1</b> :red|<b>b</b>", drawn), scene


def test_wide_data_never_builds_its_covariance_matrix():
    study = file_study(numbers_csv(correlated(5, 300)))
    assert all(card(scene, study).finding for scene in CARDS)
    assert "covariance" not in vars(study.result)


def test_skew_is_pointed_out_but_no_logarithm_is_taken():
    study = sample_study("foods")
    assert "There is a long right tail in calcium (mg)." in said("shapes", study)
    assert study.data.matrix[6, 5] == 710
    assert "No column is strongly skewed" in said("shapes", sample_study("iris"))


def test_logarithms_show_before_and_after_and_reach_the_eigenvalues():
    assert "goes from 0.78 to −0.21" in said("shapes", sample_study("usarrests", log=(RAPE,)))
    study = sample_study("usarrests", log=(MURDER, ASSAULT, URBAN, RAPE), scale=False)
    assert re.search(r"PC1 0\.16139 .* PC2 0\.0173156 ", said("how-many", study))
    assert "log₁₀(murder (per 100k))" in said("meaning", study)


def test_zeros_are_shifted_and_the_card_says_so():
    text = said("shapes", sample_study("foods", log=("fat (g)",)))
    assert "for fat (g) we take log₁₀(1 + x)" in text
    assert "log₁₀(1 + 50) = 1.708" in text


def test_a_left_tail_is_not_offered_a_logarithm():
    table = np.column_stack([[1, *range(90, 101)], range(12)])
    assert "on the left, where a logarithm cannot help" in said(
        "shapes", file_study(numbers_csv(table))
    )
    worse = file_study(numbers_csv(table), log=("m0",))
    assert "It makes m0 more skewed" in said("shapes", worse)


def test_the_shuffles_are_done_once_and_report_their_progress():
    study, first, second = file_study(numbers_csv(correlated(300, 8))), [], []
    assert analysing.parallel(study, first.append) is analysing.parallel(study, second.append)
    assert (first[-1], second) == (1, [])


@pytest.mark.parametrize(("patience", "places"), [(-1, 1), (60, 0)])
def test_only_slow_shuffles_take_a_place_for_their_progress(app, monkeypatch, patience, places):
    monkeypatch.setattr("ui.screens.interpretation.PATIENCE", patience)
    page = app("interpretation").upload(numbers_csv(correlated(300, 8)))
    assert "How many components" in page.text
    assert (len(page.test.get("empty")), len(page.test.get("progress"))) == (places, 0)


def test_with_nothing_lost_the_biplots_angles_are_the_correlations():
    table = correlated(30, 2) @ [[1, 0.2, -3, 1], [0, 1, 5, -1]]
    arrows = tips(card("biplot", file_study(numbers_csv(table), scale=False)).pictures[0])
    unit = np.array([tip / np.linalg.norm(tip) for tip in arrows.values()])
    assert unit @ unit.T == pytest.approx(np.corrcoef(table.T))


def test_the_biplot_names_every_state_and_holds_angles_against_correlations():
    made = card("biplot", sample_study("usarrests"))
    assert len({label.text for label in made.pictures[0].labels}) == 50 + 4
    assert "point together (correlation 0.802)" in made.finding
    assert "right angles (correlation 0.07)" in made.finding
    assert "86.8% of the variance" in made.caveat


def test_the_biplot_keeps_the_columns_that_define_each_component():
    random = np.random.default_rng(0)
    causes = np.repeat(random.normal(size=(200, 2)), [30, 8], axis=1)
    study = file_study(numbers_csv(causes + random.normal(size=(200, 38)) / 3))
    drawn = [int(name[1:]) for name in tips(card("biplot", study).pictures[0])]
    assert sum(column < 30 for column in drawn) == sum(column >= 30 for column in drawn) == 6


def test_groups_get_a_centre_and_an_ellipse_whose_meaning_is_stated():
    text = said("biplot", sample_study("iris"))
    assert "setosa 50 −2.217 0.288 versicolor 50 0.4948 −0.5483" in text
    assert "ellipse holds 95% of a normal distribution" in text


def test_groups_that_share_a_colour_get_no_centre():
    rows = [[f"kind {at % 12:02}", *row] for at, row in enumerate(correlated(60, 2).tolist())]
    (table,) = card("biplot", file_study(csv(["kind", "a", "b"], rows), colour="kind")).more
    assert [row[1] for row in table.rows] == ["5"] * 9


def test_kmo_and_bartlett_come_with_advice_or_with_a_reason():
    text = said("worth", sample_study("usarrests"))
    assert "χ² = 88.3, 6 degrees of freedom, p < 0.001), and KMO is 0.654. So PCA is worth" in text
    assert "could be chance" in said("worth", file_study(numbers_csv(ROUND)))
    assert "more rows than columns" in said("worth", file_study(numbers_csv(AWKWARD["wide"])))
    assert "total or copy" in said("worth", file_study(numbers_csv(AWKWARD["a copied column"])))


def test_a_column_that_is_no_feature_is_dashed_in_the_circle():
    figure = card("circle", sample_study("usarrests", features=(MURDER, ASSAULT, RAPE))).pictures[0]
    assert np.abs(tips(figure)[URBAN]) == pytest.approx([0.2733442, 0.360397], abs=1e-6)
    assert sum(trace.get("line", {}).get("dash") == "dash" for trace in figure.traces) == 1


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
    assert "before, it held 62.0%. It has turned by 2.8°" in text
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


def test_a_column_that_varies_only_in_the_rows_set_aside():
    table = np.column_stack([correlated(8, 2), [5, *[0] * 7]])
    assert "It has turned by" in said("aside", file_study(numbers_csv(table), aside=(1,)))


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


def test_logarithms_are_taken_and_undone_on_the_page(app):
    visit = app("standardization", sample="usarrests", scene="shapes").press("All columns")
    assert visit.test.query_params["log"] in ("1-4", ["1-4"])
    assert visit.choose("log", [RAPE]).visitor.study.data.matrix[0, 3] == np.log10(21.2)
    assert visit.press("Undo").visitor.study.data.matrix[0, 3] == 21.2


def with_file(visit, content):
    visit.visitor.adopt(UPLOAD, file_study(content).origin)
    return visit.run()


def test_the_logarithm_of_a_negative_number_is_refused_and_loses_nothing(app):
    visit = with_file(app(), b"gain,size\n-1.5,20\n2.5,11\n3.5,400\n0.5,7\n")
    visit.open("standardization", sample="upload", scene="shapes").choose("log", ["size"])
    assert "A negative number has no logarithm" in visit.press("All columns").text
    assert list(visit.visitor.study.data.logged) == ["size"]


def test_rows_and_groups_are_set_aside_and_brought_back(app):
    visit = app("interpretation", sample="iris", scene="aside").choose("aside-row", 60)
    visit.choose("aside-group", "species: setosa")
    assert visit.visitor.settings.aside == (*range(1, 51), 60)
    visit.choose("aside-group", "species: versicolor").choose("aside-group", "species: virginica")
    assert "Nothing was changed. PCA needs at least two rows" in visit.text
    assert visit.visitor.study.rows == 50
    assert visit.press("Bring all back").visitor.study.rows == 150


def test_a_row_of_a_long_table_is_typed(app):
    rows = [[f"town {at}x", *row] for at, row in enumerate(correlated(900, 2).tolist())]
    visit = with_file(app(), csv(["town", "a", "b"], rows))
    visit.open("interpretation", sample="upload", scene="aside")
    assert "Several rows match: town 77x (row 78)" in visit.choose("aside-typed", "town 77").text
    assert "No analysed row has" in visit.choose("aside-typed", "city").text
    assert visit.choose("aside-typed", "Town 77x").visitor.settings.aside == (78,)
