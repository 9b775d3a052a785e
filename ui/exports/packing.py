"""The pictures of one file, packed together with the scripts that draw them."""

import gzip
import json
import re
from base64 import b64encode
from functools import cache

from .. import assets
from ..markup.gallery import Gallery

JSON_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
SHORTEST_SHARED = 16
"""Characters. A shorter string takes no more room than a reference to it."""


def scripts(gallery: Gallery, own: str, **more: object) -> str:
    """For the end of the page. `own` names its script in `static/files`, which also gets `more`."""
    content = json.dumps(_shared(gallery.texts) | more, ensure_ascii=False)
    packed = _pack(content.encode(errors="replace"))
    return (
        f'<script type="text/plain" id="packed-plotly">{_packed_plotly()}</script>'
        f'<script type="text/plain" id="packed-pictures">{packed}</script>'
        f'<script type="module">{assets.script(f"files/{own}")}</script>'
    )


def _shared(pictures: list[str]) -> dict[str, object]:
    """Rows' names and coordinates recur in pictures too far apart for gzip to notice."""
    strings: dict[str, int] = {}

    def share(match: re.Match[str]) -> str:
        text = match[0]
        if len(text) < SHORTEST_SHARED:
            return text
        return f"\0{strings.setdefault(text, len(strings))}\0"

    texts = [JSON_STRING.sub(share, text) for text in pictures]
    # In order, a name stands beside its other forms. Unescaped, it takes half the room.
    shared = sorted((json.loads(text), number) for text, number in strings.items())
    return {"pictures": texts, "strings": {number: text for text, number in shared}}


def _pack(content: bytes) -> str:
    return b64encode(gzip.compress(content, compresslevel=6, mtime=0)).decode()


@cache
def _packed_plotly() -> str:
    return _pack(assets.plotly())
