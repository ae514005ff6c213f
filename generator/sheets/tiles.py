"""A poster at true size on several sheets, each with its marks and a map of where it belongs."""

from collections.abc import Iterator, Sequence
from functools import partial

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect
from generator.layout.grid import LABEL_STRIP, PAPER_EDGE
from generator.layout.shapes import Shape, box, polygon, segments
from generator.layout.tiles import MARK_ROOM, Tiling, plan_tiles
from generator.pdf.color import BLACK, WHITE
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.sheets.marks import MARK_WIDTH, draw_label, draw_ruler
from generator.sheets.printer import Printer

_MAP_WIDTH = 24.0
_ARROW = polygon((0.5, 0), (4.5, -2), (4.5, 2))


def tile_sheets(poster: Piece, panels: Sequence[Rect], printer: Printer, words: Words) -> list[Page]:
    """Gives a page for each tile of the poster. `panels` are the parts of the poster that had better stay whole."""

    def plan(printer: Printer) -> Tiling | None:
        margin = max(printer.margin, PAPER_EDGE)
        return plan_tiles(printer.paper.size, margin, poster.size, panels, poster.drawing.lettered)

    tiling = printer.fit(plan, "a tile", "a smaller --margin")
    pages = []
    for number, share in enumerate(tiling.shares, 1):
        name = words.gettext("Tile %(number)s of %(count)s", number=number, count=len(tiling.shares))
        pages.append(Page(tiling.page, partial(_draw_tile, poster, tiling, share, printer, words, name), [name]))
    return pages


def _draw_tile(
    poster: Piece, tiling: Tiling, share: Rect, printer: Printer, words: Words, name: Text, pen: Pen
) -> None:
    """Draws one share of the poster with its trim marks and arrows, and the footer below it."""
    printed = tiling.printed(share)
    on_page = tiling.on_page(share)
    with pen.moved((on_page.x - printed.x, on_page.y - printed.y)):
        pen.place(poster, poster.size.rect, window=box(printed))
        outer = printed.inset(-MARK_ROOM)
        upright = [((x, y), (x, y + MARK_ROOM)) for x in (share.x, share.right) for y in (outer.y, printed.bottom)]
        level = [((x, y), (x + MARK_ROOM, y)) for y in (share.y, share.bottom) for x in (outer.x, printed.right)]
        pen.stroke(segments(upright + level), BLACK, MARK_WIDTH)
        for arrow in _arrows(share, printed):
            pen.fill(arrow, WHITE)
            pen.stroke(arrow, BLACK, MARK_WIDTH)

    footer = tiling.footer
    _draw_map(pen, tiling, share, Rect(footer.right - _MAP_WIDTH, footer.y + 1, _MAP_WIDTH - 0.5, footer.height - 1.5))
    strip = Rect(footer.x, footer.y + 1, footer.width - _MAP_WIDTH - 1, LABEL_STRIP)
    draw_label(
        pen, words, strip, printer.paper, name, words.gettext("trim top and left at the marks, glue up to the arrows")
    )
    draw_ruler(pen, words, strip.moved(0, LABEL_STRIP + 0.5), printer.paper)


def _arrows(share: Rect, printed: Rect) -> Iterator[Shape]:
    """Gives the arrows that point at where the next tiles begin.

    They lie on the overlap to the right and below, which those tiles cover.
    """
    for along in (0.12, 0.5, 0.88):
        if printed.right > share.right + 1:
            yield _ARROW.at(share.at(1, along))
        if printed.bottom > share.bottom + 1:
            yield _ARROW.at(share.at(along, 1), turn=90)


def _draw_map(pen: Pen, tiling: Tiling, current: Rect, area: Rect) -> None:
    """Draws a small map of all tiles, with the current tile in black."""
    width, height = tiling.poster
    for number, share in enumerate(tiling.shares, 1):
        left, top = area.at(share.x / width, share.y / height)
        right, bottom = area.at(share.right / width, share.bottom / height)
        cell = Rect.between(left, top, right, bottom)
        pen.fill(box(cell), BLACK if share == current else WHITE)
        pen.stroke(box(cell), BLACK, MARK_WIDTH)
        if cell.width > 3 and cell.height > 2.3 and number < 100:  # a very large board's map has no room for numbers
            ink = WHITE if share == current else BLACK
            pen.text(str(number), cell, Style(6, ink, font="bold", align=0.5, leading=1))
