"""Everything that a visitor can choose. None always means "the default for this data"."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from ..writing.language import N_
from . import class_file

UPLOAD, DRAWN, CLASS_FILE = "upload", "playground", "class"
PRIVATE_SAMPLES = (UPLOAD, DRAWN)
NO_COLOUR = ""
POSSIBLE_N = range(2, 1_000_000_001)
RULES = ("share", "average", "parallel")
DETAILS = {
    "words": N_("In words"),
    "formula": N_("Formula"),
    "arithmetic": N_("Arithmetic"),
    "code": N_("Code"),
}


class Tool(NamedTuple):
    title: str
    convention: str


TOOLS = {
    "prcomp": Tool("R prcomp", "sample"),
    "princomp": Tool(N_("FactoMineR or R princomp"), "population"),
    "sklearn": Tool("scikit-learn", "sklearn"),
}


@dataclass(frozen=True)
class Settings:
    sample: str
    scene: str | None = None
    detail: str = "words"
    present: bool = False
    tool: str = "prcomp"
    threshold: int = 80
    names: bool = True
    ellipses: bool = True
    """Whether the results' figures have the rows' names, and the groups' ellipses."""
    preset: str = "positive"
    challenge: str = "half"
    zscores: bool = False
    """The playground's own scaling switch."""
    problem: int = 1
    varied: bool = False
    """Whether the problem comes from the varied set, and not from the warm-up."""
    lecture: str | None = None
    """The name of one that comes with the app, or the stops of a teacher's own."""
    stop: int | None = None
    ask: tuple[str, ...] = ()
    """The teacher's questions for the report."""
    lang: str | None = None
    """It overrules the browser's language."""
    # The rest belongs to one data set. Rows and components are counted from 1, as on screen.
    scale: bool | None = None
    fill: bool = False
    features: tuple[str, ...] | None = None
    colour: str | None = None
    x: str | None = None
    y: str | None = None
    row: int | None = None
    k: int | None = None
    rule: str = "share"
    """The one of `RULES` that gives k, unless k is set."""
    pc: int | None = None
    against: int | None = None
    flip: tuple[int, ...] = ()
    log: tuple[str, ...] = ()
    aside: tuple[int, ...] = ()
    n: int | None = None
    """The number of rows that a given matrix was worked out from."""
    changes: bool = False
    """Whether each row gives way to its change from the row before."""
    ordered: bool | None = None
    """Whether the columns lie along a scale, so that weights are drawn as curves."""
    rotate: bool = False
    unusual: bool = False
    """Whether the results have varimax, and T² against Q."""
    versus: str | None = None
    along: int | None = None
    """A column that is not analysed, and the component whose scores are plotted against it."""

    def with_sample(self, sample: str, earlier: "Settings | None" = None) -> "Settings":
        """Move to other data. Its own settings start afresh, or as they were `earlier`."""
        general = {field: getattr(self, field) for field in GENERAL}
        return replace(earlier or starting(sample), **general)


def starting(sample: str) -> Settings:
    """The defaults, or for a class file the choices that the teacher saved with it."""
    file = class_file.offered() if sample == CLASS_FILE else None
    return Settings(sample, **file.choices if file else {})


_NAMES = [field.name for field in fields(Settings)]
GENERAL = tuple(_NAMES[1 : _NAMES.index("scale")])
