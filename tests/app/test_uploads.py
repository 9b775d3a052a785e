"""A visitor's own file: kept, corrected, refused and let go."""

import gc
import weakref

import pytest

import datasets
from tests.support import TABLE_B, correlated, numbers_csv
from ui.lesson import outline
from ui.model import origins
from ui.visit import sharing

AMBIGUOUS = b'a,b\n"1,100","2,500"\n"2,200","1,300"\n"3,300","4,100"\n'
WITH_TOTAL = b"shop,a,b\np,1,20\nq,2,13\nr,4,45\ns,3,31\nTotal,10,109\n"


@pytest.fixture
def table(app):
    """A visitor at "The table", where the receipt and the options are."""
    return lambda **query: app(scene="data", **query)


def test_the_upload_and_its_choices_survive_every_page(table):
    visit = table().upload(numbers_csv(correlated(9, 4))).choose("features", ["m0", "m2"])
    for page in [*outline.EXTRAS, *list(outline.STEPS)[1:]]:
        visit.open(page)
        assert ("mine.csv · 9 rows, 2 features" in visit.text) == (page in outline.STEPS)


def test_the_upload_is_still_there_after_a_look_at_a_sample(app):
    visit = app().upload(TABLE_B).choose_sample("iris")
    assert "mine.csv" not in visit.text
    assert "mine.csv · 5 rows" in visit.choose_sample("upload").text


def test_a_link_to_an_upload_says_that_it_carries_none(app):
    text = app("covariance", sample="upload").text
    assert "a link does not carry it" in text
    assert "Twelve foods · 12 rows" in text


@pytest.mark.parametrize("bad", [b"", b"a,b\n", b"%PDF-1.7\n\x00\x01", b"a,b\nx,1\ny,2\nz,4\n"])
def test_a_bad_file_is_explained_and_the_data_keeps_its_controls(table, bad):
    visit = table().upload(TABLE_B).upload(bad, "bad.csv")
    assert "bad.csv was not loaded." in visit.text
    assert "mine.csv · 5 rows" in visit.text
    assert visit.test.get_by_key("features").value == ["a", "b"]
    assert "bad.csv" not in visit.press("Dismiss").text


def test_a_refusal_does_not_follow_the_visitor_to_other_data(app):
    assert "not loaded" not in app().upload(b"").choose_sample("iris").text


@pytest.mark.parametrize(("answer", "first"), [("1.1,", [1.1, 2.5]), ("1100,", [1100, 2500])])
def test_an_ambiguous_file_is_settled_by_one_answer(app, answer, first):
    visit = app().upload(AMBIGUOUS)
    assert "A question about mine.csv" in visit.text
    assert "A question about" not in visit.press(answer).text
    assert visit.visitor.study.data.matrix[0].tolist() == first


def test_the_order_of_answers_in_words_can_be_changed(app):
    visit = app().upload(b"q1,q2\nnever,often\nsometimes,never\noften,often\nnever,sometimes\n")
    visit.press("Move up").press("Use this order")
    assert visit.visitor.study.data.matrix[:, 0].tolist() == [2, 1, 3, 2]


def test_too_few_complete_rows_can_be_cured_by_filling(app):
    visit = app().upload(b"a,b,c\n1,,3\n2,5,\n,7,1\n4,1,\n,2,9\n7,,2\n")
    assert "mine.csv · 6 rows, 3 features" in visit.press("Fill").text


def test_a_row_that_was_left_out_is_put_back_with_one_click_and_that_can_be_undone(table):
    visit = table().upload(WITH_TOTAL)
    assert "mine.csv · 4 rows" in visit.text
    assert "mine.csv · 5 rows" in visit.press("Put back").text
    assert "mine.csv · 4 rows" in visit.press("Undo my choices").text


def test_putting_back_a_row_of_the_class_file_changes_it_for_nobody_else(table, monkeypatch):
    monkeypatch.setattr(sharing, "class_source", lambda: datasets.read(WITH_TOTAL, "shops.csv"))
    monkeypatch.setattr(sharing, "class_content", lambda: WITH_TOTAL)
    try:
        assert "shops.csv · 5 rows" in table().press("Put back").text
        assert "shops.csv · 4 rows" in table().text
    finally:
        origins.public.cache_clear()


