"""A Jupyter notebook that walks the five steps, with each one's result on show."""

import json

from . import lab_code, script_parts, walkthrough
from .results import Results

METADATA = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
PLOT = """\
try:
    if k >= 2:
        scores.plot.scatter(x="PC1", y="PC2").set_aspect("equal")
    elif k == 1:
        scores.plot.hist()
except ImportError:
    print("To see the plot, run %pip install matplotlib in a new cell, then restart the kernel.")"""


def notebook(results: Results) -> bytes:
    cells = [
        _text(f"# PCA, step by step\n\n{script_parts.introduction(results)}"),
        _code(*walkthrough.IMPORTS),
    ]
    for number, step in enumerate(walkthrough.numpy_steps(results), start=1):
        cells.append(_text(f"## {number}. {step.title}\n\n{step.explanation}"))
        cells.append(_code(*step.code, step.shown))
    cells += [
        _text("## The result\n\nEach component is a recipe: these are its weights."),
        _code("weights"),
        _text("The scores place every row on the new axes."),
        _code(PLOT),
    ]
    for step in lab_code.python_steps(results):
        cells += [_text(f"## {step.title}\n\n{step.explanation}"), _code(*step.code, step.shown)]
    named = [{"id": f"cell-{number}", **cell} for number, cell in enumerate(cells)]
    content = {"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": named}
    return json.dumps(content, indent=1).encode()


def _text(markdown: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {}, "source": markdown}


def _code(*lines: str) -> dict[str, object]:
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {}, "source": "\n".join(lines), **unrun}
