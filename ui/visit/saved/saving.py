"""From the analysis on show to its file."""

import re
from collections.abc import Callable
from dataclasses import fields
from typing import Any

from datasets import SAMPLES, Source
from datasets.options import Options

from ...model import class_file
from ...model.settings import CLASS_FILE, DRAWN, NO_COLOUR, UPLOAD, Settings
from ...model.study import Study
from ...model.view import view_of
from .. import fallbacks, uploads
from ..visitor import Visitor
from ..work import Work
from . import archive

NOT_SAVED = (
    *("sample", "scene", "detail", "present", "lecture", "stop", "lang"),
    *("preset", "challenge", "zscores", "problem", "varied"),
)
"""Where the visitor is, and the playground's and the practice's own. Any new setting is saved."""
CHOICES = tuple(field.name for field in fields(Settings) if field.name not in NOT_SAVED)
COMPARED = 50
"""Eigenvalues, and standard deviations."""


def file_name(study: Study) -> str:
    stem = re.sub(r"\.\w{1,5}$", "", study.origin.title)
    return (re.sub(r'[\\/:*?"<>|\x00-\x1f]', "-", stem)[:80].strip(". ") or "pca") + archive.SUFFIX


def builder(visitor: Visitor) -> Callable[[], bytes]:
    """The file gets the analysis as it is now, and the notes as they are when it is built."""
    study, settings, work = visitor.study, visitor.settings, visitor.work
    sample, content = settings.sample, None
    if sample == UPLOAD and visitor.upload:
        content = visitor.upload.content
    elif sample == CLASS_FILE and (offered := class_file.offered()):
        sample, content = offered.sample, offered.content
    return lambda: archive.pack(
        _record(sample, study, settings, work), content or as_csv(study.origin.source)
    )


def as_csv(source: Source) -> bytes:
    """For a sample or the playground's points, which no visitor sent as a file."""
    return source.table.to_csv(index=False, lineterminator="\n").encode()


def _record(sample: str, study: Study, settings: Settings, work: Work) -> archive.Record:
    working = fallbacks.selecting_as(study.choices, settings)
    # These two are written out, because their defaults depend on where the table comes from.
    spelled_out = {"scale": study.choices.scale, "colour": study.choices.colour or NO_COLOUR}
    eigenvalues, deviations = numbers(study)
    return archive.Record(
        name=study.origin.name,
        sample=sample if sample in (*SAMPLES, DRAWN) else UPLOAD,
        keywords=keywords(study.origin.source),
        guesses=_guesses(study),
        choices={name: getattr(working, name) for name in CHOICES} | spelled_out,
        shape=shape(study, settings),
        eigenvalues=eigenvalues,
        deviations=deviations,
        author=work.name,
        notes=work.notes,
        answers={question: text for question, text in work.answers.items() if text},
    )


def keywords(source: Source) -> dict[str, Any]:
    """Those that it was read with."""
    unset = Options().given
    return {name: value for name, value in source.options.given.items() if value != unset[name]}


def _guesses(study: Study) -> dict[str, Any]:
    source = study.origin.source
    found = {**vars(source.reading), "row_name": source.row_name}
    guesses = {name: found[name] for name in Options().given if found.get(name) is not None}
    for doubt in source.doubts:
        for name, value in uploads.split(doubt.answers[0].options)[0].items():
            before = guesses.get(name)
            if isinstance(before, list) and isinstance(value, list):
                guesses[name] = before + [item for item in value if item not in before]
            else:
                guesses[name] = value
    chosen = study.choices.features or source.default_features
    return guesses | {"features": list(chosen)}


def shape(study: Study, settings: Settings) -> dict[str, Any]:
    return {
        "rows": study.rows,
        "features": list(study.data.features),
        "kept": int(view_of(settings, study).k),
    }


def numbers(study: Study) -> tuple[list[float], list[float]]:
    """Eigenvalues and standard deviations. Only the latter show a change of unit."""
    return study.axes.eigenvalues[:COMPARED].tolist(), study.axes.std[:COMPARED].tolist()
