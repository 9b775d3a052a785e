"""The pages and their scenes, in the order in which Next walks through them."""

from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    script: str
    scenes: dict[str, str]
    """The name in the address, and the label on the tab."""


class Place(NamedTuple):
    page: str
    scene: str


PREDICT = {"predict": "Predict"}

STEPS = {
    "raw_data": Chapter(
        "1 · Raw data",
        "pages/1_raw_data.py",
        {"cloud": "The cloud", "spreads": "Means and spreads", "pairs": "Every pair"} | PREDICT,
    ),
    "standardization": Chapter(
        "2 · Standardization",
        "pages/2_standardization.py",
        {"stages": "Centre and scale", "shares": "Shares of the variance"} | PREDICT,
    ),
    "covariance": Chapter(
        "3 · Covariance",
        "pages/3_covariance.py",
        {"variance": "Variance", "rectangles": "Covariance", "signs": "Three cases"}
        | {"matrix": "The matrix"}
        | PREDICT,
    ),
    "eigendecomposition": Chapter(
        "4 · Eigendecomposition",
        "pages/4_eigendecomposition.py",
        {"best-line": "Find the best line", "arrow": "Follow the arrow", "axes": "All the axes"}
        | PREDICT,
    ),
    "projection": Chapter(
        "5 · Projection",
        "pages/5_projection.py",
        {"drop": "Keep k", "turn": "Turn, drop, return", "scores": "Scores", "3d": "In 3D"}
        | PREDICT,
    ),
    "interpretation": Chapter(
        "6 · Interpretation",
        "pages/6_interpretation.py",
        {"how-many": "How many?", "meaning": "Meaning", "biplot": "Biplot"}
        | {"lost": "What is lost?", "scaling": "Scaling", "tools": "My numbers differ"}
        | PREDICT
        | {"take-home": "Take it home"},
    ),
}
EXTRAS = {
    "playground": Chapter(
        "Playground", "pages/7_playground.py", {"explore": "Explore", "challenges": "Challenges"}
    ),
    "practice": Chapter(
        "Practice", "pages/8_practice.py", {"solve": "Solve by hand", "sheets": "Print sheets"}
    ),
}
CHAPTERS = STEPS | EXTRAS
DESK_WORK = ("take-home", "solve", "sheets")
"""Scenes that a presentation passes over."""


def scenes(page: str, features: int) -> dict[str, str]:
    """A page's scenes for data with this many features."""
    every = CHAPTERS[page].scenes
    return {scene: label for scene, label in every.items() if scene != "3d" or features >= 3}


def neighbour(place: Place, steps: int, features: int, presenting: bool) -> Place | None:
    """The place that many steps further on, or None beyond either end."""
    route = [Place(page, scene) for page in CHAPTERS for scene in scenes(page, features)]
    if presenting:
        route = [stop for stop in route if stop == place or stop.scene not in DESK_WORK]
    position = route.index(place) + steps
    return route[position] if 0 <= position < len(route) else None
