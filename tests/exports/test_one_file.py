"""What the one-file lesson holds. test_offline.py opens it in a browser."""

import base64
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from numpy.testing import assert_array_equal

import datasets
from tests.published import class_list, everything, packed, prose
from tests.support import (
    ROOT,
    TABLE_B,
    correlated,
    csv,
    file_study,
    numbers_csv,
    sample_study,
    text_of,
)
from ui.exports import disclosure, one_file
from ui.lesson import outline
from ui.model import analysing, origins
from ui.model.settings import UPLOAD, Settings
from ui.model.view import view_of
from ui.serving import command


def publish(study, names=False):
    return one_file.lesson(study, view_of(Settings("any"), study), names).content.decode()


def few_pupils_with_many_tests():
    rows = [[f"Qx_pupil{at % 4}", *row] for at, row in enumerate(correlated(20, 3).tolist())]
    return csv(["pupil", "maths", "art", "music"], rows)


def as_a_workbook():
    book = openpyxl.Workbook()
    book.active.title = "Qx_sheet"
    book.create_sheet("Qx_other").append(["a"])
    for line in class_list().decode().splitlines():
        cells = line.split(",")
        book.active.append([float(c) if re.fullmatch(r"[\d.]+", c) else c or None for c in cells])
    book.save(file := io.BytesIO())
    return file.getvalue()


def uploaded(content, name="Qx_file.csv", **settings):
    origin = origins.from_file(datasets.read(content, name))
    return analysing.prepare(origin, Settings(UPLOAD, **settings))


def listed_rows(page):
    ranges = re.search(r"by number</h3><p>(.*?)</p>", prose(page))[1].split(", ")
    ends = [[int(end) for end in part.split("-")] for part in ranges]
    return {row for part in ends for row in range(part[0], part[-1] + 1)}


def test_it_has_every_scene_of_the_six_steps():
    study = sample_study("foods")
    places = [place for place in outline.places(study) if place.page in outline.STEPS]
    expected = [str(place) for place in places if place.scene != "take-home"]
    assert list(packed(publish(study))["scenes"]) == [*expected, "contents"]


def test_every_formula_becomes_mathml():
    formulas = re.findall(r"<math.*?</math>", prose(publish(sample_study("foods", aside=(1,)))))
    assert len(formulas) > 20
    assert not [text for text in map(text_of, formulas) if re.search(r"\\|&|pt\]", text)]


@pytest.mark.parametrize(
    "study",
    [
        lambda: uploaded(class_list()),
        lambda: uploaded(class_list(), aside=(2, 7), fill=True, log=("art",), colour="tutor"),
        lambda: uploaded(class_list(), colour="email", features=("maths", "art")),
        lambda: uploaded(class_list(), colour="name"),
        lambda: uploaded(few_pupils_with_many_tests()),
        lambda: uploaded(as_a_workbook(), "Qx_file.xlsx"),
    ],
    ids=["plain", "aside", "by email", "by name", "groups that are people", "workbook"],
)
def test_no_name_is_in_it_unless_the_teacher_asks(study):
    found = re.findall(
        r".{0,40}(?:qx_|73,?105,?\d\d\d\b).{0,20}", everything(publish(study())), re.I
    )
    assert not found


def test_asked_for_names_it_shows_those_of_the_rows_and_groups_and_no_other_cell():
    page = publish(uploaded(class_list(), colour="tutor", aside=(2,)), names=True)
    kinds = set(re.findall("qx_([a-z]+)", everything(page).lower()))
    assert kinds == {"pupil", "tutor", "file"}
    assert "Each row has its name from name" in text_of(prose(page))


def test_numbering_changes_no_result():
    study = uploaded(class_list(), aside=(2, 7), fill=True, log=("art",), colour="tutor")
    numbered = disclosure.published(study, names=False)
    assert_array_equal(numbered.result.scores, study.result.scores)
    assert_array_equal(numbered.grouping.codes, study.grouping.codes)


def test_a_value_below_a_limit_is_still_not_filled():
    content = b"a,b,c\n1,2,5\n2,1,3\n3,<0.5,4\n4,3,\n5,5,1\n6,4,2\n"
    origin = origins.from_file(datasets.read(content, "wells.csv", below_limit="gap"))
    study = analysing.prepare(origin, Settings(UPLOAD, fill=True))
    assert disclosure.published(study, names=False).data.rows.tolist() == [0, 1, 3, 4, 5]


def test_it_says_why_rows_are_missing():
    last_page = packed(publish(uploaded(class_list())))["scenes"]["contents"]
    assert re.search("Left out 2 of 24 rows for gaps in “art”", text_of(str(last_page)))


def test_a_sample_keeps_its_names():
    assert "cheddar" in prose(publish(sample_study("foods")))


