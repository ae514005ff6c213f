from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings

from generator.rules import search
from generator.rules.cards import Planet, without
from generator.rules.melds import Meld, find_meld, score
from generator.rules.original import ORIGINAL
from generator.rules.split import MAX_COPIES, MAX_HAND, best_split
from generator.rules.table import Family, Order, Pattern
from tests.helpers.standard_rules import STANDARD, cards
from tests.helpers.strategies import hands, tables


def checked_points(rules, hand):
    """The points of the best split, once it is shown to be a split of this hand."""
    split = best_split(rules, hand)
    assert all(score(rules, meld.cards) == meld for meld in split.melds)
    assert Counter([*split.left, *(card for meld in split.melds for card in meld.cards)]) == Counter(hand)
    return split.points


def brute_force(rules, hand):
    sizes = {pattern.size for _, pattern in rules.patterns}

    @cache
    def best(hand):
        if not hand:
            return 0
        results = (
            score(rules, (hand[0], *others)) for size in sizes for others in set(combinations(hand[1:], size - 1))
        )
        melds = [result for result in results if isinstance(result, Meld)]
        return max([best(hand[1:]), *(meld.order.points + best(without(hand, meld.cards)) for meld in melds)])

    return best(tuple(sorted(hand, key=str)))


def greedy(hand):
    meld = find_meld(STANDARD, hand)
    return meld.order.points + greedy(without(hand, meld.cards)) if meld else 0


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("A1 A2 A3 A4 B1 C1 D1 * * *", 8),
        ("A1 A2 A3 B1 B2 B3 s s s o o o", 12),
        ("A1 A2 A3 A4 B1 C1 D1 E1 F1 B2 C2 D2 E2 F2", 8),
        ("A1 A1 A2 A2 A3 A3 * *", 12),
    ],
)
def test_hands_where_greedy_fails(text, points):
    assert greedy(cards(text)) == 7
    assert checked_points(STANDARD, cards(text)) == points


def test_the_whole_deck():
    assert checked_points(STANDARD, STANDARD.deck) == 82


@pytest.mark.parametrize("text", ["", "A1", "*", "A1 B2 * s"])
def test_a_hand_without_a_meld_is_all_left(text):
    split = best_split(STANDARD, cards(text))
    assert (split.melds, split.left, split.points) == ((), cards(text), 0)


def test_too_many_cards_are_refused():
    with pytest.raises(ValueError, match="MAX_HAND"):
        best_split(STANDARD, (STANDARD.deck * 2)[: MAX_HAND + 1])


@settings(max_examples=200)
@given(tables, hands)
def test_against_brute_force(rules, hand):
    assert checked_points(rules, hand) == brute_force(rules, hand)


@given(tables, hands)
def test_later_sweeps_find_what_a_narrow_one_misses(rules, hand):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "_FIRST_WIDTH", 1)
        assert checked_points(rules, hand) == brute_force(rules, hand)


@pytest.mark.parametrize("seed", range(5))
def test_a_large_hand_scores_the_same_under_other_names(seed):
    rng = Random(seed)
    hand = rng.sample(STANDARD.deck * MAX_COPIES, MAX_HAND)
    names = dict(zip(STANDARD.letters, rng.sample("QRSTUVWXYZ", 10), strict=True))
    renamed = [Planet(names[card.letter], 5 - card.digit) if isinstance(card, Planet) else card for card in hand]
    assert checked_points(STANDARD, hand) == checked_points(STANDARD, renamed) >= greedy(hand)


def test_a_wide_deck():
    rules = replace(
        STANDARD, orders=(Order(1, 5, (Pattern(Family.LETTER, 5),)), Order(2, 4, (Pattern(Family.DIGIT, 4),)))
    )
    grid = [Planet(letter, digit) for letter in "ABCDEF" for digit in range(1, 10)]
    assert checked_points(rules, grid) == 54  # six letter melds and six digit melds take every card


def test_the_order_of_a_hand_does_not_decide_among_equal_splits():
    hand = [Planet(letter, digit) for letter in "ABCDEFG" for digit in (1, 2)]
    splits = {best_split(ORIGINAL, Random(seed).sample(hand, len(hand))).melds for seed in range(5)}
    assert len(splits) == 1
