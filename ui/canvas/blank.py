"""A line to turn in a class's vote: without its answer, or even without its cloud."""

from dataclasses import replace

import numpy as np
import orjson

from pca_core import geometry

from ..writing.language import _
from . import marks
from .marks import INK, Canvas, each, says
from .stage import EDGE, FULL_LINE
from .turning import line_angles


def without_answer(canvas: Canvas, can_answer: bool) -> Canvas:
    """It keeps its id, so the line stays where the student has turned it."""
    drawing = orjson.loads(canvas.json)
    for panel in drawing["panels"]:
        panel["marks"] = [mark for mark in panel["marks"] if "when" not in mark]
    lines = [line for line in drawing.get("readout", ()) if not line.keys() & {"when", "pinned"}]
    if "dial" in drawing:
        lines = lines or [says(drawing["dial"]["text"])]
    send = {"label": _("Send my guess"), "pin": True, "primary": True}
    drawing |= {"readout": lines, "acts": [], "buttons": [send] if can_answer else []}
    return Canvas(canvas.description, orjson.dumps(drawing).decode())


def after_the_vote(canvas: Canvas) -> Canvas:
    """Without the buttons that lock a guess and reveal the answer, as both have been done."""
    drawing = orjson.loads(canvas.json)
    buttons = [each for each in drawing.get("buttons", ()) if not each.keys() & {"pin", "raise"}]
    return replace(canvas, json=orjson.dumps(drawing | {"buttons": buttons}).decode())


def blank_dial() -> Canvas:
    """For a guess about points that are only on the projector."""
    angles, reach = np.radians(np.arange(360.0)), [-EDGE, EDGE]
    line = marks.path(FULL_LINE, INK, 1.5, map=each("turn"))
    return marks.canvas(
        _("A line to turn, on an empty plot."),
        id="blank",
        frames=len(angles),
        dial={
            "label": _("Line"),
            "points": geometry.direction(angles),
            "angles": angles,
            "text": each("angle"),
        },
        tables={
            "turn": geometry.rotation(angles),
            "angle": line_angles(angles),
        },
        panels=[marks.panel("main", reach, reach, [line], equal=True, titles=["", ""])],
        readout=[says(each("angle"))],
    )
