from dataclasses import replace

import pytest

from generator.rules.cards import Joker
from generator.rules.original import changes
from tests.helpers.projects import GAME

RULES = GAME.rules
FIRST, *OTHERS = RULES.orders


def changed(**values):
    found = changes(replace(RULES, **values))
    return {name: value for name, value in found._asdict().items() if value}, found.variant


def test_the_shipped_game_is_the_authors_in_whatever_sequence_it_is_typed():
    assert changed() == ({}, False)
    turned = replace(FIRST, patterns=FIRST.patterns[::-1])
    assert changed(deck=RULES.deck[::-1], orders=(*OTHERS, turned), stall_rounds=2) == ({}, False)


@pytest.mark.parametrize("rule", ["ships", "draw", "hand_limit", "cut"])
def test_each_number_of_the_turn_makes_a_variant(rule):
    assert changed(**{rule: 6}) == ({rule: True}, True)


@pytest.mark.parametrize("deck", [RULES.deck[1:], (*RULES.deck, Joker.TRUE), (*RULES.deck[:-1], Joker.ORBIT)])
def test_another_deck_makes_a_variant(deck):
    assert changed(deck=deck) == ({"deck": True}, True)


@pytest.mark.parametrize("row", [{"points": 8}, {"patterns": FIRST.patterns[:1]}, {"number": 8}], ids=str)
def test_a_changed_row_makes_a_variant(row):
    first = replace(FIRST, **row)
    assert changed(orders=(first, *OTHERS)) == ({"scoring": True, "orders": {first.number}}, True)


def test_a_dropped_row_makes_a_variant():
    assert changed(orders=tuple(OTHERS)) == ({"scoring": True}, True)


def test_more_players_to_a_deck_are_a_change_but_no_variant():
    assert changed(players_per_deck=6) == ({"players_per_deck": True}, False)
