"""The exact odds of discovering planets."""

from fractions import Fraction
from math import comb

from generator.rules.cards import planets_in
from generator.rules.table import Rules


def discovery_odds(rules: Rules, letter: str) -> tuple[Fraction, ...]:
    """Gives the chance that the first, the second... ship on this sector discovers a planet, on a full single deck."""
    planets = sum(planet.letter == letter for planet in planets_in(rules.deck))
    return ship_odds(rules, planets, len(rules.deck))


def spreading_pays(rules: Rules) -> bool:
    """Says whether, on a full single deck, a first ship in any sector finds more than a second ship in any."""
    if rules.ships < 2 or len(rules.letters) < 2:
        return False
    odds = [discovery_odds(rules, letter) for letter in rules.letters]
    return min(first for first, *_ in odds) > max(second for _, second, *_ in odds)


def ship_odds(rules: Rules, planets: int, cards: int) -> tuple[Fraction, ...]:
    """Gives each ship's chance to discover a planet, on a sector that has so many planets among so many cards."""
    draw = min(rules.draw, cards)
    # ways[n] draws turn up exactly n of the planets, and the nth ship needs n or more.
    ways = [comb(planets, hits) * comb(cards - planets, draw - hits) for hits in range(draw + 1)]
    return tuple(Fraction(sum(ways[ship:]), sum(ways)) for ship in range(1, rules.ships + 1))
