"""The one back of all playing cards: borderless, and the same upside down."""

from functools import partial
from math import radians, sin
from typing import NamedTuple

from generator.layout.geometry import Point, Rect
from generator.layout.shapes import arc, box, chamfered, circle, line, polar, polygon, ticks, together
from generator.pdf.pen import THINNEST_LINE, Pen, Piece
from generator.pieces.edition import Edition, card_scale
from generator.pieces.faces import headline, lettered_quarters, smallest_type
from generator.pieces.photos import draw_users_picture
from generator.pieces.scenery import draw_sky, title_nebula

BACK = "back"
_SCREEN_BLEED = 4
# The points of the compass rose: their lengths by angle, the short ones first so that they lie below.
_POINTS = {45: 10.5, 135: 10.5, 225: 10.5, 315: 10.5, 0: 14.5, 90: 20, 180: 14.5, 270: 20}


class TwoSided(NamedTuple):
    """The two sides of one card."""

    front: Piece
    back: Piece


def back(edition: Edition) -> Piece:
    return edition.piece(BACK, edition.card_size, partial(_draw_back, edition=edition))


def draw_compass(pen: Pen, edition: Edition, center: Point, radius: float) -> None:
    """Draws the game's seal: a compass rose within two crossing orbits."""
    accent, ground = edition.colors.accent, edition.colors.ground
    with pen.moved(center, scale=radius / 20):
        origin = (0, 0)
        pen.fill(circle(origin, 15), ground.faded(0.6))
        pen.stroke(circle(origin, 15), accent, 0.45)
        pen.stroke(circle(origin, 12.6) + circle(origin, 7.5), accent, 0.15)
        pen.stroke(ticks(origin, 12.6, 13.7, range(0, 360, 5)), accent, 0.15)
        for tilt in (-30, 30):
            pen.stroke(circle(origin, 1).at(origin, 24.5, tilt, squash=0.36), accent.faded(0.85), 0.22)
            for end in (tilt, tilt + 180):
                pen.fill(circle(polar(origin, 24.5, end), 1.15 if tilt < 0 else 0.7), accent)
        pen.stroke(arc(origin, 17.2, -125, -55) + arc(origin, 17.2, 55, 125), accent.faded(0.85), 0.22)
        for angle, length in _POINTS.items():
            tip = polar(origin, length, angle)
            width = 3.4
            left, right = polar(origin, width, angle - 45), polar(origin, width, angle + 45)
            pen.fill(polygon(origin, left, tip), accent)
            pen.fill(polygon(origin, tip, right), ground.mixed(accent, 0.3 * edition.theme.solid))
            pen.stroke(polygon(origin, left, tip, right), accent, 0.18)


def _draw_back(pen: Pen, edition: Edition) -> None:
    whole = edition.card_size.rect
    scale = card_scale(edition.card_size)
    if draw_users_picture(pen, edition, "back", whole):
        return
    glows = title_nebula(edition, whole)
    draw_sky(pen, edition, whole, glows, fade=0.34, twofold=True, starless=lettered_quarters(whole))
    with pen.turned(whole.inset(edition.border), 0, scale) as card:
        if edition.theme.monochrome:
            _draw_screen(pen, edition, card)
        draw_compass(pen, edition, card.center, card.width * 0.315)
        title = headline(14.5, edition.colors.text, leading=1.1, floor=smallest_type(scale))
        with pen.both_ways(card):
            pen.text(edition.title, _title_place(card), title)


def _title_place(card: Rect) -> Rect:
    return Rect.around((card.width / 2, card.height * 0.16), 38, 12)


def _draw_screen(pen: Pen, edition: Edition, card: Rect) -> None:
    """Draws crossing waves, as inside an envelope, where a face's indices and name would show through white stock."""
    bleed = 0 if edition.border else _SCREEN_BLEED
    area = card.inset(-bleed)
    middle = card.center
    waves = (
        line(*[polar(middle, radius + side * 1.5 * sin(radians(angle * 24)), angle) for angle in range(361)])
        for radius in range(32, 54, 3)
        for side in (-1, 1)
    )
    with pen.clipped(box(area)):
        pen.stroke(together(waves), edition.colors.accent, THINNEST_LINE)
    with pen.both_ways(card):
        plate = chamfered(_title_place(card).inset(-0.5, 0), 2)
        pen.fill(plate, edition.colors.ground)
        pen.stroke(plate, edition.colors.accent, 0.25)
