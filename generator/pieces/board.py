"""The board: as a poster with room for the cards, and the parts that the small board shares."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from math import ceil
from typing import NamedTuple

from generator.i18n.text import Text
from generator.layout.board import Place, plan_board
from generator.layout.emblems import SHIP
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import chamfered, circle, rounded, together
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.back import draw_compass
from generator.pieces.constellation import constellation, draw_constellation
from generator.pieces.edition import Edition, Livery
from generator.pieces.faces import SMALLEST_TYPE, headline
from generator.pieces.photos import draw_users_picture, users_picture
from generator.pieces.rows import type_sizes
from generator.pieces.scenery import draw_sky
from generator.pieces.scoring import fit_table
from generator.pieces.ships import SHIP_SIZE

_SKY_DPI = 150  # a nebula has no finer detail
_FAN_STEP = 12.0
_SECTOR = Size(150, 150)  # sectors and middle are drawn at these sizes or larger, then scaled to their place
_MIDDLE = Size(320, 150)
_SMALLEST_FOLDED = 7.5  # points, for the table on a folded board
_DOCK = SHIP_SIZE.width + 1


def poster(edition: Edition, size: Size | None = None) -> Piece:
    """Gives the large board, by default in the size that the spec names."""
    size = size or Size(edition.spec.board.width, edition.spec.board.height)
    return edition.piece("poster", size, partial(_draw_poster, edition=edition, area=size.rect))


class PosterPanels(NamedTuple):
    pile: Rect
    to_keep_whole: list[Rect]  # the pile, the tables and the sectors, which no seam should cut in two


def poster_panels(edition: Edition) -> PosterPanels:
    places, middle = _poster_places(edition, poster(edition).size.rect)
    scale = _scale(middle.size, _MIDDLE)
    pile, table = _middle_panels(middle.size.scaled(1 / scale).rect)
    upright = Place(letter="", rect=middle, turn=0)  # the middle is scaled to its place like a sector
    pile_on_board = upright.on_board(pile, scale)
    tables = [upright.on_board(panel, scale) for panel in (table, table._replace(x=0))]
    return PosterPanels(pile_on_board, [pile_on_board, *tables, *(place.rect for place in places)])


def has_room_for_cards(edition: Edition) -> bool:
    """Says whether each sector of the poster holds all its planets, fanned, at true size."""
    places, _ = _poster_places(edition, poster(edition).size.rect)
    for place in places:
        cards, scale = _scaled_card_area(place)
        room = cards.size.scaled(scale)
        fan = edition.card_size.width + _FAN_STEP * (len(edition.spec.planets_of(place.letter)) - 1)
        if fan > room.width or edition.card_size.height > room.height:
            return False
    return True


def _poster_places(edition: Edition, area: Rect) -> tuple[list[Place], Rect]:
    """Gives the places of the poster's sectors, and its free middle."""
    return plan_board(area.inset(min(area.size) / 42), edition.spec.board.rows, min(area.size) / 80)


def _draw_poster(pen: Pen, edition: Edition, area: Rect) -> None:
    places, middle = _poster_places(edition, area)
    # The pile and the titles lie in this strip between the two tables.
    lettered = [Rect.around(middle.center, middle.width / 4, middle.height)]
    for place in places:
        cards, scale = _scaled_card_area(place)
        lettered += [place.on_board(world.label, scale) for world in constellation(edition, place.letter, cards)]
    draw_space(pen, edition, area, places, lettered)
    for letter, rect, turn in places:
        with pen.turned(rect, turn, _scale(rect.size, _SECTOR)) as sector:
            _draw_sector(pen, edition, letter, sector)
    with pen.turned(middle, 0, _scale(middle.size, _MIDDLE)) as rect:
        _draw_middle(pen, edition, rect)


def draw_space(pen: Pen, edition: Edition, area: Rect, places: Sequence[Place], starless: Sequence[Rect] = ()) -> None:
    """Draws a board's ground: the user's picture, or else a sky with a glow behind each sector."""
    if draw_users_picture(pen, edition, "board", area, _SKY_DPI):
        for place in places:  # the sectors must be legible on any picture
            pen.fill(chamfered(place.rect, min(place.rect.size) / 16), edition.colors.ground.faded(0.6))
        return
    glows = [(rect.center, rect.width * 0.42, edition.livery(letter).color) for letter, rect, _ in places]
    glows += [(area.center, area.width * 0.16, color) for color in edition.theme.sky[:1]]
    draw_sky(pen, edition, area, glows, fade=0.05, dpi=_SKY_DPI, starless=starless)


def _draw_sector(pen: Pen, edition: Edition, letter: str, area: Rect) -> None:
    livery = edition.livery(letter)
    cards = _card_area(area)
    draw_border(pen, edition, livery, area, 9)
    column = Rect(area.x + 6, area.y + 6, 29, area.height - 12)
    with pen.both_ways(column) as upright:
        draw_sign(pen, edition, letter, Rect(0, upright.bottom - 40, upright.width, 40))
    pen.fill(livery.emblem.at(column.center, 11), livery.line)
    draw_constellation(pen, edition, letter, cards)
    draw_docks(pen, edition, letter, Rect(cards.x, area.bottom - 6 - _DOCK, cards.width, _DOCK))


def _card_area(sector: Rect) -> Rect:
    """Gives the part of an upright sector where the cards lie."""
    return Rect.between(sector.x + 41, sector.y + 6, sector.right - 6, sector.bottom - 10 - _DOCK)


