"""Numbers and users' text, as they are written out."""

import numpy as np
import pandas as pd
import pytest

from ui.model import drawn_rows
from ui.writing import numerals, text


@pytest.mark.parametrize(
    ("share", "written"),
    [
        (0.906143, "90.6%"),
        (0.99989, "99.99%"),
        (0.9999999, "over 99.99%"),
        (0.9999999999999999, "100%"),
        (1e-9, "under 0.01%"),
        (0, "0%"),
    ],
)
def test_a_share_is_all_or_nothing_only_when_it_is(share, written):
    assert numerals.percent(share) == written


@pytest.mark.parametrize(
    ("value", "written"),
    [(-0.0, "0"), (-1.5, "−1.5"), (643131.077, "643131"), (9999.7, "10000"), (2.5e-7, "2.5e−7")],
)
def test_numbers(value, written):
    assert numerals.number(value) == written


def test_a_mean_far_from_zero_keeps_the_digits_that_its_spread_needs():
    assert numerals.reading(1_000_000_003.25, 1.5) == "1000000003.25"


def test_a_long_sum_counts_what_it_leaves_out():
    assert numerals.written_sum(str, 100) == "0 + 1 + 2 + … 96 more … + 99"


def test_a_name_cannot_break_out_of_its_fence():
    name = text.name(f"a{text.CLOSE}**b** <i>PC1")
    assert text.to_html(f"**x** {name}") == '<b>x</b> <bdi class="name">a**b** &lt;i&gt;PC1</bdi>'


def test_the_rarest_groups_share_a_colour_and_gaps_have_their_own():
    labels = pd.Series(["b"] * 5 + [None] * 4 + [f"once {at}" for at in range(20)])
    grouping = drawn_rows.group(labels, np.arange(len(labels)))
    assert (grouping.labels[0], *grouping.labels[-2:]) == ("b", "(blank)", "13 others")
    assert np.bincount(grouping.codes).tolist() == [5, *[1] * 7, 4, 13]


def test_survey_questions_lose_only_the_words_that_they_share():
    questions = [f"How strongly do you agree with statement {n} about the course?" for n in (1, 2)]
    assert text.distinguishing(questions) == ["…statement 1…", "…statement 2…"]
    assert text.distinguishing(["sepal length (cm)", "sepal width (cm)"])[0] == "sepal length (cm)"
    nested = [questions[0], questions[0] + " Why?"]
    assert text.distinguishing(["Age", *questions]) == ["Age", "…statement 1…", "…statement 2…"]
    assert text.distinguishing(nested) == nested
