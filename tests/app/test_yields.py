"""The finance assignment, from a file that comes newest first to the downloads."""

import io

import numpy as np
import pandas as pd
from numpy.testing import assert_allclose

from tests.support import yields_csv
from ui.exports import files, report
from ui.visit.saved import saving


def test_the_changes_reach_the_page_and_every_file(app):
    page = app("results")
    page.upload(yields_csv())
    page.choose("changes", True)
    study, view = page.visitor.study, page.visitor.view
    table = pd.read_csv(io.BytesIO(yields_csv())).iloc[::-1, 1:-1]
    assert_allclose(study.result.covariance, np.corrcoef(table.diff()[1:].T))
    assert "119 changes" in page.text
    assert "Weights as curves" in page.text
    assert "Scores over time" in page.text
    made = {name: files.build(name, study, view) for name in files.FILES}
    scores = pd.read_csv(io.BytesIO(made["pca-scores.csv"]))
    assert scores["Date"][0] == "01/04/2000"
    assert_allclose(scores["PC1"], study.result.scores[:, 0])

    printed = report.report(study, view, page.visitor.work).decode()
    assert all(
        words in printed for words in ("Weights as curves", "Scores over time", "date order")
    )

    page.choose("ordered", False)
    assert "Weights as curves" not in page.text


def test_a_repeated_date_is_named_and_changes_nothing(app):
    page = app("results")
    page.upload(yields_csv().replace(b"01/05/2000", b"01/04/2000"))
    page.choose("changes", True)
    assert "both have the date “01/04/2000”" in page.text
    assert not page.visitor.settings.changes


def test_a_link_carries_both_choices(app):
    page = app("results", sample="usarrests", changes="1", ordered="1")
    assert "49 changes" in page.text
    assert "Weights as curves" in page.text
    assert {"changes", "ordered"} <= page.query.keys()


def test_a_saved_file_keeps_the_changes_and_the_answer_about_the_dates(app):
    page = app("results")
    page.upload(yields_csv(days=10))
    assert "the day or the month?" in page.text
    page.act("answer-0-1").press("Yes, analyse it")
    page.choose("changes", True).choose("ordered", False)
    again = app("results")
    again.upload(saving.builder(page.visitor)(), "mine.pca")
    assert again.visitor.study.data.source.options.day_first is False
    assert (again.visitor.settings.changes, again.visitor.view.ordered) == (True, False)
