"""The scoring table, measured on each piece that prints it."""

import re

import pytest

from generator.pieces.rows import type_sizes
from tests.helpers.catalogs import write_catalog
from tests.helpers.command import build_only
from tests.helpers.pdfs import letters, page_sizes, pixels, placed, text_of
from tests.helpers.projects import write_small_spec

pytestmark = pytest.mark.usefixtures("stand_ins")

ORDERS, POINTS = "11234567", "77654321"


def on_card(pdf):
    card = placed(pdf)[0]
    return [c for c in letters(pdf) if card.left < c.left < card.right and card.top < c.top < card.bottom]


def pages_with_table(pdf):
    return [page for page in range(len(page_sizes(pdf))) if "6 gemischte Joker" in text_of(pdf, page)]


@pytest.fixture(scope="module")
def book(color):
    return color["de", "rulebook"]


@pytest.mark.parametrize("kind", ["reference", "poster", "board-sheet", "leaflet", "rulebook"])
@pytest.mark.parametrize(("lang", "name"), [("en", r"Order\s(\d)"), ("de", r"(\d)\. Ordnung")])
def test_each_row_names_its_order(color, kind, lang, name):
    assert ORDERS in "".join(re.findall(name, text_of(color[lang, kind])))


def test_the_reference_card_has_a_title_and_the_points_as_its_large_figures(color):
    found = on_card(color["de", "reference"])
    assert "".join(letter.text for letter in found if letter.size > 12) == "DieCluster" + POINTS
    assert min(letter.size for letter in found) >= 7


def test_captions_keep_clear_of_the_rule_above():
    pdf = build_only("reference", "--style", "mono")
    card, ink = placed(pdf)[0], pixels(pdf, 0, 20).mean(axis=2) < 128
    starts = [letter for letter in on_card(pdf) if letter.text.isdigit() and letter.left < card.left + 4.6]
    assert len(starts) == len(ORDERS)
    for letter in starts:
        above = ink[round(20 * (letter.top - 1.2)) : round(20 * (letter.top - 0.1)), round(20 * letter.left) + 10]
        assert not above.any()


def test_the_poster_has_large_cards_and_larger_points(color):
    panel = [letter for letter in letters(color["de", "poster"]) if 390 < letter.left < 515 and 175 < letter.top < 325]
    assert "".join(letter.text for letter in panel if letter.size > 25) == POINTS
    assert min(letter.size for letter in panel if letter.text == "A") > 12, "the index of a card"


def test_one_page_of_the_book_holds_the_whole_table(book):
    text = text_of(book, pages_with_table(book)[0])
    assert ORDERS in "".join(re.findall(r"(\d)\. Ordnung", text))


def test_columns_stay_level_where_a_caption_wraps():
    write_catalog("de", {("%(num)s true joker", "%(num)s true jokers"): ["%(num)s " + "sehr echte " * 7 + "Joker"] * 2})
    pdf = build_only("booklet", "--style", "mono", lang="de")  # its first side has the last page
    tops = sorted(round(piece.top, 1) for piece in placed(pdf) if piece.name.startswith("portrait"))
    assert (len(tops), len(set(tops))) == (44, 4)


def test_a_board_prints_a_very_long_table_without_its_orders_rather_than_not_at_all():
    rows = [(planets, jokers) for planets in range(2, 7) for jokers in range(4)]
    patterns = [{"planets": planets, "same": "letter", "any_jokers": jokers} for planets, jokers in rows]
    hands = [[f"A{digit + 1}" for digit in range(planets)] + ["joker"] * jokers for planets, jokers in rows]
    write_small_spec(
        melds=[{"order": n + 1, "points": 10 - n, "patterns": patterns[2 * n : 2 * n + 2]} for n in range(10)],
        examples=[{"cards": hand, "points": 10 - n // 2} for n, hand in enumerate(hands)],
        planets=[{"id": card, "name": card} for card in ("A1", "A2", "A3", "A4", "A5", "A6", "B1")],
        jokers=[{"id": name, "kind": "joker", "name": name} for name in ("comet", "nova", "flare")],
        board={"width": 700, "height": 500, "rows": [[], ["A", "B"], []]},
    )
    assert text_of(build_only("board-sheet", "--style", "mono", lang="de")).count("Planeten") == len(rows)


def test_an_order_with_a_long_name_joins_the_caption():
    write_catalog("de", {"Order %(number)s": "Größenordnung Nummer %(number)s"})
    text = text_of(build_only("reference", "--style", "mono", lang="de"))
    assert "Größenordnung Nummer 3 · 6 echte Joker" in text


def test_each_half_point_above_the_smallest_size_is_tried():
    assert type_sizes(8.2, 7) == pytest.approx([8.2, 7.7, 7.2, 7])
