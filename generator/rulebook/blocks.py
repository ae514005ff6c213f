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
        """Whether this is the title of a chapter that the owner has added in the spec."""
        return any(span.is_owners_title for span in self.text.spans)


@dataclass(frozen=True)
class Paragraph:
    text: Text
    is_small_print: bool = False  # the leaflet sets it at the foot of its column
    is_inner: bool = False  # it continues the list item above it


@dataclass(frozen=True)
class Note:
    """A paragraph that stands out in a panel."""

    text: Text


@dataclass(frozen=True)
class Items:
    """A list, with numbers or bullets."""

    numbered: bool
    texts: tuple[Text, ...]
    start: int = 1
    is_inner: bool = False  # it is nested in the list item above it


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
    is_table_row: bool = False  # it joins the row above it without a gap

    @property
    def is_table_head(self) -> bool:
        """Whether this is the head of the scoring table, which is its only row without an `alt` text."""
        return self.is_table_row and not str(self.alt)


@dataclass(frozen=True)
class PageBreak:
    pass


Block = Heading | Paragraph | Note | Items | Table | Figure | PageBreak


def with_references(block: Block, refer: Callable[[Text], Text]) -> Block:
    """Gives the block with each reference to a chapter replaced by what `refer` makes of the chapter's title.

    Only paragraphs, notes and lists are changed. In other blocks, a reference stays the bare title.
    """

    def spelled(text: Text) -> Text:
        if not any(span.chapter for span in text.spans):
            return text
        parts = [refer(Text((span,))) if span.chapter else Text((span,)) for span in text.spans]
        return Text.join("", parts)

    match block:
        case Paragraph(text) | Note(text):
            return replace(block, text=spelled(text))
        case Items(texts=texts):
            return replace(block, texts=tuple(map(spelled, texts)))
    return block


def listed(items: Iterable[tuple[Text, Sequence[Paragraph | Items]]], *, numbered: bool, start: int = 1) -> list[Block]:
    """Gives the blocks of a list. Each item is a text and the blocks that follow it.

    Where blocks follow a text, the list pauses, and they stand indented below that text.
    """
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
            texts = []
            start = number + 1
    blocks.append(Items(numbered, tuple(texts), start))
    return [block for block in blocks if not isinstance(block, Items) or block.texts]


def places_of(blocks: list[Block], heading: Text) -> list[int]:
    """Gives the indexes of the headings with this text, except for the titles of the owner's chapters."""
    return [
        index
        for index, block in enumerate(blocks)
        if isinstance(block, Heading) and not block.is_owners and str(block.text) == str(heading)
    ]


def chapters_by_claim(blocks: Sequence[Block]) -> list[int]:
    """Gives the indexes of the chapters' headings: first the template's, then the owner's.

    If two chapters have the same title, the earlier one in this list has the better claim: references lead to it.
    """
    chapters = {index: block for index, block in enumerate(blocks) if isinstance(block, Heading) and block.level == 1}
    return sorted(chapters, key=lambda index: chapters[index].is_owners)
