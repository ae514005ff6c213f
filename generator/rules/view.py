"""What the player in turn can see: nothing of the other hands or the pile."""

from dataclasses import dataclass

from generator.rules.cards import Card, Planet
from generator.rules.melds import Meld


@dataclass(frozen=True)
class View:
    player: int
    hand: tuple[Card, ...]
    melds: tuple[tuple[Meld, ...], ...]  # for each player
    ships: tuple[str, ...]  # the sector of each ship
    board: tuple[Planet, ...]  # turned up in this turn and not discovered
