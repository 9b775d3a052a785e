"""A Jupyter notebook that walks the five steps, with each one's result on show."""

import json

from . import lab_code, plot_code, script_parts, walkthrough
from .results import Results

METADATA = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


def notebook(results: Results) -> bytes:
    cells = [
        text_cell(f"# PCA, step by step\n\n{script_parts.introduction(results)}"),
        code_cell(*walkthrough.IMPORTS),
    ]
    for number, step in enumerate(walkthrough.numpy_steps(results), start=1):
        cells.append(text_cell(f"## {number}. {step.title}\n\n{step.explanation}"))
        cells.append(code_cell(*step.code, step.shown))
    cells += [
        text_cell("## The result\n\nEach component is a recipe: these are its weights."),
        code_cell("weights"),
    ]
    for step in lab_code.python_steps(results):
        cells += [
            text_cell(f"## {step.title}\n\n{step.explanation}"),
            code_cell(*step.code, step.shown),
        ]
    cells += [
        text_cell(f"## The plots\n\n{plot_code.EXPLANATION}"),
        code_cell(plot_code.python(results, "plt.show()")),
    ]
    return packed(cells)


def packed(cells: list[dict[str, object]]) -> bytes:
    named = [{"id": f"cell-{number}", **cell} for number, cell in enumerate(cells)]
    content = {"nbformat": 4, "nbformat_minor": 5, "metadata": METADATA, "cells": named}
    return json.dumps(content, indent=1).encode()


def text_cell(markdown: str) -> dict[str, object]:
    return {"cell_type": "markdown", "metadata": {}, "source": markdown}


def code_cell(*lines: str) -> dict[str, object]:
    unrun: dict[str, object] = {"execution_count": None, "outputs": []}
    return {"cell_type": "code", "metadata": {}, "source": "\n".join(lines), **unrun}
