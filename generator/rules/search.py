"""The exact search behind the best split.

A planet can serve one of two groups: its letter or its digit. The search visits the groups one by one. It commits a
group to a plan, then awards each planet whose two groups are now both committed. Routes that leave the same jokers and
the same debts of planets have the same future, so only the best of them goes on.

That alone is too slow for a large hand. So a first sweep follows only the most promising routes, and each later, wider
sweep drops the routes that cannot beat the best result so far. A sweep wide enough for all the others proves it.
"""

from bisect import insort
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from heapq import nlargest
from itertools import compress
from math import prod
from typing import NamedTuple

from generator.rules.cards import Joker, Planet
from generator.rules.plans import Plan, joker_plans, planet_plans
from generator.rules.table import Group, Pattern, Rules, groups_of

_FIRST_WIDTH = 16  # routes that the first sweep follows at a time
_WIDENING = 8

_Rivals = list[list[int]]  # for each group, the other group of each of its planets not yet awarded, sorted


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
    """Gives the way to share out the cards that scores the most."""
    search = _Search(rules, planets, jokers)
    best = _Route(promise=0, points=0, jokers=0)  # laying nothing is the result to beat
    width = _FIRST_WIDTH
    proven = False
    while not proven:
        best, proven = search.sweep(best, width)
        width *= _WIDENING
    shares = [
        Share(plan.patterns, tuple(planet for winner, planet in best.awards if winner == group))
        for group, plan in enumerate(best.plans)
    ]
    return [*shares, Share(search.joker_plans[best.jokers].patterns, ())]


class _Search:
    """The groups of one hand in the order of their visits, and the plans that each may take."""

    def __init__(self, rules: Rules, planets: Sequence[Planet], jokers: Sequence[Joker]) -> None:
        groups = _visiting_order(planets)
        self._jokers = len(jokers)
        self._planets = len(planets)
        # A planet is awarded on the visit to the later of its groups, so it is listed there, with the earlier one.
        self._due: list[list[tuple[int, Planet]]] = [[] for _ in groups]
        self._rivals: _Rivals = [[] for _ in groups]
        for planet in planets:
            earlier, later = sorted(map(groups.index, groups_of(planet)))
            self._due[later].append((earlier, planet))
            insort(self._rivals[earlier], later)
            insort(self._rivals[later], earlier)
        plans_for = cache(lambda family, size: planet_plans(rules, family, size, len(jokers)))
        self._plans = [plans_for(family, len(alike)) for (family, _), alike in zip(groups, self._rivals, strict=True)]
        self.joker_plans = joker_plans(rules, jokers)
        self._ceiling = cache(self._uncached_ceiling)

    def sweep(self, best: _Route, width: int) -> tuple[_Route, bool]:
        """Tries to beat `best` with at most `width` routes at a time. Gives the winner and whether it is proven."""
        rivals = [list(alike) for alike in self._rivals]
        proven = True

        def narrow(candidates: Iterable[_Route]) -> list[_Route]:
            """Gives the `width` most promising routes that may beat `best`. If there were more, clears `proven`."""
            nonlocal proven
            kept = _best_per_future((route for route in candidates if route.promise > best.promise), rivals)
            if len(kept) > width:
                proven = False
            return nlargest(width, kept, key=lambda route: (route.promise, -sum(route.debts)))

        routes = narrow([_Route(self._ceiling(0, self._planets, self._jokers), 0, self._jokers)])
        for group, due in enumerate(self._due):
            routes = narrow(self._commit(routes, group, rivals))
            for earlier, planet in due:
                rivals[earlier].remove(group)
                rivals[group].remove(earlier)
                routes = narrow(self._award(routes, planet, (earlier, group), rivals))
        winner = routes[0] if routes else best
        return winner, proven

    def _commit(self, routes: Iterable[_Route], group: int, rivals: _Rivals) -> Iterator[_Route]:
        """Yields the ways on from each route with a plan for this group."""
        unawarded = _unawarded(rivals)
        for _, points, jokers, debts, plans, awards in routes:
            free = unawarded - sum(debts)
            for plan in self._plans[group]:
                if plan.planets <= free and plan.jokers <= jokers:
                    total, left = points + plan.points, jokers - plan.jokers
                    promise = total + self._ceiling(group + 1, free - plan.planets, left)
                    yield _Route(promise, total, left, (*debts, plan.planets), (*plans, plan), awards)

    def _award(
        self, routes: Iterable[_Route], planet: Planet, groups: tuple[int, int], rivals: _Rivals
    ) -> Iterator[_Route]:
        """Yields the ways on from each route with this planet in one of its two groups, or left over.

        The planet is already struck from `rivals`.
        """
        unawarded = _unawarded(rivals)
        for promise, points, jokers, debts, plans, awards in routes:
            if not (debts[groups[0]] or debts[groups[1]]) and (free := unawarded - sum(debts)) >= 0:
                # The planet is left over, so the groups to come have one fewer to hope for.
                yield _Route(points + self._ceiling(len(plans), free, jokers), points, jokers, debts, plans, awards)
            for winner, loser in groups, groups[::-1]:
                if debts[winner] and debts[loser] <= len(rivals[loser]):
                    paid = (*debts[:winner], debts[winner] - 1, *debts[winner + 1 :])
                    yield _Route(promise, points, jokers, paid, plans, (*awards, (winner, planet)))

    def _uncached_ceiling(self, group: int, planets: int, jokers: int) -> int:
        """Gives what this and the later groups would score with so many cards if no two wanted the same planet."""
        if group == len(self._plans):
            return self.joker_plans[jokers].points
        return max(
            plan.points + self._ceiling(group + 1, planets - plan.planets, jokers - plan.jokers)
            for plan in self._plans[group]
            if plan.planets <= planets and plan.jokers <= jokers
        )


