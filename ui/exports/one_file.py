"""The whole lesson on one data set, as a page that opens offline or from any static host."""

import html
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from ..lesson import outline, scenes
from ..lesson.card import Card
from ..lesson.outline import STEPS, Place
from ..lesson.predictions import prediction
from ..model.study import Study
from ..model.view import View
from ..visit import address
from ..writing import glossary
from ..writing.blocks import Block, Heading, render
from ..writing.text import name, shorten
from . import disclosure, scene_html
from .document import document, typeface
from .gallery import Gallery

BY_K, BY_COMPONENT, VARIANTS = ("drop", "svd", "lost"), ("meaning", "contributions"), 3
BAR = (
    '<div class="bar"><button class="back">Back</button>'
    '<button class="menu" aria-expanded="false">Outline</button>'
    '<button class="next primary">Next<span></span></button></div>'
    "<noscript><p>This lesson needs JavaScript to turn its pages and draw its pictures.</p>"
    "</noscript>"
)


class Lesson(NamedTuple):
    content: bytes
    statement: list[str]
    """What the file contains of the data. Its last page says the same."""


class Article(NamedTuple):
    id: str
    step: str
    """The title of its step, if it belongs to one."""
    label: str
    body: str


def lesson(study: Study, view: View) -> Lesson:
    study, gallery = disclosure.published(study), Gallery()
    articles = list(_scenes(study, view, gallery))
    study.note_mentions([*gallery.texts, *(article.body for article in articles)])
    statement = disclosure.statement(study)
    articles += [
        Article(
            "glossary", "", "Glossary", scene_html.text("What do the words mean?", glossary.HTML)
        ),
        Article("contents", "", "What is in this file?", _contents(study, statement)),
    ]
    status = html.escape(f"{shorten(study.origin.title, 40)} · {study.summary}")
    pages = (
        f'<article id="{id}" aria-label="{html.escape(label)}" hidden>'
        f"<header><b>{step or label}</b><span>{status}</span></header>{body}</article>"
        for id, step, label, body in articles
    )
    parts = [typeface(), _outline(articles), *pages, BAR, gallery.scripts("lesson.js")]
    title = f"PCA, step by step: {study.origin.title}"
    return Lesson(document(title, parts, sheet="lesson.css"), statement)


def _scenes(study: disclosure.Published, view: View, gallery: Gallery) -> Iterator[Article]:
    for place in outline.route(study):
        if place.page in STEPS and (body := _scene(place, study, view, gallery)):
            step = STEPS[place.page]
            yield Article("/".join(place), step.title, step.scenes[place.scene], body)


def _scene(place: Place, study: disclosure.Published, view: View, gallery: Gallery) -> str:
    if place.scene in outline.PREDICT:
        return scene_html.prediction(prediction(study, place.page, view.pair), gallery)
    if place == outline.START:
        return scene_html.opening(_cards(place, study, view)[0], gallery)
    if scenes.card(place, study, replace(view, ringed=None)) is None:
        return ""
    views = _variants(place, study, view)
    return scene_html.cards({label: _cards(place, study, views[label]) for label in views}, gallery)


def _variants(place: Place, study: Study, view: View) -> dict[str, View]:
    """A few settings to switch between, where the app has a slider. The first is on show."""
    few = range(min(study.components, VARIANTS))
    if place.scene in BY_COMPONENT:
        return {f"PC{at + 1}": replace(view, component=at) for at in (view.component, *few)}
    if place.scene in BY_K:
        return {f"k = {k}": replace(view, k=k) for k in (view.k, *(at + 1 for at in few))}
    return {"": view}


def _cards(place: Place, study: disclosure.Published, view: View) -> tuple[Card, Card]:
    """As in the app, the picture rings a row only while that row's arithmetic is on show."""
    card, worked = (
        scenes.card(place, study, replace(view, ringed=row)) for row in (None, view.row)
    )
    if card is None or worked is None:
        raise LookupError(f"{place} has no card.")
    study.note_tables([*card.pictures, *card.words, *card.more, *worked.arithmetic])
    return card, worked


def _contents(study: disclosure.Published, statement: list[str]) -> str:
    blocks: list[Block] = [*statement]
    if len(study.shown) < len(study.data.table):
        numbers = address.ranges(tuple(place + 1 for place in study.shown))
        blocks += [Heading("The rows in this file, by number"), numbers.replace(",", ", ")]
    blocks += [
        Heading("Credits"),
        f"The data: {name(study.origin.credit, 400)}" if study.origin.credit else "",
        "The lesson was made with pca-steps, where you can also change the settings and use your "
        "own data. The charts are drawn by plotly.js (MIT License), and the type is Adobe's "
        "Source Sans (SIL Open Font License).",
    ]
    return scene_html.text("Which data does this file contain?", render(blocks))


def _outline(articles: list[Article]) -> str:
    entries = []
    for step, members in groupby(articles, key=lambda article: article.step):
        links = "".join(f'<a href="#{each.id}">{html.escape(each.label)}</a>' for each in members)
        entries.append(
            f"<details><summary>{step}</summary>{links}</details>" if step else f"<hr>{links}"
        )
    return f'<nav class="outline"><h1>PCA, step by step</h1>{"".join(entries)}</nav>'
