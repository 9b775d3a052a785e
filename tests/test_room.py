"""The room's rules, and its socket on a shared app that only this computer reaches."""

import asyncio
import json

import pytest
from starlette.websockets import WebSocket
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests import servers
from ui.lesson.outline import Place
from ui.model.settings import Settings
from ui.serving import classes
from ui.visit import sharing
from ui.visit.room import Lead, Phase, Poll, Room


def asking(room):
    poll = Poll(choices=2, right=1)
    room.go(Lead(Place("projection", "predict"), Settings("iris"), "subject", False, poll))
    return poll


def test_an_answer_that_arrives_late_is_not_counted():
    room = Room(8501)
    poll = asking(room)
    room.answer(poll, 1, "ada", 0)
    room.ask_again(poll)
    room.answer(poll, 1, "ben", 0)  # meant for the first round
    room.answer(poll, 2, "cem", 1)
    room.answer(poll, 2, "", 1)  # from a browser that cannot be told from another
    room.show(poll, Phase.REVEALED)
    room.answer(poll, 2, "cem", 0)  # after the reveal
    room.show(poll, Phase.CLOSING)
    asking(room)
    room.answer(poll, 2, "dee", 1)  # after the teacher has moved on
    assert poll.tallies() == [[1, 0], [0, 1]]


def test_asking_again_before_anyone_has_answered_adds_no_round():
    room = Room(8501)
    poll = asking(room)
    room.ask_again(poll)
    assert poll.tallies() == [[0, 0]]


def test_the_link_of_an_earlier_start_leads_nothing():
    earlier, room = Room(8501), Room(8501)
    assert room.identify({room.teacher_cookie: room.secret})[1] == "teacher"
    assert room.identify({room.teacher_cookie: earlier.secret})[1] == "former teacher"


def test_the_socket_tells_only_the_apps_own_pages_and_listens_to_nobody():
    with servers.shared() as server:
        url = server.url.replace("http", "ws") + "/class/news"
        with pytest.raises(InvalidStatus):
            connect(url, origin="http://elsewhere.invalid", proxy=None)
        with connect(url, origin=server.url, proxy=None) as socket:
            assert json.loads(socket.recv(30)) == {"turn": 0}
            socket.send('{"reveal": true}')
            with pytest.raises(ConnectionClosed):
                socket.recv(30)


def test_the_students_are_released_once_the_leading_page_has_gone(monkeypatch):
    room = Room(8501)
    asking(room)
    room.hand_to("projector")
    monkeypatch.setattr(classes, "AWAY_SECONDS", 0)
    monkeypatch.setattr(sharing, "room", lambda: room)
    (route,) = (route for route in classes.routes() if route.path == sharing.NEWS_PATH)

    async def open_and_close(cookie, seat):
        headers = {b"host": b"class", b"origin": b"http://class", b"cookie": cookie.encode()}
        events = asyncio.Queue()
        for kind in ("connect", "disconnect"):
            events.put_nowait({"type": f"websocket.{kind}"})
        scope = {
            "type": "websocket",
            "headers": list(headers.items()),
            "query_string": b"seat=" + seat,
        }
        await route.endpoint(WebSocket(scope, events.get, asyncio.Queue().put))
        await asyncio.sleep(0.01)

    asyncio.run(open_and_close(f"{room.browser_cookie}=ada", b"projector"))
    asyncio.run(open_and_close(f"{room.teacher_cookie}={room.secret}", b"second tab"))
    assert room.lead
    asyncio.run(open_and_close(f"{room.teacher_cookie}={room.secret}", b"projector"))
    assert room.lead is None
