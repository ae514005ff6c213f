"""Sets each block as strips of the text column. A page never breaks within a strip."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from itertools import pairwise
from math import inf
from typing import NamedTuple

from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import box, chamfered, line, polygon
from generator.pdf.pen import THINNEST_LINE, Pen
from generator.pdf.typeset import SetText, Style, Typesetter
from generator.rulebook.blocks import Block, Figure, Heading, Items, Note, PageBreak, Paragraph, Table
from generator.spec.settings import Palette

BODY_SIZE = 10.5
SMALLEST_SIZE = 9.0
SMALLEST_PRINT = 7.5  # on the leaflet
_GAP = 2.3
_INDENT = 4.5  # of a list without numbers
_ITEM_GAP = 1.6  # between the items of such a list
_PADDING = 3.0
_LONGEST_WHOLE = 8  # a paragraph of up to so many lines is never split


class Break(IntEnum):
    """The cost of ending a page or a column before a strip."""

    FORCED = -1
    CHAPTER = 0
    SECTION = 7
    PARAGRAPH = 12
    ITEM = 16
    ROW = 24
    LINE = 36
    NEVER = 1_000_000  # unless what belongs together is taller than a page


class Strip(NamedTuple):
    """A slice of the text column that stays whole, and how it relates to the strip above it."""

    height: float
    draw: Callable[[Pen], None]
    space_above: float = _GAP
    break_above: Break = Break.PARAGRAPH
    head: "Strip | None" = None  # the head of its table, which is repeated if this strip begins a page
    bookmark: Text | None = None
    is_footer: bool = False  # it sinks to the foot of its column, with all that follows


def height_of(strips: Sequence[Strip]) -> float:
    """Gives the height of the strips with the gaps between them, but without the gap above the first."""
    return sum(strip.space_above + strip.height for strip in strips) - strips[0].space_above


@dataclass(frozen=True)
class TextColumn:
    """A column of one size, which sets blocks as strips."""

    size: Size
    colors: Palette
    typesetter: Typesetter
    hyphenate: Callable[[Text], Text]
    body_size: float = BODY_SIZE
    is_compact: bool = False  # for the leaflet

    def flow(self, blocks: Sequence[Block]) -> list[Strip]:
        """Gives the strips of all blocks. The block above decides what a break before a block's first strip costs."""
        strips: list[Strip] = []
        table_head = None
        for before, block in zip([None, *blocks], blocks, strict=False):
            own = list(self._strips(block))
            if not own:
                continue
            if _is_table_row(block) and _is_table_row(before):
                cost = Break.NEVER if strips[-1] is table_head else Break.ROW
                own[0] = own[0]._replace(space_above=0, break_above=cost, head=table_head)
            elif self.is_compact and isinstance(before, Figure) and isinstance(block, Figure):
                # Neighboring figures join into one strip, up to half a column. A figure may wrap in a narrow column and
                # not in a wide one, but the filler needs the same number of strips for each width.
                if not block.is_table_row and height_of([strips[-1], *own]) < self.size.height / 2:
                    own = [_stacked(strips.pop(), *own)]
            elif isinstance(before, PageBreak) and not self.is_compact:
                own[0] = own[0]._replace(break_above=Break.FORCED)
            elif isinstance(before, Heading) or _leads_in(before, block):
                own[0] = own[0]._replace(break_above=Break.NEVER)

            if isinstance(block, Figure) and block.is_table_head:
                own[0] = own[0]._replace(head=None)  # a new table does not repeat the head of the table above it
                table_head = own[0]
            elif not _is_table_row(block):
                table_head = None
            strips += own
        return strips

    def _strips(self, block: Block) -> Iterator[Strip]:
        match block:
            case Heading(level, text):
                yield self._chapter(text) if level == 1 else self._subheading(text)
            case Paragraph(text, is_small_print=True) if self.is_compact:
                yield self._small_print(text)
            case Paragraph(text, is_inner=True):
                yield from self._text(text, _INDENT * self._zoom, _ITEM_GAP, Break.ITEM, lambda pen, middle: None)
            case Paragraph(text):
                yield from self._text(text, 0, _GAP, Break.PARAGRAPH, lambda pen, middle: None)
            case Note(text):
                yield self._note(text)
            case Items():
                yield from self._items(block)
            case Table(rows):
                yield from self._table(rows)
            case Figure():
                yield self._figure(block)

    @property
    def _zoom(self) -> float:
        """The scale of headings, gaps and bullets, which are smaller in the leaflet."""
        return 0.68 if self.is_compact else 1

    def _body(self, text: Text, width: float, size: float | None = None) -> SetText:
        """Sets body text, hyphenated. `size` is the size of the type, if that is not the usual one."""
        size = size or self.body_size
        leading = 1.2 if self.is_compact else 1.32
        style = Style(size, self.colors.text, leading=leading, accent=self.colors.accent, splits_words=True)
        return self.typesetter.set(self.hyphenate(text), style, width)

    def _text(
        self, text: Text, indent: float, gap: float, cost: Break, mark: Callable[[Pen, float], None]
    ) -> Iterator[Strip]:
        """Yields the strips of a paragraph or an item. A long one may break, but leaves two lines on either side.

        `gap` and `cost` apply above the first strip. `mark` draws a bullet, given the middle of the first line.
        """
        body = self._body(text, self.size.width - indent)
        count = len(body.lines)
        inner_cuts = range(2, count - 1) if count > _LONGEST_WHOLE else ()
        cuts = [0, *inner_cuts, count]
        parts = [body._replace(lines=body.lines[start:end]) for start, end in pairwise(cuts)]

        def draw(part: SetText, pen: Pen) -> None:
            pen.block(part, self.size.rect.moved(indent, 0))
            if part is parts[0]:
                mark(pen, body.style.line_height / 2)

        yield Strip(parts[0].height, partial(draw, parts[0]), gap * self._zoom, cost)
        yield from (Strip(part.height, partial(draw, part), 0, Break.LINE) for part in parts[1:])

    def _items(self, items: Items) -> Iterator[Strip]:
        indent, gap = (7.5, _GAP) if items.numbered else (_INDENT, _ITEM_GAP)
        left = _INDENT * self._zoom if items.is_inner else 0
        for number, text in enumerate(items.texts, items.start):
            bullet = partial(self._bullet, number if items.numbered else None, left)
            yield from self._text(text, left + indent * self._zoom, gap, Break.ITEM, bullet)

    def _small_print(self, text: Text) -> Strip:
        """Gives a footer for a column of the leaflet: small type below a thin line."""
        style = Style(SMALLEST_PRINT, self.colors.muted, leading=1.15, accent=self.colors.accent, splits_words=True)
        body = self.typesetter.set(self.hyphenate(text), style, self.size.width)

        def draw(pen: Pen) -> None:
            pen.stroke(line((0, 0), (self.size.width, 0)), self.colors.muted.mixed(self.colors.ground, 0.45), 0.18)
            pen.block(body, self.size.rect.moved(0, 1.2))

        return Strip(body.height + 1.2, draw, 1.6, is_footer=True)

    def _chapter(self, text: Text) -> Strip:
        style = Style(17 * self._zoom, self.colors.text, font="display", leading=1.1, floor=self.body_size)
        title = self.typesetter.set(text, style, self.size.width)
        tab = Size(16, 0.9).scaled(self._zoom)  # the thick start of the line below the title

        def draw(pen: Pen) -> None:
            pen.block(title, self.size.rect)
            y = title.height + tab.height * self._zoom
            pen.stroke(line((0, y), (self.size.width, y)), self.colors.accent, 0.2)
            bottom = y + tab.height
            pen.fill(polygon((0, y), (tab.width, y), (tab.width - tab.height, bottom), (0, bottom)), self.colors.accent)

        return Strip(title.height + 2.2 * self._zoom**2, draw, 6.5 * self._zoom**2, Break.CHAPTER, bookmark=text)

    def _subheading(self, text: Text) -> Strip:
        style = Style(self.body_size + 1, self.colors.text, font="display", leading=1.15, accent=self.colors.accent)
        title = self.typesetter.set(text, style, self.size.width)
        return Strip(title.height - 0.9, lambda pen: pen.block(title, self.size.rect), 3.8 * self._zoom, Break.SECTION)

    def _note(self, text: Text) -> Strip:
        smaller_by = 0.0 if self.is_compact else 0.5
        body = self._body(text, self.size.width - 7, self.body_size - smaller_by)
        panel = Rect(0, 0, self.size.width, body.height + 3.6)

        def draw(pen: Pen) -> None:
            pen.fill(box(panel), self.colors.panel)
            pen.fill(box(panel._replace(width=0.9)), self.colors.accent)
            pen.block(body, panel.inset(4, 1.8))

        return Strip(panel.height, draw, _GAP + 0.5)

    def _bullet(self, number: int | None, left: float, pen: Pen, middle: float) -> None:
        """Draws an item's number or bullet. `left` is the indent of its list, and `middle` is the y of its center."""
        if number is not None:
            badge = Rect.around((left + 2.5 * self._zoom, middle), 5 * self._zoom)
            pen.fill(chamfered(badge, self._zoom), self.colors.accent)
            size = 8 if self.is_compact else 10
            pen.text(str(number), badge, Style(size, self.colors.ground, font="display", align=0.5, leading=1, floor=6))
        elif left:  # a dash tells an inner list from the outer one
            pen.fill(box(Rect.around((left + 1.4 * self._zoom, middle), 1.8 * self._zoom, 0.35)), self.colors.accent)
        else:
            pen.fill(box(Rect.around((1.2 * self._zoom, middle), 1.3 * self._zoom)), self.colors.accent)

    def _table(self, rows: tuple[tuple[Text, ...], ...]) -> Iterator[Strip]:
        """Yields a strip for each row. Columns of numbers are narrow, centered and set in the display font."""
        head_style = Style(min(SMALLEST_SIZE, self.body_size), self.colors.muted, font="bold")
        number_style = Style(11, self.colors.accent, font="display", align=0.5)
        text_style = Style(self.body_size, self.colors.text, accent=self.colors.accent, splits_words=True)
        columns = list(zip(*rows, strict=True))
        styles = [number_style if _holds_numbers(column) else text_style for column in columns]
        head_styles = [replace(head_style, align=style.align) for style in styles]
        widths = self._column_widths(columns, head_style, styles)

        table_head = None
        for index, row in enumerate(rows):
            texts = [row[0], *map(self.hyphenate, row[1:])]  # the first cell names the row, and is not hyphenated
            row_styles = head_styles if index == 0 else styles
            cells = [
                self.typesetter.set(text, style, width - _PADDING)
                for text, style, width in zip(texts, row_styles, widths, strict=True)
            ]
            strip = self._table_row(cells, widths, index)._replace(head=table_head)
            if index == 0:
                table_head = strip
            yield strip

    def _column_widths(self, columns: Sequence[Sequence[Text]], head: Style, styles: Sequence[Style]) -> list[float]:
        """Gives each column its least width. Columns of words share the rest, by the length of their longest cells."""
        least = [
            self._least_width(column, head, style, len(columns)) for column, style in zip(columns, styles, strict=True)
        ]
        needs = [0 if _holds_numbers(column) else max(len(str(cell)) + 1 for cell in column) for column in columns]
        spare = self.size.width - sum(least)
        return [width + spare * need / max(sum(needs), 1) for width, need in zip(least, needs, strict=True)]

    def _least_width(self, column: Sequence[Text], head: Style, style: Style, count: int) -> float:
        """Gives the width that a column's longest word needs, but no more than an equal share among `count` columns."""
        longest = (Text.of(max(str(cell).split(), key=len, default=""), cell.where) for cell in column)
        widths = (
            self.typesetter.set(word, head if index == 0 else style, inf).width for index, word in enumerate(longest)
        )
        return min(_PADDING + 1 + max(widths, default=0), self.size.width / count)

    def _table_row(self, cells: list[SetText], widths: list[float], index: int) -> Strip:
        """Gives the strip of a row. Row 0 is the head, which never parts from row 1."""
        band = Rect(0, 0, self.size.width, max(cell.height for cell in cells) + 1.5)

        def draw(pen: Pen) -> None:
            if index > 0 and pen.monochrome:  # pure black and white has no tint for bands
                pen.stroke(line((0, 0), (band.width, 0)), self.colors.text, THINNEST_LINE)
            elif index % 2 == 1:
                pen.fill(box(band), self.colors.panel)
            for column, cell in enumerate(cells):
                place = Rect(sum(widths[:column]), (band.height - cell.height) / 2, widths[column], 0)
                pen.block(cell, place.inset(_PADDING / 2, 0))

        if index == 0:
            return Strip(band.height, draw)
        return Strip(band.height, draw, 0, Break.ROW if index > 1 else Break.NEVER)

    def _figure(self, figure: Figure) -> Strip:
        rect = figure.piece.size.rect
        caption = self._body(figure.caption or Text(), self.size.width - rect.width - 4)

        def draw(pen: Pen) -> None:
            pen.place(figure.piece, rect, window=box(rect.inset(-2)))
            pen.block(caption, rect.moved(rect.width + 4, max(0, rect.height - caption.height) / 2))

        if figure.is_table_row:
            return Strip(rect.height, draw, 1.6)
        return Strip(max(rect.height, caption.height) + 0.4, draw, 1.6 if self.is_compact else _GAP + 0.3, Break.ROW)


def _stacked(upper: Strip, lower: Strip) -> Strip:
    """Joins two strips into one, so that no break comes between them."""

    def draw(pen: Pen) -> None:
        upper.draw(pen)
        with pen.moved((0, upper.height + lower.space_above)):
            lower.draw(pen)

    return upper._replace(height=height_of([upper, lower]), draw=draw)


def _leads_in(before: Block | None, block: Block) -> bool:
    """Says whether a paragraph introduces the figure or list after it. An inner paragraph introduces no outer list."""
    if isinstance(block, Items):
        return isinstance(before, Paragraph) and (block.is_inner or not before.is_inner)
    return isinstance(before, Paragraph) and isinstance(block, Figure)


def _holds_numbers(column: Sequence[Text]) -> bool:
    """Says whether all cells below a column's head are whole numbers."""
    return all(str(cell).lstrip("-").isdigit() for cell in column[1:])


def _is_table_row(block: Block | None) -> bool:
    return isinstance(block, Figure) and block.is_table_row
