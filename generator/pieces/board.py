"""The board: as a poster with room for the cards, and on one sheet for the ships only."""

from collections.abc import Sequence
from functools import partial
from math import hypot

from generator.layout.board import Place, plan_board
from generator.layout.emblems import SHIP
from generator.layout.geometry import Point, Rect, Size
from generator.layout.shapes import chamfered, circle, rounded, ticks, together
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.back import draw_compass
from generator.pieces.constellation import constellation, draw_constellation
from generator.pieces.edition import Edition, Livery
from generator.pieces.faces import SMALLEST_TYPE
from generator.pieces.marker import MARKER
from generator.pieces.reference import draw_scoring
from generator.pieces.scenery import draw_sky

_SKY_DPI = 150  # a nebula has no finer detail
_FAN_STEP = 12.0
_SECTOR = Size(150, 150)  # sectors and middle are drawn at these sizes or larger, then scaled to their place
_MIDDLE = Size(320, 150)
_SMALL_SECTOR = Size(63, 52)
_SMALL_MIDDLE = Size(120, 60)
_DOCK = MARKER.width + 1


def poster(edition: Edition) -> Piece:
    size = Size(edition.spec.board.width, edition.spec.board.height)
    return Piece("poster", size, partial(_draw_poster, edition=edition, area=size.rect))


def small_board(edition: Edition, size: Size) -> Piece:
    return Piece("small-board", size, partial(_draw_small_board, edition=edition, area=size.rect))


def has_room_for_cards(edition: Edition) -> bool:
    """Whether each sector holds all its planets, fanned, at true size."""
    for place in _poster_places(edition, poster(edition).size.rect)[0]:
        cards, scale = _scaled_card_area(place)
        room = cards.size.scaled(scale)
        fan = edition.card_size.width + _FAN_STEP * (len(edition.spec.planets_of(place.letter)) - 1)
        if fan > room.width or edition.card_size.height > room.height:
            return False
    return True


def _poster_places(edition: Edition, area: Rect) -> tuple[list[Place], Rect]:
    return plan_board(area.inset(min(area.size) / 42), edition.spec.board.rows, min(area.size) / 80)


def _draw_poster(pen: Pen, edition: Edition, area: Rect) -> None:
    places, middle = _poster_places(edition, area)
    # Between the two tables, where pile and titles are.
    lettered = [Rect.around(middle.center, middle.width / 4, middle.height)]
    for place in places:
        cards, scale = _scaled_card_area(place)
        lettered += [place.on_board(world.label, scale) for world in constellation(edition, place.letter, cards)]
    _draw_space(pen, edition, area, places, lettered)
    for letter, rect, turn in places:
        with pen.turned(rect, turn, _scale(rect.size, _SECTOR)) as sector:
            _draw_sector(pen, edition, letter, sector)
    with pen.turned(middle, 0, _scale(middle.size, _MIDDLE)) as rect:
        _draw_middle(pen, edition, rect)


def _draw_space(pen: Pen, edition: Edition, area: Rect, places: Sequence[Place], starless: Sequence[Rect] = ()) -> None:
    glows = [(rect.center, rect.width * 0.42, edition.livery(letter).color) for letter, rect, _ in places]
    glows += [(area.center, area.width * 0.16, color) for color in edition.theme.sky[:1]]
    draw_sky(pen, edition, area, glows, fade=0.05, dpi=_SKY_DPI, starless=starless)
    step, reach = area.height / 8, hypot(*area.size) / 2
    rings = together(circle(area.center, step * ring) for ring in range(1, int(reach / step) + 1))
    pen.stroke(rings + ticks(area.center, step, reach, range(0, 360, 15)), edition.colors.muted.faded(0.2), 0.2)


