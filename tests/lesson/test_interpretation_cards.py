"""Step 6's cards. Their verdicts are tried on data whose truth is known."""

import re

import numpy as np
import pytest
from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.preprocessing import scale

from tests.support import correlated, file_study, numbers_csv, sample_study, text_of
from ui.figures.bars import Series, column_bars
from ui.lesson import outline
from ui.lesson.interpretation import check, loss, pictures, uses
from ui.model.presets import PRESETS
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing import blocks
from ui.writing.text import plain

ROUND = [[1, 0], [-1, 0], [0, 1], [0, -1]]


def card(scene, study, page="interpretation", here=None, **settings):
    view = view_of(Settings("any", **settings), study, here)
    return outline.card(outline.Place(page, scene), study, view)


def said(made):
    content = [made.finding, *made.after, made.caption, *made.arithmetic, *made.more]
    return text_of(blocks.render(content))


def advice(table, **settings):
    return plain(card("how-many", file_study(numbers_csv(table), **settings)).finding)


@pytest.mark.parametrize("causes", [1, 2, 3])
def test_the_advice_finds_the_number_of_causes_behind_a_table(causes):
    random = np.random.default_rng(causes)
    table = np.repeat(random.normal(size=(300, causes)), 4, axis=1)
    assert f"agree, so keep {causes}." in advice(table + random.normal(size=table.shape) / 4)


def test_noise_is_seldom_said_to_have_a_pattern():
    tables = np.random.default_rng(0).exponential(size=(40, 30, 6))
    assert sum("do not look for meaning" not in advice(table) for table in tables) <= 5


def test_rules_that_disagree_still_give_advice():
    assert "Keep 2 to summarize the table, or 1 if" in said(card("how-many", sample_study("foods")))
    assert "Start with 3" in said(card("how-many", sample_study("wine")))
    assert "can miss" in advice(np.multiply(ROUND * 9, [100, 1]), scale=False)


def test_a_component_is_written_out_with_its_correlations_and_its_ends():
    text = said(card("meaning", sample_study("usarrests")))  # the numbers are R's
    assert "PC1 = 0.583 × assault (per 100k) + 0.543 × rape (per 100k) + 0.536 × murder" in text
    assert "assault (per 100k) 0.583 0.918" in text
    assert "high end we find Florida and Nevada, and at the low end North Dakota" in text


def test_meaning_says_nothing_about_the_data_before_the_student_has_named_it():
    foods, wine = (card("meaning", sample_study(sample)) for sample in ("foods", "wine"))
    assert (foods.before, foods.task) == (wine.before, wine.task)
    assert "“" not in foods.task, "it quotes no name"


@pytest.mark.parametrize(("flip", "rule"), [((), "high in m2"), ((1,), "low in m2")])
def test_meaning_names_the_column_that_makes_the_component(flip, rule):
    table = np.random.default_rng(0).normal(size=(99, 3)) * [1, 1, 30]
    assert rule in said(card("meaning", file_study(numbers_csv(table), scale=False, flip=flip)))


def test_the_worst_row_and_its_pull_are_stated_whichever_row_is_shown():
    for row, shown in ((None, "Alaska"), (1, "Alabama")):
        text = said(card("lost", sample_study("usarrests"), k=2, row=row))
        assert re.search(r"worse than Alaska \(row 2\).* turns by 2\.8°", text)
        assert f"The picture shows {shown}" in text


def test_the_same_row_stays_on_show_while_k_changes():
    study = sample_study("usarrests")
    assert all("Alaska" in card("lost", study, k=k).caption for k in (1, 2, 3, 4))


def test_two_standardized_columns_either_stay_or_jump():
    assert "does not turn" in loss.influence(sample_study("ten-points"), 0)[1]
    swayed = file_study(numbers_csv([[1, 3], [2, 2], [3, 1], [20, 20]]))
    assert "changes sign, so PC1 turns by 90°" in loss.influence(swayed, 3)[1]
    assert "already" in loss.influence(file_study(numbers_csv(ROUND)), 0)[1]
    assert "no single" in loss.influence(file_study(numbers_csv([[1, 2], [3, 7]])), 0)[1]


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("huge", [1e7, 1e9, 1e12])
def test_beside_one_huge_row_nothing_is_called_exact_that_is_not(huge, scale):
    study = file_study(numbers_csv([*correlated(30, 3), [huge, 2 * huge, -huge]]), scale=scale)
    for page, scene in [("interpretation", "lost"), ("projection", "drop"), ("projection", "svd")]:
        finding = card(scene, study, page, k=1, row=3).finding
        assert not re.search(r"every row is rebuilt|nothing is lost|\b(100|(?<!\.)0)%", finding)
    assert "worst miss" in said(card("lost", study, k=1, row=3))
    for component in (1, 3):
        made = card("meaning", study, pc=component)
        assert not re.search("0 in every row|100%|exactly", made.finding + made.caveat)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("offset", [0, 1e6])
