"""The printed output of a practice problem: its made-up study, its table, and how it reads."""

from dataclasses import dataclass
from typing import NamedTuple

from pca_core.exercises.printouts import Printout

from ...writing.blocks import Table
from ...writing.text import listing


class Topic(NamedTuple):
    measured: str
    one: str
    columns: tuple[str, str, str, str, str]
    """Three that belong together, and then two, as `printouts.FAMILIES` has them."""


TOPICS = (
    Topic(
        "students' marks in five subjects",
        "a student",
        ("algebra", "geometry", "physics", "history", "literature"),
    ),
    Topic(
        "athletes' results in five events",
        "an athlete",
        ("long jump", "high jump", "triple jump", "shot put", "discus"),
    ),
    Topic(
        "five ratings that guests gave to hotels",
        "a hotel",
        ("beds", "bathroom", "cleanliness", "breakfast", "dinner"),
    ),
    Topic(
        "five measurements of birds",
        "a bird",
        ("wing length", "tail length", "leg length", "bill depth", "bill width"),
    ),
    Topic(
        "households' spending on five things",
        "a household",
        ("cinema", "concerts", "restaurants", "furniture", "garden"),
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
        return [self.topic.columns[at] for at in self.printout.columns]

    @property
    def story(self) -> str:
        return (
            f"Here is the output of another PCA, from a made-up study of {self.topic.measured}. "
            "The five columns were standardized first."
        )

    @property
    def table(self) -> Table:
        labels = ["eigenvalue", *self.names]
        numbers = [self.printout.eigenvalues, *self.printout.weights]
        rows = [
            [label, *(f"{value:z.2f}".replace("-", "−") for value in values)]
            for label, values in zip(labels, numbers, strict=True)
        ]
        header = ["component", *(f"PC{at + 1}" for at in range(len(self.names)))]
        return Table("Each component's eigenvalue, and under it its weights.", header, rows, 0)

    def columns(self, component: int, way: int) -> str:
        """The columns with a large positive weight (`way` is 1) or a large negative one (-1)."""
        pattern = self.printout.pattern(component)
        names = [name for name, sign in zip(self.names, pattern, strict=True) if sign == way]
        return "all five columns" if names == self.names else listing(names)

    def reading(self, component: int, way: int) -> str:
        """Such as: above average in algebra and physics, but below average in history."""
        sides = {"above": self.columns(component, way), "below": self.columns(component, -way)}
        return ", but ".join(f"{side} average in {names}" for side, names in sides.items() if names)
