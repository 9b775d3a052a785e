"""The scripts that a page loads, each packed once for all visitors."""

import asyncio
import gzip
from collections.abc import Callable

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .. import assets

FOR_GOOD = "public, max-age=31536000, immutable"
SCRIPTS: dict[str, Callable[[], bytes]] = {"page.js": assets.page, "plotly.js": assets.plotly}


def ours(request: Request) -> Response:
    """A page that was opened before an upgrade asks for an old edition, and gets the new one."""
    content = SCRIPTS.get(request.path_params["name"])
    if content is None:
        return Response(status_code=404)
    return Response(content(), headers={"Cache-Control": FOR_GOOD}, media_type="text/javascript")


class Packed:
    """Answers as `app` does, but packed. Streamlit would send its scripts as they are.

    A file is known by its last name, so that no run of made-up addresses can fill the memory.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._kept: dict[str, Response] = {}
        self._turns: dict[str, asyncio.Lock] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked, name = Headers(scope=scope), scope["path"].rpartition("/")[2]
        if scope["method"] != "GET" or "gzip" not in asked.get("Accept-Encoding", ""):
            await self._app(scope, receive, send)
            return
        # A class that arrives at once waits for the same work.
        async with self._turns.setdefault(name, asyncio.Lock()):
            response = self._kept.get(name) or await self._fetch(scope, receive)
            if "javascript" in response.headers.get("Content-Type", ""):
                self._kept[name] = response
        if name not in self._kept:
            self._turns.pop(name, None)
        await Response(response.body, response.status_code, response.headers)(scope, receive, send)

    async def _fetch(self, scope: Scope, receive: Receive) -> Response:
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        host = [header for header in scope["headers"] if header[0] == b"host"]
        await self._app({**scope, "headers": host, "extensions": {}}, receive, collect)
        start, plain = messages[0], b"".join(message.get("body", b"") for message in messages)
        headers = MutableHeaders(raw=list(start["headers"]))
        del headers["Content-Length"], headers["Accept-Ranges"], headers["Set-Cookie"]
        headers.update({"Content-Encoding": "gzip", "Vary": "Accept-Encoding"})
        return Response(await run_in_threadpool(gzip.compress, plain, 4), start["status"], headers)
