"""What the server does beside Streamlit: its start, its clock and its own routes.

Imports of the lesson wait inside functions, so that the server listens, and the first browser
loads its scripts, while pandas is still being imported.
"""

import asyncio
import gc
import importlib
import pkgutil
import sys
import time
import webbrowser
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute, request_response
from starlette.types import ASGIApp, Receive, Scope, Send

from ..visit import allocator, sharing
from . import classes, library

SCRIPT = Path(__file__).with_name("each_run.py")
FIRST_PAGE, SWEEP_EVERY = 3, 5
"""Seconds. The first are left to the browser that opens at the start."""


def visit() -> None:
    """One run, for one visitor."""
    _load()
    from ..shell import frame

    frame.run()


@cache
def _load() -> None:
    # Collections find nothing in the libraries, and each full one would stall everyone.
    gc.disable()
    try:
        importlib.import_module("..shell.frame", __package__)
        importlib.import_module("..screens.data", __package__)
        importlib.import_module("..visit.visitor", __package__).Visitor(page="raw_data").settle()
        gc.freeze()
    finally:
        gc.enable()


def _the_rest() -> Iterator[Callable[[], object]]:
    """What only later pages need, so that the first click that leads there does not wait for it."""
    from pca_core import exercises

    from .. import screens
    from ..model import on_offer

    for screen in pkgutil.iter_modules(screens.__path__):
        yield partial(importlib.import_module, f"{screens.__name__}.{screen.name}")
    for sample in on_offer.titles():
        yield partial(on_offer.origin, sample)
    yield partial(exercises.problem, 1, varied=True)  # the first one plans the whole set


@cache
def _loading() -> asyncio.Future[None]:
    return asyncio.get_running_loop().run_in_executor(None, _load)


async def _module(name: str) -> ModuleType:
    await asyncio.shield(_loading())
    return importlib.import_module(name, __package__)


@asynccontextmanager
async def lifespan(_: st.App) -> AsyncIterator[None]:
    # A click gives up the interpreter dozens of times, and beside a busy thread waits this long
    # to get it back each time. Python's own interval is five times as long.
    sys.setswitchinterval(0.001)
    # With a hall of visitors a full collection takes 0.1 s, and would come every second or two.
    gc.set_threshold(2_000, 10, 100)
    allocator.set_up()
    _loading()
    if not st.get_option("server.headless"):
        host, port = st.get_option("browser.serverAddress"), st.get_option("server.port")
        address = sharing.teacher_link() or f"http://{host}:{port}{_base()}"
        asyncio.get_running_loop().call_later(0.1, webbrowser.open, address)
    chores = _load_after_the_first_page(), _sweep_by_the_clock()
    tasks = [asyncio.create_task(chore) for chore in chores]
    yield
    for task in tasks:
        task.cancel()


async def _load_after_the_first_page() -> None:
    await asyncio.shield(_loading())
    await asyncio.sleep(FIRST_PAGE)
    for load in _the_rest():
        started = time.monotonic()
        await asyncio.to_thread(load)
        await asyncio.sleep(time.monotonic() - started)  # for the visitors who had to wait


async def _sweep_by_the_clock() -> None:
    tabs, budget = await _module("..visit.tabs"), await _module("..visit.budget")
    while True:
        await asyncio.sleep(SWEEP_EVERY)
        await asyncio.to_thread(tabs.sweep)
        await asyncio.to_thread(budget.tidy)


def _base() -> str:
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def _answered_by(module: str) -> Callable[[Any], Any]:
    async def endpoint(connection: Any) -> Any:
        return await (await _module(module)).answer(connection)

    return endpoint


class _Front:
    """Our routes, ahead of Streamlit's. It is made at the start, once every setting is known."""

    def __init__(self, app: ASGIApp) -> None:
        self.streamlit, base = app, _base()
        routes = [
            *classes.routes(),
            Route(base + "/static/js/{name}", library.Packed(app)),
            Route(
                base + "/library/{edition}/{name}", library.Packed(request_response(library.ours))
            ),
            Route(base + "/tab/{what}", _answered_by(".transfers"), methods=["PUT", "POST"]),
            WebSocketRoute(base + "/playground/move", _answered_by(".dragging")),
            # Streamlit's own way to upload would go round the memory budget, and over the disk.
            Route(base + "/_stcore/upload_file/{rest:path}", Response(status_code=404)),
        ]
        self.router = Router(routes, redirect_slashes=False, default=app)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await (self.streamlit if scope["type"] == "lifespan" else self.router)(scope, receive, send)


def middleware() -> list[Middleware]:
    return [*classes.middleware(), Middleware(_Front)]
