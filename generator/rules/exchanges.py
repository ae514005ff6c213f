"""Exchanging the jokers of a laid meld."""

from collections.abc import Sequence

from generator.rules.cards import Card, Joker, holds
from generator.rules.illegal import IllegalMove, Rule, require
from generator.rules.melds import Meld, score
from generator.rules.table import Rules


def exchange(rules: Rules, meld: Meld, give: Sequence[Card], take: Sequence[Card]) -> Meld:
    """Gives the meld with the given cards in the places of the jokers taken. Raises IllegalMove."""
    require(len(give) == len(take) and len(take) > 0, Rule.ONE_FOR_ONE)
    require(all(isinstance(card, Joker) for card in take) and holds(meld.cards, take), Rule.TAKE_JOKERS)
    cards = list(meld.cards)
    untouched = dict(enumerate(cards))  # so that a joker just given is not taken again
    for given, taken in zip(give, take, strict=True):
        place = next(place for place, card in untouched.items() if card == taken)
        del untouched[place]
        cards[place] = given
    after = score(rules, cards)
    if not isinstance(after, Meld):
        raise IllegalMove(Rule.NOT_A_MELD, after)
    require(after.pattern.family is meld.pattern.family, Rule.SAME_FAMILY)
    require(after.order.number < meld.order.number, Rule.MUST_RISE)
    return after
