"""Step 5's cards, against NumPy, scikit-learn and examples worked by hand."""

import json

import numpy as np
import pytest
from sklearn.decomposition import PCA

from tests.support import correlated, file_study, numbers_csv, sample_study, text_of
from ui.lesson.plotting.score_map import score_map
from ui.lesson.projection import check, dropping, in_space, scores, singular_values, turn
from ui.writing import blocks

PAIR = (0, 1)


def z_scores(table):
    return (table - table.mean(axis=0)) / table.std(axis=0, ddof=1)


def tables(figure):
    """The numbers that a reader sees in each of the stacked tables."""
    return [
        np.char.replace(np.array(trace["text"]), "−", "-").astype(float) for trace in figure.traces
    ]


def test_dropping_the_blackboard_points_loses_their_second_eigenvalue():
    assert "1, or 14.3%" in turn.turn(sample_study("blackboard"), PAIR).finding


def test_dropping_two_z_scores_loses_one_minus_their_correlation():
    study = sample_study("foods")
    r = np.corrcoef(study.data.matrix[:, :2].T)[0, 1]
    assert f"{1 - r:.4g}, or {(1 - r) / 2:.1%}" in turn.turn(study, PAIR).finding


@pytest.mark.parametrize("pair", [(0, 1), (5, 2)])
def test_all_the_columns_take_the_same_steps_with_the_pair_in_the_corner(pair):
    study = sample_study("foods")
    order = [*pair, *(column for column in range(6) if column not in pair)]
    table = study.data.matrix[:, order]
    raw, z, matrix, vectors = tables(scores.scores(study, pair, 2, None).opening.picture)
    assert raw.tolist() == table[: len(raw)].tolist()
    assert z == pytest.approx(z_scores(table)[: len(z)], abs=0.00501)
    assert matrix == pytest.approx(np.corrcoef(table.T), abs=0.00501)
    assert abs(vectors) == pytest.approx(abs(PCA(2).fit(z_scores(table)).components_), abs=0.00501)


def test_they_arrive_at_the_first_map_and_say_how_pc1_has_changed():
    study = sample_study("foods")
    card, matrix = scores.scores(study, PAIR, 2, None), np.corrcoef(study.data.matrix.T)
    for ours, first in zip(card.pictures[0].traces, score_map(study).figure.traces, strict=False):
        assert (ours["x"].tolist(), ours["y"].tolist()) == (list(first["x"]), list(first["y"]))
    assert f"{np.linalg.eigvalsh(matrix)[-1]:.4g}" in card.finding
    assert f"{1 + matrix[0, 1]:.4g}" in card.finding


def test_with_two_columns_pc1_keeps_its_meaning_and_a_score_is_worked_out():
    card = scores.scores(sample_study("ten-points", scale=False), PAIR, 1, 0)
    assert "From now on" not in card.finding
    assert "0.69 × 0.678 + 0.49 × 0.735 = 0.828" in text_of(blocks.render(card.arithmetic))


@pytest.mark.parametrize("size", [1e-130, 1, 1e130])
@pytest.mark.parametrize("columns", [3, 7])
def test_from_above_the_3d_scene_is_the_map_and_from_the_edge_it_shows_pc3(size, columns):
    table = correlated(20, columns)
    study = file_study(numbers_csv(table * size), scale=False)
    scene = json.loads(in_space.in_space(study).pictures[0].json)

    def seen(act):
        tilt, spin = divmod(scene["acts"][act]["go"], scene["orbit"][0])
        view = np.array(scene["tables"]["tilt"][tilt]) @ scene["tables"]["spin"][spin]
        points = scene["shared"]["cloud"] @ view.T
        return points / np.abs(points[:, 0]).max()

    expected = PCA().fit_transform(table)
    expected /= np.abs(expected[:, 0]).max()
    np.testing.assert_allclose(seen(1), expected[:, :2], atol=1e-3)
    np.testing.assert_allclose(np.abs(seen(0)), np.abs(expected[:, [0, 2]]), atol=1e-3)


@pytest.mark.parametrize("scale", [True, False])
def test_a_sheet_that_is_a_sliver_is_called_one(scale):
    card = in_space.in_space(sample_study("penguins", scale=scale))
    assert ("thin strip" in " ".join(card.before)) == (not scale)


def test_with_two_rows_the_3d_scene_describes_no_sheet_that_it_does_not_draw():
    card = in_space.in_space(file_study(numbers_csv([[1, 2, 4], [3, 7, 5]])))
    drawn = json.loads(card.pictures[0].json)["panels"][0]["marks"]
    assert "sheet" not in {mark["kind"] for mark in drawn}
    assert "sheet" not in " ".join([*card.before, card.finding, card.task, card.caption])


@pytest.mark.parametrize("k", [1, 2, 3, 4])
def test_the_layers_are_numpys_svd_and_add_up_to_the_table(k):
    study = sample_study("usarrests")
    z = z_scores(study.data.matrix)
    u, s, vt = np.linalg.svd(z, full_matrices=False)
    card = singular_values.by_svd(study, k)
    assert f"s = {s[0]:.4g}, and s² / 49 = 2.48 is" in card.finding
    whole, *parts = tables(card.pictures[0])
    rows = len(whole)
    assert whole == pytest.approx(z[:rows], abs=0.00501)
    assert parts[0] == pytest.approx(s[0] * np.outer(u[:rows, 0], vt[0]), abs=0.00501)
    assert parts[-1] == pytest.approx((u[:rows, k:] * s[k:]) @ vt[k:], abs=0.00501)
    assert sum(parts) == pytest.approx(whole, abs=0.021)


def test_the_weights_table_says_how_much_of_it_is_shown():
    (table,) = dropping.drop(sample_study("digits"), PAIR, 12, None).more
    assert f"{len(table.rows)} of the 61 columns" in table.caption
    assert f"{len(table.header) - 1} of the 12 components" in table.caption


def test_the_question_shows_dots_whose_covariance_is_its_answer():
    card = check.covariance_of_scores(file_study(numbers_csv(correlated(40, 5))))
    dots = card.pictures[0].traces[0]
    assert np.cov(dots["x"], dots["y"])[0, 1] == pytest.approx(0, abs=1e-12)
    assert "zero" in card.quiz.choices[card.quiz.right].text
