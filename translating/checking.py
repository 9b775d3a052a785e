"""What is missing from a catalogue, or would go wrong on a page."""

from collections.abc import Iterator
from string import Formatter

from babel.messages import Catalog, Message

from ui.writing.text import BUTTON, COMPONENT

MARKUP = ("**", "[[", "]]", " · ", "<br>", "\n")
"""The code reads these, so a translation has as many of each as the English."""


def faults(catalogue: Catalog, template: Catalog) -> Iterator[tuple[str, str]]:
    """Each is an English text, and what is wrong with its translation."""
    for entry in catalogue:
        if entry.id and not _counterpart(entry, template):
            yield _forms(entry.id)[0], "outdated, as the code no longer has it"
    for wanted in template:
        if wanted.id:
            for fault in _faults(_counterpart(wanted, catalogue), catalogue):
                yield _forms(wanted.id)[0], fault


def _counterpart(entry: Message, catalogue: Catalog) -> Message | None:
    found = catalogue.get(entry.id, entry.context)
    return found if found and _forms(found.id) == _forms(entry.id) else None


def _forms(text: str | list[str] | tuple[str, ...] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _faults(entry: Message | None, catalogue: Catalog) -> Iterator[str]:
    if entry is None or not all(forms := _forms(entry.string)):
        yield "missing"
    elif entry.fuzzy:
        yield "fuzzy"
    elif entry.pluralizable and len(forms) != catalogue.num_plurals:
        yield f"needs {catalogue.num_plurals} plural forms"
    else:
        english = _forms(entry.id)
        for at, form in enumerate(forms):
            # The first of several forms is the singular, which may spell out its number or not.
            singular = at == 0 and len(forms) > 1
            model = english[0 if singular else -1]
            yield from _differences(model, form, {"count"} if singular else set())
            yield from _other_buttons(model, form, catalogue)


def _differences(english: str, translated: str, optional: set[str]) -> Iterator[str]:
    try:
        if places := (_places(english) ^ _places(translated)) - optional:
            yield f"the named places differ: {', '.join(sorted(places))}"
    except ValueError:
        yield "a brace is not closed"
    for mark in MARKUP:
        if english.count(mark) != translated.count(mark):
            yield f"needs {mark!r} {english.count(mark)} times"
    if set(COMPONENT.findall(english)) - set(COMPONENT.findall(translated)):
        yield "PC1, PC2 and so on keep their names"


def _places(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {f"{name}:{form}" if form else name for _, name, form, _ in parts if name is not None}


def _other_buttons(english: str, translated: str, catalogue: Catalog) -> Iterator[str]:
    """A sentence must call a button what the button itself says."""
    for name in BUTTON.findall(english):
        labels = [entry.string for entry in catalogue if entry.id == name and entry.string]
        if labels and "{" not in name and not set(labels) & {*BUTTON.findall(translated)}:
            yield f"the button is called [[{labels[0]}]]"
