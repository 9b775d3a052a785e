"""The real catalogues are complete, and the checker finds what would break a page."""

import io
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import pytest
from babel.messages import Catalog

from tests.languages import made_up
from tests.support import ROOT, sample_study
from translating import checking, extracting, files
from ui.exports import files as exports
from ui.exports import workbook
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing import catalogues


def test_spanish_french_and_chinese_are_on_offer():
    assert {"es", "fr", "zh"} <= catalogues.offered().keys()


def test_every_catalogue_is_complete_and_up_to_date():
    found = [
        f"{code}: {fault}: {text}"
        for code, file in catalogues.files().items()
        for text, fault in checking.faults(files.read(file), made_up.template())
    ]
    assert not found, "\n".join(["Run `make translations`, and mend these:", *found])


@pytest.mark.parametrize("code", catalogues.offered())
def test_excel_takes_the_titles_of_the_workbooks_sheets(code):
    study = sample_study("penguins")
    view = view_of(Settings("penguins", rotate=True, unusual=True), study)
    with catalogues.speaking(code):
        content = exports.build(workbook.NAME, study, view)
    index = zipfile.ZipFile(io.BytesIO(content)).read("xl/workbook.xml")
    titles = [
        sheet.get("name").casefold() for sheet in ElementTree.XML(index).iterfind(".//{*}sheet")
    ]
    assert len(set(titles)) == len(titles) > 5
    assert [title for title in titles if set(title) & set("[]:*?/\\")] == []


def test_a_faithful_catalogue_passes(made_up_catalogues):
    for code in ("de", "it", "ja"):  # with two, three and one plural forms
        catalogue = files.read(made_up_catalogues / f"{code}.po")
        assert [*checking.faults(catalogue, made_up.template())] == []


def test_no_text_is_marked_both_alone_and_as_a_singular():
    """Gettext would take the two for one entry."""
    calls = [
        (mark, texts)
        for folder in extracting.FOLDERS
        for file in (ROOT / folder).rglob("*.py")
        for mark, texts in extracting.marked(file.read_text(encoding="utf-8"))
    ]
    kinds = {tuple(texts) for mark, texts in calls if mark != "pgettext"}
    firsts = [texts[0] for texts in kinds]
    assert sorted({text for text in firsts if firsts.count(text) > 1}) == []


def test_every_note_for_translators_is_about_a_text():
    assert [text for text in extracting.NOTES if text not in made_up.template()] == []


def catalogue_of(entries, **options):
    made = Catalog("de")
    for english, translated in entries.items():
        made.add(english, translated, **options)
    return made


@pytest.mark.parametrize(
    ("english", "translated", "fault"),
    [
        ("Keep {share}.", "", "missing"),
        ("Keep {share}.", "Behalte {anteil}.", "places differ: anteil, share"),
        ("Keep {share}.", "Behalte {share.", "brace"),
        ("Keep {share}.", "Behalte {share:d}.", "places differ"),
        ("A **score**.", "Ein Wert.", "'**' 2 times"),
        ("Press [[Play]].", "Drücke Start.", "'[[' 1 times"),
        ("Press [[Play]].", "Drücke [[Los]].", "called [[Start]]"),
        ("PC1 is long.", "HK1 ist lang.", "keep their names"),
        (("{count} row", "{count} rows"), ("eine Zeile", ""), "missing"),
        (("{count} row", "{count} rows"), ("eine Zeile", "Zeilen"), "places differ: count"),
    ],
)
def test_the_checker_names_a_fault(english, translated, fault):
    entries = {"Play": "Start", english: translated}
    found = checking.faults(catalogue_of(entries), catalogue_of(dict.fromkeys(entries)))
    assert any(fault in each for _, each in found)


def test_a_changed_sentence_keeps_its_translation_for_review_only(tmp_path):
    file, old, new = tmp_path / "de.po", "The cloud is round.", "The cloud is quite round."
    files.write(file, catalogue_of({old: "Die Wolke ist rund.", "Gone": "Weg"}))
    template = catalogue_of({new: None})
    assert [fault[:8] for _, fault in checking.faults(files.read(file), template)] == [
        *("outdated", "outdated", "missing")
    ]
    files.update(file, template)
    first = file.read_bytes()
    assert files.read(file)[new].string == "Die Wolke ist rund."
    assert [*checking.faults(files.read(file), template)] == [(new, "fuzzy")]
    files.update(file, template)
    assert file.read_bytes() == first


def test_extraction_finds_calls_in_f_strings_and_no_keys():
    code = """
a = f"<b>{_('Set')}</b>", _(TITLES["key"])
b = ngettext("one", "two", n), pgettext("of a film", "Play")
"""
    assert [*extracting.marked(code)] == [
        ("_", ["Set"]),
        ("ngettext", ["one", "two"]),
        ("pgettext", ["of a film", "Play"]),
    ]


def test_english_does_not_import_babel():
    code = """
import sys
from ui.shell import frame
from ui.writing import catalogues, language, numerals, text
with catalogues.speaking(catalogues.preferred("en-GB,en;q=0.9")):
    print(text.listing([numerals.percent(0.5), language._("Next")]), "babel" in sys.modules)
"""
    said = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert said.strip() == "50.0% and Next False"
