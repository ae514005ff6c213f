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
    """Blank pages before the last one bring their number to a multiple, as a bound book needs."""
    sheets = _paginate(edition, rulebook_blocks(edition, proof, text_area(size).width), text_area(size).size, multiple)
    pages = [Page.of(cover(edition, size, subtitle(edition)), edition.title, bleed=bleed)]
    for number, strips in enumerate(sheets, _FIRST_PAGE):
        piece = Piece(f"page.{number}", size, partial(_draw_page, edition, size, number, strips), edition.pen)
        pages.append(Page.of(piece, *(strip.bookmark for strip in strips if strip.bookmark), bleed=bleed))
    return pages


def _paginate(edition: Edition, blocks: Sequence[Block], area: Size, multiple: int) -> list[list[Strip]]:
    column = TextColumn(area, edition.theme.pages, edition.typesetter, hyphenator(edition.words.code, edition.report))
    frames = Frames(lambda page: area, _cost_of_count, _COST_IF_EMPTY)

    def refer(pages: dict[str, int] | None, title: Text) -> Text:
        if pages is not None and str(title) not in pages:
            raise InputError.of(f"there is no chapter {quote(title)} to refer to", "Name its title.", title.where)
        return edition.words.gettext("See page %(page)s.", page=pages[str(title)] if pages else 0)

    # A reference needs the page numbers, and its length may change them: set the book until they stay.
    pages = None
    for _ in range(_MOST_ROUNDS):
        strips = column.flow([with_references(block, partial(refer, pages)) for block in blocks])
        if (sheets := fill(frames, {area.width: strips})) is None:
            hint, where = (
                "Shorten it, or make it a paragraph.",
                edition.templates.where(edition.templates.find(RULEBOOK)),
            )
            raise InputError.of(
                "a note, a figure or a row of a table is taller than a page of the rulebook", hint, where
            )
        sheets[-1:-1] = [[]] * (-(len(sheets) + 1) % multiple)
        found = _pages_of_chapters(blocks, sheets)
        if found == pages:
            return sheets
        pages = found
    hint = "A reference moves a chapter to another page. Reword the text before it, or begin the chapter after a ---."
    raise InputError.of("the rulebook's references to pages do not settle", hint)


def _pages_of_chapters(blocks: Sequence[Block], sheets: Sequence[Sequence[Strip]]) -> dict[str, int]:
    """Gives the page that a reference to each title leads to."""
    marks = [(str(s.bookmark), page) for page, sheet in enumerate(sheets, _FIRST_PAGE) for s in sheet if s.bookmark]
    by_claim = chapters_by_claim(blocks)
    mark_of = dict(zip(sorted(by_claim), marks, strict=True))
    return dict(mark_of[index] for index in reversed(by_claim))


def _cost_of_count(count: int) -> float:
    """Of so many pages after the cover: the sheets of their booklet, and the pages that stay blank in it."""
    sheets = ceil((count + 1) / _PAGES_OF_A_SHEET)
    return COST_OF_A_SHEET * sheets + _COST_OF_A_BLANK * (sheets * _PAGES_OF_A_SHEET - count - 1)


def _draw_page(edition: Edition, page: Size, number: int, strips: Sequence[Strip], pen: Pen) -> None:
    area, colors = text_area(page), edition.theme.pages
    pen.fill(box(page.rect.inset(-MAX_BLEED)), colors.ground)
    if not strips:
        return
    for strip, top in zip(strips, tops(strips, area.height), strict=True):
        with pen.moved((area.x, area.y + top)):
            strip.draw(pen)

    footer, is_right_page = Rect(area.x, area.bottom + 5.5, area.width, 4.5), number % 2
    pen.text(str(number), footer, Style(SMALLEST_SIZE, colors.accent, font="display", align=is_right_page))
    pen.text(
        edition.title,
        footer.inset(7, 0),
        Style(SMALLEST_SIZE, colors.muted, font="display", align=is_right_page, floor=6),
    )
