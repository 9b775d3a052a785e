"""`python -m translating update` and `python -m translating check`, for all languages or some."""

import argparse
import sys

from babel import Locale, UnknownLocaleError

from ui.writing import catalogues
from ui.writing.text import shorten

from . import checking, extracting, files


def main() -> int:
    parser = argparse.ArgumentParser("python -m translating")
    parser.add_argument(
        "action",
        choices=["update", "check"],
        help="bring the code's sentences into the catalogues, or list what is wrong with them",
    )
    parser.add_argument("languages", nargs="*", help="such as fr or pt_BR (default: all)")
    arguments = parser.parse_args()
    try:
        named = [Locale.parse(code.replace("-", "_")) for code in arguments.languages]
    except (UnknownLocaleError, ValueError) as error:
        parser.error(str(error))
    chosen = [catalogues.FOLDER / f"{locale}.po" for locale in named]
    template, failed = extracting.template(), False
    for file in chosen or catalogues.files().values():
        if arguments.action == "update":
            files.update(file, template)
        elif not file.exists():
            parser.error(f"there is no {file.name} yet; update makes it")
        faults = list(checking.faults(files.read(file), template))
        if arguments.action == "check":
            for text, fault in faults:
                print(f"{file.name}: {fault}: {shorten(text, 90)}")
            failed |= bool(faults)
        print(f"{file.name}: {len(template)} texts, {len(faults)} to mend")
    return failed


sys.exit(main())
