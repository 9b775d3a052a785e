"""A teacher and several students, each in a browser of their own, in one shared app."""

import csv
import io
import math
import re

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.support import csv as as_csv
from ui.visit import sharing

PHONE = {"size": (390, 664), "is_mobile": True, "has_touch": True}
STEPS = ["", "standardization", "covariance", "eigendecomposition", "projection", "interpretation"]
VISIT = "to => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')) }"


@pytest.fixture(scope="module")
def server():
    with servers.shared() as started:
        yield started


@pytest.fixture
def teacher(visitor, server):
    tab = visitor(None)
    tab.page.goto(server.teacher_link)
    return tab.settle()


def bar(tab):
    return tab.page.locator(".foot")


def question(tab):
    return tab.page.locator("h2.question")


def pick(tab, letter):
    tab.page.get_by_test_id("stRadio").get_by_text(re.compile(rf"^{letter}(\. |$)")).click()
    expect(bar(tab)).to_contain_text("Answer sent")
    return tab.settle()


def bars(tab):
    return tab.page.locator(".votes b")


def from_menu(teacher, name):
    teacher.page.locator("#answers").click()
    teacher.click(name)
    expect(teacher.page.get_by_role("button", name=name)).to_have_count(0)


def tallies(teacher, server):
    text = teacher.page.request.get(f"{server.url}/class/answers.csv").body().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def turn_to(tab, key, times):
    tab.page.locator(".canvas .dial").focus()
    for _ in range(times):
        tab.page.keyboard.press(key)
    tab.page.get_by_role("button", name=re.compile("my guess")).click()
    expect(bar(tab)).to_contain_text("Answer sent")


def test_the_secret_is_on_no_page_and_the_teacher_stays_teacher(teacher, visitor, server):
    secret = server.teacher_link.rpartition("=")[2]
    student, frames = visitor(None), []
    student.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(str(f))))
    student.open("/")
    teacher.page.reload()
    teacher.settle().page.locator("#join").click()
    expect(teacher.page.locator(".join")).to_have_text(server.url)
    expect(teacher.page.locator(".join img")).to_have_attribute("src", sharing.qr_svg(server.url))
    expect(bar(teacher)).to_contain_text("1 here")
    expect(bar(student)).to_contain_text("Following")

    assert frames
    for tab in (teacher, student):
        assert secret not in tab.page.url + tab.page.content() + tab.page.evaluate(
            "document.cookie"
        )
    assert secret not in "".join(frames)
    expect(bar(student)).not_to_contain_text("Answers")
    for path in ("/class/answers.csv", "/class/teacher", "/class/teacher?key=old%C3%A9"):
        assert student.page.request.get(server.url + path).status == 403


def test_a_class_answers_twice_and_sees_nothing_before_the_reveal(teacher, visitor, server):
    # Scores on two components are uncorrelated, so the answer is B, zero, on any data.
    teacher.open("/projection?sample=iris&scene=predict&present=1")
    ada, ben = visitor(**PHONE), visitor(**PHONE)
    expect(question(ada)).to_have_text(question(teacher).inner_text())
    assert "present" not in ada.page.url
    last = ada.page.get_by_test_id("stRadio").bounding_box()
    assert last["y"] + last["height"] < bar(ada).bounding_box()["y"]

    pick(pick(ada, "C"), "A")
    pick(ben, "B")
    second_tab = type(ben)(ben.page.context, server.url).open("/")
    expect(second_tab.page.get_by_role("radio", name=re.compile("^B"))).to_be_checked()
    pick(second_tab, "C").page.close()
    expect(bar(teacher)).to_contain_text("2 answered, 2 here")

    ada.open("/projection?sample=wine&scene=predict&present=1").shows("Follow the teacher")
    ada.page.keyboard.press("PageDown")
    for tab in (teacher, ada.settle(), ben):
        expect(tab.page.locator(".votes, .verdict.good, .choices .right")).to_have_count(0)
    ada.open("/projection?sample=iris&scene=predict")
    expect(ada.page.get_by_role("radio", name=re.compile("^A"))).to_be_checked()

    from_menu(teacher, "Ask again")
    for student in (ada, ben):
        pick(student.shows("asking again"), "B")
    expect(bar(teacher)).to_contain_text("2 answered")
    teacher.page.keyboard.press("PageDown")
    for tab in (teacher, ada):
        expect(bars(tab)).to_have_text(["1", "0", "0", "2", "1", "0"])
    expect(ada.shows("That is right").page.get_by_role("radio")).to_have_count(0)
    teacher.page.reload()
    expect(bars(teacher)).to_have_count(6)

    rows = [row for row in tallies(teacher, server) if row["step"].endswith("Projection")]
    assert [(row["round"], row["correct"], row["students"]) for row in rows] == [
        *[("1", "no", "1"), ("1", "yes", "0"), ("1", "no", "1")],
        *[("2", "no", "0"), ("2", "yes", "2"), ("2", "no", "0")],
    ]

    teacher.open("/projection?sample=iris&scene=predict&scale=0")
    expect(bar(teacher)).to_contain_text("0 answered")
    teacher.open("/projection?sample=iris&scene=predict")
    expect(bars(teacher)).to_have_count(6)
    from_menu(teacher, "Clear this question")
    expect(bar(teacher)).to_contain_text("0 answered")
    expect(ada.page.get_by_role("radio", checked=False)).to_have_count(3)


