"""Two-sided pieces on sheets for a home printer: duplex, folded, or fronts only."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from math import ceil
from typing import NamedTuple

from generator.diagnostics import InputError, Report
from generator.i18n.text import Text
from generator.i18n.words import Words
from generator.layout.geometry import Point, Rect, Size
from generator.layout.grid import Grid, plan_grid
from generator.layout.shapes import box, cross, line, together
from generator.pdf.color import BLACK, GUIDE
from generator.pdf.document import Page
from generator.pdf.pen import Pen, Piece
from generator.sheets.marks import MARK_WIDTH, draw_label, draw_ruler
from generator.sheets.printer import Printer, flip_note

_SEAM = 0.15  # neighbors overlap by this much, or a viewer shows a hairline of paper between them


class TwoSided(NamedTuple):
    front: Piece
    back: Piece


class _Placed(NamedTuple):
    piece: Piece
    slot: Rect
    upside_down: bool = False


def fit_grid(printer: Printer, card: Size) -> Grid:
    def plan(printer: Printer) -> Grid:
        return plan_grid(printer.paper.size, printer.margin, card, printer.bleed, folded=printer.layout == "fold")

    return printer.fit(plan, f"a card of {card}", "a smaller --card-size")


def card_sheets(
    cards: Sequence[TwoSided], fillers: Sequence[TwoSided], printer: Printer, words: Words, title: Text, report: Report
) -> list[Page]:
    """`fillers` take turns in the last sheet's spare places."""
    grid = fit_grid(printer, cards[0].front.size)
    if grid.folded and not fillers and len(cards) < len(grid.slots):  # a few pieces move up to the fold
        grid = replace(grid, columns=min(len(cards), grid.columns), rows=ceil(len(cards) / grid.columns))
    _check_offset(grid, printer, report)
    starts = range(0, len(cards), len(grid.slots))
    pages = []
    for number, start in enumerate(starts, 1):
        sheet = list(zip(cards[start:], grid.slots, strict=False))
        sheet += zip(cycle(fillers), grid.spare_slots(len(sheet)), strict=False)
        fronts = [_Placed(card.front, slot) for card, slot in sheet]
        backs = [_Placed(card.back, *grid.behind(slot, printer.flip)) for card, slot in sheet]
        name = words.gettext("Sheet %(number)s of %(count)s", number=number, count=len(starts))
        side = partial(_side, grid, printer, words)
        if printer.layout == "duplex":
            pages.append(side(fronts, (title, name, words.gettext("fronts"), flip_note(words, printer.flip)), [name]))
            pages.append(side(backs, (title, name, words.gettext("backs")), [], printer.back_offset))
        elif printer.layout == "fold":
            note = words.gettext("fold on the dashed line, glue, then cut")
            pages.append(side(fronts + backs, (title, name, note), [name]))
        else:
            pages.append(side(fronts, (title, name), [name]))
    return pages


def _side(
    grid: Grid,
    printer: Printer,
    words: Words,
    placed: list[_Placed],
    label: Sequence[Text],
    bookmarks: list[Text],
    offset: Point = (0, 0),
) -> Page:
    page, turn = _upright(grid, printer)
    shift = _on_grid(offset, turn)
    slots = [item.slot.moved(*shift) for item in placed]
    block = slots[0].union(*slots).inset(-grid.outer_bleed)

    def draw(pen: Pen) -> None:
        with pen.turned(page.rect, turn):
            for item, slot in zip(placed, slots, strict=True):
                window = grid.bled(slot, slots).inset(-_SEAM).intersection(block)
                pen.place(item.piece, slot, 180 * item.upside_down, box(window))
            corners = {(round(x, 4), round(y, 4)) for slot in slots for x, y in slot.corners}
            pen.stroke(together(cross(corner, 1) for corner in sorted(corners)), GUIDE, MARK_WIDTH)
            pen.stroke(together(line(*mark) for mark in grid.marks(slots)), BLACK, MARK_WIDTH)
            if grid.folded:
                fold = block.inset(-4).intersection(grid.printable)
                pen.stroke(line(fold.at(0, 0.5), fold.at(1, 0.5)), GUIDE, MARK_WIDTH, dash=(2, 1.5))
            label_strip, ruler_strip = grid.strips
            if not label_strip.overlaps(block):  # shifted backs may reach into a strip
                draw_label(pen, words, label_strip, printer.paper, *label)
            if not ruler_strip.overlaps(block):
                draw_ruler(pen, words, ruler_strip)

    return Page(page, draw, bookmarks)


def _upright(grid: Grid, printer: Printer) -> tuple[Size, int]:
    """Two-sided pages are always upright, with a landscape grid turned on them.

    Drivers turn a landscape page one way or the other, so a calibrated offset could not be trusted on it.
    """
    return (grid.page.turned, 270) if printer.layout == "duplex" and grid.page.is_landscape else (grid.page, 0)


def _on_grid(offset: Point, turn: int) -> Point:
    return (-offset[1], offset[0]) if turn else offset


def _check_offset(grid: Grid, printer: Printer, report: Report) -> None:
    if printer.back_offset == (0, 0):
        return
    if printer.layout != "duplex":
        report.warn("--back-offset has no effect with this layout", "It is for --layout duplex.")
        return
    backs = grid.block.moved(*_on_grid(printer.back_offset, _upright(grid, printer)[1])).inset(-grid.outer_bleed)
    hint = "A larger --margin leaves more room around the cards."
    if not grid.page.rect.contains(backs):
        raise InputError.of("--back-offset pushes the backs off the paper", hint)
    if not grid.printable.contains(backs):
        report.warn(
            f"--back-offset pushes the backs into the {printer.margin:g} mm margin, where they may be cut off", hint
        )
