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
from ui.lesson import outline, predictions, scenes, source
from ui.lesson.covariance import products
from ui.lesson.eigendecomposition import all_axes, lines
from ui.lesson.plotting import scatter
from ui.lesson.raw_data import table_cards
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


def said(card):
    legend = card.formula.legend if card.formula else ""
    content = [card.question, *card.words, card.caption, legend, *card.arithmetic, *card.more]
    return text_of(blocks.render(content))


def every_card(study, **settings):
    view = view_of(Settings("any", detail="arithmetic", **settings), study)
    cards = {place: scenes.card(place, study, view) for place in outline.route(study)}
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
    for step in predictions.QUESTIONS:
        asked = predictions.prediction(study, step, PAIR)
        reasons = [c.reason for at, c in enumerate(asked.choices) if at != asked.right]
        assert "nan" not in asked.answer
        assert all(reasons)
        assert len(set(reasons)) == len(reasons)


@pytest.mark.parametrize("sample", ["blackboard", "penguins", "digits"])
def test_plotly_accepts_every_figure(sample):
    for card in every_card(sample_study(sample)).values():
        for figure in (p for p in card.pictures if isinstance(p, Figure)):
            assert len(go.Figure(figure.spec()).data) == len(figure.traces)


FIRST_SHOWN = {
    "feature": "data", "standard deviation": "spreads", "z-score": "stages", "variance": "shares",
    "covariance": "rectangles", "correlation": "rectangles", "vector": "dot", "dot product": "dot",
    "eigenvector": "arrow", "eigenvalue": "arrow", "reconstruction": "turn", "weight": "scores",
}  # fmt: skip


@pytest.mark.parametrize("term", FIRST_SHOWN)
def test_a_term_is_first_used_in_the_scene_that_shows_it_and_in_bold(term):
    for place, card in every_card(sample_study("foods")).items():
        words = blocks.render([card.question, *card.words])
        if re.search(rf"\b{term}", text_of(words)):
            assert place.scene == FIRST_SHOWN[term]
            assert re.search(rf"<b>{term}", words)
            return
    pytest.fail("The lesson never uses it.")


def test_the_guess_comes_first_and_no_angle_is_given_away_before_step_4():
    cards = every_card(sample_study("ten-points"))
    places = [place.scene for place in cards]
    assert places.index("guess") < places.index("cloud")
    for place, card in cards.items():
        if place.page in ("raw_data", "standardization", "covariance"):
            assert "°" not in said(card)


def test_the_foods_can_be_redone_on_paper_and_their_best_line_is_no_diagonal():
    # By hand: the fat adds up to 252, its squared deviations to 4,150, the products to 1,461.
    study = sample_study("foods")
    assert "/ 12 = 21" in said(table_cards.spreads(study, PAIR))
    assert "= 4150 / 11 = 377.3" in said(products.variance(study, PAIR, 0))
    assert "(−21) × (−16) = 336" in said(products.rectangles(study, PAIR, 0))
    assert "= 1461 / 11" in said(products.rectangles(study, PAIR, 0))
    multiplied = said(lines.multiply(study, PAIR))
    assert "377.3 × 1 + 132.8 × 0 = 377.3" in multiplied
    assert "Cv = (377.3, 132.8)" in multiplied
    assert "lies at 21.2°" in said(lines.best_line(study, PAIR))
    assert "lies at 45°" in said(lines.best_line(study, (0, 5)))  # grams beside milligrams


def test_the_blackboard_by_hand():
    study = sample_study("blackboard")
    assert "(8 + 5 + 4 + 2 + 6) / 5 = 5" in said(table_cards.spreads(study, PAIR))
    assert "(0 + 0 + 0 + 6 + 2) / 4 = 8 / 4 = 2" in said(products.matrix(study, PAIR, 0))
    eigen = said(all_axes.axes(study, PAIR, 0))
    assert "a variance of 6 out of a total of 7, which is 85.7%" in eigen
    assert "One column holds 71.4% at best" in eigen
    assert "λ² − 7 λ + 6 = 0 λ = (7 ± √25) / 2 = 6 or 1" in eigen
    assert "= (2, 1) At length 1, pointing either way, that is (0.894, 0.447)" in eigen
    assert "5 × 0.894 + 2 × 0.447 = 5.37 λ₁ × its entry of v = 6 × 0.894 = 5.37" in eigen
    assert "3 × 0.8 + 0 × 0.6 = 2.4 + 0 = 2.4" in said(lines.dot(study, PAIR))
    assert "across: 5 × 1 + 2 × 0 = 5 up: 2 × 1 + 2 × 0 = 2" in said(lines.multiply(study, PAIR))
    assert "v = (1, 0) gives Cv = (5, 2), with 2 sideways" in said(lines.arrow(study, PAIR))


