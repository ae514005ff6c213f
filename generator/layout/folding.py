"""A sheet that is folded in half again and again, until it lies on a card."""

from collections.abc import Sequence

from generator.layout.geometry import Rect, Size

_OVERHANG = 1.0  # a box has this much room to spare around its cards


def panels(sheet: Size, card: Size) -> list[Rect]:
    """What lies between the folds, column by column."""
    columns = rows = 1
    while True:
        panel = Size(sheet.width / columns, sheet.height / rows)
        if all(side <= room + _OVERHANG for side, room in zip(sorted(panel), card, strict=True)):
            return [cell for column in sheet.rect.columns(columns) for cell in column.rows(rows)]
        columns, rows = (2 * columns, rows) if panel.is_landscape else (columns, 2 * rows)


def between_folds(area: Rect, cells: Sequence[Rect], across: float, down: float | None = None) -> list[Rect]:
    """The parts of an area that lie within one panel each, so far clear of its folds."""
    clear = (area.intersection(cell.inset(across, down)) for cell in cells)
    return [rect for rect in clear if min(rect.size) > 0]
