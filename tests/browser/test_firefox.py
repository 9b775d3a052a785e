"""The lesson, a drag, an upload and the one-file lesson in Firefox. The rest run in Chromium."""

import pytest

from tests import firefox as driver
from tests.browser.conftest import SETTLED
from tests.support import TABLE_B, require, sample_study
from ui.lesson import outline
from ui.serving import command

QUESTION = "document.querySelector('h2.question')?.textContent"
CANVAS = (
    "[...document.querySelectorAll('div')].find(host => host.offsetParent"
    " && host.shadowRoot?.querySelector('.canvas'))?.shadowRoot"
)
READOUT = f"{CANVAS}.querySelector('.readout').textContent"


@pytest.fixture(scope="module")
def started():
    require(driver.executable(), "Firefox")
    with driver.firefox() as browser:
        yield browser


@pytest.fixture
def firefox(started):
    started.errors.clear()
    yield started
    assert not started.errors


def settle(firefox):
    firefox.wait(f"{QUESTION} && ({SETTLED})()")
    assert not firefox.value("document.querySelector('.stException')?.textContent")


def drag_straight_up(firefox):
    """Turn a line from the horizontal to near the vertical."""
    dial = f"{CANVAS}?.querySelector('.dial')"
    firefox.wait(dial)
    box = firefox.value(f"{CANVAS}.querySelector('.main .grid').getBoundingClientRect()")
    x, y = box["x"] + box["width"] / 2, box["y"] + 10
    firefox.press(dial, (x + 100, y + 100), (x, y))
    firefox.wait(f"/[89][0-9]°/.test({READOUT})")


def test_next_walks_through_the_lesson(firefox, server):
    firefox.open(server.url)
    settle(firefox)
    firefox.press("document.querySelector('#tell')")
    for place in outline.path(sample_study("foods")):
        here = "document.querySelector('.outline [aria-current]')?.dataset.act"
        firefox.wait(f"{here} === 'go {place}'")
        settle(firefox)
        if firefox.value("Boolean(document.querySelector('#tell.primary'))"):
            firefox.press("document.querySelector('#tell')")
            settle(firefox)
        firefox.press("document.querySelector('#next')")


def test_the_glossary_opens_within_the_window(firefox, server):
    firefox.open(server.url)
    settle(firefox)
    firefox.press("document.querySelector('#glossary')")
    firefox.wait("""(({ left, right, top, bottom, height }) => height > 200 && left >= 0
      && right <= innerWidth && top >= 0 && bottom <= innerHeight
    )(document.querySelector('.glossary').getBoundingClientRect())""")


def test_the_keyboard_chooses_another_column(firefox, server):
    firefox.open(f"{server.url}/?sample=iris&scene=cloud")
    settle(firefox)
    firefox.value("document.querySelector('[data-field$=x]').focus() ?? true")
    end = [{"type": kind, "value": "\ue010"} for kind in ("keyDown", "keyUp")]
    firefox.in_tab("input.performActions", actions=[{"type": "key", "id": "keys", "actions": end}])
    firefox.wait("document.querySelector('.xtitle')?.textContent === 'petal width (cm)'")
    firefox.wait("document.activeElement.matches('[data-field$=x]')")


def test_an_uploaded_file_gets_its_line_to_drag(firefox, server, tmp_path):
    (tmp_path / "mine.csv").write_bytes(TABLE_B)
    firefox.open(server.url)
    settle(firefox)
    firefox.upload(tmp_path / "mine.csv")
    firefox.wait("document.querySelector('.masthead').textContent.includes('mine.csv')")
    firefox.open(f"{server.url}/eigendecomposition?sample=upload&scene=best-line")
    settle(firefox)
    drag_straight_up(firefox)
    firefox.press(f"[...{CANVAS}.querySelectorAll('button')].find(b => b.textContent == 'Reveal')")
    firefox.wait(f"/45°.*90/.test({READOUT})")  # its eigenvalues are 1.8 and 0.2


def test_the_one_file_lesson_draws_every_picture(firefox, tmp_path):
    page = tmp_path / "lesson.html"
    command.main(["publish", "-o", str(page)])
    firefox.open(page.as_uri())
    for place in outline.path(sample_study("foods")):
        firefox.wait(QUESTION)
        firefox.value(f"location.hash = '{place}'")
        firefox.wait(
            f"document.querySelector('[aria-current]').hash === '#{place}'"
            " && [...document.querySelectorAll('[data-picture]')]"
            f".every(box => box.querySelector('.main-svg') || {CANVAS}?.querySelector('path'))"
        )
        if place.scene == "best-line":
            drag_straight_up(firefox)
