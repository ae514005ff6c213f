"""The game's key picture with its title, for the rulebook's cover and the front of the box."""

from dataclasses import replace

from generator.i18n.text import Text
from generator.layout.emblems import SHIP
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import chamfered
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE, headline
from generator.pieces.photos import draw_users_picture, users_picture
from generator.pieces.scenery import draw_sky, subject, title_nebula

_SMALLEST_TITLE = 3.0  # points: a title that fits the box must not fail on the leaflet's small panel
_FLEET = ((0.69, 0.13, 0.12), (0.87, 0.17, 0.18), (0.79, 0.52, 0.38))  # x, y and size, in shares of the scene


def cover(edition: Edition, size: Size, subtitle: Text) -> Piece:
    def draw(pen: Pen) -> None:
        area = size.rect
        if not draw_users_picture(pen, edition, "cover", area):
            draw_sky(pen, edition, area, title_nebula(edition, area), dpi=200, starless=lettered_parts(area))
        draw_key_art(pen, edition, area, subtitle)

    return edition.piece("cover", size, draw)


def lettered_parts(area: Rect) -> list[Rect]:
    """Gives the parts of the key picture that hold its title and its byline."""
    return [Rect.between(*area.at(0.08, 0.06), *area.at(0.92, 0.36)), area.rows(6)[-1]]


def draw_scene(pen: Pen, edition: Edition, square: Rect) -> None:
    """Draws the ashes of the empire, and the ships that set out from them."""
    world = Rect.around(square.at(0.45, 0.5), square.width * 0.98)
    pen.picture(subject(edition, "ruin", 0, world.width, edition.colors.text), world)
    largest = max(size for *_, size in _FLEET)
    ship = subject(edition, "ship", 0, square.width * largest, edition.colors.accent)
    for x, y, size in _FLEET:
        place = Rect.around(square.at(x, y), square.width * size)
        if edition.theme.pictures == "line":  # an engraving hides nothing that lies behind it
            pen.fill(SHIP.at(place.center, place.width * 0.54, 45), edition.colors.ground)
        pen.picture(ship, place)


def draw_title_panel(pen: Pen, edition: Edition, area: Rect, subtitle: Text) -> None:
    """Draws a small cover for the outside of the folded leaflet. A title that needs the room displaces the planet."""
    colors = edition.colors
    inner = area.inset(2.5)
    large = headline(17, colors.text, leading=1.02, floor=11)
    narrow = inner._replace(width=inner.width * 0.54)
    is_wide = inner.width > 1.1 * inner.height
    title_room = Size(narrow.width, narrow.height * 0.56)
    has_planet = is_wide and edition.typesetter.attempt(edition.title, large, *title_room) is not None
    lettered = narrow if has_planet else inner
    with pen.clipped(chamfered(area, 3)):
        if draw_users_picture(pen, edition, "cover", area):
            pen.fill(chamfered(lettered.inset(-1, 0), 2), colors.ground.faded(0.82))
        else:
            draw_sky(pen, edition, area, title_nebula(edition, area), starless=[lettered])
            if has_planet:
                draw_scene(pen, edition, Rect.around(area.at(0.745, 0.5), min(area.width * 0.48, area.height)))
    if colors.ground == edition.theme.pages.ground:
        pen.stroke(chamfered(area.inset(0.15), 3), colors.accent, 0.3)

    def band(top: float, bottom: float) -> Rect:
        return Rect.between(*lettered.at(0, top), *lettered.at(1, bottom))

    pen.text(edition.title, band(0, 0.58), replace(large, floor=_SMALLEST_TITLE), down=1)
    smaller = replace(large, size=10, color=colors.accent, floor=_SMALLEST_TITLE)
    pen.text(edition.with_variant(subtitle, "\n"), band(0.6, 0.82), smaller)
    players = edition.words.ngettext(
        "for %(num)s player", "for 1 to %(num)s players", edition.spec.rules.players_per_deck
    )
    pen.text(players, band(0.82, 1), Style(8, colors.text, align=0.5, leading=1, floor=_SMALLEST_TITLE), down=0)


def draw_key_art(pen: Pen, edition: Edition, area: Rect, subtitle: Text) -> None:
    """Draws scene, title, subtitle and byline on a ground that is already there.

    A user's picture takes the place of the scene.
    """
    colors = edition.colors
    unit = min(area.width / 100, area.height / 138)
    title = Rect.around(area.at(0.5, 0.135), 84 * unit, 26 * unit)
    byline_top = area.at(0, 0.875)[1]
    if users_picture(edition, "cover"):  # the text must be legible on any picture
        foot = Rect.between(title.x, byline_top + 4 * unit, title.right, area.bottom - max(0, 6 * unit - 3))
        for plate in (title._replace(height=35 * unit), foot):
            pen.fill(chamfered(plate.inset(-2 * unit), 3 * unit), colors.ground.faded(0.82))
    else:
        draw_scene(pen, edition, Rect.around(area.at(0.5, 0.595), 90 * unit))

    pen.text(edition.title, title, headline(33 * unit, colors.text, leading=1.02))
    below = Rect(title.x, title.bottom + 0.5 * unit, title.width, 7 * unit)
    pen.text(edition.with_variant(subtitle), below, headline(12.5 * unit, colors.accent, leading=1.1))

    credits = edition.spec.credits
    authors = edition.words.listed(
        Text.of(name.replace(" ", "\xa0"), credits.where("authors")) for name in credits.authors
    )
    if edition.spec.changed.variant:
        byline = edition.words.gettext("Unofficial variant of the game by %(authors)s", authors=authors)
    else:
        byline = edition.words.gettext("Unofficial edition of the game by %(authors)s", authors=authors)
    style = Style(max(6.5 * unit, SMALLEST_TYPE), colors.muted, align=0.5, leading=1.1, floor=SMALLEST_TYPE)
    pen.text(byline, Rect.between(title.x, byline_top + 3.4 * unit, title.right, area.bottom), style, down=0.25)
