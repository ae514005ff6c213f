"""What a rulebook is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from generator.i18n.text import Text
from generator.pdf.pen import Piece


@dataclass(frozen=True)
class Heading:
    level: int
    text: Text

    @property
    def is_owners(self) -> bool:
        return any(span.is_owners_title for span in self.text.spans)


@dataclass(frozen=True)
class Paragraph:
    text: Text
    is_small_print: bool = False  # the leaflet sets it at the foot of its column
    is_inner: bool = False  # it goes on with the item above it


@dataclass(frozen=True)
class Note:
    text: Text


@dataclass(frozen=True)
class Items:
    numbered: bool
    texts: tuple[Text, ...]
    start: int = 1
    is_inner: bool = False  # it belongs to the item above it


@dataclass(frozen=True)
class Passage(Text):
    """A paragraph of the owner's, with the lists and paragraphs that follow. A template prints it as one text."""

    following: tuple[Paragraph | Items, ...] = ()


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


def listed(items: Iterable[tuple[Text, Sequence[Paragraph | Items]]], *, numbered: bool, start: int = 1) -> list[Block]:
    """Makes a list of texts. Where blocks follow one of them, the list pauses, and they stand indented below it."""
    blocks: list[Block] = []
    texts: list[Text] = []
    for number, (text, following) in enumerate(items, start):
        has_text = bool(text.spans) or not following
        if has_text:
            texts.append(text)
        if following:
            blocks += [
                Items(numbered, tuple(texts), start),
                *(replace(block, is_inner=has_text) for block in following),
            ]
            texts, start = [], number + 1
    blocks.append(Items(numbered, tuple(texts), start))
    return [block for block in blocks if not isinstance(block, Items) or block.texts]


def places_of(blocks: list[Block], heading: Text) -> list[int]:
    """Gives the indexes of our headings that read so."""
    headings = ((at, block) for at, block in enumerate(blocks) if isinstance(block, Heading) and not block.is_owners)
    return [at for at, block in headings if str(block.text) == str(heading)]


def chapters_by_claim(blocks: Sequence[Block]) -> list[int]:
    """Gives the indexes of the chapters. Of two with one title, a reference leads to the one that is first here."""
    chapters = {at: block for at, block in enumerate(blocks) if isinstance(block, Heading) and block.level == 1}
    return sorted(chapters, key=lambda at: chapters[at].is_owners)
