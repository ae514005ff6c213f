"""Random scoring tables and hands for the property tests."""

from dataclasses import replace

from hypothesis import strategies as st

from generator.rules.cards import Joker, Planet
from generator.rules.table import Family, Order, Pattern
from tests.helpers.standard_rules import STANDARD


@st.composite
def patterns(draw):
    family, size = draw(st.sampled_from(Family)), draw(st.integers(2, 5))
    if family is Family.JOKERS:
        kinds = draw(st.lists(st.integers(0, 3), min_size=size, max_size=size))
        return Pattern(family, 0, *map(kinds.count, range(4)))
    jokers = draw(st.integers(0, size - 1))
    return Pattern(family, size - jokers, jokers)


@st.composite
def random_tables(draw):
    rows = draw(st.lists(st.lists(patterns(), min_size=1, max_size=3), min_size=1, max_size=6))
    orders = (Order(number, draw(st.integers(1, 20)), tuple(row)) for number, row in enumerate(rows, 1))
    return replace(STANDARD, orders=tuple(orders))


@st.composite
def changed_points(draw):
    return replace(
        STANDARD, orders=tuple(replace(order, points=draw(st.integers(1, 999))) for order in STANDARD.orders)
    )


tables = st.just(STANDARD) | changed_points() | random_tables()

# Few letters and digits, so that melds compete for cards.
planets = st.builds(Planet, st.sampled_from("ABC"), st.integers(1, 3))
hands = st.lists(
    st.sampled_from(Joker) | planets | planets.map(lambda planet: planet._replace(digit=1)), min_size=6, max_size=10
)
