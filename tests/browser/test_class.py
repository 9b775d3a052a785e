"""A teacher and several students, each in a browser of their own, in one shared app."""

import csv
import io
import math
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.browser.conftest import Tab
from tests.support import csv as as_csv
from ui.lesson import outline
from ui.visit import lectures, sharing

PHONE = {"size": (390, 664), "is_mobile": True, "has_touch": True}
# Scores on two components are uncorrelated, so the answer is B, zero, on any data.
QUIZ = "projection?sample=iris&scene=predict"
LINE = "?sample=ten-points&scene=guess"
LECTURE = f"/?lecture={lectures.packed(['?sample=iris&scene=cloud', LINE, QUIZ])}&present=1"


@pytest.fixture(scope="module")
def server():
    with servers.shared() as started:
        yield started


@pytest.fixture
def teacher(visitor, server):
    tab = visitor(None)
    tab.page.goto(server.teacher_link)
    expect(bar(tab)).to_contain_text("You lead")
    return tab.settle()


def bar(tab):
    return tab.page.locator("#foot")


def question(tab):
    return tab.page.locator("h2.question")


def bars(tab):
    return tab.page.locator(".votes b")


def press(teacher, then):
    """One calm press of the clicker, after which Next reads `then`."""
    forward = teacher.page.locator("#next")
    expect(forward).not_to_have_attribute("aria-disabled", "true")
    teacher.page.keyboard.press("PageDown")
    expect(forward).to_have_text(re.compile(then))


def pick(tab, letter):
    choice = tab.page.locator(".choices").get_by_role("button", name=re.compile(rf"^{letter}\b"))
    choice.click()
    expect(choice).to_have_attribute("aria-pressed", "true")
    return tab.settle()


def turn_to(tab, degrees):
    send = tab.page.get_by_role("button", name="Send my guess")
    expect(send).to_be_visible()
    tab.page.locator(".canvas .dial").focus()
    for _ in range(abs(degrees)):
        tab.page.keyboard.press("ArrowUp" if degrees > 0 else "ArrowDown")
    send.click()
    expect(bar(tab)).to_contain_text("Answer sent")


def from_menu(teacher, name):
    teacher.page.locator("#answers").click()
    teacher.click(name).settle()


def tallies(teacher, server):
    text = teacher.page.request.get(f"{server.url}/class/answers.csv").body().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def test_a_teaching_day(teacher, visitor, server):
    teacher.open(LECTURE)  # the rehearsal
    for then in ("Show guesses", "Reveal", "Next", "last answers", "Reveal", "Next"):
        press(teacher, then)

    ada, ben = visitor(**PHONE), visitor(**PHONE)
    teacher.open(LECTURE).page.locator("#next").dblclick()
    turn_to(ada, 30)
    expect(ada.page.locator("#next, .outline")).to_have_count(0)
    ada.page.reload()
    expect(ada.readout).to_contain_text("at 30°")
    fan, answer = teacher.page.locator("path.guess"), re.compile("The best line")
    expect(fan).to_have_count(0)
    teacher.page.locator("#next").dblclick(delay=120)
    x1, y1, x2, y2 = map(float, re.findall(r"-?[\d.]+", fan.get_attribute("d")))
    assert math.degrees(math.atan2(y1 - y2, x2 - x1)) == pytest.approx(30, abs=0.5)

    second = Tab(teacher.page.context, server.url).open("/covariance")
    second.shows("nobody follows this one").page.close()
    turn_to(ben, -10)
    expect(fan).to_have_count(2)
    for tab in (teacher, ada):
        expect(tab.readout).not_to_contain_text(answer)
    press(teacher, "Next")
    expect(ada.readout).to_contain_text(answer)

    expect(teacher.page.locator("#next")).to_be_enabled()
    for _ in range(20):  # a key that is held down
        teacher.page.keyboard.down("PageDown")
        teacher.page.wait_for_timeout(80)
    teacher.page.keyboard.up("PageDown")
    pick(pick(ada, "C"), "A")
    pick(ben, "B")
    last = ada.page.locator(".choices").bounding_box()
    assert last["y"] + last["height"] < bar(ada).bounding_box()["y"]
    teacher.page.reload()
    expect(bar(teacher)).to_contain_text("2 answered, 2 here")
    from_menu(teacher, "Ask again")
    for student in (ada, ben):
        pick(student.shows("voting again"), "B")
    press(teacher, "Reveal")
    press(teacher, "Next")
    for tab in (teacher, ada):
        expect(bars(tab)).to_have_text(["1", "0", "1", "2", "0", "0"])

    teacher.open(LECTURE).shows("A new class has begun")
    press(teacher, "Show guesses")
    expect(bar(teacher)).to_contain_text("0 answered")
    turn_to(ben, 5)
    counted = [row for row in tallies(teacher, server) if row["students"] != "0"]
    lines = [(row["class"], row["answer"]) for row in counted if not row["correct"]]
    assert lines == [("1", "30°"), ("1", "170°"), ("2", "5°")]
    votes = [(row["round"], row["correct"], row["students"]) for row in counted if row["correct"]]
    assert votes == [("1", "no", "1"), ("1", "yes", "1"), ("2", "yes", "2")]


