"""What the server keeps for a tab, within what memory, and for how long."""

import pytest

import datasets
from tests.support import TABLE_B, correlated, numbers_csv
from ui.visit import budget, intake, tabs
from ui.visit.uploads import Upload
from ui.visit.work import Work

MB = 2**20
HOUR = 3600


@pytest.fixture(autouse=True)
def room_for_two_small_files(monkeypatch):
    monkeypatch.setattr(tabs, "_tabs", {})
    monkeypatch.setattr(budget, "BUDGET", 5 * MB)


def uploading(secret, content=TABLE_B, away=0, connections=0):
    tab = tabs.find(secret)
    tab.visitor.page = "raw_data"
    tab.visitor.settle()
    tab.inbox.append(Upload(f"{secret}.csv", content))
    intake.read_waiting(tab)
    tab.visitor.settle()
    tab.used, tab.connections = tab.used - away, connections
    return tab


def told(tab):
    tab.visitor.settle()
    return " ".join(tab.visitor.notices)


def test_the_longest_idle_makes_room_and_is_told():
    recent, oldest = uploading("recent", away=HOUR), uploading("oldest", away=2 * HOUR)
    oldest.visitor.work.notes = "mine"
    assert uploading("new").visitor.upload
    assert recent.visitor.upload
    assert budget.held(oldest) == 0
    assert "needed the memory for other visitors" in told(oldest)
    assert oldest.visitor.work.notes == "mine"


def test_a_new_upload_is_refused_while_the_others_are_at_work():
    working = [uploading("a", away=120, connections=1), uploading("b", away=10)]
    late = uploading("late").visitor
    assert "memory for uploads is full" in late.attempt.refusal.text
    assert all(tab.visitor.upload for tab in working)
    assert sum(map(budget.held, tabs.every())) <= 5 * MB


def test_nobody_loses_a_file_to_one_that_could_never_fit():
    idle = uploading("idle", away=HOUR)
    huge = uploading("huge", numbers_csv(correlated(20_000, 10))).visitor
    assert "more than the 5 MB" in huge.attempt.refusal.text
    assert idle.visitor.upload


def test_files_on_their_way_count_until_they_are_released():
    first, second = tabs.find("first"), tabs.find("second")
    budget.reserve(first, "arriving", 3 * MB)
    with pytest.raises(datasets.DataError, match="full"):
        budget.reserve(second, "arriving", 3 * MB)
    budget.release(first, "arriving")
    budget.reserve(second, "arriving", 3 * MB)
    assert [budget.held(first), budget.held(second)] == [0, 3 * MB]


def test_the_budget_counts_at_least_what_a_study_holds(monkeypatch):
    monkeypatch.setattr(budget, "BUDGET", 100 * MB)
    content = numbers_csv(correlated(30_000, 10))
    tab = uploading("tab", content)
    study = tab.visitor.study
    arrays = (study.data.source.numbers, study.result.standardized, study.result.scores)
    assert budget.held(tab) > len(content) + sum(array.nbytes for array in arrays)


def test_after_a_day_a_closed_tab_is_gone_and_an_open_one_is_told(monkeypatch):
    monkeypatch.setattr(budget, "BUDGET", 100 * MB)
    closed, paused = uploading("closed", away=25 * HOUR), uploading("paused", away=23 * HOUR)
    left_open = uploading("open", away=25 * HOUR, connections=1)
    tabs.sweep()
    assert tabs.every() == [paused, left_open]
    assert closed.visitor.upload is None
    assert "not used for 24 hours" in told(left_open)
    assert told(paused) == ""
    assert paused.visitor.study.result.eigenvalues == pytest.approx([1.8, 0.2])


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
