"""What is worked out once, what is shared, and what goes when room runs short."""

import contextvars
import gc
import threading
import time
import tracemalloc
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import datasets
from pca_core import analyze, choosing
from tests.support import correlated, csv, file_study, numbers_csv, sample_study
from ui.figures.base import Figure
from ui.lesson import outline
from ui.model import analysing, memory, origins
from ui.model.settings import NO_COLOUR, UPLOAD, Settings
from ui.model.study import cached_on_study
from ui.model.view import view_of

MB = 2**20


@pytest.fixture(autouse=True)
def empty_shelves():
    """Each test starts with no results of other tests, and leaves the usual room."""
    gc.collect()
    contextvars.Context().run(memory.allow, 0)
    memory.allow(memory.BUDGET)
    yield
    memory.allow(memory.BUDGET)


def table(rows, columns, public):
    cells = [["ab"[at % 2], *row] for at, row in enumerate(correlated(rows, columns).tolist())]
    content = csv(["kind", *(f"m{at}" for at in range(columns))], cells)
    return replace(origins.from_file(datasets.read(content, "file.csv")), public=public)


def prepare(origin, previous=None, **settings):
    return analysing.prepare(origin, Settings(UPLOAD, **settings), previous)


def walk(study):
    """Make every scene's card, and write its figures out as a page does."""
    view = view_of(Settings(UPLOAD), study)
    for place in outline.places(study):
        card = outline.card(place, study, view)
        for picture in card.pictures if card else ():
            assert not isinstance(picture, Figure) or picture.json


def counting(monkeypatch, name, function):
    calls = []

    def counted(*arguments, **keywords):
        calls.append(name)
        return function(*arguments, **keywords)

    monkeypatch.setattr(name, counted)
    return calls


@contextmanager
def traced():
    """Gives a function for the bytes that Python and NumPy have taken since, and still hold."""

    def taken():
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    tracemalloc.start()
    try:
        yield taken
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("public", [True, False])
def test_signs_and_colours_repeat_neither_the_pca_nor_the_shuffles(monkeypatch, public):
    analyses = counting(monkeypatch, "ui.model.study.analyze", analyze)
    shuffles = counting(
        monkeypatch, "pca_core.choosing.parallel_analysis", choosing.parallel_analysis
    )
    study = prepare(origin := table(50, 4, public))
    first, standardized = study.result.scores[:, 0], study.result.standardized
    for settings in ({}, {"flip": (1,)}, {"colour": NO_COLOUR}, {"flip": (1, 2)}):
        study = prepare(origin, study, **settings)
        assert analysing.parallel(study).keep == 1
        assert study.result.standardized is standardized
        assert_array_equal(study.result.scores[:, 0], -first if "flip" in settings else first)
    assert (len(analyses), len(shuffles)) == (1, 1)
    analysing.parallel(prepare(origin, study, scale=False))
    assert (len(analyses), len(shuffles)) == (2, 2)


def test_a_class_that_arrives_together_shuffles_once(monkeypatch):
    shuffles = counting(
        monkeypatch, "pca_core.choosing.parallel_analysis", choosing.parallel_analysis
    )
    origin, door = table(2_000, 8, public=True), threading.Barrier(8)

    def student(number):
        door.wait()
        return analysing.parallel(prepare(origin, flip=(number + 1,))).keep

    with ThreadPoolExecutor(8) as hall:
        assert set(hall.map(student, range(8))) == {1}
    assert len(shuffles) == 1


def test_shuffles_that_one_visitor_breaks_off_are_done_by_the_next():
    def leave(share):
        raise KeyboardInterrupt

    study = prepare(table(50, 4, public=True))
    with pytest.raises(KeyboardInterrupt):
        analysing.parallel(study, leave)
    with ThreadPoolExecutor(1) as other:
        assert other.submit(analysing.parallel, study).result(timeout=10).keep == 1


def test_many_settings_of_a_sample_stay_within_the_room():
    walk(sample_study("digits"))
    memory.allow(12 * MB)
    with traced() as taken:
        for row in range(1, 16):
            analysing.with_every_row(sample_study("digits", aside=(row,))).with_scaling(True)
        assert taken() < 12 * MB


def test_studies_that_students_hold_are_reclaimed_and_come_back_the_same():
    origin = table(10_000, 10, public=True)
    memory.allow(10 * MB)
    with traced() as taken:
        studies = [prepare(origin, aside=(row,)) for row in range(1, 21)]
        assert taken() < 10 * MB
    expected = np.linalg.eigvalsh(np.corrcoef(correlated(10_000, 10)[1:].T))[::-1]
    assert studies[0].result.eigenvalues == pytest.approx(expected)


def test_a_class_that_waits_its_turn_keeps_no_room_meanwhile():
    origin, analysed, seen = table(30_000, 20, public=True), threading.Semaphore(0), []
    memory.allow(45 * MB)

    @cached_on_study
    def slow_card(study):
        if not seen:
            for _ in range(8):
                analysed.acquire()
            time.sleep(0.1)  # for the last to join the queue
            memory.make_room()
            seen.append(memory.used())

    def student(row):
        study = prepare(origin, aside=(row,))
        analysed.release()
        slow_card(study)

    with ThreadPoolExecutor(8) as hall:
        list(hall.map(student, range(1, 9)))
    assert seen[0] < 45 * MB


def test_what_was_used_longest_ago_goes_first():
    made = []

    @cached_on_study
    def ballast(study, number):
        made.append(number)
        return bytes(MB)

    study = sample_study("iris")
    memory.allow(8 * MB)
    for number in range(1, 30):
        ballast(study, 0)
        ballast(study, number)
    ballast(study, 28)
    ballast(study, 1)
    assert made == [*range(30), 1]


def test_with_no_room_at_all_a_run_still_analyses_only_once(monkeypatch):
    analyses = counting(monkeypatch, "ui.model.study.analyze", analyze)
    memory.allow(0)
    study = prepare(table(200, 5, public=False), flip=(1,))
    for number in range(5):
        assert study.drawn_rows(study.result.scores[:, number]).names[0] == "row 1"
    assert len(analyses) == 1


@pytest.mark.parametrize("shape", [(1_500, 20), (30_000, 10), (30, 1_000)])
def test_a_walk_through_the_lesson_counts_as_about_what_it_takes(shape):
    walk(file_study(numbers_csv(correlated(20, 4))))  # imports and the like
    origin, before = table(*shape, public=False), memory.used()
    with traced() as taken:
        walk(study := prepare(origin))
        assert 0.8 < (memory.used() - before) / taken() < 1.5
    assert study.rows == shape[0]


def test_an_upload_and_all_made_from_it_go_at_once_with_its_study():
    walk(prepare(table(20, 3, public=False)))  # some scenes show a sample
    before = memory.used()
    gc.disable()
    try:
        study = prepare(table(300, 5, public=False), aside=(3,), flip=(1,))
        walk(study)
        traces = [weakref.ref(part) for part in (study.origin.source, study.result.standardized)]
        del study
        assert [trace() for trace in traces] == [None, None]
        assert memory.used() <= before
    finally:
        gc.enable()


def test_two_visitors_with_the_same_file_share_nothing():
    one, other = (prepare(table(50, 4, public=False)) for _ in range(2))
    assert set(one.shelves).isdisjoint(other.shelves)
    assert one.result is not other.result
