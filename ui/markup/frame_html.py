"""What surrounds a scene, in the app and in the one file: the title, the outline and the bar."""

import html
from collections.abc import Callable, Container, Sequence
from itertools import groupby

from ..lesson import outline
from ..lesson.outline import SCENES, Place
from ..model.study import Study
from ..writing import glossary
from ..writing.language import _, once_per_language
from ..writing.text import to_html
from .tags import box, button, tag

Address = Callable[[Place], str]
CLOSED = "needs-rows"


def masthead(title: str, status: str) -> str:
    """On a narrow screen, its button opens the side."""
    menu = button(_("Menu"), None, "quiet", id="menu", popovertarget="side")
    return (
        f'<header class="masthead">{menu}<h1>{html.escape(title)}</h1>'
        f'<p class="status">{html.escape(status)}</p></header>'
    )


def page_title(place: Place) -> str:
    if place == outline.START:
        return _("Principal component analysis, step by step")
    return outline.title(outline.chapter_of(place))


def side(content: str) -> str:
    return f'<p class="name-of-app">{_("PCA, step by step")}</p>{content}'


def outline_html(
    places: Sequence[Place], here: Place, seen: Container[str], address: Address, study: Study
) -> str:
    """Only the chapter that the reader is in lists its scenes."""
    items = []
    for page, members in groupby(places, key=outline.chapter_of):
        scenes = list(members)
        usable = [place for place in scenes if outline.works(place, study)]
        needed = [place for place in usable if SCENES[place].part == "path"] or usable
        finished = all(str(place) in seen for place in needed)
        kind = CLOSED if not usable else "done" if finished else None
        heading = _link(outline.title(page), (usable or scenes)[0], address, kind)
        if page == outline.chapter_of(here):
            listed = _scenes(scenes, usable, here, seen, address)
            items.append(f'<li class="open">{heading}{listed}</li>')
        else:
            items.append(f"<li>{heading}</li>")
    return tag("nav", f"<ol>{''.join(items)}</ol>", kind="outline", aria_label=_("Outline"))


def _scenes(
    places: Sequence[Place],
    usable: Sequence[Place],
    here: Place,
    seen: Container[str],
    address: Address,
) -> str:
    headings = {"path": "", "trip": _("Side trips"), "tool": _("For your lab")}
    listed = ""
    for part, heading in headings.items():
        members = [place for place in places if SCENES[place].part == part]
        if members and heading and listed:
            listed += f"<li><p>{heading}</p></li>"
        for place in members:
            kind = CLOSED if place not in usable else "done" if str(place) in seen else None
            listed += f"<li>{_link(outline.label(place), place, address, kind, place == here)}</li>"
    return f"<ol>{listed}</ol>"


def _link(label: str, place: Place, address: Address, kind: str | None, here: bool = False) -> str:
    """Its address serves those who open it in a new tab."""
    return tag(
        "a",
        html.escape(label),
        href=address(place),
        data_act=f"go {place}",
        kind=kind,
        aria_description=kind and (_("needs rows") if kind == CLOSED else _("seen")),
        aria_current=here and "page",
    )


def trips(place: Place, study: Study, address: Address) -> str:
    links = "".join(
        tag(
            "a",
            to_html(_(SCENES[trip].invitation or SCENES[trip].label)),
            href=address(trip),
            data_act=f"go {trip}",
        )
        for trip in outline.trips(place, study)
    )
    return box("trips", links and tag("span", _("Side trips")) + links)


def back_button(possible: bool) -> str:
    return button(_("Back"), "walk -1", id="back", disabled=not possible)


def next_button(heading: str | None) -> str:
    """`heading` is that of the scene ahead: "" if the press stays here, and None at the end."""
    label = _("Next: {scene}", scene=heading) if heading else _("Next")
    return button(label, "walk 1", "primary", id="next", disabled=heading is None)


def menu(name: str, label: str, content: str) -> str:
    """A button that shows `content`, which must be safe HTML, without asking the server."""
    opener = button(label, None, "quiet", id=name, popovertarget=f"{name}-menu")
    return opener + tag("div", content, id=f"{name}-menu", popover=True)


@once_per_language
def glossary_menu() -> str:
    return menu("glossary", _("Glossary"), glossary.as_html())
