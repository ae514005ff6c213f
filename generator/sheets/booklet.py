"""Pages two to a side, for folding and stapling."""

from collections.abc import Sequence
from functools import partial

from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pdf.pen import Pen


def impose(count: int) -> list[tuple[int | None, int | None]]:
    """The left and right page of each printed side. Blanks (None) go before the last page, which stays the back."""
    pages: list[int | None] = [*range(count - 1), *[None] * (-count % 4), count - 1]
    pairs = ((pages[-1 - side], pages[side]) for side in range(len(pages) // 2))
    return [(early, late) if side % 2 else (late, early) for side, (late, early) in enumerate(pairs)]


def booklet_sheets(book: Sequence[Page], paper: Size) -> list[Page]:
    sheet, width = paper.turned, book[0].size.width

    def draw(pair: list[Page | None], pen: Pen) -> None:
        for page, left in zip(pair, (sheet.width / 2 - width, sheet.width / 2), strict=True):
            if page:
                with pen.moved((left, 0)):
                    page.draw(pen)

    pairs = [[None if index is None else book[index] for index in pair] for pair in impose(len(book))]
    return [
        Page(sheet, partial(draw, pair), [mark for page in pair if page for mark in page.bookmarks]) for pair in pairs
    ]