def test_a_samples_receipt_has_buttons_too(table):
    assert "150 rows, 4 features" in table(sample="iris", aside="3").press("Put back").text


def test_a_guess_can_be_overruled_and_a_bad_overruling_loses_nothing(table):
    visit = table().upload(b"name,p,q,r\na,1,5,2\nb,7,3,9\n").choose("transpose", True)
    assert visit.visitor.study.data.features == ["a", "b"]
    assert "not loaded" in visit.choose("separator", "|").text
    assert "mine.csv · 3 rows, 2 features" in visit.text
    assert "not loaded" not in visit.choose("refused-separator", ",").text


def test_one_feature_is_refused_until_a_second_is_chosen(table):
    visit = table(sample="iris").choose("features", ["petal width (cm)"])
    assert "at least two features" in visit.text
    assert "150 rows, 4 features" in visit.text
    visit.choose("features", ["petal width (cm)", "sepal width (cm)"])
    assert "150 rows, 2 features" in visit.text
    assert visit.test.query_params["features"] == "2,4"


def test_a_link_that_sets_every_row_aside_loses_only_that(app):
    visit = app(sample="iris", aside="1-150", log="1")
    assert "No rows are set aside." in visit.text
    assert dict(visit.test.query_params) == {"sample": "iris", "log": "1"}


def test_reading_a_file_again_keeps_its_logarithms_but_not_its_row_numbers(table):
    visit = table().upload(WITH_TOTAL)
    visit.visitor.change(log=("b",), aside=(2,))
    assert "set aside are back in" in visit.run().choose("header_row", 1).text
    assert (visit.visitor.settings.log, visit.visitor.settings.aside) == (("b",), ())


def test_many_features_are_chosen_by_leaving_out(table):
    visit = table().upload(numbers_csv(correlated(8, 300)))
    assert "8 rows, 298 features" in visit.choose("left-out", ["m0", "m7"]).text


def test_nothing_from_an_upload_reaches_the_address(table):
    visit = table().upload(b"secret,b,c,kind\n1,2,4,u\n2,1,1,v\n3,4,9,u\n4,3,2,v\n")
    visit.choose("colour", "").open("raw_data", sample="upload").choose("y", "secret")
    assert visit.open("projection").choose("k", 2).test.query_params == {"sample": "upload"}


@pytest.mark.parametrize("end", ["replaced", "forgotten", "evicted"])
def test_an_upload_is_freed_without_a_garbage_collection(app, end):
    visit = app().upload(numbers_csv(correlated(50, 4)))
    for page, chapter in outline.STEPS.items():
        for scene in chapter.scenes:
            visit.open(page, sample="upload", scene=scene, detail="arithmetic")
    study, tab = visit.visitor.study, visit.tab
    held = [weakref.ref(part) for part in (study, study.result, study.data.source)]
    del study
    gc.disable()
    try:
        if end == "replaced":
            visit.upload(TABLE_B).run()
        else:  # with no further run, as for a visitor who has left
            tab.forget() if end == "forgotten" else tab.evict("of a test")
        assert [part() for part in held] == [None] * 3
    finally:
        gc.enable()


def test_an_uploads_choices_outlast_a_sample_and_another_reading_but_not_another_file(table):
    visit = table().upload(numbers_csv(correlated(9, 4))).choose("features", ["m0", "m2"])
    assert "9 rows, 2 features" in visit.choose_sample("iris").choose_sample("upload").text
    assert "9 rows, 2 features" in visit.choose("decimal", ".").text
    assert "9 rows, 4 features" in visit.upload(numbers_csv(correlated(9, 4, seed=1))).text


def test_an_encoding_can_be_chosen(table):
    visit = table().upload("długość,výška\n1,2\n2,1\n4,5\n".encode("cp1250"))
    assert "długość" not in visit.choose("encoding", "cp1252").text
    assert "długość" in visit.choose("encoding", "cp1250").text
