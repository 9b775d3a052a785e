"""The command, run for real on loopback and in a network namespace that leads nowhere."""

import asyncio
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

import pca_core
from benchmarks import client
from ui.model import class_file
from ui.serving import command
from ui.visit import sharing

ROOT = Path(__file__).parents[1]
TABLE = "height,weight\n170,65\n182,80\n165,58\n175,77\n"
# Notes every attempt to reach another machine, and stops it.
LAUNCHER = """
import sys, webbrowser
def watch(event, arguments):
    if event in ("socket.getaddrinfo", "socket.connect"):
        print("reached for", arguments, flush=True)
        raise OSError("no network here")
sys.addaudithook(watch)
webbrowser.open = lambda url: print("opened", url, flush=True)
from ui.serving import command
command.main()
"""


@contextmanager
def serving(folder, *arguments, **environment):
    """Run the command. Yields its printed address and listening addresses."""
    (folder / "class.csv").write_text(TABLE)
    home = {"HOME": str(folder), "USERPROFILE": str(folder), "PYTHONPATH": str(ROOT)}
    home["DISPLAY"] = ":0"  # before 1.69, Streamlit goes by this and not by the variable below
    with subprocess.Popen(
        [sys.executable, "-c", LAUNCHER, "class.csv", *arguments],
        cwd=folder,
        env={**os.environ, **home, "STREAMLIT_SERVER_HEADLESS": "false", **environment},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            server = SimpleNamespace(url=process.stdout.readline().split()[-1], listening=[])
            deadline = time.monotonic() + 60
            while not server.listening and time.monotonic() < deadline:
                time.sleep(0.05)
                sockets = psutil.Process(process.pid).net_connections()
                server.listening = [each.laddr.ip for each in sockets if each.status == "LISTEN"]
            yield server
        finally:
            process.terminate()
        server.output = process.stdout.read()


def open_socket(url, origin):
    return connect(url.replace("http", "ws") + "/_stcore/stream", origin=origin, proxy=None)


def visit(url):
    """Load the page and upload a file, as a browser does.

    Returns the file's name if the page has it, the upload's status, and our own cookies.
    """

    async def arrive():
        async with client.visit(url) as visitor:
            return visitor

    visitor = asyncio.run(arrive())
    upload = visitor.http.put(f"{url}/tab/upload", TABLE, timeout=30)
    cookies = [cookie.name for cookie in visitor.http.cookies if cookie.name.startswith("pca_")]
    return [re.findall(r"class\.csv(?= ·)", visitor.html), upload.status_code, cookies]


def refusal(*arguments):
    with pytest.raises(SystemExit) as stop:
        command.main([str(argument) for argument in arguments])
    (line,) = stop.value.code.splitlines()  # Python prints a text code, and exits with 1
    return line


def pretend_interfaces(monkeypatch, **addresses):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)]
        for name, ip in addresses.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in addresses}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.fixture(autouse=True)
def _no_server_in_this_process(monkeypatch):
    monkeypatch.setattr(command, "_serve", lambda *_: None)
    yield
    sharing.configure()
    class_file.offer(None)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("--help", "pca-steps publish"),
        ("publish --help", "--output"),
        ("--version", f"pca-steps {pca_core.__version__}"),
    ],
)
def test_help_and_version_need_no_heavy_import(words, answer):
    blocked = "import sys; sys.modules.update(streamlit=None, pandas=None)"
    run = [sys.executable, "-c", f"{blocked}; from ui.serving.command import main; main()"]
    assert answer in subprocess.check_output([*run, *words.split()], cwd=ROOT, text=True)


def test_a_bad_file_gets_one_line(tmp_path):
    assert "Cannot open" in refusal(tmp_path / "missing\n.csv")
    assert "Cannot open" in refusal(tmp_path)
    for content in (b"", b"a\n1\n2\n", b"\x89PNG\r\n\x1a\n\0\0"):
        (tmp_path / "bad.csv").write_bytes(content)
        assert "Cannot use" in refusal(tmp_path / "bad.csv")


@pytest.mark.parametrize("port", ["0", "65536", "-1", "http", "80.5"])
def test_an_invalid_port_gets_one_line(port):
    assert "from 1 to 65535" in refusal("--port", port)