def _unawarded(rivals: _Rivals) -> int:
    return sum(map(len, rivals)) // 2  # each planet is listed for both of its groups


def _best_per_future(routes: Iterable[_Route], rivals: _Rivals) -> Collection[_Route]:
    """Keeps the route with the most points from each set of routes that can go on in the same ways."""
    # Groups with the same rivals could swap their debts without changing the future. In a full deck, most groups can.
    kinds = [rivals.index(alike) for alike in rivals]
    best: dict[tuple[object, ...], _Route] = {}
    for route in routes:
        # A future is the jokers left, and the kind and debt of each group that still lacks planets.
        future = route.jokers, *sorted(compress(zip(kinds, route.debts, strict=False), route.debts))
        if route.points > best.setdefault(future, route).points:
            best[future] = route
    return best.values()


def _visiting_order(planets: Sequence[Planet]) -> list[Group]:
    """Gives an order of the groups that keeps the number of different debts small. Any order gives the same points."""
    shared: dict[Group, Counter[Group]] = {}  # the planets that a group has in common with each other group
    for letter, digit in map(groups_of, planets):
        shared.setdefault(letter, Counter())[digit] += 1
        shared.setdefault(digit, Counter())[letter] += 1
    unawarded = {group: rivals.total() for group, rivals in shared.items()}
    visited: list[Group] = []

    def awards(group: Group) -> dict[Group, int]:
        """Gives how many planets a visit to this group would award, for each rival that is already visited."""
        return {rival: count for rival, count in shared[group].items() if rival in visited}

    def growth(group: Group) -> float:
        """Gives the factor by which a visit multiplies the possible debts.

        A group can owe from none to all of its unawarded planets.
        """
        due = awards(group)
        unclaimed = unawarded[group] - sum(due.values()) + 1
        return unclaimed * prod(1 - count / (unawarded[rival] + 1) for rival, count in due.items())

    while len(visited) < len(shared):
        group = min((group for group in shared if group not in visited), key=growth)
        for rival, count in awards(group).items():
            unawarded[rival] -= count
            unawarded[group] -= count
        visited.append(group)
    return visited
