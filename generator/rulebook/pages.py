"""Breaks the rulebook into pages. Each page is a piece, so it serves reading order and booklet alike."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from generator.diagnostics import InputError, quote
from generator.i18n.hyphenation import hyphenator
from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.paper import MAX_BLEED
from generator.layout.shapes import box
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.pdf.typeset import Style
from generator.pieces.cover import cover
from generator.pieces.edition import Edition
from generator.rulebook.blocks import Block, chapters_by_claim, with_references
from generator.rulebook.filler import COST_OF_A_SHEET, Frames, fill, tops
from generator.rulebook.source import rulebook_blocks
from generator.rulebook.strips import SMALLEST_SIZE, Strip, TextColumn
from generator.templates import RULEBOOK
from generator.validator import Proof

_COST_IF_EMPTY = 110  # a page that is a third empty is then as bad as a chapter that runs on overleaf
_PAGES_OF_A_SHEET = 4
_COST_OF_A_BLANK = 30
_LONGEST_LINE = 124
_FIRST_PAGE = 2  # after the cover
_MOST_ROUNDS = 4


def text_area(page: Size) -> Rect:
    side = max(13, (page.width - _LONGEST_LINE) / 2)
    return Rect.between(side, 11.5, page.width - side, page.height - 17)


def subtitle(edition: Edition) -> Text:
    return edition.words.gettext("Rules of play")


def book(edition: Edition, proof: Proof, size: Size, bleed: float = 0, multiple: int = 1) -> list[Page]:
    """Gives the pages of the rulebook, with the cover first.

    Blank pages before the last page bring their number to a multiple of `multiple`, as a bound book needs.
    """
    area = text_area(size)
    text_pages = _paginate(edition, rulebook_blocks(edition, proof, area.width), area.size, multiple)
    pages = [Page.of(cover(edition, size, subtitle(edition)), edition.title, bleed=bleed)]
    for number, strips in enumerate(text_pages, _FIRST_PAGE):
        piece = Piece(f"page.{number}", size, partial(_draw_page, edition, size, number, strips), edition.pen)
        pages.append(Page.of(piece, *(strip.bookmark for strip in strips if strip.bookmark), bleed=bleed))
    return pages


def _paginate(edition: Edition, blocks: Sequence[Block], area: Size, multiple: int) -> list[list[Strip]]:
    """Gives the strips of each page after the cover, with the page numbers in all references filled in."""
    column = TextColumn(area, edition.theme.pages, edition.typesetter, hyphenator(edition.words.code, edition.report))
    frames = Frames(lambda page: area, _cost_of_count, _COST_IF_EMPTY)

    def refer(page_of: dict[str, int] | None, title: Text) -> Text:
        """Spells out a reference. In the first round, no page is known yet, and 0 stands in."""
        if page_of is not None and str(title) not in page_of:
            raise InputError.of(f"there is no chapter {quote(title)} to refer to", "Name its title.", title.where)
        return edition.words.gettext("See page %(page)s.", page=page_of[str(title)] if page_of else 0)

    # A reference needs the page numbers, and its length may change them: set the book until they stay.
    page_of = None
    for _ in range(_MOST_ROUNDS):
        strips = column.flow([with_references(block, partial(refer, page_of)) for block in blocks])
        pages = fill(frames, {area.width: strips})
        if pages is None:
            raise InputError.of(
                "a note, a figure or a row of a table is taller than a page of the rulebook",
                "Shorten it, or make it a paragraph.",
                edition.templates.where(edition.templates.find(RULEBOOK)),
            )
        pages = _with_blanks(pages, multiple)
        found = _pages_of_chapters(blocks, pages)
        if found == page_of:
            return pages
        page_of = found
    hint = "A reference moves a chapter to another page. Reword the text before it, or begin the chapter after a ---."
    raise InputError.of("the rulebook's references to pages do not settle", hint)


def _with_blanks(pages: list[list[Strip]], multiple: int) -> list[list[Strip]]:
    """Gives the pages with as many blank ones before the last as bring the book, with its cover, to a multiple."""
    with_cover = len(pages) + 1
    missing = -with_cover % multiple
    blanks: list[list[Strip]] = [[] for _ in range(missing)]
    return pages[:-1] + blanks + pages[-1:]


def _pages_of_chapters(blocks: Sequence[Block], pages: Sequence[Sequence[Strip]]) -> dict[str, int]:
    """Gives the page that a reference to each title leads to."""
    bookmarks = [
        (str(strip.bookmark), number)
        for number, strips in enumerate(pages, _FIRST_PAGE)
        for strip in strips
        if strip.bookmark
    ]
    by_claim = chapters_by_claim(blocks)
    # `TextColumn` gives exactly one bookmark to each chapter, so both lists are in the order of the book.
    bookmark_of = dict(zip(sorted(by_claim), bookmarks, strict=True))
    # The best claim to a title goes in last, and so overwrites the others.
    return dict(bookmark_of[index] for index in reversed(by_claim))


def _cost_of_count(count: int) -> float:
    """Gives the cost of so many pages after the cover, from the sheets and the blank pages of their booklet."""
    sheets = ceil((count + 1) / _PAGES_OF_A_SHEET)
    blanks = sheets * _PAGES_OF_A_SHEET - count - 1
    return COST_OF_A_SHEET * sheets + _COST_OF_A_BLANK * blanks


def _draw_page(edition: Edition, page: Size, number: int, strips: Sequence[Strip], pen: Pen) -> None:
    area = text_area(page)
    colors = edition.theme.pages
    pen.fill(box(page.rect.inset(-MAX_BLEED)), colors.ground)
    if not strips:
        return
    for strip, top in zip(strips, tops(strips, area.height), strict=True):
        with pen.moved((area.x, area.y + top)):
            strip.draw(pen)

    footer = Rect(area.x, area.bottom + 5.5, area.width, 4.5)
    is_right_page = number % 2 == 1
    align = 1 if is_right_page else 0  # toward the outer edge
    pen.text(str(number), footer, Style(SMALLEST_SIZE, colors.accent, font="display", align=align))
    pen.text(
        edition.title, footer.inset(7, 0), Style(SMALLEST_SIZE, colors.muted, font="display", align=align, floor=6)
    )
