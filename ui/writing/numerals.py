"""How numbers and sums are written out."""

import math
from collections.abc import Callable, Iterable, Sequence

from .digits import between, written
from .digits import count as count
from .language import _

SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def number(value: float, digits: int = 4, beside: float = 0.0) -> str:
    """A value to `digits` significant digits; 0 if it is mere rounding noise `beside` another."""
    value, beside = float(value), float(beside)  # NumPy's own are slow, and a film has thousands
    if abs(value) <= 1e-12 * abs(beside) or value == 0:
        return "0"
    whole = 10**digits <= abs(value) + 0.5 < 1e9
    return written(value, ".0f" if whole else f".{digits}g")


def fixed(value: float, decimals: int) -> str:
    return written(value, f"z.{decimals}f")


def reading(value: float, spread: float) -> str:
    """A raw value or a mean, with the digits that it takes to see a column's spread in it."""
    extra = math.log10(abs(value) / spread) if value and spread else 0
    return number(value, min(4 + max(math.ceil(extra), 0), 15), beside=spread)


def aligned(values: Sequence[float]) -> list[str]:
    """A column of a table, all with the decimals that give its largest value four digits."""
    largest = max(map(abs, values))
    if not 1e-4 <= largest < 1e9:
        return [number(value, beside=largest) for value in values]
    decimals = max(3 - math.floor(math.log10(largest)), 0)
    return [fixed(value, decimals) for value in values]


def signed(value: float, digits: int = 3, beside: float = 0.0) -> str:
    text = number(value, digits, beside)
    return text if text == "0" or text.startswith("−") else f"+{text}"


def weight(value: float) -> str:
    """A weight or a correlation: between −1 and 1, so noise is judged beside 1."""
    return number(value, 4 if 0.9995 <= abs(value) <= 1 else 3, beside=1)


def percent(share: float) -> str:
    """A share that never reads as all or nothing unless it is."""
    if share >= 1 - 1e-14 or share <= 0:
        return written(float(share > 0), ".0%")
    if not 0.00005 <= share < 0.99995:
        if share > 0.5:
            return _("over {share}", share=written(0.9999, ".2%"))
        return _("under {share}", share=written(0.0001, ".2%"))
    return written(share, ".1%" if 0.001 <= share <= 0.999 else ".2%")


def whole_percent(share: float) -> str:
    """For a share that was chosen, such as a threshold."""
    return written(share, ".0%")


def degrees(angle: float) -> str:
    return written(round(math.degrees(angle), 1), "zg") + "°"


def factor(text: str) -> str:
    """A written number as it stands inside a sum or product: bracketed if it could mislead."""
    return f"({text})" if text.startswith("−") or "e" in text else text


def series(entries: Iterable[str]) -> str:
    """Written numbers in a row: 1.5, 2 in English and 1,5; 2 in French."""
    return between().join(entries)


def vector(entries: Iterable[str]) -> str:
    return f"({series(entries)})"


def written_sum(term: Callable[[int], str], terms: int, most: int = 10) -> str:
    """term(0) + term(1) + ..., with the middle left out if there are more than `most`."""
    if terms <= most:
        return " + ".join(map(term, range(terms)))
    middle = _("… {count} more …", count=terms - 4)
    return " + ".join([term(0), term(1), term(2), middle, term(terms - 1)])


def eigenvalue_name(component: int) -> str:
    return "λ" + str(component + 1).translate(SUBSCRIPTS)
