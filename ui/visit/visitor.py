"""All that the app knows of one visitor, and how it changes. Nothing here is shared."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, cast

from datasets import DataError, select

from ..lesson import outline
from ..lesson.card import Card
from ..lesson.outline import Place
from ..model import analysing, class_file, on_offer
from ..model.board import Board
from ..model.origins import Origin
from ..model.settings import CLASS_FILE, DRAWN, PRIVATE_SAMPLES, UPLOAD, Settings, starting
from ..model.study import Study
from ..model.view import View, misfits, view_of
from ..writing.language import N_, _, ngettext, speaking
from ..writing.reading import said
from ..writing.text import listing, quoted, sentences, shorten
from . import address, fallbacks
from .room import Seat
from .uploads import Upload
from .work import Work

NOT_IN_LINKS = {
    UPLOAD: N_(
        "An uploaded file stays with the tab that uploaded it, and a link does not carry it."
    ),
    DRAWN: N_(
        "Playground points stay with the tab that drew them, and a link does not carry them."
    ),
}
OF_ONE_SCENE = ("pc", "against")
"""Settings that start afresh in each scene, so that one's task leaves another's picture alone."""


def _default_settings() -> Settings:
    return starting(next(iter(on_offer.titles())))


@dataclass(eq=False)
class Visitor:
    settings: Settings = field(default_factory=_default_settings)
    page: str = ""
    browser_language: str = "en"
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
    """How far the slide on show has been played."""
    told: set[Place] = field(default_factory=set)
    """The scenes whose task they have tried, or whose finding they have asked for."""
    here: dict[str, float] = field(default_factory=dict)
    """Choices that belong to the scene on show alone."""
    wants_results: bool = False
    """Whether they have pressed "Use my file", so that the file leads to the results."""
    newly_asked: bool = False
    """Whether a link has just brought a teacher's questions."""
    lost: str = ""
    """Why their file is gone, until they upload one or choose a sample. See `lose_upload`."""
    staged: object = None
    """Stands for the stop of a lecture that the settings were taken from. See `staging`."""
    work: Work = field(default_factory=Work)
    reopened: tuple[Work, tuple[str, ...]] = field(default_factory=lambda: (Work(), ()))
    """The typed work and the questions of the saved file that was opened last."""
    seat: Seat = field(default_factory=Seat)
    first_sheet: int = 1
    sheet_count: int = 30
    boards: dict[str, Board] = field(default_factory=dict)
    """One for each scene of the playground."""
    _study: Study | None = None
    earlier: dict[str, Settings] = field(default_factory=dict)
    """The last settings that worked for each private origin."""
    _address: Mapping[str, str] = field(default_factory=dict)
    _linked: bool = False

    @property
    def language(self) -> str:
        return self.settings.lang or self.browser_language

    @property
    def study(self) -> Study:
        if self._study is None:  # it was let go to save memory
            self.settle()
        return cast(Study, self._study)

    @property
    def place(self) -> Place:
        chosen = Place(self.page, self.settings.scene or "")
        known = chosen in outline.places(self.study)
        return chosen if known else Place(self.page, outline.UNNAMED[self.page])

    @property
    def view(self) -> View:
        return view_of(self.settings, self.study, self.here)

    @property
    def card(self) -> Card | None:
        return outline.card(self.place, self.study, self.view)

    @property
    def sheet_numbers(self) -> range:
        return range(self.first_sheet, self.first_sheet + self.sheet_count)

    def change(self, here: Mapping[str, float] | None = None, **changes: Any) -> None:
        if "sample" in changes:
            sample = changes["sample"]
            self.settings = self.settings.with_sample(sample, self.earlier.get(sample))
            self.told, self.here, self.lost = set(), {}, ""
        if "scene" in changes:
            changes = {"detail": "words", **dict.fromkeys(OF_ONE_SCENE), **changes}
            self.here = {}
        if changes.keys() & {"x", "y"}:  # a link's choice of columns outranks a click's
            self.here = {}
        self.here |= here or {}
        if changes.keys() not in ({"present"}, {"lang"}):
            self.picked, self.presses = None, 0
        self.settings = replace(self.settings, **changes)
        self.notices = []
        if (
            self.attempt
            and self.attempt.stopped
            and "lang" not in changes
            and ("sample" in changes or not self.attempt.asking)
        ):
            self.attempt = None  # the visitor has moved on

    def choose(self, changes: Mapping[str, Any]) -> None:
        """`change`, unless its logarithms or rows set aside would leave nothing to analyse."""
        if selecting := {
            name: changes[name] for name in changes.keys() & {"log", "aside", "changes"}
        }:
            try:
                select(
                    self.study.origin.source, *self.study.choices._replace(**selecting).selection
                )
            except DataError as error:
                why = said(error.text, word=self.study.origin.word)
                self.notices = [sentences(_("Nothing was changed."), why)]
                return
        self.change(**changes)

    def adopt(self, sample: str, origin: Origin) -> None:
        self.private[sample] = origin
        self.earlier.pop(sample, None)
        self.change(sample=sample)

    def press(self, steps: int) -> None:
        """Reveal more of the scene on show, or less."""
        self.presses = max(self.presses + steps, 0)

    def go(self, place: Place) -> None:
        scene = None if place.scene == outline.UNNAMED[place.page] else place.scene
        # The results, their tools and their files are all about the same two components.
        stay = self.page and {*map(outline.chapter_of, (self.place, place))} == {"results"}
        kept = {name: getattr(self.settings, name) for name in OF_ONE_SCENE if stay}
        self.change(scene=scene, lecture=None, stop=None, **kept)
        self.page, self.wants_results, self.newly_asked = place.page, False, False

    def arrive(self, page: str, query: Mapping[str, str]) -> None:
        """Follow a link, or the browser's Back. A reload changes nothing."""
        lang = self.settings.lang
        if ({"lang": lang, **query} if lang else query) != self._address or page != self.page:
            at_the_door = address.is_the_door(page, query)
            self.change(scene=self._door().scene if at_the_door else None, lecture=None, stop=None)
            if outline.SCENES[Place(page, outline.UNNAMED[page])].desk_work:
                self.change(present=False)
            if query:  # an address without one keeps the visitor's choices
                sample = query.get("sample", "")
                if sample != self.settings.sample:
                    self.told = set()
                    self.settings = self.settings.with_sample(sample, self.earlier.get(sample))
                asked = self.settings.ask
                self.settings, unusable = address.read(query, self.settings)
                if at_the_door:
                    self.settings = replace(self.settings, scene=outline.START.scene)
                self.newly_asked = self.settings.ask not in ((), asked)
                self._linked = True
                with speaking(self.language):
                    self._report(unusable)
        self.page = page

    def _door(self) -> Place:
        """The first screen shows rows, which a class file that is a matrix does not have."""
        offered = class_file.offered() if self.settings.sample == CLASS_FILE else None
        return outline.DATA if offered and offered.source.reading.as_matrix else outline.START

    def take_upload(self, upload: Upload, study: Study, settings: Settings) -> None:
        self.upload, self.attempt, self._study = upload, None, study
        self.adopt(UPLOAD, study.origin)
        self.settings = settings

    def lose_upload(self, reason: str) -> None:
        """`reason` is a sentence marked with `N_`. No download is offered while it stands."""
        self.upload = self.attempt = self._study = None
        self.private.pop(UPLOAD, None)
        self.earlier.pop(UPLOAD, None)
        self.lost = reason

    def drop_study(self) -> None:
        """`settle` makes it again."""
        self._study = None

    def forget(self) -> None:
        """Begin again, on the same scene. The seat in a class stays, as it holds nothing typed."""
        settings = self.settings.with_sample(_default_settings().sample)
        fresh = Visitor(settings, self.page, self.browser_language, seat=self.seat)
        fresh.notices = [_("Your file, your notes and your progress have been removed.")]
        vars(self).update(vars(fresh))

    def settle(self) -> Mapping[str, str]:
        """Bring the study up to date with the settings, and return the address for both."""
        self._replace_missing_data()
        sample = self.settings.sample
        self._analyse(self.private.get(sample) or on_offer.origin(sample))

        stale = misfits(self.settings, self.study)
        if self.settings.scene not in (None, self.place.scene):
            stale["scene"] = None
        self.settings = replace(self.settings, **stale)
        if self._linked:
            self._report(list(stale))
        if self.settings.sample in PRIVATE_SAMPLES and not self.refusal:
            self.earlier[self.settings.sample] = self.settings
        self.work.seen.add(str(self.place))
        self._linked, self._address = False, address.write(self.settings)
        return self._address

    def _replace_missing_data(self) -> None:
        sample = self.settings.sample
        if sample in PRIVATE_SAMPLES and sample not in self.private:
            self.settings, self.told = self.settings.with_sample(_default_settings().sample), set()
            if not (sample == UPLOAD and self.lost):
                title = on_offer.origin(self.settings.sample).title
                instead = _("This page now shows “{title}”.", title=title)
                self.notices.append(sentences(_(NOT_IN_LINKS[sample]), instead))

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
                meanwhile = _("Until then, the features in use stay as they were.")
                self.refusal = sentences(said(error.text, word=origin.word), meanwhile)
                working = fallbacks.selecting_as(self._study.choices, self.settings)
            else:
                earlier = self.earlier.get(self.settings.sample) or starting(self.settings.sample)
                working = self.settings = fallbacks.selecting_as(earlier, self.settings)
                self._report(["features"])
            self._study = analysing.prepare(origin, working, self._study)

    def _report(self, unusable: list[str]) -> None:
        if unusable:
            names = listing([quoted(shorten(name, 20)) for name in unusable[:5]])
            self.notices.append(
                ngettext(
                    "This link's {names} could not be used, and was ignored.",
                    "This link's {names} could not be used, and were ignored.",
                    len(unusable),
                    names=names,
                )
            )
