"""Saving an analysis and opening it again, without a page."""

import inspect
import io
import json
import random
import tracemalloc
import zipfile
from contextlib import suppress
from dataclasses import fields, replace
from itertools import product
from pathlib import Path
from typing import get_type_hints

import numpy as np
import pytest

import datasets
from datasets import options
from tests import published
from tests.support import TABLE_B, correlated, csv
from ui.lesson import outline, results
from ui.model import class_file, origins
from ui.model.settings import CLASS_FILE, DRAWN, UPLOAD, Settings, starting
from ui.serving import command
from ui.visit import address, budget, intake, sharing, tabs, uploads
from ui.visit.saved import archive, reopening, resuming, saving
from ui.visit.uploads import Upload

# Six plots. The sixth is set aside, and "depth" is left out. That leaves log₁₀(seeds) = 1, 2, 3,
# 4, 5 and height = 2.5, 1.5, 4.5, 3.5, 5.5, whose correlation is 8 / 10. So the eigenvalues are
# 1 ± 0.8. Never save this file again: it stands for what users of version 1 have on their disks.
VERSION_1 = Path(__file__).with_name("version-1.pca").read_bytes()
QUESTION = "Why logarithms?"
MATRIX = b",a,b,c\na,1,.5,.2\nb,.5,1,.3\nc,.2,.3,1\n"
WIDE = csv(
    [*"abcde", "kind"],
    [[*row, "pq"[at % 2]] for at, row in enumerate((abs(correlated(30, 5)) + 1).tolist())],
)


@pytest.fixture(autouse=True)
def _a_server_of_its_own(monkeypatch):
    monkeypatch.setattr(tabs, "_tabs", {})
    monkeypatch.setattr(command, "_serve", lambda *_: None)
    monkeypatch.setattr(command, "network_addresses", lambda: [command.LOOPBACK])
    monkeypatch.setattr(command, "EVERY_INTERFACE", command.LOOPBACK)
    yield
    sharing.configure()
    class_file.offer(None)


def arriving():
    tab = tabs.find(str(len(tabs.every())))
    tab.visitor.arrive("raw_data", {})
    tab.visitor.settle()
    return tab


def dropped(content, name="work.pca", tab=None, **keywords):
    tab = tab or arriving()
    tab.inbox.append(Upload(name, content, keywords))
    intake.read_waiting(tab)
    tab.visitor.settle()
    return tab.visitor


def saved(visitor):
    visitor.settle()
    return saving.builder(visitor)()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as writing:
        for name, content in members.items():
            writing.writestr(name, content)
    return file.getvalue()


def edited(table=None, method=zipfile.ZIP_DEFLATED, **changes):
    with zipfile.ZipFile(io.BytesIO(VERSION_1)) as reading:
        record, table = json.loads(reading.read("pca-steps.json")), table or reading.read("table")
    for name, value in changes.items():
        record[name] = record[name] | value if isinstance(value, dict) else value
    return zipped({"pca-steps.json": json.dumps(record), "table": table}, method)


def shown(visitor):
    study = visitor.study
    methods = results.methods(study, visitor.view)
    return study.origin.title, study.choices, study.data.notes, methods, study.axes.eigenvalues.data


@pytest.mark.parametrize("name", ["plots.pca", "renamed (2).zip", "renamed.csv"])
def test_version_1_opens_whole_under_any_name(name):
    visitor = dropped(VERSION_1, name)
    assert (visitor.place, visitor.attempt, visitor.notices) == (outline.RESULTS, None, [])
    assert visitor.study.result.eigenvalues == pytest.approx([1.8, 0.2])
    assert visitor.study.result.eigenvectors[:, 0] == pytest.approx([-(0.5**0.5)] * 2)
    assert (visitor.study.origin.title, visitor.study.choices.colour) == ("plots.csv", "field")
    assert (visitor.view.k, visitor.settings.ask) == (2, (QUESTION,))
    work = visitor.work
    assert (work.name, work.notes) == ("Zoë Example", "Plot 6 was flooded.")
    assert work.answers == {QUESTION: "The counts span five powers of ten."}


