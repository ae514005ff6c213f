"""Rows that share out among frames: the scoring table, and the turn on the reference card."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from generator.layout.geometry import Rect
from generator.layout.shapes import line
from generator.pdf.color import Color
from generator.pdf.pen import THINNEST_LINE, Pen


class Row(NamedTuple):
    """One row of a table or a list, ready to be drawn."""

    height: float
    draw: Callable[[Pen], None]  # from its top left corner


def share_out(rows: Sequence[Row | None], frames: int, height: float) -> list[list[Row]]:
    """Gives the rows of each frame: equally many if they fit so, or else as many as fit.

    The list is empty if a row is None, or if the frames cannot hold all rows.
    """
    for most in (ceil(len(rows) / frames), len(rows)):
        columns: list[list[Row]] = [[]]
        for row in rows:
            if row is None or row.height > height:
                return []
            if len(columns[-1]) == most or height_of([*columns[-1], row]) > height:
                columns.append([])
            columns[-1].append(row)
        if len(columns) <= frames:
            return columns
    return []


def height_of(rows: Sequence[Row]) -> float:
    return sum(row.height for row in rows)


def draw_rows(pen: Pen, rows: Sequence[Row], frame: Rect, rule: Color) -> None:
    """Draws the rows with a rule above each. Spare height goes around each, up to a third of the shortest row."""
    spare = frame.height - height_of(rows)
    air = min(spare / len(rows), min(row.height for row in rows) / 3)
    top = frame.y
    for row in rows:
        pen.stroke(line((frame.x, top), (frame.right, top)), rule, THINNEST_LINE)
        with pen.moved((frame.x, top + air / 2)):
            row.draw(pen)
        top += row.height + air


def type_sizes(largest: float, smallest: float) -> list[float]:
    """Gives the type sizes to try, from the largest down in steps of half a point."""
    steps = ceil(2 * (largest - smallest))
    return [largest - step / 2 for step in range(steps)] + [smallest]
