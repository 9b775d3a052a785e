"""What happens once when the server starts, and its two routes beside Streamlit's own."""

import asyncio
import gc
import importlib
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette import status
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from streamlit import cli_util
from streamlit.web.server.server_util import get_url

from .. import assets
from ..scenes import playground

LARGEST_MOVE = 20_000
"""Bytes; the most points that a board holds take a fifth of that."""


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    loop = asyncio.get_running_loop()
    # The first visitor's browser is still loading while pandas and the lesson are imported.
    loop.run_in_executor(None, _warm_up)
    if not st.get_option("server.headless"):
        loop.call_later(0.1, cli_util.open_browser, get_url(st.get_option("browser.serverAddress")))
    yield


def _warm_up() -> None:
    importlib.import_module("..page", __package__)
    assets.gzipped_plotly()
    gc.freeze()  # or each full collection stalls everyone while it goes through the libraries


def routes() -> list[BaseRoute]:
    return [
        Route(_under_base(assets.PLOTLY_PATH), _send_plotly),
        WebSocketRoute(_under_base(playground.MOVE_PATH), _answer_moves),
    ]


def _under_base(path: str) -> str:
    return "/" + "/".join(filter(None, [st.get_option("server.baseUrlPath").strip("/"), path]))


def _send_plotly(_: Request) -> Response:
    headers = {"Content-Encoding": "gzip", "Cache-Control": "public, max-age=31536000, immutable"}
    return Response(assets.gzipped_plotly(), headers=headers, media_type="text/javascript")


async def _answer_moves(socket: WebSocket) -> None:
    """The playground's pictures during one drag. It keeps nothing, and knows no visitor.

    A rerun for each move would have Streamlit's front end redraw the page seven times, which halves
    the updates a second.
    """
    await socket.accept()
    try:
        while len(move := await socket.receive_text()) <= LARGEST_MOVE:
            await socket.send_text(playground.answer(json.loads(move)).json)
        await socket.close(status.WS_1009_MESSAGE_TOO_BIG)
    except WebSocketDisconnect:
        return
    except (ArithmeticError, LookupError, TypeError, ValueError):
        await socket.close(status.WS_1003_UNSUPPORTED_DATA)
