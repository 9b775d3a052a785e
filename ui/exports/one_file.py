"""The whole lesson on one data set, as a page that opens offline or from any static host."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from .. import assets
from ..canvas.marks import Canvas
from ..lesson import outline
from ..lesson.card import Card
from ..lesson.controls import Choose, setting
from ..lesson.outline import SCENES, STEPS, Place
from ..lesson.scene import Scene
from ..markup import frame_html
from ..markup.card_html import card_html
from ..markup.control_html import control_html
from ..markup.gallery import Gallery
from ..markup.showing import Showing
from ..markup.tags import tag
from ..model.settings import DETAILS
from ..model.study import Study
from ..model.view import View
from ..visit import address
from ..writing.blocks import Block, Heading, Table, Verbatim
from ..writing.language import _
from ..writing.numerals import count
from ..writing.text import name, pc, shorten
from . import disclosure, packing
from .document import document, typeface

VARIANTS = 3
CONTENTS = "contents"


class Lesson(NamedTuple):
    content: bytes
    statement: list[str]
    """What the file contains of the data, for the teacher."""


def lesson(whole: Study, view: View, names: bool = False) -> Lesson:
    """Without `names`, the rows and groups of a teacher's own table are numbered."""
    study, view, gallery = disclosure.published(whole, names), replace(view, here=()), Gallery()
    places = [
        place for place in outline.places(study) if place.page in STEPS and SCENES[place].card
    ]
    scenes = {str(place): _scene(place, places, study, view, gallery) for place in places}
    statement = disclosure.statement(whole, study)
    contents = _contents(study, statement, disclosure.receipt(whole, study))
    scenes[CONTENTS] = _last_page(contents, places, study, gallery)
    needs = _("This lesson needs JavaScript to turn its pages and draw its pictures.")
    parts = [
        typeface(),
        tag("noscript", needs),
        packing.scripts(gallery, "lesson.js", scenes=scenes),
    ]
    title = _("PCA, step by step: {data}", data=study.origin.title)
    sheets = (*assets.CARD_STYLES, "common/frame.css", "files/lesson.css")
    return Lesson(
        document(title, parts, *sheets, paper=False), [*statement, disclosure.caution(study)]
    )


def _scene(
    place: Place, places: list[Place], study: disclosure.Published, view: View, gallery: Gallery
) -> dict[str, Any]:
    """All that `lesson.js` needs of one scene."""
    back, ahead = (outline.neighbour(place, steps, study) for steps in (-1, 1))
    back, ahead = (other if other in places else None for other in (back, ahead))
    heading = outline.heading(ahead, place) if ahead else _("What is in this file?")
    head, trips = (
        _masthead(frame_html.page_title(place), study),
        frame_html.trips(place, study, _link),
    )
    states, opens = {}, False
    for variant, (varied, controls) in _variants(place, study, view).items():
        for card, showing in _states(place, study, varied):
            opens = card.opening is not None
            picked = "" if showing.picked is None else showing.picked
            states[f"{variant} {showing.detail} {showing.told:d} {picked}"] = {
                "main": head + card_html(card, showing, gallery, controls, trips),
                "foot": _bar(back is not None, "" if opens and not showing.told else heading),
            }
    return {
        "side": _side(places, place, study),
        "states": states,
        "back": back and str(back),
        "next": str(ahead or CONTENTS),
        "opens": opens,
    }


def _states(
    place: Place, study: disclosure.Published, view: View
) -> Iterator[tuple[Card, Showing]]:
    """As in the app, the picture rings a row only while that row's arithmetic is on show."""
    card, worked = (_card(place, study, replace(view, ringed=row)) for row in (None, view.row))
    study.note_tables([*card.pictures, *card.before, *card.after, *card.more, *worked.arithmetic])
    study.note_tables([card.opening.picture] if card.opening else [])
    for picked in [None, *range(len(card.quiz.choices) if card.quiz else 0)]:
        for told in (False, True) if card.waits else (True,):
            yield card, Showing(told=told, picked=picked)
        for detail in list(DETAILS)[1:]:
            if card.depth(detail) == detail:
                shown = worked if detail == "arithmetic" else card
                yield shown, Showing(detail=detail, told=True, picked=picked)


