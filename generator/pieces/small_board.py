"""The board on one sheet, for the ships only."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from generator.layout.board import plan_board
from generator.layout.geometry import Rect, Size
from generator.pdf.pen import Pen, Piece
from generator.pieces.board import draw_border, draw_docks, draw_sign, draw_space, draw_table
from generator.pieces.edition import Edition

_SIGN = Size(15, 20)
_PADDING = 2.5
_SMALLEST_SECTOR = Size(26, 38)  # a smaller one is drawn like this, reduced


def small_board(edition: Edition, size: Size, panels: Sequence[Rect] = ()) -> Piece:
    """Gives the board for one sheet. `panels` are the parts between its folds, if it has any."""
    draw = partial(_draw, edition=edition, area=size.rect, panels=panels)
    return Piece("small_board", size, draw, edition.pen)


def _draw(pen: Pen, edition: Edition, area: Rect, panels: Sequence[Rect]) -> None:
    places, middle = plan_board(area.inset(3), edition.spec.board.rows, 2.5)
    draw_space(pen, edition, area, places)
    for letter, rect, _ in places:
        scale = min(1, rect.width / _SMALLEST_SECTOR.width, rect.height / _SMALLEST_SECTOR.height)
        with pen.turned(rect, 0, scale) as sector:
            _draw_sector(pen, edition, letter, sector, _sign_place(sector, rect, panels))
    draw_table(pen, edition, middle, 8, "small board", is_folded=bool(panels))


def _sign_place(sector: Rect, on_board: Rect, panels: Sequence[Rect]) -> Rect:
    """Gives the place of a sector's sign: the first corner that no fold crosses, or else the top left one."""
    inner = sector.inset(_PADDING)
    corners = product((inner.x, inner.right - _SIGN.width), (inner.y, inner.bottom - _SIGN.height))
    signs = [Rect(*corner, *_SIGN) for corner in corners]
    for sign in signs:
        if any(panel.contains(sign.moved(on_board.x, on_board.y)) for panel in panels):
            return sign
    return signs[0]


def _draw_sector(pen: Pen, edition: Edition, letter: str, sector: Rect, sign: Rect) -> None:
    """Draws a sector with its docks beside the sign if there is room, or else above or below it."""
    livery = edition.livery(letter)
    inner = sector.inset(_PADDING)
    draw_border(pen, edition, livery, sector, 4)
    draw_sign(pen, edition, letter, sign)
    sign_is_left = sign.x == inner.x
    sign_is_low = sign.y - inner.y > inner.bottom - sign.bottom
    beside = inner._replace(x=sign.right + 1 if sign_is_left else inner.x, width=inner.width - sign.width - 1)
    top, bottom = (inner.y, sign.y) if sign_is_low else (sign.bottom, inner.bottom)
    rest = Rect.between(inner.x, top, inner.right, bottom)
    if beside.width > 0.45 * inner.width:
        emblem_y = sign.y - 9 if sign_is_low else sign.bottom + 9
        pen.fill(livery.emblem.at((sign.center[0], emblem_y), min(5, rest.height / 3)), livery.line)
        draw_docks(pen, edition, letter, beside)
    else:
        pen.fill(livery.emblem.at((beside.center[0], sign.center[1]), min(5, beside.width / 2.4)), livery.line)
        draw_docks(pen, edition, letter, rest.inset(0, 1))
