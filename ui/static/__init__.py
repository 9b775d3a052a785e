"""The scripts and style sheets that go to the browser."""

import gzip
import hashlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from .lean_plotly import lean

FOLDER = Path(__file__).parent
PAGE_STYLE, PLOTLY = "page-style.css", "plotly.js"


@cache
def text(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, found without the time that its import takes."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin).parent / name


@cache
def _sources() -> dict[str, list[Path]]:
    sheets = [FOLDER / "prose.css", FOLDER / "page.css", *sorted(FOLDER.glob("parts/*.css"))]
    scripts = {script.name: [script] for script in sorted(FOLDER.glob("*.js"))}
    plotly = package_file("plotly", "package_data/plotly.min.js")
    return scripts | {PAGE_STYLE: sheets, PLOTLY: [plotly]}


def names() -> list[str]:
    return list(_sources())


def content(name: str) -> bytes:
    joined = b"\n".join(source.read_bytes() for source in _sources()[name])
    return lean(joined) if name == PLOTLY else joined


def packed(plain: bytes) -> bytes:
    return gzip.compress(plain, compresslevel=4)


@cache
def _edition() -> str:
    """Changes with any of our files, so that a browser may keep them for good."""
    ours = b"".join(content(name) for name in _sources() if name != PLOTLY)
    return hashlib.sha256(ours).hexdigest()[:12]


@cache
def path(name: str) -> str:
    """Where the server offers a file, relative to any page."""
    edition = _edition()
    if name == PLOTLY:  # its first lines state its version
        with _sources()[PLOTLY][0].open("rb") as script:
            edition = hashlib.sha256(script.read(4096)).hexdigest()[:12]
    return f"library/{edition}/{name}"


def module(name: str) -> str:
    """The `js` for a component: it fetches the script once, where inline text goes at each run."""
    address = f'new URL("{path(name)}", location.href)'
    return f"const module = await import({address});\nexport default module.default;"


PLOTLY_PATH = path(PLOTLY)
