"""The game's key picture with its title, for the rulebook's cover and the front of the box."""

from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import line
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE
from generator.pieces.scenery import draw_picture, draw_sky, house_glows, subject
from generator.rules.cards import Joker


def cover(edition: Edition, size: Size, subtitle: Text) -> Piece:
    def draw(pen: Pen) -> None:
        draw_sky(pen, edition, size.rect, house_glows(edition, size.rect), dpi=200, starless=lettered_parts(size.rect))
        draw_key_art(pen, edition, size.rect, subtitle)

    return Piece("cover", size, draw)


def lettered_parts(area: Rect) -> list[Rect]:
    """Those of the key picture that hold its title and its byline."""
    return [Rect.between(*area.at(0.08, 0.06), *area.at(0.92, 0.36)), area.rows(6)[-1]]


def draw_key_art(pen: Pen, edition: Edition, area: Rect, subtitle: Text) -> None:
    colors, unit = edition.colors, min(area.width / 100, area.height / 138)
    planet = Rect.around(area.at(0.52, 0.585), 88 * unit)
    draw_picture(pen, edition, subject(edition, "ringed", 0, planet.width, colors.accent), planet)
    ship = Rect.around(area.at(0.19, 0.42), 30 * unit)
    draw_picture(pen, edition, subject(edition, "shuttle", 0, ship.width, edition.livery(Joker.SHUTTLE).color), ship)

    title = Rect.around(area.at(0.5, 0.155), 84 * unit, 26 * unit)
    pen.text(edition.title, title, Style(33 * unit, colors.text, "display", 0.5, 1.02, SMALLEST_TYPE))
    below = Rect(title.x, title.bottom + 2.5 * unit, title.width, 7 * unit)
    pen.stroke(line(below.at(0.42, 0), below.at(0.58, 0)).at((0, -1.2 * unit)), colors.accent, 0.35 * unit)
    pen.text(subtitle, below, Style(12.5 * unit, colors.accent, "display", 0.5, 1.1, SMALLEST_TYPE))

    letters = edition.spec.rules.letters
    row = Rect.around(area.at(0.5, 0.875), min(6.4 * len(letters), 84) * unit, 0)
    for letter, cell in zip(letters, row.columns(len(letters)), strict=True):
        livery = edition.livery(letter)
        pen.fill(livery.emblem.at(cell.center, 1.6 * unit), livery.line)
    credits = edition.spec.credits
    authors = edition.words.listed(
        Text.of(name.replace(" ", "\xa0"), credits.where("authors")) for name in credits.authors
    )
    byline = edition.words.gettext("Unofficial edition of the game by %(authors)s", authors=authors)
    style = Style(max(6.5 * unit, SMALLEST_TYPE), colors.muted, align=0.5, leading=1.1, floor=SMALLEST_TYPE)
    pen.text(byline, Rect.between(title.x, row.y + 3.4 * unit, title.right, area.bottom), style, down=0.1)
