"""Two-sided pieces on sheets for a home printer: duplex, folded, or one side alone."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from generator.diagnostics import InputError, Report
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Point, Rect, Size
from generator.layout.grid import Grid, plan_grid
from generator.layout.paper import MAX_MARGIN
from generator.layout.shapes import box, segments
from generator.pdf.color import BLACK
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.pieces.back import TwoSided
from generator.sheets.marks import MARK_WIDTH, draw_cut_marks, draw_front_marks, draw_label, draw_ruler
from generator.sheets.printer import Printer, flip_note

_SEAM = 0.15  # neighbors overlap by this much, or a viewer shows a hairline of paper between them


class _Placed(NamedTuple):
    piece: Piece
    slot: Rect
    upside_down: bool = False
    is_front: bool = False


def fit_grid(printer: Printer, card: Size) -> Grid:
    """Gives the grid that holds the most cards on the printer's paper, or raises an `InputError` if no card fits."""

    def plan(printer: Printer) -> Grid | None:
        return plan_grid(printer.paper.size, printer.margin, card, printer.bleed, folded=printer.layout == "fold")

    return printer.fit(plan, f"a card of {card}", "a larger --paper or a smaller --card-size")


def largest_offset(printer: Printer, card: Size) -> Point:
    """Gives how far the backs can move either way, across and down, before they leave the paper."""
    grid = fit_grid(printer, card)
    across = grid.block.x - grid.outer_bleed
    down = grid.block.y - grid.outer_bleed
    _page, turn = _upright(grid)
    return (down, across) if turn else (across, down)


def card_sheets(cards: Sequence[TwoSided], printer: Printer, words: Words, title: Text, report: Report) -> list[Page]:
    """Gives the pages that hold the cards' fronts, backs or both, as the printer's layout asks."""
    _ = words.gettext
    grid = fit_grid(printer, cards[0].front.size)
    if grid.folded and len(cards) < len(grid.slots):  # a few pieces move up to the fold
        grid = replace(grid, columns=min(len(cards), grid.columns), rows=ceil(len(cards) / grid.columns))
    _check_offset(grid, printer, report)
    starts = range(0, len(cards), len(grid.slots))
    pages = []
    for number, start in enumerate(starts, 1):
        sheet = list(zip(cards[start:], grid.slots, strict=False))
        fronts = [_Placed(card.front, slot, is_front=True) for card, slot in sheet]
        backs = [_Placed(card.back, *grid.behind(slot, printer.flip)) for card, slot in sheet]
        name = _("Sheet %(number)s of %(count)s", number=number, count=len(starts))
        if printer.layout == "fold":
            label = (title, name, _("fold on the dashed line, glue, then cut"))
            pages.append(_side(grid, printer, words, fronts + backs, label, [name]))
            continue
        if printer.layout != "backs":
            sides = [flip_note(words, printer.flip)] if printer.layout == "duplex" else []
            pages.append(_side(grid, printer, words, fronts, (title, name, _("fronts"), *sides), [name]))
        if printer.layout != "fronts":
            bookmarks = [name] if printer.layout == "backs" else []
            pages.append(_side(grid, printer, words, backs, (title, name, _("backs")), bookmarks, printer.back_offset))
    return pages


def _side(
    grid: Grid,
    printer: Printer,
    words: Words,
    placed: list[_Placed],
    label: Sequence[Text],
    bookmarks: list[Text],
    offset: Point | None = None,
) -> Page:
    """Gives one printed side of a sheet, with its pieces, marks, label and ruler.

    With an `offset`, the pieces and their marks can be moved in the finished file, while the label stays.
    """
    page, turn = _upright(grid)
    slots = [item.slot for item in placed]
    block = slots[0].union(*slots).inset(-grid.outer_bleed)
    fronts = [item.slot for item in placed if item.is_front]

    def draw_strips(pen: Pen) -> None:
        covered = block.moved(*_on_grid(offset or (0, 0), turn))
        label_strip, ruler_strip = grid.strips
        with pen.turned(page.rect, turn):
            if not label_strip.overlaps(covered):
                draw_label(pen, words, label_strip, printer.paper, *label)
            if not ruler_strip.overlaps(covered):
                draw_ruler(pen, words, ruler_strip, printer.paper)

    def draw_pieces(pen: Pen) -> None:
        with pen.turned(page.rect, turn):
            for item in placed:
                window = grid.bled(item.slot, slots).inset(-_SEAM).intersection(block)
                pen.place(item.piece, item.slot, 180 if item.upside_down else 0, box(window))
            draw_front_marks(pen, fronts, printer.marks, grid.bleed)
            has_only_fronts = fronts == slots
            draw_cut_marks(pen, grid.marks(slots), grid.mark_extensions(slots) if has_only_fronts else [])
            if grid.folded:
                pen.stroke(segments(grid.fold_marks(block)), BLACK, MARK_WIDTH, dash=(1.5, 1))

    def draw_all(pen: Pen) -> None:
        draw_strips(pen)
        draw_pieces(pen)

    if offset is None:
        return Page(page, draw_all, bookmarks)
    return Page(page, draw_strips, bookmarks, movable=draw_pieces, offset=offset)


def _upright(grid: Grid) -> tuple[Size, int]:
    """Gives the size of the page, and the degrees by which the grid is turned on it.

    A page that may have another on its reverse is upright: drivers turn a landscape page either way, so a calibrated
    offset could not be trusted. A folded sheet has no reverse.
    """
    if grid.page.is_landscape and not grid.folded:
        return grid.page.turned, 270
    return grid.page, 0


def _on_grid(offset: Point, turn: int) -> Point:
    """Gives an offset on the page in the directions of the grid, which `_upright` may have turned."""
    right, down = offset
    return (-down, right) if turn else offset


def _check_offset(grid: Grid, printer: Printer, report: Report) -> None:
    """Warns of a back offset that has no effect or reaches into the margin, and refuses one that leaves the paper."""
    if not any(printer.back_offset):
        return
    if not printer.prints_reverse:
        report.warn("--back-offset has no effect with this layout", "It is for --layout duplex and --layout backs.")
        return

    def shifted(grid: Grid) -> Rect:
        _page, turn = _upright(grid)
        return grid.block.moved(*_on_grid(printer.back_offset, turn)).inset(-grid.outer_bleed)

    def has_room(margin: int) -> bool:
        other = plan_grid(printer.paper.size, margin, grid.card, printer.bleed)
        return other is not None and other.printable.contains(shifted(other))

    backs = shifted(grid)
    wider_margins = range(ceil(printer.margin), MAX_MARGIN + 1)
    margin = next(filter(has_room, wider_margins), None)
    hint = (
        "Use --layout fold, whose backs cannot shift." if margin is None else f"--margin {margin} leaves room for it."
    )
    if not grid.page.rect.contains(backs):
        raise InputError.of("--back-offset pushes the backs off the paper", hint)
    if not grid.printable.contains(backs):
        report.warn(
            f"--back-offset pushes the backs into the {printer.margin:g} mm margin, where they may be cut off", hint
        )
