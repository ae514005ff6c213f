import pytest

from generator.diagnostics import Report
from generator.i18n.hyphenation import hyphenator
from generator.i18n.words import Words


@pytest.mark.parametrize(("items", "expected"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")])
def test_a_list_in_a_language_that_babel_does_not_know(items, expected):
    assert str(Words("qaa").listed(items)) == expected


def test_an_empty_list_says_so():
    assert str(Words().listed([])) == "none"


def test_a_language_that_babel_does_not_know_has_english_numbers_and_no_hyphenation():
    hyphenator("qaa", report := Report())
    assert (str(Words("qaa").decimal(1.5)), len(report.notes)) == ("1.5", 1)
