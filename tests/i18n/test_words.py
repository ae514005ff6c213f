from pathlib import Path

import pytest

from generator import wording
from generator.diagnostics import Report, Where
from generator.i18n.hyphenation import hyphenator
from generator.i18n.languages import available, native_name
from generator.i18n.messages import Key
from generator.i18n.text import Text, anchor
from generator.i18n.translations import Translation
from generator.i18n.words import Words
from generator.rules.cards import Joker, Planet
from generator.templates import Templates
from generator.wording import marked
from tests.helpers.projects import GAME, write_file


@pytest.mark.parametrize(("items", "expected"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")])
def test_a_list_in_a_language_that_babel_does_not_know(items, expected):
    assert str(Words("qaa").listed(items)) == expected


def test_an_empty_list_says_so():
    assert str(Words().listed([])) == "none"


def test_a_language_that_babel_does_not_know_has_english_numbers_and_no_hyphenation():
    hyphenator("qaa", report := Report())
    assert (str(Words("qaa").decimal(1.5)), len(report.notes)) == ("1.5", 1)


def test_a_title_without_a_letter_has_an_anchor_too():
    assert [anchor("Dein Zug!"), anchor("?!")] == ["dein-zug", "chapter"]


def test_what_is_ours_is_marked_only_when_it_is_asked_for():
    assert [str(marked("Rule", when)) for when in (True, False)] == ["◊\xa0Rule", "Rule"]


def test_jokers_that_are_given_or_taken_are_counted_by_kind():
    expected = "A1, 1 Shuttle, 2 Orbits, and 1 true joker"
    hand = [Planet("A", 1), Joker.ORBIT, Joker.SHUTTLE, Joker.TRUE, Joker.ORBIT]
    assert [str(say(Words(), hand)) for say in (wording.given, wording.taken)] == [expected] * 2


def test_a_language_that_babel_does_not_know_lists_a_choice_in_english():
    assert str(Words("qaa").listed("AB", "or")) == "A or B"


def test_a_value_within_bold_words_is_bold():
    assert [span.bold for span in Words().gettext("**%(title)s** is", title="Mine").spans] == [True, False]


def test_a_text_is_blamed_on_the_line_that_most_of_it_is_from():
    assert Text.join(" ", (Text.of("A", Where("a", 1)), Text.of("longer", Where("b", 2)))).where.file == "b"


def test_a_short_bold_term_stays_whole_and_a_bold_sentence_may_break():
    hyphenate = hyphenator("de", Report())
    texts = ("Raumschiffe", "Raumschiffe " * 9)
    assert ["\xad" in str(hyphenate(Text.of(text).bold())) for text in texts] == [False, True]


def test_a_form_for_zero_and_one_may_serve_zero_if_it_has_the_number():
    french = Translation(("%(num)s point", "%(num)s points"), lambda count: int(count > 1), None)
    words = Words("fr", {Key(None, "%(num)s point", "%(num)s points"): french})
    assert str(wording.points(words, 0)) == "0 point"


@pytest.mark.parametrize(("code", "expected"), [("de", "Deutsch"), ("de@euro", "Deutsch (de@euro)"), ("qaa", "qaa")])
def test_a_language_has_its_own_name_and_its_code_where_the_name_does_not_tell(code, expected):
    assert native_name(code) == expected


def test_languages_are_listed_in_order():
    for code in ("sv", "fr", "it", "pl", "ca"):
        write_file(f"templates/locales/{code}.po", "")
    assert available(Templates.read(Path("templates"))) == ["ca", "de", "en", "fr", "it", "pl", "sv"]


def test_jokers_of_any_kind_are_called_mixed_unless_they_join_others():
    captions = {str(wording.pattern_cards(Words(), pattern)) for _, pattern in GAME.rules.patterns}
    assert {"3 planets with the same letter + 1 joker", "6 true jokers"} <= captions
    assert any("mixed jokers" in caption for caption in captions)


def test_a_language_that_babel_does_not_know_does_not_write_numbers_like_this_computer(monkeypatch):
    monkeypatch.setattr("babel.numbers.LC_NUMERIC", "de_DE")
    assert str(Words("qaa").decimal(1.5)) == "1.5"
