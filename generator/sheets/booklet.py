"""Pages two to a side, for folding and stapling."""

from collections.abc import Sequence
from functools import partial

from generator.layout.booklet import impose
from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pdf.pen import Pen
from generator.rulebook.blocks import BookPage


def booklet_sheets(book: Sequence[BookPage], paper: Size) -> list[Page]:
    sheet, half = paper.turned, book[0].piece.size.rect

    def draw(pair: list[BookPage | None], pen: Pen) -> None:
        for page, left in zip(pair, (sheet.width / 2 - half.width, sheet.width / 2), strict=True):
            if page:
                pen.place(page.piece, half.moved(left, 0))

    pairs = [[None if index is None else book[index] for index in pair] for pair in impose(len(book))]
    return [
        Page(sheet, partial(draw, pair), [mark for page in pair if page for mark in page.bookmarks]) for pair in pairs
    ]
