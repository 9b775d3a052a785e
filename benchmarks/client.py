"""A visitor without a browser: Streamlit's websocket protocol, its uploads and its downloads."""

import asyncio
import time
from collections import ChainMap
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, NamedTuple
from urllib.parse import urljoin

import requests
from streamlit.proto.BackMsg_pb2 import BackendOperationRequest, BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Common_pb2 import FileURLsRequest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from websockets.asyncio.client import connect
from websockets.typing import Origin, Subprotocol

from .files import File
from .screen import Screen

PATIENCE = 180
"""Seconds to wait for any one answer."""
TAKE_HOME = "interpretation", "sample=upload&scene=take-home"
"""The page and the query at which an upload's results can be downloaded."""
RUNS_CACHED = 2
"""A browser keeps large messages for this many runs, and the server does not resend them."""


class Answer(NamedTuple):
    seconds: float
    size: int
    """Bytes received."""


class Client:
    def __init__(self, url: str) -> None:
        self.url, self.screen = url, Screen()
        self.session_id = self.query = self.page_hash = ""
        self.errors: list[str] = []
        self.http = requests.Session()
        self.http.trust_env = False  # no proxy for loopback
        self._received = 0
        self._uploaded: list[WidgetState] = []
        self._cache: ChainMap[str, ForwardMsg] = ChainMap()

    async def connect(self) -> None:
        """Open the websocket. After `disconnect`, this asks for the same session again."""
        await self._request("GET", "/_stcore/health")
        cookies = self.http.cookies.get_dict()
        token = cookies["_streamlit_xsrf"] or ""
        self.http.headers["X-Xsrftoken"] = token
        self._socket = await connect(
            self.url.replace("http", "ws", 1) + "/_stcore/stream",
            origin=Origin(self.url),
            subprotocols=[Subprotocol(p) for p in ("streamlit", token, self.session_id) if p],
            additional_headers={"Cookie": "; ".join(f"{k}={v}" for k, v in cookies.items())},
            proxy=None,
            max_size=None,
            open_timeout=PATIENCE,
            ping_interval=None,
        )

    async def disconnect(self) -> None:
        await self._socket.close()
        self.http.close()

    async def open(self, page: str = "", query: str = "") -> Answer:
        """Follow a link to a page, such as "covariance"."""
        self.query, self.page_hash = query, ""
        return await self.rerun(page=page)

    async def set(self, key: str, value: Any) -> Answer:
        return await self.rerun(self.screen.widgets[key].holding(value))

    async def upload(self, file: File) -> Answer:
        started = time.perf_counter()
        uploader = self.screen.of_kind("file_uploader")[0]
        wanted = FileURLsRequest(file_names=[file.name], session_id=self.session_id)
        reply = await self._ask(BackMsg(file_urls_request=wanted), "file_urls_response")
        (urls,) = reply.file_urls
        await self._request("PUT", urls.upload_url, files={"file": file})
        state = WidgetState(id=uploader.proto.id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=file.name, size=len(file.content), file_id=urls.file_id, file_urls=urls
        )
        self._uploaded = [state]
        answer = await self.rerun()
        return answer._replace(seconds=time.perf_counter() - started)

    async def download(self, label: str) -> bytes:
        (button,) = (w for w in self.screen.of_kind("download_button") if w.proto.label == label)
        wanted = BackendOperationRequest(request_id=label, session_id=self.session_id)
        wanted.deferred_file.file_id = button.proto.deferred_file_id
        request = BackMsg(backend_operation_request=wanted)
        reply = await self._ask(request, "backend_operation_response")
        if reply.error_msg:
            raise RuntimeError(f"{label}: {reply.error_msg}")
        return await self._request("GET", reply.deferred_file.url)

    async def rerun(self, *changes: WidgetState, page: str = "") -> Answer:
        """Run the script, and wait for the last of its output."""
        shown = {widget.proto.id for widget in self.screen.widgets.values()}
        kept = [state for state in self._uploaded if state.id in shown]
        request = ClientState(
            query_string=self.query,
            page_name=page,
            page_script_hash=self.page_hash,
            widget_states=WidgetStates(widgets=[*kept, *changes]),
            cached_message_hashes=list(self._cache),
        )
        self._cache = ChainMap({}, *self._cache.maps[:RUNS_CACHED])
        started, self._received = time.perf_counter(), 0
        await self._socket.send(BackMsg(rerun_script=request).SerializeToString())
        while await self._await("script_finished") == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            pass
        self._cache.maps[RUNS_CACHED:] = []
        self.errors += self.screen.errors
        return Answer(time.perf_counter() - started, self._received)

    def check(self, file: File) -> None:
        """Refuse to pass off the speed of an error, or of a sample, as that of the file."""
        if self.errors or file.name not in self.screen.status:
            raise RuntimeError(f"{file.name}: the page says {self.screen.status!r}. {self.errors}")

    async def _ask(self, request: BackMsg, reply: str) -> Any:
        await self._socket.send(request.SerializeToString())
        return await self._await(reply)

    async def _await(self, kind: str) -> Any:
        async with asyncio.timeout(PATIENCE):
            while True:
                frame = await self._socket.recv(decode=False)
                self._received += len(frame)
                message = ForwardMsg.FromString(frame)
                self._take(self._cache[message.ref_hash] if message.ref_hash else message)
                if message.WhichOneof("type") == kind:
                    return getattr(message, kind)

    def _take(self, message: ForwardMsg) -> None:
        if message.metadata.cacheable:
            self._cache[message.hash] = message
        match message.WhichOneof("type"):
            case "new_session":
                self.screen = Screen()
                self.session_id = message.new_session.initialize.session_id
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta" if message.delta.HasField("new_element"):
                self.screen.add(message.delta.new_element)

    async def _request(self, method: str, path: str, **body: Any) -> bytes:
        url = urljoin(self.url, path)
        response = await asyncio.to_thread(self.http.request, method, url, timeout=PATIENCE, **body)
        response.raise_for_status()
        return response.content


@asynccontextmanager
async def visit(url: str) -> AsyncIterator[Client]:
    """A new visitor, with the first page on screen."""
    client = Client(url)
    await client.connect()
    try:
        await client.open()
        yield client
    finally:
        await client.disconnect()


@asynccontextmanager
async def visits(url: str, count: int) -> AsyncIterator[list[Client]]:
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(visit(url)) for _ in range(count)]
