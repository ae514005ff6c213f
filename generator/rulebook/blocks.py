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
    is_small_print: bool = False  # the leaflet sets it at the foot of its column


@dataclass(frozen=True)
class Note:
    text: Text


@dataclass(frozen=True)
class Items:
    numbered: bool
    texts: tuple[Text, ...]
    start: int = 1


@dataclass(frozen=True)
class Table:
    rows: tuple[tuple[Text, ...], ...]  # the first is the header


@dataclass(frozen=True)
class Figure:
    piece: Piece
    alt: Text
    caption: Text | None = None  # set beside the picture
    is_table_row: bool = False  # no gap parts it from a row above

    @property
    def is_table_head(self) -> bool:
        """The one row that describes no cards."""
        return self.is_table_row and not str(self.alt)


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Note | Items | Table | Figure | PageBreak


def with_references(block: Block, refer: Callable[[Text], Text]) -> Block:
    """The block with each reference to a chapter spelled out, as its medium needs it."""

    def spelled(text: Text) -> Text:
        if not any(span.chapter for span in text.spans):
            return text
        return Text.join("", (refer(Text((span,))) if span.chapter else Text((span,)) for span in text.spans))

    match block:
        case Paragraph(text) | Note(text):
            return replace(block, text=spelled(text))
        case Items(texts=texts):
            return replace(block, texts=tuple(map(spelled, texts)))
    return block


def places_of(blocks: list[Block], heading: Text) -> list[int]:
    return [at for at, block in enumerate(blocks) if isinstance(block, Heading) and str(block.text) == str(heading)]
