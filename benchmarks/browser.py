"""Driving real Chromium, with a stopwatch inside the page."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Browser, Page, ViewportSize

from .files import File

VIEWPORT: ViewportSize = {"width": 1400, "height": 1000}
PATIENCE = 60_000
"""Milliseconds."""


class Wait(NamedTuple):
    """Both in seconds since the epoch."""

    acted: float
    drawn: float

    @property
    def seconds(self) -> float:
        return self.drawn - self.acted


@contextmanager
def tab(browser: Browser) -> Iterator[Page]:
    """A new visitor, whose browser has nothing cached."""
    with browser.new_context(viewport=VIEWPORT) as context:
        context.add_init_script(path=Path(__file__).with_name("stopwatch.js"))
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


def first_chart(page: Page, url: str) -> Wait:
    page.goto(url)
    return Wait(*page.evaluate("(patience) => stopwatch.drawn('charts', '', patience)", PATIENCE))


def timed(page: Page, act: Callable[[], object], subject: str = "charts") -> Wait:
    """From the last press, or choice of a file, in `act` to the painting of what it changes.

    The subject that must change is the "charts", the "chartsInView", or the "scene": its
    question or its charts.
    """
    page.evaluate("(given) => stopwatch.watch(...given)", [subject, PATIENCE])
    act()
    return Wait(*page.evaluate("stopwatch.result"))


def upload(page: Page, file: File, subject: str = "charts") -> Wait:
    chooser = page.locator("input[type=file]")
    chooser.wait_for(state="attached")
    with TemporaryDirectory() as folder:
        return timed(page, partial(chooser.set_input_files, file.saved_in(Path(folder))), subject)


def choose_another(page: Page, key: str) -> None:
    """Open a list, and take its last entry or, if that is in use, its first."""
    choices = page.locator(f"[data-field='control:{key}']")
    at_the_end = choices.evaluate("(list) => list.selectedIndex === list.length - 1")
    choices.click()
    page.keyboard.press("Home" if at_the_end else "End")
    # The page sees no press inside an open list, so the stopwatch is started just before it.
    page.evaluate("dispatchEvent(new Event('pointerdown'))")
    page.keyboard.press("Enter")


def flip(page: Page, key: str) -> None:
    page.locator(f"[id='control:{key}']").click()


def slide_ours(page: Page) -> None:
    """Move the slider of k to its start or, if it is there, to its end."""
    track = page.locator("[data-field='control:k']")
    width = track.evaluate("(element) => element.offsetWidth")
    track.click(position={"x": width - 2 if track.input_value() == "1" else 2, "y": 10})


def slide(page: Page, key: str = "k") -> None:
    """Move the baseline's slider to 1 or 3. A click, since keys are debounced."""
    track = page.locator(f".st-key-{key} [role=group] > div").first
    thumb = track.locator("input")
    goal = 1 if thumb.input_value() == "3" else 3
    share = (goal - 1) / (int(thumb.get_attribute("max") or 0) - 1)
    width = track.evaluate("(element) => element.offsetWidth")
    track.click(position={"x": 1 + share * (width - 2), "y": 10})
