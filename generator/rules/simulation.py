"""Whole games played by bots, to see what a set of rules does."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from generator.rules.bots import Bot, Lay
from generator.rules.game import Ending, Game
from generator.rules.table import Rules

_Z = 1.96  # for 95% confidence


class Margins(NamedTuple):
    """The margins of error of a summary, at 95% confidence.

    The margin of a mean is None after a single game. The margins of wins and stalls are shares of the games.
    """

    mean_turns: float | None
    mean_score: float | None
    wins_by_seat: tuple[float, ...]
    ended_by_stall: float


@dataclass(frozen=True)
class Summary:
    """What happened in a number of simulated games."""

    games: int
    players: int
    mean_turns: float  # of all players together, per game
    mean_score: float  # per player and game
    turns: tuple[int, ...]  # one per game
    scores: tuple[int, ...]  # one per player, game by game
    melds_by_order: dict[int, int]  # by final order; every order is present
    exchanges: int
    wins_by_seat: tuple[int, ...]  # a shared win counts for each winner
    ended_by_stall: int

    @property
    def fair_share(self) -> float:
        """The share of the games that each seat would win if none had an edge. Shared wins raise it."""
        return sum(self.wins_by_seat) / self.players / self.games

    @property
    def margins(self) -> Margins:
        # The scores of one game depend on one another, so a game is one sample.
        scores = [
            fmean(self.scores[start : start + self.players]) for start in range(0, len(self.scores), self.players)
        ]
        wins = tuple(_share_margin(count, self.games) for count in self.wins_by_seat)
        return Margins(
            _mean_margin(self.turns), _mean_margin(scores), wins, _share_margin(self.ended_by_stall, self.games)
        )

    @property
    def solo_results(self) -> list[int]:
        """The result of each solo game, which is its points minus its turns, the worst first."""
        return sorted(points - turns for points, turns in zip(self.scores, self.turns, strict=True))

    def solo_result(self, share: float) -> int:
        """Gives the result that this share of the solo games reach."""
        return self.solo_results[int(round(1 - share, 6) * self.games)]


def _mean_margin(values: Sequence[float]) -> float | None:
    return _Z * stdev(values) / sqrt(len(values)) if len(values) > 1 else None


def _share_margin(count: int, games: int) -> float:
    """Gives a share's margin of error by Agresti and Coull's method, which does not shrink to zero at 0% or 100%."""
    padded = games + _Z**2
    share = (count + _Z**2 / 2) / padded
    return _Z * sqrt(share * (1 - share) / padded)


def simulate(
    rules: Rules, players: int, games: int, seed: int, progress: Callable[[int], None] | None = None
) -> Summary:
    """Plays games, telling `progress` how many are done. The same seed gives the same summary."""
    if games < 1:
        raise ValueError(f"games={games}")
    rng = Random(seed)
    bot = Bot(rules, rng)  # it remembers nothing, so it can take every seat
    turns: list[int] = []
    scores: list[int] = []
    orders: Counter[int] = Counter()
    wins: Counter[int] = Counter()
    exchanges = stalls = 0
    for done in range(1, games + 1):
        game = Game(rules, players, rng)
        while game.ending is None:
            play_turn(game, bot)
        turns.append(game.turns)
        scores += game.scores()
        orders.update(meld.order.number for melds in game.melds for meld in melds)
        wins.update(game.winners())
        exchanges += game.exchanges
        if game.ending is Ending.STALL:
            stalls += 1
        if progress:
            progress(done)
    return Summary(
        games=games,
        players=players,
        mean_turns=fmean(turns),
        mean_score=fmean(scores),
        turns=tuple(turns),
        scores=tuple(scores),
        melds_by_order={order.number: orders[order.number] for order in rules.orders},
        exchanges=exchanges,
        wins_by_seat=tuple(wins[seat] for seat in range(players)),
        ended_by_stall=stalls,
    )


def play_turn(game: Game, bot: Bot) -> None:
    """Lets the bot take the next turn, through the same moves and checks as any player."""
    if bot.stops(game.view()):
        game.stop()
        return
    game.place_ships(bot.ships(game.view()))
    game.draw()
    game.discover(bot.discoveries(game.view()))
    while move := bot.move(game.view()):
        if isinstance(move, Lay):
            game.lay(move.cards)
        else:
            game.exchange(*move)
    game.end_turn(bot.discards(game.view()))
