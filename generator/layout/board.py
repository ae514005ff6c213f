"""Where the sectors lie on a board: a row along the top, a row along the bottom, and the rest beside the middle."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.layout.geometry import Rect


class Place(NamedTuple):
    letter: str
    rect: Rect
    turn: int  # degrees clockwise that make it face the nearest edge of the table

    def on_board(self, panel: Rect, scale: float) -> Rect:
        """Where a part of the upright sector, measured in units of `scale` millimeters, comes to lie."""
        for _ in range(self.turn // 90):
            panel = Rect(-panel.bottom, panel.x, panel.height, panel.width)
        return Rect(*(side * scale for side in panel)).moved(*self.rect.corners[self.turn // 90])


def plan_board(area: Rect, rows: Sequence[Sequence[str]], gap: float) -> tuple[list[Place], Rect]:
    """The sectors' places, and the free middle."""
    (top, middle, bottom), bands = rows, area.rows(len(rows), gap)
    places = [
        Place(letter, rect, turn)
        for letters, band, turn in ((top, bands[0], 180), (bottom, bands[2], 0))
        for letter, rect in zip(letters, band.columns(len(letters), gap), strict=True)
    ]
    cells = bands[1].columns(max(len(top), len(bottom), len(middle) + 2), gap)
    left = (len(middle) + 1) // 2
    right = len(cells) - (len(middle) - left)
    places += [Place(letter, rect, 90) for letter, rect in zip(middle[:left], cells, strict=False)]
    places += [Place(letter, rect, 270) for letter, rect in zip(middle[left:], cells[right:], strict=True)]
    return places, cells[left].union(cells[right - 1])
