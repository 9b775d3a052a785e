import shutil

import pytest
from playwright.sync_api import expect

from tests import chromium as driver
from tests.support import require

expect.set_options(timeout=20_000)


class Tab:
    """One visitor in real Chromium."""

    def __init__(self, context, url):
        self.page, self.url = context.new_page(), url
        self.requests, self.errors = [], []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error.message))
        self.page.on("console", self._note_bad_drawing)

    def _note_bad_drawing(self, message):
        if message.type == "error" and "attribute" in message.text:  # such as an x of NaN
            self.errors.append(message.text)

    def open(self, path):
        self.page.goto(self.url + path)
        return self.settle()

    def settle(self):
        self.page.wait_for_selector(".masthead")
        self.page.wait_for_function(SETTLED)
        expect(self.page.get_by_test_id("stException")).to_have_count(0)
        return self

    def shows(self, text):
        expect(self.page.locator(".stMain")).to_contain_text(text)
        return self

    def upload(self, content, name="mine.csv"):
        file = {"name": name, "mimeType": "text/csv", "buffer": content}
        self.page.locator("input[type=file]").set_input_files(file)
        return self.shows(name[:20]).settle()

    def tell(self):
        """Ask for the finding that waits for the student, if one does."""
        if self.page.locator("#tell[data-act=tell]").count():
            self.page.locator("#tell").click()
        return self.settle()

    def click(self, name, role="button"):
        self.page.get_by_role(role, name=name, exact=True).click()
        return self

    def onward(self, key=None):
        """Next, by button or by key. False at the end of the route."""
        button = self.page.locator("#next")
        if button.is_disabled():
            return False
        before = self.page.evaluate(WORDS)
        self.page.keyboard.press(key) if key else button.click()
        self.page.wait_for_function(f"before => {WORDS} !== before", arg=before)
        return bool(self.settle())

    def go(self, *labels):
        """Follow links of the outline: a step's title, and perhaps one of its scenes."""
        for label in labels:
            if not self.page.locator("#side").is_visible():
                self.click("Menu")
            self.page.locator(".outline").get_by_role("link", name=label, exact=True).click()
            expect(
                self.page.locator(".outline .open > a, .outline [aria-current]").filter(
                    has_text=label
                )
            ).not_to_have_count(0)
            self.settle()
        return self

    def jump(self, place):
        """To any scene, as its link in the outline would."""
        self.page.evaluate(JUMP, str(place))
        return self.settle()

    def download(self, label, milliseconds_down=0):
        with self.page.expect_download() as started:
            self.page.get_by_role("button", name=label, exact=True).click(delay=milliseconds_down)
        return started.value.path().read_bytes()

    def choose(self, label, option):
        box = self.page.get_by_role("combobox", name=label)
        if box.evaluate("box => box.matches('select')"):
            box.select_option(label=option)
            return self
        if box.get_attribute("list"):
            box.fill(option)
            box.press("Enter")
            return self
        box.hover()  # scrolls to it now, since a scroll closes an open list
        box.click()
        return self.click(option, "option")

    def centre_of(self, label):
        handle = self.page.get_by_label(label, exact=True)
        box = handle.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    @property
    def readout(self):
        return self.page.locator(".canvas .readout")


JUMP = """place => {
  const link = document.body.appendChild(document.createElement('button'));
  link.dataset.act = `go ${place}`;
  link.click();
  link.remove();
}"""
WORDS = "document.querySelector('#main').textContent + document.querySelector('#foot').textContent"
SETTLED = """() => document.querySelector('[data-test-script-state=notRunning]')
    && document.querySelector('.frame[aria-busy=false]')
    && !document.querySelector('[data-stale=true], [data-testid=stSkeleton]')
    && [...document.querySelectorAll('.figure')].every(box => box.querySelector('.main-svg'))"""


@pytest.fixture(scope="module")
def browser():
    require(any(map(shutil.which, driver.NAMES)), "Chromium")
    with driver.chromium() as started:
        yield started


@pytest.fixture
def visitor(browser, server):
    tabs = []

    def arrive(path="/", size=(1280, 720), **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        tabs.append(Tab(context, server.url))
        return tabs[-1].open(path) if path else tabs[-1]

    yield arrive
    for tab in tabs:
        tab.page.context.close()
        assert not tab.errors
        local = (tab.url, "blob:", "data:", "file:")
        assert [url for url in tab.requests if not url.startswith(local)] == []
