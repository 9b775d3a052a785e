"""Steps 1 to 4 on simulated pairs whose spreads and correlation are known exactly."""

import json
import re

import numpy as np
import pytest

from tests.support import file_study, numbers_csv, sample_study
from ui.lesson import outline
from ui.lesson.outline import Place
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing.blocks import Working
from ui.writing.text import plain

STEPS = ("raw_data", "standardization", "covariance", "eigendecomposition")
MATRIX = Place("covariance", "matrix")
PAIRS = [(0.7, (20, 10)), (-0.6, (1, 5000)), (0.05, (3, 3.5)), (0.9, (1e9, 1e-3)), (-1, (2, 1))]


def simulated(r, spreads=(1, 1), rows=40, seed=0):
    noise = np.random.default_rng(seed).normal(size=(rows, 2))
    x, other = np.linalg.qr(noise - noise.mean(axis=0))[0].T * np.sqrt(rows - 1)
    return (np.column_stack([x, r * x + np.sqrt(1 - r * r) * other]) + 5) * spreads


def study_of(matrix, **settings):
    return file_study(numbers_csv(matrix), **settings)


def card(study, place, here=None, **settings):
    view = view_of(Settings("", **settings), study, here)
    return outline.card(Place(*str(place).split("/")), study, view)


def drawing(shown):
    return json.loads(shown.pictures[0].json)


def numbers(text):
    found = re.findall(r"(?<![\w.])−?\d+(?:\.\d+)?(?:e−?\d+)?", plain(text))
    return [float(number.replace("−", "-")) for number in found]


def said(shown):
    return plain(" ".join([shown.finding, shown.caveat, *map(str, shown.after)]))


def first_axis(matrix):
    x, y = np.linalg.svd(matrix - matrix.mean(axis=0))[2][0]
    return np.degrees(np.arctan2(y, x)) % 180


def apart(first, second):
    return abs((first - second + 90) % 180 - 90)


@pytest.mark.parametrize(("r", "spreads"), PAIRS)
def test_the_guess_is_made_on_the_raw_cloud_and_scaling_turns_it_onto_a_diagonal(r, spreads):
    matrix = simulated(r, spreads)
    study, diagonal = study_of(matrix), 45 if r > 0 else 135
    guess = drawing(card(study, "raw_data/guess"))
    assert apart(numbers(guess["readout"][-1]["text"])[0], first_axis(matrix)) < 0.06
    assert apart(first_axis(np.array(guess["shared"]["cloud"])), first_axis(matrix)) < 0.06

    stages = card(study, "standardization/stages")
    before, after = numbers(stages.finding)
    assert apart(before, first_axis(matrix)) < 0.06
    assert after == diagonal
    angles = drawing(stages)["tables"]["angle"]
    assert numbers(angles[0] + " " + angles[-1]) == [before, after]


def test_every_frame_of_the_film_draws_the_line_at_the_angle_that_it_names():
    film = drawing(card(study_of(simulated(0.5, (30, 1))), "standardization/stages"))
    cloud = np.array(film["shared"]["cloud"])
    for move, words in zip(film["tables"]["move"], film["tables"]["angle"], strict=True):
        assert apart(first_axis(cloud @ np.array(move)[:, :2]), numbers(words)[0]) < 0.1


def test_scaling_is_not_said_to_turn_a_line_that_it_leaves_alone():
    assert "turns" not in card(study_of(simulated(0.5, (4, 4))), "standardization/stages").finding
    assert "any line" in card(study_of(simulated(0, (4, 1))), "standardization/stages").finding


