"""What to give up when the data cannot be analysed as the settings ask."""

from dataclasses import replace

from datasets import DataError

from ..model import analysing
from ..model.origins import Origin
from ..model.settings import Settings
from ..model.study import Choices, Study
from ..writing.language import N_, _
from ..writing.reading import said
from ..writing.text import sentences
from .uploads import SELECTING

GIVEN_UP = {
    "log": N_("No logarithms are taken."),
    "aside": N_("No rows are set aside."),
    "changes": N_("The rows are analysed as they are, and not as changes."),
}


def prepare(
    origin: Origin, settings: Settings, previous: Study | None = None
) -> tuple[Study, Settings, list[str]]:
    """The study, the settings that it came to, and a sentence for each one that had to go."""
    told: list[str] = []
    while True:
        try:
            return analysing.prepare(origin, settings, previous), settings, told
        except DataError as error:
            at_fault = SELECTING.get(error.option or "", "")
            if at_fault not in GIVEN_UP or not getattr(settings, at_fault):
                raise
            settings = replace(settings, **{at_fault: getattr(Settings, at_fault)})
            told.append(sentences(_(GIVEN_UP[at_fault]), said(error.text, word=origin.word)))


def selecting_as(working: Choices | Settings, settings: Settings) -> Settings:
    """`settings`, with the columns and rows of some that worked."""
    return replace(settings, **{name: getattr(working, name) for name in SELECTING.values()})
