"""The ships: one by one, or together on a card."""

from functools import partial
from math import ceil

from generator.layout.emblems import SHIP_IN_FLIGHT
from generator.layout.geometry import Rect, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box, circle, together
from generator.pdf.color import GUIDE, Color, legible
from generator.pdf.pen import THINNEST_LINE, Pen, Piece
from generator.pieces.back import TwoSided
from generator.pieces.edition import Edition
from generator.pieces.faces import SAFE, headline
from generator.pieces.scenery import draw_card_ground, subject

SHIP_SIZE = Size(20, 20)
_BLEED = 0.8  # around the ships on a card
_HEADING = 13.0  # at the top of a card of ships


def ship(edition: Edition) -> Piece:
    """Gives a ship: a disc on a square. One of the two is in the accent color, to stand out from any board."""
    square = SHIP_SIZE.rect
    colors = edition.colors

    def draw(pen: Pen) -> None:
        pen.fill(box(square.inset(-MAX_BLEED)), _square_color(edition))
        if edition.theme.pictures == "paint":
            pen.fill(circle(square.center, 0.4 * square.width), edition.theme.night or colors.ground)
            pen.picture(subject(edition, "ship", 0, square.width, colors.accent), square.inset(0.11 * square.width))
        else:  # the lines of an engraving would be too fine at this size
            pen.fill(circle(square.center, 0.44 * square.width), colors.accent)
            pen.fill(SHIP_IN_FLIGHT.at(square.center, 0.34 * square.width, 45), colors.ground)

    return edition.piece("ship", SHIP_SIZE, draw)


def _square_color(edition: Edition) -> Color:
    return edition.colors.accent if edition.theme.pictures == "paint" else edition.colors.ground


def ship_cards(edition: Edition) -> list[TwoSided]:
    """Gives both sides of each card that holds ships to cut out. As a rule, one card holds them all."""
    card = edition.card_size
    ships = edition.spec.turn.ships
    area = Rect.between(0, _HEADING, card.width, card.height)
    columns, rows = int(area.width // SHIP_SIZE.width), int(area.height // SHIP_SIZE.height)
    ships_per_card = _shared(ships, ceil(ships / (columns * rows)))
    cards = []
    for number, count in enumerate(ships_per_card, 1):
        ships_per_row = _shared(count, ceil(count / columns))
        draw = partial(_draw_card, edition=edition, places=_places(area, ships_per_row))
        front = Piece(f"ships.{number}", card, partial(draw, is_front=True), edition.pen)
        reverse = Piece(f"ships.{number}.reverse", card, partial(draw, is_front=False), edition.pen)
        cards.append(TwoSided(front, reverse))
    return cards


def _shared(count: int, among: int) -> list[int]:
    """Splits a count into parts that are as even as can be: 7 among 3 is 2, 3, 2."""
    return [round((index + 1) * count / among) - round(index * count / among) for index in range(among)]


def _places(area: Rect, rows: list[int]) -> list[Rect]:
    """Gives the places for rows of so many ships. Each row is centered, so that every ship has its twin behind it."""
    block = Rect.around(area.at(0.5, 0.5), area.width, len(rows) * SHIP_SIZE.height)
    return [
        place
        for count, row in zip(rows, block.rows(len(rows)), strict=True)
        for place in Rect.around(row.center, count * SHIP_SIZE.width, SHIP_SIZE.height).columns(count)
    ]


def _draw_card(pen: Pen, edition: Edition, places: list[Rect], is_front: bool) -> None:
    card = edition.card_size.rect
    colors = edition.colors
    draw_card_ground(pen, edition)
    heading = headline(15, colors.accent, leading=1.1)
    pen.text(edition.words.gettext("Ships"), Rect(SAFE, SAFE + 0.5, card.width - 2 * SAFE, 8), heading)
    for place in places:
        pen.fill(box(place.inset(-_BLEED)), _square_color(edition))
    for place in places:
        pen.place(ship(edition), place)
    if is_front:  # the cuts are solid, since a dashed line means a fold on all other pieces
        pen.stroke(together(map(box, places)), legible(GUIDE, _square_color(edition), 3), THINNEST_LINE)
