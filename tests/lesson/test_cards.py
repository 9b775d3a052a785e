"""What the cards say: right on the worked examples, and still sound on awkward data."""

import json
import re

import numpy as np
import plotly.graph_objects as go
import pytest

from tests.support import (
    MARKUP,
    correlated,
    file_study,
    markup_csv,
    numbers_csv,
    sample_study,
    text_of,
)
from ui.canvas.marks import Canvas
from ui.figures.base import Figure
from ui.lesson import outline
from ui.lesson.covariance.matrix import matrix
from ui.lesson.covariance.rectangles import rectangles
from ui.lesson.covariance.signs import signs
from ui.lesson.covariance.variance import variance
from ui.lesson.eigendecomposition import all_axes
from ui.lesson.eigendecomposition.arrow import arrow
from ui.lesson.eigendecomposition.best_line import best_line
from ui.lesson.eigendecomposition.dot import dot
from ui.lesson.eigendecomposition.multiply import multiply
from ui.lesson.plotting import scatter
from ui.lesson.plotting.two_columns import two_columns
from ui.lesson.raw_data.cloud import cloud
from ui.lesson.raw_data.spreads import spreads
from ui.lesson.standardization.stages import stages
from ui.markup import source
from ui.model.settings import Settings
from ui.model.view import view_of
from ui.writing import blocks

PAIR = (0, 1)
SLIP = re.compile(r"\b(nan|inf)\b|(?<!\. )\bNone\b|−0\b(?!\.)")
ROUND = [[1, 0], [-1, 0], [0, 1], [0, -1]]
AWKWARD = {
    "two rows": [[1, 2], [3, 7]],
    "two wide rows": [[1, 2, 5, 1], [3, 7, 4, 0]],
    "a line": [[1, 2], [2, 4], [4, 8], [7, 14]],
    "round": ROUND,
    "uncorrelated": np.multiply(ROUND, [1, 5]),
    "a copied column": correlated(9, 2)[:, [0, 1, 0]],
    "repeated rows": np.tile(correlated(2, 5), (2, 1)),
    "wide": correlated(5, 300),
    "tall": correlated(2500, 3),
    "graded": correlated(20, 4) * [1e-9, 1e12, 1, 1e5],
    "offset": correlated(20, 3) + 1e9,
}


def words(card):
    choices = [choice.text for choice in card.quiz.choices] if card.quiz else []
    asked = [card.question, *card.before, card.task, *choices]
    return [*asked, card.finding, card.caveat, *card.after, card.onward, card.caption]


def said(card):
    legend = card.formula.legend if card.formula else ""
    return text_of(blocks.render([*words(card), legend, *card.arithmetic, *card.more]))


def every_card(study, **settings):
    view = view_of(Settings("any", detail="arithmetic", **settings), study)
    cards = {place: outline.card(place, study, view) for place in outline.places(study)}
    return {place: card for place, card in cards.items() if card}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_data_gives_finite_words_and_pictures(kind, scale):
    study = file_study(numbers_csv(AWKWARD[kind]), scale=scale)
    for k in {1, study.components}:
        for card in every_card(study, k=k, pc=k, row=study.rows, threshold=100).values():
            assert not SLIP.search(said(card)), said(card)
            for canvas in (p for p in card.pictures if isinstance(p, Canvas)):
                json.loads(canvas.json, parse_constant=pytest.fail)
            if card.quiz:
                choices, right = card.quiz
                assert all(choice.reason for at, choice in enumerate(choices) if at != right)


@pytest.mark.parametrize("sample", ["blackboard", "penguins", "digits"])
def test_plotly_accepts_every_figure(sample):
    for card in every_card(sample_study(sample)).values():
        for figure in (p for p in card.pictures if isinstance(p, Figure)):
            assert len(go.Figure(figure.spec()).data) == len(figure.traces)


TERMS = [
    "feature", "shadow", "standard deviation", "z-score", "variance", "covariance", "correlation",
    "vector", "dot product", "eigenvector", "eigenvalue", "weight", "score",
]  # fmt: skip


