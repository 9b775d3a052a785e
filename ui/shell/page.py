"""What a page script works with: the scene on show, and the HTML that it has drawn so far."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from ..lesson import outline
from ..lesson.card import Card
from ..lesson.controls import Changes, Choose, Control
from ..lesson.scene import Scene
from ..markup import control_html, frame_html
from ..markup.card_html import card_html, is_told, question_html
from ..markup.gallery import Gallery
from ..markup.showing import Showing
from ..markup.tags import box
from ..model.study import Study
from ..model.view import View
from ..visit import address, following
from ..visit.visitor import Visitor
from . import download, preparing, state, voting

_current: ContextVar["Page"] = ContextVar("page")


def begin() -> "Page":
    """The first call of every page."""
    return _current.get()


@contextmanager
def drawing(page: "Page") -> Iterator[None]:
    token = _current.set(page)
    try:
        yield
    finally:
        _current.reset(token)


@dataclass(eq=False)
class Page:
    """What is added here goes into the one component. Streamlit's widgets stand below it."""

    visitor: Visitor
    parts: list[str] = field(default_factory=list)
    gallery: Gallery = field(default_factory=Gallery)
    listening: dict[str, Any] = field(default_factory=dict)
    """What the pictures report, and what they show of the class."""
    foot: str = ""
    """Safe HTML that takes the place of Back and Next."""
    split: bool = False
    """Whether the widgets stand beside the component instead, on a wide screen."""

    @property
    def study(self) -> Study:
        return self.visitor.study

    @property
    def view(self) -> View:
        return self.visitor.view

    @property
    def scene(self) -> str:
        return self.visitor.place.scene

    @property
    def presenting(self) -> bool:
        return self.visitor.settings.present

    def add(self, markup: str) -> None:
        """`markup` must be safe HTML."""
        self.parts.append(markup)

    def ask(self, question: str) -> None:
        self.add(question_html(question))

    def controls(self, controls: Sequence[Control]) -> str:
        """Their HTML, for `add` or `show`."""
        for control in controls:
            counts = not isinstance(control, Choose) or control.counts
            read = partial(control_html.changes, control)
            state.action(f"control:{control.key}", partial(_apply, self.visitor, read, counts))
        return "".join(map(control_html.control_html, controls))

    def listen(self, event: str, act: Callable[[Any], object]) -> None:
        """`event` is what a picture reports: "picked", "guessed" or "moved"."""
        self.listening[event] = True
        state.action(event, act)

    def show(self, card: Card | None = None, controls: str = "", extra: str = "") -> None:
        """The scene's own card and controls, or else those given."""
        visitor, scene = self.visitor, outline.scene_at(self.visitor.place, self.study)
        preparing.now(scene, self.study)
        card = card or visitor.card
        if card is None:
            raise LookupError(f"{visitor.place} has no card.")
        showing = Showing(
            "slide" if self.presenting else "page",
            visitor.settings.detail,
            visitor.place in visitor.told,
            visitor.presses,
            visitor.picked,
        )
        card, showing = voting.adapt(visitor, card, showing)
        self._listen_to_pictures(scene, card.waits and not is_told(card, showing))
        if not (following.is_voting(visitor) or following.on_projector_only(visitor)):
            controls += self._controls_of(scene, card.depth(showing.detail) == "arithmetic")
        extra += box("downloads", download.files(visitor, scene.downloads))
        if not following.held_back(visitor):
            links = partial(address.of_place, visitor.settings.sample, lang=visitor.settings.lang)
            extra += frame_html.trips(visitor.place, self.study, links)
        self.add(card_html(card, showing, self.gallery, controls, extra))
        preparing.ahead(visitor.place, self.study, self.view)

    def _controls_of(self, scene: Scene, arithmetic: bool) -> str:
        makers = [*scene.controls, *(scene.for_arithmetic if arithmetic else ())]
        study, view = self.study, self.view
        return self.controls([control for make in makers for control in make(study, view)])

    def _listen_to_pictures(self, scene: Scene, untried: bool) -> None:
        visitor = self.visitor
        self.listening |= {"tried": untried and not self.presenting, **voting.guesses(visitor)}
        if pick := scene.on_pick:

            def read(picked: Any) -> Changes:
                return pick(visitor.study, visitor.view, picked)

            self.listen("picked", partial(_apply, visitor, read, True))
        if scene.guessed and (send := voting.answering(visitor)):
            self.listen("guessed", lambda angle: math.isfinite(angle) and send(float(angle)))


def _apply(visitor: Visitor, read: Callable[[Any], Changes], counts: bool, reported: Any) -> None:
    """`counts` says whether this is a way of trying the scene's task."""
    try:
        changes = read(reported)
    except ValueError as error:
        visitor.notices = [str(error)]
        return
    visitor.choose(changes)
    if counts:
        visitor.told.add(visitor.place)
    elif "here" in changes or outline.SCENES[visitor.place].guessed:
        visitor.told.discard(visitor.place)  # another example, or cloud, is another guess
