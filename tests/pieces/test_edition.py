"""What an edition tells its pieces, for cards and boards of other sizes."""

from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image

from generator.art.looks import MOTIFS, WORLDS
from generator.art.pictures import Twofold
from generator.art.studio import Studio
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.pdf.color import Color
from generator.pdf.marks import bounds, marks_of, placed_on
from generator.pdf.steps import Stroke
from generator.pieces.back import back
from generator.pieces.board import draw_docks, draw_sign, has_room_for_cards
from generator.pieces.cover import draw_title_panel
from generator.pieces.edition import card_scale
from generator.pieces.faces import face, smallest_type
from generator.pieces.photos import _extension
from generator.pieces.reference import _scale
from generator.pieces.rows import Row, share_out
from generator.pieces.scenery import subject
from generator.pieces.scoring import ScoringTable
from generator.pieces.ships import ship_cards
from generator.pieces.small_board import _draw_sector
from generator.pieces.small_card import card_places
from tests.helpers.jobs import edition
from tests.helpers.projects import SMALL_GAME, write_small_spec


def test_a_very_large_card_is_pictured_at_the_usual_size():
    write_small_spec()
    sizes = [edition(card_size=size).at_usual_size.card_size for size in ("126x176", "44x67")]
    assert sizes == [(63, 88), (44, 67)]


def test_a_sector_has_no_room_for_a_card_that_is_too_tall():
    write_small_spec()
    assert [has_room_for_cards(edition(card_size=size)) for size in ("63x88", "63x130")] == [True, False]


def test_only_a_card_that_is_drawn_reduced_needs_larger_type():
    assert [smallest_type(scale) for scale in (0.5, 1, 2)] == [14, 7, 7]


def test_an_odd_row_goes_to_the_first_frame():
    assert [len(column) for column in share_out([Row(1, print)] * 5, 2, 100)] == [3, 2]


def test_an_odd_card_goes_to_the_first_row():
    places = card_places(5, Rect(0, 0, 16, 50), Size(5, 7))
    assert list(Counter(place.y for place in places).values()) == [3, 2]


def test_a_card_is_enlarged_only_as_far_as_both_its_sides_allow():
    assert card_scale(Size(126, 132)) == pytest.approx(1.5)


def test_cards_without_a_look_take_turns_and_two_of_one_look_differ():
    planets = [{"id": "A1", "name": "X"}, *({"id": card, "name": "X", "look": "ocean"} for card in ("A2", "B1"))]
    write_small_spec(planets=planets, jokers=[{"id": kind, "kind": kind, "name": "X"} for kind in ("joker", "orbit")])
    looks = edition().looks
    assert (looks["A1"][0], looks["joker"][0] in MOTIFS, looks["orbit"]) == (WORLDS[0], True, ("orbit", 0))
    assert looks["B1"] == ("ocean", looks["A2"][1] + 1)


def test_a_large_card_has_a_large_reference_card_and_a_small_one_keeps_its_type():
    write_small_spec()
    assert [_scale(edition(card_size=size)) for size in ("126x176", "44x67")] == [2, 1]


@pytest.mark.parametrize(("planets", "span"), [(["A1"], "A1"), (["A1", "A2"], "A1 – A2")])
def test_a_sign_names_a_range_only_for_several_planets(planets, span):
    write_small_spec(
        planets=[{"id": card, "name": "X"} for card in (*planets, "B1", "B2")],
        examples=[{"cards": "B1 B2", "points": 3}],
    )
    game = edition()
    drawing = game.pen.record(lambda pen: draw_sign(pen, game, "A", Rect(0, 0, 40, 40)), "")
    assert [str(text).replace("\xa0", " ") for _, text in drawing.texts] == ["A", span]


def test_a_sector_has_a_dock_for_each_planet_also_in_rows_that_are_not_full():
    write_small_spec(planets=[{"id": card, "name": "X"} for card in ("A1", "A2", "A3", "A4", "A5", "B1")])
    game = edition()
    circles, _ = game.pen.record(lambda pen: draw_docks(pen, game, "A", Rect(0, 0, 30, 20)), "").steps
    assert circles.shape.steps.count("m") == 5
    assert Rect(-1, -1, 32, 22).contains(bounds(circles.shape.points))


def test_a_picture_is_extended_only_over_a_narrow_gap():
    assert [_extension(gap) > 0 for gap in (1, 30)] == [True, False]


