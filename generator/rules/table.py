"""The scoring table and the numbers of a turn: all that the engine knows about the game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from math import ceil

from generator.rules.cards import Card, Joker, Planet, planets_in


class Family(StrEnum):
    """What connects the cards of a meld."""

    LETTER = "letter"
    DIGIT = "digit"
    JOKERS = "jokers"


Group = tuple[Family, str | int]  # the planets of one letter, or those of one digit


def groups_of(planet: Planet) -> tuple[Group, Group]:
    """Gives the two groups in which a planet can be laid: its letter's, then its digit's."""
    return (Family.LETTER, planet.letter), (Family.DIGIT, planet.digit)


@dataclass(frozen=True)
class Pattern:
    """One way to make a meld.

    A letter or digit pattern has at least one planet and does not name kinds of jokers. A joker pattern has no planets.
    """

    family: Family
    planets: int = 0
    any_jokers: int = 0
    shuttles: int = 0
    orbits: int = 0
    true_jokers: int = 0

    @cached_property
    def named_jokers(self) -> tuple[Joker, ...]:
        """The jokers that must be of a certain kind."""
        return (Joker.SHUTTLE,) * self.shuttles + (Joker.ORBIT,) * self.orbits + (Joker.TRUE,) * self.true_jokers

    @cached_property
    def jokers(self) -> int:
        return self.any_jokers + len(self.named_jokers)

    @property
    def size(self) -> int:
        return self.planets + self.jokers


@dataclass(frozen=True)
class Order:
    """A row of the scoring table. A lower number ranks higher, whatever the points."""

    number: int
    points: int
    patterns: tuple[Pattern, ...]


@dataclass(frozen=True)
class Rules:
    """The deck, the scoring table and the numbers of a turn, as one spec sets them."""

    deck: tuple[Card, ...]  # a single deck
    orders: tuple[Order, ...]
    ships: int
    draw: int  # cards turned up in a turn; the game ends when the pile has fewer
    hand_limit: int
    cut: int  # the fewest cards that a cut moves
    stall_rounds: int  # full rounds without progress that end the game
    players_per_deck: int

    @cached_property
    def letters(self) -> tuple[str, ...]:
        """The sectors, in alphabetical order."""
        return tuple(sorted({planet.letter for planet in planets_in(self.deck)}))

    @cached_property
    def patterns(self) -> tuple[tuple[Order, Pattern], ...]:
        """Every pattern with its order, by precedence: most points first, then the lower number."""
        orders = sorted(self.orders, key=lambda order: (-order.points, order.number))
        return tuple((order, pattern) for order in orders for pattern in order.patterns)

    @cached_property
    def swaps(self) -> tuple[tuple[Order, Order], ...]:
        """The pairs of orders, before and after, between which replacing jokers can move a meld within its family."""
        return tuple(
            (before, after)
            for before, old in self.patterns
            for after, new in self.patterns
            if before != after and old.jokers and (old.family, old.size) == (new.family, new.size)
            if new.planets >= old.planets
        )

    @cached_property
    def allows_exchanges(self) -> bool:
        return any(after.number < before.number for before, after in self.swaps)

    @cached_property
    def rising_pays(self) -> bool:
        """Whether the exchanges that are allowed are just those that gain points."""
        return all((after.number < before.number) == (after.points > before.points) for before, after in self.swaps)

    def decks_for(self, players: int) -> int:
        """Gives how many decks are shuffled into the pile."""
        return ceil(players / self.players_per_deck)