def _scaled_card_area(place: Place) -> tuple[Rect, float]:
    """Gives a sector's card area in the units that it is drawn in, and the millimeters to such a unit."""
    scale = _scale(place.rect.size, _SECTOR)
    sector = place.rect.size.turned_by(place.turn).scaled(1 / scale).rect
    return _card_area(sector), scale


def draw_border(pen: Pen, edition: Edition, livery: Livery, area: Rect, cut: float) -> None:
    """Draws a sector's tint and outline. `cut` is the size of its chamfered corners."""
    pen.fill(chamfered(area, cut), livery.color.faded(edition.theme.wash))
    pen.stroke(chamfered(area, cut), livery.line, cut / 16)


def draw_sign(pen: Pen, edition: Edition, letter: str, rect: Rect) -> None:
    """Draws the sector's letter above its range of cards."""
    livery = edition.livery(letter)
    planets = edition.spec.planets_of(letter)
    unit = rect.height / 40
    pen.fill(chamfered(rect, 4 * unit), livery.fill)
    pen.stroke(chamfered(rect, 4 * unit), livery.line, 0.5 * unit)
    style = partial(headline, color=livery.on_fill)
    pen.text(letter, Rect(rect.x, rect.y + unit, rect.width, 29 * unit), style(80 * unit))
    first, last = planets[0].id, planets[-1].id
    span = first if first == last else f"{first}\xa0–\xa0{last}"
    pen.text(span, Rect(rect.x + unit, rect.y + 29 * unit, rect.width - 2 * unit, 8 * unit), style(17 * unit))


def draw_docks(pen: Pen, edition: Edition, letter: str, area: Rect) -> None:
    """Draws a circle for each of the sector's planets, as large as a ship where there is room."""
    livery = edition.livery(letter)
    count = len(edition.spec.planets_of(letter))

    def pitch(rows: int) -> float:
        """Gives the distance from one dock to the next if they lie in so many rows."""
        return min(area.width / ceil(count / rows), area.height / rows + 1, _DOCK + 1.5)

    rows = max(range(1, count + 1), key=pitch)
    columns = ceil(count / rows)
    block = area if rows == 1 else Rect.around(area.center, columns * pitch(rows), rows * pitch(rows))
    cells = [cell for row in block.rows(rows) for cell in row.columns(columns)]
    centers = [cell.center for cell in cells[:count]]
    radius = min(pitch(rows) - 1, _DOCK) / 2
    pen.stroke(together(circle(center, radius) for center in centers), livery.line, 0.35)
    pen.fill(together(SHIP.at(center, radius * 0.56, 45) for center in centers), livery.line.faded(0.3))


def _middle_panels(area: Rect) -> tuple[Rect, Rect]:
    """Gives the places of the pile and of the table to the right of it."""
    pile = Rect.around(area.center, 67, 92)
    return pile, Rect.between(pile.right + 7, area.y, area.right, area.bottom)


def _draw_middle(pen: Pen, edition: Edition, area: Rect) -> None:
    colors = edition.colors
    pile, table = _middle_panels(area)
    if users_picture(edition, "board"):
        pen.fill(rounded(Rect.around(area.center, pile.width + 12, area.height), 4), colors.ground.faded(0.6))
    pen.fill(rounded(pile, 4), colors.panel.faded(0.85))
    pen.stroke(rounded(pile, 4), colors.accent, 0.6)
    draw_compass(pen, edition, pile.center, 21)
    with pen.both_ways(area):
        label = pile.inset(4, 5).rows(8)[-1]
        pen.text(edition.words.gettext("Pile"), label, Style(15, colors.muted, font="display", align=0.5, floor=9))
        title = Rect.between(pile.x - 3, pile.bottom + 3, pile.right + 3, area.bottom)
        pen.text(edition.title, title, headline(30, colors.text, leading=1.05, floor=9))
        draw_table(pen, edition, table, 10.5, "poster")


def draw_table(pen: Pen, edition: Edition, panel: Rect, size: float, board: str, *, is_folded: bool = False) -> None:
    """Draws the scoring table: with its cards in as few columns as they need, or else in words alone.

    If neither fits, it draws the compass. `size` is the largest type size, and `board` names the board in the warning.
    """
    pen.fill(chamfered(panel, size * 0.6), edition.colors.panel.faded(0.9))
    pen.stroke(chamfered(panel, size * 0.6), edition.colors.muted.faded(0.6), size / 40)
    area = panel.inset(size * 0.42, size * 0.2)
    melds = edition.spec.example_melds
    smallest = _SMALLEST_FOLDED if is_folded else SMALLEST_TYPE
    title_size = max(size, panel.height / 9)
    for has_cards, count in product((True, False), (1, 2, 3)):
        frames = area.columns(count, size * 0.6)
        columns = fit_table(edition, frames[0].size, count, type_sizes(size, smallest), title_size, has_cards=has_cards)
        if columns:
            for draw, frame in zip(columns, frames, strict=False):
                draw(pen, frame)
            return
    draw_compass(pen, edition, panel.center, min(panel.size) * 0.33)
    variant_mark = edition.with_variant(Text(), "")
    pen.text(variant_mark, area, Style(size, edition.colors.accent, floor=smallest), down=0)
    if not is_folded:  # a leaflet has the table on its other side
        message = f"the {board} cannot hold the {len(melds)} rows of the scoring table, and is printed without it"
        edition.report.warn(message, "Use fewer orders or patterns, or a larger board.", edition.spec.where("melds"))


def _scale(size: Size, design: Size) -> float:
    """Gives the scale at which a design fills a place of this size.

    It is 1 for a place that is about as large as designed, so that docks and pile have their true size.
    """
    ratio = min(size.width / design.width, size.height / design.height)
    return 1 if 1 <= ratio < 1.3 else ratio
