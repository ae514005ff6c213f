"""Reference cards and ships fill the deck's last sheet."""

from collections import Counter

import pytest

from tests.helpers.command import build
from tests.helpers.pdfs import page_sizes, placed, text_of
from tests.helpers.projects import SMALL_GAME, write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")


def on_page(pdf, page):
    return Counter(piece.name.partition(".")[0] for piece in placed(pdf, page) if piece.name != "portrait")


def test_seven_sheets_hold_the_deck_a_reference_card_for_each_player_and_the_ships(color):
    cards = color["en", "cards"]
    assert len(page_sizes(cards)) == 14
    assert on_page(cards, 12) == {"card": 1, "reference": 4, "ships": 1, "ship": 7}
    assert on_page(cards, 13) == {"back": 1, "reference": 4, "ships": 1, "ship": 7}


def test_each_ship_has_its_twin_behind_it(color):
    fronts, backs = (
        [piece for piece in placed(color["en", "cards"], page) if piece.name == "ship"] for page in (12, 13)
    )
    mirrored = sorted((round(210 - ship.right, 1), round(ship.top, 1)) for ship in backs)
    assert sorted((round(ship.left, 1), round(ship.top, 1)) for ship in fronts) == mirrored


def test_the_fronts_alone_have_both_sides_of_the_reference_card():
    write_small_spec()
    text = text_of(build("cards", "--layout", "fronts")["cards"])
    assert (text.count("Points"), text.count("Your turn")) == (1, 1)


@pytest.mark.parametrize(
    ("options", "sheets", "extras"),
    [
        ((), 1, {"reference": 2, "ships": 1}),
        (("--decks", "2"), 1, {"ships": 1}),
        (("--decks", "3"), 2, {"reference": 6}),
        (("--layout", "fold"), 1, {}),
        (("--only", "A1"), 1, {}),
    ],
    ids=str,
)
def test_they_never_take_a_further_sheet(options, sheets, extras):
    write_small_spec()
    cards = build("cards", "--layout", "fronts", *options)["cards"]
    assert len(page_sizes(cards)) == sheets
    assert {
        name: count for name, count in on_page(cards, sheets - 1).items() if name in ("reference", "ships")
    } == extras


def test_more_ships_than_one_card_holds():
    write_small_spec(turn=SMALL_GAME["turn"] | {"ships": 11})
    assert on_page(build("cards")["cards"], 0) == {"card": 4, "reference": 2, "ships": 2, "ship": 11}
