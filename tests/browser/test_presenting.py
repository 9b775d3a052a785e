"""The lecture: driven by keys, and never in need of scrolling."""

import pytest
from playwright.sync_api import expect

from tests.support import correlated, csv

OVERFLOW = """() => {
  const main = document.querySelector('.stMain');
  return Math.max(main.scrollHeight - main.clientHeight, main.scrollWidth - main.clientWidth);
}"""
LONG = "Q{0}: How strongly do you agree with this statement about the whole course? ({0})"


def survey():
    rows = [
        [f"Respondent with a long name {at}", *row]
        for at, row in enumerate(correlated(2100, 16).tolist())
    ]
    return csv(["name", *map(LONG.format, range(16))], rows)


@pytest.mark.parametrize(
    ("size", "key", "upload"),
    [
        ((1280, 720), "PageDown", True),
        ((1280, 720), "ArrowRight", False),
        ((1920, 1080), "PageDown", False),
    ],
)
def test_keys_walk_every_slide_and_none_scrolls(visitor, size, key, upload):
    tab = visitor("/?sample=penguins", size)
    if upload:
        tab.upload(survey())
    tab.page.get_by_text("Present", exact=True).click()
    expect(tab.page.get_by_test_id("stSidebar")).to_be_hidden()
    overflow, titles = {}, set()
    while True:
        tab.settle()
        titles.add(tab.page.locator("h1").inner_text())
        overflow[tab.page.url] = tab.page.evaluate(OVERFLOW)
        if not tab.onward(key):
            break
    assert {url: excess for url, excess in overflow.items() if excess > 0} == {}
    assert len(titles) == 7


@pytest.mark.parametrize("key", ["PageUp", "ArrowLeft"])
def test_keys_go_back_even_after_the_line_was_dragged(visitor, key):
    tab = visitor("/eigendecomposition?scene=arrow&present=1")
    tab.page.mouse.click(*tab.centre_of("Line"))
    assert tab.onward(key)
    tab.shows("Which line through the cloud")


def test_the_clicker_still_works_after_a_control_was_used(visitor):
    tab = visitor("/projection?sample=iris&present=1")
    tab.page.get_by_role("combobox", name="Up").click()
    tab.click("petal width (cm)", "option")
    expect(tab.page.locator(".ytitle")).to_contain_text("petal width")
    tab.settle().page.locator(".st-key-k").click()
    tab.page.wait_for_timeout(500)
    assert tab.settle().onward("PageDown")
    tab.shows("What happens to the cloud")
