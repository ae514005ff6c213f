"""The board on one sheet, for the ships only."""

from collections.abc import Sequence
from functools import partial

from generator.layout.board import plan_board
from generator.layout.folding import between_folds
from generator.layout.geometry import Rect, Size
from generator.pdf.pen import Pen, Piece
from generator.pieces.board import draw_border, draw_docks, draw_sign, draw_space, draw_table
from generator.pieces.edition import Edition

_SIGN = Size(15, 20)
_PADDING = 2.5
_SMALLEST_SECTOR = Size(26, 38)  # a smaller one is drawn like this, reduced


def small_board(edition: Edition, size: Size, panels: Sequence[Rect] = ()) -> Piece:
    """If it is to be folded, `panels` are what lies between the folds: the sectors' signs keep within them."""
    draw = partial(_draw, edition=edition, area=size.rect, panels=panels)
    return Piece("small_board", size, draw, edition.pen)


def _draw(pen: Pen, edition: Edition, area: Rect, panels: Sequence[Rect]) -> None:
    places, middle = plan_board(area.inset(3), edition.spec.board.rows, 2.5)
    draw_space(pen, edition, area, places)
    for letter, rect, _ in places:
        scale = min(1, rect.width / _SMALLEST_SECTOR.width, rect.height / _SMALLEST_SECTOR.height)
        frames = between_folds(rect.inset(_PADDING), panels, 0.3) if scale == 1 else []
        frame = next((f for f in frames if f.width >= _SIGN.width and f.height >= _SIGN.height), None)
        with pen.turned(rect, 0, scale) as sector:
            corner = (frame.x - rect.x, frame.y - rect.y) if frame else (_PADDING, _PADDING)
            _draw_sector(pen, edition, letter, sector, Rect(*corner, *_SIGN))
    draw_table(pen, edition, middle, 8, "small board", is_folded=bool(panels))


def _draw_sector(pen: Pen, edition: Edition, letter: str, sector: Rect, sign: Rect) -> None:
    livery, inner = edition.livery(letter), sector.inset(_PADDING)
    draw_border(pen, edition, livery, sector, 4)
    draw_sign(pen, edition, letter, sign)
    beside = Rect.between(sign.right + 1, inner.y, inner.right, inner.bottom)
    above = sign.y - inner.y > inner.bottom - sign.bottom
    rest = (
        inner._replace(height=sign.y - inner.y)
        if above
        else Rect.between(inner.x, sign.bottom, inner.right, inner.bottom)
    )
    if beside.width > 0.45 * inner.width:
        pen.fill(
            livery.emblem.at((sign.center[0], sign.y - 9 if above else sign.bottom + 9), min(5, rest.height / 3)),
            livery.line,
        )
        draw_docks(pen, edition, letter, beside)
    else:
        pen.fill(livery.emblem.at((beside.center[0], sign.center[1]), min(5, beside.width / 2.4)), livery.line)
        draw_docks(pen, edition, letter, rest.inset(0, 1))
