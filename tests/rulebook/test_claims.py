"""What the rules claim of any game that passes `check` is what the engine does."""

import html
import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from generator.diagnostics import Report
from generator.files import File
from generator.rules.cards import jokers_in
from generator.rules.exchanges import exchange
from generator.rules.illegal import IllegalMove
from generator.spec.load import load_spec
from tests.helpers.command import build_only
from tests.helpers.projects import write_small_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]


def random_game(dice):
    """Sectors of unequal size, and a table whose points are in any order."""
    sizes = {"A": 4} | {letter: dice.randint(1, 6) for letter in "BCD"[: dice.randint(1, 3)]}
    jokers = dice.choice([0, 2, 3])
    shapes = [(planets, spare) for planets in (2, 3, 4) for spare in range(min(jokers, 2) + 1)]
    shapes = dice.sample(shapes, dice.randint(1, min(len(shapes), 5)))
    rows = list(enumerate(zip(shapes, dice.sample(range(1, 30), len(shapes)), strict=True), 1))
    return {
        "turn": {name: dice.randint(1, 4) for name in ("ships", "draw", "hand_limit", "cut")},
        "rulings": {"players_per_deck": dice.randint(2, 5), "stall_rounds": 2},
        "melds": [
            {
                "order": order,
                "points": points,
                "patterns": [{"planets": planets, "same": "letter", "any_jokers": spare}],
            }
            for order, ((planets, spare), points) in rows
        ],
        "examples": [
            {"cards": [f"A{digit + 1}" for digit in range(planets)] + ["joker"] * spare, "points": points}
            for _, ((planets, spare), points) in rows
        ],
        "planets": [{"id": f"{letter}{digit + 1}", "name": "X"} for letter in sizes for digit in range(sizes[letter])],
        "jokers": [{"id": f"joker-{number}", "kind": "joker", "name": "Y"} for number in range(jokers)],
        "sectors": [{"letter": letter, "color": "#ff5f57", "emblem": "ring"} for letter in sizes],
        "board": {"width": 900, "height": 500, "rows": [list(sizes), [], []]},
    }


def gains(spec):
    """The change in points of every exchange that the engine allows, by trying them all."""
    for meld in spec.example_melds:
        spare = [card for card in spec.rules.deck if card not in meld.cards]
        for count in range(1, len(jokers_in(meld.cards)) + 1):
            for give in combinations(spare, count):
                try:
                    yield (
                        exchange(spec.rules, meld, give, jokers_in(meld.cards)[:count]).order.points - meld.order.points
                    )
                except IllegalMove:
                    continue


def chance(rules, letter, ship):
    """That so many planets of the sector turn up, by counting every draw."""
    hits = Counter(
        sum(str(card)[0] == letter for card in draw) >= ship for draw in combinations(rules.deck, rules.draw)
    )
    return hits[True] / hits.total()


@pytest.mark.parametrize("seed", range(24))
def test_counts_tips_and_conditions_are_true(seed):
    write_small_spec(**random_game(Random(seed)))
    page = build_only("rulebook-html", "--style", "mono").read_text("utf-8").partition("<main>")[2]
    text, spec = (
        " ".join(html.unescape(re.sub("<[^>]+>", "", page)).split()),
        load_spec(File.read(Path("cards.yaml")), Report()),
    )
    rules = spec.rules

    for phrase, number in (
        (r"Shuffle all (\d+) cards", len(rules.deck)),
        (r"(?:Spread all|Put the) (\d+) (?:over|ship)", rules.ships),
        (r"Turn up (\d+) card", rules.draw),
        (r"discard down to (\d+)", rules.hand_limit),
        (r"moves at least (\d+)", rules.cut),
        (r"fewer than (\d+) card", rules.draw),
        (r"With (\d+) or more players", rules.players_per_deck + 1),
    ):
        assert set(re.findall(phrase, text)) == {str(number)}, phrase
    assert re.findall(r"(\d+) points?: [^·]+· Order (\d+)", text) == 2 * [
        (str(order.points), str(order.number)) for order in rules.orders
    ]

    allowed = list(gains(spec))
    assert ("Exchanging jokers" in text) == bool(allowed)
    assert "worth more points" not in text or min(allowed) > 0
    most = max(Counter(planet.suit for planet in spec.planets).values())
    assert re.findall(r"More than (\d+) in one gain nothing", text) == [str(most)] * (rules.ships > most)
    assert ("Spread out." in text) == ("such as A finds" in text)
    if tip := re.search(r"such as A finds a planet about (\d+)% of the time, and the second (\d+)%", text):
        assert [int(percent) for percent in tip.groups()] == [round(100 * chance(rules, "A", ship)) for ship in (1, 2)]
        assert all(chance(rules, one, 1) > chance(rules, other, 2) for one in rules.letters for other in rules.letters)
    assert not re.search(r"first order is the best|three rows|or fewer|takes 0", text)
