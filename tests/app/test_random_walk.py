"""Seeded wandering over every control: it always ends in a page, never in an exception."""

import random
import re

import pytest

from datasets import SAMPLES
from tests.support import TABLE_B, correlated, markup_csv, numbers_csv
from ui.lesson import outline

FILES = [TABLE_B, markup_csv(), numbers_csv(correlated(3, 50)), numbers_csv([[1, 2], [3, 7]])]


def damaged(content, chance):
    spoilt = bytearray(content[: chance.randint(1, len(content))])
    for _ in range(chance.randint(0, 6)):
        spoilt[chance.randrange(len(spoilt))] = chance.choice(b'\x00\xff",;\n -e.')
    return bytes(spoilt)


def fiddle(widget, chance):
    match widget.type:
        case "button":
            widget.click()
        case "toggle" | "checkbox":
            widget.set_value(not widget.value)
        case "slider" | "number_input":
            widget.set_value(chance.randint(int(widget.min), int(min(widget.max, widget.min + 60))))
        case "multiselect":
            widget.set_value(
                chance.sample(widget.options, chance.randint(0, min(3, len(widget.options))))
            )
        case "text_input" | "text_area":
            widget.set_value(chance.choice(["", "3", "1/0", "<b>", "−0,6"]))
        case _:
            widget.set_value(chance.choice(widget.options))


KINDS = [
    "button",
    "toggle",
    "checkbox",
    "slider",
    "number_input",
    "multiselect",
    "text_input",
    "text_area",
    "selectbox",
    "radio",
    "segmented_control",
]


def work_a_control(visit, key, chance):
    typed = ["", "3", "m1", "<b>", "row 2"]
    if bounds := re.search(f'data-field="control:{key}" min="(.*?)" max="(.*?)"', visit.markup):
        typed = [chance.uniform(float(bounds[1]) - 1, float(bounds[2]) + 1)]
    visit.choose(key, chance.choice(visit.lists.get(key) or typed))


@pytest.mark.parametrize("seed", range(6))
def test_a_random_walk(app, seed):
    chance, visit = random.Random(seed), app()
    for _ in range(120):
        roll = chance.random()
        widgets = [w for kind in KINDS for w in visit.test.get(kind) if not w.disabled]
        controls = re.findall('data-field="control:(.*?)"', visit.markup)
        if roll < 0.1:
            content = chance.choice(FILES)
            visit.upload(damaged(content, chance) if roll < 0.05 else content)
        elif roll < 0.3:
            visit.go(*chance.choice(outline.places(visit.visitor.study)))
        elif roll < 0.34:
            visit.go(*outline.DATA)
        elif roll < 0.42:
            visit.choose_sample(chance.choice([*SAMPLES, "upload"]))
        elif roll < 0.62 and controls:
            work_a_control(visit, chance.choice(controls), chance)
        elif roll < 0.85 or not widgets:
            visit.act(*chance.choice(visit.buttons)[1].split(" ", 1))
        else:
            visit.run(fiddle(chance.choice(widgets), chance))
        assert 'class="question"' in visit.main or visit.visitor.attempt
