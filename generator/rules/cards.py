"""The cards. They are values: the same card from two decks compares equal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple, TypeVar


class Planet(NamedTuple):
    """A planet. Its letter names the sector where it is discovered."""

    letter: str
    digit: int

    def __str__(self) -> str:
        return f"{self.letter}{self.digit}"


class Joker(StrEnum):
    """A joker. Its kind matters only in a meld made of jokers alone."""

    SHUTTLE = "shuttle"
    ORBIT = "orbit"
    TRUE = "joker"


Card = Planet | Joker

_Card = TypeVar("_Card", bound=Card)


def planets_in(cards: Iterable[Card]) -> list[Planet]:
    return [card for card in cards if isinstance(card, Planet)]


def jokers_in(cards: Iterable[Card]) -> list[Joker]:
    return [card for card in cards if isinstance(card, Joker)]


def holds(cards: Sequence[Card], wanted: Sequence[Card]) -> bool:
    """Says whether the cards include the wanted cards, copy for copy."""
    return all(cards.count(card) >= wanted.count(card) for card in wanted)


def without(cards: Iterable[_Card], removed: Iterable[_Card]) -> tuple[_Card, ...]:
    """Gives the cards, in their order, less one copy of each removed card. Raises ValueError if a card is missing."""
    rest = list(cards)
    for card in removed:
        rest.remove(card)
    return tuple(rest)
