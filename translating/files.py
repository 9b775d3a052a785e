"""Reading a catalogue, and writing it without dates or line numbers, which would always change."""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

HEADER = """\
# pca-steps in another language. See "Adding a language" in docs/architecture.md.
msgid ""
msgstr ""
"Language: {language}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"
"Plural-Forms: {plural_forms}\\n"

"""


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, file.stem, abort_invalid=True)


def write(file: Path, catalogue: Catalog) -> None:
    for entry in catalogue:
        entry.flags &= {"fuzzy"}  # Babel would take "5% of" for a format
    with file.open("wb") as opened:
        opened.write(
            HEADER.format(language=file.stem, plural_forms=catalogue.plural_forms).encode()
        )
        write_po(
            opened,
            catalogue,
            width=0,
            omit_header=True,
            ignore_obsolete=True,
            include_lineno=False,
        )


def update(file: Path, template: Catalog) -> None:
    """A sentence that has changed keeps its old translation, marked as fuzzy."""
    catalogue = read(file) if file.exists() else Catalog(file.stem)
    catalogue.update(template)
    file.parent.mkdir(exist_ok=True)
    write(file, catalogue)
