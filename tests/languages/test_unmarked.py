"""In the made-up language, no English is left on any page or in any download for people."""

import base64
import gzip
import html
import json
import re
from html.parser import HTMLParser

import pytest

import datasets
from tests.app.test_class import can_answer, room  # noqa: F401 (a fixture)
from tests.languages.made_up import CODE
from tests.support import correlated, csv, file_study, sample_study
from ui.exports import one_file, report, worksheets
from ui.lesson import outline
from ui.model.settings import DETAILS, Settings
from ui.model.view import view_of
from ui.visit.lectures import LECTURES
from ui.visit.work import Work
from ui.writing.language import speaking

pytestmark = pytest.mark.usefixtures("offered")

SAME_EVERYWHERE = re.compile(
    r"\b([PR]C\d*|und|log|cos|sin|var|cov|det|KMO|PNG|SVG|English|R prcomp|scikit-learn)(?![a-z])"
    r"|https?://\S+|\de−?\d|\d+\.\d+\.\d+"
)
READ_ALOUD = ("aria-label", "aria-description", "alt", "title", "placeholder")
PRINTED = {"text", "name", "title", "titles", "label", "alternative", "ticktext", "hovertext"}
PRINTED |= {"hovertemplate", "ticks", "words", "tables", "place", "labels", "x", "y"}


class Visible(HTMLParser):
    """Code is English, and so is whatever says so."""

    def __init__(self, markup):
        super().__init__()
        self.texts, self.inside = [], None
        self.feed(re.sub(r"<mi>(\w)</mi>", r" \1 ", markup))

    def handle_starttag(self, name, attributes):
        attributes = dict(attributes)
        english = name in ("pre", "code", "style", "script") or attributes.get("lang") == "en"
        self.inside = self.inside or (english and name)
        self.texts += [attributes[each] for each in READ_ALOUD if attributes.get(each)]

    def handle_endtag(self, name):
        if name == self.inside:
            self.inside = None

    def handle_data(self, text):
        if not self.inside:
            self.texts.append(text)


def printed(spec, shown=False):
    """The texts of a picture's JSON."""
    if isinstance(spec, dict):
        for key, value in spec.items():
            yield from printed(value, key in PRINTED or (shown and isinstance(value, list)))
    elif isinstance(spec, list):
        for each in spec:
            yield from printed(each, shown)
    elif shown and isinstance(spec, str):
        yield html.unescape(re.sub(r"<[^>]*>|%?\{[^}]*\}", " ", spec))


def english_in(markup, pictures=()):
    texts = [*Visible(markup).texts, *(text for each in pictures for text in printed(each))]
    english = re.compile(r"[A-Za-z]{3}|\b(of|to|in|is|no|or|on)\b|\d\.\d|\d%|\d, \d+,\d")
    return {text.strip() for text in texts if english.search(SAME_EVERYWHERE.sub("", text))}


def expect_none(found):
    assert not found, "\n".join(["Not translated:", *sorted(found)])


def on_page(app):
    widgets = (app.test.button, app.test.text_input, app.test.text_area, app.test.number_input)
    labels = [each.label for kind in (*widgets, app.test.checkbox, app.test.radio) for each in kind]
    markup = app.markup + app.data["parts"]["aids"] + "<p>".join(["", *labels, app.data["title"]])
    return english_in(markup, map(json.loads, app.pictures))


def walk(app, places):
    found = set()
    for place in places:
        found |= on_page(app.go(*place)) | on_page(app.tell())
        if card := app.visitor.card:
            for choice in range(len(card.quiz.choices) if card.quiz else 0):
                found |= on_page(app.act("pick", choice))
            for detail in [each for each in list(DETAILS)[1:] if card.depth(each) == each]:
                found |= on_page(app.act("detail", detail))
    return found


def own_table():
    """It has no Latin letter of its own, but a skewed column, a far row and a gap."""
    numbers = correlated(40, 4)
    numbers[:, 0], numbers[5, 1] = (3 ** numbers[:, 0]).round(4), 25
    rows = [[f"имя {at}", "юя"[at % 2], *row] for at, row in enumerate(numbers.tolist())]
    rows[7][3] = ""
    return csv(["имя", "вид", "ширина", "длина", "вес", "высота"], rows)


@pytest.mark.parametrize("sample", ["foods", "penguins"])
def test_every_scene_at_every_depth(app, sample):
    page = app(sample=sample, lang=CODE)
    expect_none(walk(page, outline.places(page.visitor.study)))


def test_every_scene_on_an_upload(app):
    page = app(lang=CODE).upload(own_table(), "мой")
    assert page.visitor.upload
    expect_none(walk(page, outline.places(page.visitor.study)))


