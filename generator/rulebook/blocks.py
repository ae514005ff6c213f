"""What a rulebook is made of."""

from typing import NamedTuple

from generator.i18n.text import Text
from generator.pdf.pen import Piece


class Heading(NamedTuple):
    level: int
    text: Text


class Paragraph(NamedTuple):
    text: Text


class Note(NamedTuple):
    text: Text


class Items(NamedTuple):
    numbered: bool
    texts: tuple[Text, ...]


class Table(NamedTuple):
    rows: tuple[tuple[Text, ...], ...]  # the first is the header


class Figure(NamedTuple):
    piece: Piece
    alt: Text
    caption: Text | None = None  # set beside the picture


class PageBreak(NamedTuple):
    pass


Block = Heading | Paragraph | Note | Items | Table | Figure | PageBreak


class BookPage(NamedTuple):
    piece: Piece
    bookmarks: list[Text]


def texts_of(block: Block) -> list[Text]:
    """Its running text."""
    match block:
        case Paragraph(text) | Note(text) | Figure(caption=Text() as text):
            return [text]
        case Items(texts=texts):
            return list(texts)
    return []
