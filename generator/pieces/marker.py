"""A ship marker."""

from generator.layout.emblems import SHIP
from generator.layout.geometry import Point, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import arc, box, circle, polygon, ticks, together
from generator.pdf.pen import Pen, Piece
from generator.pieces.edition import Edition

MARKER = Size(20, 20)


def marker(edition: Edition) -> Piece:
    def draw(pen: Pen) -> None:
        pen.fill(box(MARKER.rect.inset(-MAX_BLEED)), edition.colors.ground)
        draw_ship(pen, edition, MARKER.rect.center, MARKER.width * 0.43)

    return edition.piece("marker", MARKER, draw)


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
