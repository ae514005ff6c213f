"""Sets each block as strips of the text column. A page never breaks within a strip."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from generator.i18n.text import Text
from generator.layout.geometry import Rect, Size
from generator.layout.shapes import box, chamfered, line, polygon
from generator.pdf.pen import Pen
from generator.pdf.typeset import SetText, Style, Typesetter
from generator.rulebook.blocks import Block, Figure, Heading, Items, Note, Paragraph, Table
from generator.spec.settings import Palette

BODY_SIZE = 9.5
SMALLEST_SIZE = 9.0
_GAP = 2.3
_PADDING = 3.0


class Strip(NamedTuple):
    height: float
    draw: Callable[[Pen], None]
    space_above: float = _GAP
    keeps_next: bool = False
    bookmark: Text | None = None


@dataclass(frozen=True)
class Column:
    size: Size
    colors: Palette
    typesetter: Typesetter
    hyphenate: Callable[[Text], Text]

    def strips(self, block: Block) -> Iterator[Strip]:
        match block:
            case Heading(level, text):
                yield self._chapter(text) if level == 1 else self._subheading(text)
            case Paragraph(text):
                body = self._body(text, self.size.width)
                yield Strip(body.height, lambda pen: pen.block(body, self.size.rect))
            case Note(text):
                yield self._note(text)
            case Items(numbered, texts):
                yield from (self._item(text, number if numbered else 0) for number, text in enumerate(texts, 1))
            case Table(rows):
                yield from self._table(rows)
            case Figure():
                yield self._figure(block)

    def _body(self, text: Text, width: float, size: float = BODY_SIZE) -> SetText:
        style = Style(size, self.colors.text, leading=1.32)
        return self.typesetter.set(self.hyphenate(text), style, width, self.size.height - 5)

    def _chapter(self, text: Text) -> Strip:
        title = self.typesetter.set(text, Style(17, self.colors.text, "display", leading=1.1), self.size.width)

        def draw(pen: Pen) -> None:
            pen.block(title, self.size.rect)
            y = title.height + 0.9
            pen.stroke(line((0, y), (self.size.width, y)), self.colors.accent, 0.2)
            pen.fill(polygon((0, y), (16, y), (15.1, y + 0.9), (0, y + 0.9)), self.colors.accent)

        return Strip(title.height + 2.2, draw, 6.5, keeps_next=True, bookmark=text)

    def _subheading(self, text: Text) -> Strip:
        title = self.typesetter.set(text, Style(10.5, self.colors.text, "display", leading=1.15), self.size.width)
        return Strip(title.height - 0.9, lambda pen: pen.block(title, self.size.rect), 3.8, keeps_next=True)

    def _note(self, text: Text) -> Strip:
        body = self._body(text, self.size.width - 7, SMALLEST_SIZE)
        panel = Rect(0, 0, self.size.width, body.height + 3.6)

        def draw(pen: Pen) -> None:
            pen.fill(box(panel), self.colors.panel)
            pen.fill(box(panel._replace(width=0.9)), self.colors.accent)
            pen.block(body, panel.inset(4, 1.8))

        return Strip(panel.height, draw, _GAP + 0.5)

    def _item(self, text: Text, number: int) -> Strip:
        indent = 7.5 if number else 4.5
        body = self._body(text, self.size.width - indent)
        middle = body.style.line_height / 2

        def draw(pen: Pen) -> None:
            pen.block(body, self.size.rect.moved(indent, 0))
            if number:
                badge = Rect.around((2.5, middle), 5)
                pen.fill(chamfered(badge, 1), self.colors.accent)
                pen.text(str(number), badge, Style(10, self.colors.ground, "display", 0.5, 1, floor=6))
            else:
                pen.fill(box(Rect.around((0, 0), 1.3)).at((1.2, middle), turn=45), self.colors.accent)

        return Strip(body.height, draw, _GAP if number or body.height > 2 * middle else 1.3)

    def _table(self, rows: tuple[tuple[Text, ...], ...]) -> Iterator[Strip]:
        """Columns of numbers are narrow, centered and set in the display face; the others share the rest."""
        head = Style(SMALLEST_SIZE, self.colors.muted, "bold")
        number, words = Style(11, self.colors.accent, "display", align=0.5), Style(BODY_SIZE, self.colors.text)
        columns = list(zip(*rows, strict=True))
        styles = [
            number if all(str(cell).lstrip("-").isdigit() for cell in column[1:]) else words for column in columns
        ]
        narrow = [
            _PADDING + 1 + max(self._width(title, head), *(self._width(cell, number) for cell in cells), 0)
            if style is number
            else 0
            for (title, *cells), style in zip(columns, styles, strict=True)
        ]
        widths = [width or (self.size.width - sum(narrow)) / narrow.count(0) for width in narrow]
        for index, row in enumerate(rows):
            cells = [
                self.typesetter.set(cell, style if index else replace(head, align=style.align), width - _PADDING)
                for cell, style, width in zip(row, styles, widths, strict=True)
            ]
            yield self._table_row(cells, widths, index)._replace(keeps_next=index < len(rows) - 1)

    def _width(self, text: Text, style: Style) -> float:
        return max((line.width for line in self.typesetter.set(text, style, self.size.width).lines), default=0)

    def _table_row(self, cells: list[SetText], widths: list[float], index: int) -> Strip:
        band = Rect(0, 0, self.size.width, max(cell.height for cell in cells) + 1.5)

        def draw(pen: Pen) -> None:
            if index % 2:
                pen.fill(box(band), self.colors.panel)
            for column, cell in enumerate(cells):
                place = Rect(sum(widths[:column]), (band.height - cell.height) / 2, widths[column], 0)
                pen.block(cell, place.inset(_PADDING / 2, 0))

        return Strip(band.height, draw, 0 if index else _GAP)

    def _figure(self, figure: Figure) -> Strip:
        rect = figure.piece.size.rect
        caption = self._body(figure.caption or Text(), self.size.width - rect.width - 4)

        def draw(pen: Pen) -> None:
            pen.place(figure.piece, rect, window=box(rect.inset(-2)))
            pen.block(caption, rect.moved(rect.width + 4, max(0, rect.height - caption.height) / 2))

        return Strip(max(rect.height, caption.height) + 0.4, draw, _GAP + 0.3)
