"""What a tab sends and fetches beside its websocket: its file, signs of life, its downloads.

Each request names its tab in a header. So no address leads to anyone's data, and a page of another
site cannot make such a request at all.
"""

import asyncio
import gzip
import io
import json
from collections.abc import Callable
from pathlib import PurePath
from typing import Any
from urllib.parse import unquote

from starlette import status
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from datasets import DataError
from datasets.limits import check_bytes

from ..visit import budget, tabs
from ..visit.tabs import Tab
from ..visit.uploads import Upload
from ..writing.language import _, speaking

LARGEST_WORK = 2**20
"""Bytes."""
SILENCE = 60
"""Seconds, after which a stalled upload gives its memory back."""
TYPES = {".csv": "text/csv", ".html": "text/html", ".ipynb": "application/x-ipynb+json"}
ZIPS = (".pca", ".xlsx")
"""Packing these again would take as long as making them, and gain nothing."""


async def answer(request: Request) -> Response:
    secret = request.headers.get("X-Tab", "")
    handle = HANDLERS.get((request.method, request.path_params["what"]))
    if handle is None or not tabs.SECRET.fullmatch(secret):
        return Response(status_code=status.HTTP_404_NOT_FOUND)
    if not request.headers.get("Content-Length", "").isdecimal():
        return Response(status_code=status.HTTP_411_LENGTH_REQUIRED)
    try:
        response = await handle(request, tabs.find(secret))
    except (ClientDisconnect, TimeoutError, _UnreadableError):
        response = Response(status_code=status.HTTP_400_BAD_REQUEST)
    response.headers["Cache-Control"] = "no-store"
    return response


class _UnreadableError(Exception):
    """A request that no page of ours would make."""


async def _upload(request: Request, tab: Tab) -> Response:
    """The body is the file itself. The next run reads it, or tells why it was refused."""
    with speaking(tab.visitor.language):
        name = unquote(request.headers.get("X-Name", ""))[:255] or _("Your table")
    size, stated = int(request.headers["Content-Length"]), request.query_params.get("size", "")
    tab.arriving = this = object()
    try:
        check_bytes(max(size, int(stated[:18]) if stated.isdecimal() else 0))
        await run_in_threadpool(budget.reserve, tab, this, size)
        content, chunks = io.BytesIO(), request.stream()
        while tab.arriving is this and (chunk := await asyncio.wait_for(anext(chunks), SILENCE)):
            content.write(chunk)
        arrived = Upload(name, content.getvalue())
    except DataError as error:
        arrived = Upload(name, b"").refused(error)
    finally:
        budget.release(tab, this)
    if tab.arriving is this:
        tab.inbox.append(arrived)
    return Response(status_code=status.HTTP_204_NO_CONTENT)


async def _typing(request: Request, tab: Tab) -> Response:
    """Typing is activity too, though it causes no run."""
    return Response(status_code=status.HTTP_204_NO_CONTENT)


async def _closing(request: Request, tab: Tab) -> Response:
    tab.close(request.query_params.get("load", ""))
    return Response(status_code=status.HTTP_204_NO_CONTENT)


async def _download(request: Request, tab: Tab) -> Response:
    name, drafts = request.query_params.get("name", ""), (await _saved(request)).get("drafts")
    # This waits for a run that is under way, so the offer is that of the finished page.
    await run_in_threadpool(tab.take_drafts, drafts)
    build = tab.offers.get(name)
    if build is None:
        return Response(status_code=status.HTTP_410_GONE)
    build = speaking(tab.visitor.language)(build)
    packed = "gzip" in request.headers.get("Accept-Encoding", "") and not name.endswith(ZIPS)
    return Response(
        await run_in_threadpool(_packed, build) if packed else await run_in_threadpool(build),
        headers={"Content-Encoding": "gzip"} if packed else {},
        media_type=TYPES.get(PurePath(name).suffix, "application/octet-stream"),
    )


def _packed(build: Callable[[], bytes]) -> bytes:
    # A higher level makes a CSV only a seventh smaller, and takes four times as long.
    return gzip.compress(build(), compresslevel=1)


async def _saved(request: Request) -> dict[str, Any]:
    if int(request.headers["Content-Length"]) > LARGEST_WORK:
        raise _UnreadableError
    try:
        # A browser can cut a character in half, which no page or file could then hold.
        whole = json.dumps(json.loads(await request.body()), ensure_ascii=False)
        return dict(json.loads(whole.encode(errors="replace")))
    except (RecursionError, TypeError, ValueError) as error:
        raise _UnreadableError from error


HANDLERS = {
    ("PUT", "upload"): _upload,
    ("POST", "typing"): _typing,
    ("POST", "closing"): _closing,
    ("POST", "download"): _download,
}
