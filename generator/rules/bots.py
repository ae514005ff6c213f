"""Players for simulated games. They decide from a View, so they know no more than a person would."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from random import Random
from typing import NamedTuple

from generator.rules.cards import Card, Joker, Planet, holds, jokers_in, planets_in, without
from generator.rules.exchanges import exchange
from generator.rules.game import View
from generator.rules.illegal import IllegalMove
from generator.rules.melds import Meld, find_meld
from generator.rules.odds import ship_odds
from generator.rules.split import MAX_HAND, best_split
from generator.rules.table import Family, Group, Rules, groups_of

# How strongly a bot favors groups that are nearly complete. In trials, scores rose steeply up to about here.
_FOCUS = 5


class Lay(NamedTuple):
    """The move that lays these cards as a meld."""

    cards: tuple[Card, ...]


class Exchange(NamedTuple):
    """The move that exchanges jokers. Its fields are the arguments of `Game.exchange`, in their order."""

    owner: int
    position: int  # among the owner's melds
    give: tuple[Card, ...]
    take: tuple[Card, ...]


class Bot:
    """A player that collects planets toward melds that are still possible, lays at once, and exchanges to gain."""

    def __init__(self, rules: Rules, rng: Random) -> None:
        self.rules = rules
        self._rng = rng
        self._odds = cache(lambda planets, cards: [float(chance) for chance in ship_odds(rules, planets, cards)])
        self._prospect = cache(self._group_prospect)
        self._deck_groups = _count_groups(rules.deck)
        self._joker_worth = max((order.points / pattern.size for order, pattern in rules.patterns), default=0)

    def stops(self, view: View) -> bool:
        """Says whether to stop a solo game: further turns only cost points once the cards not laid hold no meld."""
        return len(view.melds) == 1 and not find_meld(self.rules, without(self.rules.deck, _laid(view)))

    def ships(self, view: View) -> list[str]:
        """Gives the sectors where a ship is likeliest to discover a planet that is worth having."""
        held = _count_groups(view.hand)
        in_play = self._in_play(view)
        unseen = len(self.rules.deck) * self.rules.decks_for(len(view.melds)) - len(_laid(view)) - len(view.hand)
        berths = []
        for letter in self.rules.letters:
            group = Family.LETTER, letter
            worth = self._prospect(Family.LETTER, held[group] + 1, in_play[group])
            tiebreak = self._rng.random()
            berths += [
                (chance * worth, chance, tiebreak, letter)
                for chance in self._odds(in_play[group] - held[group], unseen)
            ]
        return [letter for *_, letter in sorted(berths, reverse=True)[: self.rules.ships]]

    def discoveries(self, view: View) -> list[Planet]:
        """Gives the planets to take. Where a sector has more planets than ships, the more useful planets win."""
        held = _count_groups(view.hand + view.board)
        in_play = self._in_play(view)
        idle_ships = list(view.ships)
        taken = []
        for planet in sorted(view.board, key=lambda planet: self._worth(planet, held, in_play), reverse=True):
            if planet.letter in idle_ships:
                idle_ships.remove(planet.letter)
                taken.append(planet)
        return taken

    def move(self, view: View) -> Lay | Exchange | None:
        """Gives the next meld or exchange, or None to end the turn."""
        if meld := find_meld(self.rules, view.hand):
            # Only a hand with room for a second meld can do better than to lay its best one.
            smallest = min(pattern.size for _, pattern in self.rules.patterns)
            if 2 * smallest <= len(view.hand) <= MAX_HAND:
                meld = best_split(self.rules, view.hand).melds[0]
            return Lay(meld.cards)
        return next(self._gainful_exchanges(view), None) if view.melds[view.player] else None

    def discards(self, view: View) -> list[Card]:
        """Gives the least useful cards, as many as the hand is over the limit."""
        if len(view.hand) <= self.rules.hand_limit:
            return []
        hand = list(view.hand)
        held = _count_groups(view.hand)
        in_play = self._in_play(view)
        self._rng.shuffle(hand)  # to break ties
        discards = []
        while len(hand) > self.rules.hand_limit:
            card = min(hand, key=lambda card: self._worth(card, held, in_play))
            hand.remove(card)
            held.subtract(_count_groups([card]))
            discards.append(card)
        return discards

    def _gainful_exchanges(self, view: View) -> Iterator[Exchange]:
        """Yields the legal exchanges that pay, counting the jokers won and the points that the meld's owner gains."""
        for owner, melds in enumerate(view.melds):
            for position, meld in enumerate(melds):
                for give, take in _upgrades(self.rules, meld, view.hand):
                    try:
                        rise = exchange(self.rules, meld, give, take).order.points - meld.order.points
                    except IllegalMove:
                        continue  # the new cards also fit a pattern that takes precedence
                    jokers_won = len(planets_in(give))
                    lead_won = rise if owner == view.player else -rise
                    if jokers_won * self._joker_worth + lead_won > 0:
                        yield Exchange(owner, position, give, take)

    def _in_play(self, view: View) -> Counter[Group]:
        """Counts the planets of each group that are not yet laid."""
        decks = self.rules.decks_for(len(view.melds))
        laid = _count_groups(_laid(view))
        return Counter({group: count * decks - laid[group] for group, count in self._deck_groups.items()})

    def _worth(self, card: Card, held: Counter[Group], in_play: Counter[Group]) -> float:
        """Guesses the points that a card will bring. No planet is worth more than a joker."""
        if isinstance(card, Joker):
            return self._joker_worth
        return max(self._prospect(group[0], held[group], in_play[group]) for group in groups_of(card))

    def _group_prospect(self, family: Family, held: int, in_play: int) -> float:
        """Gives the points per card of a group's most promising pattern, discounted for the planets that it lacks."""
        return max(
            (
                order.points / pattern.size * min(held / pattern.planets, 1) ** _FOCUS
                for order, pattern in self.rules.patterns
                if pattern.family is family and pattern.planets <= in_play
            ),
            default=0,
        )


def _laid(view: View) -> list[Card]:
    return [card for melds in view.melds for meld in melds for card in meld.cards]


def _count_groups(cards: Sequence[Card]) -> Counter[Group]:
    return Counter(chain.from_iterable(map(groups_of, planets_in(cards))))


def _upgrades(rules: Rules, meld: Meld, hand: Sequence[Card]) -> Iterator[tuple[tuple[Card, ...], tuple[Card, ...]]]:
    """Yields cards to give and jokers to take that would make the meld fit a pattern of a better order."""
    old = meld.pattern
    for order, new in rules.patterns:
        if order.number >= meld.order.number or new.family is not old.family or new.size != old.size:
            continue
        give: tuple[Card, ...]
        if new.family is Family.JOKERS:
            laid, named = Counter(meld.cards), Counter[Card](new.named_jokers)
            give = tuple((named - laid).elements())
            spare = tuple((laid - named).elements())
        else:
            group = next(group for group in groups_of(planets_in(meld.cards)[0]) if group[0] is new.family)
            matches = [planet for planet in planets_in(hand) if group in groups_of(planet)]
            lacking = max(new.planets - old.planets, 0)
            give = tuple(matches[:lacking])
            spare = tuple(jokers_in(meld.cards))
        if give and holds(hand, give):
            yield give, spare[: len(give)]
