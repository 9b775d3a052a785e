"""The printed output of a practice problem: its made-up study, its table, and how it reads."""

from dataclasses import dataclass
from typing import NamedTuple

from pca_core.exercises.printouts import Printout

from ...writing.blocks import Table
from ...writing.language import N_, _
from ...writing.numerals import fixed
from ...writing.text import listing, pc, sentences


class Topic(NamedTuple):
    study: str
    question: str
    """It asks what a large score on `{pc}` means."""
    columns: tuple[str, str, str, str, str]
    """Three that belong together, and then two, as `printouts.FAMILIES` has them."""


TOPICS = (
    Topic(
        N_("It comes from a made-up study of students' marks in five subjects."),
        N_("What would you expect of a student with a large positive score on {pc}?"),
        (N_("algebra"), N_("geometry"), N_("physics"), N_("history"), N_("literature")),
    ),
    Topic(
        N_("It comes from a made-up study of athletes' results in five events."),
        N_("What would you expect of an athlete with a large positive score on {pc}?"),
        (N_("long jump"), N_("high jump"), N_("triple jump"), N_("shot put"), N_("discus")),
    ),
    Topic(
        N_("It comes from a made-up study of five ratings that guests gave to hotels."),
        N_("What would you expect of a hotel with a large positive score on {pc}?"),
        (N_("beds"), N_("bathroom"), N_("cleanliness"), N_("breakfast"), N_("dinner")),
    ),
    Topic(
        N_("It comes from a made-up study of five measurements of birds."),
        N_("What would you expect of a bird with a large positive score on {pc}?"),
        (
            N_("wing length"),
            N_("tail length"),
            N_("leg length"),
            N_("bill depth"),
            N_("bill width"),
        ),
    ),
    Topic(
        N_("It comes from a made-up study of households' spending on five things."),
        N_("What would you expect of a household with a large positive score on {pc}?"),
        (N_("cinema"), N_("concerts"), N_("restaurants"), N_("furniture"), N_("garden")),
    ),
)


@dataclass(frozen=True)
class Output:
    printout: Printout
    number: int

    @property
    def topic(self) -> Topic:
        return TOPICS[self.number % len(TOPICS)]

    @property
    def names(self) -> list[str]:
        return [_(self.topic.columns[at]) for at in self.printout.columns]

    @property
    def story(self) -> str:
        return sentences(
            _("Here is the output of another PCA."),
            _(self.topic.study),
            _("The five columns were standardized first."),
        )

    @property
    def table(self) -> Table:
        labels = [_("eigenvalue"), *self.names]
        numbers = [self.printout.eigenvalues, *self.printout.weights]
        rows = [
            [label, *(fixed(value, 2) for value in values)]
            for label, values in zip(labels, numbers, strict=True)
        ]
        header = [_("component"), *map(pc, range(len(self.names)))]
        return Table(_("Each component's eigenvalue, and under it its weights."), header, rows, 0)

    def columns(self, component: int, way: int) -> list[str]:
        """The columns with a large positive weight (`way` is 1) or a large negative one (-1)."""
        pattern = self.printout.pattern(component)
        return [name for name, sign in zip(self.names, pattern, strict=True) if sign == way]

    def reading(self, component: int, way: int) -> str:
        """What a large score on this component says, or with `way` = -1 a large negative one."""
        above, below = self.columns(component, way), self.columns(component, -way)
        if above == self.names:
            return _("Above average in all five columns")
        if below == self.names:
            return _("Below average in all five columns")
        if not below:
            return _("Above average in {above}", above=listing(above))
        if not above:
            return _("Below average in {below}", below=listing(below))
        return _(
            "Above average in {above}, but below average in {below}",
            above=listing(above),
            below=listing(below),
        )
