"""The bar at the foot of every page: Back and Next, the glossary, and presenting.

It is plain HTML, which `bar.js` puts in place. As Streamlit's widgets, it took a tenth of the time
of every click.
"""

from functools import partial

from ..lesson import outline
from ..visit import lectures, walking
from ..visit.visitor import Visitor
from ..writing import glossary
from . import buttons, classroom

GLOSSARY = buttons.menu("glossary", "Glossary", glossary.HTML)


def markup(visitor: Visitor) -> str:
    return (
        _step(visitor, "Back", -1)
        + GLOSSARY
        + _present(visitor)
        + _lecture(visitor)
        + classroom.controls(visitor)
        + _step(visitor, "Next", 1)
    )


def _step(visitor: Visitor, name: str, steps: int) -> str:
    where = walking.heading_for(visitor, steps)
    return buttons.named(
        name.lower(),
        f"{name}: {where}" if where and steps > 0 else name,
        None if where is None else partial(walking.walk, visitor, steps),
        kind="primary" * (steps > 0),
    )


def _present(visitor: Visitor) -> str:
    presenting = visitor.settings.present
    switch = partial(visitor.change, present=not presenting)
    marks = f' role="switch" aria-checked="{str(presenting).lower()}"'
    return buttons.named("present", "Present", switch, "quiet", marks)


def _lecture(visitor: Visitor) -> str:
    """Where we are in a lecture or, for a teacher, the button that builds one."""
    settings, draft = visitor.settings, visitor.work.lecture
    if settings.lecture:
        stops = len(lectures.stops(settings.lecture))
        return f'<p id="stop" class="status">{settings.stop} of {stops}</p>'
    if "teach/lectures" not in visitor.work.seen or visitor.place.scene in outline.DESK_WORK:
        return ""
    if walking.as_stop(visitor) in draft[-1:]:
        return buttons.named("add-stop", f"Added as scene {len(draft)}", None, "quiet")
    add = partial(walking.add_stop, visitor)
    return buttons.named("add-stop", "Add to my lecture", add, "quiet")
