"""Steps 5 and 6 as a student works them."""

from ui.writing.text import plain


def test_next_alone_shows_the_four_steps_and_then_the_map(app):
    visit = app("projection", scene="scores")
    assert "The covariance matrix" in visit.pictures[0]
    assert "From now on" in visit.press("Next").text
    assert "almonds" in visit.pictures[0]
    assert visit.press("Next").visitor.place == ("projection", "predict")


def test_each_component_waits_for_its_name_and_leaves_the_biplot_alone(app):
    biplot = app("interpretation", scene="biplot").pictures
    visit = app("interpretation", scene="meaning").tell()
    assert "PC1 holds" in visit.text
    assert "PC2 holds" not in visit.choose("pc", 2).text
    assert "PC2 holds" in visit.tell().text
    assert visit.press("Next").pictures == biplot


def test_each_example_of_misleading_waits_for_its_own_guess(app):
    visit, pictures = app("interpretation", scene="uses"), set()
    for example in range(4):
        asked = visit.choose("example", example).text
        finding = plain(visit.visitor.card.finding)
        assert finding not in asked
        assert finding in visit.tell().text
        pictures.update(visit.pictures)
    assert len(pictures) == 4
    assert "factor analysis" in visit.text


def test_the_last_answer_ends_the_lesson_and_offers_the_tools(app):
    visit = app("interpretation", scene="predict").press("A")
    assert "finished the lesson" in visit.text
    assert not visit.can_press("next")
    assert visit.press("See all the results").visitor.page == "results"
