"""The grids of Tabletop Simulator, for decks of any size."""

import pytest

from generator.kit.exports.tabletop_format import Urls, saved_object, slot_size
from generator.layout.geometry import Size

POKER = Size(63, 88)


@pytest.mark.parametrize(("count", "rows"), [(4, [2]), (19, [2]), (20, [3]), (55, [6]), (69, [7]), (100, [7, 4])])
def test_each_grid_has_a_spare_slot_and_is_as_large_as_the_game_allows(count, rows):
    urls = Urls(["grid"] * len(rows), "back", "board", "ship")
    _, deck = saved_object("Title", ["Card"] * count, "Ship", 0, Size(700, 500), POKER, urls)["ObjectStates"]
    assert [grid["NumHeight"] for grid in deck["CustomDeck"].values()] == rows
    width, height = slot_size(POKER, count)
    assert 4080 < max(10 * width, rows[0] * height) <= 4096


def test_the_height_of_a_grid_limits_a_slender_card():
    assert slot_size(Size(40, 100), 200)[1] == 4096 // 7
