"""The scene in which the axes of the loadings are turned."""

import json

import numpy as np
import pytest

from tests.lesson.lab_cards import card, said
from tests.support import TABLE_B, correlated, file_study, numbers_csv, sample_study
from ui.lesson.lab import rotated
from ui.writing.text import plain


def questionnaire(traits=3, rows=600):
    """Four items for each trait. Column i belongs to trait i % traits."""
    random = np.random.default_rng(0)
    hidden = random.normal(size=(rows, traits)) + 0.5 * random.normal(size=(rows, 1))
    return file_study(
        numbers_csv(np.tile(hidden, 4) + 0.6 * random.normal(size=(rows, 4 * traits)))
    )


def drawing(study, k, **here):
    return json.loads(card("varimax", study, here, k=k).pictures[0].json)


def test_each_item_settles_on_its_own_trait_and_the_table_is_sorted_so():
    study = questionnaire()
    assert "leaves 12 of the 12 columns with just one clear loading" in said("varimax", study, k=3)
    table = rotated.loadings_table(study, 3)
    traits = np.reshape([int(plain(row[0])[1:]) % 3 for row in table.rows[:12]], (3, 4))
    assert (traits == traits[:, :1]).all()
    assert {(row, at) for row in range(12) for at in range(3) if at != row // 4} == table.faint


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize(("k", "first"), [(2, 0), (4, 0), (4, 2)])
def test_the_simplest_angle_by_hand_gives_the_loadings_in_the_table(k, first, scale):
    study = sample_study("wine", scale=scale, flip=(2,))
    drawn = drawing(study, k, axes=first)
    best, tables = drawn["buttons"][0]["go"], drawn["tables"]
    heights = np.array(tables["on curve"])[:, 0, 1]
    assert heights[best] == heights.max()
    by_hand = np.abs(np.array(drawn["shared"]["cloud"]) @ tables["turn 0"][best])
    listed = np.abs(rotated.rotated(study, k).loadings[:, first : first + 2])
    listed /= np.linalg.norm(listed, axis=1).max()
    assert np.sort(by_hand, axis=0) == pytest.approx(np.sort(listed, axis=0), abs=1e-3)


def test_two_axes_start_on_the_components_and_keep_their_total():
    study = file_study(TABLE_B)
    drawn = drawing(study, 2)
    best, tables = drawn["buttons"][0]["go"], drawn["tables"]
    assert [tables["holds 0"][at] for at in (0, best)] == ["RC1 holds 90.0%.", "RC1 holds 50.0%."]
    assert "now holds only 50.0%, where PC1 held 90.0%" in said("varimax", study, k=2)


def test_a_small_loading_is_judged_without_its_unit():
    table = correlated(200, 3) * [1000, 1, 0.001]
    made = rotated.loadings_table(file_study(numbers_csv(table), scale=False), 1)
    assert not made.faint


def test_it_says_when_fewer_than_k_are_rotated():
    twice = np.tile(correlated(30, 2), 2) * [1, 1, 2, 3]
    assert "Only the first 2 components" in said("varimax", file_study(numbers_csv(twice)), k=4)
    assert "no more than the first 20" in said("varimax", sample_study("digits"), k=30)
    assert "Raise k" in said("varimax", sample_study("wine"), k=1)


def test_a_long_table_lists_columns_of_every_component():
    study = questionnaire(traits=20, rows=300)
    table = rotated.loadings_table(study, 20)
    assert "60 of the 80 columns" in table.caption
    assert {at for row in range(60) for at in range(20) if (row, at) not in table.faint} == {
        *range(20)
    }