@pytest.mark.parametrize("sample", [*datasets.SAMPLES, DRAWN])
def test_a_sample_or_the_playground_comes_back_as_itself(sample):
    before = arriving().visitor
    x = np.arange(1.0, 6)  # which the reader would take for row numbers
    before.adopt(DRAWN, origins.from_points(x, x**2 / 3, list("AABBA"), scale=False))
    before.change(sample=sample)
    after = dropped(saved(before))
    assert (shown(after), after.settings.sample, after.notices) == (shown(before), sample, [])


@pytest.mark.parametrize("sample", datasets.SAMPLES)
def test_a_sample_that_a_release_has_dropped_opens_from_the_file(sample, monkeypatch):
    before = arriving().visitor
    before.change(sample=sample)
    file = saved(before)
    monkeypatch.setattr(reopening, "SAMPLES", {})
    after = dropped(file)
    assert (after.settings.sample, after.notices) == (UPLOAD, [])
    assert after.study.result.eigenvalues == pytest.approx(before.study.result.eigenvalues)


@pytest.mark.parametrize(
    "content",
    [
        b"a,b\n1,2\n2,1\n3,4\n4,3\n5,5\n99,2\n2,99\n1,1\n",
        MATRIX,
    ],
)
def test_doubts_are_not_asked_again(content):
    tab = arriving()
    before = dropped(content, "doubtful.csv", tab)
    assert before.attempt.asking
    before.attempt = before.attempt.confirmed()
    intake.read_waiting(tab)
    after = dropped(saved(before))
    assert (shown(after), after.attempt, after.upload.content) == (shown(before), None, content)


@pytest.mark.parametrize("name", saving.CHOICES)
def test_every_setting_survives(name):
    with_rows, matrix = dropped(WIDE, "wide.csv"), dropped(MATRIX, "r.csv", as_matrix=True)
    with_rows.change(features=tuple("abcd"))
    texts = ("2", "5", "6", "0", "1", "1-3", "90", "sklearn", "parallel", "")
    for before, text in product([with_rows, matrix], texts):
        before.settle()
        start, source = before.settings, before.study.origin.source
        linked, unusable = address.read({"sample": UPLOAD, name: text}, start, source)
        if unusable or (value := getattr(linked, name)) == getattr(start, name):
            continue
        before.change(**{name: value})
        before.settle()
        if getattr(before.settings, name) == value and not before.refusal:
            after = dropped(saved(before))
            assert (getattr(after.settings, name), after.notices) == (value, [])
            assert (shown(after), after.view) == (shown(before), before.view)
            return
    pytest.fail(f"Add a text above that a link may give for {name}.")


def test_every_keyword_of_load_survives():
    named = inspect.signature(datasets.load).parameters.values()
    selecting = [each.name for each in named if each.kind is each.KEYWORD_ONLY]
    assert {uploads.SELECTING[name] for name in selecting} <= set(saving.CHOICES)

    plain, heard = datasets.read(TABLE_B, "b.csv"), []
    visitor = arriving().visitor

    def read(content, name, **keywords):
        heard.append(keywords)
        return plain

    for name, kind in get_type_hints(options.Options).items():
        values = [True, False, 3, "a", [], ["a"], [2], [-9.5], [["low", "high"]]]
        tried = 0
        for value in options.CHOICES.get(name) or [v for v in values if archive.fits(v, kind)]:
            given = options.Options(**{name: value})
            visitor.adopt(UPLOAD, origins.from_file(replace(plain, options=given)))
            reopened = reopening.reopen(*archive.unpack(saved(visitor), int), read)
            assert (options.Options(**heard.pop()).given, reopened.notices) == (given.given, [])
            tried += 1
        assert tried, f"Add a value above for {name}."


