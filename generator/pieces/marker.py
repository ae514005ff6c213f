"""The ship markers: one by one, or together on a card."""

from functools import partial
from math import ceil

from generator.layout.emblems import SHIP
from generator.layout.geometry import Point, Rect, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import arc, box, circle, polygon, ticks, together
from generator.pdf.color import GUIDE
from generator.pdf.pen import THINNEST_LINE, Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SAFE, SMALLEST_TYPE

MARKER = Size(20, 20)
_HEADING = 13.0  # at the top of a card of ships


def marker(edition: Edition) -> Piece:
    def draw(pen: Pen) -> None:
        pen.fill(box(MARKER.rect.inset(-MAX_BLEED)), edition.colors.ground)
        draw_ship(pen, edition, MARKER.rect.center, MARKER.width * 0.43)

    return edition.piece("marker", MARKER, draw)


def ship_cards(edition: Edition) -> list[tuple[Piece, Piece]]:
    """Both sides of each card that holds markers to cut out. As a rule, one card holds them all."""
    card, ships = edition.card_size, edition.spec.turn.ships
    area = Rect.between(0, _HEADING, card.width, card.height)
    columns, rows = int(area.width // MARKER.width), int(area.height // MARKER.height)
    cards = []
    for number, count in enumerate(_shared(ships, ceil(ships / (columns * rows))), 1):
        draw = partial(_draw_card, edition=edition, places=_places(area, _shared(count, ceil(count / columns))))
        front = Piece(f"ships.{number}", card, partial(draw, is_front=True), edition.pen)
        cards.append((front, Piece(f"ships.{number}.reverse", card, partial(draw, is_front=False), edition.pen)))
    return cards


def _shared(count: int, among: int) -> list[int]:
    """As evenly as can be: 7 among 3 is 2, 3, 2."""
    return [round((index + 1) * count / among) - round(index * count / among) for index in range(among)]


def _places(area: Rect, rows: list[int]) -> list[Rect]:
    """Each row is centered, so that every marker has its twin behind it."""
    block = Rect.around(area.at(0.5, 0.5), area.width, len(rows) * MARKER.height)
    return [
        place
        for count, row in zip(rows, block.rows(len(rows)), strict=True)
        for place in Rect.around(row.center, count * MARKER.width, MARKER.height).columns(count)
    ]


def _draw_card(pen: Pen, edition: Edition, places: list[Rect], is_front: bool) -> None:
    card, colors = edition.card_size.rect, edition.colors
    pen.fill(box(card.inset(-MAX_BLEED)), colors.ground)
    heading = Style(15, colors.accent, font="display", align=0.5, leading=1.1, floor=SMALLEST_TYPE)
    pen.text(edition.words.gettext("Ships"), Rect(SAFE, SAFE + 0.5, card.width - 2 * SAFE, 8), heading)
    for place in places:
        pen.place(marker(edition), place)
    if is_front:
        pen.stroke(together(map(box, places)), GUIDE, THINNEST_LINE, dash=(1, 0.8))


def draw_ship(pen: Pen, edition: Edition, center: Point, radius: float) -> None:
    colors, origin = edition.colors, (0, 0)
    disc = colors.ground.mixed(colors.accent, edition.theme.solid**2)
    ship = max(colors.ground, colors.accent, key=disc.contrast)
    with pen.moved(center, scale=radius / 10):
        pen.fill(circle(origin, 10), disc)
        pen.stroke(circle(origin, 10), colors.accent, 0.4)
        pen.stroke(together(arc(origin, 8.6, start, start + 70) for start in range(10, 360, 90)), ship, 0.3)
        pen.stroke(ticks(origin, 7.8, 9.4, range(0, 360, 90)), ship, 0.3)
        pen.fill(SHIP.at((0, -1), 5.6) + polygon((-1.1, 3), (0, 2.4), (1.1, 3), (0, 6.4)), ship)
