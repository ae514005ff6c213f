import re

from generator.i18n.words import Words
from generator.kit import traits
from generator.kit.options import Options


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