def test_a_reader_that_guesses_otherwise_is_told_what_was_settled(monkeypatch):
    file, read = saved(dropped(TABLE_B, "b.csv")), datasets.read
    monkeypatch.setattr(datasets, "read", lambda *a, **k: read(*a, **{"transpose": True} | k))
    visitor = dropped(file)
    assert visitor.study.result.eigenvalues == pytest.approx([1.8, 0.2])
    assert visitor.notices == []


@pytest.mark.parametrize(
    "change", [{"eigenvalues": [1.7, 0.3]}, {"deviations": [1, 1]}, {"shape": {"kept": 1}}]
)
def test_other_results_are_never_passed_off_as_the_saved_ones(change):
    assert "not the same" in dropped(edited(**change)).notices[0]


@pytest.mark.parametrize(
    ("part", "name", "value"),
    [
        ("choices", "whiten", True),
        ("choices", "present", True),
        ("choices", "threshold", 7),
        ("choices", "tool", ["sklearn"]),
        ("choices", "pc", 9),
        ("choices", "versus", "nothing"),
        ("keywords", "progress", "print"),
        ("keywords", "encoding", "rot13"),
        ("keywords", "keep_rows", [10**15]),
    ],
)
def test_an_unknown_or_invalid_choice_is_named_and_costs_no_other(part, name, value):
    visitor = dropped(edited(**{part: {name: value}}))
    (notice,) = visitor.notices
    assert f"“{name}”" in notice
    assert visitor.study.result.eigenvalues == pytest.approx([1.8, 0.2])


def test_no_value_in_any_field_breaks_the_page():
    odd = [None, True, -1, 2.5, "", "*", [], [[]], [None], ["a", 1], {"a": 1}]
    places = [("choices", name) for name in saving.CHOICES]
    places += [("keywords", field.name) for field in fields(options.Options)]
    for part, name in places:
        for value in odd:
            visitor = dropped(edited(**{part: {name: value}}))
            assert visitor.attempt.refusal if visitor.attempt else visitor.view.k, (name, value)
            tabs._tabs.clear()


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (edited(version=2, choices=None), "newer version"),
        (VERSION_1[:-40], "damaged"),
        (b"", "damaged"),
        (zipped({"essay.txt": "PCA"}), "not saved by pca-steps"),
        (zipped({"pca-steps.json": "[" * 100_000, "table": TABLE_B}), "damaged"),
        (edited(notes=["a"]), "damaged"),
        (edited(notes="\ud800"), "damaged"),
        (edited(sample=DRAWN), "damaged"),
        (edited(method=zipfile.ZIP_BZIP2), "damaged"),
    ],
    ids=range(9),
)
def test_a_bad_file_gets_one_sentence_and_costs_nothing(content, words):
    tab = arriving()
    visitor = dropped(TABLE_B, "b.csv", tab)
    visitor.work.notes, before = "Mine.", (visitor.settings, visitor.upload)
    refusal = dropped(content, tab=tab).attempt.refusal.text
    assert words in refusal
    assert refusal.count(".") == 1
    assert (visitor.settings, visitor.upload, visitor.work.notes) == (*before, "Mine.")
    assert not tab.reserved


def test_a_changed_byte_is_refused_or_changes_nothing():
    whole, chance = archive.unpack(VERSION_1, int), random.Random(0)
    for at in range(len(VERSION_1)):
        content = bytearray(VERSION_1)
        content[at] ^= chance.randrange(1, 256)
        with suppress(datasets.DataError):
            assert archive.unpack(bytes(content), int) == whole