def test_every_scene_on_changes_of_ordered_columns(app):
    numbers = (50 + correlated(30, 4).cumsum(axis=0)).round(3).tolist()
    rows = [[f"2000-01-{day:02}", *row] for day, row in enumerate(numbers, start=1)]
    page = app("results", lang=CODE).upload(csv(["дата", "1 г", "2 г", "5 г", "9 г"], rows), "мой")
    page.choose("changes", True).choose("aside-row", 5)
    expect_none(walk(page, outline.places(page.visitor.study)))


@pytest.mark.parametrize("n", ["", 50])
def test_every_scene_on_a_given_matrix(app, n):
    page = app(lang=CODE).upload("я 5\nю 2 2\nэ 1 1 3\n".encode(), "мой")
    found = on_page(page)
    page.act("accept").go("interpretation", "how-many").choose("n", n)
    expect_none(found | walk(page, outline.places(page.visitor.study)))


def test_a_lecture_with_a_class(room):  # noqa: F811
    teacher = room.teacher(lecture="short", present=1, lang=CODE)
    phone, found = room.student("ada", lang=CODE), set()
    while teacher.can_press("next"):
        found |= on_page(teacher.forward()) | on_page(phone.wake())
        if can_answer(phone):
            found |= on_page(phone.act("pick" if "pick 0" in phone.main else "guessed", 1))
    expect_none(found)


def test_the_lab_with_logarithms_and_rows_set_aside(app):
    page = app(sample="usarrests", log="1", aside="2", tool="princomp", flip="1", lang=CODE)
    tools = [at for at in outline.places(page.visitor.study) if outline.SCENES[at].part != "path"]
    expect_none(walk(page, tools))


@pytest.mark.parametrize("versus", ["island", "body mass (g)"])
def test_results_with_all_that_can_be_added(app, versus):
    page = app("results", sample="penguins", features="1-3", rotate=1, unusual=1, lang=CODE)
    expect_none(on_page(page.choose("versus", versus)))


@pytest.mark.parametrize("sample", datasets.SAMPLES)
def test_the_words_of_every_sample(app, sample):
    page = app(sample=sample, lang=CODE)
    expect_none(walk(page, [outline.START, outline.DATA, ("interpretation", "meaning")]))


def test_the_slides(app):
    found = set()
    for lecture in LECTURES:
        page = app(lecture=lecture, present=1, lang=CODE)
        while page.can_press("next"):
            found |= on_page(page.act("walk", 1))
        assert page.query["lang"] == CODE
    expect_none(found)


@pytest.mark.parametrize("varied", [0, 1])
def test_practice_with_its_hints_and_solutions(app, varied):
    page, found = app("practice", problem=3, varied=varied, lang=CODE), set()
    homework = page.visitor.work.homework(3, bool(varied))
    for question, answer in homework.solution.answers.items():
        homework.check(question, ["77,5"] * len(answer))
        for _ in range(2):
            homework.ask_for_help()
            found |= on_page(page.act("wake"))
        homework.check(question, [f"{value:.4f}".replace(".", ",") for value in answer])
        assert homework.verdict.right
    expect_none(found | on_page(page.act("wake")))


@pytest.mark.parametrize(
    "content", [b"", b"\xd1\x8f\n1\n", "я;ю;э\n1;2;3\n2;-999;5\n3;4;?\n4;3;1\n5;5;7\n".encode()]
)
def test_doubts_and_refusals(app, content):
    expect_none(on_page(app(lang=CODE).upload(content, "мой")))


def unpacked(page):
    """The scenes and pictures that a downloaded page holds, compressed."""
    packed = re.search(r'id="packed-pictures"[^>]*>([^<]*)<', page)
    return json.loads(gzip.decompress(base64.b64decode(packed[1]))) if packed else {}


def in_file(content):
    page = content.decode()
    assert f'<html lang="{CODE}">' in page
    inside = unpacked(page)
    for scene in inside.get("scenes", {}).values():
        page += scene["side"] + "".join("".join(s.values()) for s in scene["states"].values())
    pictures = (
        re.sub("\0(\\d+)\0", lambda shared: json.dumps(inside["strings"][shared[1]]), each)
        for each in inside.get("pictures", [])
    )
    return english_in(page, map(json.loads, pictures))


@pytest.mark.parametrize("own", [False, True])
def test_the_report_and_the_one_file_lesson(own):
    with speaking(CODE):
        study = file_study(own_table()) if own else sample_study("foods")
        view = view_of(Settings("foods"), study)
        found = in_file(report.report(study, view, Work()))
        found |= in_file(one_file.lesson(study, view).content)
    expect_none({text for text in found if "file.csv" not in text})


@pytest.mark.parametrize("make", [worksheets.sheets, worksheets.key])
def test_the_sheets(make):
    with speaking(CODE):
        expect_none(in_file(make(range(1, 4))) | in_file(make(range(1, 3), varied=False)))


def test_english_would_be_noticed(app):
    assert len(on_page(app("covariance", scene="matrix").tell())) > 30
