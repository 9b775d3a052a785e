"""What the lab says of simulated data whose truth is known."""

import numpy as np
import pytest

from tests.lesson.lab_cards import card, said
from tests.support import correlated, csv, file_study, numbers_csv, sample_study, view_with
from ui.lesson.interpretation import how_many
from ui.lesson.lab import adequacy


def study_of(table, **settings):
    return file_study(numbers_csv(table), **settings)


def with_correlation(r, rows, columns):
    """A table in which every pair of columns has exactly this correlation."""
    noise = np.random.default_rng(0).normal(size=(rows, columns))
    unrelated = np.linalg.qr(noise - noise.mean(axis=0))[0]
    return unrelated @ np.linalg.cholesky(r + (1 - r) * np.eye(columns)).T


def test_noise_is_not_called_real_where_bartletts_approximation_fails():
    random = np.random.default_rng(0)
    cards = [card("worth", study_of(random.normal(size=(60, 50)))) for _ in range(20)]
    assert sum("could be chance" in made.finding for made in cards) >= 17
    assert sum("trust the shuffles" in made.caveat for made in cards) >= 12


@pytest.mark.parametrize("columns", [2, 20])
@pytest.mark.parametrize(("r", "worth"), [(0.05, False), (0.8, True)])
def test_pca_is_worth_doing_for_strong_correlations_and_not_for_merely_real_ones(r, worth, columns):
    finding = card("worth", study_of(with_correlation(r, 5000, columns))).finding
    assert "unlikely to be chance" in finding
    assert ("worth doing" in finding) == worth


def test_the_textbooks_numbers_stay():
    text = said("worth", sample_study("usarrests"))
    assert "KMO is 0.654, and Bartlett's χ² is 88.3 on 6 degrees of freedom (p < 0.001)" in text
    assert "So PCA is worth doing" in text


@pytest.mark.parametrize("scale", [True, False])
@pytest.mark.parametrize("huge", [870, 1e9, 1e20])
def test_one_huge_row_is_named_and_no_column_is_blamed(huge, scale):
    table = np.random.default_rng(0).normal(size=(40, 4))
    table[6] = huge
    made = card("worth", study_of(table, scale=scale))
    text = " ".join([made.finding, *made.after])
    assert "row 7" in text
    assert "follows" not in text
    assert "worth doing" not in text


def test_a_total_and_too_few_rows_are_named():
    table = correlated(9, 2)
    assert "total or copy" in said("worth", study_of(np.column_stack([table, table.sum(axis=1)])))
    assert "more rows than columns" in said("worth", study_of(correlated(5, 8)))


@pytest.mark.parametrize("rare", [[1] * 4, [500] * 4, [1, 1, 2, 4], [1, 1, 1, 1, ""]])
def test_a_column_of_few_values_is_not_offered_a_logarithm(rare):
    rows = [[value, at * 0.37] for at, value in enumerate([0] * 36 + rare)]
    for log in ((), ("rare",)):
        finding = card("shapes", file_study(csv(["rare", "b"], rows), fill=True, log=log)).finding
        assert "only a few different values" in finding
        assert "to the right" not in finding
        assert "more skewed" not in finding


def test_each_kind_of_skew_gets_its_own_advice():
    tail = np.random.default_rng(0).lognormal(size=200)
    table = np.column_stack([tail, tail[::-1] - 1, 100 - np.roll(tail, 1)])
    text = said("shapes", study_of(table))
    assert "m0 is strongly skewed to the right" in text
    assert "m1 is skewed to the right, but has negative values" in text
    assert "m2 is skewed to the left" in text
    assert "It makes m2 more skewed" in said("shapes", study_of(table, log=("m2",)))
    assert "No column is strongly skewed" in said("shapes", sample_study("iris"))


def test_no_turn_is_not_a_turn_by_zero_degrees():
    assert "always a diagonal" in said("aside", study_of(correlated(20, 2), aside=(3,)))
    table = correlated(20, 3)
    at_the_mean = study_of(np.insert(table, 5, table.mean(axis=0) + 1e-3, axis=0), aside=(6,))
    equal_spreads = study_of(table / table.std(axis=0))
    for made in (card("aside", at_the_mean), card("scaling", equal_spreads)):
        assert "the same" in made.finding
        assert "°" not in made.finding


def test_before_and_after_says_that_a_feature_became_constant():
    table = np.column_stack([correlated(8, 2), [5, *[0] * 7]])
    assert "m2 is now the same in every row" in said("aside", study_of(table, aside=(1,)))
    assert not card("aside", study_of(table, aside=(2,))).caveat


def test_before_and_after_says_that_a_blank_has_no_logarithm():
    table = np.vstack([np.exp(correlated(39, 3) / 4) / 50, np.zeros(3)])
    text = said("aside", study_of(table, aside=(40,), log=("m0", "m1", "m2")))
    assert "With row 40 set aside" in text
    assert "we now take log₁₀(x)" in text
    assert "is not on the new map" in text


@pytest.mark.parametrize("factor", [1e-20, -1])
def test_without_a_comparable_before_the_after_stands_alone(factor):
    table = np.exp(correlated(10, 3))
    table[:, 0] *= abs(factor)
    table[0, 0] = min(factor, 0)
    made = card("aside", study_of(table, aside=(1,), log=("m0",)))
    assert len(made.pictures) == 1
    assert "not on the new map" in made.caveat


@pytest.mark.parametrize("scene", [adequacy.SCENE, how_many.SCENE], ids=lambda scene: scene.name)
def test_unrelated_random_walks_get_no_verdict_on_chance_but_their_changes_do(scene):
    random, days = (
        np.random.default_rng(0),
        (np.datetime64("2020-01-01") + np.arange(120)).astype(str).tolist(),
    )
    for _ in range(5):
        walks = random.normal(size=(120, 4)).cumsum(axis=0).round(3).tolist()
        content = csv(["day", *"abcd"], [[day, *row] for day, row in zip(days, walks, strict=True)])
        studies = (file_study(content, changes=on) for on in (False, True))
        levels, changes = (scene.card(study, view_with(study)) for study in studies)
        assert "cannot say what is more than chance" in levels.finding
        assert "unlikely to be chance" not in levels.finding
        assert "cannot say" not in changes.finding
