"""The lecture: driven by keys, and never in need of scrolling."""

from playwright.sync_api import expect

from tests.support import correlated, csv
from ui.visit.lectures import LECTURES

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


def forward(tab, key="PageDown"):
    """One press of the clicker, and the end of the run that it starts."""
    tab.page.keyboard.press(key)
    return tab.settle()


def overflowing_slides(tab, key):
    overflow = {}
    while True:
        if (excess := tab.settle().page.evaluate(OVERFLOW)) > 0:
            overflow[tab.page.url.removeprefix(tab.url)] = excess
        if tab.page.locator("#next").is_disabled():
            return overflow
        forward(tab, key)


def test_keys_walk_every_slide_of_an_awkward_file_and_none_scrolls(visitor):
    tab = visitor().upload(survey()).click("Present", "switch")
    expect(tab.page.locator("#side")).to_be_hidden()
    assert overflowing_slides(tab, "ArrowRight") == {}
    assert "interpretation" in tab.page.url


def test_the_lecture_is_given_from_the_clicker_in_a_hall(visitor):
    tab = visitor("/?lecture=full&present=1", (1920, 1080))
    assert overflowing_slides(tab, "PageDown") == {}
    stops = len(LECTURES["full"].stops)
    expect(tab.page.locator("#stop")).to_have_text(f"{stops} of {stops}")


def test_forward_plays_the_picture_and_back_undoes_it_wherever_the_focus_is(visitor):
    tab = visitor("/eigendecomposition?sample=blackboard&scene=arrow&present=1")
    words = tab.page.locator(".on-slide .beside > .words")
    expect(tab.readout).to_contain_text("v = (0.28, 0.96)")
    # C gives (3.32, 2.48), which lies at 37°.
    expect(forward(tab).readout).to_contain_text("v = (0.799, 0.602)")
    expect(words).not_to_contain_text("eigenvector")
    tab.page.locator(".canvas .dial").focus()
    expect(forward(tab, "ArrowLeft").readout).to_contain_text("v = (0.28, 0.96)")
    while "eigenvector" not in words.inner_text():
        assert "scene=arrow" in forward(tab).page.url
    expect(tab.readout).to_contain_text("v = (0.894, 0.447)")


def test_a_notice_pushes_nothing_off_the_slide_and_a_caveat_is_not_small_print(visitor):
    tab = visitor("/covariance?sample=blackboard&scene=predict&present=1&k=9")
    assert tab.shows("could not be used").page.evaluate(OVERFLOW) == 0
    tab.open("/?sample=blackboard").upload(b"a,b\n1,0\n-1,0\n0,1\n0,-1\n").jump("raw_data/cloud")
    tab.click("Present", "switch").settle()
    caveat = tab.page.locator(".on-slide .caveat")
    size = "element => getComputedStyle(element).fontSize"
    assert caveat.evaluate(size) == tab.page.locator(".on-slide .words p").first.evaluate(size)