@pytest.mark.parametrize("term", TERMS)
def test_a_student_who_only_presses_next_meets_each_term_first_where_it_is_defined(term):
    study = sample_study("foods")
    cards = every_card(study)
    pages = (blocks.render(words(cards[place])) for place in outline.path(study))
    first = next(page for page in pages if re.search(rf"(?<![\w-]){term}", text_of(page)))
    assert f"<b>{term}" in first, text_of(first)


def test_the_guess_does_not_say_where_the_line_is():
    cards = every_card(sample_study("foods"))
    for place in list(cards)[: list(cards).index(("raw_data", "guess")) + 1]:
        assert "°" not in said(cards[place])


def test_the_foods_can_be_redone_on_paper():
    # By hand: the fat adds up to 252, its squared deviations to 4,150, the products to 1,461.
    scaled, centred = sample_study("foods"), sample_study("foods", scale=False)
    assert "/ 12 = 21" in said(spreads(scaled, PAIR))
    assert "= 4150 / 11 = 377.3" in said(variance(centred, PAIR, 0))
    assert "(−21) × (−16) = 336" in said(rectangles(centred, PAIR, 0))
    assert "= 1461 / 11" in said(rectangles(centred, PAIR, 0))
    assert "from 21.2° to 45°" in said(stages(scaled, PAIR, 0))
    assert "= 11 / 11 = 1" in said(variance(scaled, PAIR, 0))


def test_the_blackboard_by_hand():
    study = sample_study("blackboard")
    assert "(8 + 5 + 4 + 2 + 6) / 5 = 5" in said(spreads(study, PAIR))
    assert "(0 + 0 + 0 + 6 + 2) / 4 = 8 / 4 = 2" in said(matrix(study, PAIR, PAIR, 0))
    eigen = said(all_axes.axes(study, PAIR, 0))
    assert "a variance of 6 out of a total of 7, which is 85.7%" in eigen
    assert "No single column holds more than 71.4%" in eigen
    assert "λ² − 7 λ + 6 = 0 λ = (7 ± √25) / 2 = 6 or 1" in eigen
    assert "= (2, 1) At length 1, pointing either way, that is (0.894, 0.447)" in eigen
    assert "5 × 0.894 + 2 × 0.447 = 5.37 λ₁ × its entry of v = 6 × 0.894 = 5.37" in eigen
    assert "3 × 0.8 + 0 × 0.6 = 2.4 + 0 = 2.4" in said(dot(study, PAIR))
    multiplied = said(multiply(study, PAIR))
    assert "5 × 0.28 + 2 × 0.96 = 3.32 bottom row: 2 × 0.28 + 2 × 0.96 = 2.48" in multiplied
    assert "3.32 × 0.28 + 2.48 × 0.96 = 3.31" in multiplied
    assert "(0.84² + 0² + (−0.28)² + (−2.76)² + 2.2²) / 4 = 3.31" in multiplied
    assert "gives Cv = (3.32, 2.48), with 2.493 sideways" in said(arrow(study, PAIR))
    assert "lost = 7 − 6 = 1" in said(best_line(study, PAIR))


def test_the_five_points_nearly_cancel_under_either_divisor():
    for tool, ending in (("prcomp", "4 = 1 / 4 = 0.25"), ("princomp", "5 = 1 / 5 = 0.2")):
        card = rectangles(sample_study("five-points", tool=tool), PAIR, 0)
        assert f"(0 + 4 + (−1) + 6 + (−8)) / {ending}" in said(card)
        assert "little or no straight-line link" in card.finding


@pytest.mark.parametrize("scale", [True, False])
def test_the_moving_cloud_reads_true_against_its_own_ticks(scale):
    study = sample_study("penguins", scale=scale)
    card = every_card(study, y="body mass (g)")["standardization", "stages"]
    film, raw = json.loads(card.pictures[0].json), study.data.matrix[:, [0, 3]]
    centred = raw - raw.mean(axis=0)
    for frame, meant in {0: raw, 40: centred, 80: centred / raw.std(axis=0, ddof=1)}.items():
        move = np.array(film["tables"]["move"][frame])
        drawn = film["shared"]["cloud"] @ move[:, :2].T + move[:, 2]
        for axis, ticks in enumerate(film["tables"]["ticks"][frame]):
            values = [float(text.replace("−", "-").replace(",", "")) for _, text in ticks]
            read = np.interp(drawn[:, axis], [place for place, _ in ticks], values)
            assert read == pytest.approx(meant[:, axis], abs=0.01 * meant.std(axis=0).max())


