"""The book is true for whatever game the spec describes."""

import re
from itertools import pairwise
from math import dist
from random import Random

import pytest
from PIL import Image

from generator.rules.melds import Meld, score
from tests.helpers.command import ashes, build, build_only
from tests.helpers.pdfs import letters, page_sizes, placed, text_of
from tests.helpers.projects import GAME, SMALL_TEXT, SPEC_TEXT, write_file, write_small_spec, write_spec

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("stand_ins")]


def figures(pdf):
    """For each figure of small cards: their ids, and its points if it is a row of the scoring table."""
    for page in range(1, len(page_sizes(pdf)) - 1):
        pieces, found = placed(pdf, page), letters(pdf, page)
        for figure in (piece for piece in pieces if piece.name.startswith("figure")):
            cards = [p for p in pieces if p.within[-1:] == (figure.name,) and p.name.startswith("portrait.")]
            own = [letter for letter in found if figure.top - 0.5 < letter.top and letter.bottom < figure.bottom + 0.5]
            if cards:
                assert all(figure.left - 2 < card.left and card.right < figure.right + 2 for card in cards)
                assert all(dist(a[1:3], b[1:3]) >= 4.5 for a, b in pairwise(cards)), "a card is hidden"
                beside = (letter for letter in own if letter.left > max(card.right for card in cards) - 2)
                large = "".join(letter.text for letter in beside if letter.size > 22)
                yield [re.sub("[+-].*", "", card.name.removeprefix("portrait.")) for card in cards], large


