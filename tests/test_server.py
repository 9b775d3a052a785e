"""Our own routes, against a running server that has a base path."""

import asyncio
import gzip
import http.client
import re
import secrets
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import plotly
import pytest
import requests
import streamlit
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from datasets import SAMPLES
from tests import servers
from tests.support import ROOT, TABLE_B
from ui.model import on_offer
from ui.serving import server as serving


@pytest.fixture(scope="module")
def url():
    with servers.ours(**{"server.baseUrlPath": "course/pca"}) as server:
        yield f"{server.url}/course/pca/"


@pytest.fixture
def http_client():
    with requests.Session() as session:
        session.trust_env = False
        yield session


def moves(url, origin=None):
    address = url.replace("http", "ws", 1) + "playground/move"
    return connect(address, origin=origin or url.removesuffix("/course/pca/"), proxy=None)


def test_scripts_come_packed_but_otherwise_as_their_makers_ship_them(url, http_client):
    (streamlits,) = re.findall(
        r'src="\./(static/js/[^"]+)"', http_client.get(url + "covariance").text
    )
    shipped = {
        streamlits: Path(streamlit.__file__).parent / "static" / streamlits,
        "library/1/plotly.js": Path(plotly.__file__).parent / "package_data" / "plotly.min.js",
    }
    for name, file in shipped.items():
        for _ in range(2):  # as it is packed, and as it is kept
            response = http_client.get(url + name, stream=True)
            assert "immutable" in response.headers["Cache-Control"]
            assert gzip.decompress(response.raw.read()) == file.read_bytes()
        plain = http_client.get(url + name, headers={"Accept-Encoding": "identity"})
        assert plain.content == file.read_bytes()


@pytest.mark.parametrize("path", ["library/1/__init__.py", "library/1/page.css"])
def test_no_other_file_is_served(url, http_client, path):
    assert http_client.get(url + path).status_code == 404


@pytest.mark.parametrize("start", ["app", "ui.serving.command"])
def test_numpys_threads_are_told_to_rest_before_it_is_imported(start):
    watch = (
        "import os, sys\n"
        "os.environ.pop('OPENBLAS_THREAD_TIMEOUT', None)\n"
        "sys.addaudithook(lambda event, about: event == 'import' and about[0] == 'numpy'"
        " and print(os.environ.get('OPENBLAS_THREAD_TIMEOUT')))\n"
        f"import {start}, numpy"
    )
    assert subprocess.check_output([sys.executable, "-c", watch], cwd=ROOT).split() == [b"20"]


def test_every_sample_is_read_before_anyone_asks_for_it(monkeypatch):
    async def nothing():
        pass

    read = []
    monkeypatch.setattr(on_offer, "origin", read.append)
    monkeypatch.setattr(serving, "FIRST_PAGE", 0)
    monkeypatch.setattr(serving, "_loading", nothing)
    asyncio.run(serving._load_after_the_first_page())
    assert read == list(SAMPLES)


def test_an_upload_needs_a_tab(url, http_client):
    assert http_client.put(url + "tab/upload", TABLE_B).status_code == 404
    tab = {"X-Tab": secrets.token_hex(16)}
    assert http_client.put(url + "tab/upload", TABLE_B, headers=tab).status_code == 204
    assert http_client.put(url + "_stcore/upload_file/a/b", TABLE_B).status_code == 404


def test_a_tab_that_was_offered_nothing_gets_nothing(url, http_client):
    tab = {"X-Tab": secrets.token_hex(16)}
    response = http_client.post(url + "tab/download?name=pca-scores.csv", "{}", headers=tab)
    assert (response.status_code, response.headers["Cache-Control"]) == (410, "no-store")


@pytest.mark.parametrize("body", ["{", "[1]", "[" * 9_000, " " * 2**20 + "{}"], ids=len)
def test_unreadable_typed_text_is_refused(url, http_client, body):
    tab = {"X-Tab": secrets.token_hex(16)}
    assert http_client.post(url + "tab/download", body, headers=tab).status_code == 400


def test_a_file_over_the_limit_is_answered_before_it_is_sent(url):
    connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)
    headers = {"X-Tab": secrets.token_hex(16), "Content-Length": str(2**30)}
    connection.request("PUT", urlsplit(url).path + "tab/upload", headers=headers)
    assert connection.getresponse().status == 204  # the next page tells why
    connection.close()


def test_the_playground_refuses_a_page_of_another_site(url):
    with pytest.raises(InvalidStatus, match="403"):
        moves(url, origin="http://elsewhere.test")


@pytest.mark.parametrize(
    ("move", "code"), [("[" * 19_000, 1003), ("1" * 21_000, 1009)], ids=["deep", "long"]
)
def test_the_playground_refuses_a_bad_move(url, move, code):
    with moves(url) as socket:
        socket.send(move)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == code


def test_the_playground_refuses_a_huge_move_at_its_header(url):
    with moves(url) as socket:
        # RFC 6455, 5.2: a final text frame, masked, with its length in eight bytes; no payload.
        socket.socket.sendall(b"\x81\xff" + (100 * 2**20).to_bytes(8) + b"mask")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == 1009
