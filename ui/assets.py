"""The scripts and style sheets in `static/`, joined for the app and for files that open offline."""

import hashlib
import json
import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

STATIC = Path(__file__).with_name("static")
IMPORT = re.compile(r'^import .*"(.+)";$', re.M)
CARD_STYLES = ("common/prose.css", "common/card.css", "pictures/chart.css", "pictures/labels.css")


@cache
def text(name: str) -> str:
    """`name` is such as "common/prose.css"."""
    return (STATIC / name).read_text(encoding="utf-8")


def package_file(package: str, name: str) -> Path:
    """A file of an installed package, found without the time that its import takes."""
    return Path(str(distribution(package).locate_file(f"{package}/{name}")))


def plotly() -> bytes:
    """plotly.js, as the package `plotly` ships it."""
    return package_file("plotly", "package_data/plotly.min.js").read_bytes()


def styles(*names: str) -> str:
    return "\n".join(map(text, names))


@cache
def script(name: str) -> str:
    """A module with all that it imports, as one. They share a scope, so no name may repeat.

    `CANVAS_STYLES` is for the shadow root of each canvas.
    """
    modules: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module not in modules:
            code = module.read_text(encoding="utf-8")
            for imported in IMPORT.findall(code):
                add((module.parent / imported).resolve())
            modules[module] = re.sub(r"^export (?!default)", "", IMPORT.sub("", code), flags=re.M)

    add((STATIC / name).resolve())
    canvas = json.dumps(styles("pictures/canvas.css", "pictures/labels.css"))
    return f"const CANVAS_STYLES = {canvas};\n" + "".join(modules.values())


@cache
def page() -> bytes:
    """The app's one script, which brings its styles along."""
    own = (
        "page/page.css",
        "page/forms.css",
        "page/results.css",
        "page/table.css",
        "page/class.css",
        "page/streamlit.css",
    )
    plotly_path = f"library/{distribution('plotly').version}/plotly.js"
    constants = {
        "PAGE_STYLES": styles(*CARD_STYLES, "common/frame.css", *own),
        "PLOTLY_PATH": plotly_path,
    }
    defined = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in constants.items())
    return (defined + script("page/page.js")).encode()


@cache
def page_path() -> str:
    """Relative to any page. With a digest in its name, a browser may keep it for good."""
    return f"library/{hashlib.sha256(page()).hexdigest()[:12]}/page.js"
