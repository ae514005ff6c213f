import pytest

from generator import wording
from generator.diagnostics import Report
from generator.i18n.hyphenation import hyphenator
from generator.i18n.text import anchor
from generator.i18n.words import Words
from generator.rules.cards import Joker, Planet
from generator.wording import marked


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
