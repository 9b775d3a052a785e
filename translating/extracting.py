"""Every sentence that is marked in the code, and the words of the samples, as a gettext template.

Babel's own extractor misses a call inside an f-string, and takes a key for a sentence.
"""

import ast
import tomllib
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog

from datasets import SAMPLES
from ui.model.origins import numbered
from ui.writing.catalogues import OWN_NAME

ROOT = Path(__file__).parents[1]
FOLDERS = ("ui", "pages", "datasets")
MARKS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
"""How many of each function's arguments are text."""
NOTES = tomllib.loads(Path(__file__).with_name("notes.toml").read_text(encoding="utf-8"))


def template() -> Catalog:
    found = Catalog()
    found.add(OWN_NAME[1], context=OWN_NAME[0])
    for folder in FOLDERS:
        for file in sorted((ROOT / folder).rglob("*.py")):
            where = [(file.relative_to(ROOT).as_posix(), 0)]
            for mark, texts in marked(file.read_text(encoding="utf-8")):
                context = texts.pop(0) if mark == "pgettext" else None
                text = texts[0] if len(texts) == 1 else tuple(texts)
                notes = [NOTES[text]] if text in NOTES and not context else []
                found.add(text, None, where, auto_comments=notes, context=context)
    for text, note in _of_the_samples():
        found.add(text, None, [("datasets/samples.py", 0)], auto_comments=[note])
    return found


def marked(code: str) -> Iterator[tuple[str, list[str]]]:
    """Each marking function with its texts, in the order of the code."""
    calls = [
        (node.lineno, node.col_offset, node.func.id, node.args[: MARKS[node.func.id]])
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in MARKS
    ]
    for _, _, mark, arguments in sorted(calls, key=lambda call: call[:2]):
        texts = [str(each.value) for each in arguments if isinstance(each, ast.Constant)]
        if len(texts) == MARKS[mark]:
            yield mark, texts


def _of_the_samples() -> Iterator[tuple[str, str]]:
    for sample in SAMPLES.values():
        yield sample.title, "The title of a sample."
        yield sample.reason, f"About “{sample.title}”."
        yield sample.credit, f"The source of “{sample.title}”. Names and titles of works stay."
        source = sample.read()
        for column in source.table.columns:
            if len(column) > 1:  # x and y stay
                yield numbered(column)[0], f"A column of “{sample.title}”. Keep it short."
            if column not in source.numeric:
                for cell in source.table[column].dropna().unique():
                    yield numbered(cell)[0], f"In the column “{column}” of “{sample.title}”."
