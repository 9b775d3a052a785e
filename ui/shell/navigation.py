"""The outline in the sidebar: where the visitor is, and what they have seen."""

import html
from functools import cache

from ..lesson import outline
from ..lesson.outline import Place
from ..visit.visitor import Visitor

FIRST_LAB_TOOL = next(iter(outline.LAB_TOOLS))


def follow(visitor: Visitor, asked: str) -> None:
    """A click on a link of the outline, as `clicks.js` reports it."""
    page, _, scene = asked.partition("/")
    if (place := Place(page, scene)) in outline.route(visitor.study):
        visitor.go(place)


def markup(visitor: Visitor) -> str:
    chapters = "".join(_chapter(visitor, page) for page in outline.CHAPTERS)
    return f'<nav class="outline" aria-label="Outline"><ol>{chapters}</ol></nav>'


def _chapter(visitor: Visitor, page: str) -> str:
    """Only the chapter that the visitor is in lists its scenes."""
    scenes, seen = outline.scenes(page, visitor.study), visitor.work.seen
    sample, title = visitor.settings.sample, outline.CHAPTERS[page].title
    finished = all(f"{page}/{scene}" in seen or scene in outline.LAB_TOOLS for scene in scenes)
    heading = _link(title, page, next(iter(scenes)), sample, finished, False)
    if page != visitor.page:
        return f"<li>{heading}</li>"
    here = visitor.place.scene
    listed = "".join(
        f"<li>{'<p>For your lab</p>' * (scene == FIRST_LAB_TOOL)}"
        f"{_link(label, page, scene, sample, f'{page}/{scene}' in seen, scene == here)}</li>"
        for scene, label in scenes.items()
    )
    return f'<li class="open">{heading}<ol>{listed}</ol></li>'


@cache
def _link(label: str, page: str, scene: str, sample: str, done: bool, here: bool) -> str:
    """Its address serves those who open it in a new tab."""
    address = f"{'.' if page == outline.START.page else page}?sample={sample}&scene={scene}"
    marks = ' class="done" aria-description="seen"' * done + ' aria-current="page"' * here
    return f'<a href="{html.escape(address)}" data-go="{page}/{scene}"{marks}>{label}</a>'
