"""All that the app knows of one visitor, and how it changes. Nothing here is shared."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from datasets import DataError

from ..lesson import outline
from ..lesson.outline import Place
from ..model import analysing, origins
from ..model.board import Board
from ..model.origins import Origin
from ..model.settings import DRAWN, PRIVATE_SAMPLES, UPLOAD, Settings
from ..model.study import Study
from ..model.view import misfits
from ..writing.text import listing, shorten
from . import address, fallbacks
from .homework import Homework
from .room import Seat
from .uploads import Upload
from .work import Work

NOT_IN_LINKS = {
    UPLOAD: "An uploaded file stays with the tab that uploaded it, and a link does not carry it.",
    DRAWN: "Playground points stay with the tab that drew them, and a link does not carry them.",
}
FORGOTTEN = "Your file, your notes and your progress have been removed."


def _default_settings() -> Settings:
    return Settings(next(iter(origins.public_titles())))


@dataclass(eq=False)
class Visitor:
    settings: Settings = field(default_factory=_default_settings)
    page: str = ""
    private: dict[str, Origin] = field(default_factory=dict)
    upload: Upload | None = None
    """The file in use."""
    attempt: Upload | None = None
    """A file, or a new way to read one, that replaces `upload` only once it has worked."""
    notices: list[str] = field(default_factory=list)
    refusal: str = ""
    """Why the chosen features cannot be analysed."""
    picked: int | None = None
    """The choice on the prediction on show."""
    presses: int = 0
    """How far the scene on show has been revealed or played."""
    orders: dict[str, int] = field(default_factory=dict)
    """How each table of contributions is sorted."""
    work: Work = field(default_factory=Work)
    seat: Seat = field(default_factory=Seat)
    first_sheet: int = 1
    sheet_count: int = 30
    boards: dict[str, Board] = field(default_factory=dict)
    """One for each scene of the playground."""
    homework: Homework | None = None
    _study: Study | None = None
    earlier: dict[str, Settings] = field(default_factory=dict)
    """The last settings that worked for each private origin."""
    _address: Mapping[str, str] = field(default_factory=dict)
    _linked: bool = False
    _lost: str = ""

    @property
    def study(self) -> Study:
        if self._study is None:  # it was let go between two runs of a fragment
            self.settle()
        return cast(Study, self._study)

    @property
    def place(self) -> Place:
        chosen = self.settings.scene or ""
        known = chosen in outline.scenes(self.page, self.study)
        return Place(self.page, chosen if known else outline.UNNAMED[self.page])

    @property
    def sheet_numbers(self) -> range:
        return range(self.first_sheet, self.first_sheet + self.sheet_count)

    def change(self, **changes: Any) -> None:
        if "sample" in changes:
            sample = changes["sample"]
            self.settings = self.settings.with_sample(sample, self.earlier.get(sample))
        if "scene" in changes:
            changes.setdefault("detail", "words")
        if changes.keys() != {"present"}:
            self.picked, self.presses = None, 0
        self.settings = replace(self.settings, **changes)
        self.notices = []
        if self.attempt and self.attempt.refusal:
            self.attempt = None  # the visitor has moved on

    def adopt(self, sample: str, origin: Origin) -> None:
        self.private[sample] = origin
        self.earlier.pop(sample, None)
        self.change(sample=sample)

    def press(self, steps: int) -> None:
        """Reveal more of the scene on show, or less."""
        self.presses = max(self.presses + steps, 0)

    def go(self, place: Place) -> None:
        scene = None if place.scene == outline.UNNAMED[place.page] else place.scene
        self.change(scene=scene, lecture=None, stop=None)
        self.page = place.page

    def arrive(self, page: str, query: Mapping[str, str]) -> None:
        """Follow a link, or the browser's Back. A reload changes nothing."""
        if query != self._address or page != self.page:
            at_the_door = page == outline.START.page and not query
            self.change(scene=outline.START.scene if at_the_door else None)
            if query:  # an address without one keeps the visitor's choices
                self.settings, unusable = address.read(query, self.settings)
                self._linked = True
                self._report(unusable)
        self.page = page

    def take_upload(self, upload: Upload, study: Study, settings: Settings) -> None:
        self.upload, self.attempt, self._study, self._lost = upload, None, study, ""
        self.adopt(UPLOAD, study.origin)
        self.settings = settings

    def lose_upload(self, reason: str) -> None:
        """The next page says so. `reason` completes "because ..."."""
        self.upload = self.attempt = self._study = None
        self.private.pop(UPLOAD, None)
        self.earlier.pop(UPLOAD, None)
        self._lost = reason

    def drop_study(self) -> None:
        """`settle` makes it again."""
        self._study = None

    def forget(self) -> None:
        """Begin again, on the same scene. The seat in a class stays, as it holds nothing typed."""
        settings = self.settings.with_sample(_default_settings().sample)
        fresh = Visitor(settings, self.page, notices=[FORGOTTEN], seat=self.seat)
        vars(self).update(vars(fresh))

    def settle(self) -> Mapping[str, str]:
        """Bring the study up to date with the settings, and return the address for both."""
        self._replace_missing_data()
        sample = self.settings.sample
        self._analyse(self.private.get(sample) or origins.public(sample))

        stale = misfits(self.settings, self.study)
        if self.settings.scene not in (None, self.place.scene):
            stale["scene"] = None
        self.settings = replace(self.settings, **stale)
        if self._linked:
            self._report(list(stale))
        if self.settings.sample in PRIVATE_SAMPLES and not self.refusal:
            self.earlier[self.settings.sample] = self.settings
        self.work.seen.add("/".join(self.place))
        self._linked, self._address = False, address.write(self.settings)
        return self._address

    def _replace_missing_data(self) -> None:
        sample, said = self.settings.sample, []
        if self._lost:
            said.append(f"Your file is no longer here, because {self._lost}. Upload it again.")
        if sample in PRIVATE_SAMPLES and sample not in self.private:
            self.settings = self.settings.with_sample(_default_settings().sample)
            title = origins.public(self.settings.sample).title
            said = [*(said or [NOT_IN_LINKS[sample]]), f"This page now shows “{title}”."]
        if said:
            self.notices.append(" ".join(said))
        self._lost = ""

    def _analyse(self, origin: Origin) -> None:
        self.refusal = ""
        try:
            self._study, self.settings, dropped = fallbacks.prepare(
                origin, self.settings, self._study
            )
            self.notices += dropped
        except DataError as error:
            if self._study and self._study.origin is origin and not self._linked:
                # The choice itself stands, since clearing the list is a step towards a new one.
                self.refusal = f"{error} Until then, the features in use stay as they were."
                working = fallbacks.selecting_as(self._study.choices, self.settings)
            else:
                earlier = self.earlier.get(self.settings.sample) or Settings(self.settings.sample)
                working = self.settings = fallbacks.selecting_as(earlier, self.settings)
                self._report(["features"])
            self._study = analysing.prepare(origin, working, self._study)

    def _report(self, unusable: list[str]) -> None:
        if unusable:
            names = listing([f"“{shorten(name, 20)}”" for name in unusable[:5]])
            self.notices.append(f"This link's {names} could not be used, and was ignored.")