def test_the_five_points_nearly_cancel_under_either_divisor():
    for tool, ending in (("prcomp", "4 = 1 / 4 = 0.25"), ("princomp", "5 = 1 / 5 = 0.2")):
        card = products.rectangles(sample_study("five-points", tool=tool), PAIR, 0)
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
        assert np.ptp(drawn, axis=0).min() > 0.4, "the cloud is never squashed"
        for axis, ticks in enumerate(film["tables"]["ticks"][frame]):
            values = [float(text.replace("−", "-").replace(",", "")) for _, text in ticks]
            read = np.interp(drawn[:, axis], [place for place, _ in ticks], values)
            assert read == pytest.approx(meant[:, axis], abs=0.03 * meant[:, axis].std())


@pytest.mark.parametrize(
    ("settings", "is_correlation"),
    [({}, True), ({"tool": "sklearn"}, False), ({"scale": False}, False)],
)
def test_the_matrix_is_called_a_correlation_matrix_only_when_it_is_one(settings, is_correlation):
    text = said(products.matrix(sample_study("ten-points", **settings), PAIR, 0))
    assert ("it is also the correlation matrix" in text) == is_correlation


def test_a_round_cloud_has_arbitrary_directions():
    study = file_study(numbers_csv(ROUND))
    for card in (table_cards.cloud(study, PAIR, 0), all_axes.axes(study, PAIR, 0)):
        assert "arbitrary" in card.caveat
    assert "arbitrary" not in said(all_axes.axes(sample_study("iris"), PAIR, 0))


def test_the_first_picture_has_the_axes_of_the_cloud_that_it_draws():
    table = correlated(50, 6) * [4000, 600, 1, 1, 5, 90_000]
    plot = scatter.raw(file_study(numbers_csv(table)), PAIR)
    on_page = np.array([1, plot.equal])
    (first, second), drawn = plot.axes.directions * on_page, plot.points * on_page
    longest = np.linalg.eigh(np.cov(drawn.T))[1][:, 1]
    assert abs(first @ longest) == pytest.approx(np.linalg.norm(first))
    assert first @ second == pytest.approx(0, abs=1e-6 * first @ first)
    assert "2 of the 6 features" in plot.caption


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
        page = blocks.render([card.question, *card.words, *card.arithmetic, *card.more])
        charts = str([p.spec() for p in card.pictures if isinstance(p, Figure)])
        assert not re.search(r"<img|<a |<b>PC1</b> :red|<b>b</b>", page + charts)
        for figure in (p for p in card.pictures if isinstance(p, Figure)):
            assert not re.search(r"\$ %\{x\}", str(figure.traces)), "hover text would expand it"


def test_the_two_column_scenes_follow_a_flipped_sign():
    study = sample_study("blackboard", flip=(1,))
    assert "goes (−0.894) across and (−0.447) up" in said(lines.best_line(study, PAIR))


def test_re_paired_z_scores_of_a_sample_have_a_covariance_of_at_most_one():
    column = np.random.default_rng(0).standard_t(3, size=5_000)
    twins = np.column_stack([column, np.roll(column, 1)])  # the same values, so the most is near 1
    card = products.signs(file_study(numbers_csv(twins)), PAIR)
    assert 0.9 < float(re.search(r"positive covariance \(\+([\d.]+)\)", card.finding)[1]) <= 1


def test_the_code_shows_the_helpers_that_a_step_calls_one_click_further():
    code = tuple(all_axes.axes(sample_study("iris"), PAIR, 0).code)
    assert "np.linalg.eigh" not in source.source(code)
    assert "np.linalg.eigh" in source.source(source.helpers(code))
