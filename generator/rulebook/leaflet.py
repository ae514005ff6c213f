"""The rules on one side of a sheet, in columns between its upright folds, and the small board on the other."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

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
from generator.rulebook.filler import COST_OF_A_SHEET, Frames, fill, tops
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

    @cached_property
    def columns(self) -> list[Rect]:
        """Equal widths are rounded alike, since the text is set once for each width."""
        upright = [panel._replace(height=self.sheet.height) for panel in self.panels if panel.y == 0]
        columns = between_folds(self.area, upright, _BESIDE_FOLD, 0)
        return [rect._replace(width=round(rect.width, 2)) for rect in columns if rect.width >= _NARROWEST_COLUMN]

    @cached_property
    def title(self) -> Rect:
        """The head of the first column, down to a fold: it is outside when the sheet is folded."""
        first = self.columns[0]
        fold = next(panel.bottom for panel in self.panels if panel.bottom >= first.y + _LOWEST_TITLE)
        return first._replace(height=min(fold - 1.5 - first.y, _TALLEST_TITLE))

    def frame(self, index: int) -> Rect:
        """The room for text, in reading order, on side after side."""
        column = self.columns[index % len(self.columns)]
        return (
            column if index else column._replace(y=self.title.bottom + 3, height=column.height - self.title.height - 3)
        )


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
    for_the_box = Size(*map(min, edition.card_size, _LARGEST_PANEL))
    for card in dict.fromkeys((for_the_box, CARD_SIZES["poker"])):
        folding = _Folding(sheet, sheet.rect.inset(margin), panels(sheet, card))
        if folding.columns and (columns := _set_rules(edition, proof, folding)):
            if card != for_the_box:
                hint = "A larger --card-size or a smaller --margin leaves more room between its folds."
                edition.report.warn("the leaflet is folded as for poker cards, and will not fit into this box", hint)
            return folding, columns
    hint = "A table or a figure in its template may be too tall. Or use a smaller --margin, or another --paper."
    raise InputError.of(
        "the leaflet cannot hold the rules between its folds",
        hint,
        edition.templates.where(edition.templates.find(LEAFLET)),
    )


def _set_rules(edition: Edition, proof: Proof, folding: _Folding) -> list[_FilledFrame]:
    """From best to worst: each chapter whole in a column; chapters that run on in the next; further sides; none."""
    hyphenate, per_side = hyphenator(edition.words.code, edition.report), len(folding.columns)
    frames = Frames(lambda index: folding.frame(index).size, lambda count: COST_OF_A_SHEET * ceil(count / per_side), 0)

    def flow(room: Size, size: float) -> list[Strip]:
        column = TextColumn(room, edition.theme.pages, edition.typesetter, hyphenate, size, is_compact=True)
        return column.flow(rulebook_blocks(edition, proof, room.width, LEAFLET, size))

    on_one_side: list[list[Strip]] = []
    for size in _TYPE_SIZES:
        columns = (
            fill(frames, {room.width: flow(room, size) for room in sorted({c.size for c in folding.columns})}) or []
        )
        if 0 < len(columns) <= per_side:
            if all(column[0].bookmark for column in columns[1:]):
                break
            on_one_side = on_one_side or columns
    else:
        columns = on_one_side or (columns if len(columns) <= _MOST_SIDES * per_side else [])
    return [(folding.frame(index), column) for index, column in enumerate(columns)]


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
