"""The best melds for so many cards of one family, worked out from counts alone."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from generator.rules.cards import Joker
from generator.rules.table import Family, Order, Pattern, Rules


class Plan(NamedTuple):
    """Patterns to fill, with what they score and how many cards they take."""

    points: int = 0
    planets: int = 0
    jokers: int = 0
    patterns: tuple[Pattern, ...] = ()

    def plus(self, order: Order, pattern: Pattern) -> "Plan":
        """Gives this plan with one more meld."""
        return Plan(
            self.points + order.points,
            self.planets + pattern.planets,
            self.jokers + pattern.jokers,
            (*self.patterns, pattern),
        )


def planet_plans(rules: Rules, family: Family, planets: int, jokers: int) -> list[Plan]:
    """Gives each plan within these counts that scores more than any with fewer cards, the empty plan first."""
    rows = [(order, pattern) for order, pattern in rules.patterns if pattern.family is family]
    best: dict[tuple[int, int], Plan] = {}  # by the most planets and jokers that a plan may take
    for planet_count, joker_count in product(range(planets + 1), range(jokers + 1)):
        # The smaller plans come first, so that they win a tie.
        options = [best.get((planet_count - 1, joker_count), Plan()), best.get((planet_count, joker_count - 1), Plan())]
        options += [
            best[planet_count - pattern.planets, joker_count - pattern.any_jokers].plus(order, pattern)
            for order, pattern in rows
            if pattern.planets <= planet_count and pattern.any_jokers <= joker_count
        ]
        best[planet_count, joker_count] = max(options, key=lambda plan: plan.points)
    return list(dict.fromkeys(best.values()))


def joker_plans(rules: Rules, jokers: Sequence[Joker]) -> list[Plan]:
    """Gives the best plan of joker melds for each number of jokers kept for them, from none to all, of any kinds."""
    rows = [(order, pattern) for order, pattern in rules.patterns if pattern.family is Family.JOKERS]

    @cache
    def best(shuttles: int, orbits: int, true: int, spare: int) -> Plan:
        """Gives the best plan for these jokers once `spare` of them, of any kinds, are set aside."""
        if spare:
            stocks = (shuttles - 1, orbits, true), (shuttles, orbits - 1, true), (shuttles, orbits, true - 1)
            return max((best(*stock, spare - 1) for stock in stocks if min(stock) >= 0), key=lambda plan: plan.points)
        plan = Plan()
        for order, pattern in rows:
            stock = shuttles - pattern.shuttles, orbits - pattern.orbits, true - pattern.true_jokers
            if min(stock) >= 0 and sum(stock) >= pattern.any_jokers:
                rest = best(*stock, pattern.any_jokers)
                if rest.points + order.points > plan.points:
                    plan = rest.plus(order, pattern)
        return plan

    held = [jokers.count(kind) for kind in (Joker.SHUTTLE, Joker.ORBIT, Joker.TRUE)]
    return [best(*held, len(jokers) - kept) for kept in range(len(jokers) + 1)]
