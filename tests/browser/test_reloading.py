"""No lost work: a reload, a lost connection, a restart of the server, and a full one."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests import servers
from tests.support import ROOT, TABLE_B, correlated, numbers_csv, text_of

HANDING_IN = "interpretation/take-home"
RECORD_STATUS = """window.statuses = new Set();
    new MutationObserver(() => statuses.add(document.querySelector('.status')?.textContent ?? ''))
      .observe(document, {subtree: true, childList: true})"""


def notes(tab):
    return tab.page.get_by_role("textbox", name="Your notes")


def reload(tab):
    tab.page.reload()
    return tab.settle()


@pytest.fixture
def own_server():
    """Starts a server, each time on the same port."""
    port = servers.free_port()
    options = [f"--server.port={port}", "--server.headless=true", "--logger.level=error"]
    command = [sys.executable, "-m", "streamlit", "run", "app.py", *options]
    return lambda: servers.running(command, port, ROOT)


def visit(visitor, server, path):
    tab = visitor(None)
    tab.url = server.url
    return tab.open(path)


def test_a_reload_keeps_the_upload_its_choices_and_text_still_being_typed(visitor):
    tab = visitor().upload(numbers_csv(correlated(9, 3) + 20)).jump("standardization/shapes")
    tab.click("All columns").shows("3 as log₁₀").go("6 · Interpretation").jump(HANDING_IN)
    notes(tab).press_sequentially("PC1 is size")
    tab.page.add_init_script(RECORD_STATUS)
    reload(tab).shows("mine.csv · 9 rows, 3 features (3 as log₁₀)")
    expect(notes(tab)).to_have_value("PC1 is size")
    assert all("mine.csv" in status for status in tab.page.evaluate("[...statuses]") if status)
    expect(tab.go("6 · Interpretation").page.locator("a.done", has_text="How many?")).to_have_count(
        1
    )


def test_a_reload_keeps_the_playgrounds_points(visitor):
    tab = visitor("/playground")
    points = tab.page.locator(".canvas .point")
    expect(points.first).to_be_visible()
    before, saved = points.count(), tab.readout.text_content()
    points.first.press("Delete")
    expect(tab.readout).not_to_have_text(saved)
    reload(tab.settle())
    expect(points).to_have_count(before - 1)


def test_a_reload_keeps_the_homework_where_it_was(visitor):
    tab = visitor("/practice?problem=17").click("Hint").shows("Hint.")
    reload(tab).shows("Hint.")


def test_forget_my_data_ends_it_at_once(visitor):
    tab = visitor().upload(TABLE_B).jump(HANDING_IN)
    notes(tab).fill("a private thought")
    link = tab.page.url.removeprefix(tab.url)
    tab.page.once("dialog", lambda question: question.dismiss())
    tab.click("Forget my data").settle()
    expect(notes(tab)).to_have_value("a private thought")
    tab.page.once("dialog", lambda question: question.accept())
    tab.click("Forget my data").shows("have been removed").settle()
    tab.page.wait_for_function("!JSON.stringify(sessionStorage).includes('private thought')")
    tab.open(link)
    expect(notes(tab)).to_have_value("")
    assert "mine.csv" not in tab.page.content()


def test_leaving_asks_first_until_a_new_lectures_link_has_been_copied(visitor):
    tab, asked = visitor("/teach").jump("covariance/matrix"), []
    tab.page.on("dialog", lambda question: (asked.append(question.type), question.accept()))
    tab.click("Add to my lecture").shows("Added as scene 1").settle()
    reload(tab).jump("teach/lectures").click("Copy the link")
    reload(tab)
    assert asked == ["beforeunload"]


def test_typed_text_outlasts_a_restart_and_the_open_page_recovers(visitor, own_server):
    with own_server() as server:
        tab = visit(visitor, server, "/").upload(TABLE_B).jump(HANDING_IN)
        tab.page.get_by_role("textbox", name="Your name").fill("Ana Lópes")
        notes(tab).click()
        tab.page.wait_for_function("JSON.parse(sessionStorage['pca-steps.saved']).work.name")
        notes(tab).press_sequentially("not yet committed")
    with own_server():
        expect(tab.page.locator(".notice")).to_contain_text("server was restarted", timeout=90_000)
        expect(notes(tab.settle())).to_have_value("not yet committed")
        expect(tab.page.get_by_role("button", name="Download the report")).to_be_disabled()
        tab.upload(TABLE_B).jump(HANDING_IN)
        report = text_of(tab.download("Download the report").decode())
    assert "PCA of mine.csv" in report
    assert "Ana Lópes" in report
    assert "not yet committed" in report


def test_a_restart_while_a_file_waits_to_be_read_says_so(visitor, own_server):
    with own_server() as server:
        tab, cut = visitor(None), []

        def relay(socket):
            server_side = socket.connect_to_server()
            socket.on_message(lambda message: cut or server_side.send(message))

        tab.page.route_web_socket("**/stream", relay)
        tab.url = server.url
        cut.append(tab.open("/"))  # the file arrives, but the run that would read it does not
        file = {"name": "mine.csv", "mimeType": "text/csv", "buffer": TABLE_B}
        tab.page.locator("input[type=file]").set_input_files(file)
        expect(tab.page.locator("#toast")).to_contain_text("being read")
    cut.clear()
    with own_server():
        expect(tab.page.locator(".notice")).to_contain_text("server was restarted", timeout=90_000)
        expect(tab.page.locator("#toast")).to_be_empty()


def test_typing_tells_the_server_that_the_visitor_is_there(visitor):
    tab = visitor().jump(HANDING_IN)
    with tab.page.expect_response("**/tab/typing*") as told:
        notes(tab).press_sequentially("Still here")
    assert told.value.ok


def test_leaving_asks_first_only_while_typed_work_has_not_been_downloaded(visitor):
    tab, asked = visitor().jump(HANDING_IN), []
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    notes(tab).click()
    reload(tab)
    assert asked == []
    notes(tab).click()
    notes(tab).press_sequentially("PC1 is size")
    reload(tab)
    assert asked == ["beforeunload"]
    tab.download("Download the report")
    reload(tab)
    assert asked == ["beforeunload"]


def test_a_dropped_connection_keeps_the_upload(visitor):
    tab, sockets = visitor(None), []

    def relay(socket):
        sockets.append((socket, socket.connect_to_server()))

    tab.page.route_web_socket("**/stream", relay)
    tab.open("/").upload(TABLE_B).jump("covariance/variance")
    for end in reversed(sockets[0]):
        end.close()
    tab.page.locator("#next").click()  # while there is no connection
    while len(sockets) < 2:
        tab.page.wait_for_timeout(100)
    expect(tab.page).to_have_url(re.compile("scene=rectangles"))
    tab.shows("mine.csv · 5 rows")


def test_an_unused_upload_expires_on_an_idle_server(visitor, own_server, monkeypatch):
    monkeypatch.setenv("PCA_STEPS_KEEP_HOURS", "0.001")
    with own_server() as server:
        tab = visit(visitor, server, "/").upload(TABLE_B)
        tab.page.wait_for_timeout(15_000)  # 3.6 s, and then the sweep, which comes every 5 s
        tab.onward()
        tab.shows("Your file is no longer here")


def test_a_full_server_refuses_an_upload_and_keeps_the_others(visitor, own_server, monkeypatch):
    """The budget has room to work on one table of 2 MB, but not to hold a second beside it."""
    monkeypatch.setenv("PCA_STEPS_MEMORY_MB", "20")
    content = numbers_csv(correlated(25_000, 10))
    with own_server() as server:
        first = visit(visitor, server, "/").upload(content)
        visit(visitor, server, "/").upload(content, "late.csv").shows("memory for uploads is full")
        reload(first).shows("mine.csv · 25,000 rows")