def test_the_guesses_come_as_a_fan_and_then_pc1(teacher, visitor, server):
    teacher.open("/eigendecomposition?sample=ten-points&scene=best-line&present=1")
    ada, ben = visitor(**PHONE), visitor(**PHONE)
    turn_to(ada.shows("best guess"), "ArrowUp", 30)
    expect(ada.page.get_by_role("button", name="Reveal")).to_have_count(0)
    expect(bar(teacher)).to_contain_text("1 answered")
    fan, pc1 = teacher.page.locator("path.guess"), re.compile("PC1, at")
    expect(fan).to_have_count(0)

    teacher.click("Show guesses")
    expect(fan).to_have_count(1)
    x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", fan.get_attribute("d")))
    assert math.degrees(math.atan2(y1 - y2, x2 - x1)) == pytest.approx(30, abs=0.5)
    turn_to(ben, "ArrowDown", 10)
    expect(fan).to_have_count(2)
    for tab in (teacher, ada):
        expect(tab.readout).not_to_contain_text(pc1)

    teacher.page.keyboard.press("PageDown")
    for tab in (teacher, ada):
        expect(tab.readout).to_contain_text(pc1)
    guessed = [row["answer"] for row in tallies(teacher, server) if "°" in row["answer"]]
    assert guessed == ["30°", "170°"]


def test_a_student_wanders_off_and_comes_back_with_their_own_file(teacher, visitor):
    teacher.open("/covariance?sample=wine&scene=matrix")
    student = visitor()
    expect(student.page).to_have_url(re.compile("covariance.*wine.*matrix"))
    student.upload(b"a,b\n1,2\n2,1\n3,4\n4,3\n5,5\n")
    teacher.open("/projection?sample=iris&scene=scores")
    expect(bar(teacher)).to_contain_text("1 here")
    assert "sample=upload" in student.page.url

    student.click("Follow the teacher")
    expect(question(student)).to_have_text(question(teacher).inner_text())
    teacher.onward()
    expect(question(student)).to_have_text(question(teacher).inner_text())
    student.settle().page.get_by_role("combobox", name="Data").select_option("Your file: mine.csv")
    student.shows("5 rows")


def test_the_class_answers_about_a_private_file_without_getting_any_of_it(teacher, visitor, server):
    student, frames = visitor(None, **PHONE), []
    student.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(str(f))))
    student.open("/")
    rows = [[918273 + row * 7 % 5, 564738 + row] for row in range(8)]
    teacher.upload(as_csv(["salary", "debt"], rows), "=confidential.csv")
    student.shows("stays on their computer")

    teacher.open("/projection?sample=upload&scene=predict").shows("confidential")
    pick(student.shows("question on the projector"), "B")
    teacher.click("Reveal")
    expect(bars(student)).to_have_text(["0", "1", "0"])
    teacher.open("/eigendecomposition?sample=upload&scene=best-line")
    turn_to(student.shows("no points here"), "ArrowUp", 5)
    expect(bar(teacher)).to_contain_text("1 answered")

    assert not re.search("salary|debt|confidential|91827|56473", "".join(frames))
    data = {row["data"] for row in tallies(teacher, server) if "confidential" in row["data"]}
    assert {text[:2] for text in data} == {"'="}


def test_every_question_fits_its_slide_with_two_rounds_of_bars(teacher, visitor):
    student = visitor(**PHONE)
    for step in STEPS:
        teacher.page.evaluate(VISIT, f"/{step}?sample=usarrests&scene=predict&present=1")
        teacher.shows(f"{STEPS.index(step) + 1} · ").settle()
        expect(question(student)).to_have_text(question(teacher).inner_text())
        pick(student.settle(), "A")
        from_menu(teacher, "Ask again")
        pick(student.shows("asking again"), "B")
        for revealing in (False, True):
            if revealing:
                expect(bars(teacher.click("Reveal")).first).to_be_visible()
            spill = "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
            for box in (teacher.settle().page.locator(".stMain"), bar(teacher)):
                assert max(box.evaluate(spill)) <= 1, (step, revealing)


def test_following_waits_for_a_student_who_is_typing_and_keeps_the_text(teacher, visitor):
    teacher.open("/interpretation?sample=iris&scene=take-home")
    student = visitor()
    notes = student.page.locator(".st-key-notes textarea")
    notes.press_sequentially("Petals")
    teacher.page.get_by_role("link", name="The biplot").click()
    expect(teacher.page).to_have_url(re.compile("biplot"))
    notes.press_sequentially(" matter most", delay=100)
    notes.blur()
    expect(student.page).to_have_url(re.compile("biplot"))
    teacher.page.get_by_role("link", name="Take it home").click()
    expect(notes).to_have_value("Petals matter most")
