"""The results and their methods paragraph, against R's figures and data whose truth is known."""

import numpy as np
import pytest

import pca_core
from pca_core import choosing
from tests.support import correlated, csv, file_study, numbers_csv, sample_study, view_with
from ui.lesson import outline, results
from ui.lesson.results import arrow_plots, loadings, score_plot, variance
from ui.writing.text import plain


def methods(study, **settings):
    return plain(results.methods(study, view_with(study, **settings))).replace("\xa0", " ")


def shown(section, study, **settings):
    return section.show(study, view_with(study, **settings))


def rows(sheet):
    return [[*map(plain, row)] for row in sheet.table.rows]


def two_kinds(shift, count=200):
    """Size is PC1. The kinds differ only in shape, which holds far less of the variance."""
    random, kind = np.random.default_rng(0), np.arange(count) % 2
    matrix = 5 * random.normal(size=(count, 1)) + random.normal(size=(count, 4)) * 0.2
    matrix += np.outer(kind, shift)
    lines = [["ab"[one], *row] for one, row in zip(kind, matrix.tolist(), strict=True)]
    return file_study(csv(["kind", *"wxyz"], lines))


def test_the_tables_are_those_of_prcomp_on_the_us_arrests():
    study = sample_study("usarrests")
    assert rows(shown(variance.SECTION, study).tables[0])[:2] == [
        ["PC1", "2.480", "62.0", "62.0"],
        ["PC2", "0.990", "24.7", "86.8"],
    ]
    correlations, weights = shown(loadings.SECTION, study).tables
    assert rows(weights)[0][1:] == ["0.536", "−0.418"]
    assert rows(correlations)[0][1:] == ["0.844", "−0.416", "0.885"]
    assert len(shown(loadings.SECTION, study, k=4).tables[1].columns) == 4


def test_groups_that_differ_on_a_dropped_component_are_pointed_out():
    study = two_kinds([1, -1, 1, -1])
    assert view_with(study).k == 1
    assert "most on PC2, which is not kept" in plain(shown(variance.SECTION, study).card.caveat)
    assert not shown(variance.SECTION, study, k=2).card.caveat


@pytest.mark.parametrize(
    ("shift", "count"), [([0] * 4, 200), ([9] * 4, 200), ([0.03, 0, 0, 0], 20_000)]
)
def test_no_warning_for_chance_for_a_kept_component_or_for_a_trifle(shift, count):
    assert not shown(variance.SECTION, two_kinds(shift, count)).card.caveat


def test_a_thin_cloud_is_stretched_in_the_score_plot_but_never_in_the_biplot():
    def one_scale(section, study):
        card = shown(section, study).card
        equal = "scaleanchor" in card.pictures[0].layout["yaxis"]
        assert equal != ("different scales" in card.caption)
        return equal

    thin = two_kinds([1, -1, 1, -1])
    assert not one_scale(score_plot.SECTION, thin)
    assert one_scale(arrow_plots.BIPLOT, thin)
    assert one_scale(score_plot.SECTION, sample_study("iris"))


def test_the_methods_of_the_penguins():
    text = methods(sample_study("penguins"))
    for part in (
        "4 variables on 342 observations",
        "Of the 344 observations in the table, we left out 2",
        "correlation matrix",
        "divisor n − 1",
        "at least 80% of the variance",
        "68.8% and 19.3% of the variance (88.2% in all)",
        f"pca-steps {pca_core.__version__}",
    ):
        assert part in text
    assert not [word for word in ("log", "aside", "replaced", "sign") if word in text]


def test_the_methods_tell_every_choice():
    table = b"a,b,c\n0,2,5\n2,,1\n3,4,\n4,3,9\n5,5,2\n,9,4\n7,1,3\n"
    choices = {"fill": True, "log": ("a", "b"), "aside": (6,), "scale": False, "flip": (2,)}
    text = methods(file_study(table, tool="princomp", **choices), k=3)
    for part in (
        "3 variables on 6 observations",
        "set aside 1 observation, which played no part in the PCA: row 6",
        "transformed b to log₁₀(x)",
        "transformed a to log₁₀(1 + x)",
        "replaced 2 missing values",
        "covariance matrix",
        "divisor n.",
        "reversed the sign of PC2",
        "our own judgement",
    ):
        assert part in text
    assert not [words for words in ("left out", "80%") if words in text]
    assert "left out 2 because" in methods(file_study(table, aside=(6,)))


def test_a_value_below_a_limit_is_not_called_missing_or_filled():
    table = b"a,b\n1,2\n2,<0.5\n3,4\n4,3\n5,5\n7,1\n8,9\n9,7\n6,6\n"
    text = methods(file_study(table, fill=True))
    assert "left out 1 because a value was missing or below its limit of detection" in text
    assert "replaced" not in text


@pytest.mark.parametrize(
    ("rule", "k", "words"),
    [("share", 5, "80%"), ("average", 3, "Kaiser"), ("parallel", 3, "parallel analysis")],
)
def test_the_rule_gives_k_and_is_the_one_that_is_named(rule, k, words):
    """The wine's eigenvalues are 4.71, 2.50, 1.45, 0.92 and 0.85, of 13."""
    study = sample_study("wine")
    assert view_with(study, rule=rule).k == k
    assert words in methods(study, rule=rule)
    assert words not in methods(study, rule=rule, k=2)


def test_a_rule_that_keeps_nothing_is_not_credited_with_pc1():
    study = file_study(b"a,b\n0,0\n0,1\n1,0\n1,1\n")
    assert "No component passed" in methods(study, rule="average")


def test_names_and_ellipses_can_be_switched_off():
    def figure(sample, section=score_plot.SECTION, **settings):
        return shown(section, sample_study(sample), **settings).card.pictures[0]

    assert len(figure("usarrests").labels) == 50
    assert not figure("usarrests", names=False).labels
    assert len(figure("usarrests", arrow_plots.BIPLOT, names=False).labels) == 4
    assert sum("fill" in trace for trace in figure("iris").traces) == 3
    assert not any("fill" in trace for trace in figure("iris", ellipses=False).traces)


def test_a_figure_of_a_sample_says_so_itself_and_nothing_is_shuffled_for_it(monkeypatch):
    monkeypatch.delattr(choosing, "parallel_analysis")
    study = file_study(numbers_csv(correlated(3_000, 3)))
    assert "of 3,000 rows" in shown(score_plot.SECTION, study).card.pictures[0].json
    assert all(shown(section, study) for section in results.sections(study, view_with(study)))
    assert "3,000 observations" in methods(study)


def test_each_section_leads_to_a_scene():
    assert {section.explained for section in results.SECTIONS} <= set(map(str, outline.SCENES))
