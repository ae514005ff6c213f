"""Notes what a PDF shows, so that a later run can tell what has changed without writing it."""

import re
from collections.abc import Iterator
from functools import cache

from generator.cache import digest
from generator.i18n.text import Text
from generator.kit.records import Contents, Shown
from generator.layout.geometry import Rect
from generator.pdf.document import Document
from generator.pdf.marks import marks_of, placed_on
from generator.pdf.pen import Drawing, Piece, Placement

_TOLERANCE = 0.01  # millimeters
_WORD = re.compile(r"[^\W\d]{2}")


def contents_of(document: Document, file_digest: str = "") -> Contents:
    """Gives the look of each page of the document, and the look, words and first place of each piece.

    A look is a digest that changes whenever the page or the piece looks different.
    """
    parts_of = cache(_parts)  # every tile asks for the parts of the same poster
    pages = []
    pieces: dict[str, Shown] = {}
    for number, (page, drawing) in enumerate(zip(document.pages, document.drawings, strict=True)):
        looks = [repr(page.size), repr(drawing.steps)]
        for (piece, _), frame, area in placed_on(drawing):
            is_whole = page.size.rect.inset(-_TOLERANCE).contains(area)
            if is_whole:
                looks.append(piece.drawing.fingerprint)
            else:  # a tile shows only part of the poster, so a change elsewhere on it must not count
                window = frame.window
                looks += (look for place, look in parts_of(piece) if place.overlaps(window))
            if piece.name not in pieces:
                words = tuple(text.printed for text in texts_on(piece.drawing))
                place = (area.x, area.y, area.width, area.height) if is_whole else None
                pieces[piece.name] = Shown(piece.drawing.fingerprint, words, number, place, frame.turn)
        pages.append(digest("".join(looks).encode()))
    return Contents(file_digest, tuple(pages), pieces)


def texts_on(drawing: Drawing) -> Iterator[Text]:
    """Gives the texts in the order of drawing, with those of the pieces that are placed on it.

    It leaves out bare numbers and ids, and any piece that is scaled down, such as a card in a rulebook's figure.
    """
    items: list[tuple[int, Text | Placement]] = [*drawing.texts]
    items += ((index, step) for index, step in enumerate(drawing.steps) if isinstance(step, Placement))
    for _, item in sorted(items, key=lambda pair: pair[0]):
        if isinstance(item, Placement):
            if item.scale >= 1:
                yield from texts_on(item.piece.drawing)
        elif any(span.origin or _WORD.search(span.text) for span in item.spans):
            yield item


def _parts(piece: Piece) -> list[tuple[Rect, str]]:
    """Gives the area and the look of each thing that the piece draws. The look is a string, only for comparing."""
    parts = []
    for step, frame, area in marks_of(piece.drawing):
        inner = step.piece.drawing.fingerprint if isinstance(step, Placement) else ""
        parts.append((area, repr((step, frame, inner))))
    return parts