def random_game(dice):
    """Its examples are dealt at random, and the engine says what they score."""
    sectors, digits, jokers = "AB" + "CD"[: dice.randint(0, 2)], dice.choice([2, 4, 9]), dice.choice([0, 0, 3, 7])
    shapes = [
        ("letter", planets, spare) for planets in range(2, digits + 1) for spare in range(min(jokers, 9 - planets) + 1)
    ]
    shapes = dice.sample(shapes, dice.randint(1, min(len(shapes), 7)))
    points = sorted(dice.sample(range(1, 999), len(shapes)), reverse=True)
    hands = [[f"{sectors[0]}{d + 1}" for d in range(planets)] + ["joker"] * spare for _, planets, spare in shapes]
    laid = [[f"{letter}{d + 1}" for d in range(shapes[0][1])] + ["joker"] * shapes[0][2] for letter in sectors]
    laid = laid[: jokers // shapes[0][2]] if shapes[0][2] else laid
    return {
        "melds": [
            {"order": order, "points": worth, "patterns": [{"planets": planets, "same": same, "any_jokers": spare}]}
            for order, (worth, (same, planets, spare)) in enumerate(zip(points, shapes, strict=True), 1)
        ],
        "examples": [{"cards": hand, "points": worth} for hand, worth in zip(hands, points, strict=True)],
        "worked_examples": {"final_scoring": {"melds": laid, "points": points[0] * len(laid)}},
        "planets": [
            {"id": f"{letter}{d + 1}", "name": "X", "image": "x.png"} for letter in sectors for d in range(digits)
        ],
        "jokers": [{"id": f"joker-{n}", "kind": "joker", "name": "Y", "image": "x.png"} for n in range(jokers)],
        "sectors": [{"letter": letter, "color": "#ff5f57", "emblem": "ring"} for letter in sectors],
        "board": {"width": 700, "height": 500, "rows": [list(sectors[:2]), [], list(sectors[2:])]},
    }


@pytest.mark.parametrize("seed", range(12))
def test_each_figure_shows_its_cards_apart_and_its_proven_points(seed):
    Image.new("RGB", (600, 600), "gray").save("x.png")
    write_small_spec(**(game := random_game(Random(seed))))
    book = build_only("rulebook", "--style", "mono", "--paper", "letter" if seed % 2 else "a4")
    shown = list(figures(book))
    assert [(cards, int(large)) for cards, large in shown if large] == [
        (e["cards"], e["points"]) for e in game["examples"]
    ]
    last = max(index for index, (_, large) in enumerate(shown) if large)
    melds = game["worked_examples"]["final_scoring"]["melds"]
    assert [card for cards, _ in shown[last + 1 :] for card in cards] == [card for meld in melds for card in meld]
    assert f"finish on {game['melds'][0]['points'] * len(melds)} points" in text_of(book)


def test_the_figures_of_the_game_itself_show_what_the_engine_scores(color):
    scored = [(GAME.read_cards(cards), int(large)) for cards, large in figures(color["de", "rulebook"]) if large]
    assert len(scored) == 8
    assert all(isinstance(meld := score(GAME.rules, cards), Meld) and meld.order.points == n for cards, n in scored)


def test_five_melds_wrap_into_rows():
    melds = "".join(f"      - {letter}1 {letter}2 {letter}3 {letter}4\n" for letter in "ABCD")
    write_spec(("      - [A3, B3, D3, G3, I3, joker]\n", melds), ("points: 10", "points: 35"))
    rows = [cards for cards, _ in figures(build_only("rulebook"))]
    first = next(index for index, row in enumerate(rows) if row[:4] == ["E1", "E2", "E3", "E4"])
    assert len(rows[first:]) > 1
    assert "".join(card[0] for row in rows[first:] for card in row) == "EEEEAAAABBBBCCCCDDDDFFo"


@pytest.mark.usefixtures("index_page")
def test_a_game_without_jokers_never_mentions_them():
    write_small_spec()
    for lang in ("en", "de"):
        for kind, path in build("--style", "mono", lang=lang).items():
            text = (
                text_of(path)
                if path.suffix == ".pdf"
                else re.sub(r'base64,[^")]*|<script>.*', "", path.read_text("utf-8"), flags=re.DOTALL)
            )
            assert not re.search("joker|exchang|tausch|shuttle", text, re.IGNORECASE), kind


def test_a_turn_in_which_nothing_happens():
    turn = {
        "hand": [],
        "ships": "A A",
        "drawn": "B1 B2",
        "discover": [],
        "expect": {"returned": "B1 B2", "hand": [], "points": 0},
    }
    write_small_spec(worked_examples={"turn": turn})
    text = text_of(build_only("rulebook", "--style", "mono"))
    assert "Your ships discover nothing." in text
    assert "You lay no cluster. You shuffle B1 and B2 back into the pile." in text


def test_two_jokers_are_exchanged_in_whole_sentences():
    write_spec(
        ("[H1, H2, H3, orbit]", "C2 D2 H2 I2 joker joker"),
        ("give: [H4]", "give: A2 B2"),
        ("take: [orbit]", "take: joker joker"),
        ("points: 7                      #", "points: 4 #"),
    )
    text = text_of(build_only("rulebook", lang="de"))
    assert "Du ersetzt 2 echte Joker durch A2 und B2:" in text
    assert "1 Shuttle durch 1 echten Joker" in text


@pytest.mark.parametrize(
    ("changes", "status", "expected"),
    [
        ([("      - {true_jokers: 6}\n", "      - {true_jokers: 6}\n" * 2)], 0, "is in the table twice"),
        ([("give: [H4]", "give: []")], 1, "has no card to give"),
        ([("[Frank Pukrop, Harald Topf]", str(["A"] * 51))], 1, "at most 50"),
    ],
)
def test_check_says_what_a_build_would(changes, status, expected):
    line = write_spec(*changes)
    message = ashes("check", status=status).err
    assert expected in message
    assert re.search(rf"cards.yaml:({line}|{line + 1}): ", message)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("World A1", "W" * 40, "does not fit its place on the card A1"),
        ("authors:\n  - A. Author", f"authors: {['Anna Schneider'] * 9}", "does not fit its place on the box"),
        ("World A1", "★", "no glyph for '★'"),
    ],
)
def test_check_says_what_only_the_layout_shows(old, new, expected):
    line = write_spec((old, new), text=SMALL_TEXT)
    assert re.search(f"cards.yaml:{line}: .*{expected}", ashes("check", status=1).err)


