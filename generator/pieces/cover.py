"""The game's key picture with its title, for the rulebook's cover and the front of the box."""

from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import arc, line, polar, ticks
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE
from generator.pieces.scenery import draw_picture, draw_sky, house_glows, subject
from generator.rules.cards import Joker


def cover(edition: Edition, size: Size, subtitle: Text) -> Piece:
    def draw(pen: Pen) -> None:
        draw_sky(pen, edition, size.rect, house_glows(edition, size.rect), dpi=200)
        draw_key_art(pen, edition, size.rect, subtitle)

    return Piece("cover", size, draw)


def draw_key_art(pen: Pen, edition: Edition, area: Rect, subtitle: Text) -> None:
    colors, unit = edition.colors, min(area.width / 100, area.height / 138)
    planet = Rect.around(area.at(0.5, 0.6), 92 * unit)
    orbit, letters = 43 * unit, edition.spec.rules.letters
    pen.stroke(arc(planet.center, orbit - 4 * unit, 25, 155), colors.muted.faded(0.7), 0.14 * unit)
    pen.stroke(
        ticks(planet.center, orbit - 4 * unit, orbit - 5 * unit, range(25, 156, 5)),
        colors.muted.faded(0.7),
        0.14 * unit,
    )
    for index, letter in enumerate(letters):
        livery = edition.livery(letter)
        spot = polar(planet.center, orbit, 155 - 130 * (index + 0.5) / len(letters))
        pen.fill(livery.emblem.at(spot, 1.9 * unit), livery.line)
    draw_picture(pen, edition, subject(edition, "ringed", 0, planet.width, colors.accent), planet)
    ship = Rect.around(area.at(0.2, 0.435), 32 * unit)
    draw_picture(pen, edition, subject(edition, "shuttle", 0, ship.width, edition.livery(Joker.SHUTTLE).color), ship)

    title = Rect.around(area.at(0.5, 0.155), 84 * unit, 26 * unit)
    pen.text(edition.title, title, Style(33 * unit, colors.text, "display", 0.5, 1.02, SMALLEST_TYPE))
    below = Rect(title.x, title.bottom + 2.5 * unit, title.width, 7 * unit)
    pen.stroke(line(below.at(0.42, 0), below.at(0.58, 0)).at((0, -1.2 * unit)), colors.accent, 0.35 * unit)
    pen.text(subtitle, below, Style(12.5 * unit, colors.accent, "display", 0.5, 1.1, SMALLEST_TYPE))
    authors = Text.join(
        " · ", (Text.of(name, edition.spec.credits.where("authors")) for name in edition.spec.credits.authors)
    )
    size = max(7.5 * unit, SMALLEST_TYPE)
    pen.text(
        authors,
        Rect.around(area.at(0.5, 0.95), 84 * unit, 9 * unit),
        Style(size, colors.muted, "display", 0.5, 1.1, SMALLEST_TYPE),
        down=0.3,
    )
