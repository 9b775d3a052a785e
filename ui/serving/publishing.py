"""`pca-steps publish`. Heavy imports wait inside functions, so that --help answers at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..writing import catalogues
from .terminal import Parser, read, refusal

if TYPE_CHECKING:
    from ..exports.one_file import Lesson


def main(argv: Sequence[str]) -> None:
    arguments = _parser().parse_args(argv)
    file, output = arguments.file, arguments.output
    if output.suffix.lower() not in (".html", ".htm"):
        raise refusal(f"The lesson is a web page, so {output} needs a name that ends in .html.")
    try:
        if file and file.exists() and output.exists() and output.samefile(file):
            raise refusal(f"{output} is the data itself. Choose another name with -o.")
        with catalogues.speaking(arguments.lang):
            lesson = _lesson(file, arguments.names, arguments.changes)
        _announce(lesson, output, hint=bool(file) and not arguments.names)
        output.write_bytes(lesson.content)
    except OSError as error:
        raise refusal(f"Cannot write {output}: {error.strerror}.") from error
    print(f"Wrote {output} ({len(lesson.content) / 1e6:.1f} MB). It opens in a browser, offline.")


def _announce(lesson: "Lesson", output: Path, hint: bool) -> None:
    from ..writing.text import plain

    hints = ["To show the names of rows and groups, add --names."] if hint else []
    print(
        f"About to write {output}.",
        *map(plain, filter(None, lesson.statement)),
        *hints,
        sep="\n",
        flush=True,
    )


def _parser() -> Parser:
    parser = Parser(
        prog="pca-steps publish",
        description="Write the whole lesson as one web page that needs no server.",
    )
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="the table to teach with, or a saved analysis (.pca) with its choices "
        "(default: the lesson's own example); "
        "anyone who gets the page can read its numbers",
    )
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        default=Path("lesson.html"),
        metavar="PAGE",
        help="the page to write (default: %(default)s)",
    )
    parser.add_argument(
        "--names",
        action="store_true",
        help="show the names of FILE, its rows and its groups to anyone who gets the page "
        "(default: number the rows and groups)",
    )
    parser.add_argument(
        "--changes",
        action="store_true",
        help="analyse each row's change from the row before, in date order if FILE has dates",
    )
    parser.add_argument(
        "--lang",
        choices=list(catalogues.offered()),
        default=catalogues.ENGLISH.code,
        help="the language of the lesson (default: %(default)s)",
    )
    return parser


def _lesson(file: Path | None, names: bool, changes: bool) -> "Lesson":
    given = read(file, for_others=True) if file else None
    if given and given.source.reading.as_matrix:
        raise refusal(f"A published lesson needs rows, so open this matrix with: pca-steps {file}")

    from datasets import SAMPLES, DataError

    from ..exports import one_file
    from ..model import analysing, on_offer, origins
    from ..model.settings import UPLOAD, Settings
    from ..model.view import view_of

    if given:
        settings = Settings(UPLOAD, **given.choices)
        origin = given.origin or origins.from_file(given.source)
    else:
        settings = Settings(next(iter(SAMPLES)))
        origin = on_offer.origin(settings.sample)
    try:
        study = analysing.prepare(origin, replace(settings, changes=True) if changes else settings)
    except DataError as error:
        raise refusal(f"Cannot use {file}. {error}") from error
    return one_file.lesson(study, view_of(settings, study), names)
