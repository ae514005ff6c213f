"""Breaks the rulebook into pages. Each page is a piece, so it serves reading order and booklet alike."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise, zip_longest

from generator.i18n.hyphenation import hyphenator
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import box
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.cover import cover
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, BookPage, Figure, Items, PageBreak, Paragraph, texts_of
from generator.rulebook.strips import SMALLEST_SIZE, Column, Strip

_MOST_STRETCH = 2.0


def text_area(page: Size) -> Rect:
    return Rect.between(13, 12, page.width - 13, page.height - 16)


def subtitle(edition: Edition) -> Text:
    return edition.words.gettext("Rules of play")


def paginate(edition: Edition, blocks: Sequence[Block], page: Size) -> list[BookPage]:
    hyphenate = hyphenator(edition.words.code, (text for block in blocks for text in texts_of(block)))
    column = Column(text_area(page).size, edition.theme.pages, edition.typesetter, hyphenate)
    sheets: list[list[Strip]] = [[]]
    for group in _groups(column, blocks):
        if sheets[-1] and (not group or _height(sheets[-1] + group) > column.size.height):
            sheets.append([])
        for strip in group:  # a group that is taller than a page has to break after all
            if sheets[-1] and _height([*sheets[-1], strip]) > column.size.height:
                sheets.append([])
            sheets[-1].append(strip)
    pages = [BookPage(cover(edition, page, subtitle(edition)), [edition.title])]
    for number, strips in enumerate(filter(None, sheets), 2):
        piece = Piece(f"page.{number}", page, partial(_draw_page, edition, page, number, strips))
        pages.append(BookPage(piece, [strip.bookmark for strip in strips if strip.bookmark]))
    return pages


def _groups(column: Column, blocks: Sequence[Block]) -> Iterator[list[Strip]]:
    """Strips that stay on one page. An empty group is a page break."""
    group: list[Strip] = []
    for block, following in zip_longest(blocks, blocks[1:]):
        introduces = isinstance(block, Paragraph) and isinstance(following, Figure | Items)
        if isinstance(block, PageBreak):
            yield from (group, []) if group else ([],)
            group = []
        for strip in column.strips(block):
            group.append(strip)
            if not strip.keeps_next and not introduces:
                yield group
                group = []
    yield group


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.space_above + strip.height for strip in strips) - strips[0].space_above


def _draw_page(edition: Edition, page: Size, number: int, strips: Sequence[Strip], pen: Pen) -> None:
    area, colors = text_area(page), edition.theme.pages
    pen.fill(box(page.rect), colors.ground)
    # Spare height goes into the gaps, though not into those that tie a strip to the one before it.
    loose = [not before.keeps_next and bool(strip.space_above) for before, strip in pairwise(strips)]
    stretch = min(_MOST_STRETCH, (area.height - _height(strips)) / max(sum(loose), 1))
    top = area.y - strips[0].space_above
    for strip, is_loose in zip(strips, [False, *loose], strict=True):
        top += strip.space_above + stretch * is_loose
        with pen.moved((area.x, top)):
            strip.draw(pen)
        top += strip.height

    footer, is_right_page = Rect(area.x, area.bottom + 4, area.width, 4.5), number % 2
    pen.text(str(number), footer, Style(SMALLEST_SIZE, colors.accent, "display", align=is_right_page))
    pen.text(edition.title, footer.inset(7, 0), Style(SMALLEST_SIZE, colors.muted, "display", is_right_page, floor=6))
