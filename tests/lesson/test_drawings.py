"""What the scenes hand to the browser."""

import json

import numpy as np
import pytest

from pca_core import geometry
from tests.support import correlated, file_study, numbers_csv, sample_study
from ui.canvas.arrows import arrows_on
from ui.canvas.drop import turn_drop_return
from ui.canvas.following import follow_the_arrow
from ui.canvas.stage import Stage
from ui.lesson import playground
from ui.lesson.covariance.signs import signs
from ui.lesson.eigendecomposition.arrow import arrow
from ui.lesson.eigendecomposition.best_line import best_line
from ui.lesson.eigendecomposition.multiply import multiply
from ui.lesson.projection import turn
from ui.model.board import Board
from ui.model.drawn_rows import outermost
from ui.model.presets import PRESETS, with_groups


def tables(card):
    return json.loads(card.pictures[0].json)["tables"]


def readout(points, scale=False):
    scene = playground.drawing(Board("test", with_groups(np.array(points))), scale, "sample", None)
    spec = json.loads(scene.json, parse_constant=pytest.fail)
    return " | ".join(line["text"] for line in spec["readout"])


def test_following_the_arrow_ends_on_pc1_from_every_frame_but_the_trough():
    made = tables(arrow(sample_study("blackboard"), (0, 1)))
    assert made["following"][0] == 22  # degrees: C turns (1, 0) into (5, 2)
    for frame in range(360):
        at = frame
        for _ in range(30):
            at = made["following"][at]
        assert at == made["last"][frame]
        assert made["along is"][at].endswith(" 1." if frame in (117, 297) else " 6.")


def test_a_component_is_named_only_where_nothing_is_sideways():
    made = tables(arrow(sample_study("blackboard"), (0, 1)))
    for verdict, sideways in zip(made["verdict"], made["sideways is"], strict=True):
        assert ("PC" in verdict) == sideways.endswith(" 0.")


def test_following_does_not_stall_on_a_nearly_round_cloud():
    cloud = np.array([[1.001, 0], [-1.001, 0], [0, 1], [0, -1]]) @ geometry.rotation(-1).T
    made = tables(arrow(file_study(numbers_csv(cloud), scale=False), (0, 1)))
    assert made["following"][:3] == [359, 0, 1]


def test_a_scene_stays_small_on_large_data():
    study = file_study(numbers_csv(correlated(5000, 2)))
    for scene in (best_line, multiply, arrow, turn.turn):
        assert len(scene(study, (0, 1)).pictures[0].json) < 200_000


def test_the_playground_shows_the_blackboard_numbers():
    text = readout([(8, 3), (5, 3), (4, 3), (2, 1), (6, 5)])
    assert "mean is (5.00, 3.00)" in text
    assert "λ₁ = 6.000 (85.7%) | λ₂ = 1.000 (14.3%)" in text
    assert text.endswith("so PC1 rises. PC1 lies at 26.6°.")


@pytest.mark.parametrize("scale", [False, True])
def test_degenerate_points_get_a_sensible_picture(scale):
    assert "in one place" in readout([(2, 2)] * 3, scale)
    for points in ([(1, 1), (2, 2), (4, 4)], [(3, 1), (3, 2), (3, 7)], [(1, 2), (5, 3)]):
        assert "λ₂ = 0.000 (0%)" in readout(points, scale)


def test_the_axes_never_flip_while_a_cloud_is_turned_right_round():
    band = PRESETS["none"]()[:, :2] - 5
    board = Board("test", with_groups(band))
    previous = board.analysis(False, "sample").eigenvectors
    for angle in np.radians(np.arange(5, 365, 5)):
        board.points = with_groups(band @ geometry.rotation(angle).T)
        current = board.analysis(False, "sample").eigenvectors
        assert (np.sum(current * previous, axis=0) > 0.99).all()
        previous = current


def test_a_late_move_of_earlier_points_is_ignored():
    board = Board("new", PRESETS["positive"]())
    board.move({"id": "old", "number": 9, "axes": [[], []], "points": [[1, 1, 0], [2, 2, 0]]})
    assert (len(board.points), board.answered) == (12, 0)


