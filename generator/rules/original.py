"""The game as its authors wrote it, to tell a variant by. It stands here because any cards.yaml may be edited."""

from collections import Counter
from typing import NamedTuple

from generator.rules.cards import Card, Joker, Planet
from generator.rules.table import Family, Order, Pattern, Rules

TITLE = "The 7th Ashes of Empire"
AUTHORS = {"Frank Pukrop", "Harald Topf"}
_PLANETS = tuple(Planet(letter, digit) for letter in "ABCDEFGHIK" for digit in (1, 2, 3, 4))
_DECK: tuple[Card, ...] = _PLANETS + (Joker.SHUTTLE,) * 3 + (Joker.ORBIT,) * 3 + (Joker.TRUE,) * 9
_ORDERS = (
    Order(1, 7, (Pattern(Family.LETTER, planets=4), Pattern(Family.JOKERS, shuttles=3, orbits=3))),
    Order(2, 6, (Pattern(Family.LETTER, planets=3, any_jokers=1),)),
    Order(3, 5, (Pattern(Family.JOKERS, true_jokers=6),)),
    Order(4, 4, (Pattern(Family.DIGIT, planets=6),)),
    Order(5, 3, (Pattern(Family.DIGIT, planets=5, any_jokers=1),)),
    Order(6, 2, (Pattern(Family.DIGIT, planets=4, any_jokers=2),)),
    Order(7, 1, (Pattern(Family.JOKERS, any_jokers=6),)),
)
# The authors have no rule for a game that stalls.
ORIGINAL = Rules(_DECK, _ORDERS, ships=7, draw=7, hand_limit=7, cut=7, stall_rounds=0, players_per_deck=4)
_SECTORS = "CDEFABKIHG"  # as the board's rows are read


class Changes(NamedTuple):
    """The rules that differ from the authors'."""

    ships: bool
    draw: bool
    hand_limit: bool
    cut: bool
    deck: bool
    scoring: bool
    orders: frozenset[int]  # the numbers of the rows that are new or changed
    players_per_deck: bool
    sectors: bool

    @property
    def variant(self) -> bool:
        """Whether the turn, the deck or the scoring table differs. Other changes make no variant."""
        return self.ships or self.draw or self.hand_limit or self.cut or self.deck or self.scoring


def changes(rules: Rules, sectors: str = _SECTORS) -> Changes:
    """Gives what differs from the authors' game. The sequence of cards, rows or patterns is no change."""
    orders = frozenset(order.number for order in rules.orders if not _is_original(order))
    return Changes(
        ships=rules.ships != ORIGINAL.ships,
        draw=rules.draw != ORIGINAL.draw,
        hand_limit=rules.hand_limit != ORIGINAL.hand_limit,
        cut=rules.cut != ORIGINAL.cut,
        deck=Counter(rules.deck) != Counter(_DECK),
        scoring=bool(orders) or len(rules.orders) != len(_ORDERS),
        orders=orders,
        players_per_deck=rules.players_per_deck != ORIGINAL.players_per_deck,
        sectors=sectors != _SECTORS,
    )


def _is_original(order: Order) -> bool:
    return any(
        (order.number, order.points, set(order.patterns)) == (original.number, original.points, set(original.patterns))
        for original in _ORDERS
    )
