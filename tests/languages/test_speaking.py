"""Which language a visitor gets, and what follows from it."""

import json
import re
from types import SimpleNamespace

import pytest
import streamlit as st

from pca_core import analyze
from tests.languages.made_up import CODE, made_up
from tests.support import sample_study
from ui.exports import files
from ui.lesson import playground
from ui.markup import formulas
from ui.model import row_search
from ui.model.settings import Settings
from ui.model.study import REFUSALS_OF_THE_CORE
from ui.model.view import view_of
from ui.serving import publishing
from ui.writing import catalogues, glossary, numerals, text
from ui.writing.language import ngettext, speaking

pytestmark = pytest.mark.usefixtures("offered")


@pytest.mark.parametrize(
    ("accepted", "code"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("nl, it;q=0.8, en;q=0.5", "it"),
        ("en-US,de;q=0.5", "en"),
        ("ja-Jpan-JP", "ja"),
        ("pt-br", "pt-BR"),
        ("nl,*", "en"),
        ("", "en"),
    ],
)
def test_the_browsers_best_language(accepted, code):
    assert catalogues.preferred(accepted) == code


def test_numbers_lists_and_sentences_with_a_decimal_comma():
    with speaking("de"):
        assert numerals.number(-1.5) == "−1,5"
        assert numerals.count(1797) == "1\u202f797"
        assert numerals.percent(0.6412) == "64,1\xa0%"
        assert numerals.vector(map(numerals.number, [0.6, 0.8])) == "(0,6; 0,8)"
        assert text.listing(["a", "b", "c"]) == "a, b und c"
        assert text.listing(["0,5", "1,5", "2"]) == "0,5; 1,5 und 2"
        assert "<mn>0,5</mn>" in formulas.mathml("x = 0.5")
    assert "<mn>0.5</mn>" in formulas.mathml("x = 0.5")


def test_a_language_without_spaces():
    with speaking("ja"):
        assert text.sentences("一。", "二。") == "一。二。"
        assert text.listing(["a", "b", "c"]) == "a、b、c"
        assert ngettext("{count} row", "{count} rows", 1) == made_up("1 rows")
        assert text.to_html("在PC1上").count('class="pc"') == 1


def test_the_glossary_gives_the_english_term():
    with speaking(CODE):
        assert '<span lang="en">(Eigenvalue)</span>' in glossary.as_html()
    assert "lang=" not in glossary.as_html()


def test_the_browser_decides_until_a_link_or_the_switch_does(app, monkeypatch):
    browser = SimpleNamespace(locale="it-CH", headers={}, url=None, cookies={})
    monkeypatch.setattr(st, "context", browser)
    page = app()
    assert page.data["language"] == "it"
    assert "lang" not in page.query
    assert page.open("covariance", lang="en").data["language"] == "en"
    assert page.act("lang", "de").query["lang"] == "de"
    assert page.data["title"] == made_up("3 · Covariance")


def test_the_language_survives_every_move(app):
    page = app(lang="de-CH")
    assert page.place == "raw_data/why"
    moves = [
        ("walk", 1),
        ("go", "projection/scores"),
        ("sample", "iris"),
        ("address", "/covariance?sample=wine"),
        ("address", "/covariance?sample=foods&lang=it"),
        ("address", "/"),
    ]
    for move in moves:
        assert page.act(*move).query["lang"] == page.data["language"] == "de"
    assert page.open("practice", problem=2).query["lang"] == "de"
    assert all("lang=de" in link for link in re.findall('href="(.*?)"', page.data["parts"]["side"]))


def test_a_link_to_an_unknown_language_says_so(app):
    assert "“lang” could not be used" in app(lang="../xx").text


def test_switching_leaves_a_file_that_waits_and_its_doubts(app):
    page = app().upload(b"a;b;c\n1;2;3\n2;-999;5\n3;4;4\n4;3;1\n5;5;7\n6;-999;2\n")
    assert page.can_press("accept")
    assert page.act("lang", CODE).can_press("accept")
    assert made_up("Yes, analyse it") in page.bar


def test_visitors_share_results_but_no_words(app):
    link = {"scene": "matrix", "sample": "foods", "x": "fat (g)", "y": "water (g)"}
    before = app("covariance", **link).tell()
    other = app("covariance", **link, lang=CODE).tell()
    after = app("covariance", **link).tell()
    assert (after.main, after.pictures) == (before.main, before.pictures)
    assert made_up("fat (g)") in other.text
    assert other.query["x"] == "fat (g)"
    assert other.visitor.study.result is before.visitor.study.result


def test_a_drag_is_answered_in_the_language_of_its_page(app):
    handles = json.loads(app("playground", lang=CODE).pictures[0])["handles"]
    move = handles["context"] | {"number": 1, "points": handles["points"]}
    assert made_up("Remove one") in playground.answer(move).json


def test_rows_are_found_by_the_names_on_show():
    study = sample_study("foods")
    with speaking(CODE):
        assert row_search.rows_called(study, made_up("cod")).tolist() == [4]
        assert row_search.rows_called(study, made_up("row 7")).tolist() == [7]


@pytest.mark.parametrize("name", ["pca-scores.csv", "pca-columns.csv", "pca_numpy.py", "pca.R"])
def test_downloads_for_programs_keep_their_form(name):
    study = sample_study("penguins")
    view = view_of(Settings("penguins"), study)
    with speaking(CODE):
        translated = files.build(name, study, view)
    assert translated == files.build(name, study, view)


def test_publishing_in_a_language(tmp_path):
    publishing.main(["--lang", CODE, "-o", str(tmp_path / "lesson.html")])
    page = (tmp_path / "lesson.html").read_text(encoding="utf-8")
    assert f'<html lang="{CODE}">' in page
    assert made_up("Twelve foods") in re.search("<title>(.*?)</title>", page)[1]


@pytest.mark.parametrize("size", [1e200, 1e-200, 0])
def test_the_cores_refusals_are_marked_word_for_word(size):
    with pytest.raises(ValueError, match="|".join(map(re.escape, REFUSALS_OF_THE_CORE))):
        analyze([[size, 0], [0, size], [-size, 0]])
