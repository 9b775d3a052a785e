"""The vocabulary in which a drawing is described to `canvas.js`.

A drawing has panels, a panel has marks. Any value may be `each("name")`, which looks up the current
frame in one of the drawing's tables. A mark with `when` shows only once a button has raised that
flag; one that is `pinned` stays at the frame that was current when a button pinned it.
A `map` is a 2 x 2 matrix that the mark's points are drawn through; a third column is a shift.

In a drawing with an `orbit`, the frames form a grid of that width and height, through which a drag
moves. A table then runs `along` its width (0) or its height (1). The points have three coordinates,
and are drawn through the panel's `spin` and then its `tilt`.

A button has a `label`, and may `go` to a frame (in `seconds`), `pin`, `raise` or `toggle` a flag,
or `play` every frame. An act is one press of a clicker: it may `go` to a frame in `seconds`, and
raise `flags`, which stay up in later acts. If a drawing lists the frames that `finish` its task,
the finding waits until one of them is reached.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import orjson
from numpy.typing import ArrayLike

from ..writing import digits
from ..writing.language import _
from ..writing.look import GRID, ZERO_LINE
from ..writing.numerals import reading

Spec = dict[str, Any]
INK = "currentColor"


@dataclass(frozen=True, eq=False)
class Canvas:
    description: str
    json: str
    acts: int = 0
    """How many presses of a clicker it takes to play it through."""


def canvas(description: str, acts: Sequence[Spec] = (), **spec: Any) -> Canvas:
    """`spec` needs an `id`, which is new whenever the drawing should start afresh, and `panels`."""
    common = {"grid": {"lines": GRID, "zeros": ZERO_LINE}, "pause": _("Pause")}
    text = orjson.dumps(common | spec | {"acts": acts}, default=_rounded).decode()
    return Canvas(description, text, len(acts))


def _rounded(array: np.ndarray | np.generic) -> Any:
    """Drawings are laid out in units near 1, where four decimals are finer than a pixel."""
    if not array.ndim:
        return array.item()
    rounded = np.ascontiguousarray(array.round(4))
    return orjson.Fragment(orjson.dumps(rounded, option=orjson.OPT_SERIALIZE_NUMPY))


def each(table: str, along: int | None = None) -> Spec:
    return {"each": table} if along is None else {"each": table, "along": along}


def panel(area: str, x: ArrayLike, y: ArrayLike, marks: list[Spec], **more: Any) -> Spec:
    """`area` is "main", "side", "bar" or, alone, "small"; `x` and `y` are the ranges shown."""
    return {"area": area, "x": x, "y": y, "marks": marks, **more}


def dots(points: Any, colour: str, size: float, **more: Any) -> Spec:
    """Perhaps only some `members`, with a `symbol` of the palette and a `name` for the legend."""
    return {"kind": "dots", "points": points, "colour": colour, "width": size, **more}


def links(points: Any, to: Any, colour: str, **more: Any) -> Spec:
    """A stroke from each point to its image under the map `to`."""
    return {"kind": "links", "points": points, "to": to, "colour": colour, "width": 1, **more}


def path(points: Any, colour: str, width: float = 2, **more: Any) -> Spec:
    return {"kind": "path", "points": points, "colour": colour, "width": width, **more}


def sheet(corners: Any, colour: str, **more: Any) -> Spec:
    return {"kind": "sheet", "points": corners, "colour": colour, **more}


def arrow(points: Any, colour: str, width: float = 3, **more: Any) -> Spec:
    return {"kind": "arrow", "points": points, "colour": colour, "width": width, **more}


def label(points: Any, text: Any, colour: str, **more: Any) -> Spec:
    """Text centred on the first of `points`, or as near to it as covers no dot and no label."""
    return {"kind": "label", "points": points, "text": text, "colour": colour, **more}


def names(points: Any, texts: Sequence[str], **more: Any) -> Spec:
    """A name beside each point, in this order, for as long as there is room."""
    return {"kind": "names", "points": points, "texts": list(texts), **more}


def says(text: Any, colour: str = INK, **more: Any) -> Spec:
    """A line of the readout beside the panels. It may be `plain`, `monospace` or `alone`."""
    return {"text": text, "colour": colour, **more}


def matrix(cells: list[str]) -> Spec:
    """A 2 x 2 covariance matrix in the readout, from its four written cells."""
    a, b, c, d = (cell.rjust(max(map(len, cells))) for cell in cells)
    return says(f"C = ⎡ {a}  {b} ⎤\n    ⎣ {c}  {d} ⎦", monospace=True)


def tick_text(value: float, step: float) -> str:
    """With thousands set apart, as a chart has them."""
    if 1e3 <= abs(value) < 1e8:
        return digits.written(value, ",.12g")
    return reading(value, step)


def ticks(reach: float, drawn_at: float = 1.0) -> list[tuple[float, str]]:
    """Round values to well past ±reach, placed so that `reach` falls at `drawn_at`."""
    power = 10 ** np.floor(np.log10(reach / 2))
    step = max(size * power for size in (1, 2, 5) if size * power <= reach / 1.5)
    count = int(3 * reach / step)
    values = [i * step for i in range(-count, count + 1)]
    return [(value / reach * drawn_at, tick_text(value, step)) for value in values]
