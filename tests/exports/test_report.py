import re
from dataclasses import replace

import numpy as np
import pytest
from sklearn.decomposition import PCA

from tests.support import TABLE_B, correlated, file_study, numbers_csv, sample_study, text_of
from ui.exports import questions, report
from ui.lesson import outline
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.visit.work import Work


def on_paper(study, work=None, ask=(), **view):
    view = replace(view_of(Settings("any"), study), **view)
    page = report.report(study, view, work or Work(), ask).decode()
    return text_of(re.sub(r"<script.*?</script>", "", page, flags=re.S))


def test_the_name_and_the_answers_come_first():
    work = Work(
        "Ada", "A note.", {"Why?": "Because.", "From another link": "Kept.", "Unasked": " "}
    )
    text = on_paper(file_study(TABLE_B), work, ("Why?", "7) And then?"))
    expected = "1. Why? Because. 7) And then? 3. From another link Kept. My notes A note. Methods"
    assert re.search(r"Name: Ada\s*\d{4}-\d\d-\d\d", text)
    assert expected in text
    assert "Unasked" not in text


def test_typed_text_stays_text():
    attack = '"; }</style></script><img src=x> **b**'
    study = file_study(TABLE_B)
    work = Work(attack, attack, {attack: attack})
    page = report.report(study, view_of(Settings("any"), study), work, (attack,)).decode()
    assert "<img src=x>" not in page
    assert on_paper(study, work).count(attack) == 4


def test_it_holds_the_evidence_for_the_six_questions():
    text = on_paper(sample_study("penguins"), ask=questions.for_any_data())
    assert "Left out 2 of 344 rows" in text
    assert re.search(r"99\.99%.{0,80}68\.8%", text)
    assert "than flipper length (mm) and body mass (g). Their correlation is 0.871." in text
    assert "(1) bill length (mm) 1 −0.235 0.656 0.595" in text
    assert "(−1.416) × (−0.5633) = 0.7978" in text
    assert "variance 2 Eigenvalues above the average 1 Parallel analysis 1" in text
    assert "row 186" in text  # the heaviest and longest penguin, at PC1's high end
    assert "PC1's turn without it" in text


def test_the_six_questions_name_scenes_that_exist():
    named = re.findall("“(.*?)”", " ".join(questions.for_any_data()))
    assert named
    assert set(named) <= {scene.label for scene in outline.SCENES.values()}


def test_the_pull_is_that_of_the_worst_row():
    matrix = correlated(30, 3)
    matrix[16] = [4, -5, 3]
    with_it, without = (PCA(1).fit(m).components_[0] for m in (matrix, np.delete(matrix, 16, 0)))
    turn = np.degrees(np.arccos(abs(with_it @ without)))
    text = on_paper(file_study(numbers_csv(matrix), scale=False), k=1)
    assert re.search(rf"turn without it row 17 \S+ \S+ {turn:.1f}°", text)


def test_logarithms_and_rows_set_aside_are_declared():
    text = on_paper(sample_study("usarrests", log=("murder (per 100k)",), aside=(2,)))
    assert "We transformed murder (per 100k) to log₁₀(x)." in text
    assert "no part in the PCA: Alaska (row 2)." in text
    assert "The scores of the rows that are set aside" in text
    assert "aside" not in on_paper(sample_study("usarrests"))


@pytest.mark.parametrize(
    "study",
    [
        lambda: sample_study("foods", aside=(1,), log=("fat (g)",)),
        lambda: file_study(b"a,b\n1,2\n2,1\n"),
        lambda: file_study(b"a,b\n0,0\n0,1\n1,0\n1,1\n"),
        lambda: file_study(numbers_csv(correlated(6, 50))),
    ],
)
def test_paper_neither_teaches_nor_asks_for_a_press(study):
    text = on_paper(study())
    assert "Correlation circle" in text
    assert not re.findall(r"(?i)\b(click|drag|hover|slider|press|tap|nan|you|your|wins)\b", text)
