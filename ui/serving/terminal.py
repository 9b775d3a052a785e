"""What both forms of the command do: parse their words, read a file, and refuse in one line."""

import argparse
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from ..model.class_file import ClassFile

if TYPE_CHECKING:
    from datasets import Dataset


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise refusal(f"{message} (see --help)")


def print_any_name() -> None:
    """Redirected on Windows, the output is cp1252, which lacks most of the world's letters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def read(path: Path, for_others: bool) -> ClassFile:
    import datasets

    from ..visit.saved import archive

    try:
        with path.open("rb") as file:
            content = file.read(datasets.MAX_BYTES + 1)  # enough for the reader to refuse it
        if archive.is_saved(content, path.name):
            return _reopen(content, path, for_others)
        data = _load(content, path.name)
    except OSError as error:
        raise refusal(f"Cannot open {path}: {error.strerror}.") from error
    except datasets.DataError as error:
        raise refusal(f"Cannot use {path}. {error}") from error
    if data.doubts:
        print(
            f"Check how {path} was read. To change an answer, upload the file in the app, "
            "press Save under Results, and give this command the .pca file."
        )
    for doubt in data.doubts:
        order = f" ({', '.join(doubt.order)})" if doubt.order else ""
        taken = doubt.answers[0]
        line = f"- {doubt.text}{order} Taken to be: {taken.label}. {taken.effect}"
        print(_printable(line).rstrip())
    return ClassFile(data.source, content)


def _reopen(content: bytes, path: Path, for_others: bool) -> ClassFile:
    """Others get the table, the choices and the questions, and nothing else of the saved file."""
    from ..visit.saved import archive, reopening, saving

    record, table = archive.unpack(content, reserve=lambda size: None)
    study, settings, _, notices = reopening.reopen(record, table)
    if for_others and notices:  # it might show columns that the teacher had left out
        cure = "Open it in the app, and save it again."
        raise refusal(f"Cannot use {path} as it is. {_printable(' '.join(notices))} {cure}")
    return ClassFile(
        study.origin.source,
        table,
        {name: getattr(settings, name) for name in saving.CHOICES},
        study.origin,
        settings.sample,
        None if for_others else (record.author, record.notes, record.answers),
        tuple(notices),
    )


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text))


def _load(content: bytes, name: str) -> "Dataset":
    import datasets

    try:
        return datasets.load(content, name)
    except datasets.DataError as error:
        if not error.suggests_matrix:
            raise
    data = datasets.load(content, name, as_matrix=True)
    print(f"{name} is read as a covariance or correlation matrix, which has no rows.")
    return data


def refusal(message: str) -> SystemExit:
    return SystemExit("pca-steps: " + " ".join(message.splitlines()))