def test_a_busy_port_is_refused_if_asked_for_and_otherwise_passed_over(monkeypatch, capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", port)
        monkeypatch.setattr(command, "USUAL_PORTS", range(port, port + 20))
        command.main([])
    assert int(capsys.readouterr().out.splitlines()[0].rpartition(":")[2]) > port
    assert (class_file.offered(), sharing.address(), sharing.room()) == (None, None, None)


def test_sharing_needs_a_network(monkeypatch):
    pretend_interfaces(monkeypatch, lo="127.0.0.1", unplugged="10.0.0.2", eth0="fe80::1")
    assert "no network" in refusal("--share")


def test_the_classroom_network_comes_before_virtual_ones(monkeypatch):
    pretend_interfaces(monkeypatch, eth0="169.254.3.4", docker0="172.17.0.1", wlan0="192.168.1.5")
    assert command.network_addresses() == ["192.168.1.5", "172.17.0.1", "169.254.3.4"]


def test_the_qr_code_is_dark_on_white():
    uri = sharing.qr_svg("http://192.168.1.5:8501")
    assert uri.startswith("data:image/svg+xml")
    assert "fill='#fff'" in unquote(uri)
    assert "stroke='#000'" in unquote(uri)


def test_without_share_no_setting_opens_more_than_loopback(tmp_path, capfd):
    # Other loopback addresses stand in for a wildcard, so a failure exposes nothing.
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit/config.toml").write_text(
        '[server]\naddress = "127.0.0.2"\nbaseUrlPath = "elsewhere"\n'
    )
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = str(spare.getsockname()[1])
    with serving(tmp_path, "--port", port, STREAMLIT_SERVER_ADDRESS="127.0.0.3") as server:
        assert server.listening == ["127.0.0.1"]
        assert visit(server.url) == [["class.csv"], 204, []]
        with pytest.raises(InvalidStatus):
            open_socket(server.url, origin="http://elsewhere.invalid")
    assert f"opened http://127.0.0.1:{port}\n" in server.output
    assert "reached for" not in server.output
    assert "teacher" not in server.output
    assert "restart streamlit" not in capfd.readouterr().err


def test_a_shared_app_works_from_its_printed_address(tmp_path):
    network = (
        "ip link set lo up && ip link add class0 type veth peer name class1 && "
        "ip address add 192.168.77.5/24 dev class0 && ip link set class0 up && "
        'ip link set class1 up && exec "$@"'
    )
    isolated = ["unshare", "--map-root-user", "--net", "sh", "-c", network, "sh"]
    if not shutil.which("unshare") or subprocess.run([*isolated, "true"]).returncode:
        pytest.skip("a private network namespace is not permitted here")
    report = subprocess.check_output(
        [*isolated, sys.executable, __file__, tmp_path], env={**os.environ, "PYTHONPATH": str(ROOT)}
    )
    server = json.loads(report)
    assert server["url"] == "http://192.168.77.5:8501"
    assert server["listening"] == ["0.0.0.0"]
    assert server["visit"] == [["class.csv"], 204, ["pca_browser_8501"]]
    assert re.search(r"http://192.168.77.5:8501/class/teacher\?key=[\w-]{22}\n", server["output"])
    assert "reached for" not in server["output"]


if __name__ == "__main__":  # the half of the test above that runs inside the namespace
    assert set(psutil.net_if_addrs()) >= {"class0"}
    with serving(Path(sys.argv[1]), "--share", STREAMLIT_SERVER_HEADLESS="true") as shared:
        shared.visit = visit(shared.url)
    print(json.dumps(vars(shared)))


def test_publish_prints_the_doubts_before_it_writes(tmp_path, capsys):
    rows = (f"{n * n % 7}.5,{n * 5 % 11}.25,{n % 2 + 1}" for n in range(12))
    (tmp_path / "shops.csv").write_text("\n".join(["x,y,channel", *rows]))
    command.main(["publish", str(tmp_path / "shops.csv"), "-o", str(tmp_path / "lesson.html")])
    before = capsys.readouterr().out.partition("Wrote ")[0]
    assert "whole numbers in “channel”" in before
