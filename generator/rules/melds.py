"""What a set of cards scores, or why it is no meld."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.rules.cards import Card, Joker, Planet
from generator.rules.table import Family, Order, Pattern, Rules


@dataclass(frozen=True)
class Meld:
    """Cards that score together, with the row of the table and the pattern that they fit."""

    cards: tuple[Card, ...]
    order: Order
    pattern: Pattern


@dataclass(frozen=True)
class NothingShared:
    """The planets share neither a letter nor a digit."""


@dataclass(frozen=True)
class TooManyJokers:
    """No pattern of the family takes this many jokers."""

    family: Family
    jokers: int
    most: int


@dataclass(frozen=True)
class WrongSize:
    """No pattern of the family has this many cards."""

    family: Family
    count: int
    sizes: tuple[int, ...]


@dataclass(frozen=True)
class NoPattern:
    """The table has no such pattern, and there is nothing more specific to say."""

    family: Family


NoMeld = NothingShared | TooManyJokers | WrongSize | NoPattern


def score(rules: Rules, cards: Iterable[Card]) -> Meld | NoMeld:
    """The meld that exactly these cards make, at its best order, or the most helpful reason why they make none."""
    cards = tuple(cards)
    planets = [card for card in cards if isinstance(card, Planet)]
    jokers = [card for card in cards if isinstance(card, Joker)]
    families = _families(planets)
    if not families:
        return NothingShared()
    for order, pattern in rules.patterns:
        if pattern.planets == len(planets) and pattern.family in families and _jokers_fit(pattern, jokers):
            return Meld(cards, order, pattern)
    return _near_miss(rules, families, len(cards), len(jokers))


def _families(planets: Sequence[Planet]) -> list[Family]:
    """The families open to a set with these planets. A lone planet, or copies of one, is open to two."""
    if not planets:
        return [Family.JOKERS]
    letters, digits = zip(*planets, strict=True)
    return [family for family, marks in ((Family.LETTER, letters), (Family.DIGIT, digits)) if len(set(marks)) == 1]


def _jokers_fit(pattern: Pattern, jokers: Sequence[Joker]) -> bool:
    return (
        len(jokers) == pattern.jokers
        and jokers.count(Joker.SHUTTLE) >= pattern.shuttles
        and jokers.count(Joker.ORBIT) >= pattern.orbits
        and jokers.count(Joker.TRUE) >= pattern.true_jokers
    )


def _near_miss(rules: Rules, families: Sequence[Family], count: int, jokers: int) -> NoMeld:
    candidates = [pattern for _, pattern in rules.patterns if pattern.family in families]
    if not candidates or not count:
        return NoPattern(families[0])
    # The player most likely meant the family that comes closest in size.
    family = min(candidates, key=lambda pattern: abs(pattern.size - count)).family
    patterns = [pattern for pattern in candidates if pattern.family is family]
    sizes = sorted({pattern.size for pattern in patterns})
    if count not in sizes:
        return WrongSize(family, count, tuple(sizes))
    most = max(pattern.jokers for pattern in patterns)
    return TooManyJokers(family, jokers, most) if jokers > most else NoPattern(family)
