"""One piece in the middle of one sheet."""

from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import DoesNotFitError, Rect, Size
from generator.layout.grid import LABEL_STRIP
from generator.layout.shapes import box
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.sheets.marks import draw_label, draw_ruler
from generator.sheets.printer import Printer


def room_on(page: Size, margin: float) -> Rect:
    """What the margin, the label above and the ruler below leave free."""
    return page.rect.inset(margin, margin + LABEL_STRIP + 1)


def single_sheet(piece: Piece, bleed: float, printer: Printer, words: Words, title: Text, *notes: Text) -> Page:
    def choose_page(printer: Printer) -> Size:
        paper = printer.paper.size
        for page in (paper.turned, paper) if piece.size.is_landscape else (paper, paper.turned):
            if room_on(page, printer.margin).contains(Rect.around(page.rect.center, *piece.size).inset(-bleed)):
                return page
        raise DoesNotFitError

    page = printer.fit(choose_page, f"the {piece.name} of {piece.size}", "a smaller --card-size or stack_height")

    def draw(pen: Pen) -> None:
        place, area = Rect.around(page.rect.center, *piece.size), page.rect.inset(printer.margin)
        pen.place(piece, place, window=box(place.inset(-bleed)))
        strip = area._replace(height=LABEL_STRIP)
        draw_label(pen, words, strip, printer.paper, title, *notes)
        draw_ruler(pen, words, strip.moved(0, area.height - LABEL_STRIP))

    return Page(page, draw, [title])
