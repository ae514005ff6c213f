"""One piece in the middle of one sheet."""

from generator.diagnostics import InputError
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Rect, Size
from generator.layout.grid import LABEL_STRIP
from generator.layout.paper import PAPERS
from generator.layout.shapes import box
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.sheets.cards import Printer
from generator.sheets.marks import draw_label, draw_ruler


def room_on(page: Size, margin: float) -> Rect:
    """What the margin, the label above and the ruler below leave free."""
    return page.rect.inset(margin, margin + LABEL_STRIP + 1)


def single_sheet(piece: Piece, bleed: float, printer: Printer, words: Words, title: Text, *notes: Text) -> Page:
    def pages(paper: Size, margin: float = printer.margin) -> list[Size]:
        options = (paper.turned, paper) if piece.size.is_landscape else (paper, paper.turned)
        return [
            p for p in options if room_on(p, margin).contains(Rect.around(p.rect.center, *piece.size).inset(-bleed))
        ]

    if not (fitting := pages(printer.paper.size)):
        remedies = [f"--paper {name}" for name, paper in PAPERS.items() if pages(paper.size)][:1]
        remedies += [f"--margin {m}" for m in range(int(printer.margin), -1, -1) if pages(printer.paper.size, m)][:1]
        remedy = " or ".join(remedies) or "a smaller --card-size or stack_height"
        hint = f"Nothing is ever scaled. It fits with {remedy}."
        raise InputError.of(f"the {piece.name} needs {piece.size}, which does not fit on {printer.paper.name}", hint)
    page = fitting[0]

    def draw(pen: Pen) -> None:
        place, area = Rect.around(page.rect.center, *piece.size), page.rect.inset(printer.margin)
        pen.place(piece, place, window=box(place.inset(-bleed)))
        strip = area._replace(height=LABEL_STRIP)
        draw_label(pen, words, strip, printer.paper, title, *notes)
        draw_ruler(pen, words, strip.moved(0, area.height - LABEL_STRIP))

    return Page(page, draw, [title])
