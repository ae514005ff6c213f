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
_SHORTEST_TITLE, _TALLEST_TITLE = 22, 55

_FilledFrame = tuple[Rect, list[Strip]]


@dataclass(frozen=True)
class _Folding:
    """A sheet as its folds and its margin divide it."""

    sheet: Size
    area: Rect  # within the margin
    panels: list[Rect]

    @cached_property
    def columns(self) -> list[Rect]:
        """The columns between the upright folds. Widths are rounded, as the text is set once for each width."""
        upright = [panel._replace(height=self.sheet.height) for panel in self.panels if panel.y == 0]
        columns = between_folds(self.area, upright, _BESIDE_FOLD, 0)
        return [rect._replace(width=round(rect.width, 2)) for rect in columns if rect.width >= _NARROWEST_COLUMN]

    @cached_property
    def title(self) -> Rect:
        """The title's place: the top of the first column, down to a fold. It is the cover of the folded sheet."""
        first = self.columns[0]
        fold = next(panel.bottom for panel in self.panels if panel.bottom >= first.y + _SHORTEST_TITLE)
        return first._replace(height=min(fold - 1.5 - first.y, _TALLEST_TITLE))

    def frame(self, index: int) -> Rect:
        """Gives the room for text in a column. `index` counts the columns in reading order, through all sides."""
        column = self.columns[index % len(self.columns)]
        if index == 0:
            return column._replace(y=self.title.bottom + 3, height=column.height - self.title.height - 3)
        return column


def leaflet(edition: Edition, proof: Proof, sheet: Size, margin: float) -> list[Piece]:
    """Gives the sides of the leaflet: the rules, the board, and more rules only if one side cannot hold them."""
    folding, columns = _lay_out(edition, proof, sheet, margin)
    per_side = len(folding.columns)
    sides = []
    for number, start in enumerate(range(0, len(columns), per_side), 1):
        draw = partial(_draw_rules, edition, folding, columns[start : start + per_side], number == 1)
        sides.append(Piece(f"leaflet.{number}", sheet, draw, edition.pen))
    board = Piece("leaflet.board", sheet, partial(_draw_board, edition, folding), edition.pen)
    return [sides[0], board, *sides[1:]]


def _lay_out(edition: Edition, proof: Proof, sheet: Size, margin: float) -> tuple[_Folding, list[_FilledFrame]]:
    """Chooses the folds, and fills the columns between them.

    The sheet is folded down to the size of the game's cards, so that it fits their box. If the text has no room between
    those folds, it is folded to the size of a poker card instead, with a warning.
    """
    for_the_box = Size(*map(min, edition.card_size, _LARGEST_PANEL))
    for card in dict.fromkeys((for_the_box, CARD_SIZES["poker"])):
        folding = _Folding(sheet, sheet.rect.inset(margin), panels(sheet, card))
        if not folding.columns:
            continue
        if columns := _set_rules(edition, proof, folding):
            if card != for_the_box:
                hint = "A larger --card-size or a smaller --margin leaves more room between its folds."
                edition.report.warn("the leaflet is folded as for poker cards, and will not fit into this box", hint)
            return folding, [(folding.frame(index), strips) for index, strips in enumerate(columns)]
    hint = "A table or a figure in its template may be too tall. Or use a smaller --margin, or another --paper."
    raise InputError.of(
        "the leaflet cannot hold the rules between its folds",
        hint,
        edition.templates.where(edition.templates.find(LEAFLET)),
    )


def _set_rules(edition: Edition, proof: Proof, folding: _Folding) -> list[list[Strip]]:
    """Gives the strips of each column, or an empty list if the rules do not fit.

    Best is one side with each chapter whole in a column, and next best is one side with chapters that run on, each in
    the largest type that allows it. The last resort is further sides in the smallest type.
    """
    hyphenate = hyphenator(edition.words.code, edition.report)
    per_side = len(folding.columns)
    rooms = sorted({column.size for column in folding.columns})
    frames = Frames(
        size=lambda index: folding.frame(index).size,
        cost_of_count=lambda count: COST_OF_A_SHEET * ceil(count / per_side),
        cost_if_empty=0,
    )

    def flow(room: Size, size: float) -> list[Strip]:
        column = TextColumn(room, edition.theme.pages, edition.typesetter, hyphenate, size, is_compact=True)
        return column.flow(rulebook_blocks(edition, proof, room.width, LEAFLET, size))

    largest_on_one_side: list[list[Strip]] = []
    for size in _TYPE_SIZES:
        columns = fill(frames, {room.width: flow(room, size) for room in rooms}) or []
        if not columns or len(columns) > per_side:
            continue
        chapters_are_whole = all(column[0].bookmark for column in columns[1:])  # only a chapter's title has a bookmark
        if chapters_are_whole:
            return columns
        if not largest_on_one_side:
            largest_on_one_side = columns
    if largest_on_one_side:
        return largest_on_one_side
    # No size fits on one side, and `columns` is now set in the smallest.
    return columns if len(columns) <= _MOST_SIDES * per_side else []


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
