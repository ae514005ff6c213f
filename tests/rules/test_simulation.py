import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.rules.bots import Bot, Exchange, Lay
from generator.rules.game import Game, View
from generator.rules.melds import find_meld, score
from generator.rules.simulation import play_turn, simulate
from generator.rules.table import Family, Order, Pattern
from tests.helpers.standard_rules import STANDARD, cards
from tests.helpers.strategies import tables


class Hoarder(Bot):
    """Lays only when forced, and never exchanges or stops. It shows that games end without anyone's good will."""

    def stops(self, view):
        return False

    def move(self, view):
        meld = find_meld(self.rules, view.hand) if len(view.hand) > self.rules.hand_limit else None
        return Lay(meld.cards) if meld else None


def play_and_check(rules, players, kind, seed):
    rng = Random(seed)
    game, bot = Game(rules, players, rng), kind(rules, rng)
    deck = Counter(rules.deck * rules.decks_for(players))
    while game.ending is None:
        play_turn(game, bot)
        melds = [meld for own in game.melds for meld in own]
        places = [game.pile, *game.hands, *(meld.cards for meld in melds)]
        assert Counter(card for place in places for card in place) == deck
        assert all(len(hand) <= rules.hand_limit for hand in game.hands)
        assert game.turns < 5_000
    assert all(score(rules, meld.cards) == meld for own in game.melds for meld in own)
    return game


@pytest.mark.parametrize("kind", [Bot, Hoarder])
@pytest.mark.parametrize("players", range(1, 9))
@settings(max_examples=5)
@given(seed=st.integers())
def test_games_keep_every_card_respect_the_limit_and_end(players, kind, seed):
    play_and_check(STANDARD, players, kind, seed)


@settings(max_examples=50)
@given(
    rules=st.builds(
        replace,
        tables,
        deck=st.lists(st.sampled_from(STANDARD.deck), min_size=10, max_size=50).map(
            lambda some: (STANDARD.deck[0], *some)
        ),
        ships=st.integers(1, 12),
        draw=st.integers(1, 12),
        hand_limit=st.integers(0, 12),
        cut=st.integers(0, 12),
    ),
    players=st.integers(1, 8),
    kind=st.sampled_from([Bot, Hoarder]),
)
def test_so_do_games_under_other_rules(rules, players, kind):
    play_and_check(rules, players, kind, seed=1)


def test_the_bot_beats_the_hoarder():
    def total(kind):
        return sum(play_and_check(STANDARD, 1, kind, seed).scores()[0] for seed in range(10))

    assert total(Bot) > total(Hoarder)


def test_a_summary_adds_up():
    done = []
    summary = simulate(STANDARD, players=3, games=20, seed=1, progress=done.append)
    assert done == list(range(1, 21))
    assert (len(summary.turns), len(summary.scores), len(summary.wins_by_seat)) == (20, 60, 3)
    assert (summary.mean_turns, summary.mean_score) == (sum(summary.turns) / 20, sum(summary.scores) / 60)
    assert sum(order.points * summary.melds_by_order[order.number] for order in STANDARD.orders) == sum(summary.scores)
    assert sum(summary.wins_by_seat) >= 20
    assert summary.exchanges > 0


def test_no_games_are_refused():
    with pytest.raises(ValueError, match="games"):
        simulate(STANDARD, players=2, games=0, seed=1)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_games_in_any_process(hash_seed):
    code = (
        "from generator.rules.simulation import simulate; from tests.helpers.standard_rules import STANDARD;"
        "print(simulate(STANDARD, 2, 10, seed=7))"
    )
    env = {**os.environ, "PYTHONHASHSEED": hash_seed}
    output = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2], env=env, text=True)
    assert output.strip() == str(simulate(STANDARD, 2, 10, seed=7))


def test_a_bot_does_not_try_an_exchange_that_would_change_the_family():
    patterns = (
        Pattern(Family.LETTER, planets=2),
        Pattern(Family.DIGIT, planets=2),
        Pattern(Family.DIGIT, 1, any_jokers=1),
    )
    rules = replace(STANDARD, orders=tuple(Order(n, 4 - n, (pattern,)) for n, pattern in enumerate(patterns, 1)))

    def move(hand):
        return Bot(rules, Random(1)).move(View(0, cards(hand), ((score(rules, cards("A1 *")),),), (), ()))

    assert move("B1") == Exchange(0, 0, cards("B1"), cards("*"))
    assert move("A1") is None, "two A1 are a letter cluster"
