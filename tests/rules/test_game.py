from copy import deepcopy
from dataclasses import replace
from random import Random

import pytest

from generator.rules.game import Ending, Game
from generator.rules.illegal import IllegalMove, Rule
from generator.rules.melds import WrongSize
from generator.rules.table import Family
from tests.helpers.standard_rules import STANDARD, cards

TURN = [
    ("place_ships", "AABCDEF"),
    ("draw",),
    ("discover", cards("A3 A4 B2")),
    ("lay", cards("A1 A2 A3 o")),
    ("exchange", 0, 0, cards("A4"), cards("o")),
    ("end_turn", cards("K4")),
]


def play(game, move):
    name, *arguments = move
    return getattr(game, name)(*arguments)


def game_after(moves):
    hands = [cards("A1 A2 C1 D2 E3 K4 s"), cards("H1")]
    game = Game.arranged(STANDARD, hands, cards("A3 B1 o A4 B2 G1 *"))
    for move in TURN[:moves]:
        play(game, move)
    return game


def state(game):
    return deepcopy({**vars(game), "_rng": game._rng.getstate()})


def test_a_whole_turn():
    game = game_after(0)
    _, drawn, _, laid, raised, returned = [play(game, move) for move in TURN]
    assert drawn == cards("A3 B1 o A4 B2 G1 *")
    assert (laid.order.number, raised.order.number) == (2, 1)
    assert returned == cards("B1 G1 K4")
    assert game.hands == [cards("C1 D2 E3 s * B2 o"), cards("H1")]
    assert game.melds == [(raised,), ()]
    assert (game.player, game.turns, game.ending, game.scores(), game.winners()) == (1, 1, None, (7, 0), (0,))


REFUSALS = [
    (0, ("draw",), Rule.STEP_ORDER),
    (1, ("place_ships", "ABCDEFG"), Rule.STEP_ORDER),
    (2, ("end_turn",), Rule.STEP_ORDER),
    (0, ("place_ships", "ABC"), Rule.SHIP_COUNT),
    (0, ("place_ships", "ABCDEFJ"), Rule.UNKNOWN_SECTOR),
    (0, ("stop",), Rule.SOLO_ONLY),
    (2, ("discover", cards("A3 A4 B3")), Rule.NOT_DRAWN),
    (2, ("discover", cards("A3 A3 B2")), Rule.NOT_DRAWN),
    (2, ("discover", cards("A3 A4 B2 o")), Rule.NOT_DRAWN),
    (2, ("discover", cards("A3 A4 B1 B2")), Rule.NO_SHIP),
    (2, ("discover", cards("A3 A4 B1 G1")), Rule.NO_SHIP),
    (2, ("discover", cards("A3 B1")), Rule.MUST_DISCOVER),
    (3, ("lay", cards("A1 A1 A2 A3")), Rule.NOT_IN_HAND),
    (3, ("lay", cards("A1 A2 A3")), Rule.NOT_A_MELD),
    (3, TURN[4], Rule.LAY_FIRST),
    (3, ("end_turn", cards("C1 D2 E3 K4 B2")), Rule.MUST_LAY),
    (4, ("exchange", 1, 0, cards("A4"), cards("o")), Rule.UNKNOWN_MELD),
    (4, ("exchange", 0, -1, cards("A4"), cards("o")), Rule.UNKNOWN_MELD),
    (4, ("exchange", 0, 0, cards("H1"), cards("o")), Rule.NOT_IN_HAND),
    (4, ("exchange", 0, 0, cards("s"), cards("o")), Rule.MUST_RISE),
    (5, ("end_turn",), Rule.HAND_LIMIT),
    (5, ("end_turn", cards("H1")), Rule.NOT_IN_HAND),
    (5, ("end_turn", cards("K4 E3")), Rule.NEEDLESS_DISCARD),
]


@pytest.mark.parametrize(("moves", "move", "rule"), REFUSALS)
def test_a_refused_move_names_its_rule_and_changes_nothing(moves, move, rule):
    game = game_after(moves)
    before = state(game)
    with pytest.raises(IllegalMove) as refusal:
        play(game, move)
    assert refusal.value.rule is rule
    assert state(game) == before