@pytest.mark.parametrize(("planets", "is_noted"), [(2, True), (3, False)])
def test_only_a_meld_that_can_rise_is_said_to_lose_points_by_it(planets, is_noted):
    rows = [(3, 1, {"planets": 3, "same": "letter"}), (5, 2, {"planets": planets, "same": "letter", "any_jokers": 1})]
    write_small_spec(
        melds=[{"order": order, "points": points, "patterns": [pattern]} for points, order, pattern in rows],
        examples=[{"cards": "A1 A2 A3", "points": 3}, {"cards": "A1 A2 A3 "[: 3 * planets] + "joker", "points": 5}],
        planets=[{"id": card, "name": "X"} for card in ("A1", "A2", "A3", "B1")],
        jokers=[{"id": "j", "kind": "joker", "name": {"de": "J", "en": "J"}}],
    )
    assert ("rises from order 2 to order 1 loses points" in ashes("check", "--strict").err) == is_noted


def test_check_warns_of_a_game_in_which_nobody_can_score():
    write_small_spec(turn={"ships": 1, "draw": 1, "hand_limit": 1, "cut": 1})
    ashes("check", "--strict")
    write_small_spec(
        turn={"ships": 1, "draw": 1, "hand_limit": 1, "cut": 1},
        melds=[{"order": 1, "points": 3, "patterns": [{"planets": 2, "same": "letter", "any_jokers": 1}]}],
        examples=[{"cards": "A1 A2 joker", "points": 3}],
        jokers=[{"id": "j", "kind": "joker", "name": "J"}],
    )
    assert "note: nobody can score" in ashes("check").err


def test_check_finds_a_bad_theme():
    write_small_spec()
    write_file("templates/themes/mine.yaml", "pictures: oil\n")
    assert "mine.yaml:1: 'pictures' cannot be 'oil'" in ashes("check", status=1).err


def test_a_table_too_long_for_the_board_is_left_off_with_a_warning():
    shapes = [(planets, spare) for planets in (2, 3, 4) for spare in range(6)] + [(5, spare) for spare in range(5)]
    rows = [shapes[start : start + 3] for start in range(0, 21, 3)]
    write_small_spec(
        melds=[
            {
                "order": n,
                "points": 50 - n,
                "patterns": [{"planets": p, "same": "letter", "any_jokers": j} for p, j in row],
            }
            for n, row in enumerate(rows, 1)
        ],
        examples=[
            {"cards": [f"A{d + 1}" for d in range(p)] + ["joker"] * j, "points": 50 - n}
            for n, row in enumerate(rows, 1)
            for p, j in row
        ],
        planets=[{"id": card, "name": "X"} for card in ("A1", "A2", "A3", "A4", "A5", "B1")],
        jokers=[{"id": f"j-{n}", "kind": "joker", "name": "Y"} for n in range(5)],
        board={"width": 200, "height": 200, "rows": [[], ["A", "B"], []]},
    )
    message = ashes("build", "board", "--lang", "en", "--style", "mono", "--margin", 25).err
    assert re.search(r"cards.yaml:\d+: warning: the small board cannot hold the 21 rows of the scoring table", message)


@pytest.mark.parametrize("call", ["show.groups(group(planets[:1], ''), scale=-1)", "show.ships(3)", "see('Nowhere')"])
def test_a_wrong_call_in_a_template_is_a_message(call):
    write_spec(text=SPEC_TEXT)
    write_file("templates/rulebook.md.jinja", f"# Rules\n\n{{{{ {call} }}}}\n")
    assert "rulebook.md.jinja" in ashes("build", "rulebook", "--lang", "en", status=1).err
