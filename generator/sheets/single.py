"""One piece in the middle of one sheet."""

from collections.abc import Sequence
from itertools import product

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect, Size
from generator.layout.grid import LABEL_STRIP
from generator.layout.shapes import box
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.sheets.marks import draw_label, draw_ruler
from generator.sheets.printer import Printer


def room_on(page: Size, margin: float) -> Rect:
    """Gives the area that the margin, the label above and the ruler below leave free."""
    return page.rect.inset(margin, margin + LABEL_STRIP + 1)


def within_margin(piece: Piece, margin: float, title: Text) -> Page:
    """Gives the page for a piece as large as the sheet, cut off at the margin, with no label or ruler."""
    printable = box(piece.size.rect.inset(margin))
    return Page(piece.size, lambda pen: pen.place(piece, piece.size.rect, window=printable), [title])


def choose_page(printer: Printer, piece: Size, bleed: float) -> tuple[Size, int] | None:
    """Gives the page for a piece and the turn of its label and ruler, or None if the piece does not fit.

    Label and ruler go above and below if there is room, or else at the sides.
    """
    paper = printer.paper.size
    pages = (paper.turned, paper) if piece.is_landscape else (paper, paper.turned)
    for turn, page in product((0, 270), pages):
        room = _room_with_turn(page, printer.margin, turn)
        if room.rect.contains(piece.rect.inset(-bleed).size.rect):
            return page, turn
    return None


def _room_with_turn(page: Size, margin: float, turn: int) -> Size:
    """Gives the size that is left free on the page when label and ruler are turned by `turn` degrees."""
    return room_on(page.turned_by(turn), margin).size.turned_by(turn)


def single_sheet(layers: Sequence[Piece], bleed: float, printer: Printer, words: Words, *label: Text) -> Page:
    """Gives a page with a piece in its middle. The first layer is the piece, and any others are guides on top of it."""
    size = layers[0].size
    page, turn = printer.fit(lambda other: choose_page(other, size, bleed), f"{layers[0].in_words} of {size}")

    def draw(pen: Pen) -> None:
        place = Rect.around(page.rect.center, *size)
        pen.place(layers[0], place, window=box(place.inset(-bleed)))
        for guides in layers[1:]:
            room = Rect.around(page.rect.center, *_room_with_turn(page, printer.margin, turn))
            pen.place(guides, place, window=box(room))
        with pen.turned(page.rect.inset(printer.margin), turn) as area:
            strip = area._replace(height=LABEL_STRIP)
            draw_label(pen, words, strip, printer.paper, *label)
            draw_ruler(pen, words, strip.moved(0, area.height - LABEL_STRIP), printer.paper)

    return Page(page, draw, bookmarks=label[:1])