def _card(place: Place, study: Study, view: View) -> Card:
    """Without what asks for a control or a page that only the app has."""
    scene, card = SCENES[place], outline.card(place, study, view)
    if card is None:
        raise LookupError(f"{place} has no card.")
    moving = any(isinstance(picture, Canvas) for picture in card.pictures)
    doable = moving or scene.variants or not (scene.controls or scene.on_pick)
    task = card.task if doable or not card.task else card.prompt  # a slide has no controls either
    more = [replace(block, sorts=()) if isinstance(block, Table) else block for block in card.more]
    return replace(card, task=task, how="", ways=(), more=more)


def _variants(place: Place, study: Study, view: View) -> dict[str, tuple[View, str]]:
    """A few settings to switch between, each with its control. "" is on show at first."""
    label, views = _offered(SCENES[place], study, view)
    keys = ["" if each == view else str(at) for at, each in enumerate(views.values())]
    titles = dict(zip(keys, views, strict=True))
    return {
        key: (views[title], control_html(Choose("variant", label, titles, key, setting(""))))
        for key, title in titles.items()
    } or {"": (view, "")}


def _offered(scene: Scene, study: Study, view: View) -> tuple[str, dict[str, View]]:
    few = range(min(study.components, VARIANTS))
    if scene.variants == "k":
        kept = sorted({view.k, *(at + 1 for at in few)})
        return _("Components to keep, k"), {count(k): replace(view, k=k) for k in kept}
    if scene.variants == "component":
        shown = sorted({view.component, *few})
        return _("Component"), {pc(at): replace(view, component=at) for at in shown}
    for control in (control for make in scene.controls for control in make(study, view)):
        if not isinstance(control, Choose) or control.current not in control.titles:
            continue
        if "here" in control.apply(control.current):
            return control.label, {
                title: view
                if value == control.current
                else replace(view, here=tuple(control.apply(value)["here"].items()))
                for value, title in control.titles.items()
            }
    return "", {}


def _last_page(card: Card, places: list[Place], study: Study, gallery: Gallery) -> dict[str, Any]:
    main = _masthead(_("What is in this file?"), study) + card_html(card, Showing(), gallery)
    return {
        "side": _side(places, Place(CONTENTS, ""), study),
        "states": {" words 1 ": {"main": main, "foot": _bar(True, None)}},
        "back": str(outline.path(study)[-1]),
    }


def _link(place: Place) -> str:
    return f"#{place}"


def _masthead(title: str, study: Study) -> str:
    return frame_html.masthead(title, f"{shorten(study.origin.title, 40)} · {study.summary}")


def _side(places: list[Place], here: Place, study: Study) -> str:
    last = tag("a", _("What is in this file?"), href=f"#{CONTENTS}", data_act=f"go {CONTENTS}")
    return frame_html.side(
        frame_html.outline_html(places, here, (), _link, study) + tag("p", last, kind="outline")
    )


def _bar(can_go_back: bool, heading: str | None) -> str:
    glossary = frame_html.glossary_menu()
    return frame_html.back_button(can_go_back) + glossary + frame_html.next_button(heading)


def _contents(study: disclosure.Published, statement: list[str], receipt: list[str]) -> Card:
    blocks: list[Block] = [*statement, Heading(_("How the table was read")), Verbatim(receipt)]
    if len(study.shown) < len(study.data.table):
        numbers = address.ranges(tuple(place + 1 for place in study.shown))
        blocks += [Heading(_("The rows in this file, by number")), numbers.replace(",", ", ")]
    credit = study.origin.credit
    blocks += [
        Heading(_("Credits")),
        credit and _("The data: {credit}", credit=name(_(credit), 400)),
        _(
            "The lesson was made with pca-steps, where you can also change the settings and use "
            "your own data. The charts are drawn by plotly.js (MIT License), and the type is "
            "Adobe's Source Sans (SIL Open Font License)."
        ),
    ]
    return Card(_("Which data does this file contain?"), [], "", blocks)
