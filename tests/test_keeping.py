"""What the server keeps for a tab, and for how long."""

import weakref

import pytest

import datasets
from tests.support import TABLE_B
from ui.visit import intake, tabs
from ui.visit.uploads import Upload
from ui.visit.work import Work

HOUR = 3600


@pytest.fixture(autouse=True)
def no_other_tabs(monkeypatch):
    monkeypatch.setattr(tabs, "_tabs", {})


def uploading(secret, content=TABLE_B, away=0):
    tab = tabs.find(secret)
    tab.visitor.page = "raw_data"
    tab.visitor.settle()
    tab.inbox.append(Upload(f"{secret}.csv", content))
    intake.read_waiting(tab)
    tab.visitor.settle()
    tab.used -= away
    return tab


def told(tab):
    tab.visitor.settle()
    return " ".join([tab.visitor.lost, *tab.visitor.notices]).strip()


def test_after_a_day_without_use_a_tab_is_gone_with_all_its_data():
    gone, paused = uploading("gone", away=25 * HOUR), uploading("paused", away=23 * HOUR)
    scores = weakref.ref(gone.visitor.study.result.scores)
    tabs.sweep()
    assert tabs.every() == [paused]
    assert (gone.visitor.upload, scores()) == (None, None)
    assert told(paused) == ""
    assert paused.visitor.study.result.eigenvalues == pytest.approx([1.8, 0.2])


@pytest.mark.parametrize(("minutes", "kept"), [(9, True), (11, False)])
def test_the_upload_of_a_closed_tab_ends_after_ten_minutes(minutes, kept):
    tab = uploading("tab", away=minutes * 60)
    tab.close(tab.load)
    tab.closed -= minutes * 60
    tabs.sweep()
    assert bool(tab.visitor.upload) == kept
    assert ("its tab was closed" in told(tab)) != kept


def test_a_file_that_arrives_during_a_slow_reading_wins(monkeypatch):
    read = datasets.read

    def overtaken(content, name, **options):
        if name == "tab.csv":
            tabs.find("tab").inbox.append(Upload("newer.csv", TABLE_B))
        return read(content, name, **options)

    monkeypatch.setattr(datasets, "read", overtaken)
    assert uploading("tab").visitor.study.origin.title == "newer.csv"


def test_work_saved_in_version_1_opens():
    work = Work()
    work.restore(
        {
            "version": 1,
            "name": "Ana",
            "notes": "PC1 is size.",
            "answers": {"Why scale?": "The units differ."},
            "seen": ["raw_data/why"],
            "lecture": ["a", "b"],
        }
    )
    answers = {"Why scale?": "The units differ."}
    assert work == Work("Ana", "PC1 is size.", answers, {"raw_data/why"}, ["a", "b"])


def test_a_damaged_field_costs_no_other():
    work = Work()
    work.restore({"name": 7, "notes": "kept", "answers": {"a": None}, "seen": [[]], "new": 1})
    assert work == Work(notes="kept")
