"""Pages two to a side, for folding and stapling."""

from collections.abc import Mapping, Sequence
from functools import partial

from generator.layout.booklet import impose
from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece


def booklet_sheets(pages: Sequence[Piece], bookmarks: Mapping[str, Sequence[object]], paper: Size) -> list[Page]:
    sheet, half = paper.turned, pages[0].size.rect

    def draw(pair: tuple[Piece | None, ...], pen: Pen) -> None:
        for piece, left in zip(pair, (sheet.width / 2 - half.width, sheet.width / 2), strict=True):
            if piece:
                pen.place(piece, half.moved(left, 0))

    pairs = [tuple(None if index is None else pages[index] for index in pair) for pair in impose(len(pages))]
    return [
        Page(sheet, partial(draw, pair), [mark for piece in pair if piece for mark in bookmarks[piece.name]])
        for pair in pairs
    ]
