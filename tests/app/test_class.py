"""A teacher's pages and the students' phones, without a browser."""

import csv
import io
import re
from types import SimpleNamespace

import pytest

from tests.app.conftest import App
from tests.languages.made_up import CODE, made_up
from ui.exports import tallies
from ui.lesson import outline
from ui.shell import classroom
from ui.visit import sharing
from ui.visit.room import Listener, Room

QUIZ = {"page": "projection", "sample": "iris", "scene": "predict", "present": 1}
LINE = {"page": "eigendecomposition", "sample": "foods", "scene": "best-line", "present": 1}
QUESTIONS = [
    place for place, scene in outline.SCENES.items() if scene.guessed or scene.name == "predict"
]


@pytest.fixture
def room(app, monkeypatch):
    """Its `teacher` and `student` each open a page."""
    made, context = Room(8501), SimpleNamespace(cookies={})
    monkeypatch.setattr(sharing, "_start", SimpleNamespace(address="http://class", room=made))
    monkeypatch.setattr(classroom, "st", SimpleNamespace(context=context))

    class Page(App):
        def __init__(self, cookies, **where):
            self.cookies = cookies
            super().__init__(**where)
            self.listener = Listener(*made.identify(cookies), self.visitor.seat.name, lambda: None)
            made.join(self.listener)

        def run(self, *_):
            context.cookies = self.cookies
            return super().run()

        def wake(self):
            return self.act("wake")

        @property
        def ahead(self):
            """What a press on Next reports, whatever its label."""
            return re.search('data-act="([^"]*)" id="next"', self.bar)[1].partition(" ")[::2]

        def forward(self):
            return self.act(*self.ahead)

    made.teacher = lambda key=made.secret, **where: Page({made.teacher_cookie: key}, **where)
    made.student = lambda name, **where: Page({made.browser_cookie: name}, **where)
    return made


def can_answer(phone):
    return 'data-act="pick 0"' in phone.main or "guessed" in phone.data["listening"]


def play(teacher, phone=None):
    """Forward to the end. Returns the scenes on which the phone could answer, and did."""
    asked = []
    while True:
        if phone and can_answer(phone.wake()) and str(phone.visitor.place) not in asked:
            asked.append(str(phone.visitor.place))
            phone.act("pick" if "pick 0" in phone.main else "guessed", 1)
        if not teacher.can_press("next"):
            return asked
        teacher.forward()


def downloaded(room):
    content = tallies.csv([list(polls.values()) for polls in room.classes])
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_a_run_through_leaves_nothing_behind_and_each_class_starts_afresh(room):
    teacher = room.teacher(lecture="short", present=1)
    play(teacher)
    ada = room.student("ada")
    teacher.open("raw_data", lecture="short", stop=1, present=1)
    assert "class" not in teacher.text
    asked = play(teacher, ada)
    assert asked == ["raw_data/guess", "eigendecomposition/best-line"]

    assert "A new class has begun" in teacher.open("teach").press("The idea in 15").text
    assert play(teacher, room.student("ben")) == asked
    assert [(row["class"], row["answer"]) for row in downloaded(room)] == [
        (number, "57°") for number in "1122"
    ]


def test_a_lecture_that_is_opened_again_by_mistake_can_go_on_with_its_class(room):
    teacher = room.teacher(**QUIZ)
    room.student("ada").act("pick", 1)
    teacher.open("raw_data", lecture="short", present=1).press("Go on with the last class")
    assert "Start a new class" in teacher.text
    assert teacher.open(**QUIZ).visitor.seat.poll.tallies() == [[0, 1, 0]]


def test_a_new_class_ends_the_vote_that_the_phones_were_left_in(room):
    teacher, phone = room.teacher(**QUIZ), room.student("ada").act("pick", 1)
    teacher.open("teach")
    assert not phone.wake().can_press("next")
    teacher.press("Start a new class")
    assert phone.wake().can_press("next")


@pytest.mark.parametrize("detail", ["formula", "arithmetic"])
def test_an_open_vote_shows_no_answer_and_no_way_to_one(room, detail):
    teacher = room.teacher()
    phone = room.student("ada")
    for place in QUESTIONS:
        teacher.open(place.page, sample="foods", scene=place.scene, detail=detail, present=1)
        card = teacher.visitor.card
        for _ in range(2):
            assert can_answer(phone.wake())
            assert {act.split()[0] for _, act in phone.buttons} <= {"pick", "skip", "lang"}
            assert "href=" not in phone.markup
            for page in (teacher, phone):
                assert card.finding[:25] not in page.main
                assert not any(kind in page.main for kind in ("verdict", "deeper", "PC1 lies"))
                assert '"when"' not in "".join(page.pictures)
                assert 'data-played="0"' in page.main
            teacher.forward()
        assert not can_answer(phone.wake())
        assert phone.can_press("next") or place == QUESTIONS[-1]