def _draw_sector(pen: Pen, edition: Edition, letter: str, area: Rect) -> None:
    livery, cards = edition.livery(letter), _card_area(area)
    _draw_border(pen, edition, livery, area, 9)
    column = Rect(area.x + 6, area.y + 6, 29, area.height - 12)
    for turn in (0, 180):  # the letter faces the near side of the table, and the far one
        with pen.turned(column, turn) as upright:
            _draw_sign(pen, edition, letter, Rect(0, upright.bottom - 40, upright.width, 40))
    pen.fill(livery.emblem.at(column.center, 11), livery.line)
    draw_constellation(pen, edition, letter, cards)
    count = min(_useful_ships(edition, letter), int(cards.width // _DOCK))
    _draw_docks(
        pen, livery, [cell.center for cell in Rect(cards.x, area.bottom - 6 - _DOCK, cards.width, _DOCK).columns(count)]
    )


def _useful_ships(edition: Edition, letter: str) -> int:
    return min(len(edition.spec.planets_of(letter)), edition.spec.turn.ships)


def _card_area(sector: Rect) -> Rect:
    return Rect.between(sector.x + 41, sector.y + 6, sector.right - 6, sector.bottom - 10 - _DOCK)


def _scaled_card_area(place: Place) -> tuple[Rect, float]:
    """As it is drawn, and the millimeters to a unit of that drawing."""
    scale = _scale(place.rect.size, _SECTOR)
    return _card_area(place.rect.size.turned_by(place.turn).scaled(1 / scale).rect), scale


def _draw_border(pen: Pen, edition: Edition, livery: Livery, area: Rect, cut: float) -> None:
    pen.fill(chamfered(area, cut), livery.color.faded(edition.theme.wash))
    pen.stroke(chamfered(area, cut), livery.line, cut / 16)


def _draw_sign(pen: Pen, edition: Edition, letter: str, rect: Rect) -> None:
    """The sector's letter above its range of cards."""
    livery, planets, unit = edition.livery(letter), edition.spec.planets_of(letter), rect.height / 40
    pen.fill(chamfered(rect, 4 * unit), livery.fill)
    pen.stroke(chamfered(rect, 4 * unit), livery.line, 0.5 * unit)
    style = partial(Style, color=livery.on_fill, face="display", align=0.5, leading=1, floor=SMALLEST_TYPE)
    pen.text(letter, Rect(rect.x, rect.y + unit, rect.width, 29 * unit), style(80 * unit))
    span = "\xa0–\xa0".join(dict.fromkeys((planets[0].id, planets[-1].id)))
    pen.text(span, Rect(rect.x + unit, rect.y + 29 * unit, rect.width - 2 * unit, 8 * unit), style(17 * unit))


def _draw_docks(pen: Pen, livery: Livery, centers: Sequence[Point]) -> None:
    pen.stroke(together(circle(center, _DOCK / 2) for center in centers), livery.line, 0.35)
    pen.stroke(together(SHIP.at(center, 4.5) for center in centers), livery.line.faded(0.7), 0.3)


def _draw_middle(pen: Pen, edition: Edition, area: Rect) -> None:
    colors, pile = edition.colors, Rect.around(area.center, 67, 92)
    pen.fill(rounded(pile, 4), colors.panel.faded(0.85))
    pen.stroke(rounded(pile, 4), colors.accent, 0.6)
    draw_compass(pen, edition, pile.center, 21)
    for turn in (0, 180):
        with pen.turned(area, turn):
            pen.text(
                edition.words.gettext("Pile"),
                pile.inset(4, 5).rows(8)[-1],
                Style(15, colors.muted, "display", 0.5, floor=9),
            )
            title = Rect.between(pile.x - 3, pile.bottom + 3, pile.right + 3, area.bottom)
            pen.text(edition.title, title, Style(30, colors.text, "display", 0.5, 1.05, floor=9))
            table = Rect.between(pile.right + 12, area.y, area.right, area.bottom)
            _draw_table(pen, edition, table, 14)


def _draw_table(pen: Pen, edition: Edition, panel: Rect, size: float) -> None:
    pen.fill(chamfered(panel, size * 0.6), edition.colors.panel.faded(0.9))
    pen.stroke(chamfered(panel, size * 0.6), edition.colors.muted.faded(0.6), size / 40)
    draw_scoring(pen, edition, panel.inset(size * 0.6, size * 0.4), size)


def _draw_small_board(pen: Pen, edition: Edition, area: Rect) -> None:
    places, middle = plan_board(area.inset(3), edition.spec.board.rows, 2.5)
    _draw_space(pen, edition, area, places)
    for letter, rect, _ in places:
        livery = edition.livery(letter)
        with pen.turned(rect, 0, min(1, _scale(rect.size, _SMALL_SECTOR))) as sector:
            _draw_border(pen, edition, livery, sector, 4)
            sign = Rect(2.5, 2.5, 15, 20)
            _draw_sign(pen, edition, letter, sign)
            pen.fill(livery.emblem.at((sign.center[0], sign.bottom + 9), 5), livery.line)
            docks = Rect.around(((sign.right + sector.right) / 2, sector.height / 2), 2 * _DOCK + 3)
            cells = [cell.center for row in docks.rows(2) for cell in row.columns(2)]
            _draw_docks(pen, livery, cells[: _useful_ships(edition, letter)])
    with pen.turned(middle, 0, min(1, _scale(middle.size, _SMALL_MIDDLE))) as panel:
        _draw_table(pen, edition, panel, min(10, panel.height / 6.2))


def _scale(size: Size, design: Size) -> float:
    """1 for a place that is about as large as designed, so that docks and pile have their true size."""
    ratio = min(size.width / design.width, size.height / design.height)
    return 1 if 1 <= ratio < 1.3 else ratio
