"""A prediction for a student alone. Scores are uncorrelated, so step 5's answer is always zero."""

import re

from ui.serving import classes
from ui.writing.text import plain

NEGATIVE, ZERO = 0, 1


def test_a_wrong_answer_gets_its_own_reason_and_another_try(app):
    page = app("projection", sample="iris", scene="predict")
    asked = page.visitor.card
    assert "zero" in asked.quiz.choices[ZERO].text

    assert plain(asked.quiz.choices[NEGATIVE].reason) in page.act("pick", NEGATIVE).text
    assert plain(asked.finding) not in page.text
    assert f"That is right. {plain(asked.finding)}" in page.act("pick", ZERO).text
    assert "Not quite" not in page.text
    assert plain(asked.before[0]) in page.text, "the answer still needs what the question supposed"


def test_without_share_there_is_no_class(app):
    buttons = re.findall('<button [^>]*id="(.*?)"', app("projection", scene="predict").bar)
    assert buttons == ["back", "glossary", "present", "next"]
    assert classes.routes() == classes.middleware() == []


def test_what_we_now_know_waits_for_the_answer(app):
    page = app("projection", sample="iris", scene="predict")
    assert "What we now know" not in page.text
    assert "What we now know" in page.press("Reveal the answer").text
