"""One piece in the middle of one sheet."""

from collections.abc import Sequence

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


def within_margin(piece: Piece, margin: float, title: Text) -> Page:
    """A piece as large as the sheet, with no label or ruler."""
    printable = box(piece.size.rect.inset(margin))
    return Page(piece.size, lambda pen: pen.place(piece, piece.size.rect, window=printable), [title])


def choose_page(printer: Printer, piece: Size, bleed: float) -> Size:
    paper = printer.paper.size
    for page in (paper.turned, paper) if piece.is_landscape else (paper, paper.turned):
        if room_on(page, printer.margin).contains(Rect.around(page.rect.center, *piece).inset(-bleed)):
            return page
    raise DoesNotFitError


def single_sheet(layers: Sequence[Piece], bleed: float, printer: Printer, words: Words, *label: Text) -> Page:
    """The first of the layers is the piece, and any others are guides on top of it."""
    size = layers[0].size
    last_resort = "a larger --paper, or a smaller --card-size or --stack-height"
    page = printer.fit(lambda p: choose_page(p, size, bleed), f"the {layers[0].name} of {size}", last_resort)

    def draw(pen: Pen) -> None:
        place, area = Rect.around(page.rect.center, *size), page.rect.inset(printer.margin)
        for layer in layers:
            pen.place(layer, place, window=box(place.inset(-bleed)))
        strip = area._replace(height=LABEL_STRIP)
        draw_label(pen, words, strip, printer.paper, *label)
        draw_ruler(pen, words, strip.moved(0, area.height - LABEL_STRIP))

    return Page(page, draw, label[:1])
