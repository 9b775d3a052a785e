"""The one place where a number becomes text. `numerals` decides how many digits it needs."""


def written(value: float, form: str) -> str:
    """`form` is a format of Python's, such as ".1%" or ",.0f"."""
    text = format(value, form)
    if "e" in text:
        text = text.replace("e+", "e").replace("e0", "e").replace("e-0", "e-")
    return text.replace("-", "−")


def count(value: int) -> str:
    return written(value, ",")


def separators() -> tuple[str, str]:
    """The decimal mark and the thousands mark, for numbers that the browser writes."""
    thousand = written(1000, ",.1f")
    return thousand[-2], thousand[1]
