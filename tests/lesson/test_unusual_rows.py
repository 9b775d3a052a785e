"""The scene of T² against Q, on data whose unusual rows were put there."""

import numpy as np
import pytest

from tests.lesson.lab_cards import SCENES, card, said
from tests.support import correlated, file_study, numbers_csv
from ui.lesson.lab import far_rows
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing.text import plain


def planted(rows=200, **settings):
    """Row 8 is high in everything. Row 21 is ordinary, but for its m3."""
    random = np.random.default_rng(1)
    table = random.normal(size=(rows, 1)) + 0.2 * random.normal(size=(rows, 6))
    table[7], table[20] = 6, [0, 0, 0, 2.5, 0, 0]
    return file_study(numbers_csv(table), **settings)


def test_an_extreme_row_lies_along_the_map_and_an_odd_one_off_it():
    odd, extreme = (
        [plain(cell) if at in (0, 3) else cell.startswith("**") for at, cell in enumerate(row)]
        for row in far_rows.table(planted(), 1).rows[:2]
    )
    assert odd == ["row 21", False, True, "m3"]
    assert extreme[:3] == ["row 8", True, False]


def test_it_opens_on_the_most_unusual_row_and_a_click_shows_another():
    study = planted()
    assert "For row 21, no column adds more to Q than m3. Its value is 2.5," in said(
        "unusual", study, k=1
    )
    clicked = SCENES["unusual"].on_pick(study, None, 8.0)
    assert "For row 8, no column adds more to T²" in said("unusual", study, k=1, **clicked)


def test_the_button_sets_the_row_on_show_aside_by_its_number_in_the_table():
    study = planted(aside=(2,))
    view = view_of(Settings("any", k=1), study)
    offered = {one.key: one for make in SCENES["unusual"].controls for one in make(study, view)}
    assert offered["aside-this"].changes["aside"] == (2, 21)


def test_a_sample_of_a_long_table_holds_the_listed_rows_and_the_chosen_one():
    study = planted(rows=20_000)
    figure = card("unusual", study, k=1, row=12_345).pictures[0]
    drawn = {n for trace in figure.traces for n in trace.get("customdata", ())}
    assert len(drawn) < 1_000
    assert {12_345, *(row + 1 for row in far_rows.beyond(study, 1))} <= drawn


@pytest.mark.parametrize("scale", [True, False])
def test_rounding_noise_puts_no_row_off_an_exact_map(scale):
    table = correlated(40, 2) @ [[1, 0, 1, 0.3], [0, 1, -2, 0.7]]
    study = file_study(numbers_csv(table), scale=scale)
    for k in (2, 4):
        assert "Q is 0 for every row" in said("unusual", study, k=k)
        assert not far_rows.measured(study, k).far_off.any()


def test_with_a_component_for_each_row_none_stands_out():
    study = file_study(numbers_csv(correlated(5, 9)))
    assert "no row can stand out" in said("unusual", study, k=4)
    assert far_rows.table(study, 4) is None