@pytest.mark.parametrize(
    ("settings", "is_correlation"),
    [({}, True), ({"tool": "sklearn"}, False), ({"scale": False}, False)],
)
def test_the_matrix_is_called_a_correlation_matrix_only_when_it_is_one(settings, is_correlation):
    text = said(matrix(sample_study("ten-points", **settings), PAIR, PAIR, 0))
    assert ("also called the correlation matrix" in text) == is_correlation


def test_a_round_cloud_has_arbitrary_directions():
    study = file_study(numbers_csv(ROUND))
    for card in (cloud(study, PAIR, 0), all_axes.axes(study, PAIR, 0)):
        assert "arbitrary" in card.caveat
    assert "arbitrary" not in said(all_axes.axes(sample_study("iris"), PAIR, 0))


def test_the_first_picture_has_the_axes_of_the_raw_cloud_that_it_draws():
    table = correlated(50, 6) * [4000, 900, 1, 1, 5, 90_000]
    plot = scatter.raw(file_study(numbers_csv(table)), PAIR)
    values, vectors = np.linalg.eigh(np.cov(table[:, :2].T))
    assert plot.equal
    assert np.abs(plot.axes.arrows @ vectors[:, ::-1]) == pytest.approx(
        np.diag(values[::-1] ** 0.5), abs=1e-6
    )
    assert plot.axes.centre == pytest.approx(table[:, :2].mean(axis=0))


def test_large_data_draws_a_sample_with_the_extremes_and_says_so():
    data = correlated(20_000, 3)
    plot = scatter.raw(file_study(numbers_csv(data)), (0, 2))
    assert len(plot.points) < 2_000
    assert plot.points.max(axis=0).tolist() == data.max(axis=0)[[0, 2]].tolist()
    assert plot.points.min(axis=0).tolist() == data.min(axis=0)[[0, 2]].tolist()
    assert "The numbers come from all 20,000" in plot.caption


def test_wide_data_never_builds_its_covariance_matrix():
    study = file_study(numbers_csv(correlated(5, 300)))
    assert len(every_card(study)) > 20
    assert "covariance" not in vars(study.result)


def test_markup_in_names_stays_text_in_every_card():
    study = file_study(markup_csv())
    assert study.data.features == MARKUP
    for card in every_card(study, k=2).values():
        page = blocks.render([*words(card), *card.arithmetic, *card.more])
        charts = str([p.spec() for p in card.pictures if isinstance(p, Figure)])
        assert not re.search(r"<img|<a |<b>PC1</b> :red|<b>b</b>", page + charts)
        for figure in (p for p in card.pictures if isinstance(p, Figure)):
            assert not re.search(r"\$ %\{x\}", str(figure.traces)), "hover text would expand it"


def test_the_two_column_scenes_follow_a_flipped_sign():
    study = sample_study("blackboard", flip=(1,))
    assert two_columns(study, PAIR).axes().directions[0] == pytest.approx(
        [-(0.8**0.5), -(0.2**0.5)]
    )


def test_re_paired_z_scores_of_a_sample_have_a_covariance_of_at_most_one():
    column = np.random.default_rng(0).standard_t(3, size=5_000)
    twins = np.column_stack([column, np.roll(column, 1)])  # the same values, so the most is near 1
    card = signs(file_study(numbers_csv(twins)), PAIR)
    assert 0.9 < float(re.search(r"positive covariance \(([\d.]+)\)", card.finding)[1]) <= 1


def test_the_code_shows_the_helpers_that_a_step_calls_one_click_further():
    code = tuple(all_axes.axes(sample_study("iris"), PAIR, 0).code)
    assert "np.linalg.eigh" not in source.source(code)
    assert "np.linalg.eigh" in source.source(source.helpers(code))
