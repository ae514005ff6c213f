"""What a rulebook is made of."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from generator.i18n.text import Text
from generator.pdf.pen import Piece


@dataclass(frozen=True)
class Heading:
    level: int
    text: Text


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class Note:
    text: Text


@dataclass(frozen=True)
class Items:
    numbered: bool
    texts: tuple[Text, ...]


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Text, ...], ...]  # the first is the header


@dataclass(frozen=True)
class Figure:
    piece: Piece
    alt: Text
    caption: Text | None = None  # set beside the picture


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Note | Items | Table | Figure | PageBreak


def with_references(block: Block, refer: Callable[[Text], Text]) -> Block:
    """The block with each reference to a chapter spelled out, as its medium needs it."""

    def spelled(text: Text) -> Text:
        if not any(span.chapter for span in text.spans):
            return text
        parts = (Text((span,)) for span in text.spans)
        return Text.join("", (refer(part) if part.spans[0].chapter else part for part in parts))

    match block:
        case Paragraph(text) | Note(text):
            return replace(block, text=spelled(text))
        case Items(texts=texts):
            return replace(block, texts=tuple(map(spelled, texts)))
    return block
