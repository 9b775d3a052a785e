"""A visitor's own file: kept, corrected, refused and let go."""

import gc
import io
import re
import weakref
from urllib.parse import quote, unquote

import pandas as pd
import pytest

import datasets
from tests.support import MARKUP, TABLE_B, correlated, numbers_csv
from ui.lesson import outline
from ui.model import class_file

AMBIGUOUS = b'a,b\n"1,100","2,500"\n"2,200","1,300"\n"3,300","4,100"\n'
WITH_TOTAL = b"shop,a,b\np,1,20\nq,2,13\nr,4,45\ns,3,31\nTotal,10,109\n"
SHOPS = pd.DataFrame(correlated(20, 3), columns=["a", "b", "c"]).assign(
    channel=[1, 2, 2, 1] * 5, fat=[None] * 4 + [*correlated(16, 1, seed=1)[:, 0]]
)
DOUBTFUL = SHOPS.to_csv(index=False).encode()
YES = "Yes, analyse it"


@pytest.fixture
def table(app):
    """A visitor at "The table", where the receipt and the options are."""
    return lambda **query: app(scene="data", **query)


def give(visit, part, *columns):
    for column in columns:
        visit.act("part", f"{part} {quote(column)}")
    return visit


def parts(visit):
    chosen = re.findall(r'value="(feature|group|name|out) ([^"]*)" checked', visit.main)
    return {unquote(column): part for part, column in chosen}


def analysed(visit):
    assert visit.visitor.attempt is None
    return visit.visitor.study.data.features, visit.visitor.study.rows


def test_a_file_with_no_doubt_goes_straight_on(app):
    visit = app("covariance").upload(TABLE_B)
    assert visit.pictures
    assert analysed(visit) == (["a", "b"], 5)


def test_all_doubts_stand_together_and_no_result_appears_before_one_press(app):
    visit = app("covariance").upload(DOUBTFUL)
    assert "whole numbers in “channel”" in visit.text
    assert "commonest in “fat”" in visit.text
    for still in (visit, visit.act("walk", 1), visit.open("projection", sample="upload")):
        assert "Is this your table?" in still.text
        assert not any(still.pictures)
    assert analysed(visit.press(YES)) == ([*SHOPS], 16)


def test_answers_show_their_effect_at_once_and_can_be_taken_back(app):
    visit = app().upload(DOUBTFUL).press("A code for groups").press("Leave out “fat”")
    assert (parts(visit)["channel"], parts(visit)["fat"]) == ("group", "out")
    assert "20 of 20 rows, 3 features" in visit.bar
    assert analysed(visit.press("Fill the gaps").press(YES)) == (["a", "b", "c", "fat"], 20)
    assert visit.visitor.study.choices.colour == "channel"


def test_an_answer_can_be_changed_later_at_the_table(table):
    visit = table().upload(DOUBTFUL).press(YES).press("A code for groups")
    assert analysed(visit) == (["a", "b", "c", "fat"], 16)


def test_a_heading_answers_the_doubt_about_its_column_and_keeps_other_choices(app):
    visit = give(give(app().upload(DOUBTFUL), "out", "b"), "group", "channel")
    assert re.search(r'aria-pressed="true"><b>A code for groups', visit.main)
    visit = give(visit, "name", "c").press(YES)
    assert analysed(visit) == (["a", "fat"], 16)
    assert visit.visitor.study.data.source.row_name == "c"


def test_cancelling_keeps_the_file_in_use(app):
    visit = app().upload(TABLE_B).upload(DOUBTFUL, "other.csv").press("Cancel")
    assert analysed(visit) == (["a", "b"], 5)


def test_what_is_not_used_is_marked_and_listed_under_the_table_s_row_numbers(table):
    rows = numbers_csv(correlated(40, 2)).split(b"\n")
    rows[26] = b"absent,1.5"
    visit = table().upload(b"\n".join([b"Marks of 3B", *rows]))
    assert "“absent” (row 26," in visit.text
    listed = visit.choose("unused").text
    assert re.search(r"not data Marks of 3B.* 26 not used absent 1.5 List", listed)


def test_a_user_s_text_stays_text_on_this_screen(app):
    named = SHOPS.set_axis(MARKUP, axis=1).assign(note=MARKUP[1])
    visit = app().upload(f"{MARKUP[1]}\n{named.to_csv(index=False)}".encode(), MARKUP[1])
    assert set(MARKUP) < parts(visit).keys()
    assert "<img" not in visit.markup


def test_choices_made_on_one_sheet_stay_on_that_sheet(table):
    book = io.BytesIO()
    with pd.ExcelWriter(book) as writer:
        pd.DataFrame(correlated(9, 3), columns=[*"abc"]).abs().to_excel(
            writer, sheet_name="one", index=False
        )
        pd.DataFrame(correlated(7, 4), columns=[*"abcd"]).to_excel(
            writer, sheet_name="two", index=False
        )
    visit = give(table().upload(book.getvalue()), "out", "c")
    visit.visitor.change(log=("a",))
    assert analysed(visit.run().choose("sheet", "two")) == ([*"abcd"], 7)
    assert visit.visitor.settings.log == ()


def test_the_upload_and_its_choices_survive_every_page(table):
    visit = give(table().upload(numbers_csv(correlated(9, 4))), "out", "m1", "m3")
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
def test_a_bad_file_is_explained_and_costs_nothing(table, bad):
    visit = table().upload(TABLE_B).upload(bad, "bad.csv")
    assert 'role="alert"' in visit.main
    assert not visit.can_press("accept")
    assert "mine.csv · 5 rows" in visit.press("Cancel").text


def test_a_refusal_does_not_follow_the_visitor_to_other_data(app):
    assert "empty" not in app().upload(b"").choose_sample("iris").text