def test_each_preset_shows_its_lesson():
    clouds = {key: preset() for key, preset in PRESETS.items()}
    assert all(cloud.min() >= 0 and cloud.max() <= 10 for cloud in clouds.values())
    matrices = {key: np.cov(cloud[:, :2].T) for key, cloud in clouds.items()}
    assert matrices["negative"][0, 1] < -2 < 2 < matrices["positive"][0, 1]
    assert matrices["none"][0, 1] == pytest.approx(0, abs=1e-12)
    assert "arbitrary" in readout(clouds["round"][:, :2])

    def pc1(points):
        return np.linalg.eigh(np.cov(points[:, :2].T))[1][:, 1]

    assert abs(pc1(clouds["outlier"]) @ pc1(clouds["outlier"][:-1])) < np.cos(np.radians(45))
    groups = clouds["groups"]
    gap = groups[12:, :2].mean(axis=0) - groups[:12, :2].mean(axis=0)
    assert abs(gap @ pc1(groups)) < 0.02 * np.linalg.norm(gap)


@pytest.mark.parametrize("scale", [False, True])
def test_the_playgrounds_sentence_follows_the_points(scale):
    random = np.random.default_rng(0)
    for points in random.uniform(0, 10, (20, 5, 2)):
        across, up = np.linalg.eigh(np.cov(points.T))[1][:, 1]
        assert ("PC1 rises" if across * up > 0 else "PC1 falls") in readout(points, scale)
    assert "covariance is about 0" in readout([(1, 4), (1, 6), (9, 4), (9, 6)])


def stage_at(degrees, spread=3.0):
    """A cloud whose long direction is known."""
    turn = geometry.rotation(np.radians(degrees))
    points = np.array([[spread, 0], [-spread, 0], [0, 1], [0, -1]]) @ turn.T
    return Stage(points, np.cov(points.T), turn, ["x", "y"])


@pytest.mark.parametrize("spread", [1.01, 1.5, 30])
@pytest.mark.parametrize("degrees", [0, 26.6, 45, 90, 131.3])
def test_a_clicker_follows_the_arrow_exactly_onto_pc1(degrees, spread):
    canvas = follow_the_arrow(arrows_on(stage_at(degrees, spread)))
    scene = json.loads(canvas.json)
    assert 1 <= canvas.acts == len(scene["acts"]) <= 4
    last = scene["acts"][-1]["go"]
    assert np.sin(scene["dial"]["angles"][last] - np.radians(degrees)) == pytest.approx(0, abs=1e-4)
    assert "PC1" in scene["tables"]["verdict"][last]


def test_a_round_cloud_has_no_arrow_to_follow():
    assert follow_the_arrow(arrows_on(stage_at(20, 1))).acts == 0


def test_the_films_acts_are_the_turn_the_drop_and_the_return():
    scene = json.loads(turn_drop_return(stage_at(30)).json)
    long, short = geometry.direction(np.radians([30, 120]))
    moves = [np.array(scene["tables"]["move"][act["go"]]) for act in scene["acts"]]
    images = [[*move @ long, *move @ short] for move in moves]
    expected = [[1, 0, 0, 1], [1, 0, 0, 0], [*long, 0, 0]]
    np.testing.assert_allclose(images, expected, atol=1e-3)


@pytest.mark.parametrize("unit", [1, 1e6])
def test_the_three_cases_rise_lie_flat_and_fall_whatever_the_units(unit):
    study = file_study(numbers_csv(correlated(40, 2) * [1, unit]), scale=False)
    panels = [json.loads(one.json)["panels"][0] for one in signs(study, (0, 1)).pictures]
    clouds = [np.array(panel["marks"][-1]["points"]) for panel in panels]
    assert [np.corrcoef(cloud.T)[0, 1] for cloud in clouds] == pytest.approx([1, 0, -1], abs=0.1)
    assert np.ptp(clouds[0], axis=0).min() > 0.5


def test_an_outlier_is_the_first_row_to_be_named_whatever_the_units():
    points = np.random.default_rng(0).normal(size=(40, 2)) * [1000, 1]
    points[17] = [0, 30]
    assert outermost(points)[0] == 17