def test_only_an_engraving_takes_the_color_and_a_small_place_shares_the_picture_of_the_card():
    write_small_spec()
    for style, has_ink in (("color", False), ("low-ink", True)):
        game = edition(style=style)
        red, blue, small = (
            subject(game, "ocean", 0, side, color)
            for side, color in ((9, Color(255, 0, 0)), (9, Color(0, 0, 255)), (5, Color(255, 0, 0)))
        )
        assert (red != blue, red == small) == (has_ink, True)


def test_a_table_in_words_alone_may_leave_out_the_orders():
    write_small_spec()
    game = edition()
    table, (meld,) = ScoringTable(game, game.colors, 99, 8, 0), game.spec.example_melds
    drawings = [game.pen.record(table.row(meld, has_order=has_order).draw, "") for has_order in (True, False)]
    assert [[str(text) for _, text in drawing.texts] for drawing in drawings] == [
        ["Order 1 · 2 planets with the same letter", "3"],
        ["2 planets with the same letter", "3"],
    ]
    assert not drawings[0].placements


@pytest.mark.parametrize(
    ("sector", "sign"),
    [((80, 40), (2.5, 2.5)), ((80, 40), (57.5, 17.5)), ((34, 70), (2.5, 2.5)), ((34, 70), (2.5, 47.5))],
)
def test_docks_and_emblem_of_a_small_sector_keep_clear_of_its_sign_wherever_that_stands(sector, sign, monkeypatch):
    write_small_spec()
    for other in ("draw_border", "draw_sign"):
        monkeypatch.setattr(f"generator.pieces.small_board.{other}", lambda *_: None)
    game, sector, sign = edition(), Size(*sector).rect, Rect(*sign, 20, 20)
    drawing = game.pen.record(lambda pen: _draw_sector(pen, game, "A", sector, sign), "")
    assert [(sector.contains(mark.area), mark.area.overlaps(sign)) for mark in marks_of(drawing)] == [(True, False)] * 3


@pytest.mark.parametrize(("title", "has_planet"), [("Small", True), ("Donaudampfschifffahrt", False)])
def test_a_long_title_displaces_the_planet_and_takes_its_room(title, has_planet):
    write_small_spec(title=title)
    game = edition(style="mono")
    drawing = game.pen.record(lambda pen: draw_title_panel(pen, game, Rect(0, 0, 70, 45), Text.of("Rules")), "")
    assert (bool(drawing.illustrations), drawing.lettered[0].right < 40) == (has_planet, has_planet)


def test_the_ships_of_a_card_stay_on_it_also_in_rows_that_are_not_full():
    write_small_spec(turn=SMALL_GAME["turn"] | {"ships": 7})
    (card,) = ship_cards(edition())
    assert all(card.front.size.rect.contains(area) for *_, area in placed_on(card.front.drawing))


def test_the_back_alone_has_a_sky_that_is_the_same_upside_down():
    write_small_spec()
    game = edition()
    skies = [piece.drawing.illustrations[0].recipe for piece in (back(game), face(game, game.spec.deck[0]))]
    assert [isinstance(sky, Twofold) for sky in skies] == [True, False]


def test_a_large_card_gets_a_users_picture_in_more_pixels():
    Image.new("RGB", (1200, 1200)).save("own.png")
    write_small_spec(planets=[{"id": "A1", "name": "X", "image": "own.png"}, *SMALL_GAME["planets"][1:]])

    def width(card_size):
        game = edition(card_size=card_size, style="mono")
        return Studio().develop(face(game, game.spec.deck[0]).drawing.illustrations[-1].recipe).width

    assert width("126x176") > 1.9 * width("63x88")


@pytest.mark.parametrize("card_size", ["44x67", "300x400"])
@pytest.mark.parametrize("border", [0, 3])
def test_the_waves_on_a_mono_back_run_into_the_bleed_unless_it_has_a_border(card_size, border):
    write_small_spec()
    game = replace(edition(style="mono", card_size=card_size), border=border)
    waves = max(
        marks_of(back(game).drawing),
        key=lambda mark: len(mark.step.shape.points) if isinstance(mark.step, Stroke) else 0,
    )
    assert game.card_size.rect.contains(bounds(waves.frame.clips[-1])) == bool(border)
