"""WebKit, the engine of Safari and of every iPhone, through Debian's webkit2gtk-driver."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

import requests

from tests import servers

PROGRAMS = ("WebKitWebDriver", "xvfb-run")
PATIENCE = 60
"""Seconds."""


class WebKit:
    def __init__(self, url):
        self._http, self._url = requests.Session(), f"{url}/session"
        self._http.trust_env = False
        self._url += "/" + self._ask("", capabilities={})["sessionId"]

    def _ask(self, path, **body):
        reply = self._http.post(self._url + path, json=body, timeout=PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    def open(self, url):
        self._ask("/url", url=url)

    def reload(self):
        self._ask("/refresh")

    def value(self, expression):
        return self._ask("/execute/sync", script=f"return {expression}", args=[])

    def wait(self, expression):
        deadline = time.monotonic() + PATIENCE
        while not self.value(f"Boolean({expression})"):
            assert time.monotonic() < deadline, (expression, self.value("document.body.innerText"))
            time.sleep(0.1)


@contextmanager
def webkit():
    port = servers.free_port()
    command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", f"--port={port}"]
    environment = os.environ | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "no_proxy": "*"}
    quiet = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL)
    # A group of its own, so that the display and the browser end with the driver.
    with subprocess.Popen(command, env=environment, start_new_session=True, **quiet) as process:
        try:
            servers.await_port(process, port)
            yield WebKit(f"http://{servers.LOOPBACK}:{port}")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
