"""Varimax, unusual rows and a column that was not analysed, in every file that they reach."""

import io
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from pca_core import interpretation
from tests.exports.test_scripts import CASES, LANGUAGES, assert_reproduced
from tests.support import correlated
from ui.exports import files, tables
from ui.lesson import results as sections
from ui.lesson.lab import far_rows, rotated
from ui.lesson.results import versus
from ui.writing.text import plain

TABLES = {
    name: CASES[name]
    for name in ("sklearn-scale=True", "population-scale=False", "wide", "weights that tie")
} | {
    "one component": {"k": 1},
    "a column twice": {"matrix": correlated(30, 3)[:, [0, 1, 2, 2]] * [1, 1, 1, 2], "k": 4},
    "noise, with many local optima": {"shape": (60, 30), "k": 9},
}


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MPLBACKEND", "Agg")


def asking(results, **asked):
    return replace(results, view=replace(results.view, **asked))


@pytest.mark.parametrize(("at", "case"), list(enumerate(TABLES)))
@pytest.mark.parametrize("language", ["numpy", "r"])
def test_the_scripts_give_the_numbers_on_screen(make_results, language, at, case):
    column = ["@kind", "PC1"][at % 2]
    results = asking(make_results(**TABLES[case]), rotate=True, unusual=True, versus=column)
    reproduce(results, language)


@pytest.mark.parametrize("column", ["@kind", "PC1"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_without_rotation_they_compare_the_components_themselves(make_results, language, column):
    reproduce(asking(make_results(aside=(2,)), unusual=True, versus=column), language)


@pytest.mark.parametrize("column", ["@kind", "PC1"])
def test_the_scripts_draw_both_further_plots(make_results, column):
    results = asking(make_results(), unusual=True, versus=column, along=1)
    reproduce(results, "r")
    pages = subprocess.run(["pdftotext", "Rplots.pdf", "-"], capture_output=True, text=True).stdout
    assert {"T2", "Q", "PC2", column} <= set(pages.split("\f")[1].replace("'", "").split())
    names = {}
    exec(LANGUAGES["numpy"][0](results), names)
    labels = [(panel.get_xlabel(), panel.get_ylabel()) for panel in names["panels"][-1]]
    assert labels[0] == ("T2", "Q")
    assert (labels[1][0], labels[1][1].lstrip("'")) == ("PC2", column)


def reproduce(results, language):
    study, view = results.study, results.view
    rows = far_rows.measured(study, view.k)
    expected = rows._asdict() | {"far": rows.far_along | rows.far_off}
    expected["relation"] = versus.SECTION.show(study, view).tables[0].columns[0].values
    if view.rotate and view.k > 1:
        turned = rotated.rotated(study, view.k)
        expected |= {"rotated_loadings": turned.loadings, "rotated_scores": turned.scores}
    write, run = LANGUAGES[language]
    Path(tables.CLEANED_NAME).write_bytes(tables.cleaned_csv(results))
    assert_reproduced(run(write(results), expected), expected)


def test_rows_set_aside_get_rotated_scores_but_no_t2(make_results):
    table = correlated(20, 5)
    table[6] = table[0]
    results = asking(make_results(matrix=table, aside=(7,)), rotate=True, unusual=True)
    scores = pd.read_csv(io.BytesIO(files.FILES["pca-scores.csv"](results))).filter(like="RC")
    turned = interpretation.varimax(results.analysis, 3).scores
    assert scores.to_numpy() == pytest.approx(np.insert(turned, 6, turned[0], axis=0))
    content = io.BytesIO(files.FILES["pca-results.xlsx"](results))
    book = pd.read_excel(content, None, engine="calamine")
    assert book["Rotated scores"].filter(like="RC").to_numpy() == pytest.approx(scores.to_numpy())
    assert book["Unusual rows"]["T²"].isna().tolist() == [row == 6 for row in range(20)]
    assert book["Unusual rows"]["T²"].sum() == pytest.approx(3 * 18)


@pytest.mark.parametrize(
    ("asked", "word"),
    [
        ({"rotate": True}, "varimax"),
        ({"unusual": True}, "Hotelling"),
        ({"versus": "PC1"}, "Pearson"),
    ],
)
def test_each_reaches_the_methods_only_when_asked_for(make_results, asked, word):
    plainly = make_results()
    for results, wanted in ((plainly, False), (asking(plainly, **asked), True)):
        assert (word in plain(sections.methods(results.study, results.view))) == wanted
        assert (word.encode() in files.FILES["pca-tables.tex"](results)) == wanted


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_from_the_file_is_in_the_code(make_results, language):
    asked, write = {"rotate": True, "unusual": True, "versus": "@kind"}, LANGUAGES[language][0]
    assert b"@kind" not in write(asking(make_results(), **asked))
