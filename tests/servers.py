"""Starting the app, or any server, on a free loopback port for the length of a `with` block."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

import psutil

ROOT = Path(__file__).resolve().parents[1]
LOOPBACK = "127.0.0.1"
STARTING_SECONDS = 60
# The real command, with loopback standing in for the classroom's network.
SHARING_ON_LOOPBACK = """
from ui.serving import command
command.EVERY_INTERFACE = command.LOOPBACK
command.network_addresses = lambda: [command.LOOPBACK]
command.main()
"""


class Server(NamedTuple):
    url: str
    pid: int
    teacher_link: str = ""

    def resident_bytes(self) -> int:
        return psutil.Process(self.pid).memory_info().rss

    def processor_seconds(self) -> float:
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system


def ours(**options: object) -> AbstractContextManager[Server]:
    """The app, with any options that should overrule its settings."""
    return streamlit(ROOT, options)


@contextmanager
def shared(*arguments: str, port: int = 0) -> Iterator[Server]:
    """`pca-steps --share`, which here only this computer can reach."""
    port = port or free_port()
    command = [sys.executable, "-c", SHARING_ON_LOOPBACK, "--share", f"--port={port}", *arguments]
    with tempfile.TemporaryFile() as printed, running(command, port, ROOT, printed) as server:
        printed.seek(0)
        (link,) = re.findall(r"http://\S+key=\S+", printed.read().decode())
        yield server._replace(teacher_link=link)


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def running(
    command: Sequence[str], port: int, folder: Path, output: IO[bytes] | None = None
) -> Iterator[Server]:
    """Any command that listens on `port`, from when it does so."""
    environment = os.environ | {"STREAMLIT_SERVER_HEADLESS": "true"}
    process = subprocess.Popen(
        command, cwd=folder, env=environment, stdout=output or subprocess.DEVNULL
    )
    try:
        await_port(process, port)
        yield Server(f"http://{LOOPBACK}:{port}", process.pid)
    finally:
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
        process.kill()
        process.wait()


def streamlit(folder: Path, options: dict[str, object]) -> AbstractContextManager[Server]:
    port = free_port()
    private = {
        "server.address": LOOPBACK,
        "server.port": port,
        "server.headless": True,
        "browser.gatherUsageStats": False,
        "logger.level": "error",
    }
    flags = [f"--{name}={str(value).lower()}" for name, value in (options | private).items()]
    return running([sys.executable, "-m", "streamlit", "run", "app.py", *flags], port, folder)


def await_port(process: "subprocess.Popen[bytes]", port: int) -> None:
    deadline = time.monotonic() + STARTING_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError):
            for _ in range(2):  # the command listens for a moment, to see that its port is free
                socket.create_connection((LOOPBACK, port), timeout=1).close()
                time.sleep(0.02)
            return
        time.sleep(0.02)
    raise RuntimeError(f"{process.args!r} did not start listening.")
