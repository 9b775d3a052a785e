"""From a teacher's questions, through a link, to a student's report."""

import re

from playwright.sync_api import expect

from tests.published import class_list, everything

OWN = "Is **x** <b>&</b> 100% fine?"


def test_a_teachers_questions_come_back_answered(visitor):
    teacher = visitor("/teach?sample=penguins&scene=assignment")
    box = teacher.page.get_by_label("One question on each line")
    box.fill(OWN)
    link = teacher.page.locator(".copyable input")
    expect(link).to_have_css("pointer-events", "none")  # it lacks what is being typed
    teacher.click("Add six questions that suit any data")
    expect(link).to_have_value(re.compile(r"fitted\+worst"))
    assert b"Palmer penguins" in teacher.download("Download the lesson")

    student = visitor(link.input_value().removeprefix(teacher.url))
    student.shows("Palmer penguins")
    query = student.page.url.partition("?")[2].replace("scene=why", "scene=take-home")
    student.open(f"/interpretation?{query}").shows(f"1. {OWN}").shows("7. Which row is fitted")
    student.page.get_by_label("Your name").fill("Ada")
    student.page.get_by_label("Your answer to question 1").fill("Yes.")
    student.page.get_by_label("Your answer to question 7").press_sequentially("The last word")
    page = student.download("Download the report").decode()  # straight from typing
    assert page.index("<b>Ada</b>") < page.index(">Yes.<") < page.index(">The last word<")


def test_a_lesson_on_a_class_list_has_names_only_for_the_table_they_were_asked_for(visitor):
    teacher = visitor("/teach?scene=assignment").upload(class_list())

    def names_in_the_lesson():
        return "Qx_pupil" in everything(teacher.download("Download the lesson").decode())

    teacher.shows("numbers and no names")
    assert not names_in_the_lesson()
    teacher.page.get_by_text("Show the names of rows and groups").click()
    teacher.shows("Each row has its name")
    assert names_in_the_lesson()
    teacher.upload(class_list(30), "other.csv")
    assert not names_in_the_lesson()
    teacher.open("/interpretation?sample=upload&scene=take-home").shows("their names from name")


def test_on_a_slow_network_no_typed_answer_is_lost(visitor):
    tab, held, slow = visitor(None), [], []

    def relay(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda sent: held.append((server, sent)) if slow else server.send(sent))

    tab.page.route_web_socket(re.compile("_stcore/stream"), relay)
    tab.open("/interpretation?sample=iris&scene=take-home&ask=Why%3F%0AHow%3F")
    first, second = (tab.page.get_by_label(f"Your answer to question {at}") for at in (1, 2))
    slow.append(True)
    tab.page.get_by_label("Your name").fill("Ada")
    first.fill("Yes.")
    second.fill("No.")
    tab.page.wait_for_timeout(300)
    server, the_name = held[0]
    server.send(the_name)  # its answer comes while the first text is still on its way
    tab.page.wait_for_function("JSON.parse(sessionStorage['pca-steps.saved']).work.name")
    tab.settle()
    expect(first).to_have_value("Yes.", timeout=1000)
    assert re.search("Ada.*>Yes.<.*>No.<", tab.download("Download the report").decode(), re.S)