def test_only_dots_on_a_line_give_pc1_everything():
    thin, line = study_of(simulated(0.3, (1e12, 1))), study_of(simulated(1, (3, 1)))
    assert "over 99.99%" in card(thin, "raw_data/cloud").finding
    assert "100%" in card(line, "raw_data/cloud").finding


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize(("r", "spreads"), [*PAIRS, (0, (5, 1))])
def test_a_change_of_unit_does_what_the_question_says(r, spreads, scale):
    matrix = simulated(r, spreads)
    asked = card(study_of(matrix, scale=scale), "standardization/predict")
    name, factor = re.search(r"write m(\d).*become (\S+) times", plain(asked.before[0])).groups()
    axis = 90 * int(name)
    changed = matrix * np.where(np.arange(2) == int(name), float(factor.replace(",", "")), 1)
    answer = asked.quiz.choices[asked.quiz.right].text
    if scale:
        assert "stays" in answer
    else:
        assert "towards" in answer
        assert apart(first_axis(changed), axis) < 6 < apart(first_axis(matrix), axis)


@pytest.mark.parametrize(("r", "word"), [(0.6, "slopes up"), (-0.6, "slopes down"), (0.05, "no ")])
def test_the_covariance_of_z_scores_is_their_correlation(r, word):
    finding = card(study_of(simulated(r, (100, 1))), "covariance/rectangles").finding
    assert numbers(finding) == [r]
    assert word in finding


def test_the_furthest_row_is_named_with_its_share_of_the_variance():
    # The deviations are −3, −2, −1 and 6, so the squares are 9, 4, 1 and 36.
    study = study_of([[1, 2], [2, 1], [3, 5], [10, 3]], scale=False)
    assert numbers(card(study, "covariance/variance").finding) == [4, 72, 16.67]
    assert numbers(card(study, "covariance/variance", {"picked": 1}).finding)[:3] == [18, 4, 72]
    assert "right" in card(study, "covariance/variance", {"picked": 4}).finding


def test_a_covariance_of_zero_gets_a_question_with_one_right_answer():
    quiz = card(study_of(simulated(0)), "covariance/predict").quiz
    assert [choice.text for choice in quiz.choices if "stays" in choice.text] == ["It stays at 0"]
    assert quiz.choices[quiz.right].text == "It stays at 0"
    assert numbers(card(study_of(simulated(0.3)), "covariance/predict").finding)[-1] == -0.6


@pytest.mark.parametrize("sample", ["wine", "digits"])
def test_the_pair_is_the_corner_of_the_whole_matrix(sample):
    study = sample_study(sample)
    x, y = study.data.features[9], study.data.features[2]
    cells = card(study, MATRIX, x=x, y=y).pictures[0].traces[0]["z"]
    expected = (np.corrcoef if study.result.scale else np.cov)(study.data.matrix[:, [9, 2]].T)
    assert np.allclose(cells[:2, :2], expected)
    readout = drawing(card(study, "eigendecomposition/multiply", x=x, y=y))["readout"][0]["text"]
    assert np.allclose(numbers(readout), expected.flat, rtol=1e-3)


def test_a_click_on_the_matrix_stays_in_its_scene():
    study = sample_study("iris")
    changes = outline.SCENES[MATRIX].on_pick(study, view_of(Settings(""), study), [2, 3])
    assert list(changes) == ["here"]
    assert numbers(card(study, MATRIX, changes["here"]).finding)[-1] == 0.9629  # R: cor(iris)


def test_a_link_to_a_diagonal_cell_selects_it():
    study = sample_study("iris", scale=False)
    name = study.data.features[2]
    assert numbers(card(study, MATRIX, x=name, y=name).finding)[-1] == 3.116  # R: var(iris)


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("tool", ["prcomp", "princomp", "sklearn"])
def test_the_part_along_v_is_the_variance_of_the_shadows(tool, scale):
    matrix = simulated(-0.6, (2, 7))
    prepared = matrix - matrix.mean(axis=0)
    prepared /= matrix.std(axis=0, ddof=int(tool == "prcomp")) if scale else 1
    picture = drawing(card(study_of(matrix, scale=scale, tool=tool), "eigendecomposition/multiply"))
    for frame in range(0, 360, 7):
        angle = picture["dial"]["angles"][frame]
        shadows = prepared @ [np.cos(angle), np.sin(angle)]
        expected = pytest.approx([shadows.var(ddof=int(tool != "princomp"))] * 2, rel=1e-3)
        assert numbers(picture["tables"]["along is"][frame]) == expected