def test_every_rule_has_a_refusal():
    tested_apart = {Rule.GAME_OVER, Rule.ONE_FOR_ONE, Rule.TAKE_JOKERS, Rule.SAME_FAMILY}
    assert {rule for *_, rule in REFUSALS} | tested_apart == set(Rule)


def test_a_refused_meld_is_explained():
    with pytest.raises(IllegalMove) as refusal:
        game_after(3).lay(cards("A1 A2 A3"))
    assert refusal.value.why == WrongSize(Family.LETTER, 3, (4,))


@pytest.mark.parametrize("move", [("stop",), TURN[0]])
def test_no_move_follows_a_stop(move):
    game = Game(STANDARD, 1, Random(1))
    game.stop()
    assert game.ending is Ending.STOPPED
    with pytest.raises(IllegalMove) as refusal:
        play(game, move)
    assert refusal.value.rule is Rule.GAME_OVER


def begin_turn(game):
    """Send all ships to sector K, and so discover nothing unless its planets turn up."""
    game.place_ships("K" * game.rules.ships)
    game.draw()
    game.discover([planet for planet in game.board if planet.letter == "K"])


def test_an_exchanged_meld_stays_with_its_owner_and_its_joker_can_be_laid_at_once():
    rules = replace(STANDARD, draw=1)
    game = Game.arranged(rules, [cards("A1 A2 A3 o"), cards("A4 B1 B2 B3 B4 C1 C2 C3")], cards("H1"))
    begin_turn(game)
    game.lay(cards("A1 A2 A3 o"))
    game.end_turn()
    begin_turn(game)
    game.lay(cards("B1 B2 B3 B4"))
    game.exchange(0, 0, cards("A4"), cards("o"))
    game.lay(cards("C1 C2 C3 o"))
    assert game.scores() == (7, 13)


def test_a_hand_within_the_limit_need_not_be_laid():
    game = Game.arranged(STANDARD, [cards("A1 A2 A3 A4")], cards("B1 B2 B3 B4 * * *"))
    begin_turn(game)
    assert game.end_turn() == cards("B1 B2 B3 B4")


@pytest.mark.parametrize(("deck", "ending"), [("A1 A2 A3 A4 B1 B2 B3 *", None), ("A1 A2 A3 A4 B1 B2 *", Ending.PILE)])
def test_the_end_is_checked_after_the_cards_go_back(deck, ending):
    game = Game.arranged(replace(STANDARD, deck=cards(f"{deck} K1")), [(), ()], cards("* K1"))
    begin_turn(game)
    game.end_turn()
    assert game.ending is ending
    assert game.winners() == (0, 1)


@pytest.mark.parametrize("players", [1, 2])
def test_a_position_without_a_meld_ends_by_stall(players):
    hands = [cards("A2 B2 C4 D1 * * *"), cards("K1 K2 F1 G3 H4 C2 B3")][:players]
    pile = cards("D4 E1 E4 F3 G2 H3 I1 I3")
    game = Game.arranged(replace(STANDARD, deck=sum(hands, pile)), hands, pile)
    while game.ending is None and game.turns < 100:
        game.place_ships("DEEFGHI")
        game.draw()
        first_of_i = [planet for planet in game.board if planet.letter == "I"][:1]
        found = [planet for planet in game.board if planet.letter != "I"] + first_of_i
        game.discover(found)
        game.end_turn(found)
    assert (game.ending, game.turns, len(game.pile)) == (Ending.STALL, 5 * players, 8)


def test_a_large_table_gets_more_decks():
    assert len(Game(STANDARD, 5, Random(1)).pile) == 110


def test_impossible_starts_are_refused():
    with pytest.raises(ValueError, match="players"):
        Game(STANDARD, 0, Random(1))
    with pytest.raises(ValueError, match="not in list"):
        Game.arranged(STANDARD, [cards("A1")], cards("A1"))


def test_the_view_does_not_depend_on_hidden_cards():
    one = Game.arranged(STANDARD, [cards("A1"), cards("B1")], cards("C1"))
    other = Game.arranged(STANDARD, [cards("A1"), cards("C1")], cards("B1"))
    assert one.view() == other.view()
