"""What a set of cards scores, or why it is no meld."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.rules.cards import Card, Planet, holds, jokers_in, planets_in, without
from generator.rules.table import Family, Group, Order, Pattern, Rules, groups_of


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
    """Gives the meld that exactly these cards make, at its best order, or the most helpful reason why there is none."""
    cards = tuple(cards)
    planets, jokers = planets_in(cards), jokers_in(cards)
    families = _families(planets)
    if not families:
        return NothingShared()
    for order, pattern in rules.patterns:
        counts_fit = pattern.planets == len(planets) and pattern.jokers == len(jokers)
        if counts_fit and pattern.family in families and holds(jokers, pattern.named_jokers):
            return Meld(cards, order, pattern)
    return _near_miss(rules, families, len(cards), len(jokers))


def find_meld(rules: Rules, cards: Sequence[Card]) -> Meld | None:
    """Gives the single most valuable meld that some of these cards make, or None if there is none."""
    jokers = jokers_in(cards)
    groups: dict[Group, list[Planet]] = {}
    for planet in planets_in(cards):
        for group in groups_of(planet):
            groups.setdefault(group, []).append(planet)
    largest: dict[Family, list[Planet]] = {family: [] for family in Family}
    for (family, _), planets in groups.items():
        if len(planets) > len(largest[family]):
            largest[family] = planets
    for order, pattern in rules.patterns:
        planets, named = largest[pattern.family], pattern.named_jokers
        if pattern.planets <= len(planets) and pattern.jokers <= len(jokers) and holds(jokers, named):
            wild = without(jokers, named)[: pattern.any_jokers]
            return Meld((*planets[: pattern.planets], *named, *wild), order, pattern)
    return None


def _families(planets: Sequence[Planet]) -> list[Family]:
    """Gives the families open to a set with these planets. A lone planet, or copies of it, is open to two."""
    if not planets:
        return [Family.JOKERS]
    letters, digits = zip(*planets, strict=True)
    return [family for family, marks in ((Family.LETTER, letters), (Family.DIGIT, digits)) if len(set(marks)) == 1]


def _near_miss(rules: Rules, families: Sequence[Family], count: int, jokers: int) -> NoMeld:
    """Gives the most helpful reason why `count` cards with so many jokers make no meld of these families."""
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