@pytest.mark.parametrize("far", [0, 1e4])
def test_for_z_scores_the_arrows_have_their_true_size_and_fit(far):
    matrix = simulated(0.7, (20, 1), rows=300)
    matrix[0] += far
    picture = drawing(card(study_of(matrix), "eigendecomposition/multiply"))
    z = (matrix - matrix.mean(axis=0)) / matrix.std(axis=0, ddof=1)
    unit = np.ptp(np.array(picture["shared"]["cloud"])[:, 0]) / np.ptp(z[:, 0])
    angles, panel = np.array(picture["dial"]["angles"]), picture["panels"][0]
    tips = np.array(picture["tables"]["Cv"])[:, 1]
    expected = np.column_stack([np.cos(angles), np.sin(angles)]) @ np.corrcoef(matrix.T)
    assert np.allclose(tips / unit, expected, atol=2e-3)
    v = next(mark for mark in panel["marks"] if mark["kind"] == "arrow" and "map" in mark)
    assert v["points"][1][0] == pytest.approx(unit, rel=1e-3)
    assert panel["x"][0] < tips[:, 0].min()
    assert np.ptp(tips[:, 0]) > np.ptp(panel["x"]) / 5


def test_the_readout_and_the_arithmetic_round_alike():
    shown = card(sample_study("foods"), "eigendecomposition/multiply")
    picture = drawing(shown)
    working = next(block for block in shown.arithmetic if isinstance(block, Working))
    readout = picture["tables"]["sums"][picture["start"]]
    assert numbers(readout) == numbers(" ".join(working.lines[:2]))


@pytest.mark.parametrize(("r", "spreads"), PAIRS)
def test_following_the_arrow_ends_on_pc1_with_eigenvalues_of_one_plus_and_minus_r(r, spreads):
    shown = card(study_of(simulated(r, spreads)), "eigendecomposition/arrow")
    assert numbers(shown.finding) == pytest.approx([1 + abs(r)])
    assert numbers(shown.after[0])[0] == pytest.approx(1 - abs(r))
    picture = drawing(shown)
    for frame in (picture["acts"][-1]["go"], picture["tables"]["last"][picture["start"]]):
        assert apart(np.degrees(picture["dial"]["angles"][frame]), 45 if r > 0 else 135) < 0.01


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize(
    "matrix",
    [
        [[1, 2], [2, 5]],
        [[1, 0], [-1, 0], [0, 1], [0, -1]],
        simulated(0.5, (1e40, 1e-40)),
        simulated(0.5) + 1e12,
        simulated(-0.3, (3, 1), rows=2500),
    ],
    ids=["two rows", "round", "far apart", "far from zero", "sampled"],
)
def test_every_scene_is_whole_on_awkward_data(matrix, scale):
    study = study_of(matrix, scale=scale)
    for place in (place for place in outline.places(study) if place.page in STEPS):
        shown = card(study, place)
        drawn = [getattr(picture, "json", "") for picture in shown.pictures]
        assert shown.finding
        assert not re.search(r"\b(nan|inf)\b", said(shown) + "".join(drawn))
        assert not any('"frames"' in text and "null" in text for text in drawn)


def test_a_shuffle_is_called_balanced_only_if_it_is():
    matrix = simulated(0.7)
    assert "closer to a balance" in card(study_of(matrix), "covariance/signs").finding
    matrix[3] *= 1e4  # Wherever its two values go, they outweigh all the others.
    assert "closer to a balance" not in card(study_of(matrix), "covariance/signs").finding


def test_the_halfway_line_of_a_round_cloud_owns_up_to_arbitrary_axes():
    assert "arbitrary" in card(study_of(simulated(0)), "eigendecomposition/predict").caveat
    assert not card(study_of(simulated(0.05)), "eigendecomposition/predict").caveat
