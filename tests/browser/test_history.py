"""The browser's Back and Forward: one move is one entry, and going back loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.support import correlated, numbers_csv


def showing(tab):
    return tab.page.url, tab.page.locator("h2.question").inner_text()


def entries(tab):
    return tab.page.evaluate("history.length")


def test_each_move_is_one_entry_also_from_one_step_to_the_next(visitor):
    tab = visitor("/standardization?sample=iris&scene=predict")
    before, shown = entries(tab), [showing(tab)]
    for move in (
        tab.onward,
        tab.onward,
        lambda: tab.go("5 · Projection"),
        lambda: tab.jump("raw_data/guess"),
    ):
        move()
        shown.append(showing(tab))
    assert entries(tab) == before + 4
    for walk, expected in ((tab.page.go_back, shown[-2::-1]), (tab.page.go_forward, shown[1:])):
        for url, question in expected:
            walk()
            expect(tab.page.locator("h2.question")).to_have_text(question)
            assert tab.settle().page.url == url
            expect(tab.page.locator(".notice")).to_have_count(0)
    assert entries(tab) == before + 4


def test_quick_presses_of_next_all_count(visitor):
    slow, quick = (visitor("/standardization?sample=iris") for _ in range(2))
    for _ in range(9):
        slow.onward()
    quick.page.evaluate("""async () => {
      for (let press = 0; press < 9; press++) {
        document.querySelector('#next').click();
        await new Promise((done) => setTimeout(done, 15));
      }
    }""")
    assert showing(quick.settle()) == showing(slow)


def test_back_from_a_sample_finds_the_upload_with_its_logarithms(visitor):
    tab = visitor("/standardization?scene=shapes").upload(numbers_csv(correlated(30, 3) + 20))
    tab.jump("standardization/shapes").click("All columns").settle()
    status = tab.page.locator(".masthead .status")
    logged = status.inner_text()
    assert "log₁₀" in logged
    tab.page.get_by_role("combobox", name="Data").select_option("iris")
    tab.shows("150 rows").settle()
    tab.page.go_back()
    expect(status).to_have_text(logged)


@pytest.mark.parametrize("way", ["the browser's Back", "a clicker"])
def test_leaving_a_scene_keeps_what_was_being_typed(visitor, way):
    tab = visitor(f"/interpretation?sample=iris&scene=tools&present={way == 'a clicker':d}")
    notes = tab.jump("interpretation/take-home").page.get_by_role("textbox", name="Your notes")
    notes.press_sequentially("Petals matter most")
    tab.page.keyboard.press("PageUp") if way == "a clicker" else tab.page.go_back()
    expect(notes).to_have_count(0)
    tab.settle().jump("interpretation/take-home")
    expect(notes).to_have_value("Petals matter most")