@pytest.mark.parametrize(("answer", "first"), [(1, [1.1, 2.5]), (0, [1100, 2500])])
def test_an_ambiguous_number_is_settled_by_one_answer(app, answer, first):
    visit = app().upload(AMBIGUOUS).act(f"answer-0-{answer}")
    assert visit.press(YES).visitor.study.data.matrix[0].tolist() == first


def test_a_file_that_cannot_be_read_without_an_answer_asks_for_it(app):
    visit = app().upload(b"town,a,b\nP,1,200,7\nQ,850,9\nR,2,400,4\nS,990,5\n")
    assert visit.press("The commas").visitor.study.data.matrix[:, 0].tolist() == [
        1200,
        850,
        2400,
        990,
    ]


def test_a_second_scale_can_be_reordered_and_gain_a_step(app):
    visit = app().upload(
        b"q1,q2,r1,r2\nnever,often,poor,good\nsometimes,never,good,fair\n"
        b"often,often,fair,poor\nnever,sometimes,good,good\n"
    )
    visit.act("up-1-1").choose("step-1", "so-so").act("up-1-3").press(YES)
    assert visit.visitor.study.data.matrix[:, [0, 2]].T.tolist() == [[1, 2, 3, 1], [2, 4, 1, 4]]


def test_too_few_complete_rows_can_be_cured_by_filling(app):
    visit = app().upload(b"a,b,c\n1,,3\n2,5,\n,7,1\n4,1,\n,2,9\n7,,2\n")
    assert "mine.csv · 6 rows, 3 features" in visit.press("Fill the gaps").press(YES).text


def test_a_row_that_was_left_out_is_put_back_with_one_click_and_that_can_be_undone(table):
    visit = table().upload(WITH_TOTAL)
    assert "mine.csv · 4 rows" in visit.text
    assert "mine.csv · 5 rows" in visit.press("Put back").text
    assert "mine.csv · 4 rows" in visit.press("Undo my choices").text


def test_putting_back_a_row_of_the_class_file_changes_it_for_nobody_else(table, monkeypatch):
    offered = class_file.ClassFile(datasets.read(WITH_TOTAL, "shops.csv"), WITH_TOTAL)
    monkeypatch.setattr(class_file, "offered", lambda: offered)
    assert "shops.csv · 5 rows" in table().press("Put back").text
    assert "shops.csv · 4 rows" in table().text


def test_a_samples_receipt_has_buttons_too(table):
    assert "150 rows, 4 features" in table(sample="iris", aside="3").press("Put back").text


def test_a_guess_can_be_overruled_and_a_bad_overruling_loses_nothing(table):
    visit = table().upload(b"name,p,q,r\na,1,5,2\nb,7,3,9\n").choose("transpose", True)
    assert visit.visitor.study.data.features == ["a", "b"]
    assert 'role="alert"' in visit.choose("separator", "|").main
    assert "mine.csv · 3 rows, 2 features" in visit.press("Cancel").text


def test_one_feature_is_refused_until_a_second_is_chosen(table):
    visit = give(
        table(sample="iris"), "out", "sepal length (cm)", "petal length (cm)", "sepal width (cm)"
    )
    assert "at least two features" in visit.text
    assert "150 rows, 2 features" in give(visit, "feature", "sepal width (cm)").text
    assert visit.query["features"] == "2,4"


def test_a_link_that_sets_every_row_aside_loses_only_that(app):
    visit = app(sample="iris", aside="1-150", log="1")
    assert "No rows are set aside." in visit.text
    assert visit.query == {"sample": "iris", "log": "1"}


def test_reading_a_file_again_keeps_its_logarithms_but_not_its_row_numbers(table):
    visit = table().upload(WITH_TOTAL)
    visit.visitor.change(log=("b",), aside=(2,))
    assert "set aside are back in" in visit.run().choose("header_row", 1).text
    assert (visit.visitor.settings.log, visit.visitor.settings.aside) == (("b",), ())


def test_a_few_of_many_features_are_found_by_name_and_chosen(table):
    visit = table().upload(numbers_csv(correlated(8, 300))).press("Leave out every")
    assert "m250" not in parts(visit)
    assert parts(visit.choose("column", "m250"))["m250"] == "out"
    assert analysed(give(visit, "feature", "m250", "m251")) == (["m250", "m251"], 8)


def test_nothing_from_an_upload_reaches_the_address(table):
    visit = table().upload(b"secret,b,c,kind\n1,2,4,u\n2,1,1,v\n3,4,9,u\n4,3,2,v\n")
    visit.choose("colour", "").open("raw_data", sample="upload").choose("y", "secret")
    assert visit.open("projection").query == {"sample": "upload"}


@pytest.mark.parametrize("end", ["replaced", "forgotten", "evicted"])
def test_an_upload_is_freed_without_a_garbage_collection(app, end):
    visit = app().upload(numbers_csv(correlated(50, 4)))
    for page, chapter in outline.STEPS.items():
        for scene in chapter.scenes:
            visit.open(page, sample="upload", scene=scene.name, detail="arithmetic")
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
    visit = give(table().upload(numbers_csv(correlated(9, 4))), "out", "m1", "m3")
    assert "9 rows, 2 features" in visit.choose_sample("iris").choose_sample("upload").text
    assert "9 rows, 2 features" in visit.choose("decimal", ".").text
    assert "9 rows, 4 features" in visit.upload(numbers_csv(correlated(9, 4, seed=1))).text


def test_an_encoding_can_be_chosen(table):
    visit = table().upload("długość,výška\n1,2\n2,1\n4,5\n".encode("cp1250"))
    assert "długość" not in parts(visit.choose("encoding", "cp1252"))
    assert "długość" in parts(visit.press("“długość”"))
