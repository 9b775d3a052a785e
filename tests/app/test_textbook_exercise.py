"""The textbook exercise, which starts from a matrix and has no rows."""

import numpy as np
import pandas as pd
import pytest

from tests.support import MARKUP, correlated, matrix_study, view_with
from ui.exports import files, report
from ui.lesson import outline
from ui.markup.card_html import card_html
from ui.markup.gallery import Gallery
from ui.markup.showing import Showing
from ui.model import class_file
from ui.model.settings import DETAILS
from ui.serving import publishing, terminal
from ui.visit.work import Work

# Its eigenvalues are 6 and 1. Its correlation is 2 / √10, which gives 1.632 and 0.368.
COVARIANCES = b"mass 5\nlength 2 2\n"
# Its eigenvalues are 2, 0.5 and 0.5, so its determinant is 0.5.
CORRELATIONS = b"a 1\nb .5 1\nc .5 .5 1\n"


def started(app, content):
    visit = app().upload(content)
    assert "Is this your table?" in visit.text
    return visit.press("Yes, analyse it")


def test_next_walks_just_the_scenes_that_work(app):
    visit, walked = started(app, COVARIANCES), []
    while visit.can_press("next"):
        walked.append(visit.place.split("/")[1])
        assert "needs the rows" not in visit.text
        visit.act("walk", 1)
    assert walked[:5] == ["matrix", "axes", "how-many", "meaning", "all"]
    while visit.can_press("back"):
        visit.act("walk", -1)
    assert visit.place == "raw_data/data"


def test_the_switch_goes_from_covariances_to_correlations(app):
    visit = started(app, COVARIANCES).go("eigendecomposition", "axes")
    assert "variance of 6 out of a total of 7" in visit.text
    assert "λ² − 7 λ + 6 = 0" in visit.act("detail", "arithmetic").text
    visit.choose("scale").act("detail", "words")
    assert "variance of 1.632 out of a total of 2" in visit.text
    assert visit.query["scale"] == "1"
    assert "converted a given covariance matrix" in visit.go("results", "all").text


def test_every_scene_works_or_says_that_it_needs_rows_and_leads_on(app):
    visit = started(app, CORRELATIONS)
    study = visit.visitor.study
    for place in outline.places(study):
        visit.go(*place)
        assert ("needs the rows" in visit.text) != outline.works(place, study)
        if not outline.works(place, study):
            assert "data-download" not in visit.main
            assert "needs the rows" not in visit.press("Go on with").text
    assert 'aria-description="needs rows"' in visit.markup


def test_n_is_asked_for_by_the_tests_and_reaches_the_link(app):
    visit = started(app, CORRELATIONS)
    assert "control:n" not in visit.markup
    assert "χ² is" not in visit.go("interpretation", "worth").text
    chi2 = -(100 - 1 - 11 / 6) * np.log(0.5)
    assert f"χ² is {chi2:.1f}" in visit.choose("n", 100).text
    assert visit.query["n"] == "100"
    assert "n" not in visit.choose("n", "").query
    visit.open("interpretation", sample="upload", scene="how-many", n="400").tell()
    assert "400 rows" in visit.text
    assert "parallel analysis gives 1" in visit.text
    assert "came from 400 observations" in visit.go("results", "all").text


def test_a_link_cannot_ask_a_matrix_for_what_needs_rows_or_n(app):
    visit = started(app, CORRELATIONS)
    visit.open("results", sample="upload", rule="parallel", unusual="1", versus="1", rotate="1")
    assert "could not be used" in visit.text
    assert "Variance explained" in visit.text
    assert "n" not in app("results", sample="iris", n="30").query


def test_the_other_answer_is_that_these_are_rows(app):
    visit = app().upload(b"a,b,c\n9,2,3\n2,8,4\n3,4,7\n").press("No, these are rows")
    visit.press("Yes, analyse it")
    assert visit.visitor.study.rows == 3


def test_a_faulty_matrix_is_shown_with_its_fault_and_cannot_be_accepted(app):
    visit = app().upload(b",a,b,c\na,1,.5,.3\nb,.5,1,.4\nc,.3,.7,1")
    assert "not symmetric" in visit.text
    assert not visit.can_press("accept")
    assert visit.act("part", "out c").can_press("accept")


def test_only_files_that_need_no_rows_are_offered(app):
    visit = started(app, CORRELATIONS).go("interpretation", "take-home")
    assert "pca-scores.csv" not in visit.tab.offers
    assert {"pca-report.html", "pca-matrix.csv", "pca.R"} <= set(visit.tab.offers)
    assert all(build() for build in visit.tab.offers.values())


@pytest.mark.parametrize("content", [b"a 5\nb 2 2\nc 1 0 3", b".6\n.3 .4"])
def test_a_saved_matrix_opens_with_its_choices(app, content):
    visit = started(app, content)
    visit.open("results", sample="upload", scale="1", n="80", rule="parallel", rotate="1")
    (name,) = (name for name in visit.tab.offers if name.endswith(".pca"))
    later = app().upload(visit.tab.offers[name](), name).go("results", "all")
    methods = visit.text[visit.text.index("We carried" if b"." in content else "We converted") :]
    assert "came from 80 observations" in methods
    assert methods in later.text


def test_the_command_offers_a_matrix_to_a_class_and_will_not_publish_it(app, tmp_path, monkeypatch):
    (path := tmp_path / "exam.txt").write_bytes(COVARIANCES)
    with pytest.raises(SystemExit, match="needs rows"):
        publishing.main([str(path), "-o", str(tmp_path / "lesson.html")])
    monkeypatch.setattr(class_file, "_offered", terminal.read(path, for_others=True))
    visit = app()
    assert "a matrix of 2 features" in visit.text
    assert "needs the rows" not in visit.text
    assert "variance of 6 out of" in visit.act("walk", 1).act("walk", 1).text


def as_csv(matrix, names=None):
    names = names or [f"m{at}" for at in range(len(matrix))]
    return pd.DataFrame(matrix, names, names).to_csv().encode()


@pytest.mark.parametrize(
    "content",
    [
        COVARIANCES,
        as_csv(np.eye(3)),
        as_csv(np.ones((2, 2))),
        as_csv(np.cov(correlated(30, 5).T) * 1e-9, MARKUP),
        as_csv(np.corrcoef(correlated(12, 40).T).round(2)),
    ],
    ids=["two", "identity", "singular", "tiny, with markup", "wide and rounded"],
)
@pytest.mark.parametrize(("scale", "n"), [(False, None), (True, 3), (True, 200)])
def test_every_card_and_file_can_be_made(content, scale, n):
    study = matrix_study(content, scale=scale, n=n, flip=(1,))
    view = view_with(study, k=2, pc=2, rotate=True)
    for place in outline.places(study):
        if card := outline.card(place, study, view):
            for detail in DETAILS:
                page = card_html(card, Showing("page", detail, True), Gallery())
                assert "<img" not in page
                assert " nan" not in page
    assert all(files.build(name, study, view) for name in files.possible(study))
    assert b"a given" in report.report(study, view, Work(), ("Why?",))
