"""Pages two to a side, for folding and stapling."""

from collections.abc import Sequence
from functools import partial

from generator.layout.geometry import Size
from generator.pdf.document import Page
from generator.pdf.pen import Pen


def impose(count: int) -> list[tuple[int | None, int | None]]:
    """Gives the indexes of the left and the right page on each printed side, for a book of `count` pages.

    None stands for a blank page. Blanks go before the last page, which stays the back cover.
    """
    blanks = [None] * (-count % 4)  # a folded sheet holds four pages
    pages: list[int | None] = [*range(count - 1), *blanks, count - 1]
    sides = []
    for side in range(len(pages) // 2):
        early, late = pages[side], pages[-1 - side]
        is_outside = side % 2 == 0
        sides.append((late, early) if is_outside else (early, late))
    return sides


def booklet_sheets(book: Sequence[Page], paper: Size) -> list[Page]:
    """Gives the printed sides of the booklet, each with two pages of the book that meet at the fold."""
    sheet = paper.turned
    width = book[0].size.width

    def draw(pair: list[Page | None], pen: Pen) -> None:
        for page, left in zip(pair, (sheet.width / 2 - width, sheet.width / 2), strict=True):
            if page:
                with pen.moved((left, 0)):
                    page.draw(pen)

    sides = []
    for indexes in impose(len(book)):
        pair = [None if index is None else book[index] for index in indexes]
        bookmarks = [mark for page in pair if page for mark in page.bookmarks]
        sides.append(Page(sheet, partial(draw, pair), bookmarks))
    return sides
