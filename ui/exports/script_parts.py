"""What every script has to say, whatever its language.

Scripts are built from numbers and fixed words alone, so no text from a file can become code.
"""

import textwrap
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from pca_core import CONVENTIONS
from pca_core.interpretation import tied

from .results import Results
from .tables import CLEANED_NAME

DIVISORS = ("n", "n - 1")
SIGNS = (
    "An axis may point either way. To match the app, look at one large weight in each component "
    "(its position is in `anchors`), and turn the component round unless that weight has the "
    "sign given in `signs`."
)


class Topic(NamedTuple):
    title: str
    explanation: str
    python: str
    """Its last line is an expression that displays the result."""
    r: str


def std_ddof(results: Results) -> int:
    return CONVENTIONS[results.analysis.convention].std_ddof


def introduction(results: Results) -> str:
    rows, columns = results.data.matrix.shape
    text = (
        f"This repeats the analysis in pca-steps: {rows:,} rows and {columns:,} features, "
        f"{'standardized' if results.analysis.scale else 'centred only'}. "
        f"Download {CLEANED_NAME} from the app too, and run this in the folder that holds it."
    )
    if any(tied(results.analysis, component) for component in range(results.k)):
        text += (
            " Some eigenvalues are equal, so the directions of those components are arbitrary: "
            "their weights and scores may differ from the app's, and be just as right."
        )
    return text


def reading(results: Results) -> str:
    text = "Read the table. The labels come first, and the features after them."
    if results.data.logged:
        text += " The features in `logged` are replaced by their logarithms to base 10."
    if any(results.data.logged.values()):
        text += " Those in `with_zeros` get 1 added first, because 0 has no logarithm."
    if results.has_aside:
        text += " The rows that are marked as set aside wait in `X_aside`."
    return text


def logged_positions(results: Results, first_position: int) -> tuple[str, str]:
    """The features that are logged, and those of them with zeros, as the insides of two lists."""
    features = enumerate(results.data.features, start=first_position)
    added = {at: results.data.logged[name] for at, name in features if name in results.data.logged}
    return listed(added), listed(at for at in added if added[at])


def standardizing(results: Results) -> str:
    if not results.analysis.scale:
        return "Subtract each column's mean. The columns keep their own units."
    return (
        "Subtract each column's mean, and divide by its standard deviation "
        f"(which here divides by {DIVISORS[std_ddof(results)]})."
    )


def rescaling(results: Results) -> str:
    """What follows a library's eigenvalues, which divide by n - 1."""
    to_population = " * (n - 1) / n  # so that variances divide by n, not n - 1"
    return "" if results.analysis.ddof else to_population


def anchors_and_signs(
    results: Results, first_position: int, count: int | None = None
) -> tuple[str, str]:
    """Where each kept component's largest weight is, and its sign, as the insides of two lists."""
    kept = results.study.axes.eigenvectors[:, : count or results.k]
    anchors = np.abs(kept).argmax(axis=0)
    signs = np.sign(kept[anchors, np.arange(len(anchors))])
    return listed(anchors + first_position), listed(signs)


def comment(text: str) -> str:
    return textwrap.fill(text, 88, initial_indent="# ", subsequent_indent="# ")


def listed(numbers: Iterable[float]) -> str:
    return "\n    ".join(textwrap.wrap(", ".join(str(int(number)) for number in numbers), 72))