@pytest.mark.parametrize("limit", ["upload", "budget", "declared"])
def test_a_table_that_is_too_large_is_never_unpacked(limit, monkeypatch):
    size, tab = 40 * 2**20, arriving()
    file = edited(table=b"1,2\n" * (size // 4))
    if limit == "upload":
        monkeypatch.setattr(datasets.limits, "MAX_BYTES", size - 1)
    elif limit == "budget":
        monkeypatch.setattr(budget, "BUDGET", size)
    else:
        file = file.replace(size.to_bytes(4, "little"), (100).to_bytes(4, "little"))
    tracemalloc.start()
    refusal = dropped(file, tab=tab).attempt.refusal
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert {"upload": "larger than", "budget": "too large", "declared": "damaged"}[
        limit
    ] in refusal.text
    assert peak < size / 4


def test_what_was_typed_in_the_tab_stays_and_is_never_doubled():
    tab = arriving()
    work = tab.visitor.work
    work.name, work.notes, work.answers = "Me", "My own.", {QUESTION: "Skew.", "Other?": "Yes."}
    tab.visitor.change(ask=("Other?",))
    for _ in range(2):
        visitor = dropped(VERSION_1, tab=tab)
        assert (work.name, work.notes) == ("Me", "Plot 6 was flooded.\n\nMy own.")
        assert work.answers[QUESTION] == "The counts span five powers of ten.\n\nSkew."
        assert (work.answers["Other?"], visitor.settings.ask) == ("Yes.", (QUESTION, "Other?"))
        assert len(visitor.notices) == 2


def test_one_students_notes_do_not_run_into_the_next_ones():
    tab, nameless = arriving(), saved(dropped(TABLE_B, "b.csv"))
    dropped(VERSION_1, tab=tab)
    visitor = dropped(nameless, tab=tab)
    work = visitor.work
    assert not any([work.name, work.notes, *work.answers.values(), *visitor.settings.ask])
    assert (visitor.settings.log, visitor.notices) == ((), [])


def started(tmp_path, *words, content=VERSION_1):
    (tmp_path / "plots.pca").write_bytes(content)
    command.main([*words, str(tmp_path / "plots.pca")])
    visitor = arriving().visitor
    resuming.welcome(visitor, at_the_door=True)
    return visitor


def test_the_command_gives_the_owner_their_work_back(tmp_path):
    visitor = started(tmp_path)
    assert (visitor.place, visitor.work.notes) == (outline.RESULTS, "Plot 6 was flooded.")
    assert shown(visitor) == shown(dropped(VERSION_1))

    visitor = arriving().visitor  # a tab that was open before the command was started
    visitor.work.notes = "From earlier."
    resuming.welcome(visitor, at_the_door=False)
    assert visitor.work.notes == "Plot 6 was flooded.\n\nFrom earlier."


def test_a_class_gets_the_choices_and_questions_but_nothing_that_the_teacher_typed(tmp_path):
    student = started(tmp_path, "--share")
    assert student.study.result.eigenvalues == pytest.approx([1.8, 0.2])
    assert (student.place, student.settings.ask) == (outline.START, (QUESTION,))
    assert student.newly_asked
    everything = repr([class_file.offered(), student.work, archive.unpack(saved(student), int)])
    assert not any(word in everything for word in ("Zoë", "flooded", "powers of ten"))
    assert shown(dropped(saved(student))) == shown(student)


def test_a_link_to_the_class_file_has_its_choices_and_can_undo_them(tmp_path):
    started(tmp_path, "--share")
    assert address.read({"sample": CLASS_FILE}, Settings("iris"))[0].log == ("seeds",)
    own = replace(starting(CLASS_FILE), log=(), features=None, k=None, colour=None, ask=())
    assert address.read(address.write(own), Settings("iris")) == (own, [])


def test_publish_takes_the_choices_and_nothing_typed(tmp_path):
    (tmp_path / "plots.pca").write_bytes(VERSION_1)
    command.main(
        ["publish", str(tmp_path / "plots.pca"), "--names", "-o", str(tmp_path / "a.html")]
    )
    page = published.everything((tmp_path / "a.html").read_text(encoding="utf-8"))
    assert "5 of 6 rows (1 set aside), 2 features (1 as log₁₀)" in page
    assert not any(word in page for word in ("ë Example", "eb Example", "flooded", "powers of ten"))


@pytest.mark.parametrize("word", ["--share", "publish"])
def test_a_file_whose_choices_do_not_hold_is_not_handed_out(word, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match="save it again"):
        started(tmp_path, word, content=edited(choices={"hide": ["depth"]}))
