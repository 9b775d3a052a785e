"""Saving in one visit, and opening the file in another."""

from pathlib import Path

from playwright.sync_api import expect

from tests import servers
from tests.browser.conftest import Tab
from tests.support import TABLE_B

VERSION_1 = Path(__file__).parents[1] / "saved" / "version-1.pca"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
}"""


def drop(tab, content, name, then):
    tab.page.evaluate(DROP, [name, list(content)])
    return tab.shows(then).settle()


def words(tab):
    return tab.page.locator("#main :is(p, table)").all_text_contents()


def notes(tab):
    return tab.jump("interpretation/take-home").page.get_by_label("Your notes")


def test_another_server_shows_what_was_saved(visitor, browser):
    first = visitor("/results").upload(TABLE_B, "b.csv")
    first.page.get_by_text("Standardize").first.click()
    before = words(first.shows("centred").settle())
    notes(first).press_sequentially("Half a thou")
    with first.page.expect_download() as started:
        first.click("Save")
    assert started.value.suggested_filename == "b.pca"
    assert not first.page.evaluate("JSON.parse(sessionStorage['pca-steps.saved']).unsaved")

    with servers.ours() as other, browser.new_context() as context:
        second = Tab(context, other.url).open("/covariance")
        drop(second, started.value.path().read_bytes(), "renamed.pca", "Methods")
        assert words(second) == before
        expect(notes(second)).to_have_value("Half a thou")


def test_text_that_is_still_being_typed_survives_a_drop(visitor):
    tab = visitor("/results").upload(TABLE_B, "b.csv")
    notes(tab).press_sequentially("Mine")
    drop(tab, VERSION_1.read_bytes(), "plots.pca", "already typed in this tab")
    tab.page.reload()
    expect(notes(tab.settle().shows("plots.csv"))).to_have_value("Plot 6 was flooded.\n\nMine")
