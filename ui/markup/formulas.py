"""LaTeX as MathML, which every browser draws by itself."""

import re
from functools import lru_cache

from latex2mathml.converter import convert

from ..writing import digits


def mathml(latex: str) -> str:
    decimal = digits.separators()[0]
    return re.sub(r"(<mn>\d+)\.", rf"\1{decimal}", _converted(latex))


@lru_cache(maxsize=256)
def _converted(latex: str) -> str:
    """Lines, and the equations on a line, are set apart so that they can wrap on a phone."""
    latex = latex.removeprefix(r"\begin{gathered}").removesuffix(r"\end{gathered}")
    latex = re.sub(r"(?<=\\\\)\[\w+\]", "", latex)  # latex2mathml would print a gap's [4pt]
    lines = (_split(line, r"\\qquad") for line in _split(latex, r"\\\\"))
    drawn = ("".join(convert(equation, display="block") for equation in line) for line in lines)
    return "".join(f'<div class="formula" tabindex="0">{line}</div>' for line in drawn)


def _split(latex: str, separator: str) -> list[str]:
    """At each separator that stands outside a matrix."""
    parts: list[str] = []
    start = 0
    for match in re.finditer(separator, latex):
        part = latex[start : match.start()]
        if part.count(r"\begin") == part.count(r"\end"):
            parts.append(part)
            start = match.end()
    return [*parts, latex[start:]]
