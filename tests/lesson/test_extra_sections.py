"""The sections of the results that are shown on request."""

import re

import numpy as np
import pytest

from tests.lesson.lab_cards import html
from tests.lesson.test_cards import AWKWARD
from tests.support import correlated, csv, file_study, text_of
from ui.lesson import results
from ui.model import outside
from ui.model.settings import Settings
from ui.model.view import misfits, view_of
from ui.writing import blocks


def beside(table, **others):
    features = tuple(f"m{at}" for at in range(table.shape[1]))
    rows = [[*row, *more] for row, *more in zip(table.tolist(), *others.values(), strict=True)]
    return file_study(csv([*features, *others], rows), features=features)


def shown(study, **settings):
    view = view_of(Settings("any", **settings), study)
    asked = [one for one in results.sections(study, view) if one in results.ON_REQUEST]
    return [one.show(study, view) for one in asked]


def words(one):
    return text_of(html(one.card) + blocks.render([sheet.table for sheet in one.tables]))


def two_traits(rows=300):
    """Four columns follow the first trait, and two follow the second."""
    random = np.random.default_rng(0)
    traits = random.normal(size=(rows, 2))
    return traits, traits[:, [0, 0, 0, 0, 1, 1]] + 0.2 * random.normal(size=(rows, 6))


def test_none_is_shown_unasked():
    assert shown(beside(correlated(20, 3), kind="ab" * 10)) == []


def test_the_plot_opens_on_the_component_that_goes_with_the_column():
    traits, table = two_traits()
    study = beside(table, mark=[*traits[:-1, 1].tolist(), ""])
    (one,) = shown(study, k=3, versus="mark")
    assert re.search(r"PC2 goes most closely with mark.* is −?0\.9.*299 rows", words(one))
    (dots,) = one.card.pictures[0].traces
    assert dots["y"] == pytest.approx(traits[:-1, 1])
    assert dots["x"] == pytest.approx(study.result.scores[:-1, 1])
    assert "on PC3 against" in words(shown(study, k=3, versus="mark", along=3)[0])
    assert "on PC2 against" in words(shown(study, k=2, versus="mark", along=3)[0])


def test_groups_stand_in_the_order_of_their_means_on_the_rotated_scores():
    traits, table = two_traits()
    levels = np.array(["low", "mid", "high"])[np.digitize(traits[:, 1], [-0.5, 0.5])]
    study = beside(table, level=levels.tolist(), coin="ht" * 150)
    one = shown(study, k=2, versus="level", rotate=True)[-1]
    assert "RC2 differs most between the groups in level" in words(one)
    assert one.tables[1].columns[0].values.tolist() == [
        sum(levels == at) for at in one.tables[1].names
    ]
    assert one.card.pictures[0].layout["yaxis"]["ticktext"] == ["high", "mid", "low"]
    assert "chance" not in words(shown(study, k=2, versus="coin")[0]).lower()


def test_only_numbers_and_groups_that_were_not_analysed_are_offered():
    traits, table = two_traits(20)
    names = [f"pupil {letter}" for letter in "abcdefghijklmnopqrst"]
    study = beside(table, name=names, kind="ab" * 10, mark=traits[:, 0].tolist())
    assert outside.comparable(study) == {"mark": True, "kind": False}
    for column in ("m0", "name", "gone"):
        assert misfits(Settings("any", versus=column), study) == {"versus": None}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_data_gives_finite_words(kind):
    table = np.asarray(AWKWARD[kind], dtype=float)
    marks, kinds = correlated(len(table), 1)[:, 0], np.resize(list("aab"), len(table))
    study = beside(table, mark=marks.tolist(), kind=kinds.tolist())
    for k in {1, study.components}:
        for column in outside.comparable(study):
            asked = {"k": k, "rotate": True, "unusual": True, "versus": column}
            said = [words(one) for one in shown(study, **asked)]
            assert len(said) == 3
            assert not re.search(r"\b(nan|inf|None)\b", " ".join(said))
