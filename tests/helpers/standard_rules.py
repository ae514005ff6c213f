"""The standard game, written out so that the engine is tested without the spec, and a notation for cards."""

from generator.rules.cards import Joker, Planet
from generator.rules.table import Family, Order, Pattern, Rules

JOKERS = {"s": Joker.SHUTTLE, "o": Joker.ORBIT, "*": Joker.TRUE}


def cards(text):
    """Read cards such as "A1 B2 s o *": two planets, a Shuttle, an Orbit and a true joker."""
    return tuple(JOKERS.get(word) or Planet(word[0], int(word[1])) for word in text.split())


PLANETS = tuple(Planet(letter, digit) for letter in "ABCDEFGHIK" for digit in (1, 2, 3, 4))

STANDARD = Rules(
    deck=PLANETS + cards("s " * 3 + "o " * 3 + "* " * 9),
    orders=(
        Order(1, 7, (Pattern(Family.LETTER, planets=4), Pattern(Family.JOKERS, shuttles=3, orbits=3))),
        Order(2, 6, (Pattern(Family.LETTER, planets=3, any_jokers=1),)),
        Order(3, 5, (Pattern(Family.JOKERS, true_jokers=6),)),
        Order(4, 4, (Pattern(Family.DIGIT, planets=6),)),
        Order(5, 3, (Pattern(Family.DIGIT, planets=5, any_jokers=1),)),
        Order(6, 2, (Pattern(Family.DIGIT, planets=4, any_jokers=2),)),
        Order(7, 1, (Pattern(Family.JOKERS, any_jokers=6),)),
    ),
    ships=7,
    draw=7,
    hand_limit=7,
    cut=7,
    stall_rounds=5,
    players_per_deck=4,
)
