"""Breaks the rulebook into pages. Each page is a piece, so it serves reading order and booklet alike."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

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
from generator.rulebook.blocks import Block, Figure, Items, PageBreak, Paragraph, with_references
from generator.rulebook.source import rulebook_blocks
from generator.rulebook.strips import SMALLEST_SIZE, Strip, TextColumn, height_of
from generator.validator import Proof

_MOST_STRETCH = 2.5
_LONGEST_LINE = 124
_FIRST_PAGE = 2  # after the cover
_MOST_ROUNDS = 4


def text_area(page: Size) -> Rect:
    side = max(13, (page.width - _LONGEST_LINE) / 2)
    return Rect.between(side, 12, page.width - side, page.height - 16)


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
    strips_of = cache(lambda block: list(column.strips(block)))

    def refer(pages: dict[str, int] | None, title: Text) -> Text:
        if pages is not None and str(title) not in pages:
            raise InputError.of(f"there is no chapter {quote(title)} to refer to", "Name its title.", title.where)
        return edition.words.gettext("See page %(page)s.", page=pages[str(title)] if pages else 0)

    # A reference needs the page numbers, and its length may change them: set the book until they stay.
    pages = None
    for _ in range(_MOST_ROUNDS):
        sheets = _fill(strips_of, [with_references(block, partial(refer, pages)) for block in blocks], area.height)
        sheets[-1:-1] = [[]] * (-(len(sheets) + 1) % multiple)
        found = {str(s.bookmark): n for n, sheet in enumerate(sheets, _FIRST_PAGE) for s in sheet if s.bookmark}
        if found == pages:
            return sheets
        pages = found
    hint = "A reference moves a chapter to another page. Reword the text before it, or begin the chapter after a ---."
    raise InputError.of("the rulebook's references to pages do not settle", hint)


def _fill(strips_of: Callable[[Block], list[Strip]], blocks: Sequence[Block], height: float) -> list[list[Strip]]:
    sheets: list[list[Strip]] = [[]]
    for group in _groups(strips_of, blocks):
        if sheets[-1] and (not group or height_of(sheets[-1] + group) > height):
            sheets.append([])
        for strip in group:  # a group that is taller than a page has to break after all
            if sheets[-1] and height_of([*sheets[-1], strip]) > height:
                sheets.append([])
            sheets[-1].append(strip)
    return list(filter(None, sheets))


def _groups(strips_of: Callable[[Block], list[Strip]], blocks: Sequence[Block]) -> Iterator[list[Strip]]:
    """Strips that stay on one page. An empty group is a page break."""
    group: list[Strip] = []
    for before, block, following in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        introduces = isinstance(block, Paragraph) and isinstance(following, Figure | Items)
        if isinstance(block, PageBreak):
            yield from (group, []) if group else ([],)
            group = []
        for strip in strips_of(block):
            group.append(strip._replace(space_above=0) if _joins(before, block) else strip)
            if not strip.keeps_next and not introduces:
                yield group
                group = []
    yield group


def _joins(*blocks: Block | None) -> bool:
    return all(isinstance(block, Figure) and block.is_table_row for block in blocks)


def _draw_page(edition: Edition, page: Size, number: int, strips: Sequence[Strip], pen: Pen) -> None:
    area, colors = text_area(page), edition.theme.pages
    pen.fill(box(page.rect.inset(-MAX_BLEED)), colors.ground)
    if not strips:
        return
    # Spare height goes into the gaps, though not into those that tie a strip to the one before it.
    loose = [not before.keeps_next and bool(strip.space_above) for before, strip in pairwise(strips)]
    stretch = min(_MOST_STRETCH, (area.height - height_of(strips)) / max(sum(loose), 1))
    top = area.y - strips[0].space_above
    for strip, is_loose in zip(strips, [False, *loose], strict=True):
        top += strip.space_above + stretch * is_loose
        with pen.moved((area.x, top)):
            strip.draw(pen)
        top += strip.height

    footer, is_right_page = Rect(area.x, area.bottom + 4, area.width, 4.5), number % 2
    pen.text(str(number), footer, Style(SMALLEST_SIZE, colors.accent, font="display", align=is_right_page))
    pen.text(
        edition.title,
        footer.inset(7, 0),
        Style(SMALLEST_SIZE, colors.muted, font="display", align=is_right_page, floor=6),
    )
