"""The exact search behind the best split.

A planet can serve one of two groups: its letter or its digit. The search visits the groups one by one. It commits a
group to a plan, then awards each planet whose two groups are now both committed. Routes that leave the same jokers and
the same debts of planets have the same future, so only the best of them goes on.

That alone is too slow for a large hand. So a first sweep follows only the most promising routes, and each later, wider
sweep drops the routes that cannot beat the best result so far. A sweep wide enough for all the others proves it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from heapq import nlargest
from math import prod
from typing import NamedTuple

from generator.rules.cards import Joker, Planet
from generator.rules.plans import Plan, joker_plans, planet_plans
from generator.rules.table import Group, Pattern, Rules, groups_of

_FIRST_WIDTH = 16  # routes that the first sweep follows at a time
_WIDENING = 8


class Share(NamedTuple):
    """The patterns of one group, or those of jokers alone, and the planets that fill them."""

    patterns: tuple[Pattern, ...]
    planets: tuple[Planet, ...]


class _Route(NamedTuple):
    """The choices made so far. Groups are numbered in the order of their visits."""

    promise: int  # no way on from here ends with more points; exact at the end
    points: int
    jokers: int  # not yet spent
    debts: tuple[int, ...] = ()  # for each committed group, the planets that its plan still lacks
    plans: tuple[Plan, ...] = ()  # for each committed group
    awards: tuple[tuple[int, Planet], ...] = ()  # which group got which planet


def best_shares(rules: Rules, planets: Sequence[Planet], jokers: Sequence[Joker]) -> list[Share]:
    """The way to share out the cards that scores the most."""
    search = _Search(rules, planets, jokers)
    best, width, proven = _Route(0, 0, 0), _FIRST_WIDTH, False  # laying nothing is the result to beat
    while not proven:
        best, proven = search.sweep(best, width)
        width *= _WIDENING
    shares = [
        Share(plan.patterns, tuple(planet for winner, planet in best.awards if winner == group))
        for group, plan in enumerate(best.plans)
    ]
    return [*shares, Share(search.joker_plans[best.jokers].patterns, ())]


class _Search:
    def __init__(self, rules: Rules, planets: Sequence[Planet], jokers: Sequence[Joker]) -> None:
        groups = _visiting_order(planets)
        sizes = Counter(group for planet in planets for group in groups_of(planet))
        plans_for = cache(lambda family, size: planet_plans(rules, family, size, len(jokers)))
        self.joker_plans = joker_plans(rules, jokers)
        self._planets, self._jokers = len(planets), len(jokers)
        self._sizes = [sizes[group] for group in groups]
        self._plans = [plans_for(group[0], sizes[group]) for group in groups]
        # Each planet is awarded on the visit to the later of its groups, and is listed there with the earlier.
        self._due: list[list[tuple[int, Planet]]] = [[] for _ in groups]
        for planet in planets:
            earlier, later = sorted(map(groups.index, groups_of(planet)))
            self._due[later].append((earlier, planet))
        self._ceiling = cache(self._uncached_ceiling)

    def sweep(self, best: _Route, width: int) -> tuple[_Route, bool]:
        """The best whole route, following at most `width` at a time, and whether that was all that could win."""
        proven = True

        def narrow(candidates: Iterable[_Route]) -> list[_Route]:
            nonlocal proven
            kept: dict[tuple[int, tuple[int, ...]], _Route] = {}
            for route in candidates:
                future = route.jokers, route.debts
                if route.promise > kept.get(future, best).promise:
                    kept[future] = route
            proven &= len(kept) <= width
            return nlargest(width, kept.values(), key=lambda route: (route.promise, -sum(route.debts)))

        routes = narrow([_Route(self._ceiling(0, self._planets, self._jokers), 0, self._jokers)])
        unawarded, unawarded_in = self._planets, list(self._sizes)
        for group, due in enumerate(self._due):
            routes = narrow(self._commit(routes, group, unawarded))
            for earlier, planet in due:
                unawarded -= 1
                unawarded_in[earlier] -= 1
                unawarded_in[group] -= 1
                routes = narrow(self._award(routes, planet, (earlier, group), unawarded, unawarded_in))
        return routes[0] if routes else best, proven

    def _commit(self, routes: Iterable[_Route], group: int, unawarded: int) -> Iterator[_Route]:
        """The ways on from each route with a plan for this group."""
        for _, points, jokers, debts, plans, awards in routes:
            free = unawarded - sum(debts)
            for plan in self._plans[group]:
                if plan.planets <= free and plan.jokers <= jokers:
                    total, left = points + plan.points, jokers - plan.jokers
                    promise = total + self._ceiling(group + 1, free - plan.planets, left)
                    yield _Route(promise, total, left, (*debts, plan.planets), (*plans, plan), awards)

    def _award(
        self, routes: Iterable[_Route], planet: Planet, rivals: tuple[int, int], unawarded: int, unawarded_in: list[int]
    ) -> Iterator[_Route]:
        """The ways on from each route with this planet in one of its groups. The counts no longer include it."""
        for promise, points, jokers, debts, plans, awards in routes:
            if not (debts[rivals[0]] or debts[rivals[1]]):
                # The planet is left over, so the groups to come have one fewer to hope for.
                lowered = points + self._ceiling(len(plans), unawarded - sum(debts), jokers)
                yield _Route(lowered, points, jokers, debts, plans, awards)
            for winner, loser in rivals, rivals[::-1]:
                if debts[winner] and debts[loser] <= unawarded_in[loser]:
                    paid = (*debts[:winner], debts[winner] - 1, *debts[winner + 1 :])
                    yield _Route(promise, points, jokers, paid, plans, (*awards, (winner, planet)))

    def _uncached_ceiling(self, group: int, planets: int, jokers: int) -> int:
        """What the groups from this one on would score with so many cards if they never wanted the same planet."""
        if group == len(self._plans):
            return self.joker_plans[jokers].points
        return max(
            (
                plan.points + self._ceiling(group + 1, planets - plan.planets, jokers - plan.jokers)
                for plan in self._plans[group]
                if plan.planets <= planets and plan.jokers <= jokers
            ),
            default=0,
        )


def _visiting_order(planets: Sequence[Planet]) -> list[Group]:
    """An order of the groups that keeps the number of different debts small. Any order would give the same points."""
    shared: dict[Group, Counter[Group]] = {}  # the planets that a group has in common with each other group
    for letter, digit in map(groups_of, planets):
        shared.setdefault(letter, Counter())[digit] += 1
        shared.setdefault(digit, Counter())[letter] += 1
    unawarded = {group: rivals.total() for group, rivals in shared.items()}
    visited: list[Group] = []

    def awards(group: Group) -> dict[Group, int]:
        return {rival: count for rival, count in shared[group].items() if rival in visited}

    def growth(group: Group) -> float:
        """The factor by which a visit multiplies the possible debts: a group owes from none to all that is unawarded."""
        due = awards(group)
        own = unawarded[group] - sum(due.values()) + 1
        return own * prod(1 - count / (unawarded[rival] + 1) for rival, count in due.items())

    while len(visited) < len(shared):
        group = min((group for group in shared if group not in visited), key=growth)
        for rival, count in awards(group).items():
            unawarded[rival] -= count
            unawarded[group] -= count
        visited.append(group)
    return visited
