"""The cards. They are values: the same card from two decks compares equal."""

from enum import StrEnum
from typing import NamedTuple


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
