"""What happens once when the server starts, and its one route beside Streamlit's own."""

import asyncio
import gc
import importlib
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import streamlit as st
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route
from streamlit import cli_util
from streamlit.web.server.server_util import get_url

from . import patches
from .scenes import playground

LARGEST_MOVE = 20_000
"""Bytes; the most points that a board holds take a fifth of that."""


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    patches.apply()
    loop = asyncio.get_running_loop()
    # The first visitor's browser is still loading while pandas and the lesson are imported.
    loop.run_in_executor(None, _warm_up)
    if not st.get_option("server.headless"):
        loop.call_later(0.1, cli_util.open_browser, get_url(st.get_option("browser.serverAddress")))
    yield


def _warm_up() -> None:
    importlib.import_module(f"{__package__}.page")
    gc.freeze()  # or each full collection stalls everyone while it goes through the libraries


def routes() -> list[Route]:
    parts = (st.get_option("server.baseUrlPath").strip("/"), playground.MOVE_PATH)
    return [Route("/" + "/".join(filter(None, parts)), _answer_move, methods=["POST"])]


async def _answer_move(request: Request) -> Response:
    """The playground's picture in mid-drag. It keeps nothing, and knows nothing of any visitor.

    A rerun for each move would have Streamlit's front end redraw the page seven times, which halves
    the updates a second.
    """
    body = b""
    try:
        async for chunk in request.stream():
            if len(body := body + chunk) > LARGEST_MOVE:
                return Response(status_code=413)
        return Response(playground.answer(json.loads(body)).json, media_type="application/json")
    except (ClientDisconnect, ArithmeticError, LookupError, TypeError, ValueError):
        return Response(status_code=400)
