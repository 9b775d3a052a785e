"""The pages and their scenes, and the order in which Next walks through them."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..model.study import Study
from ..model.view import View
from ..writing.language import N_, _
from . import (
    covariance,
    eigendecomposition,
    interpretation,
    needing_rows,
    projection,
    raw_data,
    results,
    standardization,
)
from .card import Card, Way
from .scene import Chapter, Scene


class Place(NamedTuple):
    page: str
    scene: str

    def __str__(self) -> str:
        return f"{self.page}/{self.scene}"


STEPS = {
    "raw_data": raw_data.CHAPTER,
    "standardization": standardization.CHAPTER,
    "covariance": covariance.CHAPTER,
    "eigendecomposition": eigendecomposition.CHAPTER,
    "projection": projection.CHAPTER,
    "interpretation": interpretation.CHAPTER,
}
EXTRAS = {
    "playground": Chapter(
        N_("Playground"),
        "pages/7_playground.py",
        [
            Scene("explore", N_("Explore"), part="tool", needs_rows=False),
            Scene("challenges", N_("Challenges"), part="tool", needs_rows=False),
        ],
    ),
    "practice": Chapter(
        N_("Practice"),
        "pages/8_practice.py",
        [
            Scene("solve", N_("Solve by hand"), part="tool", desk_work=True, needs_rows=False),
            Scene("sheets", N_("Print sheets"), part="tool", desk_work=True, needs_rows=False),
        ],
    ),
    "teach": Chapter(
        N_("Teach a class"),
        "pages/9_teach.py",
        [
            Scene("lectures", N_("Lectures"), part="tool", desk_work=True, needs_rows=False),
            Scene("assignment", N_("A lab to hand out"), part="tool", desk_work=True),
        ],
    ),
}
RESULTS = Place("results", "all")
CHAPTERS = STEPS | {RESULTS.page: results.CHAPTER} | EXTRAS
_BY_PAGE = {Place(page, scene.name): scene for page in CHAPTERS for scene in CHAPTERS[page].scenes}


def chapter_of(place: Place) -> str:
    """Where the outline lists a scene. A lab's tools stand under Results, at step 6's address."""
    return RESULTS.page if place.page in STEPS and _BY_PAGE[place].part == "tool" else place.page


def _position(place: Place) -> tuple[int, bool]:
    return list(CHAPTERS).index(chapter_of(place)), chapter_of(place) != place.page


SCENES = {place: _BY_PAGE[place] for place in sorted(_BY_PAGE, key=_position)}
UNNAMED = {page: chapter.unnamed or chapter.scenes[0].name for page, chapter in CHAPTERS.items()}
"""The scene that a link opens when it names none."""
START = Place("raw_data", "why")
DATA = Place("raw_data", "data")
MATRIX = Place("covariance", "matrix")
"""Where the lesson starts for a given matrix."""
TAKE_HOME = Place("interpretation", "take-home")


def places(study: Study) -> tuple[Place, ...]:
    """All the scenes that this data allows."""
    return _places(min(study.columns, 3))


@cache
def _places(columns: int) -> tuple[Place, ...]:
    return tuple(place for place, scene in SCENES.items() if columns >= scene.fewest_columns)


def works(place: Place, study: Study) -> bool:
    return study.has_rows or not SCENES[place].needs_rows


def scene_at(place: Place, study: Study) -> Scene:
    """The place's own scene, or else one that says why this data cannot have it."""
    if works(place, study):
        return SCENES[place]
    goal = neighbour(place, 1, study) or MATRIX
    way = Way(_("Go on with “{scene}”", scene=label(goal)), str(goal))
    return Scene(place.scene, "", lambda study, view: needing_rows.card(label(place), [way]))


def path(study: Study) -> list[Place]:
    """The main path, from the first screen to the last question."""
    return [place for place in places(study) if SCENES[place].part == "path"]


def trips(place: Place, study: Study) -> Iterator[Place]:
    """The side trips that a scene of the path offers."""
    every, offering = places(study), SCENES[place].part == "path" and study.has_rows
    for other in every[every.index(place) + 1 :] if offering else ():
        if SCENES[other].part != "trip":
            return
        yield other


def neighbour(place: Place, steps: int, study: Study, presenting: bool = False) -> Place | None:
    """Where Next (1) or Back (−1) leads. A side trip leads back to the path, a tool to a tool."""
    every, tool = places(study), SCENES[place].part == "tool"
    for other in every[every.index(place) :: steps][1:]:
        scene = SCENES[other]
        along = chapter_of(other) == chapter_of(place) if tool else scene.part == "path"
        if not study.has_rows and place.page not in EXTRAS:
            along = other.page not in EXTRAS  # so few scenes are left that Next takes in them all
        if along and works(other, study) and not (presenting and scene.desk_work):
            return other
    return None


def heading(place: Place, coming_from: Place) -> str:
    """What Next calls a place: its label or, in another step, that step's name."""
    chapter = chapter_of(place)
    return label(place) if chapter == chapter_of(coming_from) else title(chapter).split(" · ")[-1]


def card(place: Place, study: Study, view: View) -> Card | None:
    """None for a scene that its page draws with forms."""
    make = scene_at(place, study).card
    return make(study, view) if make else None


def label(place: Place) -> str:
    return _(SCENES[place].label)


def title(page: str) -> str:
    return _(CHAPTERS[page].title)
