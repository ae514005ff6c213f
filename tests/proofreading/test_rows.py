"""Each text beside its earlier words, and beside its translations."""

from generator.i18n.text import Text
from generator.proofreading.rows import Cell, Row, _with_changes, side_by_side


def cell(words, **marks):
    return Cell("page.2", Text.of(words), **marks)


def test_an_edited_text_gets_the_most_alike_of_several_that_are_gone():
    before = dict.fromkeys(
        ["Shuffle the pile well.", "Take two cards now.", "Take two cards at once, please."], "page.2"
    )
    cells = _with_changes([cell("Take two cards at once."), cell("Quite new.")], before)
    assert [(str(one.text or ""), one.before) for one in cells] == [
        ("Take two cards at once.", "Take two cards at once, please."),
        ("Quite new.", ""),
        ("", "Shuffle the pile well."),
        ("", "Take two cards now."),
    ]


def test_texts_that_are_gone_share_a_row_only_if_they_read_the_same():
    def rows(german, english):
        return len(
            side_by_side({"de": [Cell("back", None, before=german)], "en": [Cell("back", None, before=english)]})
        )

    assert [rows("Vega", "Vega"), rows("Erde", "Earth")] == [1, 2]


def test_an_untranslated_text_marks_its_row():
    assert [Row({"de": cell("Mine", is_untranslated=is_so)}).is_marked for is_so in (True, False)] == [True, False]


def test_one_marked_language_marks_the_row():
    assert Row({"de": cell("Meins", is_changed=True), "en": cell("Mine")}).is_marked


def test_the_earlier_words_say_which_of_them_are_gone():
    assert cell("Take two cards now.", before="Take one cards").stretches_before == [
        ("Take", False),
        ("one", True),
        ("cards", False),
    ]


def test_a_text_in_the_place_of_just_one_other_is_its_edit_however_unlike():
    (edited,) = _with_changes([cell("Vega")], {"Altair": "page.2"})
    assert edited.before == "Altair"


def test_texts_without_a_message_share_a_row_only_if_they_read_the_same():
    assert [len(side_by_side({"de": [cell(german)], "en": [cell("Vega")]})) for german in ("Vega", "Wega")] == [1, 2]