def test_a_table_of_rank_two_is_rebuilt_exactly_from_two_components_only(offset, scale):
    table = np.random.default_rng(0).integers(-9, 9, (30, 2)) @ [[1, 0, 2, 1], [0, 1, 3, -1]]
    study = file_study(numbers_csv(table + offset), scale=scale)
    exact = ["every row is rebuilt exactly" in card("lost", study, k=k).finding for k in (1, 2, 4)]
    assert exact == [False, True, True]


@pytest.mark.parametrize("sample", ["foods", "penguins", "wine", "digits"])
def test_all_the_components_rebuild_a_sample_exactly(sample):
    study = sample_study(sample)
    assert "every row is rebuilt exactly" in card("lost", study, k=study.components).finding


def test_a_bars_number_never_stands_to_its_left_where_a_phone_would_cut_it():
    figure = column_bars("", ["a", "b"], "", Series("s", np.array([-3.0, 1]), ["−3", "1"], "#000"))
    (shown,) = (trace for trace in figure.traces if trace["textposition"] != "none")
    assert (shown["text"], min(shown["x"]), shown["cliponaxis"]) == (["−3", "1"], 0, False)


def test_uploaded_digits_are_pictures_and_other_data_borrows_them():
    digits = load_digits().data[:200]
    made = pictures.components(file_study(numbers_csv(digits), scale=False), [2, 0, 0, 0])
    assert "Each row of this table is a picture of 8 × 8" in made.before[0]
    _, spreads, axes = np.linalg.svd(digits - digits.mean(axis=0))
    first = axes[0] * np.sign(axes[0][np.argmax(np.abs(axes[0]))])
    mixed = digits.mean(axis=0) + 2 * spreads[0] / np.sqrt(199) * first
    assert made.pictures[0].traces[-1]["z"].ravel() * 16 == pytest.approx(mixed, abs=1e-9)
    assert "borrows" in card("pictures", file_study(numbers_csv(correlated(90, 25)))).before[0]


def example(number):
    return plain(card("uses", sample_study("foods"), here={"example": number}).finding)


def test_the_groups_really_hide_in_the_small_component():
    points, groups = np.split(PRESETS["groups"](), [2], axis=1)
    pca = PCA().fit(points)
    first, second = (np.corrcoef(s, groups[:, 0])[0, 1] ** 2 for s in pca.transform(points).T)
    assert first < 0.001
    assert f"{pca.explained_variance_ratio_[0]:.1%}" in example(0)
    assert f"{second:.1%}" in example(0)


def test_the_curve_really_folds_onto_pc1():
    points = PRESETS["curve"]()[:, :2]
    pca = PCA().fit(points)
    assert len(set(np.sign(np.diff(pca.transform(points)[:, 0])))) == 2
    assert f"{pca.explained_variance_ratio_[0]:.1%}" in example(1)


def test_the_column_with_the_smallest_weight_really_predicts_best():
    table, marks = scale(uses.PUPILS[:, :-1]), uses.PUPILS[:, -1]
    pca = PCA().fit(table)
    best = np.argmax([abs(np.corrcoef(column, marks)[0, 1]) for column in table.T])
    assert best == np.argmin(abs(pca.components_[0]))
    assert f"{abs(np.corrcoef(pca.transform(table)[:, 0], marks)[0, 1]):.3g}" in example(2)


def test_fitting_on_the_test_rows_really_flatters_them():
    def error(rows):
        pca = PCA(1).fit(rows)
        rebuilt = pca.inverse_transform(pca.transform(uses.TEST))
        return np.linalg.norm(rebuilt - uses.TEST, axis=1).mean()

    fair, leaky = error(uses.TRAINING), error(np.vstack([uses.TRAINING, uses.TEST]))
    assert leaky < fair
    assert f"from {fair:.2g} to {leaky:.2g}" in example(3)


@pytest.mark.parametrize("flip", [(), (1,)])
@pytest.mark.parametrize("sample", ["foods", "blackboard", "wine", "digits"])
def test_the_last_answer_is_the_way_that_the_dot_really_moves(sample, flip):
    study = sample_study(sample, flip=flip)
    made = check.reading_a_weight(study)
    (column,) = (at for at in range(study.columns) if study.name(at) in made.before[0])
    assert study.name(column) in made.before[1].lines[0] or len(study.names[column]) > 24
    moved = study.result.project(study.data.matrix[0] + np.eye(study.columns)[column])
    side = "right" if moved[0] > study.result.scores[0, 0] else "left"
    assert made.quiz.choices[made.quiz.right].text == f"To the {side}"