@pytest.mark.parametrize("aside", [(), tuple(range(1_000, 4_000))], ids=["plain", "aside"])
def test_no_row_is_in_it_that_it_does_not_list(aside):
    matrix = np.random.default_rng(0).normal(size=(9_000, 4)).round(9)
    rows = [[f"pupil{at}x", f"secret{at}", *row] for at, row in enumerate(matrix.tolist(), 1)]
    page = publish(file_study(csv(["name", "remark", *"abcd"], rows), aside=aside), names=True)
    listed, strings = listed_rows(page), packed(page)["strings"].values()

    named = {int(number) for number in re.findall(r"pupil(\d+)x", everything(page))}
    arrays = [text for text in strings if re.fullmatch(r"[A-Za-z0-9+/]{32,}=*", text)]
    content = [base64.b64decode(text) for text in arrays]
    numbers = np.concatenate([np.frombuffer(each) for each in content if len(each) % 8 == 0])
    drawn = set(np.flatnonzero(np.isin(matrix, numbers).any(axis=1)) + 1)
    assert len(named) > 500
    assert len(drawn) > 500
    assert named | drawn <= listed
    assert len(listed) < 3_000
    assert f"contains {len(listed):,} of the 9,000 rows" in text_of(prose(page))
    assert "secret" not in everything(page)


def test_a_small_table_is_said_to_be_there_whole():
    assert "contains all 5 rows" in text_of(prose(publish(file_study(TABLE_B))))


def test_it_stays_under_4_mb_with_thousands_of_long_names():
    random = np.random.default_rng(0)
    names = ["".join(map(chr, random.integers(0x20000, 0x2A6DF, 80))) for _ in range(4_000)]
    rows = [[name, *row] for name, row in zip(names, correlated(4_000, 6).tolist(), strict=True)]
    study = file_study(csv(["name", *"abcdef"], rows), aside=tuple(range(1, 2_001)))
    assert len(publish(study, names=True).encode()) < 4_000_000


@pytest.mark.parametrize(
    "content", [b"a,b\n1,2\n2,1\n", b"a,b\n0,0\n0,1\n1,0\n1,1\n", numbers_csv(correlated(5, 60))]
)
def test_awkward_tables_are_published(content):
    text = text_of(re.sub("<pre.*?</pre>", "", prose(publish(file_study(content))), flags=re.S))
    assert "That is right" in text
    assert not re.findall(r".{0,80}\bnan\b.{0,30}", text)


def test_the_command_writes_the_lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.csv").write_bytes(TABLE_B)
    command.main(["publish", "b.csv", "-o", "b.html"])
    assert "90.0%" in prose((tmp_path / "b.html").read_text(encoding="utf-8"))
    command.main(["publish"])
    assert "Twelve foods" in (tmp_path / "lesson.html").read_text(encoding="utf-8")


@pytest.mark.parametrize("names", [[], ["--names"]])
def test_the_command_says_what_the_file_holds_before_it_writes(
    tmp_path, monkeypatch, capsys, names
):
    (tmp_path / "marks.csv").write_bytes(class_list())
    written = []
    monkeypatch.setattr(
        Path, "write_bytes", lambda _, content: written.append((capsys.readouterr().out, content))
    )
    command.main(["publish", str(tmp_path / "marks.csv"), *names])
    ((said, content),) = written
    assert re.search("contains .*24 rows", said)
    assert ("has its name" in said) == ("Qx_pupil" in everything(content.decode())) == bool(names)


def test_the_command_says_where_the_table_could_be_read_another_way(tmp_path, capsys):
    content = b"a,b,c\n1,2,5\n2,1,3\n3,<0.5,4\n4,3,7\n5,5,1\n6,4,2\n"
    (tmp_path / "wells.csv").write_bytes(content)
    command.main(["publish", str(tmp_path / "wells.csv"), "-o", str(tmp_path / "wells.html")])
    assert datasets.load(content, "wells.csv").doubts[0].text in capsys.readouterr().out


def test_the_command_prints_any_name_under_cp1252(tmp_path):
    (tmp_path / "成績.csv").write_bytes(TABLE_B.replace(b"a,b", "Łódź,身長".encode()))
    run = subprocess.run(
        [
            sys.executable,
            "-c",
            "from ui.serving.command import main; main()",
            "publish",
            "成績.csv",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(ROOT)},
        capture_output=True,
    )
    assert run.returncode == 0, run.stderr
    assert "\\u0141ód\\u017a" in run.stdout.decode("cp1252")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["b.csv", "-o", "b.csv"], "ends in .html"),
        (["b.csv", "-o", "link.html"], "the data itself"),
        (["absent.csv"], "Cannot open absent.csv"),
        (["empty.csv"], "Cannot use empty.csv"),
        (["b.csv", "-o", "absent/lesson.html"], "Cannot write"),
        (["--share"], "see --help"),
    ],
)
def test_the_command_refuses_in_one_line_and_loses_nothing(tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.csv").write_bytes(TABLE_B)
    (tmp_path / "empty.csv").touch()
    (tmp_path / "link.html").hardlink_to("b.csv")
    with pytest.raises(SystemExit, match=rf"\Apca-steps: .*{cause}.*\Z"):
        command.main(["publish", *words])
    assert (tmp_path / "b.csv").read_bytes() == TABLE_B
    assert not (tmp_path / "lesson.html").exists()


def test_the_command_needs_no_streamlit_for_its_help():
    program = "import sys, ui.serving.publishing; print({'streamlit', 'pandas'} & set(sys.modules))"
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, text=True)
    assert run.stdout == "set()\n"
