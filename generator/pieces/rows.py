"""Numbered rows of text, as the boards and the reference card show the scoring table and the turn."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator import wording
from generator.i18n.text import Text
from generator.layout.geometry import Rect
from generator.layout.shapes import chamfered, line
from generator.pdf.pen import Pen
from generator.pdf.typeset import POINT, SetText, Style
from generator.pieces.edition import Edition
from generator.pieces.faces import SMALLEST_TYPE

# In ems:
_BADGE, _POINTS, _HEAD = 2.4, 2.2, 1.6
_LOWEST_ROW, _PADDING, _MOST_AIR = 1.9, 0.55, 2.5


class Row(NamedTuple):
    number: int | None  # without one, it is a closing remark across the whole width
    text: Text
    points: int | None = None


class FittedRows(NamedTuple):
    """Rows that are set to fit a frame."""

    frame: Rect
    rows: list[tuple[Row, SetText]]


def scoring_rows(edition: Edition) -> list[Row]:
    rows = []
    for order in edition.spec.rules.orders:
        text = wording.marked(wording.order_cards(edition.words, order), order.number in edition.changes.orders)
        rows.append(Row(order.number, text, order.points))
    return rows


def fit_rows(
    edition: Edition, rows: Sequence[Row], frames: Sequence[Rect], largest: float, floor: float
) -> list[FittedRows]:
    """The rows, shared among the frames, in the largest type that has room. Empty if even `floor` has none."""
    sizes = [largest - step / 2 for step in range(ceil(2 * (largest - floor)))] + [floor]
    for size in sizes:
        for evenly in (True, False):
            if fitted := _fill(edition, rows, frames, size, evenly=evenly):
                return fitted
    return []


def _fill(
    edition: Edition, rows: Sequence[Row], frames: Sequence[Rect], size: float, *, evenly: bool
) -> list[FittedRows]:
    """Each frame takes as many rows as it can, or no more than its share of them. Empty if rows are left over."""
    em, style = size * POINT, Style(size, edition.colors.text, leading=1.12, accent=edition.colors.accent)
    is_scored, waiting, filled = rows[0].points is not None, list(rows), []
    for index, frame in enumerate(frames):
        fitted = FittedRows(frame, [])
        room = frame.height - (_HEAD * em if is_scored else 0)
        share = ceil(len(waiting) / (len(frames) - index)) if evenly else len(waiting)
        for row in waiting[:share]:
            width = frame.width - (_indent(row) + (_POINTS if is_scored else 0)) * em
            block = edition.typesetter.attempt(row.text, style, width)
            if block is None or _height(block) > room:
                break
            room -= _height(block)
            fitted.rows.append((row, block))
        if fitted.rows:
            filled.append(fitted)
            del waiting[: len(fitted.rows)]
    return [] if waiting else filled


def _indent(row: Row) -> float:
    return 0 if row.number is None else _BADGE


def _height(block: SetText) -> float:
    em = block.style.size * POINT
    return max(block.height + _PADDING * em, _LOWEST_ROW * em)


def draw_rows(pen: Pen, edition: Edition, fitted: FittedRows, floor: float = SMALLEST_TYPE) -> None:
    _, colors, (frame, rows) = edition.words.gettext, edition.colors, fitted
    first_row, first_block = rows[0]
    size = first_block.style.size
    em, top = size * POINT, frame.y
    if first_row.points is not None:
        head = frame._replace(height=_HEAD * em)
        for align, (title, cell) in enumerate(zip((_("Order"), _("Points")), head.columns(2), strict=True)):
            pen.text(title, cell, Style(max(size * 0.85, floor), colors.muted, align=align, floor=floor))
        top = head.bottom
    air = min((frame.bottom - top - sum(_height(block) for _, block in rows)) / len(rows), _MOST_AIR * em)
    for row, block in rows:
        band = Rect(frame.x, top, frame.width, _height(block) + air)
        if row.number is None:
            pen.stroke(line(band.at(0, 0), band.at(1, 0)), colors.accent, em / 9)
        else:
            pen.stroke(line(band.at(0, 0), band.at(1, 0)), colors.muted.faded(0.45), em / 18)
            badge = Rect.around((band.x + 0.85 * em, band.center[1]), 1.5 * em)
            pen.stroke(chamfered(badge, em / 3), colors.muted, em / 14)
            style = Style(size * 1.1, colors.text, font="display", align=0.5, leading=1, floor=floor)
            pen.text(str(row.number), badge, style)
        pen.block(block, band.moved(_indent(row) * em, (band.height - block.height) / 2))
        if row.points is not None:
            cell = Rect.between(band.right - _POINTS * em, band.y, band.right, band.bottom)
            style = Style(size * 1.7, colors.accent, font="display", align=1, leading=1, floor=floor)
            pen.text(str(row.points), cell, style)
        top = band.bottom
