from dataclasses import replace
from fractions import Fraction

from generator.rules.odds import discovery_odds, spreading_pays
from tests.helpers.standard_rules import STANDARD, cards


def test_the_standard_deck():
    odds = discovery_odds(STANDARD, "A")
    assert [round(float(chance), 4) for chance in odds] == [0.4295, 0.0745, 0.005, 0.0001, 0, 0, 0]
    assert round(float(7 * odds[0]), 3) == 3.006
    assert sum(odds) == Fraction(7 * 4, 55)  # enough ships discover every planet that turns up


def test_sectors_of_different_sizes():
    rules = replace(STANDARD, deck=cards("A1 A2 B1 *"), draw=2, ships=3)
    assert discovery_odds(rules, "A") == (Fraction(5, 6), Fraction(1, 6), 0)
    assert discovery_odds(rules, "B") == (Fraction(1, 2), 0, 0)


def test_ships_cannot_spread_over_one_sector():
    assert not spreading_pays(replace(STANDARD, deck=cards("A1 A2 * *"), draw=2))
