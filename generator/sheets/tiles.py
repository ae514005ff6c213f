"""A poster at true size on several sheets, each with its marks and a map of where it belongs."""

from functools import partial

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Point, Rect
from generator.layout.grid import LABEL_STRIP
from generator.layout.shapes import box, circle, cross, line, together
from generator.layout.tiles import MARK_ROOM, Tiling, plan_tiles
from generator.pdf.color import BLACK, GUIDE, WHITE
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.sheets.marks import MARK_WIDTH, draw_label, draw_ruler
from generator.sheets.printer import Printer

_MAP_WIDTH = 24.0


def tile_sheets(poster: Piece, printer: Printer, words: Words) -> list[Page]:
    tiling = printer.fit(lambda p: plan_tiles(p.paper.size, p.margin, poster.size), "a tile", "a smaller --margin")
    pages = []
    for number, share in enumerate(tiling.shares, 1):
        name = words.gettext("Tile %(number)s of %(count)s", number=number, count=len(tiling.shares))
        pages.append(Page(tiling.page, partial(_draw_tile, poster, tiling, share, printer, words, name), [name]))
    return pages


def _draw_tile(
    poster: Piece, tiling: Tiling, share: Rect, printer: Printer, words: Words, name: Text, pen: Pen
) -> None:
    printed, on_page = tiling.printed(share), tiling.on_page(share)
    with pen.moved((on_page.x - printed.x, on_page.y - printed.y)):
        pen.place(poster, poster.size.rect, window=box(printed))
        outer = printed.inset(-MARK_ROOM)
        upright = [((x, y), (x, y + MARK_ROOM)) for x in (share.x, share.right) for y in (outer.y, printed.bottom)]
        level = [((x, y), (x + MARK_ROOM, y)) for y in (share.y, share.bottom) for x in (outer.x, printed.right)]
        pen.stroke(together(line(*mark) for mark in upright + level), BLACK, MARK_WIDTH)
        joins = (circle(spot, 1.5) + cross(spot, 2.5) for spot in _joins(share, poster.size.rect))
        pen.stroke(together(joins), GUIDE, MARK_WIDTH)

    footer = tiling.footer
    _draw_map(pen, tiling, share, Rect(footer.right - _MAP_WIDTH, footer.y + 1, _MAP_WIDTH - 0.5, footer.height - 1.5))
    strip = Rect(footer.x, footer.y + 1, footer.width - _MAP_WIDTH - 1, LABEL_STRIP)
    draw_label(
        pen, words, strip, printer.paper, name, words.gettext("trim top and left at the marks, match the circles")
    )
    draw_ruler(pen, words, strip.moved(0, LABEL_STRIP + 0.5))


def _joins(share: Rect, poster: Rect) -> list[Point]:
    """Two spots on each seam. The neighbor prints the same ones."""
    spots = [share.at(*spot) for edge in (0, 1) for along in (0.1, 0.9) for spot in ((edge, along), (along, edge))]
    return [spot for spot in spots if poster.contains(Rect.around(spot, 1))]


def _draw_map(pen: Pen, tiling: Tiling, own: Rect, area: Rect) -> None:
    cells = [cell for row in area.rows(tiling.rows) for cell in row.columns(tiling.columns)]
    for number, (share, cell) in enumerate(zip(tiling.shares, cells, strict=True), 1):
        pen.fill(box(cell), BLACK if share == own else WHITE)
        pen.stroke(box(cell), BLACK, MARK_WIDTH)
        if min(cell.size) > 3:  # a very large board's map has no room for numbers
            pen.text(str(number), cell, Style(7, WHITE if share == own else BLACK, "bold", align=0.5, leading=1))
