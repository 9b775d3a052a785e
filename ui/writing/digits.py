"""The one place where a number becomes text. `numerals` decides how many digits it needs."""

from .catalogues import ENGLISH, current


def written(value: float, form: str) -> str:
    """`form` is a format of Python's, such as ".1%" or ",.0f"."""
    text = format(value, form)
    if "e" in text:
        text = text.replace("e+", "e").replace("e0", "e").replace("e-0", "e-")
    if (language := current()) is not ENGLISH:
        whole, point, decimals = text.partition(".")
        text = whole.replace(",", language.thousands) + (point and language.decimal) + decimals
        if text.endswith("%"):
            text = language.percent.format(text[:-1])
    return text.replace("-", "−")


def count(value: int) -> str:
    return written(value, ",")


def separators() -> tuple[str, str]:
    """The decimal mark and the thousands mark, for numbers that the browser writes."""
    return current().decimal, current().thousands


def percent_sign() -> str:
    """With the space that some languages set before it."""
    return current().percent.format("")


def between() -> str:
    """What stands between two numbers in a row, as in a vector."""
    return "; " if current().decimal == "," else ", "