def test_a_vote_on_a_line_asks_its_question_once_on_the_slide_and_on_the_phone(room):
    teacher, phone = room.teacher(**LINE), room.student("ada")
    asked = teacher.visitor.card.prompt[:25]
    assert (teacher.text.count(asked), phone.wake().text.count(asked)) == (1, 1)


def test_presses_that_pile_up_neither_end_a_vote_nor_pass_it(room):
    teacher = room.teacher(**QUIZ | {"scene": "scores"})
    teacher.report(*[("walk", 1)] * 9)
    assert teacher.visitor.place.scene == "predict"
    teacher.report(teacher.ahead, teacher.ahead)
    phone = room.student("ada").act("walk", 1)
    assert "Last answers" in phone.text
    phone.act("pick", 1)
    teacher.forward()
    assert "That is right" in phone.wake().text
    teacher.press("Back")
    assert can_answer(phone.wake())


def test_the_arithmetic_of_a_guessed_line_is_written_after_the_vote(room):
    teacher = room.teacher(**LINE, detail="arithmetic").press("Show guesses").press("Reveal")
    assert "PC1 lies at 45°" in teacher.forward().text
    assert "variance =" not in teacher.text
    while "share kept" not in teacher.forward().text:
        assert teacher.visitor.place.scene == "best-line"


def test_a_student_can_leave_a_question_but_not_see_its_answer(room):
    room.teacher(**QUIZ)
    phone = room.student("ada").press("Leave this question").tell()
    assert phone.can_press("next")
    assert "verdict" not in phone.main


def test_a_second_page_leads_only_when_asked_to(room):
    projector, phone = room.teacher(**LINE), room.student("ada")
    second = room.teacher(lecture="short", present=1).forward()
    assert "nobody follows this one" in second.text
    assert phone.wake().visitor.place.scene == "best-line"
    room.leave(second.listener)
    projector.wake().forward()
    assert can_answer(phone.wake())

    room.join(second.listener)
    second.press("Lead from this page")
    assert phone.wake().visitor.place == outline.START
    assert "nobody follows this one" in projector.press("Reveal").text
    room.leave(second.listener)
    assert "nobody follows this one" in projector.wake().text
    projector.open(**LINE)
    assert can_answer(phone.wake())


def test_a_restart_is_told_to_the_teacher(room):
    former = room.teacher("the secret of an earlier start", **QUIZ)
    assert "restarted, so you no longer lead" in former.text
    assert room.lead is None
    former.cookies, former.secret = {room.teacher_cookie: room.secret}, "0" * 32
    former.saved = {"taught": "an earlier start"}
    assert "earlier answers are gone" in former.open(**QUIZ).text
    assert "restarted" not in former.press("Back").text


def test_a_student_wanders_off_and_comes_back_with_their_own_file(room):
    teacher = room.teacher(page="covariance", sample="wine", scene="matrix")
    student = room.student("ada").upload(b"a,b\n1,2\n2,1\n3,4\n4,3\n5,5\n")
    teacher.open("projection", sample="iris", scene="scores")
    assert student.wake().query["sample"] == "upload"
    assert student.press("Follow the teacher").query == teacher.query
    assert "5 rows" in student.choose_sample("upload").text


def test_a_question_keeps_its_answer_back_on_other_data_too(room):
    room.teacher(**QUIZ)
    student = room.student("ada", **QUIZ | {"sample": "wine"}).tell().act("pick", 1)
    assert "Follow the teacher" in student.text
    assert "verdict" not in student.main


def test_phones_follow_to_the_teachers_problem_and_then_have_their_own_again(room):
    teacher = room.teacher(**QUIZ | {"scene": "scores"})
    phone = room.student("ada", page="practice", problem=42, varied=1).press("Follow the teacher")
    teacher.open("practice", problem=17, varied=1)
    assert (phone.wake().query["problem"], phone.query["varied"]) == ("17", "1")
    teacher.open("covariance", sample="iris")
    assert phone.wake().go("practice", "solve").query["problem"] == "42"


@pytest.mark.usefixtures("offered")
def test_students_of_two_languages_share_one_tally(room):
    teacher = room.teacher(**QUIZ, lang="it")
    ada = room.student("ada").act("pick", 1)
    ben = room.student("ben", lang=CODE).act("pick", 1)
    assert ada.data["room"]["says"] == "Answer sent"
    assert ben.data["room"]["says"] == made_up("Answer sent")
    assert (ada.data["language"], ben.data["language"]) == ("en", CODE)
    assert teacher.wake().visitor.seat.poll.tallies() == [[0, 2, 0]]
