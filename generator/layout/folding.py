"""A sheet that is folded in half again and again, until it lies on a card."""

from collections.abc import Sequence

from generator.layout.geometry import Rect, Size

_OVERHANG = 1.0  # a box has this much room to spare around its cards


def panels(sheet: Size, card: Size) -> list[Rect]:
    """Gives the panels between the folds, column by column."""
    columns = rows = 1
    while True:
        panel = Size(sheet.width / columns, sheet.height / rows)
        short_side, long_side = sorted(panel)
        if short_side <= card.width + _OVERHANG and long_side <= card.height + _OVERHANG:
            return [cell for column in sheet.rect.columns(columns) for cell in column.rows(rows)]
        if panel.is_landscape:
            columns *= 2
        else:
            rows *= 2


def between_folds(area: Rect, cells: Sequence[Rect], across: float, down: float | None = None) -> list[Rect]:
    """Gives the part of the area within each panel of `cells`, keeping `across` and `down` clear of the folds."""
    clear = (area.intersection(cell.inset(across, down)) for cell in cells)
    return [rect for rect in clear if min(rect.size) > 0]
