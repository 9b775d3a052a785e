"""The shell of an HTML file that needs nothing else."""

import html
from base64 import b64encode
from collections.abc import Iterable
from functools import cache

from .. import assets
from ..writing.language import current

# The browser itself refuses any request, whatever the file holds.
POLICY = (
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; "
    "img-src data: blob:; font-src data:"
)


def document(title: str, parts: Iterable[str], *sheets: str, paper: bool = True) -> bytes:
    """`sheets` are the files in `static` that style the page. A phone shrinks `paper` to fit."""
    width = "720" if paper else "device-width, initial-scale=1"
    style = assets.styles(*sheets)
    return (
        f'<!doctype html><html lang="{current().code}"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">'
        f'<meta name="viewport" content="width={width}">'
        f'<link rel="icon" href="data:,"><title>{html.escape(title)}</title><style>{style}</style>'
        f"</head><body><main>{''.join(parts)}</main></body></html>"
    ).encode(errors="replace")


@cache
def typeface() -> str:
    """The app's own type, Adobe's Source Sans (SIL Open Font License), which Streamlit brings."""
    media = assets.package_file("streamlit", "static/static/media")
    font = b64encode(next(media.glob("SourceSansVF-Upright*.woff2")).read_bytes()).decode()
    return (
        '<style>@font-face { font-family: "Source Sans"; font-weight: 200 900; '
        f"src: url(data:font/woff2;base64,{font}); }}</style>"
    )
