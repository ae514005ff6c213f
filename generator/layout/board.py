"""Where the sectors lie on a board: a row along the top, a row along the bottom, and the rest beside the middle."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.layout.geometry import Rect


class Place(NamedTuple):
    """A sector's place on the board."""

    letter: str
    rect: Rect
    turn: int  # degrees clockwise that make it face the nearest edge of the table

    def on_board(self, panel: Rect, scale: float) -> Rect:
        """Gives the place on the board of a part of the upright sector, measured in units of `scale` millimeters."""
        quarter_turns = self.turn // 90
        for _ in range(quarter_turns):
            panel = Rect(-panel.bottom, panel.x, panel.height, panel.width)
        origin = self.rect.corners[quarter_turns]
        return Rect(*(side * scale for side in panel)).moved(*origin)


def plan_board(area: Rect, rows: Sequence[Sequence[str]], gap: float) -> tuple[list[Place], Rect]:
    """Gives the sectors' places and the free middle. `rows` holds the letters of the top, middle and bottom row."""
    top, middle, bottom = rows
    top_band, middle_band, bottom_band = area.rows(len(rows), gap)
    places = [
        Place(letter, rect, turn)
        for letters, band, turn in ((top, top_band, 180), (bottom, bottom_band, 0))
        for letter, rect in zip(letters, band.columns(len(letters), gap), strict=True)
    ]
    # The sectors of the middle row lie at its two ends, with at least two free cells between them.
    cells = middle_band.columns(max(len(top), len(bottom), len(middle) + 2), gap)
    on_left = (len(middle) + 1) // 2
    first_right = len(cells) - (len(middle) - on_left)
    places += [Place(letter, rect, 90) for letter, rect in zip(middle[:on_left], cells, strict=False)]
    places += [Place(letter, rect, 270) for letter, rect in zip(middle[on_left:], cells[first_right:], strict=True)]
    return places, cells[on_left].union(cells[first_right - 1])
