import re

from generator.kit import traits
from generator.kit.options import Options


def name_of_reprint(*cards):
    return traits.tagged("cards", [traits.only], Options(only=cards))


def test_a_long_list_of_cards_is_shortened_in_the_name_and_still_tells_files_apart():
    planets = [f"{letter}{digit}" for letter in "ABCD" for digit in "1234"]
    assert name_of_reprint(*planets[:13]) == "cards-only-A1-A2-A3-A4-B1-B2-B3-B4-C1-C2-C3-C4-D1"
    longer = {name_of_reprint(*planets[:13], last) for last in planets[13:]}
    assert [bool(re.fullmatch("cards-only-[0-9a-f]{8}", name)) for name in longer] == [True] * 3
