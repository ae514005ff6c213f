"""A game in progress. Each move checks all of its rules before it changes anything."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import chain
from random import Random
from typing import Self

from generator.rules.cards import Card, Planet, holds, jokers_in, planets_in, without
from generator.rules.exchanges import exchange
from generator.rules.illegal import IllegalMove, Rule, require
from generator.rules.melds import Meld, find_meld, score
from generator.rules.table import Rules


class Ending(StrEnum):
    """The reason why a game has ended."""

    PILE = "pile"  # too few cards are left to draw
    STALL = "stall"  # too many rounds passed without progress
    STOPPED = "stopped"  # the solo player stopped


class _Step(Enum):
    PLACE_SHIPS = auto()
    DRAW = auto()
    DISCOVER = auto()
    LAY = auto()


@dataclass(frozen=True)
class View:
    """What the player in turn can see: nothing of the other hands or the pile."""

    player: int
    hand: tuple[Card, ...]
    melds: tuple[tuple[Meld, ...], ...]  # for each player
    ships: tuple[str, ...]  # the sector of each ship
    board: tuple[Planet, ...]  # turned up in this turn and not discovered


class Game:
    """The state of a game, to be read freely and changed only by the moves. Players are numbered from 0."""

    def __init__(self, rules: Rules, players: int, rng: Random) -> None:
        if players < 1:
            raise ValueError(f"players={players}")
        self.rules = rules
        self.pile = list(rules.deck) * rules.decks_for(players)  # the top card first
        self.hands: list[tuple[Card, ...]] = [()] * players
        self.melds: list[tuple[Meld, ...]] = [()] * players
        self.ships: tuple[str, ...] = ()  # the sector of each ship
        self.board: tuple[Planet, ...] = ()  # turned up in this turn and not discovered
        self.player = 0
        self.turns = 0  # begun by all players together
        self.exchanges = 0
        self.ending: Ending | None = None
        self._rng = rng
        self._step = _Step.PLACE_SHIPS
        self._last_progress = 0  # the last turn with a meld, an exchange or a shrinking pile
        rng.shuffle(self.pile)
        self._check_end()

    @classmethod
    def arranged(cls, rules: Rules, hands: Sequence[Sequence[Card]], top: Sequence[Card]) -> Self:
        """Gives a game with these hands and `top` on top of the pile. Raises ValueError if the decks lack a card."""
        game = cls(rules, len(hands), Random(0))
        game.hands = [tuple(hand) for hand in hands]
        game.pile = [*top, *without(game.pile, chain(top, *hands))]
        game._check_end()
        return game

    def view(self) -> View:
        return View(self.player, self._hand, tuple(self.melds), self.ships, self.board)

    def scores(self) -> tuple[int, ...]:
        return tuple(sum(meld.order.points for meld in melds) for melds in self.melds)

    def winners(self) -> tuple[int, ...]:
        """Gives the players with the most points. Until the game has ended, they only lead."""
        scores = self.scores()
        return tuple(player for player, points in enumerate(scores) if points == max(scores))

    def place_ships(self, letters: Sequence[str]) -> None:
        """Begins a turn by naming the sector of each ship."""
        self._expect(_Step.PLACE_SHIPS)
        require(len(letters) == self.rules.ships, Rule.SHIP_COUNT)
        require(all(letter in self.rules.letters for letter in letters), Rule.UNKNOWN_SECTOR)
        self.ships = tuple(letters)
        self.turns += 1
        self._step = _Step.DRAW

    def draw(self) -> tuple[Card, ...]:
        """Turns up cards and gives them all. Jokers go to the hand and planets to the board."""
        self._expect(_Step.DRAW)
        drawn = tuple(self.pile[: self.rules.draw])
        del self.pile[: self.rules.draw]
        self._hand += tuple(jokers_in(drawn))
        self.board = tuple(planets_in(drawn))
        self._step = _Step.DISCOVER
        return drawn

    def discover(self, planets: Sequence[Card]) -> None:
        """Takes all planets that the ships discover, even if that is none."""
        self._expect(_Step.DISCOVER)
        require(holds(self.board, planets), Rule.NOT_DRAWN)
        taken = planets_in(planets)
        undiscovered = without(self.board, taken)
        idle_ships = Counter(self.ships)
        idle_ships.subtract(planet.letter for planet in taken)
        require(all(idle_ships[planet.letter] >= 0 for planet in taken), Rule.NO_SHIP)
        require(not any(idle_ships[planet.letter] for planet in undiscovered), Rule.MUST_DISCOVER)
        self._hand += tuple(taken)
        self.board = undiscovered
        self._step = _Step.LAY

    def lay(self, cards: Sequence[Card]) -> Meld:
        """Lays one meld from the hand."""
        self._expect(_Step.LAY)
        require(holds(self._hand, cards), Rule.NOT_IN_HAND)
        meld = score(self.rules, cards)
        if not isinstance(meld, Meld):
            raise IllegalMove(Rule.NOT_A_MELD, meld)
        self._hand = without(self._hand, cards)
        self.melds[self.player] += (meld,)
        self._last_progress = self.turns
        return meld

    def exchange(self, owner: int, index: int, give: Sequence[Card], take: Sequence[Card]) -> Meld:
        """Trades hand cards for jokers of `melds[owner][index]`. Gives the new meld, which stays with its owner."""
        self._expect(_Step.LAY)
        require(bool(self.melds[self.player]), Rule.LAY_FIRST)
        require(0 <= owner < len(self.melds) and 0 <= index < len(self.melds[owner]), Rule.UNKNOWN_MELD)
        require(holds(self._hand, give), Rule.NOT_IN_HAND)
        melds = list(self.melds[owner])
        melds[index] = exchange(self.rules, melds[index], give, take)
        self.melds[owner] = tuple(melds)
        self._hand = (*without(self._hand, give), *take)
        self.exchanges += 1
        self._last_progress = self.turns
        return melds[index]

    def end_turn(self, discards: Sequence[Card] = ()) -> tuple[Card, ...]:
        """Puts the undiscovered planets and the discards back into the pile, and gives these cards.

        The turn passes to the next player unless the game ends.
        """
        self._expect(_Step.LAY)
        surplus = max(len(self._hand) - self.rules.hand_limit, 0)
        require(not (surplus and find_meld(self.rules, self._hand)), Rule.MUST_LAY)
        require(holds(self._hand, discards), Rule.NOT_IN_HAND)
        require(len(discards) >= surplus, Rule.HAND_LIMIT)
        require(len(discards) <= surplus, Rule.NEEDLESS_DISCARD)
        returned = (*self.board, *discards)
        self._hand = without(self._hand, discards)
        self.ships = ()
        self.board = ()
        self.pile += returned
        self._rng.shuffle(self.pile)
        if len(returned) < self.rules.draw:
            self._last_progress = self.turns
        self._check_end()
        if self.ending is None:
            self.player = (self.player + 1) % len(self.hands)
            self._step = _Step.PLACE_SHIPS
            self._cut()
        return returned

    def stop(self) -> None:
        """Ends a solo game at once. A turn that was begun counts as taken."""
        require(self.ending is None, Rule.GAME_OVER)
        require(len(self.hands) == 1, Rule.SOLO_ONLY)
        self.ending = Ending.STOPPED

    @property
    def _hand(self) -> tuple[Card, ...]:
        return self.hands[self.player]

    @_hand.setter
    def _hand(self, cards: tuple[Card, ...]) -> None:
        self.hands[self.player] = cards

    def _expect(self, step: _Step) -> None:
        require(self.ending is None, Rule.GAME_OVER)
        require(self._step is step, Rule.STEP_ORDER)

    def _check_end(self) -> None:
        if len(self.pile) < self.rules.draw:
            self.ending = Ending.PILE
        elif self.turns - self._last_progress >= self.rules.stall_rounds * len(self.hands):
            self.ending = Ending.STALL

    def _cut(self) -> None:
        if len(self.pile) > self.rules.cut:
            depth = self._rng.randrange(self.rules.cut, len(self.pile))
            self.pile = self.pile[depth:] + self.pile[:depth]
