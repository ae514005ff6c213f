import pytest

from tests.support import GAME, ashes, build, letters, page_sizes, text_of


@pytest.mark.parametrize("options", [(), ("--paper", "letter", "--margin", "13"), ("--paper", "legal")], ids=str)
@pytest.mark.parametrize("lang", ["de", "en"])
def test_one_sheet_of_readable_type_with_no_letter_near_a_fold(options, lang):
    leaflet = build("rulebook", *options, "--strict", lang=lang)["leaflet"]
    (width, height), reverse = page_sizes(leaflet)
    assert reverse == (width, height)
    assert (height / 4 <= 64, width / 4 <= 89) == (True, True), "folded four times, it fits the box"
    for page in (0, 1):
        for letter in letters(leaflet, page):
            assert letter.size >= 7.5
            assert (letter.left - 0.5) // (width / 4) == (letter.right + 0.5) // (width / 4), letter
            assert (letter.top - 0.5) // (height / 4) == (letter.bottom + 0.5) // (height / 4), letter
    outside = "".join(
        letter.text for letter in letters(leaflet) if letter.right < width / 4 and letter.bottom < height / 4
    )
    assert outside.startswith(GAME.title.replace(" ", ""))


def test_it_has_all_the_rules_and_the_board(color):
    rules, book = text_of(color["en", "leaflet"], 0), text_of(color["en", "rulebook"])
    for rule in (
        "Shuffle all 55",
        "Put all 7 ships",
        "little sense",
        "at least 7 cards",
        "must lay",
        "never extended",
        "rises to a better",
        "fewer than 7",
        "5 full rounds",
        "3 to 4 players",
        "minus your turns",
    ):
        assert rule in rules
        assert rule in book
    assert "".join(letter.text for letter in letters(color["en", "leaflet"]) if letter.size == 22) == "77654321"
    assert "K1 – K4" in text_of(color["en", "leaflet"], 1)


def test_without_duplex_it_is_two_sheets():
    assert "leaflet-a4-onesided.pdf 2 sheets of A4, 100% size, one-sided" in " ".join(
        ashes("build", "rulebook", "--layout", "fold", "--lang", "en").err.split()
    )
