import html
import json
import re
from urllib.parse import quote, unquote

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import ROOT, text_of
from ui.lesson import outline
from ui.visit.uploads import Upload


class App:
    """The app as a visitor meets it, without a browser."""

    def __init__(self, page="raw_data", **query):
        self.test = AppTest.from_file(str(ROOT / "tests" / "visit.py"), default_timeout=60)
        self.test.run()
        self.open(page, **query)

    def open(self, page, **query):
        """Follow a link, which loads the page anew."""
        self.tab.session = ""
        return self.run_at(page, **query)

    def run_at(self, page, **query):
        self.test.switch_page(f"../{outline.CHAPTERS[page].script}")
        self.test.query_params.clear()
        self.test.query_params.update({name: str(value) for name, value in query.items()})
        return self.run()

    def go(self, page, scene):
        """Follow the outline, which AppTest cannot click."""
        self.visitor.go(outline.Place(page, scene))
        return self.run()

    def run(self, *_):
        self.test.run()
        assert not self.test.exception, self.test.exception[0].stack_trace
        return self

    def upload(self, content, name="mine.csv"):
        self.tab.inbox.append(Upload(name, content))
        return self.run()

    def press(self, label):
        """Streamlit's button with this label, or else one of our own."""
        if button := next((b for b in self.test.button if b.label.startswith(label)), None):
            return self.run(button.click())
        self.tab.actions[
            re.search(f'data-act="([^"]+)">{re.escape(html.escape(label))}', self.markup)[1]
        ]()
        return self.run()

    def can_press(self, name):
        """Whether the bar has a working button with this name, such as "next"."""
        return f'data-act="{name}"' in self.bar

    def choose_sample(self, sample):
        return self.choose("sample", sample)

    def choose(self, key, value):
        """In one of our own lists, or else in a widget."""
        if key in self.lists:
            return self.run(self.tab.fields[key](quote(str(value))))
        return self.run(self.test.get_by_key(key).set_value(value))

    def chosen(self, key):
        return unquote(re.search(f'data-list="{key}".*?value="([^"]*)" selected', self.markup)[1])

    @property
    def lists(self):
        """The values in each of our own lists, by its key."""
        found = re.findall('<select data-list="(.*?)"(.*?)</select>', self.markup)
        return {key: [*map(unquote, re.findall('value="(.*?)"', rest))] for key, rest in found}

    @property
    def bar(self):
        components = (element.proto for element in self.test.get("bidi_component"))
        (link,) = (proto for proto in components if proto.component_name == "link")
        return json.loads(link.bytes)["bar"]

    @property
    def markup(self):
        return self.bar + "".join(element.value for element in self.test.html)

    @property
    def tab(self):
        return self.test.session_state["tab"]

    @property
    def visitor(self):
        return self.test.session_state["visitor"]

    @property
    def text(self):
        return " ".join(text_of(element.value) for element in self.test.main.html)


@pytest.fixture
def app():
    return App
