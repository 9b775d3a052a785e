"""The lab's controls, worked on the page. The cards themselves are tested in tests/lesson."""

import re
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support import correlated, csv, file_study, numbers_csv
from ui.model import analysing

RAPE = "rape (per 100k)"


def test_the_shuffles_are_done_once_and_report_their_progress():
    study, first, second = file_study(numbers_csv(correlated(300, 8))), [], []
    assert analysing.parallel(study, first.append) is analysing.parallel(study, second.append)
    assert (first[-1], second) == (1, [])


@pytest.mark.parametrize(("patience", "places"), [(-1, 1), (60, 0)])
def test_only_slow_shuffles_take_a_place_for_their_progress(app, monkeypatch, patience, places):
    monkeypatch.setattr("ui.shell.preparing.PATIENCE", patience)
    page = app().upload(numbers_csv(correlated(300, 8))).go("interpretation", "how-many")
    assert (len(page.test.get("empty")), len(page.test.get("progress"))) == (places, 0)


def test_the_next_scene_of_a_small_table_is_made_while_this_one_is_read(app, monkeypatch):
    visit, waiting = app().upload(numbers_csv(correlated(30, 3))), []
    monkeypatch.setattr("ui.shell.preparing.QUICK_CELLS", 100)
    monkeypatch.setattr(
        "ui.shell.preparing.Timer",
        lambda pause, make: SimpleNamespace(start=lambda: waiting.append(make)),
    )
    visit.go("eigendecomposition", "best-line")
    waiting[-1]()
    monkeypatch.delattr("ui.canvas.multiplying.matrix_times_arrow")  # it is needed no more
    assert "the matrix C tell us" in visit.act("walk", 1).text


def test_logarithms_are_taken_and_undone(app):
    visit = app("standardization", sample="usarrests", scene="shapes").press("All columns")
    assert visit.query["log"] == "1-4"
    assert visit.visitor.study.data.matrix[0, 3] == np.log10(21.2)
    assert visit.press("Undo").visitor.study.data.matrix[0, 3] == 21.2
    assert "goes from 0.78 to −0.21" in visit.choose("log", RAPE).text


def test_logarithms_reach_the_eigenvalues_and_the_names(app):
    visit = app("interpretation", sample="usarrests", scene="how-many", log="1-4", scale=0).tell()
    assert re.search(r"PC1 0\.16139 .* PC2 0\.0173156 ", visit.text)  # from R's prcomp
    assert "log₁₀(murder (per 100k))" in visit.go("interpretation", "circle").text


def test_the_logarithm_of_a_negative_number_is_refused_and_loses_nothing(app):
    visit = app().upload(b"gain,size\n-1.5,20\n2.5,11\n3.5,400\n0.5,7\n")
    visit.go("standardization", "shapes").choose("log", "size")
    assert "A negative number has no logarithm" in visit.press("All columns").text
    assert list(visit.visitor.study.data.logged) == ["size"]


def test_rows_and_groups_are_set_aside_and_brought_back(app):
    visit = app("interpretation", sample="iris", scene="aside").choose("aside-row", 60)
    visit.choose("aside-group", "species=setosa")
    assert visit.visitor.settings.aside == (*range(1, 51), 60)
    visit.choose("aside-group", "species=versicolor").choose("aside-group", "species=virginica")
    assert "PCA needs at least two rows" in visit.text
    assert visit.visitor.study.rows == 50
    assert visit.press("Bring all back").visitor.study.rows == 150


def test_a_row_of_a_long_table_is_typed(app):
    rows = [[f"town {at}x", *row] for at, row in enumerate(correlated(900, 2).tolist())]
    visit = app().upload(csv(["town", "a", "b"], rows)).go("interpretation", "aside")
    assert "Several rows match: town 77x (row 78)" in visit.choose("aside-row", "town 77").text
    assert "No analysed row has" in visit.choose("aside-row", "city").text
    assert visit.choose("aside-row", "Town 77x").visitor.settings.aside == (78,)
