"""The best way to lay a hand as melds. Laying the best meld first does not always find it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from generator.rules.cards import Card, Joker, jokers_in, planets_in, without
from generator.rules.melds import Meld, score
from generator.rules.search import Share, best_shares
from generator.rules.table import Rules

# Limits of the search, not rules of the game.
MAX_HAND = 55
MAX_COPIES = 4


@dataclass(frozen=True)
class Split:
    """Melds that share no card, the most valuable first, and the cards left over."""

    melds: tuple[Meld, ...]
    left: tuple[Card, ...]

    @property
    def points(self) -> int:
        return sum(meld.order.points for meld in self.melds)


def best_split(rules: Rules, cards: Iterable[Card]) -> Split:
    """Gives a split that no other beats on points. Raises ValueError for more than MAX_HAND cards."""
    hand = tuple(cards)
    if len(hand) > MAX_HAND:
        raise ValueError(f"cards={len(hand)}, MAX_HAND={MAX_HAND}")
    jokers = jokers_in(hand)
    shares = best_shares(rules, sorted(planets_in(hand)), jokers)
    melds = []
    for dealt in _deal(shares, jokers):
        meld = score(rules, dealt)
        assert isinstance(meld, Meld), "the cards were dealt to fit a pattern"
        melds.append(meld)
    melds.sort(key=lambda meld: (-meld.order.points, meld.order.number))
    return Split(tuple(melds), without(hand, (card for meld in melds for card in meld.cards)))


def _deal(shares: Sequence[Share], jokers: Sequence[Joker]) -> Iterator[tuple[Card, ...]]:
    """Yields the cards for each pattern of the shares."""
    # Jokers that a pattern names are set aside before the others take any.
    named = (joker for share in shares for pattern in share.patterns for joker in pattern.named_jokers)
    wild = iter(without(jokers, named))
    for share in shares:
        planets = iter(share.planets)
        for pattern in share.patterns:
            yield (*islice(planets, pattern.planets), *pattern.named_jokers, *islice(wild, pattern.any_jokers))
