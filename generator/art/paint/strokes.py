"""Engraver's strokes: antialiased lines of a chosen width, traced from fields. Weights count in hairlines."""

import numpy as np

from generator.art.paint.fields import Field, Value, length, step
from generator.art.paint.plate import Plate


def slope(field: Field) -> Field:
    """Gives how much a field changes from one pixel to the next."""
    return length(*np.gradient(field))


def stroke(plate: Plate, distance: Field, weight: Value = 1) -> Field:
    """Gives the line where `distance`, in pixels, is zero. It ends below weight 1, as thinner lines do not print."""
    width = plate.hairline * np.maximum(weight, 1, dtype=np.float32)
    present = np.clip((weight - 0.98) * 50, 0, 1, dtype=np.float32)
    line: Field = (width / 2 + 0.5 - np.abs(distance)).clip(0, 1) * present
    return line


def contour(plate: Plate, field: Field, weight: Value = 1) -> Field:
    """Gives the line where a field crosses zero."""
    return stroke(plate, field / slope(field), weight)


def circle(plate: Plate, radius: float, weight: Value = 1) -> Field:
    return stroke(plate, (plate.radius - radius) / plate.pixel, weight)


def hatch(plate: Plate, field: Field, weight: Value = 1) -> Field:
    """Gives a line at every whole number of a field, left out where the lines would run together."""
    rate = slope(field)
    room = step(0.5, 0.47, rate * plate.hairline)
    return stroke(plate, (field - np.rint(field)) / rate, weight) * room


def rays(plate: Plate, count: int, weight: Value = 1) -> Field:
    """Gives evenly spaced lines that radiate from the origin."""
    spacing = 2 * np.pi / count
    offset = plate.angle - np.rint(plate.angle / spacing) * spacing
    return stroke(plate, offset * plate.radius / plate.pixel, weight)


def stipple(plate: Plate, density: Field) -> Field:
    """Gives round dots on a jittered grid, of which the share `density` is kept."""
    pitch = 4 * plate.hairline
    row, column = (np.arange(count, dtype=np.float32) / pitch for count in density.shape)
    rows, columns = row.astype(np.intp), column.astype(np.intp)
    grid = plate.rng.random((3, rows[-1] + 1, columns[-1] + 1), np.float32)
    dx, dy, luck = grid.take(rows, axis=1).take(columns, axis=2)
    # Density is read once for each dot, or a dot could be cut in half.
    kept = luck < density[np.searchsorted(rows, rows)][:, np.searchsorted(columns, columns)]
    distance = length(column % 1 - 0.22 - dx * 0.56, row[:, None] % 1 - 0.22 - dy * 0.56) * pitch
    dots: Field = stroke(plate, distance, 1.5) * kept
    return dots