def test_students_get_neither_the_secret_nor_a_private_file(teacher, visitor, server):
    secret = server.teacher_link.rpartition("=")[2]
    student, frames = visitor(None, **PHONE), []
    student.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: frames.append(str(f))))
    student.open("/")
    teacher.page.locator("#join").click()
    expect(teacher.page.locator(".join img")).to_have_attribute("src", sharing.qr_svg(server.url))
    teacher.page.keyboard.press("Escape")
    rows = [[918273 + row * 7 % 5, 564738 + row * 3 % 7] for row in range(8)]
    teacher.upload(as_csv(["salary", "debt"], rows), "=confidential.csv")
    student.shows("stays on their computer")

    teacher.jump("projection/predict").shows("confidential")
    pick(student.shows("question on the projector"), "B")
    teacher.click("Call for last answers").click("Reveal")
    expect(bars(student)).to_have_text(["0", "1", "0"])
    teacher.jump("eigendecomposition/best-line")
    turn_to(student.shows("no points here"), 5)
    student.page.reload()
    expect(student.readout).to_contain_text("at 5°")

    assert frames
    assert not re.search(f"salary|debt|confidential|91827|56473|{secret}", "".join(frames))
    assert secret not in teacher.page.url + teacher.page.content()
    assert secret not in teacher.page.evaluate("document.cookie")
    for path in ("/class/answers.csv", "/class/teacher", "/class/teacher?key=old%C3%A9"):
        assert student.page.request.get(server.url + path).status == 403
    data = {row["data"] for row in tallies(teacher, server) if "confidential" in row["data"]}
    assert {text[:2] for text in data} == {"'="}


def test_every_question_fits_its_slide_with_two_rounds_of_bars(teacher, visitor):
    student = visitor(**PHONE)
    teacher.open("/?sample=usarrests&present=1")
    spill = "e => Math.max(e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight)"
    for step in outline.STEPS:
        teacher.jump(f"{step}/predict")
        expect(question(student)).to_have_text(question(teacher).inner_text())
        pick(student.settle(), "A")
        from_menu(teacher, "Ask again")
        pick(student.shows("voting again"), "B")
        for label in ("Call for last answers", "Reveal"):
            teacher.click(label).settle()
            for box in (teacher.page.locator(".stMain"), bar(teacher)):
                assert box.evaluate(spill) <= 1, (step, label)


def test_following_waits_for_a_student_who_is_typing_and_keeps_the_text(teacher, visitor):
    teacher.open("/interpretation?sample=iris&scene=take-home")
    student = visitor()
    notes = student.page.locator(".st-key-notes textarea")
    notes.press_sequentially("Petals")
    teacher.jump("interpretation/biplot")
    notes.press_sequentially(" matter most", delay=100)
    notes.blur()
    expect(student.page).to_have_url(re.compile("biplot"))
    teacher.jump("interpretation/take-home")
    expect(notes).to_have_value("Petals matter most")


def test_a_frame_on_another_site_offers_a_tab_in_which_the_vote_counts(teacher, browser, server):
    class CourseSite(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(f'<iframe src="{server.url}/" width=900 height=650></iframe>'.encode())

    teacher.open(f"/{QUIZ}&scale=0")
    with HTTPServer((servers.LOOPBACK, 0), CourseSite) as site, browser.new_context() as context:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        try:
            page = context.new_page()
            page.goto(f"http://localhost:{site.server_port}")  # to a browser, not 127.0.0.1's site
            with context.expect_page() as opened:
                page.frame_locator("iframe").get_by_role("link", name="Open in a new tab").click()
            opened.value.locator(".choices button").first.click()
            expect(bar(teacher)).to_contain_text("1 answered, 1 here")
        finally:
            site.shutdown()


def test_after_a_restart_the_teacher_is_told_and_can_lead_from_the_same_slide(browser):
    port = servers.free_port()
    with browser.new_context() as context, browser.new_context() as phones:
        with servers.shared(port=port) as first:
            teacher = Tab(context, first.url)
            teacher.page.goto(first.teacher_link)
            teacher.open(f"{LECTURE}&stop=3")
            phone = Tab(phones, first.url).open("/").shows("No answer yet")
        with servers.shared(port=port) as second:
            teacher.shows("restarted, so you no longer lead")
            opened = Tab(context, second.url)
            opened.page.goto(second.teacher_link)
            expect(bar(opened)).to_contain_text("You lead")
            teacher.page.reload()
            teacher.shows("earlier answers are gone").click("Lead from this page")
            expect(bar(teacher)).to_contain_text(re.compile("3 of 3.*You lead: 0 answered"))
            teacher.open("/covariance?sample=wine")
            phone.shows("How is the variance")
