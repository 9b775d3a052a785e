"""What the one-file lesson holds. test_offline.py opens it in a browser."""

import base64
import gzip
import json
import re
import subprocess
import sys

import numpy as np
import pytest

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
from ui.exports import one_file
from ui.lesson import outline
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.serving import command


def publish(study):
    return one_file.lesson(study, view_of(Settings("any"), study)).content.decode()


def unpacked(page):
    """All that the file holds but its scripts and styles, as anybody could get it out."""
    packed = re.search(r'id="packed-pictures">(.*?)<', page)[1]
    pictures = json.loads(gzip.decompress(base64.b64decode(packed)))
    prose = re.sub(r"<(script|style).*?</\1>", "", page, flags=re.S)
    return prose, pictures["pictures"], list(pictures["strings"].values())


def listed_rows(page):
    ranges = re.search(r"by number</h3><p>(.*?)</p>", page)[1].split(", ")
    ends = [[int(end) for end in part.split("-")] for part in ranges]
    return {row for part in ends for row in range(part[0], part[-1] + 1)}


def test_it_has_every_scene_of_the_six_steps():
    study = sample_study("foods")
    places = [place for place in outline.route(study) if place.page in outline.STEPS]
    expected = ["/".join(place) for place in places if place.scene != "take-home"]
    assert re.findall(r'<article id="(.*?)"', publish(study)) == [*expected, "glossary", "contents"]


def test_every_formula_becomes_mathml():
    formulas = re.findall(r"<math.*?</math>", publish(sample_study("foods", aside=(1,))))
    assert len(formulas) > 20
    assert not [text for text in map(text_of, formulas) if re.search(r"\\|&|pt\]", text)]


@pytest.mark.parametrize("aside", [(), tuple(range(1_000, 4_000))], ids=["plain", "aside"])
def test_no_row_is_in_it_that_it_does_not_list(aside):
    matrix = np.random.default_rng(0).normal(size=(9_000, 4)).round(9)
    rows = [[f"pupil{at}x", f"secret{at}", *row] for at, row in enumerate(matrix.tolist(), 1)]
    page = publish(file_study(csv(["name", "remark", *"abcd"], rows), aside=aside))
    prose, pictures, strings = unpacked(page)
    everything = " ".join([prose, *pictures, *strings])
    listed = listed_rows(page)

    named = {int(number) for number in re.findall(r"pupil(\d+)x", everything)}
    arrays = [text for text in strings if re.fullmatch(r"[A-Za-z0-9+/]{32,}=*", text)]
    numbers = np.concatenate([np.frombuffer(base64.b64decode(text)) for text in arrays])
    drawn = set(np.flatnonzero(np.isin(matrix, numbers).any(axis=1)) + 1)
    assert len(named) > 500
    assert len(drawn) > 500
    assert named | drawn <= listed
    assert len(listed) < 3_000
    assert f"contains {len(listed):,} of the 9,000 rows" in text_of(prose)
    assert "its name from name" in text_of(prose)
    assert "secret" not in everything


def test_a_small_table_is_said_to_be_there_whole():
    assert "contains all 5 rows of file.csv" in text_of(unpacked(publish(file_study(TABLE_B)))[0])


def test_it_stays_under_4_mb_with_thousands_of_long_names():
    random = np.random.default_rng(0)
    names = ["".join(map(chr, random.integers(0x20000, 0x2A6DF, 80))) for _ in range(4_000)]
    rows = [[name, *row] for name, row in zip(names, correlated(4_000, 6).tolist(), strict=True)]
    study = file_study(csv(["name", *"abcdef"], rows), aside=tuple(range(1, 2_001)))
    assert len(publish(study).encode()) < 4_000_000


@pytest.mark.parametrize(
    "content", [b"a,b\n1,2\n2,1\n", b"a,b\n0,0\n0,1\n1,0\n1,1\n", numbers_csv(correlated(5, 60))]
)
def test_awkward_tables_are_published(content):
    text = text_of(unpacked(publish(file_study(content)))[0])
    assert "Your prediction" in text
    assert not re.search(r"\bnan\b", text)


def test_the_command_writes_the_lesson_and_says_what_is_in_it(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "b.csv").write_bytes(TABLE_B)
    command.main(["publish", "b.csv", "-o", "b.html"])
    assert "contains all 5 rows of b.csv" in capsys.readouterr().out
    assert "90.0%" in (tmp_path / "b.html").read_text(encoding="utf-8")
    command.main(["publish"])
    assert "Twelve foods" in (tmp_path / "lesson.html").read_text(encoding="utf-8")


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
