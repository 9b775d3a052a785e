"""A visitor's own file: kept, corrected, refused and let go."""

import gc
import weakref

import pytest

from tests.support import TABLE_B, correlated, numbers_csv
from ui.model import outline

AMBIGUOUS = b'a,b\n"1,100","2,500"\n"2,200","1,300"\n"3,300","4,100"\n'


def test_the_upload_and_its_choices_survive_every_page(app):
    visit = app().upload(TABLE_B).choose("scale", False)
    for page in [*outline.EXTRAS, *list(outline.STEPS)[1:]]:
        visit.open(page)
        assert ("mine.csv · 5 rows, 2 features · centred" in visit.text) == (page in outline.STEPS)


def test_the_upload_is_still_there_after_a_look_at_a_sample(app):
    visit = app().upload(TABLE_B).choose("sample", "iris")
    assert "mine.csv" not in visit.text
    assert "will hold 90.0%" in visit.choose("sample", "upload").text


def test_a_reload_says_that_the_upload_is_gone(app):
    text = app("covariance", sample="upload").text
    assert "not kept across a reload" in text
    assert "Ten points · 10 rows" in text


@pytest.mark.parametrize("bad", [b"", b"a,b\n", b"%PDF-1.7\n\x00\x01", b"a,b\nx,1\ny,2\nz,4\n"])
def test_a_bad_file_is_explained_and_the_data_stays(app, bad):
    text = app().upload(TABLE_B).upload(bad, "bad.csv").text
    assert "bad.csv was not loaded." in text
    assert "mine.csv · 5 rows" in text


def test_a_refusal_does_not_follow_the_visitor_to_other_data(app):
    assert "not loaded" not in app().upload(b"").choose("sample", "iris").text


def test_an_ambiguous_file_opens_the_control_that_settles_it(app):
    visit = app().upload(AMBIGUOUS)
    assert "Decimal mark" in visit.text
    visit.choose("decimal", ",")
    assert "not loaded" not in visit.text
    assert visit.visitor.study.data.matrix[0].tolist() == [1.1, 2.5]


def test_too_few_complete_rows_can_be_cured_by_filling(app):
    visit = app().upload(b"a,b,c\n1,,3\n2,5,\n,7,1\n4,1,\n,2,9\n7,,2\n")
    assert "not loaded" in visit.text
    assert "mine.csv · 6 rows, 3 features" in visit.choose("fill", True).text


def test_a_guess_can_be_overruled_and_a_bad_overruling_loses_nothing(app):
    visit = app().upload(b"name,p,q,r\na,1,5,2\nb,7,3,9\n").unfold().choose("transpose", True)
    assert visit.visitor.study.data.features == ["a", "b"]
    assert "not loaded" in visit.unfold().choose("separator", "|").text
    assert "mine.csv · 3 rows, 2 features" in visit.text


def test_one_feature_is_refused_until_a_second_is_chosen(app):
    visit = app(sample="iris").unfold().choose("features", ["petal width (cm)"])
    assert "at least two features" in visit.text
    assert "150 rows, 4 features" in visit.text
    visit.unfold().choose("features", ["petal width (cm)", "sepal width (cm)"])
    assert "150 rows, 2 features" in visit.text
    assert visit.test.query_params["features"] == "2,4"


def test_many_features_are_chosen_by_leaving_out(app):
    visit = app().upload(numbers_csv(correlated(8, 300))).unfold()
    assert "8 rows, 298 features" in visit.choose("left-out", ["m0", "m7"]).text


def test_nothing_from_an_upload_reaches_the_address(app):
    visit = app().upload(b"secret,b,c,kind\n1,2,4,u\n2,1,1,v\n3,4,9,u\n4,3,2,v\n")
    visit.choose("y", "secret").choose("colour", "").open("projection").choose("k", 2)
    assert visit.test.query_params == {"sample": "upload"}


def test_a_replaced_upload_is_freed_without_a_garbage_collection(app):
    visit = app().upload(numbers_csv(correlated(50, 4)))
    for page, chapter in outline.STEPS.items():
        # AppTest, unlike a server, never lets go of a download button.
        for scene in chapter.scenes.keys() - {"scores", "take-home"}:
            visit.open(page, sample="upload", scene=scene, detail="arithmetic")
    visit.open("raw_data")
    study = visit.visitor.study
    held = [weakref.ref(part) for part in (study, study.result, study.data.source)]
    del study
    gc.disable()
    try:
        visit.upload(TABLE_B).run()
        assert [part() for part in held] == [None] * 3
    finally:
        gc.enable()


def test_an_uploads_choices_outlast_a_sample_and_another_reading_but_not_another_file(app):
    visit = app("projection").upload(numbers_csv(correlated(9, 4))).choose("scale", False)
    visit.unfold().choose("features", ["m0", "m2"])
    assert "2 features · centred" in visit.choose("sample", "iris").choose("sample", "upload").text
    assert "2 features · centred" in visit.choose("decimal", ".").text
    assert "4 features · standardized" in visit.upload(numbers_csv(correlated(9, 4, seed=1))).text


def test_an_encoding_that_is_never_guessed_can_be_chosen(app):
    visit = app().upload("długość,výška\n1,2\n2,1\n4,5\n".encode("cp1250"))
    assert "długość" not in visit.text
    text = visit.unfold().choose("encoding", "cp1250").text
    assert "długość" in text
    assert "Central European text" in text
