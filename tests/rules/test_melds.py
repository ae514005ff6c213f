from collections import Counter
from dataclasses import replace
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest
from hypothesis import given

from generator.rules.cards import Joker, Planet, holds
from generator.rules.melds import Meld, NoPattern, NothingShared, TooManyJokers, WrongSize, find_meld, score
from generator.rules.table import Family, Order, Pattern
from tests.helpers.standard_rules import PLANETS, STANDARD, cards
from tests.helpers.strategies import hands, tables


def joker_sets(size):
    """Each mix of jokers, with the number of sets of physical cards that have it."""
    for jokers in combinations_with_replacement(Joker, size):
        yield jokers, prod(comb(STANDARD.deck.count(kind), jokers.count(kind)) for kind in Joker)


def connected_planets(size):
    """Each set of planets in which all share a letter or a digit. No other set can score."""
    lines = [[p for p in PLANETS if p.letter == letter] for letter in STANDARD.letters]
    lines += [[p for p in PLANETS if p.digit == digit] for digit in (1, 2, 3, 4)]
    return {planets for line in lines for planets in combinations(line, size)}


def test_the_scoring_sets_of_a_deck():
    sets = Counter()
    for size in range(8):
        for count in range(size + 1):
            for planets in connected_planets(count):
                for jokers, copies in joker_sets(size - count):
                    if isinstance(meld := score(STANDARD, planets + jokers), Meld):
                        sets[size, meld.order.number] += copies
    assert sets == {
        (4, 1): 10,
        (4, 2): 600,
        (6, 1): 1,
        (6, 3): 84,
        (6, 4): 840,
        (6, 5): 15_120,
        (6, 6): 88_200,
        (6, 7): 4_920,
    }


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("A1 A2 A3 B4", NothingShared()),
        ("A1 B1 C1 D1 E2 *", NothingShared()),
        ("A1 A2 * o", TooManyJokers(Family.LETTER, 2, 1)),
        ("A1 B1 C1 * * s", TooManyJokers(Family.DIGIT, 3, 2)),
        ("A1 * * *", TooManyJokers(Family.LETTER, 3, 1)),
        ("A1 * * * * *", TooManyJokers(Family.DIGIT, 5, 2)),
        ("A1 B1 C1 D1 E1", WrongSize(Family.DIGIT, 5, (6,))),
        ("A1 A2 A3", WrongSize(Family.LETTER, 3, (4,))),
        ("A1 A2 A3 A4 *", WrongSize(Family.LETTER, 5, (4,))),
        ("s s s o", WrongSize(Family.JOKERS, 4, (6,))),
        ("", NoPattern(Family.JOKERS)),
    ],
)
def test_why_a_set_is_no_meld(text, why):
    assert score(STANDARD, cards(text)) == why


@pytest.mark.parametrize(("text", "family"), [("s s s o o *", Family.JOKERS), ("A1 B1 C1 D1 E1 F1", Family.DIGIT)])
def test_a_pattern_that_the_table_lacks(text, family):
    assert score(replace(STANDARD, orders=STANDARD.orders[:3]), cards(text)) == NoPattern(family)


def test_the_most_points_win_and_then_the_lower_number():
    letter, digit = (Pattern(Family.LETTER, 2),), (Pattern(Family.DIGIT, 2),)
    rules = replace(STANDARD, orders=(Order(1, 1, letter), Order(3, 5, letter), Order(2, 5, digit)))
    assert score(rules, cards("A1 A1")) == Meld(cards("A1 A1"), rules.orders[2], digit[0])


@given(tables, hands)
def test_find_meld_finds_the_most_valuable(rules, hand):
    results = [score(rules, some) for size in range(2, 7) for some in combinations(hand, size)]
    most = max((result.order.points for result in results if isinstance(result, Meld)), default=None)
    meld = find_meld(rules, hand)
    assert (meld and meld.order.points) == most
    assert not meld or (holds(hand, meld.cards) and score(rules, meld.cards) == meld)


def test_names_sectors_and_decks():
    assert str(Planet("A", 1)) == "A1"
    assert "".join(STANDARD.letters) == "ABCDEFGHIK"
    assert [STANDARD.decks_for(players) for players in (1, 4, 5, 8, 9)] == [1, 1, 2, 2, 3]


def test_the_sizes_that_a_cluster_may_have_are_named_in_order():
    orders = (Order(1, 7, (Pattern(Family.LETTER, planets=8), Pattern(Family.LETTER, planets=2))),)
    assert score(replace(STANDARD, orders=orders), cards("A1 A2 A3")) == WrongSize(Family.LETTER, 3, (2, 8))
