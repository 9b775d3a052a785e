"""A tab that is closed, one that only sleeps, and one whose file has to make room."""

import asyncio

import pytest
from starlette.requests import Request

from tests.support import TABLE_B
from ui.serving import transfers
from ui.visit import tabs

MINUTE = 60


def tell_server(visit, what, query=""):
    """What `identity.js` sends beside the websocket."""
    headers = [(b"x-tab", visit.secret.encode()), (b"content-length", b"2")]
    scope = {"type": "http", "method": "POST", "headers": headers, "query_string": query.encode()}
    asyncio.run(transfers.answer(Request(scope | {"path_params": {"what": what}})))


def wait(visit, seconds):
    visit.tab.used -= seconds
    if visit.tab.closed:
        visit.tab.closed -= seconds


@pytest.mark.parametrize("swept", [True, False])
def test_a_tab_that_is_reopened_after_ten_minutes_has_no_upload(app, swept):
    visit = app().upload(TABLE_B)
    tell_server(visit, "closing", f"load={visit.load}")
    wait(visit, 11 * MINUTE)
    if swept:
        tabs.sweep()
        assert visit.visitor.upload is None
    text = visit.open("raw_data", sample="upload").text
    assert "its tab was closed" in text
    assert "mine.csv" not in visit.markup


def test_a_tab_that_sleeps_or_is_reloaded_keeps_its_upload(app):
    visit = app().upload(TABLE_B)
    earlier = visit.load
    tell_server(visit, "closing", f"load={earlier}")
    visit.open("raw_data", sample="upload")
    tell_server(visit, "closing", f"load={earlier}")  # the old page's last word may come late
    wait(visit, 600 * MINUTE)
    tabs.sweep()
    assert "mine.csv" in visit.act("wake").text


def test_typing_is_activity_and_a_lost_connection_is_no_closing(app):
    visit = app().upload(TABLE_B)
    wait(visit, 9 * MINUTE)
    assert not visit.tab.dispensable
    wait(visit, 2 * MINUTE)
    assert visit.tab.dispensable
    tell_server(visit, "typing")
    assert not visit.tab.dispensable


def test_a_lost_file_costs_no_typed_text_and_no_download_is_of_the_sample_in_its_place(app):
    visit = app().upload(TABLE_B).go("interpretation", "take-home")
    visit.tab.evict(tabs.CLOSED)
    visit.choose("notes", "PC1 is size")
    assert visit.visitor.work.notes == "PC1 is size"

    visit.go("covariance", "variance").go("interpretation", "take-home")
    assert "no longer here" in visit.text
    assert not visit.tab.offers
    assert "no longer here" not in visit.press("Go on with “Twelve foods”").text
    assert visit.tab.offers
