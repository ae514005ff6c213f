"""Engraver's strokes: antialiased lines of a chosen width, traced from fields. Weights count in hairlines."""

import numpy as np

from generator.art.paint.canvas import Plate
from generator.art.paint.fields import Field, Value, length, step


def slope(field: Field) -> Field:
    """How much a field changes from one pixel to the next."""
    return length(*np.gradient(field))


def stroke(canvas: Plate, distance: Field, weight: Value = 1) -> Field:
    """The line where `distance`, in pixels, is zero. Below weight 1 it ends, since thinner lines do not print."""
    width = canvas.hairline * np.maximum(weight, 1, dtype=np.float32)
    present = np.clip((weight - 0.98) * 50, 0, 1, dtype=np.float32)
    line: Field = (width / 2 + 0.5 - np.abs(distance)).clip(0, 1) * present
    return line


def contour(canvas: Plate, field: Field, weight: Value = 1) -> Field:
    """The line where a field crosses zero."""
    return stroke(canvas, field / slope(field), weight)


def circle(canvas: Plate, radius: float, weight: Value = 1) -> Field:
    return stroke(canvas, (canvas.radius - radius) / canvas.pixel, weight)


def hatch(canvas: Plate, field: Field, weight: Value = 1) -> Field:
    """A line at every whole number of a field, left out where the lines would run together."""
    rate = slope(field)
    room = step(0.5, 0.47, rate * canvas.hairline)
    return stroke(canvas, (field - np.rint(field)) / rate, weight) * room


def rays(canvas: Plate, count: int, weight: Value = 1) -> Field:
    """Evenly spaced lines that radiate from the origin."""
    spacing = 2 * np.pi / count
    offset = canvas.angle - np.rint(canvas.angle / spacing) * spacing
    return stroke(canvas, offset * canvas.radius / canvas.pixel, weight)


def stipple(canvas: Plate, density: Field) -> Field:
    """Round dots on a jittered grid, of which the share `density` is kept."""
    pitch = 4 * canvas.hairline
    row, column = (np.arange(count, dtype=np.float32) / pitch for count in density.shape)
    rows, columns = row.astype(np.intp), column.astype(np.intp)
    grid = canvas.rng.random((3, rows[-1] + 1, columns[-1] + 1), np.float32)
    dx, dy, luck = grid.take(rows, axis=1).take(columns, axis=2)
    # Density is read once for each dot, or a dot could be cut in half.
    kept = luck < density[np.searchsorted(rows, rows)][:, np.searchsorted(columns, columns)]
    distance = length(column % 1 - 0.22 - dx * 0.56, row[:, None] % 1 - 0.22 - dy * 0.56) * pitch
    dots: Field = stroke(canvas, distance, 1.5) * kept
    return dots
