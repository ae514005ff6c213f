"""The rules on one side of a sheet, in columns between its upright folds, and the small board on the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from generator.diagnostics import InputError
from generator.i18n.hyphenation import hyphenator
from generator.layout.folding import between_folds, panels
from generator.layout.geometry import Rect, Size
from generator.layout.paper import CARD_SIZES, MAX_BLEED
from generator.layout.shapes import box
from generator.pdf.pen import Pen, Piece
from generator.pieces.cover import draw_title_panel
from generator.pieces.edition import Edition
from generator.pieces.small_board import small_board
from generator.rulebook.columns import Passage, chapters, fill, paragraphs, tops
from generator.rulebook.pages import subtitle
from generator.rulebook.source import rulebook_blocks
from generator.rulebook.strips import SMALLEST_PRINT, Strip, TextColumn
from generator.templates import LEAFLET
from generator.validator import Proof

_TYPE_SIZES = (9, 8.5, 8, SMALLEST_PRINT)
_MOST_SIDES = 12
_BESIDE_FOLD = 2.5
_LARGEST_PANEL = Size(80, 110)  # a larger card would allow fewer folds, but the lines would be too long to read
_NARROWEST_COLUMN = 28
_LOWEST_TITLE, _TALLEST_TITLE = 22, 55

_FilledFrame = tuple[Rect, list[Strip]]


@dataclass(frozen=True)
class _Folding:
    """A sheet as its folds and its margin divide it."""

    sheet: Size
    area: Rect  # within the margin
    panels: list[Rect]

    @property
    def columns(self) -> list[Rect]:
        """Equal widths are rounded alike, since the text is set once for each width."""
        upright = [panel._replace(height=self.sheet.height) for panel in self.panels if panel.y == 0]
        columns = between_folds(self.area, upright, _BESIDE_FOLD, 0)
        return [rect._replace(width=round(rect.width, 2)) for rect in columns if rect.width >= _NARROWEST_COLUMN]

    @property
    def title(self) -> Rect:
        """The head of the first column, down to a fold: it is outside when the sheet is folded."""
        first = self.columns[0]
        fold = next(panel.bottom for panel in self.panels if panel.bottom >= first.y + _LOWEST_TITLE)
        return first._replace(height=min(fold - 1.5 - first.y, _TALLEST_TITLE))

    def frames(self, sides: int) -> list[Rect]:
        """The room for text on so many sides, in reading order."""
        first, *others = self.columns
        below_title = first._replace(y=self.title.bottom + 3, height=first.height - self.title.height - 3)
        return [below_title, *others, *self.columns * (sides - 1)]


def leaflet(edition: Edition, proof: Proof, sheet: Size, margin: float) -> list[Piece]:
    """The rules, the board, and more rules only if one side cannot hold them."""
    folding, columns = _lay_out(edition, proof, sheet, margin)
    per_side, sides = len(folding.columns), []
    for number, start in enumerate(range(0, len(columns), per_side), 1):
        draw = partial(_draw_rules, edition, folding, columns[start : start + per_side], number == 1)
        sides.append(Piece(f"leaflet.{number}", sheet, draw, edition.pen))
    board = Piece("leaflet.board", sheet, partial(_draw_board, edition, folding), edition.pen)
    return [sides[0], board, *sides[1:]]


def _lay_out(edition: Edition, proof: Proof, sheet: Size, margin: float) -> tuple[_Folding, list[_FilledFrame]]:
    """Folded to fit the box if that leaves room for the text, or else as for poker cards."""
    for card in (Size(*map(min, edition.card_size, _LARGEST_PANEL)), CARD_SIZES["poker"]):
        folding = _Folding(sheet, sheet.rect.inset(margin), panels(sheet, card))
        if folding.columns and (columns := _set_rules(edition, proof, folding)):
            return folding, columns
        hint = "A larger --card-size or a smaller --margin leaves more room between its folds."
        edition.report.warn("the leaflet is folded as for poker cards, and will not fit into this box", hint)
    hint = "A table or a figure in its template may be too tall. Or use a smaller --margin, or another --paper."
    raise InputError.of(
        "the leaflet cannot hold the rules between its folds",
        hint,
        edition.templates.where(edition.templates.find(LEAFLET)),
    )


def _set_rules(edition: Edition, proof: Proof, folding: _Folding) -> list[_FilledFrame]:
    """The best layout that fits, or an empty list."""
    for columns in _attempts(edition, proof, folding):
        if columns is not None:
            return list(zip(folding.frames(_MOST_SIDES), columns, strict=False))
    return []


def _attempts(edition: Edition, proof: Proof, folding: _Folding) -> Iterator[list[list[Strip]] | None]:
    """From best to worst: each chapter whole in a column; chapters that run on in the next; further sides."""
    rooms, in_each_size = sorted({column.size for column in folding.columns}), []
    hyphenate = hyphenator(edition.words.code, edition.report)

    def passages(room: Size, size: float) -> list[Passage]:
        column = TextColumn(room, edition.theme.pages, edition.typesetter, hyphenate, size, is_compact=True)
        return paragraphs(column, rulebook_blocks(edition, proof, room.width, LEAFLET, size))

    for size in _TYPE_SIZES:
        by_width = {room.width: passages(room, size) for room in rooms}
        in_each_size.append(by_width)
        whole = {width: chapters(by_width[width]) for width in by_width}
        yield fill(folding.frames(1), whole, may_break=False)
    for by_width in in_each_size:
        yield fill(folding.frames(1), by_width, may_break=False)
    yield fill(folding.frames(_MOST_SIDES), in_each_size[-1], may_break=True)


def _draw_rules(
    edition: Edition, folding: _Folding, columns: Sequence[_FilledFrame], has_title: bool, pen: Pen
) -> None:
    pen.fill(box(folding.sheet.rect.inset(-MAX_BLEED)), edition.theme.pages.ground)
    if has_title:
        draw_title_panel(pen, edition, folding.title, subtitle(edition))
    for frame, strips in columns:
        if not strips:  # nothing had room below the title
            continue
        for strip, top in zip(strips, tops(strips, frame.height), strict=True):
            with pen.moved((frame.x, frame.y + top)):
                strip.draw(pen)


def _draw_board(edition: Edition, folding: _Folding, pen: Pen) -> None:
    area = folding.area
    on_board = [panel.moved(-area.x, -area.y) for panel in between_folds(area, folding.panels, 0)]
    pen.place(small_board(edition, area.size, on_board), area, window=box(area.inset(-MAX_BLEED)))
