import html
import json
import re
import secrets
from urllib.parse import parse_qsl, quote, unquote, urlencode

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import text_of
from ui.serving import server
from ui.visit import tabs
from ui.visit.uploads import Upload


class App:
    """The app as a visitor meets it, without a browser. It reports as `reports.js` does."""

    def __init__(self, page="raw_data", **query):
        self.secret, self.saved = secrets.token_hex(16), {}
        self.open(page, **query)

    def open(self, page, **query):
        """Follow a link, which loads the page anew, in a new session."""
        self.test = AppTest.from_file(str(server.SCRIPT), default_timeout=60)
        self.load, self.count = secrets.token_hex(4), 0
        address = f"/{page}?{urlencode(query)}"
        hello = {"nonce": self.load, "secret": self.secret, "saved": self.saved, "address": address}
        self.test.session_state["page"] = {"said": {"load": self.load, "hello": hello}}
        return self.run()

    def report(self, *reports):
        """Each is a name and a value. Several go in one request, as quick clicks do."""
        place, first = self.place, self.count + 1
        numbered = [[number, *report, place] for number, report in enumerate(reports, first)]
        self.count += len(reports)
        self.test.session_state["page"] = {"said": {"load": self.load, "reports": numbered}}
        return self.run()

    def act(self, name, value=""):
        return self.report((name, value))

    def go(self, page, scene):
        """Follow the outline."""
        return self.act("go", f"{page}/{scene}")

    def tell(self):
        """Ask for the finding that waits for the student."""
        return self.act("tell")

    def run(self, *_):
        self.test.run()
        assert not self.test.exception, self.test.exception[0].stack_trace
        if "again" in self.data:  # as page.js does
            return self.act("wake")
        self.place = self.data["place"]
        return self

    def upload(self, content, name="mine.csv"):
        self.tab.inbox.append(Upload(name, content))
        return self.act("wake")

    def press(self, label):
        """Streamlit's button whose label starts so, or else one of our own."""
        if button := next((b for b in self.test.button if b.label.startswith(label)), None):
            return self.run(button.click())
        found = [act for text, act in self.buttons if text.startswith(label)]
        assert found, f"There is no button {label!r} among {self.buttons}."
        return self.act(*found[0].split(" ", 1))

    def can_press(self, name):
        """Whether there is a working button with this id, such as "next"."""
        return bool(re.search(f'<button [^>]*id="{name}"(?![^>]* disabled)', self.markup))

    def choose_sample(self, sample):
        return self.act("sample", sample)

    def choose(self, key, value=""):
        """Work one of our own controls, or else a widget."""
        if f'id="control:{key}"' not in self.markup:
            return self.run(self.test.get_by_key(key).set_value(value))
        return self.act(
            f"control:{key}", f"={quote(str(value))}" if key in self.lists else str(value)
        )

    def chosen(self, key):
        """What one of our own controls shows, as text."""
        field = re.search(f'id="control:{key}".*?</label>', self.markup)[0]
        found = re.search('value="=([^"]*)" selected|value="([^"=]+)">|placeholder="(.*?)"', field)
        return unquote(html.unescape(next(filter(None, found.groups()))))

    @property
    def lists(self):
        """The values in each of our own short lists, by its key."""
        found = re.findall('<select data-field="control:(.*?)"(.*?)</select>', self.markup)
        return {key: [*map(unquote, re.findall('value="=(.*?)"', rest))] for key, rest in found}

    @property
    def buttons(self):
        """The label and the report of each of our own that works."""
        found = re.findall('<button [^>]*data-act="(.*?)"([^>]*)>(.*?)</button>', self.markup)
        return [
            (text_of(text), html.unescape(act))
            for act, rest, text in found
            if " disabled" not in rest
        ]

    @property
    def _sent(self):
        (component,) = self.test.get("bidi_component")
        return component.proto.bytes.decode().split("\n")

    @property
    def data(self):
        return json.loads(self._sent[0])

    @property
    def pictures(self):
        """The JSON of each picture on the page."""
        return self._sent[1:]

    @property
    def query(self):
        """Of the address."""
        return dict(parse_qsl(self.data["address"].partition("?")[2], keep_blank_values=True))

    @property
    def bar(self):
        return self.data["parts"]["foot"]

    @property
    def main(self):
        return self.data["parts"]["main"] + "".join(
            element.proto.body for element in self.test.get("html")
        )

    @property
    def markup(self):
        return self.bar + self.main + self.data["parts"]["side"]

    @property
    def tab(self):
        return tabs.known(self.secret)

    @property
    def visitor(self):
        return self.tab.visitor

    @property
    def text(self):
        return text_of(self.main)


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(tabs, "_tabs", {})
    return App
