"""A visitor without a browser: Streamlit's websocket protocol, and uploads and downloads."""

import asyncio
import json
import re
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import requests
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.Common_pb2 import FileURLsRequest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState, WidgetStates
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin, Subprotocol

from .files import File

PATIENCE = 120
"""Seconds to wait for any one answer."""
VALUE_FIELDS = {
    "button": "trigger_value",
    "button_group": "string_array_value",
    "checkbox": "bool_value",
    "multiselect": "string_array_value",
    "number_input": "double_value",
    "radio": "string_value",
    "selectbox": "string_value",
    "slider": "double_array_value",
    "text_input": "string_value",
}


class Client:
    """Each action returns the seconds until the last of the server's answer."""

    def __init__(self, url: str) -> None:
        self.url, self.tab = url, secrets.token_hex(16)
        self.session_id = self.query = self.page_hash = self.html = ""
        self.widgets: dict[str, tuple[str, Any]] = {}
        """The kind and description of each on screen, by its key."""
        self.errors: list[str] = []
        self.received = 0
        self.http = requests.Session()
        self.http.trust_env = False  # no proxy for loopback
        self._uploaded: list[WidgetState] = []
        self._said: list[WidgetState] = []
        self.page: dict[str, Any] = {}
        """What our one component was last given."""
        self._load, self._reports = "", 0

    async def connect(self) -> None:
        """After `disconnect`, this asks for the same session again."""
        await self.request("GET", "/_stcore/health")
        token = self.http.cookies.get("_streamlit_xsrf") or "none"
        self.http.headers.update({"X-Xsrftoken": token, "X-Tab": self.tab})
        protocols = filter(None, ["streamlit", token, self.session_id])
        self._socket = await self.socket("/_stcore/stream", *protocols)

    async def socket(self, path: str, *protocols: str) -> ClientConnection:
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        return await connect(
            self.url.replace("http", "ws", 1) + path,
            origin=Origin(self.url),
            subprotocols=list(map(Subprotocol, protocols)) or None,
            additional_headers={"Cookie": cookies},
            proxy=None,
            max_size=None,
            open_timeout=PATIENCE,
            ping_interval=None,
        )

    async def disconnect(self) -> None:
        await self._socket.close()
        self.http.close()

    async def open(self, page: str = "", query: str = "") -> float:
        """Load a page, such as "covariance". Ours then asks which tab it is."""
        self.query, self.page_hash, self._load, self._reports = query, "", secrets.token_hex(8), 0
        seconds = await self.rerun(page=page)
        if "page" not in self.widgets:
            return seconds
        hello = {"nonce": self._load, "secret": self.tab, "address": f"/{page}?{query}"}
        return seconds + await self._say(hello=hello)

    async def set(self, key: str, value: Any) -> float:
        """Options go by their labels."""
        kind, widget = self.widgets[key]
        name = VALUE_FIELDS[kind]
        held: dict[str, Any] = {name: {"data": [value]} if "array" in name else value}
        return await self.rerun(WidgetState(id=widget.id, **held))

    async def report(self, name: str, value: Any = "") -> float:
        """What `reports.js` does at a click on one of our own controls, such as "walk", 1."""
        self._reports += 1
        return await self._say(reports=[[self._reports, name, value, self.page["place"]]])

    async def _say(self, **said: Any) -> float:
        state = json.dumps({"said": {"load": self._load, **said}})
        self._said = [WidgetState(id=self.widgets["page"][1].id, json_value=state)]
        return await self.rerun()

    async def upload(self, file: File) -> float:
        started = time.perf_counter()
        await self.request("PUT", "/tab/upload", data=file.content, headers={"X-Name": file.name})
        await self.report("wake")
        self.check(file)
        return time.perf_counter() - started

    async def upload_to_tutorial(self, file: File) -> None:
        """Through Streamlit's own uploader."""
        (uploader,) = (widget for kind, widget in self.widgets.values() if kind == "file_uploader")
        wanted = FileURLsRequest(file_names=[file.name], session_id=self.session_id)
        await self._socket.send(BackMsg(file_urls_request=wanted).SerializeToString())
        (urls,) = (await self._await("file_urls_response")).file_urls
        await self.request("PUT", urls.upload_url, files={"file": file})
        state = WidgetState(id=uploader.id)
        state.file_uploader_state_value.uploaded_file_info.add(
            name=file.name, size=len(file.content), file_id=urls.file_id, file_urls=urls
        )
        self._uploaded = [state]
        await self.rerun()

    async def download(self, name: str) -> bytes:
        return await self.request("POST", f"/tab/download?name={name}", json={})

    async def rerun(self, *changes: WidgetState, page: str = "") -> float:
        request = ClientState(
            query_string=self.query,
            page_name=page,
            page_script_hash=self.page_hash,
            widget_states=WidgetStates(widgets=[*self._uploaded, *self._said, *changes]),
        )
        started = time.perf_counter()
        await self._socket.send(BackMsg(rerun_script=request).SerializeToString())
        while await self._await("script_finished") == ForwardMsg.FINISHED_EARLY_FOR_RERUN:
            pass
        return time.perf_counter() - started

    def check(self, file: File, words: str = "") -> None:
        """Refuse to pass off the speed of an error, or of a sample, as that of the file."""
        status = "".join(re.findall('<p class="status">(.*?)</p>', self.html))
        if self.errors or file.name not in status or words not in self.html:
            raise RuntimeError(f"{file.name}, {words!r}: the page says {status!r}. {self.errors}")

    async def request(self, method: str, path: str, **body: Any) -> bytes:
        url = self.url + path
        response = await asyncio.to_thread(self.http.request, method, url, timeout=PATIENCE, **body)
        response.raise_for_status()
        return response.content

    async def _await(self, kind: str) -> Any:
        async with asyncio.timeout(PATIENCE):
            while True:
                frame = await self._socket.recv(decode=False)
                self.received += len(frame)
                self._take(message := ForwardMsg.FromString(frame))
                if message.WhichOneof("type") == kind:
                    return getattr(message, kind)

    def _take(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "new_session":
                self.widgets, self.html = {}, ""
                self.session_id = message.new_session.initialize.session_id
            case "navigation":
                self.page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "delta" if kind := message.delta.new_element.WhichOneof("type"):
                element = getattr(message.delta.new_element, kind)
                if kind == "exception":
                    self.errors.append(f"{element.type}: {element.message}")
                elif kind == "html":
                    self.html += element.body
                elif identity := getattr(element, "id", ""):
                    self.widgets[identity.split("-", 2)[-1]] = kind, element
                if kind == "bidi_component":
                    self.page = json.loads(element.bytes.partition(b"\n")[0])
                    self.html += "".join(self.page.get("parts", {}).values())


@asynccontextmanager
async def visit(url: str, link: str = "") -> AsyncIterator[Client]:
    """A new visitor, who may have come by a link, with the first page on screen."""
    client = Client(url)
    await client.request("GET", link.removeprefix(url))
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
