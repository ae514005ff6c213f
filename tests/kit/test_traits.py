import re

import pytest

from generator.i18n.words import Words
from generator.kit import traits
from generator.kit.options import OptionError, Options


def name_of_reprint(*cards):
    return traits.tagged("cards", [traits.only], Options(only=cards))


def test_a_long_list_of_cards_is_shortened_in_the_name_and_still_tells_files_apart():
    planets = [f"{letter}{digit}" for letter in "ABCD" for digit in "1234"]
    assert name_of_reprint(*planets[:13]) == "cards-only-A1-A2-A3-A4-B1-B2-B3-B4-C1-C2-C3-C4-D1"
    longer = {name_of_reprint(*planets[:13], last) for last in planets[13:]}
    assert [bool(re.fullmatch("cards-only-[0-9a-f]{8}", name)) for name in longer] == [True] * 3


def test_a_title_names_five_cards_and_marks_that_there_are_more():
    titles = [str(traits.only(Options(only=tuple("ABCDEF"[:count]))).title(Words())) for count in (5, 6)]
    assert titles == ["reprint: A, B, C, D, E", "reprint: A, B, C, D, E …"]


def test_a_paper_is_the_same_whichever_side_is_typed_first():
    assert Options.typed(paper="297x210") == Options.typed(paper="a4")


@pytest.mark.parametrize(
    ("options", "name"),
    [
        ({"flip": "short"}, "cards-short"),
        ({"flip": "short", "layout": "fold"}, "cards"),
        ({"back_offset": "0,1"}, "cards-offset+0+1"),
    ],
)
def test_an_option_for_backs_is_in_the_name_only_where_it_moves_them(options, name):
    assert traits.tagged("cards", [traits.flip, traits.back_offset], Options.typed(**options)) == name


def test_our_styles_have_a_title_and_any_other_its_name():
    assert [str(traits.style(Options(style=name)).title(Words())) for name in ("mono", "sepia")] == ["black", "sepia"]


def test_a_set_of_cards_is_sorted_and_a_list_keeps_its_order():
    assert [Options.typed(only=kind("HGFEDCBA")).only for kind in (set, list)] == [tuple("ABCDEFGH"), tuple("HGFEDCBA")]


def test_an_error_names_its_option_only_if_it_has_one():
    assert [str(OptionError("wrong", option)) for option in ("paper", "")] == ["paper: wrong", "wrong"]
