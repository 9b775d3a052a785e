"""Who gets the server's memory: files before results, and the busy before the idle."""

import platform
import subprocess
import sys

import pytest

import datasets
from tests.support import ROOT, correlated, csv, numbers_csv, sample_study
from ui.model import class_file, memory
from ui.visit import budget, intake, tabs
from ui.visit.uploads import Upload

MB = 2**20
HOUR = 3600
# Each takes 3 MB as a file and a table, and needs 12 MB to be worked on.
MEDIUM = numbers_csv(correlated(20_000, 10))


@pytest.fixture(autouse=True)
def room_for_two_medium_files(monkeypatch):
    monkeypatch.setattr(tabs, "_tabs", {})
    monkeypatch.setattr(budget, "BUDGET", 19 * MB)
    yield
    class_file.offer(None)
    memory.allow(memory.BUDGET)


def uploading(secret, content=MEDIUM, away=0):
    tab = tabs.find(secret)
    tab.visitor.page = "raw_data"
    tab.visitor.settle()
    tab.inbox.append(Upload(f"{secret}.csv", bytes(bytearray(content))))
    intake.read_waiting(tab)
    tab.visitor.settle()
    tab.used -= away
    budget.tidy()
    return tab


def refusal(tab):
    return tab.visitor.attempt.refusal.text


def test_the_longest_idle_makes_room_and_is_told():
    recent, oldest = uploading("recent", away=HOUR), uploading("oldest", away=2 * HOUR)
    oldest.visitor.work.notes = "mine"
    assert uploading("new").visitor.upload
    assert recent.visitor.upload
    assert budget.held(oldest) == 0
    assert "needed the memory for other visitors" in oldest.visitor.lost
    assert oldest.visitor.work.notes == "mine"


def test_results_go_before_anybodys_file():
    idle = uploading("idle", away=HOUR)
    for row in range(1, 10):
        sample_study("digits", aside=(row,))
    before = memory.used()
    budget.reserve(tabs.find("new"), "arriving", 12 * MB)
    assert memory.used() < before
    assert memory.used() + sum(map(budget.held, tabs.every())) <= budget.BUDGET
    assert idle.visitor.study.rows == 20_000


def test_a_new_upload_is_refused_while_the_others_are_at_work():
    working = [uploading("a", away=120), uploading("b", away=10)]
    assert "Try again in a few minutes" in refusal(uploading("late"))
    assert all(tab.visitor.upload for tab in working)


def test_nobody_loses_a_file_to_one_that_could_never_fit():
    idle = uploading("idle", away=HOUR)
    assert "too large for this server" in refusal(uploading("huge", MEDIUM * 3))
    assert idle.visitor.upload


@pytest.mark.parametrize("with_class_file", [False, True])
@pytest.mark.parametrize("rows", range(20_000, 50_000, 4_000))
def test_an_empty_server_never_advises_waiting(rows, with_class_file):
    if with_class_file:
        class_file.offer(class_file.ClassFile(datasets.read(MEDIUM, "class.csv"), MEDIUM))
    tab = uploading("only", numbers_csv(correlated(rows, 10)))
    assert tab.visitor.upload or "too large for this server" in refusal(tab)


def test_a_visitor_whose_last_file_is_in_the_way_is_given_a_cure_that_works():
    first, second = (numbers_csv(correlated(26_000, 10, seed)) for seed in (1, 2))
    uploading("only", first)
    assert "Upload a very small table first" in refusal(uploading("only", second))
    uploading("only", numbers_csv(correlated(5, 2)))
    assert uploading("only", second).visitor.study.rows == 26_000


def test_the_class_file_counts():
    class_file.offer(class_file.ClassFile(datasets.read(MEDIUM, "class.csv"), MEDIUM))
    assert uploading("first").visitor.upload
    assert not uploading("second").visitor.upload


def test_every_column_of_text_counts():
    rows = [
        [at, at % 7, *(f"{at} {column} " + "x" * 50 for column in range(300))] for at in range(50)
    ]
    content = csv([f"c{column}" for column in range(302)], rows)
    assert datasets.read(content, "words.csv").nbytes > 50 * 300 * 50


def test_files_on_their_way_count_until_they_are_released():
    first, second = tabs.find("first"), tabs.find("second")
    budget.reserve(first, "arriving", 10 * MB)
    with pytest.raises(datasets.DataError, match="full"):
        budget.reserve(second, "arriving", 10 * MB)
    budget.release(first, "arriving")
    budget.reserve(second, "arriving", 10 * MB)
    assert [budget.held(first), budget.held(second)] == [0, 10 * MB]


FREEING = """
import psutil
from ui.visit import budget
resident = lambda: psutil.Process().memory_info().rss
before, pieces = resident(), [b"x" * 50_000 + bytes(at) for at in range(2_000)]
last = pieces.pop()  # the C library only gives back the end of its heap by itself
del pieces
budget.tidy()
print((resident() - before) // 2**20)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other systems give memory back")
def test_freed_memory_leaves_the_process():
    printed = subprocess.check_output([sys.executable, "-c", FREEING], cwd=ROOT)
    assert int(printed) < 20
