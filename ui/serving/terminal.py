"""What both forms of the command do: parse their words, read a file, and refuse in one line."""

import argparse
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from datasets import Dataset, Source


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise refusal(f"{message} (see --help)")


def print_any_name() -> None:
    """Redirected on Windows, the output is cp1252, which lacks most of the world's letters."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def read(path: Path) -> "tuple[bytes, Source]":
    import datasets

    try:
        with path.open("rb") as file:
            content = file.read(datasets.MAX_BYTES + 1)  # enough for the reader to refuse it
        data = _load(content, path.name)
    except OSError as error:
        raise refusal(f"Cannot open {path}: {error.strerror}.") from error
    except datasets.DataError as error:
        raise refusal(f"Cannot use {path}. {error}") from error
    if data.doubts:
        print(f"Check how {path} was read. To change an answer, edit the file.")
    for doubt in data.doubts:
        order = f" ({', '.join(doubt.order)})" if doubt.order else ""
        taken = doubt.answers[0]
        line = f"- {doubt.text}{order} Taken to be: {taken.label}. {taken.effect}"
        print("".join(filter(str.isprintable, line)).rstrip())
    return content, data.source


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
