import pytest

from generator.rules.exchanges import exchange
from generator.rules.illegal import IllegalMove, Rule
from generator.rules.melds import NothingShared, score
from tests.helpers.standard_rules import STANDARD, cards


def swap(meld, give, take):
    return exchange(STANDARD, score(STANDARD, cards(meld)), cards(give), cards(take))


@pytest.mark.parametrize(
    ("meld", "give", "take", "after", "order"),
    [
        ("A1 o A3 A4", "A2", "o", "A1 A2 A3 A4", 1),
        ("A1 B1 * C1 D1 s", "E1", "s", "A1 B1 * C1 D1 E1", 5),
        ("A1 B1 * C1 D1 s", "E1 F1", "s *", "A1 B1 F1 C1 D1 E1", 4),
        ("A1 B1 * C1 D1 *", "* E1", "* *", "A1 B1 * C1 D1 E1", 5),
        ("* * s * * o", "* *", "o s", "* * * * * *", 3),
        ("* * * * * *", "s s s o o o", "* * * * * *", "s s s o o o", 1),
    ],
)
def test_given_cards_take_the_places_of_the_jokers(meld, give, take, after, order):
    result = swap(meld, give, take)
    assert (result.cards, result.order.number) == (cards(after), order)


@pytest.mark.parametrize(
    ("meld", "give", "take", "rule"),
    [
        ("A1 A2 A3 o", "", "", Rule.ONE_FOR_ONE),
        ("A1 A2 A3 o", "A4 *", "o", Rule.ONE_FOR_ONE),
        ("A1 A2 A3 o", "A4", "A1", Rule.TAKE_JOKERS),
        ("A1 A2 A3 o", "A4", "s", Rule.TAKE_JOKERS),
        ("A1 A2 A3 o", "A4 A4", "o o", Rule.TAKE_JOKERS),
        ("A1 A2 A3 o", "*", "o", Rule.MUST_RISE),
        ("* * * * * *", "s", "*", Rule.MUST_RISE),
        ("* * * * s o", "A1 B1 C1 D1", "* * * *", Rule.SAME_FAMILY),
    ],
)
def test_refusals(meld, give, take, rule):
    with pytest.raises(IllegalMove) as refusal:
        swap(meld, give, take)
    assert (refusal.value.rule, refusal.value.why) == (rule, None)


def test_a_broken_meld_is_explained():
    with pytest.raises(IllegalMove) as refusal:
        swap("A1 A2 A3 o", "B4", "o")
    assert (refusal.value.rule, refusal.value.why) == (Rule.NOT_A_MELD, NothingShared())
