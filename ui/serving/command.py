"""The `pca-steps` command. Heavy imports wait inside functions, so that --help answers at once."""

import argparse
import errno
import ipaddress
import re
import socket
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import psutil

from pca_core import __version__

from ..model import class_file
from .terminal import Parser, print_any_name, read, refusal

SETTINGS = Path(__file__).resolve().parents[2] / ".streamlit" / "config.toml"
LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
USUAL_PORTS = range(8501, 8601)
# Containers, virtual machines and VPNs have addresses too, which a class cannot reach.
VIRTUAL = re.compile(
    r"docker|br-|bridge|veth|virbr|virtualbox|vbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt", re.I
)


def main(argv: Sequence[str] | None = None) -> None:
    print_any_name()
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["publish"]:
        from . import publishing

        publishing.main(words[1:])
        return

    arguments = _parser().parse_args(words)
    hosts = network_addresses() if arguments.share else [LOOPBACK]
    if not hosts:
        raise refusal(
            "This computer is on no network. Connect it to one, or start without --share."
        )
    if arguments.file:
        class_file.offer(read(arguments.file, for_others=arguments.share))
    interface = EVERY_INTERFACE if arguments.share else LOOPBACK
    port = _free_port(interface, arguments.port)
    url, *others = (f"http://{host}:{port}" for host in hosts)

    from ..visit import sharing
    from ..visit.room import Room

    if arguments.share:
        sharing.configure(url, Room(port))
    audience = "anyone on your network" if arguments.share else "this computer only"
    print(f"PCA, step by step, for {audience}: {url}")
    if others:
        print(f"If the class cannot reach that address, try {' or '.join(others)}")
    if link := sharing.teacher_link():
        print(f"The teacher's link, which leads the class. Keep it to yourself: {link}")
    print("Press Ctrl+C to stop.", flush=True)
    _serve(interface, hosts[0], port)


def network_addresses() -> list[str]:
    """This computer's IPv4 addresses, with the one that a class most likely reaches first."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranked = []
    for name, entries in psutil.net_if_addrs().items():
        for entry in entries:
            if name in running and entry.family == socket.AF_INET:
                ip = ipaddress.IPv4Address(entry.address)
                if not ip.is_loopback:
                    ranked.append(
                        (ip.is_link_local, bool(VIRTUAL.match(name)), not ip.is_private, ip)
                    )
    return [str(ip) for *_, ip in sorted(ranked)]


def _parser() -> argparse.ArgumentParser:
    parser = Parser(
        prog="pca-steps",
        usage="%(prog)s [FILE] [--share] [--port N]\n       %(prog)s publish [FILE] -o lesson.html",
        description="Learn principal component analysis step by step, in your browser.",
        epilog="The second form writes the whole lesson as one page that needs no server. "
        "For its options, see pca-steps publish --help.",
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a table (CSV, text or spreadsheet) to offer every visitor as the first sample, "
        "or a saved analysis (.pca) to open with its choices",
    )
    parser.add_argument(
        "--share",
        action="store_true",
        help="let anyone on your network open the app and see FILE, without a password, "
        "and print a teacher's link that leads the class",
    )
    parser.add_argument(
        "--port",
        type=_port_number,
        metavar="N",
        help=f"the port to listen on (default: {USUAL_PORTS[0]}, or the next free one)",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _port_number(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or not 1 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 to 65535")
    return int(text)


def _free_port(interface: str, wanted: int | None) -> int:
    for port in [wanted] if wanted else USUAL_PORTS:
        try:
            socket.create_server((interface, port)).close()
        except OSError as error:
            reason = "is already in use" if error.errno == errno.EADDRINUSE else "is not allowed"
        else:
            return port
    raise refusal(f"Port {port} {reason}. Choose another with --port.")


def _serve(interface: str, host: str, port: int) -> None:
    from app import app

    # These outrank every config file and environment variable.
    options = {
        "server.address": interface,
        "server.port": port,
        "server.baseUrlPath": "",
        "browser.serverAddress": host,
        "browser.serverPort": port,
        "logger.hideWelcomeMessage": True,
    }
    app.run(config=_dotted(tomllib.loads(SETTINGS.read_text(encoding="utf-8"))) | options)


def _dotted(section: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """{"server": {"port": 1}} as {"server.port": 1}."""
    options: dict[str, Any] = {}
    for name, value in section.items():
        nested = isinstance(value, dict)
        options |= _dotted(value, f"{prefix}{name}.") if nested else {prefix + name: value}
    return options
