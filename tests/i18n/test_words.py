import pytest

from generator.i18n.words import Words


@pytest.mark.parametrize(("items", "expected"), [("A", "A"), ("AB", "A and B"), ("ABC", "A, B and C")])
def test_a_list_in_a_language_that_babel_does_not_know(items, expected):
    assert str(Words("qaa").listed(items)) == expected
