"""The room's routes: the teacher's link, the tallies, and the socket that tells pages of news."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial

from starlette import status
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..visit import sharing
from ..visit.room import Listener, Room
from ..writing import catalogues
from ..writing.language import _
from .sockets import accept_from_own_page

COOKIE_SECONDS = 7 * 24 * 3600
PAUSE_SECONDS = 0.15
"""Between two messages to one page, so that a burst of answers or clicks makes few of them."""
AWAY_SECONDS = 60
"""After this long without the leading page, the students are on their own again."""
NOT_KEPT = {"Cache-Control": "no-store"}


def routes() -> list[BaseRoute]:
    room = sharing.room()
    if room is None:
        return []
    return [
        Route(sharing.TEACHER_PATH, partial(_admit_teacher, room)),
        Route(sharing.STUDENT_PATH, partial(_admit_student, room)),
        Route(sharing.TALLIES_PATH, partial(_send_tallies, room)),
        WebSocketRoute(sharing.NEWS_PATH, partial(_send_news, room)),
    ]


def middleware() -> list[Middleware]:
    room = sharing.room()
    return [Middleware(_marking_browsers, room)] if room else []


def _cookie(name: str, value: str) -> str:
    return f"{name}={value}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"


def _marking_browsers(app: ASGIApp, room: Room) -> ASGIApp:
    """A browser's first request gets a random cookie, by which it later has one answer."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                mark = _cookie(room.browser_cookie, secrets.token_hex(16))
                MutableHeaders(scope=message).append("Set-Cookie", mark)
            await send(message)

        new = scope["type"] == "http" and room.browser_cookie not in HTTPConnection(scope).cookies
        await app(scope, receive, send_marked if new else send)

    return serve


def _admit_teacher(room: Room, request: Request) -> Response:
    """Moves the secret into a cookie before any page is drawn, as that page is on a projector."""
    if not room.is_secret(request.query_params.get("key", "")):
        return _refusal(request)
    cookie = _cookie(room.teacher_cookie, room.secret)
    return RedirectResponse("/", status.HTTP_303_SEE_OTHER, NOT_KEPT | {"Set-Cookie": cookie})


def _admit_student(room: Room, request: Request) -> Response:
    """For a browser that a teacher used before a restart."""
    response = RedirectResponse("/", status.HTTP_303_SEE_OTHER, NOT_KEPT)
    if room.identify(request.cookies)[1] == "former teacher":
        response.delete_cookie(room.teacher_cookie)
    return response


def _send_tallies(room: Room, request: Request) -> Response:
    from ..exports import tallies  # it brings pandas, which the server starts without

    if room.identify(request.cookies)[1] != "teacher":
        return _refusal(request)
    headers = NOT_KEPT | {"Content-Disposition": 'attachment; filename="class-answers.csv"'}
    classes = [list(polls.values()) for polls in list(room.classes)]
    return Response(tallies.csv(classes), headers=headers, media_type="text/csv")


def _refusal(request: Request) -> Response:
    with catalogues.speaking(catalogues.preferred(request.headers.get("Accept-Language", ""))):
        why = _(
            "This needs the teacher's link. It is new each time pca-steps starts, and is printed "
            "in the window where it was started."
        )
    return PlainTextResponse(why, status.HTTP_403_FORBIDDEN, NOT_KEPT)


async def _send_news(room: Room, socket: WebSocket) -> None:
    """Tells one page of each change. A page has nothing to say here, so any message ends it."""
    if not await accept_from_own_page(socket):
        return
    loop, changed = asyncio.get_running_loop(), asyncio.Event()
    wake = partial(loop.call_soon_threadsafe, changed.set)
    listener = Listener(*room.identify(socket.cookies), socket.query_params.get("seat", ""), wake)

    async def tell() -> None:
        with suppress(WebSocketDisconnect):
            while True:
                changed.clear()
                await socket.send_json(_news(room, listener.role == "teacher"))
                await asyncio.sleep(PAUSE_SECONDS)
                await changed.wait()

    room.join(listener)
    telling = asyncio.create_task(tell())
    try:
        if (await socket.receive())["type"] == "websocket.receive":
            await socket.close(status.WS_1003_UNSUPPORTED_DATA)
    finally:
        telling.cancel()
        room.leave(listener)
        if room.leads(listener):
            loop.call_later(AWAY_SECONDS, _release_students, room, room.departures)


def _news(room: Room, teaching: bool) -> dict[str, int]:
    lead = room.lead
    if not teaching:
        return {"turn": room.turn}
    answered = len(lead.poll.answers) if lead and lead.poll else 0
    return {
        "turn": room.turn,
        "here": room.students,
        "answered": answered,
        "received": room.received,
    }


def _release_students(room: Room, departure: int) -> None:
    if departure == room.departures and room.vacant:
        room.go(None)
