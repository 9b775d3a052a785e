"""Taking figures and tables away from the Results page, in a real browser."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.support import TABLE_B

SVG = "{http://www.w3.org/2000/svg}"
PASTE = """() => addEventListener("paste", ({ clipboardData }) => {
  window.pasted = ["text/html", "text/plain"].map((type) => clipboardData.getData(type));
})"""


def saved(tab, button):
    with tab.page.expect_download() as started:
        button.click()
    return started.value.suggested_filename, started.value.path().read_bytes()


def save(tab, figure, kind):
    return saved(tab, tab.page.get_by_label(f"Save “{figure}” as {kind}"))


def test_use_my_file_shows_a_result_without_scrolling(visitor):
    tab = visitor()
    with tab.page.expect_file_chooser() as chooser:
        tab.click("Use my file")
    chooser.value.set_files({"name": "b.csv", "mimeType": "text/csv", "buffer": TABLE_B})
    tab.shows("PC11.80090.0").settle()
    for part in (".figure", "table"):
        expect(tab.page.locator(f"#result-variance {part}")).to_be_in_viewport(ratio=1)


def test_a_figure_is_saved_for_a_column_with_its_dots_and_names(visitor):
    tab = visitor("/results?sample=usarrests&against=3", size=(390, 750))
    name, content = save(tab, "Biplot", "SVG")
    root = ElementTree.fromstring(content)
    assert (name, root.get("width")) == ("biplot-PC1-PC3.svg", "85.0mm")
    assert sum("point" in path.get("class", "").split() for path in root.iter(f"{SVG}path")) >= 50
    assert {"Florida", "murder (per 100k)", "PC3 (8.9%)"} <= set(root.itertext())

    tab.click("Names", "switch").settle()
    assert b"Florida" not in save(tab, "Biplot", "SVG")[1]

    name, content = save(tab, "Variance explained", "PNG")
    picture = Image.open(io.BytesIO(content))
    assert (name, picture.width) == ("scree-plot.png", round(85 / 25.4 * 300))
    assert picture.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert len(picture.getcolors(100_000)) > 10


def test_a_picture_of_the_lesson_is_named_for_what_it_shows(visitor):
    tab = visitor("/interpretation?scene=circle")
    name, content = saved(tab, tab.page.get_by_label("Save as a picture"))
    assert name == "correlation-circle.png"
    assert Image.open(io.BytesIO(content)).info["dpi"][0] == pytest.approx(300, abs=0.01)


def test_a_table_is_copied_without_the_clipboard_of_a_secure_page(visitor):
    tab = visitor(None)
    tab.page.add_init_script("delete Navigator.prototype.clipboard")
    tab.open("/results?sample=usarrests").page.evaluate(PASTE)

    def copied(label):
        tab.page.get_by_role("button", name=label).first.click()
        tab.page.keyboard.press("Control+V")
        return tab.page.evaluate("window.pasted")

    markup, text = copied("Copy for Word")
    assert "<table" in markup
    assert "PC1\t2.480\t62.0\t62.0" in text
    assert r"PC1 & 2.480 & 62.0 & 62.0 \\" in copied("Copy as LaTeX")[1]
